"""How a deck is set out: the face of each card, its tables and boxes, and the room that they take."""

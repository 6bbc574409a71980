"""`prices`: check a game's data against a price list, or write the list into it."""

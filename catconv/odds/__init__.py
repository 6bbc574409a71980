"""`catconv odds`: the two parties of an attack, and its report. The dice are worked out in `rulebooks/dice/`."""

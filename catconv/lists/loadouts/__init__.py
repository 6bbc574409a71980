"""Work out which model of a pasted unit carries what."""

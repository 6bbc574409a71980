"""`convert --repair`: the changes to an old list that leave its player no choice."""

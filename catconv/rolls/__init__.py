"""`catconv roll`: an army rolled up on the tables of its rulebook."""

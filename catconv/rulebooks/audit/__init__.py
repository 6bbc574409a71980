"""Hold a game's catalogues against its rulebook, and report the drift."""

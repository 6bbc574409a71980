"""One module for each format in which cards are written."""

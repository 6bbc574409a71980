"""Checks of data that contradicts itself or the habits of its game, which they learn from the game in hand."""

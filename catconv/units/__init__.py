"""`units`: every unit of a game, with its prices, profiles and options."""

"""A list as it was handed in, read and put on its game's data and rules."""

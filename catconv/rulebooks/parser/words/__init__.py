"""The names that a rulebook defines, and the conditions and amounts that use them."""

"""The data's logic evaluated on a roster: scopes, counts, conditions, modifiers and constraints."""

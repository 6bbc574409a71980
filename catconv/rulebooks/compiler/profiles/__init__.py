"""Profiles and abilities, with the modifiers that edit them."""

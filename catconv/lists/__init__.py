"""Typed and pasted army lists, and how their names become a roster."""

"""Checks of a data repository, their fixes and the baseline."""

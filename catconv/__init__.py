"""Validate, price, convert, lint, merge and print BattleScribe and New Recruit data."""

__version__ = "1.0.0"

"""Rosters and their edits; queries, modifiers, costs and constraints."""

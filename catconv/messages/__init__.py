"""The engine's violations in a player's words."""

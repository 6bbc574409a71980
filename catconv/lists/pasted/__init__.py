"""From pasted text to an army list, without the game's data."""

"""From an army list to a roster: its game, faction, forces and units, found by name."""

"""What the names and texts in a unit mean: its saves, its numbers of weapons, and the units under it."""

"""A synced folder: its lock, and the changes that keep it current."""

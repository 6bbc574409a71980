"""Data files in folders, archives and git, and changing several of them at once."""

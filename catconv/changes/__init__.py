"""Differences between revisions, and the three-way merge."""

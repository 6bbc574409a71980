"""`diff`: what changed between two revisions of a game's data, or between two rosters."""

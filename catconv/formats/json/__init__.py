"""New Recruit's JSON."""

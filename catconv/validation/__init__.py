"""`validate` and `points`: verdicts, events, waivers and their reports."""

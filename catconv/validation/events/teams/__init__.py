"""Rules across a team: `rules` reads them, `holdings` looks into each list, and `judge` compares the lists."""

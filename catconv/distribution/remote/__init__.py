"""The sources of a sync: what an address means, and how its files are fetched."""

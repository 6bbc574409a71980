"""The pages that are about the whole army: its summary, and its abilities by phase."""

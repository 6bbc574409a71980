"""Written rules, as limits and notices."""

"""The files, and the entries, links and forces in them."""

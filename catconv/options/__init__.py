"""`options`: what may be added to a list or to one of its units, at what price."""

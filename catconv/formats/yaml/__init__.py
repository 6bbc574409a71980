"""YAML, for rulebooks, army lists and the normalized form."""

"""From a rulebook's model to a game system and its catalogues."""

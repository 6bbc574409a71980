"""A game's files, with ids indexed and links resolved into typed entries on first use."""

"""What a rulebook says for play: attacks, tables to roll on, and the quick reference."""

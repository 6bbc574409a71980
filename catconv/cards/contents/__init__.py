"""What is on a card, read from an export: models, weapons, saves, attachments, and what a rulebook adds."""

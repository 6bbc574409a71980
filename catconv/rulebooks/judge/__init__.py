"""Hold a roster against written rules."""

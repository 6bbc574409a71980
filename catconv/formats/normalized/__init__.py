"""The normalized form and its JSON Schemas."""

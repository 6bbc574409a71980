"""Bytes to documents and back: XML, both JSON forms, archives, old versions and limits."""

"""The files that are catconv's own, such as settings and locks: reading TOML, and holding them to their schemas."""

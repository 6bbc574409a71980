"""Bytes on disk and in zips: opening a path, archives, and atomic writes."""

"""The apps' roster files: read onto the engine, written from it, and compared with today's data."""

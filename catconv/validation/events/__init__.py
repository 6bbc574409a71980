"""An event: its file, the lists that were handed in, and its waivers."""

"""The check `never-legal`: build each unit on the engine, and search for a legal way to take it."""

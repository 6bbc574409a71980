"""`sync`, and what an update means: for the data, for the lists made on it, and for the edits of the user."""

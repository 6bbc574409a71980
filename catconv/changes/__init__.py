"""`diff` and `merge`, and the words for a change that they share."""

"""From a list whose data is missing to that data: which game it is, where that is kept, and fetching it."""

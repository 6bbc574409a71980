"""From the book's conditions and amounts to the tests and sums that the apps have."""

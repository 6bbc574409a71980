"""Two documents side by side: what an element says, which element is which, and whether all is the same."""

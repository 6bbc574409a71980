"""What a rulebook says, as values that the parser makes and the judge, compiler and audit read."""

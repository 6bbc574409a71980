"""`merge`: the three-way merge of a file, by id."""

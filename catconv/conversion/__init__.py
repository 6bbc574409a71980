"""`convert`: rewrite a file, a folder or an archive in another form."""

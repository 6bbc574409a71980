"""What the XML and JSON forms share in how they are written: values, stray characters and quirks of style."""

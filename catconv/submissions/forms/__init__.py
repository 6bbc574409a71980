"""A form's export, with one list to a row: `sheets` reads its cells, `columns` what they mean, and `rows` its lists."""

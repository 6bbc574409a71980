"""Read pasted text as an army list, without the game's data.

`rows` cleans the text, `lines` gives each row a shape by its dialect, and `parser` reads the header and the title.
`phrases` splits a line into names. The resolver calls that later, since only the data can tell where a name ends.
"""

"""Read pasted text as an army list, without the game's data.

`lines` gives each line a shape, and `parser` tells the dialect and reads the header and the title. `phrases` splits a
line into names. The resolver calls that later, since only the data can tell where a name ends.
"""

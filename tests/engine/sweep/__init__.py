"""Break the constraints of real data one at a time in legal rosters, and see that each is reported by its id.

`rules` lists the constraints from the files, `targets` finds the way to each, `breaks` edits a roster until `counts`
says that one is broken, and `run` asks for the verdict. The engine's checker has no say in what is broken. The sweep
does take from the engine what modifiers make of categories, costs and `hidden`, and of a limit that it calls modified.
"""

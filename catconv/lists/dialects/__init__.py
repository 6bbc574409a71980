"""How each app prints a list. `record` says what a dialect is, and `registry` tells which one a text is in.

Every other module here holds the dialects of one app. Only they know the words of a game.
"""

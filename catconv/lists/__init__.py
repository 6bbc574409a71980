"""Typed and pasted army lists, and how their names become a roster.

`reader` turns bytes into the `ArmyList` of `model`, through `typed` or `pasted/`, without the game's data. `resolver/`
builds its roster: `lookup` finds the names, `placement` makes the selections, and `loadouts/` works out which model
carries what. The other way round, `transcript` reduces a roster to names and counts, and `writer` prints those.
"""

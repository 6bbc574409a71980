"""Compare a game's catalogues with its rulebook, and report the drift.

run       `audit`, which calls the rest
pairs     matches each entry of the catalogue with what it is in the book
trials    selects a pair on both sides, in scratch rosters
prices, stats, limits, forces   compare what the trials show
presence  finds what only one side has
findings  gathers what differs, and says each thing once
"""

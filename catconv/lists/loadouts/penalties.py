"""What each departure from the text, or from the data, counts against a candidate.

Only the sizes relative to each other matter. A name that is left over counts more than a broken limit, so a list with
one flamer too many is read as it is written, and the engine then reports the limit.
"""

from catconv.lists.loadouts.limits import OptionBounds

# For each written piece of wargear that no selection stands for.
LEFT_OVER = 100
# For each selection above a firm maximum, and each model too few or unwritten.
BROKEN_LIMIT = 60
# For each piece that a squad leaves over, but that the unit itself can take. That is better than to break a limit.
LEFT_TO_THE_UNIT = 30
# For each selection of an entry that the engine rejected in an earlier attempt.
REJECTED = 20
# For each piece of wargear that the candidate has, and the text does not write.
UNWRITTEN = 10
# For free gear that a model could also have as a selection, which is then the better reading.
FREE_INSTEAD = 8
# For an entry that is hidden, or in a hidden group, unless a modifier shows it.
HIDDEN = 6
# For an unwritten choice that holds written entries, and has a profile or a rule, for which apps would print it.
UNWRITTEN_CHOICE = 5
# For an entry that is written by another name than its own, and for breaking a limit that a modifier may change.
DOUBTFUL = 2
# To decide between candidates that are otherwise equal.
SLIGHT = 1


def limit_penalty(bounds: OptionBounds, count: int, per_missing: int) -> int:
    """Return the penalty for having `count` of an entry, or in a group. Each one too few counts `per_missing`."""
    penalty = 0
    if count > bounds.firm_most:
        penalty += BROKEN_LIMIT * (count - bounds.firm_most)
    if count < bounds.firm_least:
        penalty += per_missing * (bounds.firm_least - count)
    if not bounds.least <= count <= bounds.most:
        penalty += DOUBTFUL
    return penalty

"""The patience diff: which items two sequences have in common, in order. That of `difflib` takes quadratic time.

`a x b c` and `b a c` give the positions (2, 0) and (3, 2): `b` and `c` are in order on both sides.

It matches equal items at both ends. Between those it takes the longest ordered run of items that each side has once,
cuts both sides at them, and does the same with each piece.
"""

from bisect import bisect_left
from collections import Counter


def common_positions(ours: list[bytes], theirs: list[bytes]) -> list[tuple[int, int]]:
    """Return our position and theirs of each item that matches, in ascending order."""
    found = []
    pending = [(range(len(ours)), range(len(theirs)))]
    while pending:
        here, there = pending.pop()
        while here and there and ours[here[0]] == theirs[there[0]]:
            found.append((here[0], there[0]))
            here, there = here[1:], there[1:]
        while here and there and ours[here[-1]] == theirs[there[-1]]:
            found.append((here[-1], there[-1]))
            here, there = here[:-1], there[:-1]

        cuts = _longest_unique_run(ours[here.start : here.stop], theirs[there.start : there.stop])
        # Each piece starts with the item that it was cut at, which then matches as its first.
        for our_cut, their_cut in reversed(cuts):
            pending.append((here[our_cut:], there[their_cut:]))
            here, there = here[:our_cut], there[:their_cut]
        if cuts:
            pending.append((here, there))
    return sorted(found)


def _longest_unique_run(ours: list[bytes], theirs: list[bytes]) -> list[tuple[int, int]]:
    """Return the positions of the longest run of items that each side has once, and in the same order."""
    our_counts = Counter(ours)
    their_counts = Counter(theirs)
    their_positions = {}
    for there, item in enumerate(theirs):
        if our_counts[item] == 1 and their_counts[item] == 1:
            their_positions[item] = there

    # `ends[n]` is the lowest of their positions at which a run of n + 1 items ends so far.
    ends: list[int] = []
    our_position: dict[int, int] = {}
    previous: dict[int, int] = {}
    for here, item in enumerate(ours):
        if item not in their_positions:
            continue
        there = their_positions[item]
        our_position[there] = here
        length_before = bisect_left(ends, there)
        if length_before:
            previous[there] = ends[length_before - 1]
        if length_before == len(ends):
            ends.append(there)
        else:
            ends[length_before] = there

    run = []
    last = ends[-1] if ends else None
    while last is not None:
        run.append((our_position[last], last))
        last = previous.get(last)
    return run[::-1]

"""Git's conflict markers, put where the two ways of settling a merge differ.

The two finished texts are compared element by element, so any choice at each marker leaves well-formed XML or JSON.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

_XML_NESTING = re.compile(rb"<!--.*?-->|(<\w)|(</|/>)")
_JSON_NESTING = re.compile(rb'"(?:[^"\\]|\\.)*"|([\[{])|([\]}])')
_IDS = tuple(re.compile(rb"""[\s"]%b(?:=|": ?)("[^"]*"|'[^']*'|\d+)""" % name) for name in (b"id", b"typeId"))

# Some of our lines, and those that the other side has in their place.
_Hunk = tuple[range, range]


class _Text:
    def __init__(self, lines: list[bytes], is_xml: bool) -> None:
        self.lines, self.is_xml = lines, is_xml
        nesting = _XML_NESTING if is_xml else _JSON_NESTING
        opened = (sum(bool(start) - bool(end) for start, end in nesting.findall(line)) for line in lines)
        self._depths = list(accumulate(opened, initial=0))

    def __getitem__(self, span: range) -> list[bytes]:
        return self.lines[span.start : span.stop]

    def blocks(self, span: range) -> list[range]:
        """The lines cut into elements, each from the line that opens it to the line that closes it."""
        found, start = [], span.start
        for line in span:
            if self._depths[line + 1] <= self._depths[start] or line == span[-1]:
                found.append(range(start, line + 1))
                start = line + 1
        return found

    def key(self, block: range) -> bytes:
        """What an element is known by among its neighbours: its id if it has one, or else all that it says."""
        head = [self.lines[block.start]]
        if not self.is_xml and head[0].strip() == b"{":
            head = [self.lines[part.start] for part in self.blocks(block[1:-1]) if len(part) == 1]
        ids = (found[1] for pattern in _IDS for line in head if (found := pattern.search(line)))
        if id := next(ids, None):
            return id
        is_container = len(block) > 1 and self.lines[block.start].rstrip().endswith((b"s>", b"["))
        return head[0] if is_container else b"".join(self[block]).rstrip(b",\r\n")


def with_markers(ours: bytes, theirs: bytes, size: int = 7) -> bytes:
    """One text that is `ours` if our side of every conflict is kept, and `theirs` if theirs is."""
    line_end = b"\r\n" if ours.partition(b"\n")[0].endswith(b"\r") else b"\n"
    closed, is_xml = ours.endswith(b"\n"), ours.lstrip().startswith(b"<")
    mine, yours = (_Text((text if closed else text + line_end).splitlines(True), is_xml) for text in (ours, theirs))
    hunks = _hunks(mine, yours, range(len(mine.lines)), range(len(yours.lines)))
    out, done = [], 0
    for here, there in hunks if is_xml else _joined(hunks):
        out += [*mine.lines[done : here.start], b"<" * size + b" ours" + line_end, *mine[here]]
        out += [b"=" * size + line_end, *yours[there], b">" * size + b" theirs" + line_end]
        done = here.stop
    text = b"".join(out + mine.lines[done:])
    return text if closed or done == len(mine.lines) else text.removesuffix(line_end)


def _hunks(ours: _Text, theirs: _Text, here: range, there: range) -> Iterator[_Hunk]:
    """The differences between two runs of sibling elements."""
    if ours[here] == theirs[there]:
        return
    mine, yours = ours.blocks(here), theirs.blocks(there)
    start, their_start = here.start, there.start
    for one, other in _matches([ours.key(block) for block in mine], [theirs.key(block) for block in yours]):
        yield from _unmatched(ours, theirs, range(start, mine[one].start), range(their_start, yours[other].start))
        yield from _inside(ours, theirs, mine[one], yours[other])
        start, their_start = mine[one].stop, yours[other].stop
    yield from _unmatched(ours, theirs, range(start, here.stop), range(their_start, there.stop))


def _unmatched(ours: _Text, theirs: _Text, here: range, there: range) -> Iterator[_Hunk]:
    if len(ours.blocks(here)) == 1 == len(theirs.blocks(there)):
        yield from _inside(ours, theirs, here, there, only_if_alike=True)
    elif here or there:
        yield here, there


def _inside(ours: _Text, theirs: _Text, here: range, there: range, only_if_alike: bool = False) -> Iterator[_Hunk]:
    """The differences within one element: in its first line, in what it holds, and in its last line."""
    mine, yours = ours[here], theirs[there]
    if mine == yours:
        return
    nested = min(len(mine), len(yours)) > 1 and mine[-1].strip(b", \r\n") == yours[-1].strip(b", \r\n")
    if not nested or (only_if_alike and mine[0] != yours[0] and mine[1:] != yours[1:]):
        yield here, there
        return
    if mine[0] != yours[0]:
        yield here[:1], there[:1]
    yield from _hunks(ours, theirs, here[1:-1], there[1:-1])
    if mine[-1] != yours[-1]:
        yield here[-1:], there[-1:]


def _joined(hunks: Iterator[_Hunk]) -> list[_Hunk]:
    """In JSON, the comma at the end of a line must be chosen together with what follows it."""
    joined: list[_Hunk] = []
    for here, there in hunks:
        if joined and joined[-1][0].stop == here.start:
            before, their_before = joined.pop()
            here, there = range(before.start, here.stop), range(their_before.start, there.stop)
        joined.append((here, there))
    return joined


def _matches(ours: list[bytes], theirs: list[bytes]) -> list[tuple[int, int]]:
    """The places of the keys that match, by a patience diff. That of difflib takes quadratic time."""
    found = []
    pending = [(0, len(ours), 0, len(theirs))]
    while pending:
        start, end, their_start, their_end = pending.pop()
        while start < end and their_start < their_end and ours[start] == theirs[their_start]:
            found.append((start, their_start))
            start, their_start = start + 1, their_start + 1
        while start < end and their_start < their_end and ours[end - 1] == theirs[their_end - 1]:
            end, their_end = end - 1, their_end - 1
            found.append((end, their_end))
        if anchors := _anchors(ours[start:end], theirs[their_start:their_end]):
            for here, there in reversed(anchors):
                pending.append((start + here, end, their_start + there, their_end))
                end, their_end = start + here, their_start + there
            pending.append((start, end, their_start, their_end))
    return sorted(found)


def _anchors(ours: list[bytes], theirs: list[bytes]) -> list[tuple[int, int]]:
    """The longest run of keys that each side has once, and in the same order."""
    our_counts, their_counts = Counter(ours), Counter(theirs)
    places = {key: n for n, key in enumerate(theirs) if their_counts[key] == 1 == our_counts[key]}
    tails: list[int] = []
    came_from: dict[int, tuple[int, int]] = {}
    for here, key in enumerate(ours):
        if (there := places.get(key)) is not None:
            length = bisect_left(tails, there)
            came_from[there] = here, tails[length - 1] if length else -1
            tails[length : length + 1] = [there]
    run, there = [], tails[-1] if tails else -1
    while there >= 0:
        here, previous = came_from[there]
        run.append((here, there))
        there = previous
    return run[::-1]

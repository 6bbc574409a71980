"""Git's conflict markers, put where the two ways of settling a merge differ.

Working from two finished texts means that either choice, at every marker, leaves well-formed XML or JSON.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

_XML_NESTING = re.compile(rb"<!--.*?-->|(<\w)|(</|/>)", re.DOTALL)
_JSON_NESTING = re.compile(rb'"(?:[^"\\]|\\.)*"|([\[{])|([\]}])')


class _Hunk(NamedTuple):
    """The lines `ours[start:end]`, which are `theirs[their_start:their_end]` on the other side."""

    start: int
    end: int
    their_start: int
    their_end: int


def with_markers(ours: bytes, theirs: bytes, size: int = 7) -> bytes:
    """One text that is `ours` if our side of every conflict is kept, and `theirs` if theirs is."""
    line_end = b"\r\n" if ours.partition(b"\n")[0].endswith(b"\r") else b"\n"
    closed = ours.endswith(b"\n")
    our_lines, their_lines = ((text if closed else text + line_end).splitlines(True) for text in (ours, theirs))
    nesting = _XML_NESTING if ours.rstrip().endswith(b">") else _JSON_NESTING
    out, done = [], 0
    for hunk in _whole_elements(_hunks(our_lines, their_lines), our_lines, their_lines, nesting):
        hunk = _aligned(hunk, our_lines, their_lines, done)
        out += our_lines[done : hunk.start]
        out += [b"<" * size + b" ours" + line_end, *our_lines[hunk.start : hunk.end], b"=" * size + line_end]
        out += [*their_lines[hunk.their_start : hunk.their_end], b">" * size + b" theirs" + line_end]
        done = hunk.end
    text = b"".join(out + our_lines[done:])
    return text if closed or done == len(our_lines) else text.removesuffix(line_end)


def _hunks(ours: list[bytes], theirs: list[bytes]) -> Iterator[_Hunk]:
    """A patience diff. That of difflib takes quadratic time on the many equal lines of a catalogue."""
    pending = [_Hunk(0, len(ours), 0, len(theirs))]
    while pending:
        start, end, their_start, their_end = pending.pop()
        while start < end and their_start < their_end and ours[start] == theirs[their_start]:
            start, their_start = start + 1, their_start + 1
        while start < end and their_start < their_end and ours[end - 1] == theirs[their_end - 1]:
            end, their_end = end - 1, their_end - 1
        if start == end and their_start == their_end:
            continue
        anchors = _anchors(ours[start:end], theirs[their_start:their_end])
        if not anchors:
            yield _Hunk(start, end, their_start, their_end)
            continue
        for here, there in reversed(anchors):
            pending.append(_Hunk(start + here + 1, end, their_start + there + 1, their_end))
            end, their_end = start + here, their_start + there
        pending.append(_Hunk(start, end, their_start, their_end))


def _anchors(ours: list[bytes], theirs: list[bytes]) -> list[tuple[int, int]]:
    """The longest run of lines that each side has once, and in the same order."""
    our_counts, their_counts = Counter(ours), Counter(theirs)
    places = {line: n for n, line in enumerate(theirs) if their_counts[line] == 1 == our_counts[line]}
    tails: list[int] = []
    came_from: dict[int, tuple[int, int]] = {}
    for here, line in enumerate(ours):
        if (there := places.get(line)) is not None:
            length = bisect_left(tails, there)
            came_from[there] = here, tails[length - 1] if length else -1
            tails[length : length + 1] = [there]
    run, there = [], tails[-1] if tails else -1
    while there >= 0:
        here, previous = came_from[there]
        run.append((here, there))
        there = previous
    return run[::-1]


def _whole_elements(
    hunks: Iterator[_Hunk], ours: list[bytes], theirs: list[bytes], nesting: re.Pattern[bytes]
) -> Iterator[_Hunk]:
    """Join a hunk whose sides leave different numbers of elements open with the hunks that close them."""

    def opened(lines: list[bytes]) -> int:
        return sum(bool(opening) - bool(closing) for opening, closing in nesting.findall(b"".join(lines)))

    joined, imbalance = None, 0
    for hunk in hunks:
        imbalance += opened(ours[hunk.start : hunk.end]) - opened(theirs[hunk.their_start : hunk.their_end])
        joined = joined._replace(end=hunk.end, their_end=hunk.their_end) if joined else hunk
        if not imbalance:
            yield joined
            joined = None
    if joined:
        yield joined


def _aligned(hunk: _Hunk, ours: list[bytes], theirs: list[bytes], floor: int) -> _Hunk:
    """Slide a hunk that only one side has up to the start of its element: neighbours may begin with equal lines."""
    if hunk.start == hunk.end:
        lines, start, end = theirs, hunk.their_start, hunk.their_end
    elif hunk.their_start == hunk.their_end:
        lines, start, end = ours, hunk.start, hunk.end
    else:
        return hunk
    most = 0
    while hunk.start - most > floor and lines[start - most - 1] == lines[end - most - 1]:
        most += 1

    def depth(shift: int) -> tuple[bool, int]:
        line = lines[start - shift]
        return line.lstrip().startswith((b"</", b"}", b"]")), len(line) - len(line.lstrip())

    shift = min(range(most + 1), key=depth)
    return _Hunk(*(bound - shift for bound in hunk))

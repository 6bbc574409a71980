"""Find where each list begins in a text that holds several, as a team's does.

A further list shows itself by a second footer, or by a second line of a kind that a list has only once.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from catconv.lists.dialects.record import Dialect
from catconv.lists.dialects.registry import dialect_of
from catconv.lists.model import Line, LineShape
from catconv.lists.pasted.lines import read_lines
from catconv.lists.pasted.rows import read_rows

_ONLY_ONCE = (LineShape.TOTAL, LineShape.GAME, LineShape.VERSION)
_OF_A_BODY = (LineShape.UNIT, LineShape.DETAIL, LineShape.FOOTER)


def split_lists(text: str) -> list[str]:
    """Return the text of each list. The lines above it stay, empty, so that line numbers hold."""
    rows = list(read_rows(text))
    dialect = dialect_of([row.marked for row in rows])
    starts = [1, *further_starts(read_lines(rows, dialect), dialect)]
    written = text.split("\n")
    parts = []
    for start, end in pairwise([*starts, len(written) + 1]):
        parts.append("\n" * (start - 1) + "\n".join(written[start - 1 : end - 1]))
    return parts


def further_starts(lines: Sequence[Line], dialect: Dialect) -> list[int]:
    """Return the number of the first line of each list but the first."""
    marks = [_mark_of(line, dialect) for line in lines]
    units = [position for position, line in enumerate(lines) if line.shape is LineShape.UNIT and not marks[position]]
    footers = [position for position, line in enumerate(lines) if line.shape is LineShape.FOOTER]
    starts: list[int] = []
    # The marks of the current list: those that a unit has followed, and the others.
    closed: set[str] = set()
    pending: set[str] = set()
    has_a_unit = False
    for position, line in enumerate(lines[: max(units, default=0)]):
        follows_a_footer = has_a_unit and lines[position - 1].shape is LineShape.FOOTER
        is_between_footers = follows_a_footer and line.shape is not LineShape.FOOTER and footers[-1] > units[-1]
        if is_between_footers and _begins_with_a_head(lines[position : position + 2]):
            start = position
        elif marks[position] in closed:
            start = _top_of_the_head(lines, position)
        else:
            start = None
        if start is not None:
            starts.append(lines[start].number)
            closed, pending, has_a_unit = set(), set(), False
        if marks[position]:
            pending.add(marks[position])
        elif line.shape is LineShape.UNIT:
            closed |= pending
            has_a_unit = True
    return starts


def _mark_of(line: Line, dialect: Dialect) -> str:
    """Return the kind of a line, if a list has only one such."""
    if line.shape in _ONLY_ONCE:
        return line.shape.name
    return "size" if dialect.once and re.fullmatch(dialect.once, line.name, re.IGNORECASE) else ""


def _begins_with_a_head(lines: Sequence[Line]) -> bool:
    """Return whether some lines are more than a unit that was added below the footer."""
    return any(line.shape not in _OF_A_BODY and not line.is_counted for line in lines)


def _top_of_the_head(lines: Sequence[Line], position: int) -> int:
    """Return the position of the first line of the head in which a line stands."""
    top = position
    while lines[top - 1].shape not in _OF_A_BODY and not lines[top - 1].is_counted and top > 1:
        top -= 1
    # A title looks like a unit, but has nothing under it.
    above = lines[top - 1]
    if above.shape is LineShape.UNIT and lines[top].shape is LineShape.LOOSE and not above.rest:
        return top - 1
    return top

"""Find where each list begins in a text that holds several, as a team's does.

A further list shows itself by a second footer, or by a second line of a kind that a list has only once. As each app has
its own such lines, the text is first cut where lists of different apps meet.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from catconv.lists.dialects.record import Dialect
from catconv.lists.dialects.registry import dialect_of, signed_dialects
from catconv.lists.model import Line, LineShape
from catconv.lists.pasted.lines import points_in, read_lines
from catconv.lists.pasted.rows import Row, read_rows

_ONLY_ONCE = (LineShape.TOTAL, LineShape.GAME, LineShape.VERSION)
_OF_A_BODY = (LineShape.UNIT, LineShape.DETAIL, LineShape.FOOTER)
_MOST_ROWS_IN_A_FOOTER = 5
_MOST_GAPS_TRIED = 12


class _Stretch(NamedTuple):
    """Some rows, read in the dialect that they show by themselves."""

    dialect: Dialect
    lines: list[Line]

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "_Stretch":
        dialect = dialect_of([row.marked for row in rows])
        return cls(dialect, read_lines(rows, dialect))

    @property
    def units(self) -> list[Line]:
        return [line for line in self.lines if line.shape is LineShape.UNIT and not _mark_of(line, self.dialect)]

    @property
    def has_a_head(self) -> bool:
        """Whether a line that a list has only once stands above its units, of which the first may be its title."""
        if not self.units:
            return False
        above = [line for line in self.lines if line.number <= self.units[:2][-1].number]
        is_a_section = self.lines[0].shape in (LineShape.HEADING, LineShape.FORCE)
        return not is_a_section and any(_mark_of(line, self.dialect) for line in above)

    @property
    def has_a_footer(self) -> bool:
        """Whether a footer stands below its units."""
        footers = [line for line in self.lines if line.shape is LineShape.FOOTER]
        return bool(self.units and footers) and footers[-1].number > self.units[-1].number


def split_lists(text: str) -> list[str]:
    """Return the text of each list. The lines above it stay, empty, so that line numbers hold.

    A text is cut only where both sides show themselves to be whole lists, since half of an army may well be legal.
    """
    rows = read_rows(text)
    written = text.split("\n")
    starts = [1]
    for stretch in _by_app(rows):
        if stretch[0] is not rows[0]:
            starts.append(stretch[0].number)
        dialect, lines = _Stretch.of(stretch)
        starts += further_starts(lines, dialect)
    parts = []
    for start, end in pairwise([*starts, len(written) + 1]):
        parts.append("\n" * (start - 1) + "\n".join(written[start - 1 : end - 1]))
    return parts


def _by_app(rows: list[Row]) -> Iterator[list[Row]]:
    """Yield the rows in stretches, none of which has lists of two apps."""
    if not rows:
        return
    dialects = signed_dialects([row.marked for row in rows])
    if len(dialects) < 2:
        dialects = [dialect_of([row.marked for row in rows])]
    cuts = _possible_cuts(rows, dialects)
    start = 0
    for cut, end in pairwise([*cuts, len(rows)]):
        if _are_two_lists(_Stretch.of(rows[start:cut]), _Stretch.of(rows[cut:end])):
            yield from _cut_where_the_app_changes(rows[start:cut])
            start = cut
    yield from _cut_where_the_app_changes(rows[start:])


def _possible_cuts(rows: Sequence[Row], dialects: Sequence[Dialect]) -> list[int]:
    """Return the positions of the rows that follow a footer or begin a head, in any of some dialects."""
    readings = [_Stretch(dialect, read_lines(rows, dialect)) for dialect in dialects]
    positions = {row.number: position for position, row in enumerate(rows)}
    footers = set()
    heads: dict[int, int] = {}
    for dialect, lines in readings:
        for index, line in enumerate(lines):
            if line.shape is LineShape.FOOTER:
                footers.add(positions[line.number])
            elif index > 0 and _mark_of(line, dialect):
                heads[positions[line.number]] = positions[lines[_top_of_the_head(lines, index)].number]

    cuts = {position + 1 for position in footers} - footers
    for mark, top in sorted(heads.items()):
        # The same head may have been found already, and a total may stand above a footer.
        if cuts.isdisjoint(range(top - 1, mark + _MOST_ROWS_IN_A_FOOTER)):
            cuts.add(max(range(top, _first_of_the_head(rows, top, mark) + 1), key=partial(_gap_above, rows)))
    return sorted(cuts - {0, len(rows)})


def _first_of_the_head(rows: Sequence[Row], top: int, mark: int) -> int:
    """Return the last position at which a head can begin: that of its title, or else of the line that shows it."""
    return next((position for position in range(top, mark) if points_in(rows[position].text)), mark)


def _gap_above(rows: Sequence[Row], position: int) -> int:
    """Return how many empty lines and dividers stand above a row."""
    if position == 0:
        return 0
    above = rows[position - 1]
    return rows[position].number - above.number - above.height


def _are_two_lists(first: _Stretch, second: _Stretch) -> bool:
    if first.has_a_footer:
        return second.has_a_head or (second.has_a_footer and _begins_with_a_head(second.lines[:2]))
    return first.has_a_head and len(first.units) > 1 and second.has_a_head


def _cut_where_the_app_changes(rows: list[Row]) -> list[list[Row]]:
    """Cut at a wide gap between a list with no footer, and one of another app that has no head but a footer."""
    if len(signed_dialects([row.marked for row in rows])) < 2:
        return [rows]
    gaps = [position for position in range(len(rows)) if _gap_above(rows, position) > 1]
    gaps.sort(key=partial(_gap_above, rows), reverse=True)
    for cut in gaps[:_MOST_GAPS_TRIED]:
        first, second = _Stretch.of(rows[:cut]), _Stretch.of(rows[cut:])
        signed = signed_dialects([row.marked for row in rows[:cut]])
        is_another_app = first.dialect in signed and second.dialect not in signed
        are_whole = first.has_a_head and len(first.units) > 1 and second.has_a_footer
        if is_another_app and are_whole and _begins_with_a_head(second.lines[:2]):
            return [rows[:cut], rows[cut:]]
    return [rows]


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

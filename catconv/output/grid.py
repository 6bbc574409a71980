"""Tables and paragraphs for a terminal, fitted to its width."""

import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from catconv.output.colour import coloured, joined, tone_of
from catconv.output.markup import lines_of

# The spaces between two columns.
_GAP = 2


def wrapped(texts: Iterable[str], width: int, indent: str = "") -> str:
    """Return the texts wrapped to a width. Each starts at the margin, and its further lines are set in."""
    set_in = indent + "  "
    filled = []
    for text in texts:
        start = indent
        for line in lines_of(text):
            lines = textwrap.fill(line, width, initial_indent=start, subsequent_indent=set_in)
            filled.append(coloured(lines, tone_of(text)))
            start = set_in
    return joined("\n", filled)


def grid(header: Sequence[str], rows: Iterable[Sequence[str]], width: int) -> str:
    """Return a table no wider than `width`. Cells are wrapped, between words for as long as that is enough."""
    cells = [_on_one_line(row) for row in (header, *rows)]
    columns = list(zip(*cells, strict=True))
    widths = _column_widths(columns, room=width - _GAP * (len(header) - 1))
    lines = list(_lines_of_row(cells[0], widths))
    lines.append(["-" * each for each in widths])
    for row in cells[1:]:
        lines += _lines_of_row(row, widths)
    rooms = [max(map(_width_on_screen, column)) + _GAP for column in zip(*lines, strict=True)]
    return joined("\n", (_side_by_side(line, rooms) for line in lines))


def without_empty_columns(rows: Iterable[Sequence[str]]) -> list[list[str]]:
    """Return a header and the rows below it, less each column that has nothing but its heading."""
    filled = [column for column in zip(*rows, strict=True) if any(column[1:])]
    return [list(row) for row in zip(*filled, strict=True)]


def _on_one_line(row: Sequence[str]) -> list[str]:
    cells = []
    for cell in row:
        line = " ".join(lines_of(cell))
        cells.append(cell if line == cell else line)  # The cell itself has its colours.
    return cells


def _lines_of_row(row: Sequence[str], widths: Sequence[int]) -> Iterable[Sequence[str]]:
    """Return what each column has on each of the lines that a row takes."""
    columns = []
    for cell, width in zip(row, widths, strict=True):
        if len(cell) <= width:
            columns.append([cell])
        else:
            columns.append([coloured(line, tone_of(cell)) for line in textwrap.wrap(cell, width)])
    return zip_longest(*columns, fillvalue="")


def _side_by_side(cells: Sequence[str], rooms: Sequence[int]) -> str:
    """Return one line of a table, with no spaces at its end."""
    parts = []
    spaces = 0
    for cell, room in zip(cells, rooms, strict=True):
        if cell:
            parts += [" " * spaces, cell]
            spaces = 0
        spaces += room - _width_on_screen(cell)
    return joined("", parts)


def _width_on_screen(text: str) -> int:
    """Return how many columns a text takes: two for a Chinese sign, and none for a combining accent."""
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(sign) in ("W", "F") for sign in text)
    combining = sum(unicodedata.category(sign) == "Mn" for sign in text)
    return len(text) + wide - combining


def _column_widths(columns: list[tuple[str, ...]], room: int) -> list[int]:
    """Return widths that add up to `room` at most.

    Columns that would be 4, 12 and 20 wide become 4, 10 and 10 in a room of 24, if no word is longer than that.
    """
    widths = []
    longest_words = []
    for column in columns:
        longest_cell = max(map(len, column))
        widths.append(max(1, min(longest_cell, room)))
        longest_words.append(max(map(len, " ".join(column).split()), default=1))
    widths = _narrow(widths, room, least=longest_words)
    # If that was not enough, words must be broken.
    return _narrow(widths, room, least=[1] * len(columns))


def _narrow(widths: list[int], room: int, least: list[int]) -> list[int]:
    """Take from the widest column, again and again, until all fit or each is at its least."""
    widths = list(widths)
    while sum(widths) > room:
        can_give = [index for index, width in enumerate(widths) if width > least[index]]
        if not can_give:
            break
        widest = max(can_give, key=lambda index: widths[index])
        widths[widest] -= 1
    return widths

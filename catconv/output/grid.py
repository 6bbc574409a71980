"""Tables and paragraphs for a terminal, fitted to its width."""

import textwrap
from collections.abc import Iterable, Sequence

from tabulate import tabulate

from catconv.output.markup import lines_of

# The spaces that tabulate puts between two columns.
_GAP = 2


def wrapped(texts: Iterable[str], width: int, indent: str = "") -> str:
    """Return the texts wrapped to a width. Each starts at the margin, and its further lines are set in."""
    set_in = indent + "  "
    filled = []
    for text in texts:
        start = indent
        for line in lines_of(text):
            filled.append(textwrap.fill(line, width, initial_indent=start, subsequent_indent=set_in))
            start = set_in
    return "\n".join(filled)


def grid(header: Sequence[str], rows: Iterable[Sequence[str]], width: int) -> str:
    """Return a table no wider than `width`. Cells are wrapped, between words for as long as that is enough."""
    cells = [_on_one_line(row) for row in (header, *rows)]
    columns = list(zip(*cells, strict=True))
    widths = _column_widths(columns, room=width - _GAP * (len(header) - 1))
    top, *body = [_wrap_row(row, widths) for row in cells]
    underline = ["-" * each for each in widths]
    # As a heading, tabulate would pad the first row, and a stat line of fifteen columns would not fit in eighty.
    table = tabulate([top, underline, *body], tablefmt="plain", disable_numparse=True)
    return "\n".join(line.rstrip() for line in table.split("\n"))


def _on_one_line(row: Sequence[str]) -> list[str]:
    return [" ".join(lines_of(cell)) for cell in row]


def _wrap_row(row: Sequence[str], widths: Sequence[int]) -> list[str]:
    cells = []
    for cell, width in zip(row, widths, strict=True):
        cells.append(cell if len(cell) <= width else textwrap.fill(cell, width))
    return cells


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

"""Tables and paragraphs for a terminal, fitted to its width."""

import textwrap
from collections.abc import Iterable, Sequence

from tabulate import tabulate

from catconv.output.markup import lines_of

_GAP = 2


def wrapped(texts: Iterable[str], width: int, indent: str = "") -> str:
    """Each text from the margin, with its further lines set in."""
    return "\n".join(
        textwrap.fill(line, width, initial_indent=indent + "  " * bool(index), subsequent_indent=indent + "  ")
        for text in texts
        for index, line in enumerate(lines_of(text))
    )


def grid(header: Sequence[str], rows: Iterable[Sequence[str]], width: int) -> str:
    """Cells are wrapped, between words for as long as that is enough."""
    cells = [[" ".join(lines_of(cell)) for cell in row] for row in (header, *rows)]
    widths = _widths(list(zip(*cells, strict=True)), width - _GAP * (len(header) - 1))
    top, *body = ([_filled(cell, room) for cell, room in zip(row, widths, strict=True)] for row in cells)
    # As a heading, tabulate would pad the first row, and a stat line of fifteen columns would not fit in eighty.
    table = tabulate([top, ["-" * room for room in widths], *body], tablefmt="plain", disable_numparse=True)
    return "\n".join(line.rstrip() for line in table.split("\n"))


def _filled(cell: str, room: int) -> str:
    return cell if len(cell) <= room else textwrap.fill(cell, room)


def _widths(columns: list[tuple[str, ...]], room: int) -> list[int]:
    widths = [max(1, min(max(map(len, column)), room)) for column in columns]
    words = [max((len(word) for cell in column for word in cell.split()), default=1) for column in columns]
    for least in words, [1] * len(columns):
        while sum(widths) > room and (loose := [n for n, width in enumerate(widths) if width > least[n]]):
            widths[max(loose, key=widths.__getitem__)] -= 1
    return widths

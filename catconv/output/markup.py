"""The apps' markup in rule text: `**bold**`, `*italic*` and `^^keyword^^`. Everything else is text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from catconv.output.values import one_line

BOLD, BOTH, KEYWORD = "**", "***", "^^"

# One caret beside the bold mark is a slip for two.
_MARK = re.compile(r"(\*{2,}|\^{2,}|(?<=\*\*)\^|\^(?=\*\*))")
# A lone star is a value or a footnote, unless it is one of two around words.
_ITALICS = re.compile(r"(?<![^\s(])\*([^\W\d_][^*\n]*(?<=\S))\*(?!\w)")
_LINE_END = re.compile(r"\r\n|[\n\r\u2028\u2029]")


class StyledText(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    keyword: bool = False


def lines_of(text: str) -> list[str]:
    """The lines that say something, free of control characters."""
    return [one_line(line.strip()) for line in _LINE_END.split(text) if line.strip()]


def spans(text: str) -> Iterator[StyledText]:
    """The runs of one style, with `\\n` between lines. A mark without a partner is dropped."""
    pieces = _MARK.split("\n".join(lines_of(text)))
    if not any(pieces[::2]):
        # Stars alone, in a stat line, point to a footnote.
        yield StyledText("".join(pieces))
        return
    paired = _paired(pieces)
    active: set[str] = set()
    for index, piece in enumerate(pieces):
        if index in paired:
            active ^= {_kind(piece)}
        elif piece and index % 2 == 0:
            for place, run in enumerate(_ITALICS.split(piece)):
                if run:
                    yield StyledText(run, bool(active - {KEYWORD}), BOTH in active or place % 2 == 1, KEYWORD in active)


def unmarked(text: str) -> str:
    """The text alone, with keywords in capitals."""
    return "".join(span.text.upper() if span.keyword else span.text for span in spans(text))


def _kind(mark: str) -> str:
    return KEYWORD if mark[0] == "^" else BOTH if mark == BOTH else BOLD


def _paired(pieces: list[str]) -> set[int]:
    """The places of the marks that have a partner. One that opens touches the word after it, and the reverse."""
    before, after = _neighbours(pieces, -1), _neighbours(pieces[::-1], 0)[::-1]
    paired: set[int] = set()
    opened: dict[str, int] = {}
    for index in range(1, len(pieces), 2):
        kind = _kind(pieces[index])
        only_opens = before[index].isspace() and after[index].isalnum()
        only_closes = before[index].isalnum() and not after[index].isalnum()
        if kind in opened and not only_opens:
            paired |= {opened.pop(kind), index}
        elif not only_closes:
            opened[kind] = index
    return paired


def _neighbours(pieces: list[str], end: int) -> list[str]:
    """For each piece, the character at that end of the last text up to it."""
    found, last = [], " "
    for index, piece in enumerate(pieces):
        last = piece[end] if piece and index % 2 == 0 else last
        found.append(last)
    return found

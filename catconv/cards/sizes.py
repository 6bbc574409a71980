"""How much room a face takes on paper, estimated from its text. A wrong guess costs paper, and never clips."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from catconv.cards.faces import Face, Labelled
from catconv.cards.tables import ProfileTable
from catconv.output.markup import lines_of

# In characters and lines, for the type sizes of templates/cards.css.
SHEET_WIDTH = 130
_SHEET_TEXT_WIDTH = 140
SMALL_WIDTH = 66
_SMALL_TEXT_WIDTH = 72
_SMALL_LINES = 20.6
_HALF_SHEET = 74
_SIDE_TEXT_WIDTH = 58


class CardPair(NamedTuple):
    """Small cards that stand side by side, each as high as so many sleeves."""

    panels: int
    faces: tuple[Face, ...]


def panels(face: Face) -> int:
    """How many sleeves high a small card is. One of two panels folds into a front and a back."""
    heading = 1.4 * len(face.card.name) + len(face.subtitle + face.price + "".join(face.rolls))
    lines = 2.6 + heading // SMALL_WIDTH + _wrapped([face.card.notes], _SMALL_TEXT_WIDTH)
    lines += 1.08 * _table_lines((*face.stat_lines, *face.tables), _SMALL_TEXT_WIDTH)
    lines += 1.04 * _prose_lines(face, _SMALL_TEXT_WIDTH)
    lines += _wrapped(map(_joined, (*face.composition, *face.footer)), _SMALL_TEXT_WIDTH)
    lines += 1.4 * _wrapped(("    ".join(map(_joined, row)) for row in face.ticks), _SMALL_TEXT_WIDTH - 12)
    return ceil(lines / _SMALL_LINES)


def fits_a_sleeve(face: Face) -> bool:
    return panels(face) <= 2


def pairs(faces: Sequence[Face]) -> Iterator[CardPair]:
    """Cards of one height share a row, so that one cut serves both."""
    by_height: dict[int, list[Face]] = {}
    for face in faces:
        by_height.setdefault(panels(face), []).append(face)
    for height, alike in sorted(by_height.items(), reverse=True):
        for start in range(0, len(alike), 2):
            yield CardPair(height, tuple(alike[start : start + 2]))


def has_two_sides(face: Face) -> bool:
    """Whether a full-width card is shorter with its abilities beside its tables than under them."""
    tables = *face.stat_lines, *face.tables
    if not tables or not face.prose or any(table.width > _HALF_SHEET for table in tables):
        return False
    left, above = (
        _table_lines(tables, width) + _wrapped(map(_joined, face.composition), width)
        for width in (_HALF_SHEET, _SHEET_TEXT_WIDTH)
    )
    return max(left, _prose_lines(face, _SIDE_TEXT_WIDTH)) <= above + _prose_lines(face, _SHEET_TEXT_WIDTH // 2) / 2 + 1


def _joined(item: Labelled) -> str:
    return f"{item.label}: {item.text}"


def _wrapped(texts: Iterable[str], width: int) -> int:
    return sum(ceil(len(line) / width) for text in texts for line in lines_of(text))


def _table_lines(tables: Iterable[ProfileTable], width: int) -> float:
    lines = 0.0
    for table in tables:
        room = max(width - sum(column.width + 2 for column in table.columns if not column.is_text), 1)
        lines += 1.3
        for row in table.rows:
            texts = [row.name, *(cell for cell, c in zip(row.cells, table.columns, strict=True) if c.is_text)]
            lines += 0.2 + ceil(1.15 * sum(map(len, texts)) / room)
            lines += _wrapped([" ".join(f"{label}: {text}" for label, text in row.notes)], width)
    return lines


def _prose_lines(face: Face, width: int) -> float:
    texts = [f"{prose.type}: {', '.join(prose.names)}" for prose in face.prose if prose.names]
    for paragraph in (paragraph for prose in face.prose for paragraph in prose.paragraphs):
        texts.append(paragraph.name + "\n".join(map(_joined, paragraph.fields)))
    return _wrapped(texts, width) + 0.2 * len(texts)

"""How much room a face takes on paper, estimated from its text. A wrong guess costs paper, and never clips.

Widths are in characters and heights in lines of text. They and the factors below fit the type sizes and the spacing
of `templates/cards.css`.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from catconv.cards.faces import Face, Labelled
from catconv.cards.tables import ProfileTable
from catconv.output.markup import lines_of

SHEET_WIDTH = 130
SMALL_WIDTH = 66
_SHEET_TEXT_WIDTH = 140
_SMALL_TEXT_WIDTH = 72
_SMALL_TICKS_WIDTH = 60
_SMALL_HEIGHT = 20.6
# On a card with two sides, the tables are on the left and the abilities on the right.
_LEFT_SIDE_WIDTH = 74
_RIGHT_SIDE_WIDTH = 58


class CardPair(NamedTuple):
    """Small cards that stand side by side, each as high as so many sleeves."""

    panels: int
    faces: tuple[Face, ...]


def count_panels(face: Face) -> int:
    """Return how many sleeves high a small card is. One of two panels folds into a front and a back."""
    # The name is in larger type than the rest of the heading.
    heading = 1.4 * len(face.card.title) + len(face.subtitle + face.price + "".join(save.text for save in face.saves))
    tick_rows = ["    ".join(map(_as_text, row)) for row in face.ticks]

    height = 2.6 + heading // SMALL_WIDTH + _text_height([face.card.notes], _SMALL_TEXT_WIDTH)
    height += 1.08 * _tables_height(face, _SMALL_TEXT_WIDTH)
    height += 1.04 * _prose_height(face, _SMALL_TEXT_WIDTH)
    height += _text_height(map(_as_text, (*face.joins, *face.composition, *face.footer)), _SMALL_TEXT_WIDTH)
    height += 1.4 * _text_height(tick_rows, _SMALL_TICKS_WIDTH)
    return ceil(height / _SMALL_HEIGHT)


def fits_a_sleeve(face: Face) -> bool:
    """Return whether a small card needs no more than a front and a back."""
    return count_panels(face) <= 2


def pair_up(faces: Sequence[Face]) -> Iterator[CardPair]:
    """Yield the rows of small cards, the highest first. Cards of one height share a row, so one cut serves both."""
    by_height: dict[int, list[Face]] = {}
    for face in faces:
        by_height.setdefault(count_panels(face), []).append(face)
    for height in sorted(by_height, reverse=True):
        alike = by_height[height]
        for start in range(0, len(alike), 2):
            yield CardPair(height, tuple(alike[start : start + 2]))


def has_two_sides(face: Face) -> bool:
    """Return whether a full-width card is shorter with its abilities beside its tables than under them."""
    tables = *face.stat_lines, *face.tables
    if not tables or not face.prose or any(table.width > _LEFT_SIDE_WIDTH for table in tables):
        return False
    side_by_side = max(_equipment_height(face, _LEFT_SIDE_WIDTH), _prose_height(face, _RIGHT_SIDE_WIDTH))
    # Under the tables, abilities run in two columns.
    stacked = _equipment_height(face, _SHEET_TEXT_WIDTH) + _prose_height(face, _SHEET_TEXT_WIDTH // 2) / 2
    return side_by_side <= stacked + 1


def _as_text(item: Labelled) -> str:
    return f"{item.label}: {item.text}"


def _text_height(texts: Iterable[str], width: int) -> int:
    height = 0
    for text in texts:
        for line in lines_of(text):
            height += ceil(len(line) / width)
    return height


def _equipment_height(face: Face, width: int) -> float:
    return _tables_height(face, width) + _text_height(map(_as_text, face.composition), width)


def _tables_height(face: Face, width: int) -> float:
    height = 0.0
    for table in (*face.stat_lines, *face.tables):
        room = _room_for_text(table, width)
        height += 1.3  # The header.
        for row in table.rows:
            texts = [cell for cell, column in zip(row.cells, table.columns, strict=True) if column.is_text]
            length = len(row.name) + sum(map(len, texts))
            height += 0.2 + ceil(1.15 * length / room)
            notes = " ".join(f"{label}: {text}" for label, text in row.notes)
            height += _text_height([notes], width)
    return height


def _room_for_text(table: ProfileTable, width: int) -> int:
    """Return the width that the columns of numbers leave for names and text."""
    taken = sum(column.width + 2 for column in table.columns if not column.is_text)
    return max(width - taken, 1)


def _prose_height(face: Face, width: int) -> float:
    texts = []
    for prose in face.prose:
        if prose.names:
            texts.append(f"{prose.type}: {', '.join(prose.names)}")
        for paragraph in prose.paragraphs:
            texts.append(paragraph.name + "\n".join(map(_as_text, paragraph.fields)))
    gaps = 0.2 * len(texts)
    return _text_height(texts, width) + gaps

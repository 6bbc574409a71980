"""The profiles of one type as tables that fit a given width."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from catconv.cards.deck import BOX
from catconv.exports.recorded import Profile
from catconv.output.markup import unmarked

_BLANKS = ("", "-", "–", "—")
_FIGURE_WIDTH = 8
_PHRASE_WIDTH = 16
_NAME_WIDTH = 14
_GAP = 2
_SENTENCE = 70
_MOST_BOXES = 100


class Column(NamedTuple):
    """`width` is the least that it needs, in characters. Only a column of text is wrapped."""

    name: str
    width: int
    is_text: bool


class ProfileRow(NamedTuple):
    """`notes` are the labelled values that are too long for a cell."""

    name: str
    number: int
    cells: tuple[str, ...]
    notes: tuple[tuple[str, str], ...]


class ProfileTable(NamedTuple):
    type: str
    is_stat_line: bool
    columns: tuple[Column, ...]
    rows: tuple[ProfileRow, ...]

    @property
    def width(self) -> int:
        return _width(self.columns)


def repeated_boxes(value: str, times: int) -> str:
    """Boxes without a label are for one weapon or one model, so each further one adds as many."""
    if not value or value.strip(BOX) or times == 1:
        return value
    if len(value) * times > _MOST_BOXES:
        return f"{value} × {times}"
    return (" " if len(value) > 1 else "").join([value] * times)


def text_columns(profiles: Iterable[Profile]) -> set[tuple[str, str]]:
    """Each column, with its type, that often holds words. It is then laid out alike on every card."""
    wordiness: Counter[tuple[str, str]] = Counter()
    for profile in profiles:
        for name, value in profile.characteristics:
            if value not in _BLANKS:
                wordiness[profile.type, name] += 2 if len(value) > _FIGURE_WIDTH else -1
    return set(+wordiness)


def tables(
    profiles: dict[Profile, int], is_stat_line: bool, texts: Container[tuple[str, str]], width: int, copies: int
) -> list[ProfileTable]:
    """One table, or several with a share of the columns each if the figures alone are wider than `width`."""
    rows = [
        (profile, number, {name: repeated_boxes(value, number * copies) for name, value in profile.characteristics})
        for profile, number in profiles.items()
    ]
    filled: dict[str, list[str]] = {}
    for _, _, cells in rows:
        for name, value in cells.items():
            filled.setdefault(name, []).append(unmarked(value))
    kind = next(iter(profiles)).type
    wordy = {name for name in filled if (kind, name) in texts}
    columns, noted = _fitted({name: cells for name, cells in filled.items() if any(cells)}, wordy, width)
    shares = _shared_out(columns, width)
    return [
        ProfileTable(
            kind,
            is_stat_line,
            share,
            tuple(
                _row(profile, number, cells, share, noted * (share is shares[-1])) for profile, number, cells in rows
            ),
        )
        for share in shares
    ]


def _row(
    profile: Profile, number: int, cells: dict[str, str], columns: Sequence[Column], noted: list[str]
) -> ProfileRow:
    notes = tuple((name, cells[name]) for name in noted if cells.get(name, "") not in _BLANKS)
    return ProfileRow(profile.name, number, tuple(cells.get(column.name, "") for column in columns), notes)


def _fitted(values: dict[str, list[str]], wordy: set[str], width: int) -> tuple[list[Column], list[str]]:
    """The columns that stay, and the names of those that go under their rows: the longest texts first."""
    longest = {name: max(map(len, cells)) for name, cells in values.items()}
    columns = {name: _column(name, length, name in wordy) for name, length in longest.items()}
    excess = _width(list(columns.values())) - width
    for name in sorted(longest, key=lambda name: -longest[name]):
        if columns[name].is_text and (longest[name] > max(_SENTENCE, width * 2 // 3) or excess > 0):
            excess -= columns.pop(name).width + _GAP
    return list(columns.values()), [name for name in values if name not in columns]


def _column(name: str, longest: int, is_text: bool) -> Column:
    heading = min(max(map(len, name.split()), default=0), _PHRASE_WIDTH)
    return Column(name, max(heading, min(longest, _PHRASE_WIDTH)), is_text or longest > _FIGURE_WIDTH)


def _width(columns: Sequence[Column]) -> int:
    return _NAME_WIDTH + sum(column.width + _GAP for column in columns)


def _shared_out(columns: list[Column], width: int) -> list[tuple[Column, ...]]:
    shares: list[list[Column]] = [[]]
    for column in columns:
        if shares[-1] and _width([*shares[-1], column]) > width:
            shares.append([])
        shares[-1].append(column)
    return [tuple(share) for share in shares]

"""Read pasted text as an army list: its lines, its dialect, and what its header or title says of the whole army.

A `Dialect` says what nesting and counts mean. A new shape of line goes in `lines`.
"""

import re
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from catconv.errors import CatconvError, NotADocumentError
from catconv.exact import Number, parse_limit
from catconv.formats.schema import ARMY_LIST, check_version_number
from catconv.lists.model import ArmyList, Line, LineShape
from catconv.lists.pasted.lines import points_in, read_lines
from catconv.lists.pasted.phrases import bracketed
from catconv.names import folded

# The keys of the header's fields.
APP = "RULES OF"
ENHANCEMENT = "ENHANCEMENT"
FACTION = "FACTION KEYWORD"
FORMAT = "FORMAT"
GAME = "GAME"
LIMIT = "POINTS LIMIT"
NAME = "LIST NAME"
PLAYER = "PLAYER NAME"
TOTAL = "TOTAL ARMY POINTS"
UNITS = "NUMBER OF UNITS"
WARLORD = "WARLORD"
# The name of a cost type follows this.
OTHER_LIMIT = "LIMIT OF "
# These fields repeat what the units below them have.
REPEATED = (WARLORD, ENHANCEMENT, "ENHANCEMENTS", "ARMY ENHANCEMENTS")

_OF_THE_LIST = (APP, FACTION, FORMAT, GAME, LIMIT, NAME, PLAYER, TOTAL, UNITS)
_OF_THE_EVENT = ("SECONDARY", "TEAM NAME", "PLAYER", "TEAM", "FACTIONS USED", "ALLIED UNITS", "FACTION")
_RESERVED = {folded(key) for key in (*_OF_THE_LIST, *REPEATED, *_OF_THE_EVENT)}
_OUR_FORMAT = re.compile(r"catconv (\d{1,9})", re.IGNORECASE)


class Dialect(Enum):
    """How an app prints a list."""

    OURS = auto()  # Names every selection, so nothing has to be guessed.
    BATTLESCRIBE = auto()  # Nested as the data is, with counts that are totals.
    MARKDOWN = auto()  # Nested as the data is, with counts for each model.
    FLAT = auto()  # Models and their weapons, without the entries that hold them.


class _Title(NamedTuple):
    """What a title or a last line says of the army."""

    name: str = ""
    game: str = ""
    total: Number | None = None


class _HeaderFields:
    """The fields of a header that have a value. Of two with one key, the first counts."""

    def __init__(self, lines: tuple[Line, ...]) -> None:
        self.fields: dict[str, Line] = {}
        for line in reversed(lines):
            if line.shape is LineShape.FIELD and line.rest:
                self.fields[folded(line.name)] = line

    def field(self, key: str) -> Line | None:
        return self.fields.get(folded(key))

    def value(self, key: str) -> str:
        field = self.field(key)
        return field.rest if field else ""


def read_pasted_list(text: str, file: str) -> ArmyList:
    """Return the army list in pasted text. Text without a unit or a force raises `NotADocumentError`."""
    lines = tuple(read_lines(text))
    version = _our_version(lines)
    if not version and not any(line.shape in (LineShape.PRICED, LineShape.FORCE) for line in lines):
        reason = "is not a roster or an army list: it has no `army:`, and no line like `Unit (100 points)`"
        raise NotADocumentError(reason, file)
    check_version_number(version, ARMY_LIST, file)

    header = _HeaderFields(lines)
    title = _read_title(lines)
    faction = header.field(FACTION) or header.field("FACTION")
    limit = header.field(LIMIT)
    total = header.field(TOTAL)
    app = header.value(APP)
    if not app and _is_from_battlescribe(lines):
        app = "battlescribe"
    return ArmyList(
        file,
        items=(),
        game=header.value(GAME) or title.game,
        name=header.value(NAME) or header.value(PLAYER) or title.name,
        faction=faction.rest if faction else "",
        faction_line=faction.number if faction else None,
        limit=_read_limit(limit, file) if limit else None,
        other_limits=_read_other_limits(header, file),
        lines=lines,
        app=app,
        player=header.value(PLAYER) or header.value("PLAYER") or None,
        team=header.value("TEAM NAME") or header.value("TEAM") or None,
        total=points_in(total.rest) if total else title.total,
    )


def dialect_of(lines: tuple[Line, ...]) -> Dialect:
    """Return the dialect that some lines are written in."""
    if _our_version(lines):
        return Dialect.OURS
    if not any(map(_is_of_a_nested_dialect, lines)):
        return Dialect.FLAT
    has_markdown = any(line.written.startswith("#") or line.bullet == "•" for line in lines)
    has_dots = any(line.bullet == "." for line in lines)
    if has_markdown and not has_dots:
        return Dialect.MARKDOWN
    return Dialect.BATTLESCRIBE


def is_reserved(key: str) -> bool:
    """Return whether a field of the header is something other than one of the army's settings."""
    return folded(key) in _RESERVED or key.upper().startswith(OTHER_LIMIT)


def _is_of_a_nested_dialect(line: Line) -> bool:
    """Return whether a line is a force, or a unit in the form `Name [60 pts]: options`."""
    if line.shape is LineShape.PRICED:
        return "]:" in line.written and bool(line.rest)
    return line.shape is LineShape.FORCE


def _is_from_battlescribe(lines: tuple[Line, ...]) -> bool:
    """Return whether BattleScribe wrote the text.

    New Recruit's Markdown has the same dialect once it has lost its headings, so this needs the dots or the footer.
    """
    has_dots = any(line.bullet == "." for line in lines)
    has_footer = any(line.shape is LineShape.FOOTER and "battlescribe" in line.name.casefold() for line in lines)
    return (has_dots or has_footer) and dialect_of(lines) is Dialect.BATTLESCRIBE


def _our_version(lines: tuple[Line, ...]) -> int:
    """Return the version in the field `catconv 1`, or 0 if we did not write the text."""
    for line in lines:
        if line.shape is LineShape.FIELD:
            ours = _OUR_FORMAT.fullmatch(line.rest)
            if ours:
                return int(ours[1])
    return 0


def _read_limit(field: Line, file: str) -> Number:
    try:
        return parse_limit(field.rest)
    except ValueError as error:
        raise CatconvError(f"the limit {error}", file, field.number) from None


def _read_other_limits(header: _HeaderFields, file: str) -> tuple[tuple[str, Number], ...]:
    limits = []
    for field in header.fields.values():
        if field.name.upper().startswith(OTHER_LIMIT):
            cost_name = field.name[len(OTHER_LIMIT) :]
            limits.append((cost_name, _read_limit(field, file)))
    return tuple(limits)


def _read_title(lines: tuple[Line, ...]) -> _Title:
    """Return the army's name, its game and its total, as far as a title or a last line gives them."""
    # BattleScribe prints `+++ Name (Game) [total] +++`.
    for line in lines:
        if line.shape is LineShape.TITLE and line.price is not None:
            name, game = bracketed(line.name)
            return _Title(name, game, line.price)

    # New Recruit prints `Catalogue - Name - [total]` above the first force.
    for line, following in pairwise(lines):
        if line.shape is LineShape.PRICED and following.shape is LineShape.FORCE and line.name.endswith(" -"):
            name = line.name.removesuffix(" -").rpartition(" - ")[2]
            return _Title(name, total=line.price)

    if any(line.shape in (LineShape.FIELD, LineShape.FORCE) for line in lines):
        return _Title(total=_total_without_a_title(lines))

    # The official app prints `Name (total)`, and below it the faction.
    for line, following in pairwise(lines):
        if line.shape is LineShape.DETAIL and line.is_counted:
            break
        may_be_the_faction = following.shape is LineShape.LOOSE and not following.is_counted
        if line.shape is LineShape.PRICED and not line.rest and may_be_the_faction:
            return _Title(line.name, total=line.price)
    return _Title()


def _total_without_a_title(lines: tuple[Line, ...]) -> Number | None:
    """Return the price in the footer, or else that of the only force."""
    for line in lines:
        if line.shape is LineShape.FOOTER and line.price is not None:
            return line.price
    forces = [line for line in lines if line.shape is LineShape.FORCE]
    return forces[0].price if len(forces) == 1 else None

"""Pasted text as an army list: its lines, and what its title or box says of the whole army."""

import re
from enum import Enum, auto
from itertools import pairwise

from catconv.errors import CatconvError, NotADocumentError
from catconv.exact import Number
from catconv.lists.model import ArmyList, Line, LineShape, check_format
from catconv.lists.pasted.lines import lines_of, number_of_points, points_in
from catconv.lists.pasted.phrases import bracketed
from catconv.names import folded

# The fields of the box above a list.
FORMAT, GAME, NAME, FACTION = "FORMAT", "GAME", "LIST NAME", "FACTION KEYWORD"
LIMIT, TOTAL, UNITS, PLAYER = "POINTS LIMIT", "TOTAL ARMY POINTS", "NUMBER OF UNITS", "PLAYER NAME"
APP, OTHER_LIMIT = "RULES OF", "LIMIT OF "
REPEATED = ("WARLORD", "ENHANCEMENT", "ENHANCEMENTS", "ARMY ENHANCEMENTS")
_OF_THE_EVENT = ("SECONDARY", "TEAM NAME", "PLAYER", "TEAM", "FACTIONS USED", "ALLIED UNITS", "FACTION")
_NO_CHOICES = {
    folded(key) for key in (FORMAT, APP, GAME, NAME, FACTION, LIMIT, TOTAL, UNITS, PLAYER, *REPEATED, *_OF_THE_EVENT)
}
_OUR_FORMAT = re.compile(r"catconv (\d{1,9})", re.IGNORECASE)


class Dialect(Enum):
    OURS = auto()  # Names every selection, so nothing has to be guessed.
    BATTLESCRIBE = auto()  # Nested as the data is, with counts that are totals.
    MARKDOWN = auto()  # Nested as the data is, with counts for each model.
    FLAT = auto()  # Models and their weapons, without the entries that hold them.


def dialect_of(lines: tuple[Line, ...]) -> Dialect:
    if _version(lines):
        return Dialect.OURS
    if not any(
        line.shape is LineShape.FORCE or (line.shape is LineShape.PRICED and _has_brackets(line)) for line in lines
    ):
        return Dialect.FLAT
    is_markdown = any(line.written.startswith("#") or line.bullet == "•" for line in lines)
    has_dots = any(line.bullet == "." for line in lines)
    return Dialect.MARKDOWN if is_markdown and not has_dots else Dialect.BATTLESCRIBE


def _is_from_battlescribe(lines: tuple[Line, ...]) -> bool:
    """Its dots and its footer are its own, while the rest of its dialect may be New Recruit's without the headings."""
    is_marked = any(
        line.bullet == "." or (line.shape is LineShape.FOOTER and "battlescribe" in line.name.casefold())
        for line in lines
    )
    return is_marked and dialect_of(lines) is Dialect.BATTLESCRIBE


def _has_brackets(line: Line) -> bool:
    return "]:" in line.written and bool(line.rest)


def _version(lines: tuple[Line, ...]) -> int:
    found = (_OUR_FORMAT.fullmatch(line.rest) for line in lines if line.shape is LineShape.FIELD)
    return next((int(version[1]) for version in found if version), 0)


def is_reserved(key: str) -> bool:
    """Whether a field of the box is something other than one of the army's settings."""
    return folded(key) in _NO_CHOICES or key.upper().startswith(OTHER_LIMIT)


def pasted_list(text: str, file: str) -> ArmyList:
    lines = tuple(lines_of(text))
    if not any(line.shape in (LineShape.PRICED, LineShape.FORCE) for line in lines) and not _version(lines):
        raise NotADocumentError(
            "is not a roster or an army list: it has no `army:`, and no line like `Unit (100 points)`", file
        )
    check_format(_version(lines), file)
    fields = {folded(line.name): line for line in reversed(lines) if line.shape is LineShape.FIELD and line.rest}
    said = {key: line.rest for key, line in fields.items()}
    faction = fields.get(folded(FACTION)) or fields.get("faction")
    name, game, total = _title(lines)
    limit = fields.get(folded(LIMIT))
    return ArmyList(
        file,
        (),
        game=said.get(folded(GAME), game),
        name=said.get(folded(NAME)) or said.get(folded(PLAYER), name),
        faction=faction.rest if faction else "",
        faction_line=faction.number if faction else None,
        limit=_limit(limit, file) if limit else None,
        other_limits=tuple(
            (line.name[len(OTHER_LIMIT) :], _limit(line, file))
            for line in fields.values()
            if line.name.upper().startswith(OTHER_LIMIT)
        ),
        lines=lines,
        app=said.get(folded(APP), "battlescribe" if _is_from_battlescribe(lines) else ""),
        total=points_in(said[folded(TOTAL)]) if folded(TOTAL) in said else total,
    )


def _limit(field: Line, file: str) -> Number:
    limit = number_of_points(field.rest)
    if limit is None:
        raise CatconvError(f"the limit {field.rest!r} is not a number", file, field.number)
    return limit


def _title(lines: tuple[Line, ...]) -> tuple[str, str, Number | None]:
    """The army's name, its game and its total, as far as a title or a last line gives them."""
    for line in lines:
        if line.shape is LineShape.TITLE and line.price is not None:
            return *bracketed(line.name), line.price
    for line, following in pairwise(lines):
        if line.shape is LineShape.PRICED and following.shape is LineShape.FORCE and line.name.endswith(" -"):
            return line.name.removesuffix(" -").rpartition(" - ")[2], "", line.price
    if any(line.shape in (LineShape.FIELD, LineShape.FORCE) for line in lines):
        forces = [line for line in lines if line.shape is LineShape.FORCE]
        totals = [line for line in lines if line.shape is LineShape.FOOTER] + (forces if len(forces) == 1 else [])
        return "", "", next((line.price for line in totals if line.price is not None), None)
    # The official app prints the title, and below it the faction.
    for line, following in pairwise(lines):
        if line.is_counted and line.shape is LineShape.DETAIL:
            break
        if (
            line.shape is LineShape.PRICED
            and not line.rest
            and following.shape is LineShape.LOOSE
            and not following.is_counted
        ):
            return line.name, "", line.price
    return "", "", None

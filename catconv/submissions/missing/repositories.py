"""The games whose repositories catconv knows, and which of them a list may be for."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from catconv.names import folded, words

if TYPE_CHECKING:
    from catconv.lists.model import ArmyList

_TABLE = Path(__file__).with_name("repositories.toml")


class KnownGame(NamedTuple):
    """A game system, and the `OWNER/REPO` on GitHub in which it was last seen. `also` has other names for it."""

    id: str
    name: str
    repository: str
    also: Sequence[str] = ()


class _Sign(NamedTuple):
    """Patterns of lines that tell that pasted text is for one of some games. A `weak` one rules no other out."""

    games: Sequence[str] = ()
    lines: Sequence[str] = ()
    weak: bool = False


@cache
def known_games() -> dict[str, KnownGame]:
    """Return the games of the shipped table, by id."""
    return {id: KnownGame(id, **fields) for id, fields in _table()["games"].items()}


def games_that_fit(army_list: ArmyList) -> list[KnownGame]:
    """Return the known games that a list may be for: by the game that it names, or else by the lines of its app."""
    if army_list.game:
        return _games_called(army_list.game)
    return [known_games()[id] for id in _sign_in(army_list).games]


def other_games(army_list: ArmyList) -> set[str]:
    """Return the ids of the known games that a list is surely not for. Editions share their factions' names."""
    fitting = games_that_fit(army_list)
    if len(fitting) != 1 or (not army_list.game and _sign_in(army_list).weak):
        return set()
    return known_games().keys() - {fitting[0].id}


def _sign_in(army_list: ArmyList) -> _Sign:
    """Return the first sign that a list shows, or else one of no game."""
    lines = [army_list.faction, *(row.text for row in army_list.rows)]
    for fields in _table()["signs"]:
        sign = _Sign(**fields)
        pattern = re.compile("|".join(sign.lines), re.IGNORECASE)
        if any(map(pattern.match, lines)):
            return sign
    return _Sign()


def _games_called(name: str) -> list[KnownGame]:
    """Return the games with this id or repository, or else all that have each word of the name in one of theirs.

    A whole name does not win over a longer one, as the first edition of a game often has no number.
    """
    games = known_games().values()
    found = [game for game in games if folded(name) in (folded(game.id), folded(game.repository))]
    if found:
        return found
    wanted = set(words(name))
    for game in games:
        names = [game.name, *game.also, game.repository.partition("/")[2]]
        if any(folded(name) == folded(each) or (wanted and wanted <= set(words(each))) for each in names):
            found.append(game)
    return found


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(_TABLE.read_text(encoding="utf-8"))

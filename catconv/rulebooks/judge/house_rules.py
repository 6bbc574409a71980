"""House rules: a rulebook of rules alone, applied by name to a roster of any game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from catconv.data.elements import IndexedFile
from catconv.data.game import GameData
from catconv.engine.roster import RosterState
from catconv.findings import Finding, Location, Severity
from catconv.names import NameIndex, did_you_mean, singular
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.rules import Judge
from catconv.rulebooks.judge.subjects import by_name, with_tags
from catconv.rulebooks.model.book import Book

UNKNOWN_IN_PACK = "unknown-in-rules"
_NAMED = ("selectionEntry", "categoryEntry", "forceEntry")


def check_pack(book: Book, roster: RosterState) -> list[Finding]:
    types = NameIndex((cost_type.name, id) for id, cost_type in roster.cost_types.items())
    cost_id = next(iter(types.find(book.cost)), None) if book.cost else roster.points_type
    if book.cost and cost_id is None:
        message = f"{book.name} counts {book.cost!r}, which is no cost of {roster.game.name}"
        return [Finding(UNKNOWN_IN_PACK, Severity.ERROR, message + did_you_mean(book.cost, types.names), book.file)]
    army = by_name(roster, book.fold)
    present = {name for subject in army.walk() for name in subject.names}
    unseen = {name: place for name, place in book.mentions.items() if book.fold(name) not in present}
    reach = tuple(dict.fromkeys(file for force in roster.forces for file in force.catalogue.reach))
    return [
        *Judge(book, army, Evaluator(roster, cost_id or "")).rules(),
        *_lacking(unseen, _NAMED, roster.game, reach, "nothing"),
        *_lacking(book.mentioned_stats, ("characteristicType",), roster.game, reach, "no stat"),
    ]


def _lacking(
    mentions: dict[str, Location], tags: tuple[str, ...], game: GameData, reach: tuple[IndexedFile, ...], none: str
) -> Iterator[Finding]:
    """The files that the roster has parsed anyway are looked through first."""
    for name, place in mentions.items():
        files = dict.fromkeys((*reach, game.system.file, *game.files.values()))
        if not any(singular(name) in _names_in(file, tags) for file in files):
            guess = _guess(name, tuple(files), tags)
            message = f"{none} in {game.name} is called {name!r}, so a house rule does less than it says{guess}"
            yield Finding(UNKNOWN_IN_PACK, Severity.WARNING, message, *place)


@lru_cache(maxsize=256)
def _names_in(file: IndexedFile, tags: tuple[str, ...]) -> dict[str, str]:
    names = {name for node in file.root.node.descendants(*tags) for name in with_tags(node.get("name"))}
    if tags == _NAMED:
        title = file.data_file.header.name
        names |= {title, *title.split(" - ")}
    return {singular(name): name for name in sorted(names)}


@lru_cache(maxsize=256)
def _guess(name: str, files: tuple[IndexedFile, ...], tags: tuple[str, ...]) -> str:
    return did_you_mean(name, (each for file in files for each in _names_in(file, tags).values()))

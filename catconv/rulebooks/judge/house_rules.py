"""House rules: a pack of rules alone, applied by name to a roster of any game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from catconv.data.elements import IndexedFile
from catconv.engine.roster import RosterState
from catconv.findings import Bearing, Finding, Location, Severity
from catconv.names import did_you_mean, find_named, singular
from catconv.rulebooks.aliases import title_and_parts
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.rules import Judge
from catconv.rulebooks.judge.subjects import name_and_tags, subjects_by_name
from catconv.rulebooks.model.book import Book

UNKNOWN_IN_PACK = "unknown-in-rules"
_NAME_TAGS = ("selectionEntry", "categoryEntry", "forceEntry")
_STAT_TAGS = ("characteristicType",)


def check_pack(book: Book, roster: RosterState) -> list[Finding]:
    """Return the pack's rules that a roster breaks, and an error for each name in it that the game lacks.

    A rule with such a name was not applied as it was meant, so no list gets a verdict until it is mended.
    """
    cost_id = roster.points_type or ""
    if book.cost:
        cost_names = {id: cost_type.name for id, cost_type in roster.cost_types.items()}
        found = find_named(book.cost, cost_names, name_of=cost_names.__getitem__)
        if not found:
            guess = did_you_mean(book.cost, cost_names.values())
            message = f"{book.name} counts {book.cost!r}, which is no cost of {roster.game.name}{guess}"
            return [Finding(UNKNOWN_IN_PACK, Severity.ERROR, message, book.file, bearing=Bearing.UNJUDGED)]
        cost_id = found[0]

    army = subjects_by_name(roster, book.fold)
    judge = Judge(book, army, Evaluator(roster, cost_id))
    findings = [*judge.check_rules(), *judge.check_missing_limit()]

    # A name that the roster has needs no search of the game's files.
    in_roster: set[str] = set()
    for subject in army.walk():
        in_roster |= subject.names
    unseen = {name: location for name, location in book.mentions.items() if book.fold(name) not in in_roster}
    findings += _unknown_mentions(unseen, _NAME_TAGS, roster, "nothing")
    findings += _unknown_mentions(book.mentioned_stats, _STAT_TAGS, roster, "no stat")
    return findings


def _unknown_mentions(
    mentions: dict[str, Location], tags: tuple[str, ...], roster: RosterState, nothing: str
) -> Iterator[Finding]:
    """Yield an error for each name that no element with one of these tags has. `nothing` starts its message."""
    for name, location in mentions.items():
        files = _files_to_search(roster)
        if not any(singular(name) in _names_in(file, tags) for file in files):
            message = f"{nothing} in {roster.game.name} is called {name!r}, so a house rule cannot be applied"
            message += _guess(name, files, tags)
            yield Finding(UNKNOWN_IN_PACK, Severity.ERROR, message, *location, bearing=Bearing.UNJUDGED)


def _files_to_search(roster: RosterState) -> tuple[IndexedFile, ...]:
    """Return all of the game's files, and first those that the roster has had parsed anyway."""
    files: list[IndexedFile] = []
    for force in roster.forces:
        files += force.catalogue.reach
    files += [roster.game.system.file, *roster.game.files.values()]
    return tuple(dict.fromkeys(files))


@lru_cache(maxsize=256)
def _names_in(file: IndexedFile, tags: tuple[str, ...]) -> dict[str, str]:
    """Return the names that a file's elements with these tags answer to, by their keys."""
    names: set[str] = set()
    for node in file.root.node.descendants(*tags):
        names.update(name_and_tags(node.get("name")))
    if tags == _NAME_TAGS:
        names.update(title_and_parts(file.data_file.header.name))
    return {singular(name): name for name in sorted(names)}


@lru_cache(maxsize=256)
def _guess(name: str, files: tuple[IndexedFile, ...], tags: tuple[str, ...]) -> str:
    known: list[str] = []
    for file in files:
        known += _names_in(file, tags).values()
    return did_you_mean(name, known)

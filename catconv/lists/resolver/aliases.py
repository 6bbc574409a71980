"""An event's aliases: which of them hold for a list, what is wrong with the others, and where the list uses one.

    aliases: {Old Guard: Warden Squad}      `2x old guard` is two Warden Squads

A name of the data always keeps its meaning. That is decided for each faction, as one's nickname is another's unit.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from catconv.data.catalogue import Catalogue
from catconv.data.elements import IndexedFile
from catconv.data.game import GameData
from catconv.engine.roster import RosterState
from catconv.findings import Finding, Severity
from catconv.lists.lookup import lookup_of, without_remarks
from catconv.lists.model import ArmyList, EventAlias, ListItem
from catconv.lists.placement import UNKNOWN_NAME
from catconv.lists.resolver.factions import catalogue_named, last_part
from catconv.names import NameIndex, did_you_mean

ALIAS = "alias"
UNUSABLE_ALIAS = "unusable-alias"

_ADVICE = "if players call something so, the event's file can say what: `aliases: {Their name: The data's name}`"
_BETWEEN_NAMES = re.compile(r"[,;:()\[\]]| (?:and|with|w/|[-+&|]) ", re.IGNORECASE)


class _GameNames:
    """The names of what can be chosen in each file of a game. A file is read only when it is asked about."""

    def __init__(self, game: GameData) -> None:
        self.files = [game.system.file, *game.files.values()]
        self._by_file: dict[IndexedFile, NameIndex[str]] = {}

    def find(self, name: str, files: Iterable[IndexedFile], *, plurals: bool) -> list[str]:
        """Return the data's spellings of a name in some files."""
        found = []
        for file in files:
            found += self.index(file).find(name, plurals=plurals)
        return list(dict.fromkeys(found))

    def meanings(self, name: str, catalogue: Catalogue) -> list[str]:
        """Return the data's spellings of a name: those of a catalogue, or else those of the others, for its allies."""
        for files in catalogue.reach, self.files:
            for plurals in False, True:
                if found := self.find(name, files, plurals=plurals):
                    return found
        return []

    def index(self, file: IndexedFile) -> NameIndex[str]:
        """Return the names in a file, each also without its remarks."""
        if file not in self._by_file:
            index: NameIndex[str] = NameIndex()
            for tag in "selectionEntry", "entryLink", "forceEntry":
                for name in sorted(file.data_file.outline().names(tag)):
                    index.add(name, name)
                    index.add(without_remarks(name), name)
            self._by_file[file] = index
        return self._by_file[file]


def usable_aliases(aliases: Sequence[EventAlias], catalogue: Catalogue) -> tuple[tuple[EventAlias, ...], list[Finding]]:
    """Return the aliases that hold in a faction, in the data's spelling, and a warning for each of the others."""
    usable = []
    findings = []
    for alias in aliases:
        meanings = _meanings(alias, catalogue)
        fault = None
        if not meanings:
            fault = f"the data has nothing called {alias.meant!r}{_nearest(alias.meant, catalogue)}"
        elif hidden := _hidden_name(alias, meanings, catalogue):
            if hidden not in meanings:
                fault = f"it would hide {hidden!r}, which keeps its meaning in a list of {catalogue.name}"
        else:
            usable += [alias._replace(meant=meaning) for meaning in meanings]
        if fault:
            message = f"the alias {alias.written!r} is not used: {fault}"
            findings.append(Finding(UNUSABLE_ALIAS, Severity.WARNING, message, *alias.location))
    return tuple(usable), findings


def _meanings(alias: EventAlias, catalogue: Catalogue) -> list[str]:
    names = catalogue.game.kept(_GameNames)
    faction = catalogue_named(alias.meant, catalogue.game)
    if faction:
        return [faction.name, *names.find(alias.meant, catalogue.reach, plurals=False)]
    return names.meanings(alias.meant, catalogue)


def _nearest(name: str, catalogue: Catalogue) -> str:
    names = catalogue.game.kept(_GameNames)
    known = [last_part(faction.name) for faction in catalogue.game.catalogues()]
    for file in catalogue.reach:
        known += names.index(file).names
    return did_you_mean(name, known)


def _hidden_name(alias: EventAlias, meanings: Sequence[str], catalogue: Catalogue) -> str | None:
    """Return the name that the data already has for what the players write, if it has one."""
    if faction := catalogue_named(alias.written, catalogue.game):
        return faction.name
    lookup = lookup_of(catalogue.game)
    names = catalogue.game.kept(_GameNames)
    # `Wardens` may stand for the unit `Warden Squad`, though each of its models is a `Warden`.
    is_for_a_root = any(lookup.find_by_own_name(catalogue.root, meaning) for meaning in meanings)
    is_a_root = lookup.find(catalogue.root, alias.written) or lookup.settings(catalogue.root).find(alias.written)
    found = names.find(alias.written, catalogue.reach, plurals=bool(is_a_root) or not is_for_a_root)
    others = [name for name in found if name not in meanings]
    return next(iter([*others, *found]), None)


def note_aliases(army_list: ArmyList, aliases: Sequence[EventAlias], roster: RosterState) -> list[Finding]:
    """Return a note for each line of a list on which an alias was read. `aliases` are the usable ones."""
    if not aliases:
        return []
    in_the_army = {selection.entry.name for selection in roster.below()}
    for force in roster.all_forces():
        in_the_army |= {force.entry.name, force.catalogue.name}
    index = NameIndex((alias.written, alias) for alias in aliases if alias.meant in in_the_army)
    names = roster.game.kept(_GameNames)

    notes = []
    for item in _written_items(army_list):
        for reading in item, *item.other_readings():
            for alias in index.find(reading.name)[:1]:
                reach = roster.forces[0].catalogue.reach
                if not names.find(reading.name, reach, plurals=False):
                    message = f"{alias.written!r} was read as {alias.meant.strip()!r}, by an alias of the event"
                    notes.append(Finding(ALIAS, Severity.NOTE, message, army_list.file, item.line))
    return notes


def _written_items(army_list: ArmyList) -> Iterator[ListItem]:
    """Yield each part of a list that may be a name."""
    texts = [(army_list.faction, army_list.faction_line)] if not army_list.pasted else []
    for line in army_list.lines:
        texts += [(line.name, line.number), (line.rest, line.number)]
    for root in army_list.items:
        for item in root.walk():
            texts.append((item.label, item.line))
            texts += [(target.name, target.line) for target in item.attached_to]
    for text, number in texts:
        for part in dict.fromkeys([text, *text.split(","), *_BETWEEN_NAMES.split(text)]):
            if part.strip():
                yield ListItem.parse(part, number)


def with_advice_on_aliases(findings: Sequence[Finding]) -> list[Finding]:
    """Return the findings, with a word for the organiser under the first unknown name."""
    advised = list(findings)
    for position, finding in enumerate(findings):
        if finding.code == UNKNOWN_NAME:
            advised[position] = finding._replace(explanation=(*finding.explanation, _ADVICE))
            break
    return advised

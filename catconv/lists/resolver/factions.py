"""Find the catalogue that a list is made from."""

from typing import NamedTuple

from catconv.data.catalogue import Catalogue
from catconv.data.game import GameData
from catconv.lists.dialects.record import Layout
from catconv.lists.lookup import Lookup
from catconv.lists.model import ArmyList, Line, LineShape
from catconv.lists.pasted.phrases import bracketed
from catconv.names import find_named

_MOST_PARTS_OF_A_TITLE = 6


class FactionLine(NamedTuple):
    """A line of pasted text, and the catalogue that it names."""

    line: Line
    catalogue: Catalogue


def catalogue_named(name: str, game: GameData, *, libraries: bool = False) -> Catalogue | None:
    """Return a catalogue by its whole name, or else by the last part of it: `Legion` finds `Empire - Legion`."""
    catalogues = game.catalogues(libraries=libraries)
    found = find_named(name, catalogues)
    if not found:
        found = find_named(last_part(name), catalogues, name_of=lambda catalogue: last_part(catalogue.name))
    return found[0] if found else None


def last_part(name: str) -> str:
    """Return `Legion` for the name `Empire - Legion`."""
    return name.rpartition(" - ")[2]


def faction_of(army_list: ArmyList, game: GameData) -> Catalogue | None:
    """Return the catalogue that the list names or, if it names none, the one that offers most of its units."""
    named = named_faction(army_list, game)
    if named or army_list.faction:
        return named
    if army_list.pasted and army_list.dialect.layout is not Layout.EXACT:
        return _faction_by_units(army_list, game)
    catalogues = game.catalogues()
    if len(catalogues) == 1:
        return catalogues[0]
    # In a game where factions are optional, the catalogue for those who have none bears the game's name.
    return catalogue_named(game.name, game)


def named_faction(army_list: ArmyList, game: GameData) -> Catalogue | None:
    """Return the catalogue that the list names as its faction, or on a line above its units."""
    if army_list.faction:
        without_remark, _ = bracketed(army_list.faction)
        return catalogue_named(army_list.faction, game) or catalogue_named(without_remark, game)
    found = faction_line(army_list, game)
    return found.catalogue if found else None


def faction_line(army_list: ArmyList, game: GameData) -> FactionLine | None:
    """Return the last line above the units that names a faction, since a faction may be followed by its branch."""
    found = None
    has_seen_a_price = False
    for line in army_list.lines:
        # A title has a price too, so the units have begun only once a line with a count follows.
        if has_seen_a_price and line.is_counted:
            break
        if line.shape is LineShape.UNIT:
            has_seen_a_price = True
        for name in _possible_factions(line):
            catalogue = catalogue_named(name, game)
            if catalogue:
                found = FactionLine(line, catalogue)
                break
        if found and line.shape is LineShape.FORCE:
            break
    return found


def _possible_factions(line: Line) -> list[str]:
    """Return the parts of a line that could be the name of a faction, the likeliest first."""
    if line.shape is LineShape.LOOSE:
        return [line.name]
    if line.shape is LineShape.FORCE:
        return [bracketed(line.name)[1]]
    if line.shape is LineShape.UNIT and line.name.endswith(" -"):
        # `Catalogue - title -`, where either may hold a dash of its own.
        parts = line.name.removesuffix(" -").split(" - ")[:_MOST_PARTS_OF_A_TITLE]
        longest = max(len(parts) - 1, 1)
        return [" - ".join(parts[:end]) for end in range(longest, 0, -1)]
    return []


class _UnitsOffered(NamedTuple):
    """How well a catalogue fits a list. The larger is the better."""

    offered: int
    # Catalogues import each other's units, so the one that defines them wins, and then the one that imports least.
    own: int
    minus_files: int


def _faction_by_units(army_list: ArmyList, game: GameData) -> Catalogue | None:
    """Return the catalogue that offers most of a list's units, if that is at least half of them."""
    lookup = Lookup({})
    units = [line.item for line in army_list.lines if line.shape is LineShape.UNIT]

    def units_offered(catalogue: Catalogue) -> _UnitsOffered:
        offered = own = 0
        for unit in units:
            meant = unit.as_meant(lambda name: bool(lookup.find(catalogue.root, name)))
            options = lookup.find(catalogue.root, meant.name)
            if options:
                offered += 1
                if options[0].entry.elements[-1].file is catalogue.file:
                    own += 1
        return _UnitsOffered(offered, own, -len(catalogue.reach))

    best = max(game.catalogues(), key=units_offered)
    if 2 * units_offered(best).offered < max(len(units), 1):
        return None
    return best

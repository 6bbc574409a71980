"""Find the catalogue, force entry, option or cost type that a program means by a name or an id.

An id is compared as it is, and first. A name is compared as in army lists, by `catconv.names`.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.game import GameData
from catconv.data.options import EntryOption
from catconv.errors import CatconvError
from catconv.names import NameIndex, did_you_mean, exact_key, find_named, is_same_name

if TYPE_CHECKING:
    from catconv.engine.members import ForceState, Member
    from catconv.engine.roster import RosterState

_PART_SEPARATOR = " - "


def catalogue(game: GameData, given: Catalogue | str | None) -> Catalogue:
    """Return a catalogue by its id, its name or the end of its name. A game's only catalogue needs none."""
    if isinstance(given, Catalogue):
        return given
    catalogues = game.catalogues()
    if given is None:
        if len(catalogues) > 1:
            raise CatconvError(f"{game.name} has {len(catalogues)} catalogues; say which one the force is of")
        return catalogues[0]
    if by_id := game.catalogue(given):
        return by_id
    if by_name := find_named(given, catalogues):
        return by_name[0]
    by_ending = _find_by_ending(given, catalogues)
    if len(by_ending) != 1:
        raise _unknown(f"{game.name} has no catalogue", given, (each.name for each in by_ending or catalogues))
    return by_ending[0]


def _find_by_ending(ending: str, catalogues: Iterable[Catalogue]) -> list[Catalogue]:
    """Return the catalogues whose last parts are that: `Legion` finds `Empire - Legion`."""
    endings: NameIndex[Catalogue] = NameIndex()
    for each in catalogues:
        parts = each.name.split(_PART_SEPARATOR)
        for start in range(1, len(parts)):
            endings.add(_PART_SEPARATOR.join(parts[start:]), each)
    return endings.find(ending)


def force_entries(parent: RosterState | ForceState, catalogue: Catalogue) -> tuple[Entry, ...]:
    """Return the forces on offer under a roster or a force, as a catalogue sees them."""
    if parent.entry is None:
        return catalogue.force_entries
    seen_from_catalogue = (catalogue.entry(entry.link or entry.target) for entry in parent.entry.forces)
    return tuple(entry for entry in seen_from_catalogue if entry)


def force_entry(parent: RosterState | ForceState, catalogue: Catalogue, given: Entry | str) -> Entry:
    """Return a force on offer by its id or its name. Of several of one name, the first that is in view."""
    if isinstance(given, Entry):
        return catalogue.entry(given.link or given.target) or given
    offered = force_entries(parent, catalogue)
    for entry in offered:
        if given == entry.path or given in entry.ids:
            return entry
    if by_name := find_named(given, offered):
        return min(by_name, key=parent.hides_force)
    raise _unknown(f"{parent.name} offers no force", given, (entry.name for entry in offered))


def option(parent: Member, given: EntryOption | str) -> EntryOption:
    """Return an option by its composite id, by the id of its entry or of a link on the way to it, or by its name."""
    if isinstance(given, EntryOption):
        return given
    offer = parent.offer
    if by_id := offer.at(given.removeprefix(parent.prefix)) or offer.by_id.get(given):
        return by_id[0]
    # Most names are spelt exactly, and this table spares them a walk through the offer.
    if by_exact_name := offer.by_name.get(exact_key(given)):
        return _best_offered(parent, by_exact_name)
    for each in offer.walk():
        if given in each.path.split("::"):
            return each
    if by_name := find_named(given, offer.walk()):
        return _best_offered(parent, by_name)
    raise _unknown(f"{parent.name} offers no", given, (each.name for each in offer.walk()))


def _best_offered(parent: Member, namesakes: list[EntryOption]) -> EntryOption:
    """Return the first of several options that the parent has a slot for, and then the first that is in view."""
    if len(namesakes) == 1:
        return namesakes[0]
    offered = parent.options()
    return min(namesakes, key=lambda each: (each not in offered, parent.hides(each)))


def cost_type(roster: RosterState, given: str) -> str:
    """Return the id of a cost type by its id or its name. `points` and `pts` mean the game's points in any game."""
    if given in roster.cost_types:
        return given
    if by_name := find_named(given, roster.cost_types.values()):
        return by_name[0].id
    if roster.points_type and (is_same_name(given, "points") or is_same_name(given, "pts")):
        return roster.points_type
    raise _unknown(f"{roster.game.name} has no cost type", given, map(roster.cost_name, roster.cost_types))


def _unknown(complaint: str, given: str, known: Iterable[str]) -> CatconvError:
    return CatconvError(f"{complaint} {given!r}{did_you_mean(given, known)}")

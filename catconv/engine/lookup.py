"""From a name or an id that a program gives to the catalogue, force entry, option or cost type that it means."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.game import GameData
from catconv.data.options import EntryOption, name_key
from catconv.errors import CatconvError

if TYPE_CHECKING:
    from catconv.engine.members import ForceState, Member
    from catconv.engine.roster import RosterState


def _unknown(what: str, given: str, names: Iterable[str]) -> CatconvError:
    from catconv.names import nearest

    guess = nearest(given, list(names))
    return CatconvError(f"{what} {given!r}" + (f"; did you mean {guess!r}?" if guess else ""))


def catalogue(game: GameData, given: Catalogue | str | None) -> Catalogue:
    if isinstance(given, Catalogue):
        return given
    catalogues = game.catalogues()
    if given is None:
        if len(catalogues) > 1:
            raise CatconvError(f"{game.name} has {len(catalogues)} catalogues; say which one the force is of")
        return catalogues[0]
    if found := game.catalogue(given):
        return found
    key = name_key(given)
    named = [each for each in catalogues if name_key(each.name) == key][:1]
    named = named or [each for each in catalogues if name_key(each.name).endswith(f" - {key}")]
    if len(named) != 1:
        raise _unknown(f"{game.name} has no catalogue", given, (each.name for each in named or catalogues))
    return named[0]


def force_entries(parent: RosterState | ForceState, catalogue: Catalogue) -> tuple[Entry, ...]:
    """The forces on offer under a roster or a force, as a catalogue sees them."""
    if parent.entry is None:
        return catalogue.force_entries
    return tuple(filter(None, (catalogue.entry(entry.link or entry.target) for entry in parent.entry.forces)))


def force_entry(parent: RosterState | ForceState, catalogue: Catalogue, given: Entry | str) -> Entry:
    if isinstance(given, Entry):
        return catalogue.entry(given.link or given.target) or given
    offered = force_entries(parent, catalogue)
    for entry in offered:
        if given == entry.path or given in entry.ids:
            return entry
    if named := [entry for entry in offered if name_key(entry.name) == name_key(given)]:
        return min(named, key=parent.hides_force)
    raise _unknown(f"{parent.name} offers no force", given, (entry.name for entry in offered))


def option(parent: Member, given: EntryOption | str) -> EntryOption:
    """By composite id, by the id of the entry or of a link on the way to it, or by name, visible ones first."""
    if isinstance(given, EntryOption):
        return given
    offer = parent.offer
    found = offer.at(given.removeprefix(parent.prefix)) or offer.by_id.get(given)
    if not found and (named := offer.by_name.get(name_key(given))):
        offered = parent.options() if len(named) > 1 else named
        found = sorted(named, key=lambda each: (each not in offered, parent.hides(each)))
    found = found or [each for each in offer.walk() if given in each.path.split("::")]
    if not found:
        raise _unknown(f"{parent.name} offers no", given, (each.name for each in offer.walk()))
    return found[0]


def cost_type(roster: RosterState, given: str) -> str:
    if given in roster.cost_types:
        return given
    for each in roster.cost_types.values():
        if name_key(each.name) == name_key(given):
            return each.id
    raise _unknown(f"{roster.game.name} has no cost type", given, map(roster.cost_name, roster.cost_types))

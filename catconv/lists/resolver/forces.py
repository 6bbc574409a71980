"""The forces of a list, written or not, and the root selections in them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_setting, is_unit
from catconv.engine.amounts import is_out_of_view, room_left
from catconv.engine.defaults import ListTerms, missing_defaults
from catconv.engine.logic.modifiers import is_hidden, name_of
from catconv.engine.lookup import force_entries
from catconv.engine.members import ForceState, SelectionState
from catconv.engine.order import sort_index
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.exact import Number
from catconv.findings import Severity
from catconv.lists.lookup import Lookup
from catconv.lists.model import ListItem, points_of
from catconv.lists.pasted.phrases import bracketed
from catconv.lists.placement import ASSUMED, ItemMatch, Placer
from catconv.lists.resolver.factions import catalogue_named
from catconv.names import NameIndex, find_named

_NUMBER = re.compile(r"\d+")

# Places what is written under a root selection.
FillUnit = Callable[[SelectionState, ListItem], None]
# Returns what is written under an item, if that is the entry which it means.
ItemsUnder = Callable[[ListItem, Entry], Sequence[ListItem]]


def force_named(parent: RosterState | ForceState, catalogue: Catalogue, name: str, lookup: Lookup) -> Entry | None:
    """Return the force that `Name` or `Name (Catalogue)` means under a roster or a force."""
    bare_name, faction = bracketed(name)
    other_catalogue = catalogue_named(faction, catalogue.game, lookup.event_aliases) if faction else None
    if other_catalogue and (entry := _find_force(parent, other_catalogue, bare_name, lookup)):
        return entry
    entry = _find_force(parent, catalogue, name, lookup)
    if entry and isinstance(parent, ForceState) and (home := _home_of(entry)):
        return _find_force(parent, home, name, lookup)
    return entry


def _home_of(force: Entry) -> Catalogue | None:
    """Return the one catalogue from which a force with a price of its own can be made, if the data names one.

    Such a force is hired by other factions, and has its units in a catalogue of its own.
    """
    if not (force.hidden and any(force.costs.values())):
        return None
    asked_about = set()
    for modifier in force.modifiers.get("hidden", ()):
        for query in modifier.queries:
            if query.scope == "primary-catalogue" and query.type == "instanceOf":
                asked_about.add(query.child)
    if len(asked_about) != 1:
        return None
    return force.catalogue.game.catalogue(asked_about.pop())


def _find_force(parent: RosterState | ForceState, catalogue: Catalogue, name: str, lookup: Lookup) -> Entry | None:
    index: NameIndex[Entry] = NameIndex()
    for entry in force_entries(parent, catalogue):
        for spelling in lookup.spellings(entry):
            index.add(spelling, entry)
    found = index.find(name)
    if len(found) > 1:
        return min(found, key=lambda entry: is_hidden(ForceState(parent, entry)))
    return found[0] if found else None


def implicit_force(roster: RosterState, catalogue: Catalogue, roots: Iterable[EntryOption]) -> Entry:
    """Return the force of a list that writes none: the first in view that has a slot for most of its roots.

    A game may have a force without rules, for keeping a collection. It gives way to one with rules that the list fits.
    """
    if not catalogue.force_entries:
        raise CatconvError(f"{catalogue.name} has no kind of force, so no roster can be made from it")
    in_view = [entry for entry in catalogue.force_entries if not roster.hides_force(entry)]
    offered = in_view or list(catalogue.force_entries)
    entries = [option.entry for option in roots]
    roomiest = max(offered, key=lambda force: _count_with_a_slot(entries, [force]))
    if len(offered) == 1:
        return roomiest
    units = [entry for entry in entries if is_unit(entry)]
    if not _is_unrestricted(roomiest, units):
        return roomiest

    def units_placed(force: Entry) -> int:
        return _count_with_a_slot(units, [force, *_sole_children(force)])

    rivals = [force for force in offered if _is_the_factions_own(force)]
    rivals = [force for force in offered[: offered.index(roomiest)] if force.constraints] + rivals
    if not units:
        fitting = [force for force in rivals if _count_with_a_slot(entries, [force]) == len(entries)]
        return next(iter(fitting), roomiest)
    return max(filter(units_placed, rivals), key=units_placed, default=roomiest)


def _count_with_a_slot(roots: Sequence[Entry], forces: Sequence[Entry]) -> int:
    count = 0
    for root in roots:
        if root.primary is None or any(root.primary in force.slots for force in forces):
            count += 1
    return count


def _is_the_factions_own(force: Entry) -> bool:
    return force.target.file is not force.catalogue.game.system.file


def _is_unrestricted(force: Entry, units: Sequence[Entry]) -> bool:
    """Return whether a force is one for every faction that has no rule of its own, and demands none of these units."""
    if _is_the_factions_own(force) or force.constraints or force.forces:
        return False
    slots = [force.slots[unit.primary] for unit in units if unit.primary in force.slots]
    return not any(minimum.value > 0 for slot in slots for minimum in slot.minimums)


def _sole_children(force: Entry) -> list[Entry]:
    """Return the child forces of which a force must have exactly one, such as its primary detachment."""
    children = []
    for child in force.forces:
        limits = [each for each in child.constraints if each.field == "forces" and each.value == 1]
        if any(each.is_min for each in limits) and any(each.is_max for each in limits):
            children.append(child)
    return children


def place_implicit_forces(
    roster: RosterState, catalogue: Catalogue, roots: Sequence[EntryOption], placer: Placer
) -> list[ForceState]:
    """Make the force of a list that writes none, and then the child that it must have, if the units belong there."""
    entry = implicit_force(roster, catalogue, roots)
    forces = [roster.place_force(entry)]
    without_a_slot = [option.entry for option in roots if not _count_with_a_slot([option.entry], [entry])]
    for child in _sole_children(entry):
        if _count_with_a_slot(without_a_slot, [child]):
            forces.append(forces[0].place_force(child))
    if entry is not catalogue.force_entries[0]:
        placer.report(ASSUMED, f"the list names no force, and was taken to be {entry.name!r}", None, Severity.NOTE)
    return forces


def implicit_parent(
    roster: RosterState, catalogue: Catalogue, child: ListItem, choices: Sequence[str], placer: Placer
) -> ForceState | None:
    """Make the force for a child force that is written without one, if any offers it.

    Of several, it is the one in which most of the written choices are in view, and then the first that an app lists.
    """
    parents = []
    for entry in catalogue.force_entries:
        parent = ForceState(roster, entry)
        if entry.forces and not is_hidden(parent) and force_named(parent, catalogue, child.name, placer.lookup):
            parents.append(entry)
    if not parents:
        return None

    def penalty(entry: Entry) -> tuple[int, Number]:
        trial = roster.place_force(entry)
        roster.settle()
        in_view = sum(_is_a_choice_in_view(trial, name, placer.lookup) for name in dict.fromkeys(choices))
        trial.detach()
        return -in_view, sort_index(entry)

    best = min(parents, key=penalty)
    if len(parents) > 1:
        message = f"the force around {child.name!r} was taken to be {best.name!r}"
        placer.report(ASSUMED, message, child.line, Severity.NOTE)
    return roster.place_force(best)


def _is_a_choice_in_view(force: ForceState, name: str, lookup: Lookup) -> bool:
    for setting in lookup.settings(force.offer).find(name):
        if is_out_of_view(force, setting):
            continue
        trial = force.place(setting)
        is_in_view = not all(is_out_of_view(trial, choice) for choice in lookup.find(trial.offer, name))
        trial.detach()
        if is_in_view:
            return True
    return False


class _RootPenalty(NamedTuple):
    """What counts against one of several root entries of a name. The lowest is the best."""

    # A modifier may name one of them `Riders (2 Models)`.
    shows_another_number: bool
    is_out_of_view: bool
    lacks_a_slot: bool
    items_not_offered: int
    misses_its_heading: bool
    choices_not_written: int
    is_used_up: bool
    differs_in_price: bool


class PrintedUnit(NamedTuple):
    """What pasted text says of a unit besides its name and options: the category above it, and its price."""

    heading: str = ""
    price: Number | None = None


class Roots:
    """Places the root selections of one force. `printed` has what the text says of each, by its line."""

    def __init__(
        self, force: ForceState, placer: Placer, printed: Mapping[int | None, PrintedUnit] | None = None
    ) -> None:
        self._printed = printed or {}
        self.force = force
        self._placer = placer

    def named(self, item: ListItem) -> ItemMatch:
        """Return the root entries that an item means, or the setting that offers it: `Battle Size` for `Raid`."""
        match = self._placer.named(self.force.offer, item)
        if match.options:
            return match
        offering = self._placer.lookup.settings(self.force.offer).find(item.name)
        settings = [option for option in dict.fromkeys(offering) if is_setting(option.entry)]
        if not settings:
            return match
        in_view = [option for option in settings if not is_out_of_view(self.force, option)]
        # Of several, one that the army must have: a detachment may share its name with a page of reference.
        setting = min(in_view or settings, key=lambda option: not option.entry.minimums)
        return ItemMatch(ListItem(setting.name, items=(item,), line=item.line, part=item.part), [setting])

    def fill(self, items: Sequence[ListItem], fill_unit: FillUnit, under: ItemsUnder) -> None:
        """Place the items. Settings come first, since they decide what is in view for the rest."""
        settings = []
        units = []
        for item in items:
            match = self.named(item)
            if match.options and is_setting(match.options[0].entry):
                settings.append(match)
            else:
                units.append(match)
        for match in _gather_choices(settings, items):
            self._place(match, fill_unit)
        self.force.roster.settle()
        for match in units:
            self._place(self._narrow(match, under), fill_unit)

    def _narrow(self, match: ItemMatch, under: ItemsUnder) -> ItemMatch:
        """Keep the root entry that fits best. Data may offer a unit in several slots, with other options in each."""
        if len(match.options) < 2:
            return match
        # The switches that a list starts with come last, but they decide which of the entries are in view.
        written = [root for root in self._placer.unfinished if root.parent is self.force and is_setting(root.entry)]
        defaults = self._placer.filler.place_defaults(self.force)
        for setting in written:
            defaults += self._placer.filler.place_defaults(setting)
        for default in defaults:
            self._placer.filler.fill(default)
        best = min(match.options, key=lambda option: self._penalty(option, match.item, under(match.item, option.entry)))
        self._placer.report_choice(self.force, best, match)
        for default in defaults:
            default.detach()
        return ItemMatch(match.item, [best])

    def _penalty(self, option: EntryOption, root: ListItem, items: Sequence[ListItem]) -> _RootPenalty:
        """Place a root entry on trial, and return how badly it fits the items under it."""
        is_hidden_here = is_out_of_view(self.force, option)
        trial = self._placer.new(self.force, option, 1)
        written: list[EntryOption] = []
        not_offered = 0
        for item in items:
            meanings = self._placer.lookup.find(trial.offer, item.name)
            written += meanings
            if all(is_out_of_view(trial, meaning) for meaning in meanings):
                not_offered += 1
        demanded = missing_defaults(trial, ListTerms(exhaustive=True, switches_on=False), written)
        has_slot = self.force.has_slot_for(trial)
        added_numbers = set(_NUMBER.findall(name_of(trial))) - set(_NUMBER.findall(f"{option.name} {root.name}"))
        printed = self._printed.get(root.line, PrintedUnit())
        categories = self.force.catalogue.categories_for(trial.category_ids)
        points = points_of(trial)
        trial.detach()
        return _RootPenalty(
            shows_another_number=bool(added_numbers),
            is_out_of_view=is_hidden_here,
            lacks_a_slot=not has_slot,
            items_not_offered=not_offered,
            misses_its_heading=not find_named(printed.heading, categories),
            choices_not_written=len(demanded),
            is_used_up=not room_left(self.force.candidate(option)),
            differs_in_price=points != printed.price,
        )

    def _place(self, match: ItemMatch, fill_unit: FillUnit) -> None:
        if match.options:
            roots = self._placer.take(self.force, match)
        else:
            roots = self._placer.place_unoffered(self.force, match.item)
        for root in roots:
            fill_unit(root, match.item)


def _gather_choices(settings: list[ItemMatch], written: Sequence[ListItem]) -> list[ItemMatch]:
    """Return the settings, with each choice that was written on its own put under an earlier setting of its kind."""
    as_written = {(item.line, item.name) for item in written}
    gathered: list[ItemMatch] = []
    for match in settings:
        position = None
        if (match.item.line, match.item.name) not in as_written:
            alike = (index for index, earlier in enumerate(gathered) if earlier.options[0] in match.options)
            position = next(alike, None)
        if position is None:
            gathered.append(match)
            continue
        first = gathered[position]
        all_choices = first.item.items + match.item.items
        gathered[position] = ItemMatch(first.item._replace(items=all_choices), first.options)
    return gathered


def complete(roster: RosterState, placer: Placer) -> None:
    """Add the defaults. They come last, since what is demanded or in view can depend on anything that is written."""
    roster.settle()
    defaults = []
    for force in roster.all_forces():
        defaults += placer.filler.place_defaults(force)
    placer.unfinished.update(dict.fromkeys(defaults, False))
    settings = [root for root in placer.unfinished if is_setting(root.entry)]
    units = [root for root in placer.unfinished if not is_setting(root.entry)]
    for roots in (settings, units):
        roster.settle()
        placer.reconsider()
        for root in roots:
            placer.finish(root, keep_models=placer.unfinished[root])
    if not placer.exhaustive:
        defaults += [selection for selection in roster.below() if not placer.filler.is_written(selection)]
    _drop_hidden(defaults, roster)
    placer.report_ambiguous_names()


def _drop_hidden(defaults: Sequence[SelectionState], roster: RosterState) -> None:
    """Take back the defaults that the finished army hides. A notice may be in view only while its force is empty."""
    roster.settle()
    for default in [each for each in defaults if each.present and is_hidden(each)]:
        if default.present:
            default.detach()

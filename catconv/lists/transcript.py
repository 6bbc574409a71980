"""Reduce a roster, or what an export recorded, to the names, counts and prices that a list is written from."""

import re
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from catconv.data.options import EntryOption
from catconv.data.roles import UNIT_TYPES, is_model, is_recorded_unit, is_setting
from catconv.engine.amounts import amount_of, is_fixed, is_out_of_view
from catconv.engine.apps import App
from catconv.engine.attachments import attaching_associations, targets_of
from catconv.engine.defaults import ListTerms, holds_models, is_in_a_setting, missing_defaults
from catconv.engine.logic.constraints import bounds
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.engine.roster import RosterState
from catconv.exact import Number
from catconv.exports.reader import app_of
from catconv.exports.recorded import RecordedForce, RecordedPart, RecordedRoster, RecordedSelection
from catconv.exports.remainder import Leftovers
from catconv.formats.document import Document
from catconv.lists.dialects.attachments import GAMES
from catconv.lists.lookup import lookup_of
from catconv.lists.model import ListItem, is_points, points_of
from catconv.lists.namesakes import qualified_name
from catconv.lists.resolver.forces import implicit_force


class ItemKind(Enum):
    """What an item of a transcript is, which decides how text prints it."""

    FORCE = auto()
    SETTING = auto()
    UNIT = auto()
    MODEL = auto()
    UPGRADE = auto()


class Joining(NamedTuple):
    """An attachment, seen from its character: the `key` of the unit that it joins, and the association's name."""

    key: Hashable
    association: str = ""


class TranscriptItem(NamedTuple):
    """A force or a selection. `item` has its name and its count for each parent, and `below` its contents.

    `groups` are the names of the groups that it was chosen in. `key` tells a root selection from others like it.
    """

    item: ListItem
    kind: ItemKind
    below: tuple["TranscriptItem", ...] = ()
    points: Number = 0
    groups: tuple[str, ...] = ()
    key: Hashable = None
    joins: tuple[Joining, ...] = ()

    def walk(self) -> Iterator["TranscriptItem"]:
        """Yield this item and all that are under it."""
        yield self
        for each in self.below:
            yield from each.walk()

    def count_models(self) -> int:
        """Return the number of models in one of this item, without those of another unit in it."""
        count = 0
        for each in self.below:
            if each.kind is ItemKind.MODEL:
                count += each.item.count
            elif each.kind is not ItemKind.UNIT:
                count += each.item.count * each.count_models()
        return count


class Transcript(NamedTuple):
    """A whole army. `army` holds the forces, or the contents of the one force if that need not be written."""

    game: str
    name: str
    faction: str
    limit: Number | None
    other_limits: tuple[tuple[str, Number], ...]
    total: Number
    army: tuple[TranscriptItem, ...]
    app: App
    # Whether it may have a character that must join a unit and has not, and whether it gives all its attachments.
    may_lack_an_attachment: bool
    states_attachments: bool


def transcript_of(
    roster: RosterState,
    exhaustive: bool,
    *,
    names_the_force: bool = False,
    qualified: Collection[str] = (),
    leftovers: Leftovers = (),
) -> Transcript:
    """Return a roster's transcript. With `exhaustive` it names every selection, and else not the fixed equipment.

    With `names_the_force` it has even the one force that a list gets if it names none. Where several options have one
    of the names in `qualified`, it says which is meant. The `leftovers` keep their recorded names.
    """
    roster.price()
    catalogue = roster.forces[0].catalogue if roster.forces else roster.game.system
    transcriber = _Transcriber(catalogue.name, exhaustive, qualified, leftovers)
    army = tuple(transcriber.force(force) for force in roster.forces)
    army += tuple(transcriber.leftovers_in(roster))
    if not names_the_force and len(army) == 1 and _has_an_implicit_force(roster, exhaustive):
        army = army[0].below

    limits = dict(roster.cost_limits)
    limit = limits.pop(roster.points_type or "", None)
    other_limits = []
    for type_id, value in limits.items():
        if type_id in roster.cost_types:
            other_limits.append((roster.cost_name(type_id), value))
    return Transcript(
        game=roster.game.name,
        name=roster.name,
        faction=catalogue.name,
        limit=limit,
        other_limits=tuple(other_limits),
        total=points_of(roster),
        army=army,
        app=roster.app,
        may_lack_an_attachment=bool(unattached_in(roster)),
        states_attachments=roster.states_attachments,
    )


def unattached_in(roster: RosterState) -> list[SelectionState]:
    """Return the root selections that must join a unit, and have joined none."""
    found = []
    for root in roster.below(deep=False):
        if any(association.fewest for association in attaching_associations(root)) and not targets_of(root):
            found.append(root)
    return found


def _has_an_implicit_force(roster: RosterState, exhaustive: bool) -> bool:
    """Return whether a roster has just the force that a list gets if it names none."""
    if len(roster.all_forces()) != 1:
        return False
    (force,) = roster.forces
    if force.custom_name:
        return False
    implicit = implicit_force(roster, force.catalogue, [selection.option for selection in force.selections])
    if implicit.path != force.entry.path:
        return False
    # The apps' text names no force even where a game has several kinds. A typed list then does.
    return exhaustive or len(force.catalogue.force_entries) == 1


class _Transcriber(NamedTuple):
    """Makes the items for the forces of one roster."""

    faction: str
    exhaustive: bool
    qualified: Collection[str]
    leftovers: Leftovers

    def force(self, force: ForceState) -> TranscriptItem:
        name = _force_name(force.entry.name, force.catalogue.name, self.faction)
        below = (*self._contents(force), *map(self.force, force.forces))
        return TranscriptItem(_item(name, 1, force.custom_name), ItemKind.FORCE, below, points_of(force))

    def leftovers_in(self, part: RosterState | Member) -> Iterator[TranscriptItem]:
        for parent, node in self.leftovers:
            if parent is not part:
                continue
            if node.tag == "force":
                yield _recorded_force(RecordedForce(node), self.faction, {})
            else:
                yield _recorded_selection(RecordedSelection(node), parents=part.number, is_root=part is part.force)

    def _contents(self, parent: Member) -> Iterator[TranscriptItem]:
        for selection in parent.selections:
            written = self._selection(selection)
            if self.exhaustive or written.below or not _is_fixed_equipment(selection):
                yield written
        yield from self.leftovers_in(parent)
        kind = ItemKind.SETTING if isinstance(parent, ForceState) else ItemKind.UPGRADE
        for option in self._declined(parent):
            yield TranscriptItem(_item(self._name(parent, option), 0), kind)

    def _selection(self, selection: SelectionState) -> TranscriptItem:
        entry = selection.entry
        is_root = selection.parent is selection.force
        points = points_of(selection) if is_root else 0
        if is_root and not points and is_setting(entry):
            kind = ItemKind.SETTING
        # Not `models_of`: a list is read back before it has selections, so the entry alone must say what a model is.
        elif is_model(entry):
            kind = ItemKind.MODEL
        elif _is_a_unit_of_its_own(entry.subtype, is_root=is_root):
            kind = ItemKind.UNIT
        else:
            kind = ItemKind.UPGRADE
        item = _item(self._name(selection.parent, selection.option), ceil(selection.amount), selection.custom_name)
        groups = tuple(group.name for group in selection.option.groups)
        below = tuple(self._contents(selection))
        return TranscriptItem(item, kind, below, points, groups, key=selection, joins=tuple(_joinings(selection)))

    def _name(self, parent: Member, option: EntryOption) -> str:
        if option.name not in self.qualified:
            return option.name
        return qualified_name(option, lookup_of(parent.roster.game).find(parent.offer, option.name))

    def _declined(self, parent: Member) -> list[EntryOption]:
        """Return the defaults that reading the list would add, and that the roster does not have."""
        declined: list[EntryOption] = []
        # Declining one member of a group can make the next its default.
        terms = ListTerms(exhaustive=self.exhaustive, switches_on=not self.exhaustive)
        while added := missing_defaults(parent, terms, declined):
            declined += added
        return declined


def _joinings(selection: SelectionState) -> Iterator[Joining]:
    for pointer in selection.associations:
        if pointer.attaches:
            yield Joining(pointer.target, pointer.association.name if pointer.association else "")


def _is_a_unit_of_its_own(entry_type: str, *, is_root: bool) -> bool:
    """Return whether a type marks a unit. A `unit-group` in a unit, such as a gun and its crew, is a part of it."""
    return entry_type in UNIT_TYPES if is_root else entry_type == "unit"


def _is_fixed_equipment(selection: SelectionState) -> bool:
    """Return whether a selection is wargear that reading a typed list adds, just as it is, if it is not written."""
    parent, option = selection.parent, selection.option
    if parent is selection.force or is_in_a_setting(parent) or selection.custom_name or holds_models(option):
        return False
    if not is_fixed(option) or is_out_of_view(parent, option):
        return False
    least, _ = bounds(selection)
    return amount_of(parent, option) == least


def _force_name(name: str, catalogue: str, faction: str) -> str:
    """Return the name of a force, followed by its catalogue if that is not the list's faction."""
    return name if catalogue == faction else f"{name.strip()} ({catalogue})"


def _item(name: str, count: int, custom_name: str = "") -> ListItem:
    """Return an item that reads back the same: on one line, and with no double quote in the player's own name."""
    custom_name = custom_name.replace('"', "'")
    return ListItem(" ".join(name.split()), count, custom_name=" ".join(custom_name.split()))


def recorded_transcript(export: Document) -> Transcript:
    """Return the transcript of what an export recorded, for when its data is not at hand."""
    roster = RecordedRoster(export.root)
    faction = roster.forces[0].catalogue_name if roster.forces else ""
    point_limits = [value for name, value in roster.limits.items() if is_points(name)]
    other_limits = [(name, value) for name, value in roster.limits.items() if not is_points(name)]
    joins: dict[RecordedSelection, list[Joining]] = {}
    for leader, unit in roster.attachments:
        joins.setdefault(leader, []).append(Joining(unit, _recorded_association(leader)))
    return Transcript(
        game=roster.game_name,
        name=roster.name,
        faction=faction,
        limit=point_limits[0] if point_limits else None,
        other_limits=tuple(other_limits),
        total=_recorded_points(roster),
        army=tuple(_recorded_force(force, faction, joins) for force in roster.forces),
        app=app_of(export),
        may_lack_an_attachment=bool(re.match(GAMES, roster.game_name)),
        states_attachments=True,
    )


def _recorded_association(leader: RecordedSelection) -> str:
    return next((node.get("name") for node in leader.node.children("associations")), "")


def _recorded_force(
    force: RecordedForce, faction: str, joins: Mapping[RecordedSelection, Sequence[Joining]]
) -> TranscriptItem:
    below = []
    for root in force.selections:
        written = _recorded_selection(root, parents=1, is_root=True)
        below.append(written._replace(key=root, joins=tuple(joins.get(root, ()))))
    below += [_recorded_force(child, faction, joins) for child in force.forces]
    item = _item(_force_name(force.name, force.catalogue_name, faction), 1, force.custom_name)
    return TranscriptItem(item, ItemKind.FORCE, tuple(below), _recorded_points(force))


def _recorded_selection(selection: RecordedSelection, *, parents: int, is_root: bool = False) -> TranscriptItem:
    points = _recorded_points(selection)
    if is_root and not points and not is_recorded_unit(selection):
        kind = ItemKind.SETTING
    # A mount or a champion is printed as wargear, so that it does not add to the unit's number of models.
    elif selection.type == "model":
        kind = ItemKind.MODEL
    elif _is_a_unit_of_its_own(selection.type, is_root=is_root):
        kind = ItemKind.UNIT
    else:
        kind = ItemKind.UPGRADE
    # An export's number is the total over all the parents.
    count = -(-selection.number // parents)
    below = tuple(_recorded_selection(child, parents=selection.number) for child in selection.selections)
    return TranscriptItem(_item(selection.name, count, selection.custom_name), kind, below, points, (selection.group,))


def _recorded_points(part: RecordedPart) -> Number:
    return sum(value for name, value in part.total_costs.items() if is_points(name))

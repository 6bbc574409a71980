"""An export as a roster on the data at hand. Only its tree, numbers and limits are trusted."""

from __future__ import annotations

from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.game import GameData
from catconv.data.options import EntryOption, name_key
from catconv.engine import lookup
from catconv.engine.apps import BATTLESCRIBE, NEW_RECRUIT, App
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError, MissingDataError
from catconv.exact import Number, parse_number
from catconv.formats.document import Document
from catconv.formats.limits import MAX_SELECTIONS, too_many_selections
from catconv.formats.node import Node

# The public schema has no place for the name of the program, so a roster that we save by New Recruit's rules says so
# in its id.
OWN_ID_PREFIX = "catconv-"


class LoadedExport(NamedTuple):
    """`moved` were found by name, `relinked` by their entry's id behind other links, and `gone` not at all.

    `negative` have a number below 0, which New Recruit can save. They are left out.
    """

    roster: RosterState
    moved: list[Member]
    relinked: list[SelectionState]
    gone: list[tuple[RosterState | Member, Node]]
    negative: list[tuple[Member, Node]]


def app_of(document: Document) -> App:
    """The app that wrote a roster. Only New Recruit signs its work."""
    root = document.root
    return NEW_RECRUIT if root.get("generatedBy") or root.get("id").startswith(OWN_ID_PREFIX) else BATTLESCRIBE


def load_export(document: Document, game: GameData, app: App | None = None) -> LoadedExport:
    """Nothing is added to the roster, and nothing removed from it but what the data no longer has."""
    root = document.root
    roster = RosterState(game, root.get("name"), app or app_of(document))
    roster.source = root
    roster.id = root.get("id").removeprefix(OWN_ID_PREFIX) or roster.id
    reader = _ExportReader(LoadedExport(roster, [], [], [], []))
    reader.forces(roster, root)
    reader.associate()
    roster.cost_limits = {}
    for limit in root.children("costLimits"):
        if (value := _required_number(limit, "value")) >= 0:
            roster.cost_limits[cost_type_of(roster, limit)] = value
    return reader.loaded


def cost_type_of(roster: RosterState, cost: Node) -> str:
    """The id of a recorded cost's type in today's data."""
    id = cost.get("typeId")
    if id in roster.cost_types:
        return id
    name = name_key(cost.get("name"))
    return next((each.id for each in roster.cost_types.values() if name_key(each.name) == name), id)


def _required_number(node: Node, name: str) -> Number:
    value = parse_number(node.get(name))
    if value is None:
        reason = f"the {name} of {node.get('name')!r} is {node.get(name)!r}, which is not a number"
        raise CatconvError(reason, node.document.file, node.line)
    return value


class _ExportReader:
    def __init__(self, loaded: LoadedExport) -> None:
        self.loaded = loaded
        self.pointers: list[tuple[SelectionState, list[Node]]] = []
        self.count = 0

    def forces(self, parent: RosterState | ForceState, source: Node) -> None:
        for node in source.children("forces"):
            entry, by_name = _force_entry(parent, node)
            if entry is None:
                self.loaded.gone.append((parent, node))
                continue
            force = parent.place_force(entry)
            if by_name:
                self.loaded.moved.append(force)
            self.contents(force, node)
            for category in node.children("categories"):
                if category.get("customName") or category.text("customNotes"):
                    slot = force.slot(category.get("entryId"))
                    slot.custom_name, slot.notes = category.get("customName"), category.text("customNotes")
            self.forces(force, node)

    def contents(self, member: Member, source: Node) -> None:
        member.source = source
        if children := source.children("selections"):
            prefix = member.prefix
            for node in children:
                self.selection(member, node, prefix)

    def selection(self, parent: Member, node: Node, prefix: str) -> None:
        self.count += 1
        if self.count > MAX_SELECTIONS:
            raise too_many_selections(node.document.file)
        number = _number(node)
        if number < 0:
            self.loaded.negative.append((parent, node))
        if number <= 0:
            return
        entry_id = node.get("entryId")
        exact = parent.offer.at(entry_id[len(prefix) :]) if entry_id.startswith(prefix) else []
        options = exact or parent.offer.by_id.get(entry_id.rpartition("::")[2])
        named = None if options else _named(parent, node.get("name"))
        if not (options := options or named):
            self.loaded.gone.append((parent, node))
            return
        selection = SelectionState(
            parent, options[0] if len(options) == 1 else _likeliest(options, node), number
        ).attach()
        if named:
            self.loaded.moved.append(selection)
        elif not exact:
            self.loaded.relinked.append(selection)
        if parent is parent.force:
            _start_from_recorded_slot(selection, node)
        if selection.entry.associations and (pointers := node.children("associations")):
            self.pointers.append((selection, pointers))
        self.contents(selection, node)

    def associate(self) -> None:
        if self.pointers:
            by_id = {selection.id: selection for selection in self.loaded.roster.below()}
            for holder, pointers in self.pointers:
                only = next(iter(holder.entry.associations))
                named = (pointer for pointer in pointers if pointer.get("to") in by_id)
                holder.associations = tuple((each.get("associationId", only), by_id[each.get("to")]) for each in named)


def _number(selection: Node) -> int:
    text = selection.get("number", "1")
    number = 1 if text == "1" else parse_number(text)
    if not isinstance(number, int):
        reason = f"the number of {selection.get('name')!r} is {text!r}, which is not a whole number"
        raise CatconvError(reason, selection.document.file, selection.line)
    return number


def _force_entry(parent: RosterState | ForceState, node: Node) -> tuple[Entry | None, bool]:
    """A force's entry, and whether it was found only by name."""
    game = parent.roster.game
    name = name_key(node.get("catalogueName"))
    catalogue = game.catalogue(node.get("catalogueId")) or next(
        (each for each in game.catalogues() if name_key(each.name) == name), None
    )
    if catalogue is None:
        needed = f"{node.get('catalogueName')!r} (id {node.get('catalogueId')}) of {game.name}"
        raise MissingDataError(f"needs the catalogue {needed}, which is not in the data", node.document.file)
    offered, path = lookup.force_entries(parent, catalogue), node.get("entryId")
    found = [entry for entry in offered if entry.path == path]
    found = found or [entry for entry in offered if entry.id == path.rpartition("::")[2]]
    if found:
        return found[0], catalogue.id != node.get("catalogueId")
    return next((entry for entry in offered if name_key(entry.name) == name_key(node.get("name"))), None), True


def _named(parent: Member, name: str) -> list[EntryOption] | None:
    """A recorded name may have gained a bracket from a modifier, or lost the `1. ` by which the data sorts it."""
    by_name, key = parent.offer.by_name, name_key(name)
    spellings = (key, key.partition(" (")[0], key.partition(" [")[0], *(f"{n}. {key}" for n in range(10)))
    return next(filter(None, map(by_name.get, spellings)), None)


def _likeliest(options: list[EntryOption], node: Node) -> EntryOption:
    """The one that shares most ids with what was recorded; then one in a group of the same name; then a visible one."""
    recorded = {*node.get("entryId").split("::"), *node.get("entryGroupId").split("::")}
    group = name_key(node.get("group").rpartition("::")[2])

    def likeness(option: EntryOption) -> tuple[int, bool, bool]:
        chain = (*option.groups, option)
        shared = recorded.intersection(id for each in chain for id in each.entry.ids)
        same_group = bool(option.groups) and name_key(option.groups[-1].name) == group
        return len(shared), same_group, not any(each.entry.hidden for each in chain)

    return max(options, key=likeness)


def _start_from_recorded_slot(selection: SelectionState, node: Node) -> None:
    """Where several selections could each take a slot that only one may have, the export says which did.

    It is only a start: the modifiers must still give the selection that category.
    """
    if any(modifier.type == "set-primary" for modifier in selection.entry.modifiers.get("category", ())):
        for category in node.children("categories"):
            if category.flag("primary") and (id := category.get("entryId")) != selection.primary:
                selection.recategorise(tuple(dict.fromkeys((*selection.category_ids, id))), id)

"""A roster as names, counts and prices: what both kinds of list are written from."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from catconv.data.logic import number_of
from catconv.data.options import EntryOption
from catconv.data.roles import is_model, is_setting
from catconv.engine.apps import App
from catconv.engine.logic.constraints import bounds
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.engine.roster import RosterState
from catconv.exact import Number
from catconv.exports.reader import app_of
from catconv.formats.document import Document
from catconv.formats.node import Node
from catconv.lists.model import ListItem, is_points, points_of
from catconv.lists.resolver.forces import implicit_force
from catconv.lists.starting import Defaults, amount_of, holds_models, is_fixed, is_in_a_setting, is_out_of_view


class TranscriptItem(NamedTuple):
    """`kind` is `force`, `setting`, `model`, `unit` or `upgrade`. `item` has no items of its own: they are `below`."""

    item: ListItem
    kind: str = "upgrade"
    below: tuple["TranscriptItem", ...] = ()
    points: Number = 0
    groups: tuple[str, ...] = ()

    def walk(self) -> Iterator["TranscriptItem"]:
        yield self
        for each in self.below:
            yield from each.walk()

    def models(self) -> int:
        own = (each for each in self.below if each.kind != "unit")
        return sum(each.item.count * (1 if each.kind == "model" else each.models()) for each in own)


class Transcript(NamedTuple):
    """`army` holds the forces, or the contents of the one force if that goes without saying."""

    game: str
    name: str
    faction: str
    limit: Number | None
    other_limits: tuple[tuple[str, Number], ...]
    total: Number
    army: tuple[TranscriptItem, ...]
    app: App


def transcript_of(roster: RosterState, exhaustive: bool) -> Transcript:
    """With `exhaustive` every selection is named, and otherwise fixed equipment is left out."""
    roster.price()
    catalogue = roster.forces[0].catalogue if roster.forces else roster.game.system
    army = tuple(_Copier(catalogue.name, exhaustive).force(force) for force in roster.forces)
    if len(roster.all_forces()) == 1 and not (force := roster.forces[0]).custom_name:
        implied = implicit_force(roster, catalogue, [each.option for each in force.selections])
        # The apps' text names no force even where a game has several kinds; a typed list then does.
        is_plain = exhaustive or len(catalogue.force_entries) == 1
        army = army[0].below if is_plain and implied.path == force.entry.path else army
    limits = dict(roster.cost_limits)
    limit = limits.pop(roster.points_type or "", None)
    others = tuple((roster.cost_name(id), value) for id, value in limits.items() if id in roster.cost_types)
    return Transcript(roster.game.name, roster.name, catalogue.name, limit, others, points_of(roster), army, roster.app)


class _Copier(NamedTuple):
    faction: str
    exhaustive: bool

    def force(self, force: ForceState) -> TranscriptItem:
        name = _force_name(force.entry.name, force.catalogue.name, self.faction)
        below = (*self._below(force), *map(self.force, force.forces))
        return TranscriptItem(_item(name, 1, force.custom_name), "force", below, points_of(force))

    def _below(self, parent: Member) -> Iterator[TranscriptItem]:
        for selection in parent.selections:
            written = self._selection(selection)
            if self.exhaustive or written.below or not _goes_without_saying(selection):
                yield written
        for option in self._declined(parent):
            yield TranscriptItem(_item(option.name, 0, ""), "setting" if isinstance(parent, ForceState) else "upgrade")

    def _selection(self, selection: SelectionState) -> TranscriptItem:
        entry, is_root = selection.entry, selection.parent is selection.force
        points = points_of(selection) if is_root else 0
        kind = "model" if is_model(entry) else "setting" if is_root and is_setting(entry) and not points else entry.type
        item = _item(entry.name, ceil(selection.amount), selection.custom_name)
        groups = tuple(group.name for group in selection.option.groups)
        return TranscriptItem(item, kind, tuple(self._below(selection)), points, groups)

    def _declined(self, parent: Member) -> list[EntryOption]:
        """What reading the list would add, and the roster does not have."""
        declined: list[EntryOption] = []
        while added := Defaults(parent, declined, optional=not self.exhaustive).additions():
            declined += added
        return declined


def _goes_without_saying(selection: SelectionState) -> bool:
    parent, option = selection.parent, selection.option
    if parent is selection.force or is_in_a_setting(parent) or selection.custom_name or holds_models(option):
        return False
    return is_fixed(option) and amount_of(parent, option) == bounds(selection)[0] and not is_out_of_view(parent, option)


def _force_name(name: str, catalogue: str, faction: str) -> str:
    return name if catalogue == faction else f"{name.strip()} ({catalogue})"


def _item(name: str, count: int, custom_name: str) -> ListItem:
    return ListItem(" ".join(name.split()), count, custom_name=" ".join(custom_name.replace('"', "'").split()))


def recorded_transcript(export: Document) -> Transcript:
    """From what an export says of itself, for when its data is not at hand."""
    root = export.root
    forces = root.children("forces")
    faction = forces[0].get("catalogueName") if forces else ""
    limits = [each for each in root.children("costLimits") if number_of(each, "value", -1) >= 0]
    limit = next((number_of(each, "value") for each in limits if is_points(each.get("name"))), None)
    others = tuple(
        (each.get("name").strip(), number_of(each, "value")) for each in limits if not is_points(each.get("name"))
    )
    army = tuple(_recorded(force, faction, 1) for force in forces)
    total = sum(force.points for force in army)
    return Transcript(root.get("gameSystemName"), root.get("name"), faction, limit, others, total, army, app_of(export))


def _recorded(node: Node, faction: str, parents: int) -> TranscriptItem:
    number = max(int(number_of(node, "number", 1)), 0)
    below = tuple(
        _recorded(each, faction, number or 1) for name in ("selections", "forces") for each in node.children(name)
    )
    own = sum(number_of(cost, "value") for cost in node.children("costs") if is_points(cost.get("name")))
    points = own + sum(each.points for each in below)
    name, kind = node.get("name"), node.get("type")
    if node.tag == "force":
        name, kind = _force_name(name, node.get("catalogueName"), faction), "force"
    elif node.get("type") == "upgrade" and not points and node.parent and node.parent.tag == "force":
        kind = "setting"
    return TranscriptItem(
        _item(name, -(-number // parents), node.get("customName")), kind, below, points, (node.get("group"),)
    )

"""The order in which an app lists forces and selections. Ties keep the order in which they were added."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.exact import Number, parse_number

if TYPE_CHECKING:
    from catconv.engine.members import ForceState, Member, SelectionState
    from catconv.engine.roster import RosterState

_DEFAULT_SORT_INDEX = 10_000
_TEXT_THEN_DIGITS = re.compile(r"(\D*)(\d{0,40})")
NaturalKey = list[tuple[str, int]]


def forces_in_order(parent: RosterState | ForceState) -> Sequence[ForceState]:
    """Return the forces of a roster or force. New Recruit sorts the top ones by name, and others as in the data."""
    if not parent.roster.app.sorts_by_slot:
        return parent.forces
    if parent.entry is None:
        return sorted(parent.forces, key=lambda force: _natural_key(force.entry.name))
    positions = {entry.path: position for position, entry in enumerate(parent.entry.forces)}
    return sorted(parent.forces, key=lambda force: positions.get(force.entry.path, len(positions)))


def selections_in_order(parent: Member) -> Sequence[SelectionState]:
    """Return a parent's selections. New Recruit sorts a force's by slot and name, and others by `sortIndex`."""
    if not parent.roster.app.sorts_by_slot:
        return parent.selections
    if parent is not parent.force:
        return sorted(parent.selections, key=_listing_key)
    parent.roster.settle()
    positions: dict[str | None, int] = {slot: position for position, slot in enumerate(parent.entry.slots)}

    def slot_then_name(selection: SelectionState) -> tuple[int, NaturalKey]:
        slot = selection.entry.primary if selection.has_lost_its_slot else selection.primary
        return positions.get(slot, -1), _natural_key(selection.entry.name)

    return sorted(parent.selections, key=slot_then_name)


def in_order_of_filling(group: EntryOption) -> list[EntryOption]:
    """Return a group's entries, at any depth, in the order in which they fill it if it has no default.

    That is by `sortIndex`, then entries before groups, then as in the data.
    """
    options = list(group.walk())
    # A shared list of upgrades brings its own `sortIndex` to wherever it is linked. Where the entries beside it have
    # none, nobody meant it to come first, and the starting weapon is one of those entries.
    unsorted_groups = {option.groups[-1] for option in options if not option.entry.get("sortIndex")}

    def rank(step: EntryOption) -> tuple[bool, Number, bool]:
        goes_last = step.entry.is_group and step.groups[-1] in unsorted_groups
        return goes_last, sort_index(step.entry), step.entry.is_group

    def ranks_on_the_way(option: EntryOption) -> list[tuple[bool, Number, bool]]:
        way = (*option.groups[len(group.groups) + 1 :], option)
        return [rank(step) for step in way]

    return sorted(options, key=ranks_on_the_way)


def _listing_key(selection: SelectionState) -> list[tuple[Number, bool, NaturalKey]]:
    way = (*selection.option.groups, selection.option)
    return [(sort_index(each.entry), each.entry.is_group, _natural_key(each.name)) for each in way]


def sort_index(entry: Entry) -> Number:
    """Return where the data wants an entry among its siblings. One that it gives no place goes last."""
    index = parse_number(entry.get("sortIndex"))
    return _DEFAULT_SORT_INDEX if index is None else index


def _natural_key(name: str) -> NaturalKey:
    """Return a key in which digits count as numbers, so that `Unit 2` comes before `Unit 10`."""
    return [(text, int(digits or -1)) for text, digits in _TEXT_THEN_DIGITS.findall(name.casefold())]

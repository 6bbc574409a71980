"""The order in which an app lists forces and selections. Ties keep the order in which they were added."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from catconv.data.options import EntryOption
from catconv.exact import Number, parse_number

if TYPE_CHECKING:
    from catconv.engine.members import ForceState, Member, SelectionState
    from catconv.engine.roster import RosterState

_DEFAULT_SORT_INDEX = 10_000
NaturalKey = list[tuple[str, int]]


def forces_in_order(parent: RosterState | ForceState) -> Sequence[ForceState]:
    if not parent.roster.app.sorts_by_slot:
        return parent.forces
    if parent.entry is None:
        return sorted(parent.forces, key=lambda force: _natural(force.entry.name))
    defined = {entry.path: position for position, entry in enumerate(parent.entry.forces)}
    return sorted(parent.forces, key=lambda force: defined.get(force.entry.path, len(defined)))


def selections_in_order(parent: Member) -> Sequence[SelectionState]:
    if not parent.roster.app.sorts_by_slot:
        return parent.selections
    if parent.kind == "selection":
        return sorted(
            parent.selections, key=lambda each: [_rank(option) for option in (*each.option.groups, each.option)]
        )
    parent.roster.settle()
    slots: dict[str | None, int] = {id: position for position, id in enumerate(parent.entry.slots)}
    return sorted(parent.selections, key=lambda each: (slots.get(_listed_under(each), -1), _natural(each.entry.name)))


def _listed_under(selection: SelectionState) -> str | None:
    return selection.entry.primary if selection.has_lost_its_slot else selection.primary


def in_order_of_offer(options: Iterable[EntryOption]) -> list[EntryOption]:
    """By `sortIndex`, entries before groups, and otherwise as they are written."""
    return sorted(options, key=lambda option: [_rank(each)[:2] for each in (*option.groups, option)])


def _rank(option: EntryOption) -> tuple[Number, bool, NaturalKey]:
    index = parse_number(option.entry.get("sortIndex"))
    return _DEFAULT_SORT_INDEX if index is None else index, option.entry.is_group, _natural(option.name)


def _natural(name: str) -> NaturalKey:
    """Digits count as numbers: `Unit 2` comes before `Unit 10`."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d{0,40})", name.casefold())]

"""Selections that point at others: who carries an item, or which unit a leader has joined."""

from __future__ import annotations

from typing import TYPE_CHECKING

from catconv.engine.places import Place

if TYPE_CHECKING:
    from catconv.engine.members import SelectionState
    from catconv.engine.roster import RosterState

# For each selection, those that it points at and those that point at it.
Neighbours = dict[Place, list["SelectionState"]]


def associated(place: Place) -> list[SelectionState]:
    """Return the selections that this one points at, or that point at it."""
    memo = place.roster.memo
    if memo.associated is None:
        memo.associated = _neighbours_in(place.roster, only_attached=False)
    return memo.associated.get(place, [])


def attached_group(place: Place) -> list[Place]:
    """Return this selection, and all that are joined to it, directly or through others."""
    memo = place.roster.memo
    if memo.attached is None:
        memo.attached = _neighbours_in(place.roster, only_attached=True)
    group = [place]
    seen = {place}
    # The list grows during the loop.
    for member in group:
        for other in memo.attached.get(member, ()):
            if other not in seen:
                seen.add(other)
                group.append(other)
    return group


def _neighbours_in(roster: RosterState, *, only_attached: bool) -> Neighbours:
    found: Neighbours = {}
    for holder in roster.below():
        for id, target in holder.associations:
            association = holder.entry.associations.get(id)
            attaches = association is not None and association.attaches
            if attaches or not only_attached:
                found.setdefault(holder, []).append(target)
                found.setdefault(target, []).append(holder)
    return found

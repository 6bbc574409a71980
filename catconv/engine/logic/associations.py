"""Selections that point at others: who carries an item, or which unit a leader has joined."""

from __future__ import annotations

from typing import TYPE_CHECKING

from catconv.engine.places import Place

if TYPE_CHECKING:
    from catconv.engine.members import SelectionState


def _neighbours(place: Place, attaching: bool) -> dict[Place, list[SelectionState]]:
    memo = place.roster.memo
    if ("associations", attaching) not in memo:
        found: dict[Place, list[SelectionState]] = {}
        for holder in place.roster.below():
            for id, target in holder.associations:
                association = holder.entry.associations.get(id)
                if not attaching or (association and association.attaches):
                    found.setdefault(holder, []).append(target)
                    found.setdefault(target, []).append(holder)
        memo["associations", attaching] = found
    neighbours: dict[Place, list[SelectionState]] = memo["associations", attaching]
    return neighbours


def associated(place: Place) -> list[SelectionState]:
    """The selections that this one points at, or that point at it."""
    return _neighbours(place, attaching=False).get(place, [])


def attached_group(place: Place) -> list[Place]:
    """This selection, and all that are joined to it, directly or through others."""
    neighbours = _neighbours(place, attaching=True)
    group, seen = [place], {place}
    for member in group:
        for other in neighbours.get(member, ()):
            if other not in seen:
                seen.add(other)
                group.append(other)
    return group

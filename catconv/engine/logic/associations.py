"""Selections that point at others: who carries an item, or which unit a leader has joined."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from catconv.data.logic import Association
from catconv.engine.places import Place

if TYPE_CHECKING:
    from catconv.engine.members import SelectionState


class Pointer(NamedTuple):
    """One use of an association. It has none where a list attaches a unit that the data gives no way to attach."""

    association: Association | None
    target: SelectionState

    @property
    def attaches(self) -> bool:
        """Whether it joins its holder and its target into one unit."""
        return self.association is None or self.association.attaches


# For each target, the selections that point at it, each with its pointer.
Incoming = dict[Place, list[tuple["SelectionState", Pointer]]]


def pointers_at(target: Place) -> list[tuple[SelectionState, Pointer]]:
    """Return the selections that point at this one, each with its pointer, in the order of the roster."""
    roster = target.roster
    if not roster.has_had_pointers:
        return []
    memo = roster.memo
    if memo.incoming is None:
        memo.incoming = {}
        for holder in roster.below():
            for pointer in holder.associations:
                memo.incoming.setdefault(pointer.target, []).append((holder, pointer))
    return memo.incoming.get(target, [])


def _ends(place: Place) -> list[tuple[SelectionState, Pointer]]:
    """Return the selection at the other end of each pointer from or at a place, with that pointer."""
    outgoing = [(pointer.target, pointer) for pointer in place.associations]
    return [(other, pointer) for other, pointer in outgoing + pointers_at(place) if other is not place]


def associated(place: Place, id: str = "any") -> list[SelectionState]:
    """Return the selections that this one points at or that point at it, if they or their association have the id."""
    found = []
    for other, (association, _) in _ends(place):
        if id in other.ids or (association is not None and id in association.ids):
            found.append(other)
    return list(dict.fromkeys(found))


def attached_group(place: Place) -> list[Place]:
    """Return this selection, and all that are joined to it, directly or through others."""
    group = [place]
    seen = {place}
    # The list grows during the loop.
    for member in group:
        for other, pointer in _ends(member):
            if pointer.attaches and other not in seen:
                seen.add(other)
                group.append(other)
    return group

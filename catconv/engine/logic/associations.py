"""Selections that point at others: who carries an item, or which unit a leader has joined."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING, NamedTuple

from catconv.budget import spend
from catconv.data.logic import Association, ModifierScope, Query
from catconv.engine.logic.scopes import scope_of
from catconv.engine.places import SELECTION, Place
from catconv.errors import LimitError
from catconv.exact import Number
from catconv.formats.limits import MAX_JOINED_UNITS
from catconv.formats.table import NEAREST_SCOPES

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
    if not roster.pointing:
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


def associated(places: list[Place], id: str = "any") -> dict[Place, Number]:
    """Return the selections that these point at or that point at these, if they or their association have the id.

    Each comes with how many it counts for: a holder for its amount, and a target for one.
    """
    found: dict[Place, Number] = {}
    for place in places:
        for other, (association, target) in _ends(place):
            if id in other.ids or (association is not None and id in association.ids):
                found[other] = 1 if other is target else other.amount
    return found


def attached_group(place: Place) -> list[Place]:
    """Return this selection, and all that are joined to it, directly or through others."""
    group = [place]
    if not place.roster.pointing:
        return group
    # The list grows during the loop.
    for member in group:
        for other, pointer in _ends(member):
            if pointer.attaches and other not in group:
                group.append(other)
            # Each of them may change every other, so the work grows with the square of their number.
            if len(group) > MAX_JOINED_UNITS:
                raise LimitError(f"the roster has more than the limit of {MAX_JOINED_UNITS} units joined into one")
    spend(len(group))
    return group


def origins_of(scope: ModifierScope, origin: Place) -> list[Place]:
    """Return the places from which a scoped modifier's `affects` goes down, given the one that its `scope` names."""
    origins = list(associated([origin])) if scope.associated else [origin]
    if not scope.attached:
        return origins
    joined = []
    for place in origins:
        joined += attached_group(place)
    return list(dict.fromkeys(joined))


def scopes_counted(query: Query, scope: Place) -> list[Place]:
    """Return the places in which a query counts: its scope, and that of each attached unit if it asks for those."""
    if not query.attached or scope.kind is not SELECTION:
        return [scope]
    # A scope that looks only above its holder has found the unit, so each attached unit stands for itself.
    is_above_holder = query.scope == "parent" or query.scope in NEAREST_SCOPES
    scopes: dict[Place, None] = {}
    for unit in attached_group(scope):
        place = unit if is_above_holder else scope_of(unit, query.scope)
        if place is not None:
            scopes[place] = None
    if not query.deep or query.field == "associations":
        return list(scopes)
    return [place for place in scopes if not _is_inside_another(place, scopes)]


def _is_inside_another(place: Place, places: Container[Place]) -> bool:
    return any(above in places for above in place.lineage() if above is not place)


def scope_in_attached(query: Query, here: Place) -> Place | None:
    """Return the place that a query's scope names from one of the units that are joined to the one it stands in."""
    for unit in attached_group(scope_of(here, "root-entry") or here)[1:]:
        scope = scope_of(unit, query.scope)
        if scope is not None:
            return scope
    return None

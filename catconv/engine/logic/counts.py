"""Counting selections, forces and costs below a place. A count is a look-up in a tally, not a walk."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING

from catconv.data.logic import Query
from catconv.engine.logic import associations
from catconv.engine.logic.scopes import is_unknown_word
from catconv.engine.places import Place
from catconv.exact import Number, quotient, reduced

if TYPE_CHECKING:
    from catconv.engine.members import ForceState, SelectionState

LIMIT = "limit::"
# Up to this many selections, looking at each is quicker than making a tally of them.
_FEW = 12


def measure(query: Query, scope: Place, child: str) -> Number | None:
    """The query's value in this scope; None for a share of a limit that the roster does not have."""
    if query.percent:
        return share(query, scope, total(query, scope, child))
    if query.field.startswith(LIMIT):
        return scope.roster.cost_limits.get(query.field.removeprefix(LIMIT), -1)
    return total(query, scope, child)


def share(query: Query, scope: Place, part: Number) -> Number | None:
    whole = whole_of(query, scope)
    return None if whole is None else quotient(100 * part, whole) if whole else 0


def whole_of(query: Query, scope: Place) -> Number | None:
    """What a percentage is a share of."""
    if query.field.startswith(LIMIT):
        return scope.roster.cost_limits.get(query.field.removeprefix(LIMIT))
    return total(query, scope, "any")


def total(query: Query, scope: Place, child: str) -> Number:
    """How much of `child` there is for one of the scope."""
    if query.attached and scope.kind == "selection":
        return sum(_total(query, unit, child, with_scope=True) for unit in associations.attached_group(scope))
    return _total(query, scope, child, with_scope=query.scope.endswith("-self"))


def _total(query: Query, scope: Place, child: str, with_scope: bool) -> Number:
    field = query.field
    if field == "selections":
        found = selections_in(scope, child, *depth_of(query, scope))
        if with_scope and scope.kind == "selection" and child in scope.ids and scope.parent:
            return reduced(per_scope(found, scope) + per_scope(scope.number, scope.parent))
        return per_scope(found, scope)
    if field == "forces":
        return len(forces_in(query, scope, child))
    if field == "associations":
        return sum(child in other.ids for other in associations.associated(scope))
    return per_scope(_cost_tally(query, scope).get(child, 0), scope)


def per_scope(found: Number, scope: Place) -> Number:
    return found if scope.number <= 1 else quotient(found, scope.number)


def depth_of(query: Query, scope: Place) -> tuple[bool, bool]:
    """Whether the query looks into child selections, and into child forces."""
    if not scope.forces:
        return query.deep, False
    implied = query.deep and scope.kind != "force" and scope.roster.app.child_selections_imply_child_forces
    return query.deep, query.child_forces or implied


def selections_in(scope: Place, child: str, deep: bool = False, child_forces: bool = False) -> int:
    """The sum of `number` over the selections below the scope that are `child`."""
    if scope.kind == "selection" and not deep and len(scope.selections) <= _FEW:
        found = 0
        for selection in scope.selections:
            if child in selection.ids:
                found += selection.number
        return found
    return tally_of(scope, deep, child_forces).get(child, 0)


def tally_of(scope: Place, deep: bool, child_forces: bool) -> Counter[str]:
    # What is in a slot or group is a matter of categories, so their tallies last only until the next change.
    roster = scope.roster
    store = roster.memo if scope.kind in ("slot", "group") else roster.tallies
    tally: Counter[str] | None = store.get((scope, deep, child_forces))
    if tally is None:
        members = scope.below(deep, child_forces)
        tally = store[scope, deep, child_forces] = Counter(chain.from_iterable([each.ids for each in members]))
        for selection in members:
            if more := selection.number - 1:
                for id in selection.ids:
                    tally[id] += more
    return tally


def retally(selection: SelectionState, ids: Iterable[str], change: int) -> None:
    """Bring the tallies above a selection into line with a change in how many of `ids` it is."""
    tallies = selection.roster.tallies
    if not tallies:
        return
    nested = foreign = False
    place: Place | None = selection.parent
    while place is not None:
        for deep in (True,) if nested else (True, False):
            for child_forces in (True,) if foreign else (True, False):
                if (tally := tallies.get((place, deep, child_forces))) is not None:
                    tally.update(dict.fromkeys(ids, change))
        nested = nested or place.kind == "selection"
        foreign = foreign or (place.kind == "force" and place.parent is not place.roster)
        place = place.parent


def forces_in(query: Query, scope: Place, child: str) -> list[ForceState]:
    key = "forces", scope, query.child_forces, child
    if key not in scope.roster.memo:
        forces = scope.all_forces() if query.child_forces else list(scope.forces)
        if not query.child_forces and scope.parent is None and scope.roster.app.roster_counts_two_levels_of_forces:
            forces += [inner for force in scope.forces for inner in force.forces]
        scope.roster.memo[key] = [force for force in forces if child in force.ids]
    found: list[ForceState] = scope.roster.memo[key]
    return found


def priced_in(query: Query, scope: Place) -> list[tuple[ForceState | SelectionState, Number, frozenset[str]]]:
    """What has a cost of the query's type below the scope: that cost, and the ids under which it counts."""
    roster, cost_type = scope.roster, query.field.removeprefix(LIMIT)
    roster.price()
    deep, child_forces = depth_of(query, scope)
    forces = scope.all_forces() if child_forces else scope.forces if scope.parent is None else ()
    found = []
    matches_nested = deep or roster.app.costs_always_descend
    members: tuple[ForceState | SelectionState, ...] = (*forces, *scope.below(True, child_forces))
    for member in members:
        if cost := member.unit_costs.get(cost_type):
            ids: frozenset[str] = frozenset()
            place: Place = member
            while place is not scope and place is not scope.parent and (above := place.parent) is not None:
                # What matches brings the costs of all that is in it, however deep the query looks.
                if matches_nested or above is scope or above is scope.parent or above.kind != "selection":
                    ids |= place.ids
                place = above
            found.append((member, cost * member.number, ids))
    return found


def _cost_tally(query: Query, scope: Place) -> dict[str, Number]:
    roster = scope.roster
    roster.costs_were_read = True
    key = query.field, scope, query.deep, query.child_forces
    tally: dict[str, Number] | None = roster.memo.get(key)
    if tally is None:
        tally = {}
        for _, cost, ids in priced_in(query, scope):
            for id in ids:
                tally[id] = reduced(tally.get(id, 0) + cost)
        # Files of the first format version have `points` built in, and some upgraded ones never declare it.
        if not tally and query.field != "points" and is_unknown_word(scope.force or roster.forces[0], query.field):
            roster.unevaluated.unknown(scope, query.node, f"the field {query.field!r}")
        roster.memo[key] = tally
    return tally

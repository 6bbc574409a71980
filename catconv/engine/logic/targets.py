"""Judge associations: at which selections one may point, such as the squads that a leader may join, and at how many."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from catconv.data.logic import Association
from catconv.engine.logic import counts
from catconv.engine.logic.conditions import find_scope, passes
from catconv.engine.logic.modifiers import is_hidden
from catconv.engine.places import Place
from catconv.exact import Number

if TYPE_CHECKING:
    from catconv.engine.members import SelectionState
    from catconv.engine.roster import RosterState


class AssociationFault(NamedTuple):
    """A selection that points at an `unfit` target, or at an `actual` number of targets that breaks `limit`."""

    holder: SelectionState
    association: Association | None
    unfit: SelectionState | None = None
    limit: Number = 0
    actual: int = 0


def association_faults(roster: RosterState) -> Iterator[AssociationFault]:
    """Yield all that is wrong with the roster's associations."""
    for holder in roster.below():
        for association, target in holder.associations:
            if association is None and not roster.judges_attachments:
                continue
            if association is None or not may_point_at(association, holder, target):
                yield AssociationFault(holder, association, unfit=target)
        for association in holder.option.associations:
            yield from _faults_of_number(association, holder)


def _faults_of_number(association: Association, holder: SelectionState) -> Iterator[AssociationFault]:
    count = len([pointer for pointer in holder.associations if pointer.association is association])
    # An export need not say which model carries an item. It always says who has joined a unit.
    if count == 0 and not association.attaches:
        return
    if association.unknown:
        holder.roster.unevaluated.add_unknown(holder, association.node, association.unknown)
    most = association.most
    # A negative maximum is none.
    if most is not None and 0 <= most * holder.number < count:
        yield AssociationFault(holder, association, limit=most * holder.number, actual=count)
    elif count < association.fewest:
        yield AssociationFault(holder, association, limit=association.fewest, actual=count)


def may_point_at(association: Association, holder: SelectionState, target: SelectionState) -> bool:
    """Return whether the target is another selection in the association's scope, is not hidden, and fits it."""
    scope = find_scope(association, holder)
    if target is holder or scope is None or target not in _selections_in_scope(association, scope):
        return False
    return not is_hidden(target) and is_of_the_right_kind(association, holder, target)


def is_of_the_right_kind(association: Association, holder: SelectionState, target: Place) -> bool:
    """Return whether the target has the association's id and passes its tests, wherever it stands."""
    if (association.child or "any") not in target.ids:
        return False
    tested = holder if association.from_holder else target
    return all(passes(test, tested, holder) for test in association.tests)


def _selections_in_scope(association: Association, scope: Place) -> set[SelectionState]:
    known = scope.roster.memo.possible_targets
    if (association, scope) not in known:
        known[association, scope] = set(counts.selections_seen(association, scope))
    return known[association, scope]

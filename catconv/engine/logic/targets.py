"""Decide at which selections an association may point, such as the squads that a leader may join."""

from __future__ import annotations

from typing import TYPE_CHECKING

from catconv.data.logic import Association
from catconv.engine.logic import counts
from catconv.engine.logic.conditions import find_scope, passes
from catconv.engine.logic.modifiers import is_hidden
from catconv.engine.places import Place

if TYPE_CHECKING:
    from catconv.engine.members import SelectionState


def may_point_at(association: Association, holder: SelectionState, target: SelectionState) -> bool:
    """Return whether the target is in the association's scope, has its id, is not hidden and passes its tests."""
    scope = find_scope(association, holder)
    if scope is None or target not in _selections_in_scope(association, scope):
        return False
    if (association.child or "any") not in target.ids or is_hidden(target):
        return False
    tested = holder if association.from_holder else target
    return all(passes(test, tested, holder) for test in association.tests)


def _selections_in_scope(association: Association, scope: Place) -> set[SelectionState]:
    known = scope.roster.memo.possible_targets
    if (association, scope) not in known:
        known[association, scope] = set(counts.selections_seen(association, scope))
    return known[association, scope]

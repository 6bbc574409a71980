"""Tell the broken rules that an unread part of a list could mend from those that stand whatever it holds.

More of a list can only add to its counts. So "at most 2 Tanks" stays broken, while "at least 1 Medic" and "at most 1
Tank for each Squad" may yet be met.
"""

from __future__ import annotations

from catconv.findings import Bearing
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.subjects import Subject
from catconv.rulebooks.model.language import (
    Amount,
    At,
    Compare,
    Condition,
    Joined,
    LookupTable,
    Measure,
    Not,
    PointsLimit,
    Scaled,
    Sum,
)


def bearing_of_rule(condition: Condition, subject: Subject, evaluator: Evaluator) -> Bearing:
    """Return whether a condition on a subject could have the other answer in an army with more in it."""
    return Bearing.MENDABLE if _could_change(condition, subject, evaluator) else Bearing.BREACH


def _could_change(condition: Condition, subject: Subject, evaluator: Evaluator) -> bool:
    """Return whether more in the army could turn a condition's answer, be that yes or no."""
    match condition:
        case Not():
            return _could_change(condition.inner, subject, evaluator)
        case Joined():
            return any(_could_change(part, subject, evaluator) for part in condition.parts)
        case At():
            there = subject.nearest(condition.scope)
            return there is not None and _could_change(condition.inner, there, evaluator)
        case Compare():
            return _could_compare_otherwise(condition, subject, evaluator)
    return False


def _could_compare_otherwise(compare: Compare, subject: Subject, evaluator: Evaluator) -> bool:
    if any(_varies(bound, evaluator) for bound in (compare.least, compare.most)):
        return True
    if not _varies(compare.value, evaluator):
        return False
    if not _only_grows(compare.value):
        return True
    excess = evaluator.excess(compare, subject)
    if excess == 0:
        return compare.most is not None
    return excess < 0


def _varies(amount: Amount | None, evaluator: Evaluator) -> bool:
    """Return whether an amount depends on what is in the army."""
    match amount:
        case Measure():
            return True
        case PointsLimit():
            return evaluator.cost_id not in evaluator.roster.cost_limits
        case Sum():
            return any(_varies(part, evaluator) for part in amount.parts)
        case Scaled():
            return amount.when is not None or _varies(amount.inner, evaluator)
        case LookupTable():
            return _varies(amount.by, evaluator) or any(_varies(row, evaluator) for _, row in amount.rows)
    return False


def _only_grows(amount: Amount) -> bool:
    match amount:
        case Sum():
            return all(map(_only_grows, amount.parts))
        case Scaled():
            return amount.when is None and amount.times >= 0 and _only_grows(amount.inner)
        case LookupTable():
            return False
    return True

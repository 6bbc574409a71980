"""Tell the violations that an unread part of a list could mend from those that stand whatever it holds.

A list has a line that was not understood, no HQ, and two Striders where one is allowed. The line may be the HQ, so that
error is mendable. Nothing that it could say takes a Strider away, so the other is a breach.
"""

from __future__ import annotations

from collections.abc import Sequence

from catconv.data.logic import Constraint, Modifier
from catconv.engine.logic.scopes import scope_of
from catconv.engine.members import SelectionState
from catconv.engine.places import Place
from catconv.engine.violations import Violation, ViolationKind
from catconv.exact import Number
from catconv.findings import Bearing, Finding


def bearing_of(violation: Violation, of_reading: Sequence[Finding]) -> Bearing:
    """Return whether a violation could follow from what was not read. `of_reading` has the findings on that."""
    rule = violation.rule
    if violation.kind is ViolationKind.COST_LIMIT:
        return Bearing.BREACH
    if not isinstance(rule, Constraint):
        # What is hidden, and what the data's author objects to, can depend on anything in the army.
        return Bearing.MENDABLE
    unread = [finding for finding in of_reading if finding.bearing is Bearing.UNREAD]
    if _has_an_unread_line_inside(violation.scope, unread):
        # The weapons of a model that was not understood are given to the others.
        return Bearing.MENDABLE
    if violation.kind is ViolationKind.MAX:
        return Bearing.MENDABLE if _could_be_raised(violation, rule) else Bearing.BREACH
    if _is_fixed_within_a_unit(violation, rule) and _was_read_whole(violation.scope, unread):
        return Bearing.BREACH
    return Bearing.MENDABLE


def _could_be_raised(violation: Violation, maximum: Constraint) -> bool:
    """Return whether a maximum could allow what was counted, in an army that has more in it."""
    if maximum.percent or maximum.id in violation.holder.roster.scoped_holders:
        return True
    if _allows(maximum.value, violation.actual):
        return True
    return any(_could_allow(modifier, violation.actual) for modifier in _modifiers_of(violation.holder, maximum.id))


def _could_allow(modifier: Modifier, count: Number) -> bool:
    if modifier.type == "set":
        return modifier.number is None or _allows(modifier.number, count)
    return modifier.type != "decrement"


def _allows(maximum: Number, count: Number) -> bool:
    # A maximum below 0 is none.
    return maximum < 0 or count <= maximum


def _modifiers_of(holder: Place, field: str) -> list[Modifier]:
    return holder.entry.modifiers.get(field, []) if holder.entry else []


def _is_fixed_within_a_unit(violation: Violation, minimum: Constraint) -> bool:
    """Return whether a minimum is counted in one unit, and nothing outside that unit can lower or lift it."""
    if not isinstance(violation.scope, SelectionState) or minimum.attached:
        return False
    scoped = violation.holder.roster.scoped_holders
    for field in minimum.id, "hidden":
        if field in scoped:
            return False
        for place in violation.holder.lineage():
            if place is violation.scope:
                break
            if _modifiers_of(place, field):
                return False
    return True


def _unit_of(place: Place) -> SelectionState | None:
    """Return the root selection that a place is or is in."""
    unit = scope_of(place, "root-entry") or place
    return unit if isinstance(unit, SelectionState) else None


def _has_an_unread_line_inside(place: Place, unread: Sequence[Finding]) -> bool:
    """Return whether a place is in a pasted unit of which a line was not understood."""
    unit_lines = {finding.unit_line for finding in unread if finding.unit_line}
    if not unit_lines:
        return False
    unit = _unit_of(place)
    return unit is not None and unit.line in unit_lines


def _was_read_whole(place: Place, unread: Sequence[Finding]) -> bool:
    """Return whether nothing unread stands between the line of a place's unit and that of the next."""
    if not unread:
        return True
    unit = _unit_of(place)
    if unit is None or not unit.line:
        return False
    later = [root.line for root in unit.force.selections if root.line and root.line > unit.line]
    end = min(later, default=None)
    for finding in unread:
        # What has no line was cut off the end.
        is_above = finding.line is not None and finding.line < unit.line
        is_below = end is not None and (finding.line is None or finding.line >= end)
        if not (is_above or is_below):
            return False
    return True

"""On which node each app shows a violation."""

from __future__ import annotations

from typing import NamedTuple

from catconv.data.logic import Constraint
from catconv.engine.members import SelectionState
from catconv.engine.places import NO_CATEGORY, Place, Slot
from catconv.engine.violations import Violation


class Mark(NamedTuple):
    """An error as an app shows it: on a `roster`, `force`, `category` or `selection`, from a rule of an element."""

    owner_kind: str
    owner_id: str | None
    source_id: str
    rule_id: str


def marks_of(violation: Violation) -> list[Mark]:
    """None for a rule that the app overlooks, or whose error it shows on no node."""
    rule, holder = violation.rule, violation.holder
    if not violation.is_error:
        return []
    if violation.kind == "cost-limit":
        return [Mark("roster", None, "costLimits", violation.cost_type)]
    assert holder.entry is not None
    if isinstance(rule, Constraint):
        return [Mark(*_named(owner), rule.holder_id, rule.id) for owner in _owners(violation, rule)]
    return [Mark(*_named(holder), holder.entry.id, violation.kind)]


def _named(place: Place) -> tuple[str, str | None]:
    if isinstance(place, Slot):
        return "category", place.id
    return place.kind, place.entry.id if place.entry else None


def _owners(violation: Violation, rule: Constraint) -> list[Place]:
    holder, roster = violation.holder, violation.holder.roster
    own = roster.app.blames_the_holder
    assert holder.parent is not None and holder.force is not None
    if holder.kind == "force" and rule.field == "forces":
        forces = [force for force in roster.all_forces() if force.entry.id == holder.force.entry.id]
        if not own:
            return [roster] * len(forces)
        return [force for force in forces if violation.scope in force.lineage()]
    if holder.kind != "selection":
        return [holder.parent if holder.kind == "group" else holder]
    assert isinstance(holder, SelectionState)
    root = holder.parent is holder.force
    if violation.kind == "max":
        return [holder.parent if rule.scope == "parent" and not root and not own else holder]
    if rule.scope == "force":
        return [holder.force, *([holder] if own and not rule.shared else [])]
    if rule.scope == "roster":
        return [] if own else [roster]
    return [holder.force.slot(holder.primary or NO_CATEGORY) if root else holder.parent]

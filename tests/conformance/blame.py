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
    """Return the marks of a violation: none if the app overlooks it, or shows it on no node."""
    rule, holder = violation.rule, violation.holder
    if not violation.is_error:
        return []
    if violation.kind == "cost-limit":
        return [Mark("roster", None, "costLimits", violation.cost_type)]
    assert holder.entry is not None
    if isinstance(rule, Constraint):
        return [Mark(*_kind_and_id(owner), rule.holder_id, rule.id) for owner in _owners(violation, rule)]
    return [Mark(*_kind_and_id(holder), holder.entry.id, violation.kind)]


def _kind_and_id(place: Place) -> tuple[str, str | None]:
    if isinstance(place, Slot):
        return "category", place.id
    return place.kind, place.entry.id if place.entry else None


def _owners(violation: Violation, rule: Constraint) -> list[Place]:
    """Return the places on which the app shows a broken constraint."""
    holder = violation.holder
    roster = holder.roster
    blames_the_holder = roster.app.blames_the_holder
    assert holder.parent is not None and holder.force is not None
    if holder.kind == "force" and rule.field == "forces":
        forces = [force for force in roster.all_forces() if force.entry.id == holder.force.entry.id]
        if not blames_the_holder:
            return [roster] * len(forces)
        return [force for force in forces if violation.scope in force.lineage()]
    if holder.kind != "selection":
        return [holder.parent if holder.kind == "group" else holder]
    assert isinstance(holder, SelectionState)
    is_root = holder.parent is holder.force
    if violation.kind == "max":
        blames_the_parent = rule.scope == "parent" and not is_root and not blames_the_holder
        return [holder.parent if blames_the_parent else holder]
    if rule.scope == "force":
        if blames_the_holder and not rule.shared:
            return [holder.force, holder]
        return [holder.force]
    if rule.scope == "roster":
        return [] if blames_the_holder else [roster]
    return [holder.force.slot(holder.primary or NO_CATEGORY) if is_root else holder.parent]

"""What is wrong with an attachment, or with another association, in a player's words."""

from __future__ import annotations

from catconv.data.logic import Association
from catconv.engine.violations import Violation, ViolationKind
from catconv.exact import spelled
from catconv.messages.labels import numbered, path_to


def association_message(violation: Violation) -> str:
    """Return the message for a selection with an unfit target, or with too many or too few."""
    where = path_to(violation.holder)
    association = violation.rule
    if violation.actual == violation.limit or not isinstance(association, Association):
        return f"{where}: cannot be attached to {numbered(violation.scope)}"
    if violation.kind is ViolationKind.UNSTATED:
        return f"{where}: must be attached to a unit; not checked, as this list does not say who is attached"
    bound = "at most" if violation.actual > violation.limit else "at least"
    return f"{where}: attached to {violation.actual} for {association.name}, {bound} {spelled(violation.limit)}"

"""What is wrong with an attachment, or with another association, in a player's words."""

from __future__ import annotations

from catconv.data.logic import Association
from catconv.engine.attachments import attaching_associations
from catconv.engine.logic.associations import attached_group
from catconv.engine.logic.modifiers import is_hidden
from catconv.engine.logic.targets import is_of_the_right_kind
from catconv.engine.members import SelectionState
from catconv.engine.places import Place
from catconv.engine.violations import Violation, ViolationKind
from catconv.exact import spelled
from catconv.messages.labels import counted_noun, label, numbered, path_to
from catconv.messages.reasons import MOST_NAMED


def association_message(violation: Violation) -> str:
    """Return the message for a selection with an unfit target, or with too many or too few."""
    holder = violation.holder
    association = violation.rule
    assert isinstance(holder, SelectionState)
    if not isinstance(association, Association):
        fault = f"cannot be attached to {numbered(violation.scope)}, or to any unit"
    elif _is_about_unfit_target(violation):
        fault = _unfit_target(holder, association, violation.scope)
    elif violation.kind is ViolationKind.UNSTATED:
        fault = "must be attached to a unit; not checked, as this list does not say who is attached"
    elif violation.actual == 0 and violation.limit == 1:
        fault = "must be attached to a unit" + _what_it_can_join(holder, [association])
    else:
        fault = _wrong_number(violation, association)
    return f"{path_to(holder)}: {fault}"


def _is_about_unfit_target(violation: Violation) -> bool:
    """Return whether the violation of an association is about one of its targets, and not about their number."""
    return violation.actual == violation.limit


def _unfit_target(holder: SelectionState, association: Association, target: Place) -> str:
    verb = "attached to" if association.attaches else "given to"
    if target is holder:
        return f"cannot be {verb} itself"
    fault = f"cannot be {verb} {numbered(target)}"
    if not is_of_the_right_kind(association, holder, target):
        return fault + _what_it_can_join(holder, attaching_associations(holder))
    if is_hidden(target):
        return f"{fault}, which cannot be taken"
    if target.force is not holder.force:
        return f"{fault}, which is in another force"
    assert target.parent is not None
    return f"{fault} in {numbered(target.parent)}"


def _wrong_number(violation: Violation, association: Association) -> str:
    if association.attaches:
        found = f"attached to {counted_noun(violation.actual, 'unit')}"
    else:
        found = f"{counted_noun(violation.actual, 'selection')} chosen for {association.name}"
    if violation.actual > violation.limit:
        return f"{found}, at most {spelled(violation.limit)} allowed"
    return f"{found}, at least {spelled(violation.limit)} needed"


def _what_it_can_join(holder: SelectionState, associations: list[Association]) -> str:
    """Return `; it can join Boyz or Nobz`, if its force offers only a few such units."""
    force = holder.force
    names = set()
    for option in force.offer.walk():
        unit = force.candidate(option)
        if any(is_of_the_right_kind(association, holder, unit) for association in associations) and not is_hidden(unit):
            names.add(label(unit))
    if not names or len(names) > MOST_NAMED:
        return ""
    return "; it can join " + " or ".join(sorted(names))


def together_with(unit: Place) -> str:
    """Return ` together with Warboss and Painboy`, for the selections that are joined to a unit."""
    others = [numbered(other) for other in attached_group(unit)[1:]]
    if len(others) > MOST_NAMED:
        return f" together with {len(others)} attached units"
    if not others:
        return ""
    return " together with " + " and ".join(others)

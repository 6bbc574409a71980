"""Attach one unit to another, as a leader joins a squad, and say who is attached to whom.

An attachment is an association with `action="group"`. The character holds it, and the unit that it joins is its target.
One that the data does not allow is made all the same, and `logic/targets` then finds fault with it.
"""

from __future__ import annotations

from catconv.data.logic import Association
from catconv.engine.edits import edit_of, require_present
from catconv.engine.logic.associations import Pointer, pointers_at
from catconv.engine.logic.targets import may_point_at
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.names import exact_key


def attach(holder: SelectionState, target: SelectionState, name: str = "", *, keep_others: bool = False) -> None:
    """Attach a selection to a unit, in place of any that it was attached to unless `keep_others`.

    `name` is that of the association to prefer, such as `Leading`, or its label, such as `Leader`.
    """
    require_present(target)
    if target.roster is not holder.roster:
        raise CatconvError(f"{holder.name} cannot be attached to {target.name}, which is in another roster")
    with edit_of(holder):
        if not keep_others:
            _drop_attachments(holder)
        if target not in targets_of(holder):
            association = likeliest_association(holder, target, attaching_associations(holder), name)
            holder.point((*holder.associations, Pointer(association, target)))


def detach(holder: SelectionState) -> None:
    """Take a selection out of the unit that it is attached to, if there is one."""
    with edit_of(holder):
        _drop_attachments(holder)


def _drop_attachments(holder: SelectionState) -> None:
    holder.point(pointer for pointer in holder.associations if not pointer.attaches)


def targets_of(holder: SelectionState) -> list[SelectionState]:
    """Return all the units that a selection is attached to. Data seldom allows more than one."""
    return [pointer.target for pointer in holder.associations if pointer.attaches]


def attached_to(holder: SelectionState) -> SelectionState | None:
    """Return the unit that a selection is attached to, or the first of several."""
    return next(iter(targets_of(holder)), None)


def attachments_of(unit: SelectionState) -> list[SelectionState]:
    """Return the selections that are attached to a unit, in the order of the roster."""
    return [holder for holder, pointer in pointers_at(unit) if pointer.attaches]


def attaching_associations(holder: SelectionState) -> list[Association]:
    """Return the associations by which a selection can join a unit."""
    return [association for association in holder.option.associations if association.attaches]


def likeliest_association(
    holder: SelectionState, target: SelectionState, associations: list[Association], name: str = ""
) -> Association | None:
    """Return the association that allows a target, then the one of that name, then one that still lacks targets."""
    if len(associations) < 2:
        return next(iter(associations), None)
    holder.roster.price()

    def likeness(association: Association) -> tuple[bool, bool, bool]:
        is_named = bool(name) and exact_key(name) in (exact_key(association.name), exact_key(association.label))
        used = [pointer for pointer in holder.associations if pointer.association is association]
        return may_point_at(association, holder, target), is_named, len(used) < association.fewest

    return max(associations, key=likeness)


def data_has_attachments(roster: RosterState) -> bool:
    """Return whether anything that the roster has, or that its forces offer, can be attached to a unit."""
    options = [selection.option for selection in roster.below()]
    for offer in dict.fromkeys(force.offer for force in roster.all_forces()):
        options += offer.walk()
    return any(association.attaches for option in options for association in option.associations)


def mark_attachments_unstated(roster: RosterState) -> None:
    """Record that the roster's list has no way to state attachments, so that a required one is only noted."""
    roster.states_attachments = False

"""What in a roster depends on an option being selected: other entries' modifiers, and so the room for the option."""

from collections.abc import Iterable

from catconv.data.entries import Entry
from catconv.data.roles import is_setting
from catconv.engine.amounts import (
    keeps_maximums,
    room_left,
    room_left_with_groups,
)
from catconv.engine.logic.constraints import count_for, limit_of
from catconv.engine.members import Member, SelectionState
from catconv.formats.limits import MAX_SELECTIONS


def ids_asked_about(entry: Entry, fields: Iterable[str]) -> set[str]:
    """Return what the conditions and repeats of an entry's modifiers on these fields count."""
    ids: set[str] = set()
    for name in fields:
        for modifier in entry.modifiers.get(name, ()):
            ids.update(query.child for query in modifier.queries)
    return ids


def is_a_needed_switch(candidate: SelectionState) -> bool:
    """Return whether a root entry is merely on or off, as "Allow Legends" is, and a selection depends on it.

    Data also switches on notes to the player, and those have no place in a list.
    """
    if candidate.offer.options or not is_setting(candidate.entry):
        return False
    switch_ids = candidate.entry.ids.union(candidate.category_ids)
    for option in {selection.option for selection in candidate.roster.below()}:
        for holder in (*option.groups, option):
            if switch_ids & ids_asked_about(holder.entry, holder.entry.modifiers):
                return True
    return False


def as_many_as_fit(candidate: SelectionState, wanted: int) -> int:
    """Return as much of a default amount as the maximums allow.

    A group may make room only once the option is in it: "one of these, or two if they are the banner and the drum".
    """
    wanted = min(wanted, _room_in(candidate.parent))
    room = room_left_with_groups(candidate)
    if room >= wanted:
        return wanted
    parent, option = candidate.parent, candidate.option
    if room_left(candidate) < wanted:
        return room
    if not any(option.ids & ids_asked_about(group.entry, group.entry.modifiers) for group in option.groups):
        return room
    trial = parent.place(option, wanted)
    fits = all(keeps_maximums(parent.group(group)) for group in option.groups)
    trial.detach()
    return wanted if fits else room


def _room_in(parent: Member) -> int:
    """Return how many more selections fit under a parent whose entry limits all that is in it, whatever it is."""
    room = MAX_SELECTIONS + 1
    if not isinstance(parent, SelectionState):
        return room
    for constraint in parent.entry.constraints:
        if constraint.is_max and constraint.counts_selections and constraint.scope == "self":
            limit = limit_of(constraint, parent)
            if limit is not None:
                room = min(room, int(limit - (count_for(constraint, parent, parent) or 0)))
    return max(room, 0)

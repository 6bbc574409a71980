"""What the apps select by themselves: minimums, the defaults of groups, and amounts that follow their limits."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING

from catconv.data.entries import Entry
from catconv.data.logic import Constraint
from catconv.data.options import EntryOption
from catconv.engine.logic.constraints import bounds, limit_of
from catconv.engine.logic.modifiers import attribute, is_hidden
from catconv.engine.order import in_order_of_offer
from catconv.engine.places import Group, Place
from catconv.errors import LimitError
from catconv.exact import Number, parse_number
from catconv.formats.limits import MAX_DEPTH, MAX_SELECTIONS

if TYPE_CHECKING:
    from catconv.engine.members import Member, SelectionState
    from catconv.engine.roster import RosterState

Limits = dict[tuple["Member", EntryOption, Constraint], Number | None]

_EVERY_SCOPE = ("parent", "force", "roster")
# An amount that follows its limit can change other limits, and they may go on changing each other.
_MOST_ROUNDS = 4


def stacks(parent: Member, option: EntryOption) -> bool:
    """Whether selecting the option again raises the number of its selection, and does not make a new one."""
    if parent.kind == "force":
        return False
    single = parent.roster.app.stacks_single_entries
    if single and any(_at_most_one(each) for each in (*option.groups[-1:], option)):
        return True
    return all(each.entry.collective or (each.entry.hidden and not single) for each in option.entry.offer.walk())


def _at_most_one(option: EntryOption) -> bool:
    return any(
        constraint.is_max and constraint.value == 1 and constraint.id not in option.entry.modifiers
        for constraint in option.entry.constraints
        if constraint.counts_selections and constraint.scope == "parent"
    )


def add(parent: Member, option: EntryOption, count: int = 1) -> SelectionState:
    """Select an option so many times, with its defaults."""
    if not stacks(parent, option):
        return [_made(parent, option, 1) for _ in range(count)][-1]
    for selection in reversed(parent.selections):
        if selection.option is option:
            selection.renumber(selection.number + count * parent.number)
            return selection
    return _made(parent, option, count)


def _made(parent: Member, option: EntryOption, amount: int, turn: int = 0) -> SelectionState:
    selection = parent.place(option, amount)
    selection.categorise()
    fill(selection, turn)
    return selection


def fill(parent: Member, turn: int = 0) -> None:
    """Give a new force or selection what it requires. `turn` says which of several made together it is."""
    if parent.kind == "force":
        parent.roster.settle()
    above = [place.entry.target for place in parent.lineage() if place.entry and place.kind == "selection"]
    if len(above) > MAX_DEPTH // 2:
        raise LimitError(f"the defaults of {parent.entry.name} nest deeper than the limit of {MAX_DEPTH} levels")
    # An entry that requires itself would never be finished.
    if parent.entry.target not in above[1:]:
        _fill_options(parent, parent.offer.defaulted, turn, set())
        if parent.roster.app.defaults_follow_modifiers:
            _drop_hidden(parent)


def _drop_hidden(parent: Member) -> None:
    """One default can hide another, as a mount does the gun of the other mount."""
    for selection in list(parent.selections):
        if is_hidden(selection) or any(is_hidden(parent.group(option)) for option in selection.option.groups):
            selection.detach()


def _fill_options(parent: Member, options: Iterable[EntryOption], turn: int, filled: set[Entry]) -> None:
    """A group that links lead to by many ways is `filled` once."""
    for option in options:
        if not option.entry.is_group:
            _fill_entry(parent, option, turn)
        elif option.entry not in filled:
            filled.add(option.entry)
            _fill_group(parent.group(option), turn, filled)


def _fill_entry(parent: Member, option: EntryOption, turn: int) -> None:
    candidate = parent.candidate(option)
    amounts, required = _default_amounts(candidate, turn), _required(candidate)
    if not (required or any(amounts)) or not _is_available(candidate):
        return
    if len(amounts) > 1:
        for position, amount in enumerate(amounts):
            if amount:
                _made(parent, option, amount, position)
        required -= sum(amounts)
    else:
        required = max(required, sum(amounts))
    if required > 0:
        add(parent, option, required)


def _default_amounts(candidate: SelectionState, turn: int) -> list[int]:
    """A list makes several selections, and a list on one of their options gives each selection's amount in turn."""
    if not (written := attribute(candidate, "defaultAmount")):
        return []
    amounts = [_whole(parse_number(item) or 0) for item in written.split(",")]
    if len(amounts) > 1 and "," in candidate.parent.entry.get("defaultAmount"):
        return amounts[turn : turn + 1]
    return amounts


def _whole(amount: Number) -> int:
    return min(max(ceil(amount), 0), MAX_SELECTIONS + 1)


def _required(holder: Place) -> int:
    """The largest minimum as it is written, even if a modifier lowers it: data uses that for "on by default"."""
    assert holder.entry is not None
    required: Number = 0
    for constraint in holder.entry.minimums:
        if _is_filled(constraint, holder):
            raised = limit_of(constraint, holder) if holder.roster.app.defaults_follow_modifiers else None
            required = max(required, constraint.value, raised or 0)
    return _whole(required)


def _is_filled(constraint: Constraint, holder: Place) -> bool:
    if holder.parent is holder.force:
        forces = constraint.field == "forces" and holder.roster.app.defaults_from_forces_minimum
        return constraint.counts_selections or forces
    return constraint.counts_selections and constraint.scope in ("parent", "self")


def _is_available(candidate: SelectionState) -> bool:
    root = candidate.parent is candidate.force
    if root and not candidate.force.has_slot_for(candidate):
        return False
    if candidate.roster.app.defaults_follow_modifiers and is_hidden(candidate):
        return False
    return bounds(candidate, _EVERY_SCOPE)[1] != 0


def _fill_group(group: Group, turn: int, filled: set[Entry]) -> None:
    if group.roster.app.defaults_follow_modifiers and is_hidden(group):
        return
    _fill_options(group.parent, group.option.defaulted, turn, filled)
    _top_up(group, _required(group))


def _top_up(group: Group, required: int) -> None:
    parent = group.parent
    missing = required - _amount_of(parent, group.option)
    if missing <= 0:
        return
    default = attribute(group, "defaultSelectionEntryId")
    for option in _default_of(group.option, default):
        if _is_available(parent.candidate(option)):
            add(parent, option, missing)
            return
    if default != "none" and group.roster.app.fills_groups_in_order:
        _fill_in_order(group, missing)


def _default_of(group: EntryOption, id: str) -> list[EntryOption]:
    """The default is named by its id as written, which for a link is the link's."""
    return [option for option in group.walk() if id == (option.entry.link_id or option.entry.id)][:1] if id else []


def _fill_in_order(group: Group, missing: int) -> None:
    parent = group.parent
    for option in in_order_of_offer(group.option.walk()):
        if missing <= 0:
            return
        inner = [parent.group(each) for each in option.groups[len(group.option.groups) + 1 :]]
        candidate = parent.candidate(option)
        if _is_available(candidate) and not any(map(is_hidden, inner)):
            amount = min(missing, _room(candidate), *map(_room, inner))
            if amount > 0:
                add(parent, option, amount)
                missing -= amount


def _room(holder: Group | SelectionState) -> int:
    most = bounds(holder, _EVERY_SCOPE)[1]
    return MAX_SELECTIONS if most is None else int(most - _amount_of(holder.parent, holder.option))


def _amount_of(parent: Member, option: EntryOption) -> int:
    found = (each.number for each in parent.selections if each.option is option or option in each.option.groups)
    return sum(found) // parent.number


def automatic_limits(roster: RosterState) -> Limits:
    """Each `automatic` limit as it stands."""
    roster.settle()
    return {
        (parent, option, constraint): limit_of(constraint, holder)
        for parent in (*roster.all_forces(), *roster.below())
        for option in parent.offer.automatic
        for holder in [parent.at(option)]
        for constraint in option.entry.automatic
    }


def follow_automatic_limits(roster: RosterState, before: Limits | None = None) -> None:
    """Move each amount that has an `automatic` constraint back into range.

    A limit that is what it was `before` takes nothing away, since an excess that the player chose is an error.
    """
    known = dict(before or {})
    for _ in range(_MOST_ROUNDS):
        moved = False
        for parent in (*roster.all_forces(), *roster.below()):
            for option in parent.offer.automatic:
                if parent.present:
                    roster.settle()
                    moved |= _follow(parent, option, known)
        if not moved:
            return


def _follow(parent: Member, option: EntryOption, known: Limits) -> bool:
    holder, start = parent.at(option), _amount_of(parent, option)
    amount = start
    for constraint in option.entry.automatic:
        limit, key = limit_of(constraint, holder), (parent, option, constraint)
        changed, known[key] = key not in known or known[key] != limit, limit
        if limit is None:
            continue
        if constraint.is_max and amount > limit and changed:
            _take_away(parent, option, amount - int(limit))
        elif constraint.is_min and amount < limit and not parent.hides(option):
            if not isinstance(holder, Group):
                if _is_available(holder):
                    add(parent, option, _whole(limit) - amount)
            elif changed:  # Otherwise no choice in a group could be given up for another.
                _top_up(holder, _whole(limit))
        amount = _amount_of(parent, option)
    return amount != start


def _take_away(parent: Member, option: EntryOption, amount: int) -> None:
    excess = amount * parent.number
    for selection in parent.selections[::-1]:
        if option in (selection.option, *selection.option.groups) and excess > 0:
            left, excess = selection.number - excess, excess - selection.number
            if left > 0:
                selection.renumber(left)
            else:
                selection.detach()

"""Amounts that follow their limits, where the data marks a constraint as `automatic`.

A squad's `Armour` has an automatic minimum and maximum of one for each model. With five models it gets five suits, and
when three models are taken away, so are three suits.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from catconv.data.logic import Constraint
from catconv.data.options import EntryOption
from catconv.engine.amounts import amount_of, is_out_of_view, selections_of, take_away, whole_amount
from catconv.engine.defaults import Filler
from catconv.engine.logic.constraints import limit_of
from catconv.engine.places import Group
from catconv.exact import Number

if TYPE_CHECKING:
    from catconv.engine.members import Member, SelectionState
    from catconv.engine.roster import RosterState

AutomaticLimits = dict[tuple["Member", EntryOption, Constraint], Number | None]

# An amount that follows its limit can change other limits, and they may go on changing each other.
_MOST_ROUNDS = 4


def automatic_limits(roster: RosterState) -> AutomaticLimits:
    """Return each automatic limit as it stands."""
    roster.settle()
    limits: AutomaticLimits = {}
    for parent in (*roster.all_forces(), *roster.below()):
        for option in parent.offer.automatic:
            holder = parent.at(option)
            for constraint in option.entry.automatic:
                limits[parent, option, constraint] = limit_of(constraint, holder)
    return limits


def follow_automatic_limits(
    roster: RosterState, before: AutomaticLimits | None = None, only: SelectionState | None = None
) -> None:
    """Move each amount that has an automatic constraint back into range.

    A limit that is what it was `before` takes nothing away, since an excess that the player chose is an error.
    With `only`, no other unit than that one is looked at.
    """
    follower = _Follower(Filler(roster.app), before or {}, settles=True)
    for _ in range(_MOST_ROUNDS):
        selections = [only, *only.below()] if only else roster.below()
        if not follower.follow((*roster.all_forces(), *selections)):
            return


def follow_automatic_limits_in(unit: SelectionState, filler: Filler) -> None:
    """Do the same within one unit of a list, and leave alone what the list has written or declined."""
    follower = _Follower(filler, {}, settles=False)
    for _ in range(_MOST_ROUNDS):
        members = [unit, *unit.below()]
        if not any(member.offer.automatic for member in members):
            return
        # A long list cannot afford to settle the whole roster for each unit.
        for member in members:
            member.categorise()
        if not follower.follow(members):
            return


class _Follower:
    """Moves amounts, and remembers each limit as it was last seen."""

    def __init__(self, filler: Filler, before: AutomaticLimits, *, settles: bool) -> None:
        self._filler = filler
        self._seen = dict(before)
        self._settles = settles

    def follow(self, parents: Iterable[Member]) -> bool:
        """Go once through the options of these parents, and return whether any amount moved."""
        has_moved = False
        for parent in parents:
            for option in parent.offer.automatic:
                if parent.present and self._follow_option(parent, option):
                    has_moved = True
        return has_moved

    def _follow_option(self, parent: Member, option: EntryOption) -> bool:
        if self._settles:
            parent.roster.settle()
        holder = parent.at(option)
        first_amount = amount = amount_of(parent, option)
        for constraint in option.entry.automatic:
            limit = limit_of(constraint, holder)
            key = parent, option, constraint
            is_new = key not in self._seen or self._seen[key] != limit
            self._seen[key] = limit
            if limit is None:
                continue
            if constraint.is_max and amount > limit and is_new:
                self._lower(parent, option, amount - int(limit))
                amount = amount_of(parent, option)
            elif constraint.is_min and amount < limit and not is_out_of_view(parent, option):
                self._raise(holder, whole_amount(limit), is_new=is_new)
                amount = amount_of(parent, option)
        return amount != first_amount

    def _raise(self, holder: Group | SelectionState, required: int, *, is_new: bool) -> None:
        if isinstance(holder, Group):
            # If a group were always refilled, no choice in it could be given up for another.
            if is_new:
                self._filler.top_up(holder, required)
        elif self._filler.is_available(holder):
            missing = required - amount_of(holder.parent, holder.option)
            self._filler.add_default(holder.parent, holder.option, missing)

    def _lower(self, parent: Member, option: EntryOption, amount: int) -> None:
        """Take so many away, the latest first."""
        excess = amount * parent.number
        for selection in reversed(selections_of(parent, option)):
            if excess > 0 and not self._filler.is_written(selection):
                taken = min(excess, selection.number)
                take_away(selection, taken)
                excess -= taken

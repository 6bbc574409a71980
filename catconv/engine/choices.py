"""What may be added to a force or a selection, at what price, and how many times. Each is found by trying it.

A Squad of 5 Guards may have 10, and 1 Flamer for every 5 in place of a Rifle. The choices are:

    option    costs    room   replaces
    Guard     12 pts   5
    Flamer    5 pts    0      Rifle

The price is by how much the roster's total moves. So it has the option's own defaults in it, and a later copy's
surcharge, less what the option replaces. The room is what is left under every maximum that the option counts towards.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from catconv.budget import outside_the_budget
from catconv.data.options import EntryOption
from catconv.engine.amounts import is_out_of_view, room_left, selections_of, take_away
from catconv.engine.apps import NEW_RECRUIT
from catconv.engine.automatic import automatic_limits, follow_automatic_limits
from catconv.engine.defaults import Filler
from catconv.engine.logic.modifiers import is_hidden, name_of
from catconv.engine.margins import Margins, margins_around
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.engine.places import Group, Place, Slot
from catconv.engine.roster import RosterState
from catconv.engine.trials import RosterCopy, single_out
from catconv.engine.violations import in_hidden_slot
from catconv.exact import Costs, reduced

# A room up to this is counted by adding that many. A larger one is worked out from how fast the margins shrink.
_MOST_TRIED = 30


class Choice(NamedTuple):
    """An option of a parent, and what one more of it would do. `room` is None where no limit bounds its number.

    With no room, it may still be taken in place of the selection that it `replaces`; `costs` is then the difference.
    It is `too_dear` if it would break a limit on points.
    """

    parent: Member
    option: EntryOption
    name: str
    costs: Costs
    room: int | None
    replaces: str | None = None
    too_dear: bool = False

    @property
    def is_open(self) -> bool:
        """Whether the limits on its number let it be taken."""
        return self.room != 0 or self.replaces is not None


def choices_at(place: Place) -> list[Choice]:
    """Return what can be taken in a force, a selection, a group or a slot, in the data's order."""
    choices = Chooser(place.roster).choices(place)
    return [choice for choice in choices if choice.is_open]


def options_in_view(place: Place) -> Iterator[tuple[Member, EntryOption]]:
    """Yield the options of a force, a selection, a group or a slot that are not hidden, each with its parent."""
    parent = place if isinstance(place, Member) else place.parent
    if not isinstance(parent, Member):
        return
    parent.roster.price()
    for option in parent.options():
        if isinstance(place, Group) and place.option not in option.groups:
            continue
        candidate = parent.candidate(option)
        if isinstance(place, Slot) and place.id not in candidate.category_ids:
            continue
        if not is_out_of_view(parent, option) and not in_hidden_slot(candidate):
            yield parent, option


class Chooser:
    """Tries options on a copy of one roster, which must not change meanwhile.

    `margins` gives the limits that count around a selection; by default those of the data.
    """

    def __init__(self, roster: RosterState, margins: Callable[[Member], Margins] = margins_around) -> None:
        self._margins = margins
        with outside_the_budget():
            self._copy = RosterCopy(roster)
            self._totals = self._copy.roster.total_costs_by_id()
            self._automatic = automatic_limits(self._copy.roster)
        self._margins_before: dict[Member, Margins] = {}

    def choices(self, place: Place) -> Iterator[Choice]:
        """Yield a choice for each option of a place that is in view, with or without room."""
        for parent, option in options_in_view(place):
            yield self.choice(parent, option)

    def choice(self, parent: Member, option: EntryOption) -> Choice:
        """Return what one more of an option would do. Of a parent that stands for several models, one gets it."""
        with outside_the_budget():
            twin = self._copy.twins[parent]
            if twin not in self._margins_before:
                self._margins_before[twin] = self._margins(twin)
            choice = self._try(twin, option)
            if choice.room == 0:
                choice = self._try_as_replacement(twin, option) or choice
        return choice._replace(parent=parent)

    def _try(self, parent: Member, option: EntryOption, replaced: SelectionState | None = None) -> Choice:
        with self._copy.trial():
            if not option.entry.collective:
                single_out(parent)
            if replaced:
                take_away(replaced, parent.number)
            added = self._add(parent, option, 1)
            costs = self._rise()
            name = " ".join(name_of(added).split())
            margins = self._margins(added)
            broken = _newly_broken(self._margins_before[parent], margins)
            room: int | None = 1
            if is_hidden(added) or not all(maximum.on_points for maximum in broken):
                room = 0
            elif replaced is None:
                room = self._count_room(added, margins)
            return Choice(parent, option, name, costs, room, too_dear=any(each.on_points for each in broken))

    def _try_as_replacement(self, parent: Member, option: EntryOption) -> Choice | None:
        """Return the choice of an option in place of another of a full group, if giving one up makes room."""
        if isinstance(parent, ForceState):
            return None
        for replaced in _rivals(parent, option):
            choice = self._try(parent, option, replaced)
            if choice.room:
                return choice._replace(room=0, replaces=" ".join(replaced.name.split()))
        return None

    def _add(self, parent: Member, option: EntryOption, count: int) -> SelectionState:
        # BattleScribe leaves some defaults for the player to pick, and a price without them would be too low.
        added = Filler(NEW_RECRUIT).add(parent, option, count)
        follow_automatic_limits(parent.roster, self._automatic)
        parent.roster.price()
        return added

    def _rise(self) -> Costs:
        """Return by how much the totals that the game shows have moved."""
        roster = self._copy.roster
        totals = roster.total_costs_by_id()
        rise = {}
        for id in roster.cost_types:
            difference = reduced(totals.get(id, 0) - self._totals.get(id, 0))
            if difference and not roster.hides_cost(id):
                rise[id] = difference
        return roster.by_name(rise)

    def _count_room(self, first: SelectionState, margins: Margins) -> int | None:
        """Return how many fit, by adding more beside the first until a maximum breaks or none comes nearer."""
        count = 1
        while True:
            added = self._add(first.parent, first.option, 1)
            before, margins = margins, self._margins(added)
            broken = _newly_broken(before, margins)
            if is_hidden(added) or not all(maximum.on_points for maximum in broken):
                return count
            count += 1
            further = _steps_left(before, margins)
            if further is None:
                return None
            if count + further > _MOST_TRIED:
                return count + further


def _newly_broken(before: Margins, after: Margins) -> Margins:
    """Return the maximums that are broken, and were not so badly before."""
    return {maximum: margin for maximum, margin in after.items() if margin < min(0, before.get(maximum, 0))}


def _steps_left(before: Margins, after: Margins) -> int | None:
    """Return how often a step can be repeated before a limit on numbers breaks; None if it brought none nearer."""
    steps = []
    for maximum, margin in after.items():
        used = before.get(maximum, margin) - margin
        if used > 0 and not maximum.on_points:
            steps.append(int(margin // used))
    return min(steps, default=None)


def _rivals(parent: Member, option: EntryOption) -> Iterable[SelectionState]:
    """Return the other selections in the full groups around an option: the innermost's, and the commonest, first."""
    rivals: dict[SelectionState, None] = {}
    for group in reversed(option.groups):
        if room_left(parent.group(group)) > 0:
            continue
        for selection in sorted(selections_of(parent, group), key=lambda each: -each.number):
            is_compulsory = selection.amount <= parent.limits(selection.option)[0]
            if selection.option is not option and not is_compulsory:
                rivals[selection] = None
    return rivals

"""Find where in a unit an option of a run belongs.

A run names `Banner of Dawn`, and the selected `Standard` offers it inside the free entry `Magic Standard`, which no
app prints. The way to it starts at the standard, and leads through that entry.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from catconv.budget import spend
from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_model, share_a_word
from catconv.engine.amounts import amount_of, is_fixed, is_out_of_view, room_for, selections_of
from catconv.engine.members import SelectionState
from catconv.lists.placement import Placer

_MOST_STEPS = 3
# Links can spell out more ways than there is time for.
_MOST_WAYS = 200
_STEPS_FOR_A_WAY = 30


class Way(NamedTuple):
    """A selection, and the entries that go without saying between it and an offer."""

    start: SelectionState
    steps: tuple[EntryOption, ...] = ()

    @property
    def entry(self) -> Entry:
        """The entry at its end."""
        return self.steps[-1].entry if self.steps else self.start.entry

    @property
    def is_fixed(self) -> bool:
        """Whether the unit has all its steps in any case."""
        return all(least_amount(step) for step in self.steps)

    def has_room_for(self, options: Iterable[EntryOption]) -> bool:
        """Return whether one of the options at its end can be selected once more."""
        return bool(self.steps) or any(room_for(self.start, option) for option in options)

    def follow(self, placer: Placer) -> SelectionState:
        """Select its steps, and return the selection at its end."""
        holder = self.start
        for step in self.steps:
            earlier = selections_of(holder, step)
            holder = earlier[0] if earlier else placer.new(holder, step, least_amount(step) or 1)
        return holder


def least_amount(option: EntryOption) -> int:
    """Return how many of an option its parent always has. A minimum that a modifier may lower does not count."""
    amounts = [0]
    for limit in option.entry.minimums:
        is_firm = is_fixed(option) or limit.id not in option.entry.modifiers
        if is_firm and limit.counts_selections and limit.scope == "parent":
            amounts.append(int(limit.value))
    return max(amounts)


def is_free(option: EntryOption) -> bool:
    """Return whether an option has no price, and no modifier that could give it one."""
    return not any(option.entry.costs.values()) and not option.entry.modified_costs


def upwards(selection: SelectionState) -> list[SelectionState]:
    """Return a selection, and then each one that it is in."""
    return [each for each in selection.lineage() if isinstance(each, SelectionState)]


def ways_from(start: SelectionState) -> Iterator[Way]:
    """Yield the selection itself, and then the ways through what it has anyway or what only holds options."""
    ways = [Way(start)]
    # The list grows while it is read.
    for way in ways:
        spend(_STEPS_FOR_A_WAY)
        yield way
        if len(way.steps) == _MOST_STEPS or len(ways) > _MOST_WAYS:
            continue
        for option in way.entry.offer.walk():
            is_selected = not way.steps and amount_of(start, option) > 0
            if option.entry.offer.options and not is_selected and (least_amount(option) or _only_holds_options(option)):
                ways.append(Way(start, (*way.steps, option)))


def _only_holds_options(option: EntryOption) -> bool:
    return is_free(option) and not option.entry.infos and not is_model(option.entry)


def bring_into_view(selection: SelectionState, placer: Placer) -> None:
    """Select the free switch that shows the hidden group of a selection, if one that is named after the group does.

    Data may limit who takes a `Magic Standard` by such a switch. The switch has those limits, so they are still held.
    """
    parent = selection.parent
    if not selection.option.groups or not is_out_of_view(parent, selection.option):
        return
    # The switch may stand inside a free entry that another option of the unit has already brought.
    wrappers = [each for each in upwards(selection)[-1].selections if _only_holds_options(each.option)]
    for holder in *upwards(selection)[1:], *wrappers:
        for way in ways_from(holder):
            for option in way.entry.offer.walk():
                if not _is_a_switch_of(option, selection.option) or (not way.steps and amount_of(holder, option)):
                    continue
                earlier = set(holder.selections)
                placer.new(way.follow(placer), option, 1)
                if not is_out_of_view(parent, selection.option):
                    return
                for added in set(holder.selections) - earlier:
                    added.detach()


def _is_a_switch_of(switch: EntryOption, option: EntryOption) -> bool:
    is_named_so = any(share_a_word(switch.name, group.name) for group in option.groups)
    return is_named_so and _only_holds_options(switch)

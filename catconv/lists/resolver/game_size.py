"""Set the size of the game, which pasted text gives as a setting such as `Large (2000 Point limit)`, or not at all."""

from catconv.data.options import EntryOption
from catconv.data.roles import is_setting
from catconv.engine.amounts import is_out_of_view
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.exact import Number
from catconv.findings import Severity
from catconv.lists.model import ArmyList, points_of
from catconv.lists.pasted.lines import points_in
from catconv.lists.placement import ASSUMED, Placer

# The choices of a setting whose names hold a number of points, each with that number.
Sizes = dict[EntryOption, Number]


def settle_game_size(roster: RosterState, placer: Placer, army_list: ArmyList) -> None:
    """Make the size that the text names its limit. Where it names none, select the smallest that holds the army.

    An army that no size holds gets the largest as its limit. A limit that the list gives itself is never replaced.
    """
    for setting in roster.below(deep=False):
        if not is_setting(setting.entry):
            continue
        limit = _settle_setting(setting, placer, army_list.limit)
        if limit is not None and army_list.limit is None and roster.points_type:
            roster.set_cost_limit(roster.points_type, limit)


def _settle_setting(setting: SelectionState, placer: Placer, given_limit: Number | None) -> Number | None:
    """Select a size if the setting offers sizes and the text names none. Return the limit that follows, if one does."""
    sizes = _sizes(setting)
    chosen = [selection for selection in setting.selections if selection.option in sizes]
    if chosen and _is_written(chosen[0]):
        return sizes[chosen[0].option]
    if len(sizes) < 2 or _is_written(setting):
        return None

    for default in chosen:
        default.detach()
    points = points_of(setting.roster) if given_limit is None else given_limit
    _select_smallest(setting, sizes, points, placer)
    largest = max(sizes.values())
    return largest if points_of(setting.roster) > largest else None


def _is_written(selection: SelectionState) -> bool:
    # A default has the line of its parent, and so in the end that of its force.
    return selection.line != selection.force.line


def _sizes(setting: SelectionState) -> Sizes:
    sizes = {}
    for option in setting.offer.walk():
        points = points_in(option.name)
        if points is not None:
            sizes[option] = points
    return sizes


def _select_smallest(setting: SelectionState, sizes: Sizes, points: Number, placer: Placer) -> None:
    """Select the smallest size that holds so many points, or else the largest, and report it."""
    offered = [option for option in sizes if not is_out_of_view(setting, option)]
    if not offered:
        return
    offered.sort(key=lambda option: sizes[option])
    large_enough = [option for option in offered if sizes[option] >= points]
    size = large_enough[0] if large_enough else offered[-1]
    placer.finish(placer.new(setting, size, 1))
    message = f"the list does not say its {setting.entry.name}, which was taken to be {size.name!r}"
    placer.report(ASSUMED, message, None, Severity.NOTE)

"""The size of the game, which pasted text gives as a setting such as `Large (2000 Point limit)`, or not at all."""

from catconv.data.options import EntryOption
from catconv.data.roles import is_setting
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.exact import Number
from catconv.findings import Severity
from catconv.lists.model import ArmyList, points_of
from catconv.lists.pasted.lines import points_in
from catconv.lists.placement import ASSUMED, Placer
from catconv.lists.starting import is_out_of_view


def settle_game_size(roster: RosterState, placer: Placer, army_list: ArmyList) -> None:
    """A size that the text names is its limit. Where it names none, it gets the smallest that holds the army.

    An army that no size holds has the largest for its limit.
    """
    for setting in roster.below(deep=False):
        sizes = _sizes(setting) if is_setting(setting.entry) else {}
        chosen = [each for each in setting.selections if each.option in sizes]
        limit = None
        if chosen and chosen[0].line != setting.force.line:
            limit = sizes[chosen[0].option]
        elif len(sizes) > 1 and setting.line == setting.force.line:
            for default in chosen:
                default.detach()
            _assume(setting, sizes, points_of(roster) if army_list.limit is None else army_list.limit, placer)
            limit = max(sizes.values()) if points_of(roster) > max(sizes.values()) else None
        if limit is not None and army_list.limit is None and roster.points_type:
            roster.set_cost_limit(roster.points_type, limit)


def _sizes(setting: SelectionState) -> dict[EntryOption, Number]:
    found = ((option, points_in(option.name)) for option in setting.offer.walk())
    return {option: points for option, points in found if points is not None}


def _assume(setting: SelectionState, sizes: dict[EntryOption, Number], points: Number, placer: Placer) -> None:
    offered = sorted((option for option in sizes if not is_out_of_view(setting, option)), key=sizes.__getitem__)
    if offered:
        option = next((option for option in offered if sizes[option] >= points), offered[-1])
        placer.finish(placer.new(setting, option, 1))
        message = f"the list does not say its {setting.entry.name}, which was taken to be {option.name!r}"
        placer.report(ASSUMED, message, None, Severity.NOTE)

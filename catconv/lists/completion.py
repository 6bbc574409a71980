"""What a list's unit needs besides the engine's defaults: fixed amounts, the minimums of the whole unit, and stacks."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from catconv.engine.amounts import amount_of, is_fixed, is_out_of_view, room_for
from catconv.engine.automatic import follow_automatic_limits_in
from catconv.engine.defaults import holds_models
from catconv.engine.logic.constraints import bounds, count_for, limit_of, scope_for
from catconv.engine.members import SelectionState
from catconv.exact import Number

if TYPE_CHECKING:
    from catconv.lists.placement import Placer


def restore_fixed_amount(selection: SelectionState) -> None:
    """Raise written equipment to its fixed amount: writing `Rifle` of a model that has three takes none away."""
    if not is_fixed(selection.option) or holds_models(selection.option):
        return
    parent = selection.parent
    fewest, _ = bounds(selection)
    missing = int(fewest) - amount_of(parent, selection.option)
    if missing > 0:
        selection.renumber(selection.number + missing * parent.number)


def meet_minimums_of_the_unit(placer: Placer, unit: SelectionState) -> None:
    """Give further models an option that some have by default, if the unit as a whole must have more of it."""
    for default in unit.below():
        model = default.parent
        if not default.present or placer.filler.is_written(default) or model is unit:
            continue
        lacking = _lack_in_the_unit(default, unit)
        if not lacking:
            continue
        models = [each for each in unit.below() if each.entry is model.entry]
        if any(placer.filler.is_decided(each, default.option) for each in models):
            continue
        for other in reversed(models):
            if lacking > 0 and room_for(other, default.option) and not is_out_of_view(other, default.option):
                if other.amount > lacking:
                    placer.split(other, lacking)
                placer.filler.add_default(other, default.option, 1)
                lacking -= other.number
        follow_automatic_limits_in(unit, placer.filler)


def _lack_in_the_unit(selection: SelectionState, unit: SelectionState) -> int:
    """Return how many more of a model's option its unit must have, by the minimums that count in the whole unit."""
    lack: Number = 0
    for minimum in selection.entry.minimums:
        if minimum.scope != "parent" and minimum.counts_selections and scope_for(minimum, selection) is unit:
            lack = max(lack, (limit_of(minimum, selection) or 0) - (count_for(minimum, selection, unit) or 0))
    return ceil(lack)


def stack_defaults(placer: Placer, parent: SelectionState) -> None:
    """Join the defaults that are alike. The apps make four guards one by one, and a list shows `4x Guard`."""
    stacks: dict[object, SelectionState] = {}
    for selection in list(parent.selections):
        if selection.selections:
            stack_defaults(placer, selection)
        if placer.filler.is_written(selection):
            continue
        stack = stacks.setdefault((selection.option, _loadout_of(selection)), selection)
        if stack is not selection:
            stack.renumber(stack.number + selection.number)
            selection.detach()


def _loadout_of(selection: SelectionState) -> tuple[object, ...]:
    """Return a value that is equal for two selections with the same contents."""
    return tuple((child.option, child.amount, _loadout_of(child)) for child in selection.selections)

"""Give an option that a list writes on a unit to the models that the data offers it to.

`Squad: [2x Flamer]` splits a stack of five guards into two with a flamer and three without.
"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from catconv.budget import spend
from catconv.data.options import EntryOption
from catconv.data.roles import is_model
from catconv.engine.amounts import is_fixed, is_out_of_view, lack_of, room_for
from catconv.engine.members import SelectionState
from catconv.lists.model import UNLIMITED, ListItem

if TYPE_CHECKING:
    from catconv.lists.placement import ItemMatch, Placer


class _Claim(NamedTuple):
    """How good a claim a model has to an option that is written under its unit. The lowest is the best."""

    is_full: bool
    will_not_see_it: bool
    already_given: int
    lacks_it_by_default: bool
    rarity: int
    is_leader: bool
    options_written: int
    earliness: int


def give_to_models(placer: Placer, unit: SelectionState, item: ListItem) -> bool:
    """Give an option that stands under a unit to its models, one each. Return whether any is offered it."""
    matches = _match_models(placer, unit, item)
    if not matches:
        return False
    if item.count == 0:
        for model, match in matches.items():
            placer.take(model, match)
        return True
    buyers = {}
    carried_anyway = 0
    for model, match in matches.items():
        if not all(is_fixed(option) for option in match.options):
            buyers[model] = match
        carried_anyway += lack_of(model, match.options[0]) * model.number
    if buyers or item.items or item.count > carried_anyway // unit.number:
        # The match has the count, since one reading takes `2x` for a part of the name.
        first_match = next(iter(matches.values()))
        _hand_out(placer, unit, buyers or matches, first_match.item.count)
    return True


def _match_models(placer: Placer, unit: SelectionState, item: ListItem) -> dict[SelectionState, ItemMatch]:
    """Return the unit's models that are offered an item: by its exact name, or else by a looser one."""
    models = [each for each in unit.below() if is_model(each.entry) and _is_model_of(each, unit)]
    matches = {}
    for find in (placer.lookup.find_by_own_name, placer.lookup.find):
        for model in models:
            match = placer.named(model.offer, item, find)
            if match.options:
                matches[model] = match
        if matches:
            break
    return matches


def _hand_out(placer: Placer, unit: SelectionState, matches: dict[SelectionState, ItemMatch], count: int) -> None:
    """Spread so many of an option over models. A stack of models is split if only some of them get it."""
    models_by_kind: Counter[EntryOption] = Counter()
    for model in matches:
        models_by_kind[model.option] += model.number // unit.number
    given: Counter[SelectionState] = Counter()

    def claim(model: SelectionState) -> _Claim:
        options = matches[model].options
        return _Claim(
            is_full=not any(room_for(model, option) for option in options),
            will_not_see_it=_stays_out_of_view(placer, model, options),
            already_given=given[model],
            lacks_it_by_default=not _is_marked_for(placer, model, options),
            rarity=-models_by_kind[model.option],
            is_leader=is_fixed(model.option),
            options_written=len(model.selections),
            # Data that makes several selections of a model puts the champion first and the plain ones last.
            earliness=-placer.filler.positions.get(model, UNLIMITED),
        )

    while count > 0:
        spend(20 * len(matches))
        model = min(matches, key=claim)
        # A count far above the number of models is handed out in large steps, so that it takes few.
        amount_each = max(1, count // (2 * models_by_kind.total()))
        parents = model.parent.number // unit.number
        takers = max(1, min(int(model.amount), count // (amount_each * parents)))
        if takers < model.amount:
            rest = placer.split(model, takers)
            matches[rest] = matches[model]
            given[rest] = given[model]
        placer.take(model, matches[model].with_count(amount_each))
        given[model] += amount_each
        count -= amount_each * takers * parents


def _stays_out_of_view(placer: Placer, model: SelectionState, options: list[EntryOption]) -> bool:
    """Return whether options are hidden from a model even with its defaults, one of which may make it a leader."""
    if not all(is_out_of_view(model, option) for option in options):
        return False
    trials = placer.filler.place_defaults(model)
    is_hidden = all(is_out_of_view(model, option) for option in options)
    for trial in reversed(trials):
        trial.detach()
    return is_hidden


def _is_marked_for(placer: Placer, model: SelectionState, options: list[EntryOption]) -> bool:
    """Return whether the data picks this one of a unit's starting models to carry one of the options."""
    if model not in placer.filler.positions:
        return False
    return any(any(placer.filler.default_amounts(model.candidate(option))) for option in options)


def _is_model_of(model: SelectionState, unit: SelectionState) -> bool:
    """Return whether a model is the unit's own, and not one of a transport that stands under the unit."""
    above = model.parent
    while above is not unit and isinstance(above, SelectionState) and above.type == "upgrade":
        above = above.parent
    return above is unit

"""Divide the wargear counts of a line of models among those models.

The text says `4x Guard`, `3x Rifle`, `1x Flamer`. The data offers `Guard`, which has a rifle, and `Guard w/ flamer`.
The result is three of the first and one of the second, with nothing left over.

`search` gives the loadouts that one model can have. Every model of a squad starts with the loadout that best fits the
whole line. Then some models change to another loadout, for as long as that lowers the penalty. If no single change
helps, two in a row are tried. The squads of a unit share its limits, so each is improved in turn, a few times over.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.lists.loadouts import penalties
from catconv.lists.loadouts.counts import WargearCounts
from catconv.lists.loadouts.keys import model_key
from catconv.lists.loadouts.penalties import limit_penalty
from catconv.lists.loadouts.search import LoadoutSearch, UnitData, Usage
from catconv.lists.loadouts.text import Squad

_LOADOUTS_KEPT = 120
_FIRST_CHANGES_TRIED = 25
_PASSES = 3
# Past this many models, changing one at a time would take too long, so a quarter, an eighth and so on are tried too.
_LARGEST_SQUAD = 50


class Loadout(NamedTuple):
    """One model of a squad: its entry, and how many of each of the squad's names it carries."""

    model: Entry
    usage: Usage
    penalty: int


# How many models of a squad have each loadout.
Division = Counter[Loadout]


class SquadDivider:
    """Divides the counts of all the squads of one unit when it is made. `models` and `left_over` give the result."""

    def __init__(self, data: UnitData, squads: list[Squad]) -> None:
        self._data = data
        self._keys_of_the_unit = data.keys.keys_below(data.unit, whole_models=True)

        # The options of the models that a squad can mean, and the entries and groups whose limits count those models.
        self._options: dict[Entry, EntryOption] = {}
        for option in data.unit.offer.walk():
            if any(option.entry in squad.models for squad in squads):
                self._options[option.entry] = option
        self._limited: set[Entry] = set()
        for option in self._options.values():
            self._limited.update(each.entry for each in (option, *option.groups))

        self._loadouts: dict[Squad, list[Loadout]] = {}
        self._divisions: dict[Squad, Division] = {}
        for squad in squads:
            loadouts = self._loadouts[squad] = self._find_loadouts(squad)
            self._divisions[squad] = Counter({loadouts[0]: squad.written.count})

        for _ in range(_PASSES):
            improved = [self._improve(squad) for squad in squads]
            if not any(improved):
                break

    def models(self, squad: Squad) -> Iterator[tuple[Entry, int, WargearCounts]]:
        """Yield each loadout of a squad: the model's entry, how many have it, and what one of them carries."""
        for loadout, count in self._divisions[squad].items():
            yield loadout.model, count, squad.counts.with_numbers(loadout.usage)

    def left_over(self, squad: Squad) -> WargearCounts:
        """Return the counts of a squad that none of its models carries."""
        return squad.counts.with_numbers(_unexplained(squad, self._divisions[squad]))

    def take_back_excess(self, squad: Squad) -> None:
        """Take away what a squad carries beyond its written counts, wherever the same model can do without it."""
        for old in list(self._divisions[squad]):
            for new in self._loadouts[squad]:
                if new.model is old.model and new.penalty < old.penalty + penalties.BROKEN_LIMIT:
                    count = _count_in_excess(squad, self._divisions[squad], old, new)
                    self._divisions[squad] -= Counter({old: count})
                    self._divisions[squad] += Counter({new: count})

    def _find_loadouts(self, squad: Squad) -> list[Loadout]:
        """Return the loadouts that one model of a squad can have, sorted by how well they would fit all of them."""
        size = squad.written.count
        search = LoadoutSearch(self._data, squad.counts, parents=size)
        # Of the copies of one model, only the first is searched.
        distinct = {model_key(model): model for model in reversed(squad.models)}
        loadouts = []
        for model in reversed(distinct.values()):
            model_penalty = squad.models[model] + self._data.rejected[model]
            if model.hidden:
                model_penalty += penalties.UNWRITTEN
            for usage, candidate in search.contents(model).items():
                loadouts.append(Loadout(model, usage, model_penalty + candidate.penalty))
        loadouts.sort(key=lambda loadout: self._text_penalty(squad, Counter({loadout: size})))
        return loadouts[:_LOADOUTS_KEPT]

    def _improve(self, squad: Squad) -> bool:
        """Change a squad's division for as long as its penalty falls. Return whether it changed."""
        in_other_squads: Counter[Entry] = Counter()
        for other, division in self._divisions.items():
            if other is not squad:
                in_other_squads += self._count_models(division)

        def penalty(division: Division) -> int:
            in_the_unit = in_other_squads + self._count_models(division)
            return self._text_penalty(squad, division) + self._limits_penalty(in_the_unit)

        start = best = self._divisions[squad]
        while True:
            to_beat = penalty(best)
            changed = sorted(self._changes(squad, best), key=penalty)
            is_stuck = bool(changed) and penalty(changed[0]) >= to_beat
            # Two changes in a row are slow to try, and not worth it for a penalty that only decides ties.
            if is_stuck and to_beat >= penalties.UNWRITTEN:
                changed = [min(self._changes(squad, first), key=penalty) for first in changed[:_FIRST_CHANGES_TRIED]]
            better = min(changed, key=penalty, default=best)
            if penalty(better) >= to_beat:
                break
            best = better
        self._divisions[squad] = best
        return best is not start

    def _changes(self, squad: Squad, division: Division) -> Iterator[Division]:
        """Yield each division in which one, half or all of the models with one loadout have another."""
        for old, count in division.items():
            steps = {1, (count + 1) // 2, count}
            if count > _LARGEST_SQUAD:
                steps.update(count >> shift for shift in range(2, count.bit_length()))
            for step in steps:
                unchanged = division - Counter({old: step})
                for new in self._loadouts[squad]:
                    if new is not old:
                        yield unchanged + Counter({new: step})

    def _text_penalty(self, squad: Squad, division: Division) -> int:
        """Return the penalties of a division's loadouts, and those for how far it is from the written counts."""
        # Of two divisions that are otherwise equal, that with fewer different loadouts is better.
        penalty = len(division) * penalties.SLIGHT
        for loadout, count in division.items():
            penalty += loadout.penalty * count
        for key, left in zip(squad.counts, _unexplained(squad, division), strict=True):
            if left < 0:
                penalty += -left * penalties.UNWRITTEN
            elif key in self._keys_of_the_unit:
                penalty += left * penalties.LEFT_TO_THE_UNIT
            else:
                penalty += left * penalties.LEFT_OVER
        return penalty

    def _count_models(self, division: Division) -> Counter[Entry]:
        """Return how many models a division puts in each entry and group of the unit."""
        counts: Counter[Entry] = Counter()
        for loadout, count in division.items():
            option = self._options.get(loadout.model)
            if option is not None:
                for each in option, *option.groups:
                    counts[each.entry] += count
        return counts

    def _limits_penalty(self, counts: Counter[Entry]) -> int:
        """Return the penalty for the unit's limits on models that these counts break."""
        penalty = 0
        for entry in self._limited:
            penalty += limit_penalty(self._data.limits.bounds(entry), counts[entry], penalties.BROKEN_LIMIT)
        return penalty


def _count_in_excess(squad: Squad, division: Division, old: Loadout, new: Loadout) -> int:
    """Return how many models can go from one loadout to a smaller one, and lose nothing that is written."""
    count = division[old]
    for position, left in enumerate(_unexplained(squad, division)):
        given_up = old.usage[position] - new.usage[position]
        if given_up < 0:
            return 0
        if given_up > 0:
            count = min(count, max(0, -left) // given_up)
    return count if old.usage != new.usage else 0


def _unexplained(squad: Squad, division: Division) -> list[int]:
    """Return, for each of a squad's names, how many more are written than its models carry. It may be negative."""
    left = []
    for position, item in enumerate(squad.counts.values()):
        carried = 0
        for loadout, count in division.items():
            carried += loadout.usage[position] * count
        left.append(item.count - carried)
    return left

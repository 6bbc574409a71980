"""Shares out what a line of models carries between them: 9 Guards with 7 rifles and 2 flamers are two kinds."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.lists.loadouts.limits import UnitLimits, token
from catconv.lists.loadouts.search import BREACH, LEFT_OVER, UNWRITTEN, LoadoutSearch, Taken, strain
from catconv.lists.loadouts.text import Squad, WargearCounts

_LOADOUTS_KEPT = 120
_FIRST_MOVES_TRIED = 25
_PASSES = 3
# Past this many models, moving one at a time would take as many moves as there are models.
_LARGEST_SQUAD = 50
# A name that the unit itself can take is better left to it than forced on a model.
_LEFT_TO_THE_UNIT = BREACH // 2


class Loadout(NamedTuple):
    model: Entry
    taken: Taken
    penalty: int


Shares = Counter[Loadout]


class Sharing:
    """Starts with every model of a line alike, and changes one or two at a time while that explains more."""

    def __init__(
        self,
        unit: Entry,
        squads: list[Squad],
        outline: UnitLimits,
        avoided: Counter[Entry],
        unit_takes: Collection[str],
    ) -> None:
        self._outline = outline
        self._unit_takes = unit_takes
        self._options: Mapping[Entry, EntryOption] = {
            o.entry: o for o in unit.offer.walk() if any(o.entry in s.kinds for s in squads)
        }
        self._limited = {each.entry for option in self._options.values() for each in (option, *option.groups)}
        self._loadouts = {squad: self._loadouts_of(squad, avoided) for squad in squads}
        self._shares = {squad: Counter({self._loadouts[squad][0]: squad.written.count}) for squad in squads}
        for _ in range(_PASSES):
            if not [squad for squad in squads if self._improve(squad)]:
                break

    def models(self, squad: Squad) -> Iterator[tuple[Entry, int, WargearCounts]]:
        """Each kind of model in a squad, how many there are, and what one of them carries."""
        for loadout, count in self._shares[squad].items():
            yield loadout.model, count, _part_of(squad.heap, loadout.taken)

    def left_over(self, squad: Squad) -> WargearCounts:
        return _part_of(squad.heap, tuple(self._unexplained(squad, self._shares[squad])))

    def _loadouts_of(self, squad: Squad, avoided: Counter[Entry]) -> list[Loadout]:
        count = squad.written.count
        fit = LoadoutSearch(self._outline, squad.heap, count, avoided)
        kinds = {token(model): model for model in reversed(squad.kinds)}
        loadouts = [
            Loadout(model, taken, way.penalty + squad.kinds[model] + avoided[model] + UNWRITTEN * model.hidden)
            for model in reversed(kinds.values())
            for taken, way in fit.inside(model).items()
        ]
        return sorted(loadouts, key=lambda each: self._misfit(squad, Counter({each: count})))[:_LOADOUTS_KEPT]

    def _improve(self, squad: Squad) -> bool:
        others = sum(
            (self._kinds(shares) for other, shares in self._shares.items() if other is not squad), Counter[Entry]()
        )

        def score(shares: Shares) -> int:
            return self._misfit(squad, shares) + self._strain(others + self._kinds(shares))

        start = best = self._shares[squad]
        while True:
            moves = sorted(self._moves(squad, best), key=score)
            if moves and score(moves[0]) >= score(best) >= UNWRITTEN:
                moves = [min(self._moves(squad, move), key=score) for move in moves[:_FIRST_MOVES_TRIED]]
            better = min(moves, key=score, default=best)
            if score(better) >= score(best):
                self._shares[squad] = best
                return best is not start
            best = better

    def _moves(self, squad: Squad, shares: Shares) -> Iterator[Shares]:
        for old, count in shares.items():
            halvings = (count >> shift for shift in range(2, count.bit_length())) if count > _LARGEST_SQUAD else ()
            for step in {1, (count + 1) // 2, count, *halvings}:
                kept = shares - Counter({old: step})
                yield from (kept + Counter({new: step}) for new in self._loadouts[squad] if new is not old)

    def _unexplained(self, squad: Squad, shares: Shares) -> Iterator[int]:
        """For each name, how many more are written than the models take."""
        for position, item in enumerate(squad.heap.values()):
            yield item.count - sum(loadout.taken[position] * count for loadout, count in shares.items())

    def _misfit(self, squad: Squad, shares: Shares) -> int:
        penalty = sum(loadout.penalty * count for loadout, count in shares.items()) + len(shares)
        for key, left in zip(squad.heap, self._unexplained(squad, shares), strict=True):
            penalty += left * (-UNWRITTEN if left < 0 else _LEFT_TO_THE_UNIT if key in self._unit_takes else LEFT_OVER)
        return penalty

    def _kinds(self, shares: Shares) -> Counter[Entry]:
        """How many models each entry and group of the unit gets."""
        counts: Counter[Entry] = Counter()
        for loadout, count in shares.items():
            if option := self._options.get(loadout.model):
                for each in option, *option.groups:
                    counts[each.entry] += count
        return counts

    def _strain(self, counts: Counter[Entry]) -> int:
        return sum(strain(self._outline.bounds(entry), counts[entry], BREACH) for entry in self._limited)


def _part_of(heap: WargearCounts, counts: Taken) -> WargearCounts:
    parts = zip(heap.items(), counts, strict=False)
    return WargearCounts({key: item._replace(count=count) for (key, item), count in parts if count > 0})

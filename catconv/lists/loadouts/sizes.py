"""What the limits of a unit say against having so many of each of its models.

The data offers `1 Keeper and 10 Hounds` or `2 Keepers and 20 Hounds`. For eleven models of no name, one keeper and ten
hounds have no penalty, since one of those sizes holds them. Eleven hounds break a limit in either size.
"""

from collections import Counter
from collections.abc import Collection, Iterable

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_model
from catconv.lists.loadouts import penalties
from catconv.lists.loadouts.keys import general_key, model_key
from catconv.lists.loadouts.limits import UnitLimits
from catconv.lists.loadouts.penalties import limit_penalty


class ModelLimits:
    """The limits on some `models` of a unit: those of the unit itself, and those within each choice of its size."""

    def __init__(self, unit: Entry, models: Collection[Entry], limits: UnitLimits) -> None:
        self._limits = limits
        # The entries, groups and sizes that count each model.
        self._counted_in: dict[Entry, set[Entry]] = {model: set() for model in models}
        self._limited: set[Entry] = set()
        # For each group of which one size is chosen, the entries and groups of models in each of its sizes.
        self._sizes: dict[Entry, dict[Entry, set[Entry]]] = {}

        own = _models_among(unit.offer.beyond_upgrades())
        for option in own:
            if option.entry in models:
                self._counted_in[option.entry].update(_with_groups(option))
                self._limited.update(_with_groups(option))
        for group, sizes in self._groups_of_sizes(unit, own).items():
            self._sizes[group] = {size: self._add_size(size, group) for size in sizes}

    def _groups_of_sizes(self, unit: Entry, own: list[EntryOption]) -> dict[Entry, list[Entry]]:
        """Return the groups that hold one choice of models at most, if those models can stand nowhere else."""
        sizes: dict[Entry, list[Entry]] = {}
        places: dict[str, set[Entry]] = {_kind(option.entry): {unit} for option in own}
        for option in unit.offer.beyond_upgrades():
            inside = [] if is_model(option.entry) else _models_among(option.entry.offer.beyond_upgrades())
            group = next((each.entry for each in option.groups if self._limits.bounds(each.entry).firm_most == 1), unit)
            for model in inside:
                places.setdefault(_kind(model.entry), set()).add(group)
            if inside and group is not unit:
                sizes.setdefault(group, []).append(option.entry)
        for groups in places.values():
            if len(groups) > 1:
                sizes = {group: each for group, each in sizes.items() if group not in groups}
        return sizes

    def _add_size(self, size: Entry, group: Entry) -> set[Entry]:
        """Count each model as its copy in a size too, and return the entries and groups whose limits apply there."""
        limited = set()
        for option in _models_among(size.offer.beyond_upgrades()):
            limited.update(_with_groups(option))
            for model, counted_in in self._counted_in.items():
                if _kind(model) == _kind(option.entry):
                    counted_in.update(_with_groups(option), (size, group))
        return limited

    def __len__(self) -> int:
        return len(self._limited) + sum(len(limited) for sizes in self._sizes.values() for limited in sizes.values())

    def counted_in(self, model: Entry) -> set[Entry]:
        """Return the entries and groups whose counts a model adds to."""
        return self._counted_in[model]

    def penalty(self, counts: Counter[Entry]) -> int:
        """Return the penalty for the limits that these counts break, in the sizes that suit them best."""
        penalty = self._penalty_of(self._limited, counts)
        for group, sizes in self._sizes.items():
            by_size = []
            for size, limited in sizes.items():
                without_a_place = counts[group] - counts[size]
                by_size.append(self._penalty_of(limited, counts) + without_a_place * penalties.BROKEN_LIMIT)
            if counts[group] or self._limits.bounds(group).firm_least:
                penalty += min(by_size)
        return penalty

    def _penalty_of(self, limited: set[Entry], counts: Counter[Entry]) -> int:
        penalty = 0
        for entry in limited:
            penalty += limit_penalty(self._limits.bounds(entry), counts[entry], penalties.BROKEN_LIMIT)
        return penalty


def _models_among(options: Iterable[EntryOption]) -> list[EntryOption]:
    return [option for option in options if is_model(option.entry)]


def _with_groups(option: EntryOption) -> list[Entry]:
    return [each.entry for each in (option, *option.groups)]


def _kind(model: Entry) -> str:
    """Return a key that the copies of a model share."""
    return general_key(model_key(model))

"""Sort the items of one unit into wargear counts: those of each line of models, and those of the unit itself.

    Sabre                                   the unit: 1x Banner
    Sergeant                          →     1x Sergeant: 1x Sabre
    4x Guard [4x Rifle, Banner]             4x Guard: 4x Rifle

Apps do not print a name where the data has it. Here the data offers the sabre only to the sergeant and the banner only
to the unit, so each is moved there.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_model, models_in
from catconv.errors import LimitError
from catconv.lists.dialects.record import CountStyle
from catconv.lists.loadouts.counts import WargearCounts
from catconv.lists.loadouts.items import ItemReader
from catconv.lists.loadouts.keys import EntryKeys, holds_entries
from catconv.lists.loadouts.models import SOME_MODELS
from catconv.lists.model import ListItem
from catconv.names import find_named, singular, stems

_MOST_SQUADS = 200


class Squad:
    """The models of one line, and the `counts` of what they carry between them.

    `models` has each entry that the line can mean, with a penalty for how far it is from the written name.
    """

    def __init__(self, written: ListItem, models: dict[Entry, int]) -> None:
        self.written = written
        self.models = models
        self.counts = WargearCounts()


class UnitText:
    """What the text says of one unit. `sort` fills it from the unit's items, and `settle` then moves the names."""

    def __init__(self, reader: ItemReader, keys: EntryKeys) -> None:
        self.unit = reader.unit
        self.models = reader.models.options
        self.squads: list[Squad] = []
        # The counts of the unit itself, and those for which neither it nor a model has a place.
        self.counts = WargearCounts()
        self.unplaceable = WargearCounts()
        # The lines of models that the unit does not have.
        self.unknown_models: list[ListItem] = []
        # The items that are followed by a remark in brackets, as `Banner (Aura)` is.
        self.with_remarks: list[ListItem] = []
        # The options that are written with `0x`.
        self.declined: list[EntryOption] = []
        # The key of every name that is written, and how often each is repeated within one line.
        self.written_keys: set[str] = set()
        self.repeats: Counter[str] = Counter()
        self._reader = reader
        self._keys = keys

    def sort(self, items: Iterable[ListItem]) -> None:
        """Sort nested items into the counts of the unit and of its squads, by where they are written."""
        written = list(self._unwrap(items))
        is_one_model = self.unit.type == "model"
        # Where pasting has lost the indentation, wargear belongs to the last line of models above it.
        is_unindented = self._reader.style is not CountStyle.EACH and not any(item.items for item in written)
        current = self.counts
        for item in written:
            if len(self.squads) > _MOST_SQUADS:
                reason = f"{self.unit.name} has more than the limit of {_MOST_SQUADS} lines of models"
                raise LimitError(reason, line=item.line)
            if item.count == 0:
                self.declined += find_named(item.name, self.unit.offer.walk())
            elif self._reader.models.are_meant_by(item) and not self._is_a_profile_name(item):
                self._add_squads(item)
                if is_unindented and not is_one_model:
                    current = self.squads[-1].counts
            elif item.name == SOME_MODELS or (item.items and self._is_the_unit(item.name)):
                self._count(item.items, self.counts, item, 1 if is_one_model else item.count)
            else:
                self._count([item], current, item, 1)

    def _unwrap(self, items: Iterable[ListItem]) -> Iterator[ListItem]:
        """Yield the items. A choice such as `10 Guards and a Sergeant` is followed by the models that were in it."""
        for item in items:
            if item.items and any(map(_is_a_choice_of_models, self._reader.entries_named(item.name))):
                yield item._replace(items=())
                yield from self._unwrap(item.items)
            else:
                yield item

    def _is_a_profile_name(self, item: ListItem) -> bool:
        """Return whether a model's name only repeats its profile, which New Recruit prints among its options."""
        if not self.squads or item.items:
            return False
        return self._reader.style is CountStyle.BY_LINE and item.line in self._reader.uncounted_lines

    def _is_the_unit(self, name: str) -> bool:
        """Return whether an unknown name stands for a unit of one model, since it shares a word with the unit's."""
        is_alone = not self.models or self.unit.type == "model"
        if not is_alone or self._reader.is_known(name):
            return False
        return not set(stems(name)).isdisjoint(stems(self.unit.name))

    def _add_squads(self, line: ListItem) -> None:
        """Add a squad for each `5 with a, b` under a line of models, and one for the models that are left."""
        any_model = dict.fromkeys(self.models, 0)
        models = any_model if line.name == SOME_MODELS else self._reader.models.named(line.name)
        if not models:
            self.unknown_models.append(line)
            models = any_model

        parts = [item for item in line.items if item.name == SOME_MODELS and item.count]
        left = line.count - sum(part.count for part in parts)
        if left > 0 or not parts:
            parts.append(line._replace(count=left, items=()))
        for part in parts:
            squad = Squad(line._replace(count=part.count, items=()), models)
            self.squads.append(squad)
            self._count(part.items, squad.counts, part, part.count)

        wargear = [item for item in line.items if item.name != SOME_MODELS]
        self._count(wargear, self.squads[-1].counts, line, max(left, 1))

    def _count(self, items: Iterable[ListItem], counts: WargearCounts, above: ListItem, parents: int) -> None:
        """Add items, and all that is under them, to some counts. `parents` is the number of `above` in all."""
        seen: set[tuple[str, int | None]] = set()
        for item in items:
            key = singular(item.name)
            times = parents if self._reader.is_for_each(item, above) else 1
            if item.name != SOME_MODELS and item.count:
                counts.add(item, times)
                self.written_keys.add(key)
            if (key, item.line) in seen:
                self.repeats[key] += times
            seen.add((key, item.line))
            if self._has_a_remark(item):
                self.with_remarks.append(item)
            else:
                self._count(item.items, counts, item, item.count * times)

    def _has_a_remark(self, item: ListItem) -> bool:
        """Return whether what stands in brackets after a name, as in `Banner (Aura)`, cannot be a part of it."""
        if len(item.items) != 1 or item.items[0].line != item.line:
            return False
        entries = self._reader.names.find(item.name)
        if not entries or any(map(holds_entries, entries)):
            return False
        return not self._can_carry([self.unit], singular(item.items[0].name))

    def settle(self, model_count: int) -> None:
        """Move each name to the squad, or the unit, that the data offers it to.

        `model_count` is the number of models by the unit's own line, or 0 if it gives none.
        """
        of_the_unit = self._keys.keys_below(self.unit, whole_models=True)
        for_models = [key for key in self.counts if key not in of_the_unit and self._can_carry(self.models, key)]

        has_counted_models = model_count > 0 and self.unit.type != "model"
        if self.models and not self.squads and (for_models or has_counted_models):
            self._add_unnamed_squad(max(model_count, 1))
        for key in for_models:
            self._give_to_a_squad(key)

        for squad in self.squads:
            for key in list(squad.counts):
                if not self._can_carry(squad.models, key):
                    self.counts.add(squad.counts.pop(key))
        for key in list(self.counts):
            if key not in of_the_unit:
                self.unplaceable[key] = self.counts.pop(key)

    def _add_unnamed_squad(self, size: int) -> None:
        """Add a squad that can be of any of the unit's models, for a text that has no line of models."""
        line = next((item.line for item in self.counts.values()), None)
        self.squads.append(Squad(ListItem(SOME_MODELS, size, line=line), dict.fromkeys(self.models, 0)))

    def _give_to_a_squad(self, key: str) -> None:
        """Move a name that is written on the unit to a squad that can carry it, if there is one."""
        carriers = [squad for squad in self.squads if self._can_carry(squad.models, key)]
        if not carriers:
            return
        # The apps print a leader's upgrade on the unit. In a typed list, a weapon there is for the most numerous model.
        is_typed = self._reader.style is CountStyle.EACH
        carrier = max(carriers, key=_size) if is_typed else min(carriers, key=_size)
        carrier.counts.add(self.counts.pop(key))

    def _can_carry(self, entries: Iterable[Entry], key: str) -> bool:
        return any(key in self._keys.keys_below(entry, whole_models=False) for entry in entries)


def _size(squad: Squad) -> int:
    return squad.written.count


def _is_a_choice_of_models(entry: Entry) -> bool:
    return not is_model(entry) and any(models_in(entry))

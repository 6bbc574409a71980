"""Sort the items of one unit into wargear counts: those of each line of models, and those of the unit itself.

    Sabre                                   the unit: 1x Banner
    Sergeant                          →     1x Sergeant: 1x Sabre
    4x Guard [4x Rifle, Banner]             4x Guard: 4x Rifle

Apps do not print a name where the data has it. Here the data offers the sabre only to the sergeant and the banner only
to the unit, so each is moved there. A weapon that every model has may be one choice of the unit, and then counts once.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_model, is_weapon, models_in, stat_line_names
from catconv.engine.amounts import is_fixed
from catconv.engine.defaults import holds_models
from catconv.errors import LimitError
from catconv.lists.dialects.record import CountStyle, Layout
from catconv.lists.loadouts.counts import WargearCounts
from catconv.lists.loadouts.items import ItemReader
from catconv.lists.loadouts.keys import EntryKeys, holds_entries, is_plural
from catconv.lists.loadouts.limits import UnitLimits
from catconv.lists.loadouts.models import (
    GUESS_PENALTY,
    OTHER_MODEL_PENALTY,
    SOME_MODELS,
    has_lines_under_it,
    surely_named,
)
from catconv.lists.model import ListItem
from catconv.names import find_named, singular, stems

_MOST_SQUADS = 200
# No model has more lines of wargear than this.
_LONGEST_RUN = 30


class Reading(NamedTuple):
    """An item that was taken for something else than it says, and the words for what that is."""

    written: ListItem
    meant: str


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

    def __init__(self, reader: ItemReader, keys: EntryKeys, limits: UnitLimits) -> None:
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
        # The items that were moved to another model, or that count once for all the models.
        self.readings: list[Reading] = []
        self.free_gear = {singular(name) for name in reader.dialect.free_gear}
        # Whether the text has a line for each of the unit's models, as the apps print them.
        self.lists_all_models = False
        # The options that are written with `0x`.
        self.declined: list[EntryOption] = []
        # How many of each name are written in all, and how often each is repeated within one line.
        self.written: Counter[str] = Counter()
        self.repeats: Counter[str] = Counter()
        self._reader = reader
        self._keys = keys
        self._limits = limits

    def sort(self, items: Iterable[ListItem]) -> None:
        """Sort nested items into the counts of the unit and of its squads, by where they are written."""
        written = self._without_echoes(list(self._unwrap(items)))
        is_one_model = self.unit.type == "model"
        is_unindented = self._is_unindented(written)
        # Where pasting has lost the indentation, wargear belongs to the last line of models above it.
        current: Squad | None = None
        for position, item in enumerate(written):
            if len(self.squads) > _MOST_SQUADS:
                reason = f"{self.unit.name} has more than the limit of {_MOST_SQUADS} lines of models"
                raise LimitError(reason, line=item.line)
            following = written[position + 1 : position + _LONGEST_RUN] if is_unindented else []
            if item.count == 0:
                self.declined += find_named(item.name, self.unit.offer.walk())
            elif self._is_models(item, following, current):
                self._add_squads(item)
                # The data's type for a token is often that of a model.
                if is_unindented and any(model.children or model.infos for model in self.squads[-1].models):
                    current = self.squads[-1]
            elif item.name == SOME_MODELS or (item.items and self._is_the_unit(item.name)):
                self._count(item.items, self.counts, item, 1 if is_one_model else item.count)
            else:
                self._count([item], current.counts if current else self.counts, item, 1)

    def _is_unindented(self, items: Sequence[ListItem]) -> bool:
        """Return whether the unit may have lines of models, and none of them has its wargear under it."""
        if self._reader.style is CountStyle.EACH or self.unit.type == "model":
            return False
        for item in items:
            if has_lines_under_it(item) or (item.items and self._reader.models.are_meant_by(item)):
                return False
        return True

    def _without_echoes(self, items: Sequence[ListItem]) -> list[ListItem]:
        """Return the items, without each line that only repeats a fixed part of a choice on the line above it.

        New Recruit prints a drone's gun among its bearer's weapons, and again after the uncounted line of the drone.
        """
        kept: list[ListItem] = []
        for item in self._without_depth(items):
            if not self._is_an_echo(item, kept[-_LONGEST_RUN:]):
                kept.append(item)
        return kept

    def _without_depth(self, items: Iterable[ListItem]) -> Iterator[ListItem]:
        """Yield the items, and after an uncounted piece of gear the lines that were under it."""
        for item in items:
            is_uncounted = self._reader.style is CountStyle.BY_LINE and item.line in self._reader.uncounted_lines
            is_gear = self._reader.entries_named(item.name) and not self._reader.models.are_meant_by(item)
            if is_uncounted and is_gear and all(each.line != item.line for each in item.items):
                yield item._replace(items=())
                yield from item.items
            else:
                yield item

    def _is_an_echo(self, item: ListItem, earlier: Sequence[ListItem]) -> bool:
        key = singular(item.name)
        twins = [position for position, each in enumerate(earlier) if singular(each.name) == key]
        if not twins or item.items or self._reader.style is not CountStyle.BY_LINE:
            return False
        twin, *between = earlier[twins[-1] :]
        if twin.count != item.count or any(map(self._reader.models.are_meant_by, between)):
            return False
        # Where a model can have the weapon without the choice, the two lines add up.
        if any(find_named(item.name, bearer.offer.walk()) for bearer in (self.unit, *self.models)):
            return False
        built_in = 0
        for choice in between:
            if choice.line not in (twin.line, item.line):
                built_in += choice.count * self._count_built_in(item.name, choice.name)
        return built_in == item.count

    def _count_built_in(self, part: str, choice: str) -> int:
        """Return how many of a part a choice always has."""
        for entry in self._reader.entries_named(choice):
            for option in find_named(part, entry.offer.walk()):
                if is_fixed(option):
                    return self._limits.bounds(option.entry).least
        return 0

    def _is_models(self, item: ListItem, following: Sequence[ListItem], current: Squad | None) -> bool:
        """Return whether an item is a line of models. In text without indentation, `following` are the next items."""
        models = self._reader.models
        if models.are_meant_by(item):
            if current and self._is_wargear_too(item, following, current):
                return False
            return not self._is_a_profile_name(item, following)
        if not self.models or self.unit.type == "model" or self._reader.dialect.layout is not Layout.FLAT:
            return False
        key = singular(item.name)
        is_gear = self._reader.entries_named(item.name) or self._can_carry(self.models, key) or key in self.free_gear
        if is_gear or item.items or item.line in self._reader.uncounted_lines:
            return False

        carried = self._gear_at_the_start_of(following)
        if models.is_called_like_one(item.name):
            return bool(carried) or not self._is_a_profile(item.name)
        if not carried or self._is_a_profile(item.name):
            return False
        if current is None:
            return True
        # A line of models has wargear of its own, and names each piece once.
        is_new_wargear = any(key in current.counts or not self._can_carry(current.models, key) for key in carried)
        return bool(current.counts) and is_new_wargear

    def _is_wargear_too(self, item: ListItem, following: Sequence[ListItem], squad: Squad) -> bool:
        """Return whether a model's name means the weapon of that name, for a squad that still lacks it."""
        key = singular(item.name)
        if all(map(is_model, self._reader.entries_named(item.name))) or not self._can_carry(squad.models, key):
            return False
        if not squad.counts:
            return True
        # A line of models is followed by its own wargear, which the squad above may well have too.
        if item.line in self._reader.uncounted_lines and following and singular(following[0].name) == key:
            return False
        repeated = squad.counts.keys() & {key, *self._gear_at_the_start_of(following)}
        return item.count <= squad.written.count and not repeated

    def _gear_at_the_start_of(self, items: Sequence[ListItem]) -> list[str]:
        """Return the keys of the first items, for as long as they are wargear that a model can carry."""
        wargear = takewhile(lambda item: not self._reader.models.are_meant_by(item), items)
        keys = (singular(item.name) for item in wargear)
        return list(takewhile(lambda key: key in self.free_gear or self._can_carry(self.models, key), keys))

    def _is_a_profile(self, name: str) -> bool:
        """Return whether a name is that of a profile or a rule of the unit itself, other than a stat line."""
        stat_lines = stat_line_names(self.unit)
        return any(info.name not in stat_lines for info in find_named(name, self.unit.infos))

    def _unwrap(self, items: Iterable[ListItem]) -> Iterator[ListItem]:
        """Yield the items. A choice such as `10 Guards and a Sergeant` is followed by the models that were in it."""
        for item in items:
            if item.items and any(map(_is_a_choice_of_models, self._reader.entries_named(item.name))):
                yield item._replace(items=())
                yield from self._unwrap(item.items)
            else:
                yield item

    def _is_a_profile_name(self, item: ListItem, following: Sequence[ListItem]) -> bool:
        """Return whether a model's name only repeats its profile, which New Recruit prints among its options."""
        if not self.squads or item.items:
            return False
        # ListForge prints a single model without a count too, and then its wargear.
        if self._gear_at_the_start_of(following[:1]) and following[0].line != item.line:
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
            models = any_model
            if self._may_be_guessed(line):
                models = self._reader.models.guessed(line.name, named_elsewhere=())
            else:
                self.unknown_models.append(line)

        parts = [item for item in line.items if item.name == SOME_MODELS and item.count]
        left = line.count - sum(part.count for part in parts)
        if left > 0 or not parts:
            parts.append(line._replace(count=left, items=()))
        for part in parts:
            squad = Squad(line._replace(count=part.count, items=()), models)
            self.squads.append(squad)
            self._count(part.items, squad.counts, part, part.count)

        squad = self.squads[-1]
        wargear = []
        for item in self._without_echoes(line.items):
            if self._is_a_companion(item, squad):
                times = max(left, 1) if self._reader.is_for_each(item, line) else 1
                self._add_squads(item._replace(count=item.count * times))
            elif item.name != SOME_MODELS:
                wargear.append(item)
        self._count(wargear, squad.counts, line, max(left, 1))

    def _may_be_guessed(self, line: ListItem) -> bool:
        """Return whether a line's models may be told by their weapons. Whoever types a list can mend the name."""
        return self._reader.dialect.layout is Layout.FLAT and not self._reader.models.is_another_unit(line.name)

    def _is_a_companion(self, item: ListItem, squad: Squad) -> bool:
        """Return whether an item under a line of models is another model of the unit, as a drone or a pet can be."""
        if not item.count or item.line in self._reader.uncounted_lines:
            return False
        named = [entry for entry in self._reader.entries_named(item.name) if entry not in squad.models]
        return any(entry in self.models for entry in named) and not self._can_carry(squad.models, singular(item.name))

    def _count(self, items: Iterable[ListItem], counts: WargearCounts, above: ListItem, parents: int) -> None:
        """Add items, and all that is under them, to some counts. `parents` is the number of `above` in all."""
        seen: set[tuple[str, int | None]] = set()
        for written in items:
            item = self._with_count_in_name(self._without_its_suffix(written))
            key = singular(item.name)
            times = parents if self._reader.is_for_each(item, above) else 1
            if item.name != SOME_MODELS and item.count:
                counts.add(item, times)
                self.written[key] += item.count * times
            if (key, item.line) in seen:
                self.repeats[key] += times
            seen.add((key, item.line))
            if self._has_a_remark(item):
                self.with_remarks.append(item)
            else:
                self._count(item.items, counts, item, item.count * times)

    def _without_its_suffix(self, item: ListItem) -> ListItem:
        """Return `Beacon` for `Beacon (Aura)`, if that is no entry with a part, but a profile of the unit."""
        if len(item.items) != 1 or has_lines_under_it(item) or self._reader.is_known(item.name):
            return item
        whole = f"{item.name} ({item.items[0].label})"
        if any(find_named(whole, bearer.infos) for bearer in (self.unit, *self.models)):
            return item._replace(items=())
        return item

    def _with_count_in_name(self, item: ListItem) -> ListItem:
        """Return two of `Pistols` as one `2x Pistols`, if that is the very name of a choice and `Pistols` is not."""
        whole = f"{item.count}x {item.name}"
        names = self._reader.names
        if item.count > 1 and names.find(whole, plurals=False) and not names.find(item.name, plurals=False):
            return item._replace(name=whole, count=1)
        return item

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
        is_flat = self._reader.dialect.layout is Layout.FLAT
        self.lists_all_models = is_flat and bool(self.squads) and self.unit.type != "model"
        if self.lists_all_models:
            self._widen_squads()
        of_the_unit = self._keys.keys_below(self.unit, whole_models=True)
        for_models = [key for key in self.counts if key not in of_the_unit and self._can_carry(self.models, key)]

        has_counted_models = model_count > 0 and self.unit.type != "model"
        if self.models and not self.squads and (for_models or has_counted_models):
            self._add_unnamed_squad(max(model_count, 1))
        for key in for_models:
            self._give_to_a_squad(key)

        for key in dict.fromkeys(key for squad in self.squads for key in squad.counts):
            self._move_from_squads(key, is_of_the_unit=key in of_the_unit)
        for key in list(self.counts):
            if key not in of_the_unit:
                self.unplaceable[key] = self.counts.pop(key)

    def _widen_squads(self) -> None:
        """Let each line mean the models that its name does not fit, where its weapons or the unit may need them."""
        named = {model for squad in self.squads for model in surely_named(squad.models)}
        for squad in self.squads:
            own = surely_named(squad.models)
            if not own:
                if self._may_be_guessed(squad.written):
                    squad.models = self._reader.models.guessed(squad.written.name, named) | _unguessed(squad.models)
            elif any(self._limits.bounds(model).most > 1 for model in own):
                squad.models = dict.fromkeys(self._needed_models(squad, named), OTHER_MODEL_PENALTY) | squad.models

    def _needed_models(self, squad: Squad, named: set[Entry]) -> Iterator[Entry]:
        """Yield the models that no line names, and that the unit must have or that alone carry a squad's weapon."""
        homeless = [key for key in squad.counts if not self._can_carry(squad.models, key)]
        for model, option in self.models.items():
            if model in named:
                continue
            is_required = is_fixed(option) and bool(model.children)
            if is_required or any(self._can_carry([model], key) for key in homeless):
                yield model

    def _move_from_squads(self, key: str, *, is_of_the_unit: bool) -> None:
        """Take a name from the squads that cannot carry it, and give it to the unit or to a squad that can."""
        squads = [squad for squad in self.squads if key in squad.counts and not self._can_carry(squad.models, key)]
        if not squads or (key in self.free_gear and not is_of_the_unit):
            return
        is_one_choice = is_of_the_unit and self._is_one_choice_for_all(key, squads)
        moved = WargearCounts()
        for squad in squads:
            moved.add(squad.counts.pop(key))
        item = moved[key]
        if is_one_choice:
            self.readings.append(Reading(item, "one choice for the whole unit"))
            item = item._replace(count=1)
        self.counts.add(item)

        # The data often puts a unit's one beacon or banner on its leader. A weapon is of the model that carries it.
        entries = self._reader.entries_named(item.name)
        is_a_token = bool(entries) and not any(is_weapon(entry) or entry.children for entry in entries)
        if is_a_token and not is_of_the_unit and self.lists_all_models and (carrier := self._give_to_a_squad(key)):
            self.readings.append(Reading(item, f"gear of {carrier.written.name!r}"))

    def _is_one_choice_for_all(self, key: str, squads: Sequence[Squad]) -> bool:
        """Return whether some squads have one of a name on each model, and the data has it once for the unit."""
        if any(squad.counts[key].count != squad.written.count for squad in squads) or sum(map(_size, squads)) < 2:
            return False
        name = squads[0].counts[key].name
        for option in self.unit.offer.walk():
            entry = option.entry
            is_named = any(form.get(key) == 1 for form in self._keys.printed_forms(entry))
            if holds_models(option) or not (is_named or self._can_carry([entry], key)):
                continue
            if min(self._limits.bounds(each.entry).most for each in (*option.groups, option)) != 1:
                return False
            # One line with as many banners as models has too many banners.
            return len(squads) > 1 or is_plural(entry.name) or any(map(is_weapon, self._reader.entries_named(name)))
        return False

    def _add_unnamed_squad(self, size: int) -> None:
        """Add a squad that can be of any of the unit's models, for a text that has no line of models."""
        line = next((item.line for item in self.counts.values()), None)
        self.squads.append(Squad(ListItem(SOME_MODELS, size, line=line), dict.fromkeys(self.models, 0)))

    def _give_to_a_squad(self, key: str) -> Squad | None:
        """Move a name that is written on the unit to a squad that can carry it, if there is one, and return that."""
        carriers = [squad for squad in self.squads if self._can_carry(squad.models, key)]
        if not carriers:
            return None
        # The apps print a leader's upgrade on the unit. In a typed list, a weapon there is for the most numerous model.
        is_typed = self._reader.style is CountStyle.EACH
        carrier = max(carriers, key=_size) if is_typed else min(carriers, key=_size)
        carrier.counts.add(self.counts.pop(key))
        return carrier

    def _can_carry(self, entries: Iterable[Entry], key: str) -> bool:
        for entry in entries:
            if key in self._keys.keys_below(entry, whole_models=False):
                return True
            if entry is not self.unit and key in self._keys.built_in_gear(entry):
                return True
        return False


def _unguessed(models: dict[Entry, int]) -> dict[Entry, int]:
    return {model: penalty for model, penalty in models.items() if penalty < GUESS_PENALTY}


def _size(squad: Squad) -> int:
    return squad.written.count


def _is_a_choice_of_models(entry: Entry) -> bool:
    return not is_model(entry) and any(models_in(entry))

"""Read the lines of a unit that are sentences, in which names may hold `and` and `with` themselves.

4 Guards with 2 Knife, Rifle and Shield         4x Guards [2x Knife, Rifle, Shield]
Drone with carbine and shield drone             Drone, Shield drone; the first always has a carbine
"""

import re
from itertools import islice

from catconv.data.entries import Entry
from catconv.engine.amounts import is_fixed
from catconv.lists.loadouts.keys import EntryKeys
from catconv.lists.loadouts.text.models import UnitModels
from catconv.lists.model import Line, ListItem
from catconv.lists.pasted.phrases import IsKnown, items_in, names_in
from catconv.lists.readings import closest
from catconv.names import singular

_WITH = re.compile(" with ", re.IGNORECASE)
_AND = re.compile(",? and |, ", re.IGNORECASE)
_NUMBER_FIRST = re.compile(r"(\d{1,9}) (?![x×] )(.+)")
_MOST_WITHS = 3


class Sentences:
    """Reads the sentences of one unit. `is_known` says whether it has an entry or a group of some name."""

    def __init__(self, unit: Entry, keys: EntryKeys, models: UnitModels, conjunction: str, is_known: IsKnown) -> None:
        self._unit = unit
        self._keys = keys
        self._names = keys.names_below(unit)
        self._models = models
        self._conjunction = conjunction
        self._is_known = is_known

    def read_models(self, line: Line) -> ListItem | None:
        """Return the models of `4 Guards with Rifle and Knife`, or None if the line names only gear."""
        counted = _NUMBER_FIRST.fullmatch(line.name)
        if not counted:
            return None
        count, text = int(counted[1]), counted[2]
        readings: list[ListItem] = []
        for word in islice(_WITH.finditer(text), _MOST_WITHS):
            name = text[: word.start()]
            begins_with_gear = any(map(self._is_gear, names_in(name, self._is_gear, self._conjunction)))
            # A model that the data calls otherwise is still known by what it carries.
            if self._models.named(name) or not (readings or begins_with_gear):
                gear = self.read_gear(text[word.end() :], line.number)
                readings.append(ListItem(name, count, tuple(gear), line=line.number))
        # Of equals, the longest name of a model is taken: `Rider with lance` may be one.
        return min(reversed(readings), key=self._count_unknown_names, default=None)

    def _count_unknown_names(self, models: ListItem) -> int:
        unknown = [item for item in models.items if not self._is_gear(item.name)]
        if not self._models.named(models.name):
            unknown.append(models)
        return len(unknown)

    def read_gear(self, text: str, line: int) -> list[ListItem]:
        """Return the items of `2 Knife, Drone with carbine and Shield`."""
        items: list[ListItem] = []
        for run in names_in(text, self._is_whole, self._conjunction):
            # Two names side by side may both be spelt otherwise in the data.
            for name in names_in(run, self._is_whole_or_near, self._conjunction):
                items += self._read_one(name, line)
        return items

    def _read_one(self, name: str, line: int) -> tuple[ListItem, ...]:
        counted = _NUMBER_FIRST.fullmatch(name)
        # The data may have one entry for `2 Bolters`.
        if counted and (self._is_gear(counted[2]) or not self._is_gear(name)):
            name = f"{counted[1]}x {counted[2]}"
        item = ListItem.parse(name, line)
        carrier, *parts = _WITH.split(item.name, maxsplit=1)
        if not parts or self._is_gear(item.name) or not self._is_gear(carrier):
            return items_in(name, self._is_gear, line)
        if self._is_built_in(parts[0], carrier):
            return (item._replace(name=carrier),)
        return item._replace(name=carrier), item._replace(name=parts[0])

    def _is_gear(self, name: str) -> bool:
        """Return whether a name is that of an entry, or one that an app may print for it, such as its profile's."""
        if self._is_known(name):
            return True
        return "," not in name and singular(name) in self._keys.keys_below(self._unit, whole_models=False)

    def _is_whole(self, name: str) -> bool:
        """Return whether a name is that of some gear, with or without `with` and a part of it."""
        if self._is_gear(name):
            # One model may have `Rifle and knife` as one choice, and another the two weapons. The parts suit both.
            weapons = _AND.split(name)
            return len(weapons) == 1 or not all(map(self._is_known, weapons))
        carrier, *parts = _WITH.split(name, maxsplit=1)
        if not parts or not self._is_gear(carrier):
            return False
        return self._is_gear(parts[0]) or self._is_built_in(parts[0], carrier)

    def _is_whole_or_near(self, name: str) -> bool:
        return self._is_whole(name) or (not self._is_gear(name) and bool(closest(name, self._names.names)[1]))

    def _is_built_in(self, part: str, carrier: str) -> bool:
        """Return whether a part is a profile of some gear, or an entry that it always has."""
        names = []
        for entry in self._names.find(carrier):
            names += [info.name for info in entry.infos]
            names += [option.name for option in entry.offer.walk() if is_fixed(option)]
        return "," not in part and bool(closest(part, names)[1])

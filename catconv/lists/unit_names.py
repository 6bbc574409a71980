"""How one part of a list names a unit in another, as an attachment does.

Guards                  every unit that the data or the player calls so
Guards "Left"           the Guards that the player calls Left
Guards #2, Guards[2]    the second Guards, counted from the top of the list
"""

import re
from collections.abc import Iterable
from typing import Generic, TypeVar

from catconv.lists.lookup import without_remarks
from catconv.lists.model import ListItem
from catconv.names import NameIndex

Unit = TypeVar("Unit")

_NUMBER = re.compile(r"(?:# ?(?P<after_a_hash>\d{1,9})|\[(?P<in_brackets>\d{1,9})\])$")


class UnitNames(Generic[Unit]):
    """The units of one list by what it may call them. They are added in the order in which they are written."""

    def __init__(self) -> None:
        self._by_name: NameIndex[Unit] = NameIndex()
        self._by_shorter_name: NameIndex[Unit] = NameIndex()
        self._by_custom_name: NameIndex[Unit] = NameIndex()

    @property
    def names(self) -> list[str]:
        """The names of the units, and then the player's own."""
        return [*self._by_name.names, *self._by_custom_name.names]

    def add(self, unit: Unit, names: Iterable[str], custom_name: str) -> None:
        """Add a unit under the data's name, and any other by which it was written."""
        for name in dict.fromkeys(names):
            self._by_name.add(name, unit)
            self._by_shorter_name.add(without_remarks(name), unit)
        if custom_name:
            self._by_custom_name.add(custom_name, unit)

    def find(self, written: str) -> list[Unit]:
        """Return every unit that some words can mean."""
        number = _NUMBER.search(written)
        if number is None:
            return self._called(written)
        # The player's own name may end in `#2`. A number in brackets is always the place in the list.
        if number["after_a_hash"] and (found := self._called(written)):
            return found
        position = int(number["after_a_hash"] or number["in_brackets"]) - 1
        name = written[: number.start()].strip()
        alike = self._of_the_name(name) or self._called(name)
        return [alike[position]] if 0 <= position < len(alike) else []

    def numbered(self, unit: Unit, item: ListItem) -> str:
        """Return the name of a unit, with its number in brackets unless the name alone means just that unit."""
        if self.find(item.name) == [unit]:
            return item.name
        return f"{item.name}[{self._number_of(unit, item.name)}]"

    def plainest(self, unit: Unit, item: ListItem) -> str:
        """Return the words that a player would type for a unit, which mean no other."""
        for written in item.custom_name, item.name, f"{item.name} #{self._number_of(unit, item.name)}":
            if written and self.find(written) == [unit]:
                return written
        return self.numbered(unit, item)

    def _number_of(self, unit: Unit, name: str) -> int:
        return self._of_the_name(name).index(unit) + 1

    def _of_the_name(self, name: str) -> list[Unit]:
        return list(dict.fromkeys(self._by_name.find(name) or self._by_shorter_name.find(name)))

    def _called(self, written: str) -> list[Unit]:
        """Return the units that have some words as their name or as the player's. A count before them is ignored."""
        found = [*self._of_the_name(written), *self._by_custom_name.find(written)]
        item = ListItem.parse(written)
        if not found and item.name != written:
            found = self._of_the_name(item.name)
            if item.custom_name:
                found = [unit for unit in self._by_custom_name.find(item.custom_name) if unit in found]
        return list(dict.fromkeys(found))

"""Drop the lines that print a weapon a second time, beside the choice that it is a part of.

    1x Drone gun                1x Drone gun
    Recon drone         →       Recon drone
    1x Drone gun

New Recruit prints a drone's gun among its bearer's weapons, and again after the uncounted line of the drone. Any other
weapon that stands on two lines adds up.
"""

from collections.abc import Iterable, Iterator, Sequence

from catconv.lists.dialects.record import CountStyle
from catconv.lists.loadouts.text.unit_text import LONGEST_RUN, UnitText
from catconv.lists.model import ListItem
from catconv.names import find_named, singular


class Echoes:
    """Finds the repeated lines of one unit."""

    def __init__(self, text: UnitText) -> None:
        self._text = text
        self._reader = text.reader

    def without(self, items: Sequence[ListItem]) -> list[ListItem]:
        """Return the items, without each line that only repeats a fixed part of a choice on the line above it."""
        kept: list[ListItem] = []
        for item in self._without_depth(items):
            if not self._is_an_echo(item, kept[-LONGEST_RUN:]):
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
        if any(find_named(item.name, bearer.offer.walk()) for bearer in (self._text.unit, *self._text.models)):
            return False
        built_in = 0
        for choice in between:
            if choice.line != twin.line:
                built_in += choice.count * self._text.count_built_in(item.name, choice.name)
        return built_in == item.count

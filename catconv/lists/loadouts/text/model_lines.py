"""Tell the lines of models from those of wargear, also where the indentation is lost and the data has neither name.

1x Torchbearer      a model: the data has no such name, but wargear follows it and no model stands above it
1x Torch            wargear
4x Line Guard       models: the name ends like that of `Guard`
4x Rifle            wargear
1x Guard tools      wargear that is unknown: nothing speaks for a model
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile

from catconv.data.entries import Entry
from catconv.data.roles import is_model, is_weapon, share_a_word, stat_line_names
from catconv.lists.dialects.record import CountStyle, Layout
from catconv.lists.loadouts.text.unit_text import Squad, UnitText
from catconv.lists.model import ListItem
from catconv.names import find_named, singular


class ModelLines:
    """Says which items of one unit are lines of models."""

    def __init__(self, text: UnitText) -> None:
        self._text = text
        self._reader = text.reader

    def is_one(self, item: ListItem, following: Sequence[ListItem], current: Squad | None) -> bool:
        """Return whether an item is a line of models. In text without indentation, `following` are the next items."""
        models = self._reader.models
        if models.are_meant_by(item):
            if current and self._is_wargear_too(item, following, current):
                return False
            return not self._is_a_profile_name(item, following)
        if not self._text.models or self._text.unit.type == "model" or self._reader.dialect.layout is not Layout.FLAT:
            return False
        is_gear = self._reader.entries_named(item.name) or self._is_of_a_model(singular(item.name))
        if is_gear or item.items or item.line in self._reader.uncounted_lines:
            return False

        if models.is_the_units_own(item.name):
            return True
        carried = self._gear_at_the_start_of(following)
        if not carried or self._is_a_profile(item.name):
            return False
        if models.ends_like_one(item.name):
            return True
        if current is None:
            return not self._has_begun_with_weapons()
        # A line of models has wargear of its own, and names each piece once.
        is_new_wargear = any(key in current.counts or not self._text.can_carry(current.models, key) for key in carried)
        if not current.counts:
            return False
        if is_new_wargear:
            return True
        namesakes = [model for model in self._text.models if share_a_word(item.name, model.name)]
        return self._arm_one_of(current.models, current.counts) and self._arm_one_of(namesakes, carried)

    def _has_begun_with_weapons(self) -> bool:
        """Return whether a model's weapon stands directly under the unit, as it does in a unit of one model."""
        for key, item in self._text.counts.items():
            is_counted_gear = self._is_of_a_model(key) and item.line not in self._reader.uncounted_lines
            if is_counted_gear and any(map(is_weapon, self._reader.entries_named(item.name))):
                return True
        return False

    def _arm_one_of(self, models: Iterable[Entry], keys: Collection[str]) -> bool:
        """Return whether some names have something for each entry and group that one of the models must have."""
        for model in models:
            required = [option for option in model.offer.walk() if self._text.limits.bounds(option.entry).firm_least]
            if all(self._is_among(option.entry, keys) for option in required):
                return True
        return False

    def _is_among(self, entry: Entry, keys: Collection[str]) -> bool:
        if any(self._text.can_carry([entry], key) for key in keys):
            return True
        return any(key in form for form in self._text.keys.printed_forms(entry) for key in keys)

    def _is_wargear_too(self, item: ListItem, following: Sequence[ListItem], squad: Squad) -> bool:
        """Return whether a model's name means the weapon of that name, for a squad that still lacks it."""
        key = singular(item.name)
        if all(map(is_model, self._reader.entries_named(item.name))) or not self._text.can_carry(squad.models, key):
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
        return list(takewhile(self._is_of_a_model, keys))

    def _is_of_a_model(self, key: str) -> bool:
        return key in self._text.free_gear or self._text.can_carry(self._text.models, key)

    def _is_a_profile(self, name: str) -> bool:
        """Return whether a name is that of a profile or a rule of the unit itself, other than a stat line."""
        stat_lines = stat_line_names(self._text.unit)
        return any(info.name not in stat_lines for info in find_named(name, self._text.unit.infos))

    def _is_a_profile_name(self, item: ListItem, following: Sequence[ListItem]) -> bool:
        """Return whether a model's name only repeats its profile, which New Recruit prints among its options."""
        if not self._text.squads or item.items:
            return False
        # ListForge prints a single model without a count too, and then its wargear.
        if self._gear_at_the_start_of(following[:1]) and following[0].line != item.line:
            return False
        return self._reader.style is CountStyle.BY_LINE and item.line in self._reader.uncounted_lines

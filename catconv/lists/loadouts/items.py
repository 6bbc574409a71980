"""Read the lines of one pasted unit as nested items.

    5x Guards (62 pts): Banner              Banner
    • 1x Sergeant: Rifle, Sabre       →     Sergeant [Rifle, Sabre]
    • 4x Guard                              4x Guard [4x Rifle]
        • 4x Rifle

A name may hold a comma, a colon or brackets, so the names that the unit's data has decide where a line is split.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from catconv.data.entries import Entry
from catconv.data.roles import is_setting
from catconv.engine.amounts import is_fixed
from catconv.lists.dialects.record import CountStyle, Dialect
from catconv.lists.loadouts.keys import EntryKeys
from catconv.lists.loadouts.models import SOME_MODELS, UnitModels
from catconv.lists.model import Line, ListItem
from catconv.lists.pasted.phrases import head_and_rest, items_in, names_in
from catconv.names import NameIndex, is_same_name, singular

_SOME_WITH = re.compile(r"(\d{1,9}) with (.*)", re.IGNORECASE)
_WITH = re.compile(" with ", re.IGNORECASE)
_NUMBER_FIRST = re.compile(r"(\d{1,9}) (?![x×] )(.+)")
_DEEPEST_NESTING = 30
_MOST_WITHS = 3


class ItemReader:
    """Reads the lines of one unit, and says what their names can mean in it.

    `models` has the models that the unit offers, and `names` every entry and group below the unit.
    """

    def __init__(self, unit: Entry, keys: EntryKeys, dialect: Dialect) -> None:
        self.unit = unit
        self.dialect = dialect
        self.style = dialect.counts
        self.names = keys.names_below(unit)
        self._keys = keys
        self.models = UnitModels(unit, self.names)
        # The numbers of the lines that were read and do not begin with a count.
        self.uncounted_lines: set[int] = set()
        # The lines that were read and choose nothing.
        self.remarks: list[Line] = []
        self._profile_types = NameIndex((node.get("name"), node) for node in unit.catalogue.profile_types.values())

    def is_known(self, name: str) -> bool:
        """Return whether the unit has an entry or a group of that name.

        Names are found without their punctuation, but a comma or a colon in the text may stand between two names. So
        the data's name must have as many.
        """
        commas, colons = name.count(","), name.count(":")
        return any(each.name.count(",") >= commas and each.name.count(":") >= colons for each in self.names.find(name))

    def entries_named(self, name: str) -> list[Entry]:
        """Return the entries of that name below the unit, without groups."""
        return [entry for entry in self.names.find(name) if not entry.is_group]

    def is_about_the_unit(self, line: Line) -> bool:
        """Return whether a line, if it stood under the unit, would name an entry of it or be a remark on it."""
        items = self.read(line._replace(rest=""), [line])
        return not items or any(self.entries_named(item.name) for item in items)

    def read(self, head: Line, details: Sequence[Line]) -> list[ListItem]:
        """Return the items on the unit's own line and on the lines under it, each with the count that is written."""
        lines = []
        depth_of_models = 0
        for line in details:
            if _SOME_WITH.match(line.name):
                # `5 with a, b` has no bullet, so it can seem to stand further out than its models.
                line = line._replace(depth=max(line.depth, depth_of_models))
            elif line.is_counted:
                depth_of_models = line.depth
            lines.append(line)
        items = [*self._read_phrase(head.rest, head.number), *self._read_lines(lines, 0)]
        return self._attach_loadouts(list(self.as_meant(items)))

    def as_meant(self, items: Iterable[ListItem]) -> tuple[ListItem, ...]:
        """Return the items with each count read, however it is written: `10x Scout` for `Scout x10`."""
        found = []
        for written in items:
            item = written.as_meant(self._names_something)
            # A modifier may put a number into a name, as in `Heal (3)`.
            if item is not written and any(entry.modifiers.get("name") for entry in self._wargear_named(item.name)):
                item = written
            if item.count != written.count and item.line:
                self.uncounted_lines.discard(item.line)
            found.append(item._replace(items=self.as_meant(item.items)) if item.items else item)
        return tuple(found)

    def _names_something(self, name: str) -> bool:
        return self.is_known(name) or bool(self.models.named(name)) or is_same_name(name, self.unit.name)

    def _wargear_named(self, name: str) -> list[Entry]:
        return [entry for entry in self.entries_named(name) if entry not in self.models.options]

    def _attach_loadouts(self, items: list[ListItem]) -> list[ListItem]:
        """Put each `5 with a, b` under the models above it, where pasting has lost the indentation."""
        found: list[ListItem] = []
        position = 0
        without_loadout = 0
        for item in items:
            if item.name == SOME_MODELS:
                if without_loadout > 0:
                    models = found[position]
                    found[position] = models._replace(items=(*models.items, item))
                    without_loadout -= item.count
                    continue
            elif not item.items and item.line not in self.uncounted_lines and self.models.are_meant_by(item):
                position = len(found)
                without_loadout = item.count
            found.append(item)
        return found

    def _read_lines(self, lines: Sequence[Line], level: int) -> list[ListItem]:
        """Return the items of some lines. Those of a line that is indented further go under the item above."""
        runs: list[list[Line]] = []
        for line in lines:
            if runs and line.depth > runs[-1][0].depth and level <= _DEEPEST_NESTING:
                runs[-1].append(line)
            else:
                runs.append([line])

        items: list[ListItem] = []
        for first, *indented in runs:
            own = self._read_line(first)
            below = self._read_lines(indented, level + 1)
            if below and len(own) == 1:
                items.append(own[0]._replace(items=(*own[0].items, *below)))
            else:
                items += own + below
        return items

    def _read_line(self, line: Line) -> list[ListItem]:
        """Return the items of `a, b`, of `Model: a, b` or of `Label: a, b`. A remark has none."""
        if _SOME_WITH.match(line.name):
            return list(self._read_phrase(line.name, line.number))
        if self.dialect.sentences and (models := self._read_sentence(line)):
            return [models]
        head, rest = head_and_rest(line.name, self.is_known)
        written = ListItem.parse(head, line.number)
        if not line.is_counted:
            self.uncounted_lines.add(line.number)
        if self.dialect.is_a_remark(line.name) and not self.is_known(written.name):
            self.remarks.append(line)
            return []
        if not rest:
            return list(self._read_phrase(head, line.number))

        may_be_a_label = written.name == head and not self.entries_named(head) and not self.models.named(head)
        if may_be_a_label and self._profile_types.find(head):
            self.remarks.append(line)
            return []
        items = self._read_phrase(rest, line.number)
        if may_be_a_label and self._is_a_label(head, items):
            return list(items)
        return [written._replace(items=items)]

    def _is_a_label(self, head: str, items: Sequence[ListItem]) -> bool:
        """Return whether a head that names no entry only introduces its items, as the name of a group does."""
        if self.dialect.is_a_label(head) or self.is_known(head):
            return True
        return all(self.is_known(item.name) for item in items)

    def _read_phrase(self, text: str, line: int) -> tuple[ListItem, ...]:
        some = _SOME_WITH.fullmatch(text)
        if some and not self.is_known(text):
            carried = items_in(some[2], self.is_known, line)
            return (ListItem(SOME_MODELS, int(some[1]), carried, line=line),)
        if is_setting(self.unit):
            return items_in(text, self.is_known, line, conjunction=self.dialect.conjunction)
        if self.dialect.sentences:
            return self._read_gear(text, line)
        return items_in(text, self.is_known, line)

    def _read_sentence(self, line: Line) -> ListItem | None:
        """Return the models of `4 Guards with Rifle and Knife`, or None if the line names only gear."""
        counted = _NUMBER_FIRST.fullmatch(line.name)
        if not counted:
            return None
        count, text = int(counted[1]), counted[2]
        readings: list[ListItem] = []
        for word in islice(_WITH.finditer(text), _MOST_WITHS):
            name = text[: word.start()]
            first, *_ = names_in(name, self._is_gear, self.dialect.conjunction) or [name]
            if self.models.named(name) or not (readings or self._is_gear(first)):
                readings.append(
                    ListItem(name, count, self._read_gear(text[word.end() :], line.number), line=line.number)
                )
        return min(readings, key=self._count_unknown_names, default=None)

    def _count_unknown_names(self, models: ListItem) -> int:
        unknown = [item for item in models.items if not self._is_gear(item.name)]
        if not self.models.named(models.name):
            unknown.append(models)
        return len(unknown)

    def _read_gear(self, text: str, line: int) -> tuple[ListItem, ...]:
        """Return the items of `2 Knife, Drone with carbine and Shield`."""
        items: list[ListItem] = []
        for name in names_in(text, self._is_gear_or_its_carrier, self.dialect.conjunction):
            counted = _NUMBER_FIRST.fullmatch(name)
            is_a_count = counted is not None and (self._is_gear(counted[2]) or not self._is_gear(name))
            label = f"{counted[1]}x {counted[2]}" if counted and is_a_count else name
            item = ListItem.parse(label, line)
            carrier, *parts = _WITH.split(item.name, maxsplit=1)
            if not parts or self._is_gear(item.name) or not self._is_gear(carrier):
                items += items_in(label, self._is_gear, line)
            elif self._is_built_in(parts[0], carrier):
                items.append(item._replace(name=carrier))
            else:
                items += [item._replace(name=carrier), item._replace(name=parts[0])]
        return tuple(items)

    def _is_gear(self, name: str) -> bool:
        """Return whether a name is that of an entry, or one that an app may print for it, such as its profile's."""
        if self.is_known(name):
            return True
        return "," not in name and singular(name) in self._keys.keys_below(self.unit, whole_models=False)

    def _is_gear_or_its_carrier(self, name: str) -> bool:
        carrier, *parts = _WITH.split(name, maxsplit=1)
        if self._is_gear(name):
            return True
        return (
            bool(parts) and self._is_gear(carrier) and (self._is_gear(parts[0]) or self._is_built_in(parts[0], carrier))
        )

    def _is_built_in(self, part: str, carrier: str) -> bool:
        """Return whether a part is a profile of some gear, or an entry that it always has."""
        for entry in self.entries_named(carrier):
            names = [info.name for info in entry.infos]
            names += [option.name for option in entry.offer.walk() if is_fixed(option)]
            if any(is_same_name(part, name) for name in names):
                return True
        return False

    def is_for_each(self, item: ListItem, above: ListItem) -> bool:
        """Return whether an item's count is for each one of the item above it, and not for all of them together."""
        if self.style is CountStyle.BY_LINE:
            return item.line == above.line
        return self.style is CountStyle.EACH

    def as_typed(
        self, items: Iterable[ListItem], above: ListItem | None = None, parents: int = 1
    ) -> tuple[ListItem, ...] | None:
        """Return the items as a typed list has them, with each count for one parent: `4x Guard [Rifle]`.

        Return None if the models of a line are not all alike. `parents` is the number of `above` in all.
        """
        found: list[ListItem] = []
        for written in items:
            item = self._with_count_in_name(written)
            if item.name == SOME_MODELS:
                carried = self.as_typed(item.items, item, parents) if item.count == parents else None
                if carried is None:
                    return None
                found += carried
                continue

            count = item.count
            if above is not None and parents and not self.is_for_each(item, above):
                count, uneven = divmod(count, parents)
                if uneven:
                    return None
            below = self.as_typed(item.items, item, count * parents)
            if below is None:
                return None
            found.append(item._replace(count=count, items=below))
        return tuple(found)

    def _with_count_in_name(self, item: ListItem) -> ListItem:
        """Return two of `Drone` as one `2x Drone`, if the data has only an entry of that name."""
        if item.name == SOME_MODELS or item.count <= 1 or self.is_known(item.name):
            return item
        whole = f"{item.count}x {item.name}"
        return item._replace(name=whole, count=1) if self.is_known(whole) else item

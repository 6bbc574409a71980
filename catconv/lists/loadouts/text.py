"""Reads the lines of one pasted unit: first as they are nested, then as squads of models and heaps of names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_model, models_in
from catconv.errors import LimitError
from catconv.lists.loadouts.limits import UnitLimits, profile_names
from catconv.lists.model import Line, ListItem
from catconv.lists.pasted.phrases import head_and_rest, items_in
from catconv.names import NameIndex, singular, stems

# The name of an item that stands for `5 with a, b`: five of the models above it, each with these.
SOME = ""

_SOME_WITH = re.compile(r"(\d{1,9}) with (.*)", re.IGNORECASE)
_VARIANT = re.compile(r" (?:w/|with\b|\().*", re.IGNORECASE)
_LABELS = NameIndex((name, name) for name in ("Enhancement", "Selections", "Wargear", "Upgrades"))
# What follows one of these repeats the data, or says who joins whom on the table: nothing in it is chosen.
_REMARKS = NameIndex((name, name) for name in ("Categories", "Keywords", "Rules", "Profiles"))
_ATTACHMENT = re.compile(r"(?:attached (?:as|to)|leading|led by|support(?:ing|ed by))[: ]", re.IGNORECASE)
_DEEPEST_NESTING = 30
_MOST_SQUADS = 200


class Counting(Enum):
    """What the count of a name under `5x Model` means."""

    EACH = auto()
    TOTALS = auto()
    BY_LINE = auto()  # For each on the line of the models, and for all on the lines below it.


class WargearCounts(dict[str, ListItem]):
    """Names by their keys, each with its count in all and the line on which it first stands."""

    def add(self, item: ListItem, times: int = 1, key: str = "") -> None:
        key = key or singular(item.name)
        first = self.get(key, item._replace(count=0, items=()))
        self[key] = first._replace(count=first.count + item.count * times)

    def counts(self) -> dict[str, int]:
        return {key: item.count for key, item in self.items()}


class Squad:
    """The models of one line, and what they carry between them. `kinds` has how far each entry is from the name."""

    def __init__(self, written: ListItem, kinds: dict[Entry, int]) -> None:
        self.written = written
        self.kinds = kinds
        self.heap = WargearCounts()


class UnitText:
    """`strangers` are lines of models that the unit does not have, and `declined` the options written as `0x`."""

    def __init__(self, unit: Entry, outline: UnitLimits, counting: Counting) -> None:
        self.unit = unit
        self.heap = WargearCounts()
        self.unplaceable = WargearCounts()
        self.squads: list[Squad] = []
        self.strangers: list[ListItem] = []
        self.remarks: list[ListItem] = []
        self.declined: list[EntryOption] = []
        self.said: set[str] = set()
        self.said_again: Counter[str] = Counter()
        self.models = {option.entry: option for option in models_in(unit)}
        self._names = outline.names(unit)
        self._counting = counting
        self._uncounted: set[int] = set()
        self._outline = outline
        self._profile_types = NameIndex((node.get("name"), node) for node in unit.catalogue.profile_types.values())

    def is_known(self, name: str) -> bool:
        """Whether the unit has an entry of that name, its commas and colons included."""
        marks = name.count(","), name.count(":")
        found = self._names.find(name)
        return any(not any(marks) or (e.name.count(",") >= marks[0] and e.name.count(":") >= marks[1]) for e in found)

    def is_about_the_unit(self, line: Line) -> bool:
        items = self.nested(line._replace(rest=""), [line])
        return not items or any(not entry.is_group for item in items for entry in self._names.find(item.name))

    def nested(self, unit: Line, details: Sequence[Line]) -> list[ListItem]:
        """The unit's items, each with the count that is written."""
        lines, models = [], 0
        for line in details:
            if _SOME_WITH.match(line.name):
                line = line._replace(depth=max(line.depth, models))
            elif line.is_counted:
                models = line.depth
            lines.append(line)
        return self._with_their_loadouts([*self._phrase(unit.rest, unit.number), *self._below(lines, 0)])

    def _with_their_loadouts(self, items: list[ListItem]) -> list[ListItem]:
        """Where pasting has lost the indentation, `5 with a, b` still belongs to the models above it."""
        found: list[ListItem] = []
        models, left = 0, 0
        for item in items:
            if item.name == SOME and left > 0:
                found[models] = found[models]._replace(items=(*found[models].items, item))
                left -= item.count
                continue
            if item.name != SOME and not item.items and item.line not in self._uncounted and self._is_models(item):
                models, left = len(found), item.count
            found.append(item)
        return found

    def _below(self, lines: Sequence[Line], level: int) -> list[ListItem]:
        starts = [0] if lines else []
        for position, line in enumerate(lines):
            if position and (line.depth <= lines[starts[-1]].depth or level > _DEEPEST_NESTING):
                starts.append(position)
        items: list[ListItem] = []
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
            own, below = self._line(lines[start]), self._below(lines[start + 1 : end], level + 1)
            if below and len(own) == 1:
                own, below = [own[0]._replace(items=(*own[0].items, *below))], []
            items += own + below
        return items

    def _line(self, line: Line) -> list[ListItem]:
        if _SOME_WITH.match(line.name):
            return list(self._phrase(line.name, line.number))
        head, rest = head_and_rest(line.name, self.is_known)
        written = ListItem.parse(head, line.number)
        if not line.is_counted:
            self._uncounted.add(line.number)
        if _ATTACHMENT.match(line.name) and not self.is_known(written.name):
            return []
        if not rest:
            return list(self._phrase(head, line.number))
        is_entry = any(not entry.is_group for entry in self._names.find(written.name))
        if not is_entry and written.name == head and not self.kinds(head):
            if _REMARKS.find(head) or self._profile_types.find(head):
                return []
            items = self._phrase(rest, line.number)
            if _LABELS.find(head) or self.is_known(head) or all(self.is_known(item.name) for item in items):
                return list(items)
        return [written._replace(items=self._phrase(rest, line.number))]

    def _phrase(self, text: str, line: int) -> tuple[ListItem, ...]:
        if (some := _SOME_WITH.fullmatch(text)) and not self.is_known(text):
            return (ListItem(SOME, int(some[1]), items_in(some[2], self.is_known, line), line=line),)
        return items_in(text, self.is_known, line)

    def _is_for_each(self, item: ListItem, above: ListItem) -> bool:
        return self._counting is Counting.EACH or (self._counting is Counting.BY_LINE and item.line == above.line)

    def for_each(
        self, items: Iterable[ListItem], above: ListItem | None = None, total: int = 1
    ) -> tuple[ListItem, ...] | None:
        """The items as a YAML list would have them; None if the models of a line are not all alike."""
        found: list[ListItem] = []
        for item in map(self._as_named, items):
            if item.name == SOME:
                below = self.for_each(item.items, item, total) if item.count == total else None
                found += below or ()
            else:
                count, uneven = divmod(item.count, 1 if not above or self._is_for_each(item, above) else total or 1)
                below = None if uneven else self.for_each(item.items, item, count * total)
                found.append(item._replace(count=count, items=below or ()))
            if below is None:
                return None
        return tuple(found)

    def _as_named(self, item: ListItem) -> ListItem:
        """An entry may be called `2x Drone`, and then what stands under it is not shared between two."""
        whole = f"{item.count}x {item.name}"
        is_a_name = item.name != SOME and item.count > 1 and not self.is_known(item.name) and self.is_known(whole)
        return item._replace(name=whole, count=1) if is_a_name else item

    def flatten(self, items: Iterable[ListItem]) -> None:
        """Sort the nested items into the unit's own heap and those of its squads."""
        written = list(self._unwrapped(items))
        has_lost_its_depth = self._counting is not Counting.EACH and not any(item.items for item in written)
        open_heap = self.heap
        for item in written:
            if len(self.squads) > _MOST_SQUADS:
                raise LimitError(
                    f"{self.unit.name} has more than the limit of {_MOST_SQUADS} lines of models", line=item.line
                )
            if item.count == 0:
                self.declined += [each for each in self.unit.offer.walk() if singular(each.name) == singular(item.name)]
            elif self._is_models(item) and not (self.squads and self._is_an_echo(item)):
                heap = self._add_squads(item)
                open_heap = heap if has_lost_its_depth and self.unit.type != "model" else self.heap
            elif item.name == SOME or (item.items and self._is_the_unit(item.name)):
                self._pour(item.items, self.heap, item, 1 if self.unit.type == "model" else item.count)
            else:
                self._pour([item], open_heap, item, 1)

    def _unwrapped(self, items: Iterable[ListItem]) -> Iterator[ListItem]:
        """A choice such as `10 Guards and a Sergeant`, and then the models in it."""
        for item in items:
            entries = self._names.find(item.name) if item.items else []
            if any(not entry.is_group and not is_model(entry) and any(models_in(entry)) for entry in entries):
                yield item._replace(items=())
                yield from self._unwrapped(item.items)
            else:
                yield item

    def _is_an_echo(self, item: ListItem) -> bool:
        """New Recruit prints a model's profile among its options, with no count."""
        return self._counting is Counting.BY_LINE and not item.items and item.line in self._uncounted

    def _is_the_unit(self, name: str) -> bool:
        is_alone = not self.models or self.unit.type == "model"
        return is_alone and not self.is_known(name) and not set(stems(name)).isdisjoint(stems(self.unit.name))

    def settle(self, models: int) -> None:
        """Move each name to where the data has it. `models` is their number by the unit's own line, or 0."""
        of_the_unit = self._outline.places(self.unit, by_token=True)
        of_models = [key for key in self.heap if key not in of_the_unit and self._is_carried(key, self.models)]
        if not self.squads and self.models and (of_models or (models and self.unit.type != "model")):
            anyone = ListItem(SOME, models or 1, line=next((item.line for item in self.heap.values()), None))
            self.squads.append(Squad(anyone, dict.fromkeys(self.models, 0)))
        for key in of_models:
            carriers = [squad for squad in self.squads if self._is_carried(key, squad.kinds)]
            if carriers:
                # Pasted text puts a leader's upgrade on the unit; a typed list so puts a weapon for the rank and file.
                pick = max if self._counting is Counting.EACH else min
                pick(carriers, key=lambda squad: squad.written.count).heap.add(self.heap.pop(key))
        for squad in self.squads:
            for key in [key for key in squad.heap if not self._is_carried(key, squad.kinds)]:
                self.heap.add(squad.heap.pop(key))
        self.unplaceable = WargearCounts({key: self.heap.pop(key) for key in list(self.heap) if key not in of_the_unit})

    def _is_carried(self, key: str, models: Iterable[Entry]) -> bool:
        return any(key in self._outline.places(model, by_token=False) for model in models)

    def _is_models(self, item: ListItem) -> bool:
        if item.name == SOME or not self.models:
            return bool(self.models) and self.unit.type != "model"
        entries = [entry for entry in self._names.find(item.name) if not entry.is_group]
        if entries and not any(entry in self.models for entry in entries):
            return False
        if self.unit.type == "model" and not entries:
            return False
        return bool(entries or item.items or self.kinds(item.name))

    def _add_squads(self, models: ListItem) -> WargearCounts:
        """One squad for each `5 with a, b`, and one for the models that are left. Gives the heap of the last."""
        kinds = self.kinds(models.name) if models.name else dict.fromkeys(self.models, 0)
        if not kinds:
            self.strangers.append(models)
            kinds = dict.fromkeys(self.models, 0)
        parts = [item for item in models.items if item.name == SOME and item.count]
        left = models.count - sum(part.count for part in parts)
        loose = tuple(item for item in models.items if item.name != SOME)
        for part in [*parts, models._replace(count=left, items=())] if left > 0 or not parts else parts:
            self.squads.append(Squad(models._replace(count=part.count, items=()), kinds))
            self._pour(part.items, self.squads[-1].heap, part, part.count)
        self._pour(loose, self.squads[-1].heap, models, max(left, 1))
        return self.squads[-1].heap

    def _pour(self, items: Iterable[ListItem], heap: WargearCounts, above: ListItem, models: int) -> None:
        seen: set[tuple[str, int | None]] = set()
        for item in items:
            times = models if self._is_for_each(item, above) else 1
            if item.name != SOME and item.count:
                heap.add(item, times)
                self.said.add(singular(item.name))
            if (singular(item.name), item.line) in seen:
                self.said_again[singular(item.name)] += times
            seen.add((singular(item.name), item.line))
            if self._has_a_remark(item):
                self.remarks.append(item)
            else:
                self._pour(item.items, heap, item, item.count * times)

    def _has_a_remark(self, item: ListItem) -> bool:
        """Whether what stands in brackets after a name, as in `Banner (Aura)`, cannot be a part of it."""
        entries = self._names.find(item.name) if len(item.items) == 1 and item.items[0].line == item.line else []
        is_plain = all(child.is_group for entry in entries for child, _ in entry.children)
        return bool(entries) and is_plain and not self._is_carried(singular(item.items[0].name), [self.unit])

    def kinds(self, name: str) -> dict[Entry, int]:
        """The models that a name can mean, each with its distance. Pasted text often drops `w/ Plasma gun`."""
        said = _lettered(name)
        found: dict[Entry, int] = {}
        exact = self._names.find(name)
        for model, option in self.models.items():
            labels = [*profile_names(model), *(group.name for group in option.groups)]
            if model in exact:
                found[model] = 0
            elif singular(_VARIANT.sub("", model.name)) == singular(name):
                found[model] = 1
            elif said and (said <= set(stems(model.name)) or any(said == _lettered(label) for label in labels)):
                found[model] = 3
        return found


def _lettered(name: str) -> set[str]:
    return {stem for stem in stems(name) if not stem.isdigit()}

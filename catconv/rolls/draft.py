"""A list that is still being rolled, and what the rulebook's conditions say of it so far."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from catconv.errors import CatconvError
from catconv.findings import Location
from catconv.lists.dialects.record import TYPED
from catconv.lists.model import ArmyList, ListItem
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.subjects import subjects_by_site
from catconv.rulebooks.judge.verdict import roster_of
from catconv.rulebooks.model.language import At, Condition
from catconv.rulebooks.model.static import is_static
from catconv.rulebooks.rulebook import Rulebook

# The line by which the item that a condition asks about is found again in the roster.
_MARK = 1


@dataclass(eq=False)
class DraftItem:
    """The army, or something that was taken, with all that was taken under it."""

    name: str
    is_unit: bool = False
    copies: int = 1
    below: list[DraftItem] = field(default_factory=list)

    def contains(self, other: DraftItem) -> bool:
        """Return whether it is the other, or has it somewhere below."""
        return self is other or any(item.contains(other) for item in self.below)

    def items(self, marked: DraftItem | None = None, *, other_units: bool = True) -> tuple[ListItem, ...]:
        """Return what is under it, with each repeat joined to its first. Only `marked` has a line.

        Without `other_units`, only the unit that contains `marked` is there.
        """
        counts: Counter[ListItem] = Counter()
        for item in self.below:
            if item.is_unit and marked and not other_units and not item.contains(marked):
                continue
            below = item.items(marked, other_units=other_units or item.is_unit)
            line = _MARK if item is marked else None
            counts[ListItem(item.name, items=below, line=line)] += item.copies
        return tuple(item._replace(count=count) for item, count in counts.items() if count)


class Draft:
    """The faction and the items that have been rolled so far. `lines_judged` is the work that conditions have cost."""

    def __init__(self, rulebook: Rulebook, faction: str) -> None:
        self.rulebook = rulebook
        self.faction = faction
        self.army = DraftItem("")
        self.lines_judged = 0

    def holds(self, condition: Condition, holder: DraftItem, location: Location) -> bool:
        """Return whether an item, or the army, meets the condition that is written at `location`."""
        sites = self.rulebook.sites
        assert sites is not None
        # Most conditions ask only for a name, which is far quicker without the rest of the army.
        asks_for_names = is_static(condition.inner if isinstance(condition, At) else condition)
        items = self.army.items(holder, other_units=not asks_for_names)
        roster, _ = roster_of(self.rulebook, ArmyList(location.file, items, TYPED, faction=self.faction))
        subjects = list(subjects_by_site(roster, sites).walk())
        self.lines_judged += len(subjects)
        for subject in subjects:
            if holder is self.army or (subject.part and subject.part.line == _MARK):
                return Evaluator(roster, sites.id("cost")).holds(condition, subject)
        raise CatconvError(f"this asks about {holder.name!r}, which is taken where it is not offered", *location)

"""Follow a rulebook's steps and tables with seeded dice.

`{take: Scout, with: {roll: Guns, times: 2}}`, where Guns is `{1-4: Rifle, 5: Pistol, 6: re-roll}` and the die gives
6, 2 and 5, adds `Scout: [Rifle, Pistol]` to the draft.
"""

from __future__ import annotations

from collections.abc import Collection
from random import Random

from catconv.errors import CatconvError, LimitError
from catconv.findings import Location
from catconv.rolls.draft import Draft, DraftItem
from catconv.rulebooks.model.language import ANYTHING, Condition
from catconv.rulebooks.model.tables import RollOn, RollStep, RollTable, Series, TableRow, Take, Throw

# Tables that can end may still lead to ever more rolls.
_DEEPEST = 100
# A step, a die and a copy count one each, and a condition one for each selection that it is judged on.
_MOST_WORK = 50_000


class Roller:
    """Rolls one army into a `Draft`. A row that takes one of the names in `picks` stands in for its table's roll."""

    def __init__(self, draft: Draft, tables: dict[str, RollTable], seed: int, picks: Collection[str]) -> None:
        self._draft = draft
        self._tables = tables
        self._picks = picks
        self._is_faction_fixed = bool(draft.faction)
        self._random = Random(seed)
        self._work = 0
        self._depth = 0

    def follow(self, steps: tuple[RollStep, ...], holder: DraftItem) -> None:
        """Follow steps in order, and put what they take under `holder`."""
        for step in steps:
            self._spend(1, step.location)
            self._depth += 1
            if self._holds(step.when, holder, step.location):
                self._repeat(step, holder)
            else:
                self.follow(step.otherwise, holder)
            self._depth -= 1

    def _repeat(self, step: RollStep, holder: DraftItem) -> None:
        for _ in range(self._throw(step.times, step.location)):
            earlier = len(holder.below)
            match step.action:
                case Take():
                    self._take(step.action, holder)
                case RollOn():
                    self._roll_on(step.action, holder)
                case Series():
                    self.follow(step.action.steps, holder)
            number = self._throw(step.number, step.location)
            for item in holder.below[earlier:]:
                self._spend(item.copies * max(number - 1, 0), step.location)
                item.copies *= number

    def _take(self, take: Take, holder: DraftItem) -> None:
        if not take.book_entry.is_army:
            holder.below.append(DraftItem(take.book_entry.name, is_unit=take.book_entry.is_unit))
            self.follow(take.within, holder.below[-1])
        elif not self._is_faction_fixed:
            self._draft.faction = take.book_entry.name

    def _roll_on(self, roll: RollOn, holder: DraftItem) -> None:
        table = self._tables[roll.table]
        if self._depth > _DEEPEST:
            reason = f"the rolls do not end: they come to {table.name!r} more than {_DEEPEST} steps deep"
            raise LimitError(reason, *table.location)
        # The dice fall even for a pick, so that a pick leaves the later rolls of a seed as they were.
        total = self._throw(table.dice, table.location)
        if picked := self._picked_row(table, roll, holder):
            self.follow((picked.step,), holder)
        elif self._holds(table.when, holder, table.location):
            self.follow((self._rolled_row(table, roll, total, holder).step,), holder)
        else:
            self.follow(table.otherwise, holder)

    def _picked_row(self, table: RollTable, roll: RollOn, holder: DraftItem) -> TableRow | None:
        """Return a row that the player has picked and that is allowed here. Among several, a die decides."""
        allowed = []
        for row in table.rows:
            is_picked = row.subject is not None and row.subject.name in self._picks
            is_re_rolled = bool(row.totals) and roll.re_rolled.issuperset(row.totals)
            if is_picked and not is_re_rolled and self._holds(row.only_if, holder, row.step.location):
                allowed.append(row)
        if len(allowed) > 1:
            return allowed[self._die(len(allowed)) - 1]
        return allowed[0] if allowed else None

    def _rolled_row(self, table: RollTable, roll: RollOn, total: int, holder: DraftItem) -> TableRow:
        """Return the row of this total, or of the first re-roll that gives one which is allowed here."""
        rows = table.rows_left(roll.re_rolled)
        while rows:
            row = next((row for row in rows if total in row.totals), None)
            if row and total not in roll.re_rolled:
                if self._holds(row.only_if, holder, row.step.location):
                    return row
                rows.remove(row)
            total = self._throw(table.dice, table.location)
        reason = f"{table.name!r} never ends for {holder.name or 'the army'}: the `only if` of each row fails"
        raise CatconvError(reason, *table.location)

    def _holds(self, condition: Condition, holder: DraftItem, location: Location) -> bool:
        if condition is ANYTHING:
            return True
        self._spend(1, location)
        return self._draft.holds(condition, holder, location)

    def _throw(self, throw: Throw, location: Location) -> int:
        self._spend(len(throw.sides) or 1, location)
        return sum(map(self._die, throw.sides)) + throw.bonus

    def _die(self, sides: int) -> int:
        # Of all the methods of `Random`, Python promises only of `random` that a seed keeps its sequence.
        return int(self._random.random() * sides) + 1

    def _spend(self, work: int, location: Location) -> None:
        self._work += work
        if self._work + self._draft.lines_judged > _MOST_WORK:
            raise LimitError(f"the rolls do not end: here they have taken more than {_MOST_WORK:,} steps", *location)

"""Conditions and amounts, worked out on the subjects of a roster."""

from __future__ import annotations

from catconv.engine.members import ForceState, SelectionState
from catconv.engine.profiles import profiles_of
from catconv.engine.roster import RosterState
from catconv.exact import Number, parse_number, quotient, reduced
from catconv.names import folded
from catconv.rulebooks.compiler.stats import NUMBER_IN_TEXT
from catconv.rulebooks.judge.subjects import Subject
from catconv.rulebooks.model.language import (
    ANYTHING,
    MODELS,
    Amount,
    At,
    Compare,
    Condition,
    Foreign,
    Is,
    Joined,
    LookupTable,
    Measure,
    Measured,
    Not,
    OnSheet,
    PointsLimit,
    Scaled,
    Stat,
    Sum,
    can_be_a_force,
    demands,
)
from catconv.rulebooks.model.static import on_sheet


class Evaluator:
    """Every amount is for one of its subject: a stack of three models with two grenades each has two."""

    def __init__(self, roster: RosterState, cost_id: str) -> None:
        self.roster = roster
        self.cost_id = cost_id
        self._measured: dict[tuple[Measure, Subject], Number] = {}
        self._limit: Number | None = None

    def holds(self, condition: Condition, subject: Subject) -> bool:
        match condition:
            case Is():
                return not condition.names.isdisjoint(subject.names)
            case Not():
                return not self.holds(condition.inner, subject)
            case Joined():
                return (all if condition.every else any)(self.holds(part, subject) for part in condition.parts)
            case At():
                there = subject.nearest(condition.scope)
                return there is not None and self.holds(condition.inner, there)
            case OnSheet():
                return subject.book_entry is not None and on_sheet(condition, subject.book_entry)
            case Foreign():
                book_entry, army = subject.book_entry, subject.army.book_entry
                return book_entry is not None and army is not None and book_entry.faction not in ("", army.faction)
        return self.excess(condition, subject) == 0

    def excess(self, compare: Compare, subject: Subject) -> Number:
        """By how much the value is above its bounds or, if negative, below them."""
        value = self.amount(compare.value, subject)
        if compare.most is not None and (over := value - self.amount(compare.most, subject)) > 0:
            return over
        return 0 if compare.least is None else min(value - self.amount(compare.least, subject), 0)

    def amount(self, amount: Amount, subject: Subject) -> Number:
        match amount:
            case Measure():
                there = _counted_in(amount, subject)
                if there and (amount, there) not in self._measured:
                    self._measured[amount, there] = self._measure(amount, there)
                return self._measured[amount, there] if there else 0
            case Sum():
                return reduced(sum(self.amount(part, subject) for part in amount.parts))
            case Scaled():
                return self._scaled(amount, subject)
            case LookupTable():
                by = self.amount(amount.by, subject)
                return self.amount([amount.rows[0][1], *(row for key, row in amount.rows if key <= by)][-1], subject)
            case PointsLimit():
                if self._limit is None:
                    self._limit = self.roster.cost_limits.get(self.cost_id, subject.army.total(self.cost_id))
                return self._limit
            case Stat():
                return _stat(folded(amount.name), subject)
        return amount

    def _scaled(self, amount: Scaled, subject: Subject) -> Number:
        if amount.when is not None and not self.holds(amount.when, subject):
            return 0
        value = self.amount(amount.inner, subject)
        if amount.per is not None:
            value = -(-value // amount.per) if amount.round_up else value // amount.per
        return reduced(value * amount.times)

    def evidence(self, amount: Amount, subject: Subject) -> list[Subject]:
        """The subjects that an amount counts."""
        match amount:
            case Measure():
                there = _counted_in(amount, subject)
                return self._matches(amount, there) if there else []
            case Sum():
                return [found for part in amount.parts for found in self.evidence(part, subject)]
            case Scaled() if amount.times > 0:
                return self.evidence(amount.inner, subject)
        return []

    def _matches(self, measure: Measure, subject: Subject) -> list[Subject]:
        candidates = subject.children if measure.direct else [subject, *subject.inside]
        forces = can_be_a_force(measure.of)
        # A unit of one model that rides with another is not one of that unit's models.
        own_models = subject.is_selection and MODELS in demands(measure.of)
        return [
            each
            for each in candidates
            if (each.is_selection or (forces and isinstance(each.holder, ForceState)))
            and not (own_models and each.is_unit and each is not subject)
            and self.holds(measure.of, each)
        ]

    def _measure(self, measure: Measure, subject: Subject) -> Number:
        if measure.measured is Measured.POINTS and measure.of is ANYTHING:
            return quotient(subject.total(self.cost_id), subject.number or 1)
        matches = self._matches(measure, subject)
        if measure.measured is Measured.KINDS:
            return len({each.name for each in matches})
        if measure.measured is Measured.COUNT:
            total: Number = sum(each.number for each in matches)
        elif measure.measured is Measured.POINTS:
            total = sum(each.total(self.cost_id) for each in outermost(matches))
        else:
            total = sum(self._printed(each) * each.number for top in outermost(matches) for each in top.walk())
        return quotient(total, subject.number or 1)

    def _printed(self, subject: Subject) -> Number:
        if subject.site is None:
            return subject.holder.entry.costs.get(self.cost_id, 0) if isinstance(subject.holder, SelectionState) else 0
        holder = subject.parent if subject.parent and subject.parent.is_selection else subject
        return sum(
            pay if per is None else pay * self.amount(Measure(Measured.COUNT, per), holder)
            for pay, per, _ in subject.site.price
        )


def _counted_in(measure: Measure, subject: Subject) -> Subject | None:
    there = subject.nearest(measure.scope) if measure.scope else subject
    return there or (subject if measure.or_here else None)


def outermost(subjects: list[Subject]) -> list[Subject]:
    """Those that are not inside another of them."""
    among = set(subjects)

    def is_inside(subject: Subject) -> bool:
        return subject.parent is not None and (subject.parent in among or is_inside(subject.parent))

    return [subject for subject in subjects if not is_inside(subject)]


def _stat(name: str, subject: Subject) -> Number:
    """The first number in the subject's own stat of that name, or else 0."""
    for profile in profiles_of(subject.holder) if isinstance(subject.holder, SelectionState) else ():
        for stat, _, text in profile.characteristics:
            if folded(stat) == name and (found := NUMBER_IN_TEXT.search(text)):
                return parse_number(found[0]) or 0
    return 0

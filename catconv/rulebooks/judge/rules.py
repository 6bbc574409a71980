"""Holding the subjects of a roster against a book: first its statsheets and forces, then its written rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from catconv.engine.members import ForceState
from catconv.exact import spelled
from catconv.findings import Finding
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.messages import comparison, finding, listed
from catconv.rulebooks.judge.subjects import Subject
from catconv.rulebooks.model.book import Book, BookEntry, BuiltInCheck, Rule
from catconv.rulebooks.model.language import FOREIGN, Compare, Scope, demands
from catconv.rulebooks.model.limits import Bound
from catconv.rulebooks.model.sites import SiteRole


class PlacementViolation(NamedTuple):
    """What is wrong with where something stands, as the end of a sentence."""

    check: BuiltInCheck
    of_one: str
    of_several: str


class Judge:
    def __init__(self, book: Book, army: Subject, evaluator: Evaluator) -> None:
        self.book = book
        self.army = army
        self.evaluator = evaluator

    def covering(self, check: BuiltInCheck, offender: Subject) -> Rule | None:
        """The first rule that covers the check for just such an offender, or else the first that covers it for any."""
        rules = sorted((rule for rule in self.book.rules if check in rule.covers), key=lambda rule: rule.each is None)
        return next((rule for rule in rules if rule.each is None or self.evaluator.holds(rule.each, offender)), None)

    def _failed(
        self, check: BuiltInCheck, where: Subject, offender: Subject, fact: str, evidence: Iterable[Subject] = ()
    ) -> Finding:
        found = finding(check.replace(" ", "-"), where, fact, self.covering(check, offender), evidence)
        return found._replace(line=offender.line or found.line)

    def points_limit(self) -> Iterator[Finding]:
        roster, cost_id = self.evaluator.roster, self.evaluator.cost_id
        limit, total = roster.cost_limits.get(cost_id), self.army.total(cost_id)
        if limit is not None and total > limit:
            cost = roster.cost_name(cost_id)
            fact = f"{spelled(total)} {cost}, at most {spelled(limit)} allowed"
            units = (
                each for each in self.army.walk() if each.is_unit and not (each.parent and each.parent.is_selection)
            )
            prices = (f"{spelled(unit.total(cost_id))} {cost}: {' › '.join(unit.path)}" for unit in units)
            yield self._failed(BuiltInCheck.POINTS_LIMIT, self.army, self.army, fact)._replace(
                explanation=tuple(prices)
            )

    def faction(self) -> Iterator[Finding]:
        if self._lacks_faction:
            fact = f"the list needs a `faction`: {', '.join(name for name in self.book.armies if name)}"
            yield self._failed(BuiltInCheck.NO_FACTION, self.army, self.army, fact)
            return
        # A force that is another faction's own is reported as that.
        for force in self.army.children:
            faction = force.holder.catalogue.name if isinstance(force.holder, ForceState) else self.army.name
            if faction != self.army.name and force.book_entry and not force.book_entry.faction:
                yield self._failed(BuiltInCheck.NO_FACTION, force, force, f"it is of {faction}, not {self.army.name}")

    @property
    def _lacks_faction(self) -> bool:
        return self.book.faction_required and self.army.book_entry is self.book.armies[""]

    def statsheets(self, bounds: Callable[[BookEntry], list[Bound]]) -> Iterator[Finding]:
        for subject in self.army.walk():
            yield from self._out_of_place(subject)
            for bound in bounds(subject.book_entry) if subject.book_entry else ():
                if excess := self.evaluator.excess(bound.compare, subject):
                    yield self._out_of_bounds(subject, bound, excess > 0)

    def _out_of_bounds(self, subject: Subject, bound: Bound, over: bool) -> Finding:
        counted = self.evaluator.evidence(bound.compare.value, subject)
        offender = counted[-1] if over and counted else Subject("", bound.names, subject, None)
        fact = comparison(bound.compare, subject, self.evaluator)
        return self._failed(bound.too_many if over else bound.too_few, subject, offender, fact, counted)

    def _out_of_place(self, parent: Subject) -> Iterator[Finding]:
        """Several things with one fault in one place have one cause, such as the wrong faction."""
        faults: dict[tuple[PlacementViolation, Rule | None], list[Subject]] = {}
        for children, misplaced in (parent.children, False), (parent.misplaced, True):
            for child in children:
                if fault := self._fault(child, misplaced):
                    faults.setdefault((fault, self.covering(fault.check, child)), []).append(child)
        for (fault, _), offenders in faults.items():
            several = len({each.name for each in offenders}) > 1
            fact = f"{listed(offenders)} {fault.of_several if several else fault.of_one}"
            yield self._failed(fault.check, parent, offenders[0], fact, offenders if len(offenders) > 1 else ())

    def _fault(self, subject: Subject, misplaced: bool) -> PlacementViolation | None:
        is_unit, book_entry = subject.is_unit or Scope.FORCE in subject.names, subject.book_entry
        given = not misplaced and subject.site is not None and subject.site.role is SiteRole.EQUIPMENT
        if book_entry and not given and self._is_foreign(subject, book_entry):
            check = BuiltInCheck.FOREIGN_UNIT if is_unit else BuiltInCheck.FOREIGN_OPTION
            if is_unit or not self._is_excused(check, subject):
                return PlacementViolation(check, f"belongs to {book_entry.faction}", f"belong to {book_entry.faction}")
        if subject.is_unit and subject.parent is self.army:
            return PlacementViolation(BuiltInCheck.OUTSIDE, "is in no force", "are in no force")
        if misplaced:
            where = "not offered " + ("here" if subject.parent is not self.army else "to the army as a whole")
            return PlacementViolation(
                BuiltInCheck.UNIT_NOT_OFFERED if is_unit else BuiltInCheck.OPTION_NOT_OFFERED,
                f"is {where}",
                f"are {where}",
            )
        return None

    def _is_foreign(self, subject: Subject, book_entry: BookEntry) -> bool:
        """What is in something foreign is not reported again, and nor is anything while the faction is unknown."""
        if self._lacks_faction:
            return False
        above = subject.parent
        while above and not (above.book_entry and above.book_entry.faction == book_entry.faction):
            above = above.parent
        return above is None and self.evaluator.holds(FOREIGN, subject)

    def _is_excused(self, check: BuiltInCheck, subject: Subject) -> bool:
        general = self.covering(check, subject)
        exceptions = (rule.each for rule in self.book.rules if general and general.id in rule.instead_of)
        return any(each and self.evaluator.holds(each, subject) for each in exceptions)

    def rules(self) -> Iterator[Finding]:
        everything = list(self.army.walk())
        for rule in self.book.rules:
            if rule.covers or rule.each is None:
                continue
            subjects = [subject for subject in everything if self.evaluator.holds(rule.each, subject)]
            for subject in self._by_name(subjects) if rule.by_name else subjects:
                yield from self._broken(rule, subject)

    def _by_name(self, subjects: list[Subject]) -> Iterable[Subject]:
        groups: dict[str, Subject] = {}
        for subject in subjects:
            if subject.name not in groups:
                groups[subject.name] = Subject(subject.name, subject.names - set(Scope), self.army, None)
            groups[subject.name].children.append(subject)
        return groups.values()

    def _broken(self, rule: Rule, subject: Subject) -> Iterator[Finding]:
        demand = next((each for each in demands(rule.demand) if not self.evaluator.holds(each, subject)), None)
        if isinstance(demand, Compare):
            counted = self.evaluator.evidence(demand.value, subject)
            yield finding("broken-rule", subject, comparison(demand, subject, self.evaluator), rule, counted)
        elif demand is not None:
            yield finding("broken-rule", subject, "", rule)

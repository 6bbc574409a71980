"""Written rules as constraints, for the apps.

A rule that no one limit can say becomes a notice: an empty group, or in a force an empty category, that is named after
the rule and asks for a selection only while the rule is broken.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from catconv.rulebooks.compiler.entries import Compiler, Loss
from catconv.rulebooks.compiler.expressions import Here
from catconv.rulebooks.compiler.formulas import (
    CountQuery,
    Formula,
    InexpressibleError,
    Term,
    add_constraint,
    add_modifier,
    add_term,
    all_of,
    any_of,
    instance_of,
    negated,
    not_negative,
    scaled,
    selectable,
)
from catconv.rulebooks.model.book import BookEntry, BuiltInCheck, Rule
from catconv.rulebooks.model.language import FOREIGN, Compare, Condition, counted_as, demands
from catconv.rulebooks.model.limits import bounds_of
from catconv.rulebooks.model.sites import Site, SiteRole

Notice = tuple[Formula, list[Term]]


def enforce(compiler: Compiler) -> None:
    Enforcer(compiler).write()


class Enforcer:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self.sites, self.book, self.words, self.id = compiler.sites, compiler.book, compiler.words, compiler.id
        self._notices_named: Counter[tuple[BookEntry, str]] = Counter()

    def write(self) -> None:
        for site, link in self.compiler.links.items():
            add_modifier(link, "set", "hidden", True, any_of(self._foreign(site), self._in_wrong_force(site)))
        for book_entry in self.compiler.entries:
            self._hold(book_entry, book_entry, self.words.within(book_entry))
        # The army has no entry, so each force carries its rules.
        for force in self.book.forces:
            (site,) = self.sites.of[force]
            self._hold(force, self.book.armies[""], self.words.within(*site.holders))
            if len(self.book.armies) > 1:
                self._notice(
                    force, "fix for forces that are not of one faction", (True, self._foreign_forces(site.holders))
                )
        by_name = (rule for rule in self.book.rules if rule.by_name)
        self.compiler.losses += (Loss("a count for each name", None, rule.id) for rule in by_name)

    def _hold(self, holder: BookEntry, subject: BookEntry, here: Here) -> None:
        for bound in bounds_of(subject, self.sites):
            if not bound.plain:
                self._demand(
                    holder, here, f"fix for the limit on {counted_as(bound.compare.value)}", None, bound.compare
                )
        for rule in self.book.rules:
            if not rule.covers and not rule.by_name:
                self._demand(holder, here, f"fix for {rule.id} ({rule.says})", rule, rule.demand)

    def _foreign(self, site: Site) -> Formula:
        """A faction's root entries are in its own catalogue alone, and need no hiding."""
        if site.role is not SiteRole.OPTION or site.is_for_the_army or not site.book_entry.faction:
            return False
        here = self.words.on_link(site)
        covering = {rule.id for rule in self.book.rules if BuiltInCheck.FOREIGN_OPTION in rule.covers}
        exceptions = [rule for rule in self.book.rules if rule.instead_of & covering and not site.book_entry.is_unit]
        excused = any_of(*(self._subject(rule, here) for rule in exceptions))
        return all_of(self.words.formula(FOREIGN, here), negated(excused))

    def _subject(self, rule: Rule, here: Here) -> Formula:
        try:
            return rule.each is not None and self.words.formula(rule.each, here)
        except InexpressibleError as error:
            self.compiler.losses.append(Loss(str(error), here.book_entries[0], rule.id))
            return False

    def _in_wrong_force(self, site: Site) -> Formula:
        if site.role is not SiteRole.UNIT:
            return False
        return negated(any_of(*(instance_of("force", self.id(force.key)) for force in site.holders)))

    def _foreign_forces(self, armies: list[BookEntry]) -> list[Term]:
        """How many forces are not of this one's catalogue. With a faction required, that of none has no catalogue."""
        forces = CountQuery("roster", "any", "forces")
        own = [
            Term(-1, len(armies) == 1 or self.words.in_faction(army.faction), forces._replace(child=self.id(army.key)))
            for army in armies
            if army.faction in self.compiler.catalogues
        ]
        return [Term(1, query=forces), *own]

    def _demand(self, book_entry: BookEntry, here: Here, name: str, rule: Rule | None, demand: Condition) -> None:
        applies = True if rule is None else self._subject(rule, here)
        if applies is False:
            return
        try:
            notices = list(self._notices(applies, demand, here))
        except InexpressibleError as error:
            self.compiler.losses.append(
                Loss(str(error) if rule else f"there is no {name}, which needs {error}", book_entry, rule and rule.id)
            )
            return
        for notice in notices:
            self._notice(book_entry, name, notice)

    def _notices(self, applies: Formula, demand: Condition, here: Here) -> Iterator[Notice]:
        """A comparison of sums is no condition, but its shortfall can be a minimum."""
        kept: list[Formula] = []
        for part in demands(demand):
            if not isinstance(part, Compare):
                kept.append(self.words.formula(part, here))
                continue
            for margin in self.words.margins(part, here):
                try:
                    kept.append(not_negative(margin))
                except InexpressibleError:
                    yield applies, scaled(margin, -1)
        yield all_of(applies, negated(all_of(*kept))), [Term(1)]

    def _notice(self, book_entry: BookEntry, name: str, notice: Notice) -> None:
        when, shortfall = notice
        if when is False:
            return
        # A force can have a category only once.
        self._notices_named[book_entry, name] += 1
        if (ordinal := self._notices_named[book_entry, name]) > 1:
            name = f"{name} ({ordinal})"
        key = f"{book_entry.key}/notice/{name}"
        entry, id = self.compiler.entries[book_entry], self.id(f"{key}/min")
        if book_entry.is_selected:
            node = entry.append("selectionEntryGroups", selectable(self.id(key), name))
        else:
            node = self.compiler.categorise(entry, key, self.compiler.category(name), name)
        add_constraint(node, id, "min", 0)
        add_modifier(node, "set", "hidden", True, negated(when))
        for term in shortfall:
            add_term(node, id, term)

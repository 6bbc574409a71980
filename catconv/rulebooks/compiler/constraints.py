"""Written rules as constraints, for the apps.

A rule becomes a notice: an empty group, or in a force an empty category, that is named after the rule and asks for a
selection only while the rule is broken. The apps then show its name in their error.

    - {id: R1, says: One medic, each: Squad, count: Medic, at most: 1}

gives Squad the group `fix for R1 (One medic)`. It has a min of 1 and is hidden while the Squad has fewer than two
Medics.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from catconv.messages.unbuilt import unbuilt_line
from catconv.rulebooks.compiler.elements import add_constraint, add_term, entry_attributes, hide_when
from catconv.rulebooks.compiler.entries import Compiler, Loss
from catconv.rulebooks.compiler.formulas import (
    CountQuery,
    Formula,
    InexpressibleError,
    Term,
    all_of,
    any_of,
    instance_of,
    negate,
    not_negative,
    scale,
)
from catconv.rulebooks.compiler.viewpoints import Viewpoint
from catconv.rulebooks.model.book import BookEntry, BuiltInCheck, Rule
from catconv.rulebooks.model.language import FOREIGN, Compare, Condition, counted_as, required_parts
from catconv.rulebooks.model.limits import Bound, bounds_of
from catconv.rulebooks.model.sites import Site, SiteRole


class RuleNotice(NamedTuple):
    """A notice is shown while `when` holds, and its minimum is then the sum `shortfall`."""

    when: Formula
    shortfall: list[Term]


def enforce_rules(compiler: Compiler) -> None:
    """Add the written rules, and the limits that are no plain constraint, to what a compiler has written."""
    _RuleWriter(compiler).write()
    _record_losses(compiler)


def _record_losses(compiler: Compiler) -> None:
    """Name each lost rule and limit in the game system, so that no list is called legal without them."""
    rules = {rule.id: rule for rule in compiler.book.rules}
    entries_by_loss: dict[str, list[BookEntry | None]] = {}
    for loss in compiler.losses:
        if loss.rule is not None:
            entries_by_loss.setdefault(f"{loss.rule} ({rules[loss.rule].says})", []).append(loss.book_entry)
        elif not loss.is_only_printed:
            entries_by_loss.setdefault(loss.what, []).append(loss.book_entry)

    lines = []
    for what, entries in entries_by_loss.items():
        ids = [compiler.id(entry.key) for entry in entries if entry and entry.is_selected]
        if len(ids) < len(entries):
            ids = []  # It is about a force or the army.
        lines.append(unbuilt_line(what, sorted(set(ids))))
    if lines:
        compiler.system.root.set_text("\n".join(lines), "comment")


class _RuleWriter:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self.sites = compiler.sites
        self.book = compiler.book
        self.translator = compiler.translator
        self.id = compiler.id
        self._name_uses: Counter[tuple[BookEntry, str]] = Counter()

    def write(self) -> None:
        for site, link in self.compiler.links.items():
            hide_when(link, any_of(self._is_foreign_option(site), self._is_in_wrong_force(site)))
        for entry in self.compiler.nodes:
            self._add_rules(entry, subject=entry, here=self.translator.within(entry))
        # The army has no entry, so each force carries its rules.
        for force in self.book.forces:
            (site,) = self.sites.of[force]
            self._add_rules(force, subject=self.book.armies[""], here=self.translator.within(*site.parents))
            if self.book.factions:
                notice = RuleNotice(when=True, shortfall=self._foreign_force_terms(site.parents))
                self._add_notice(force, "fix for forces that are not of one faction", notice)
        for rule in self.book.rules:
            if rule.by_name:
                self.compiler.losses.append(Loss("a count for each name", rule=rule.id))

    def _add_rules(self, holder: BookEntry, subject: BookEntry, here: Viewpoint) -> None:
        """Add notices to `holder` for the limits of `subject`, and for the rules that can apply to it."""
        for bound in bounds_of(subject, self.sites):
            if not bound.is_constraint:
                self._add_bound(holder, bound, here)
        for rule in self.book.rules:
            if not rule.covers and not rule.by_name:
                self._add_rule(holder, rule, here)

    def _add_bound(self, holder: BookEntry, bound: Bound, here: Viewpoint) -> None:
        counted = counted_as(bound.compare.value)
        try:
            notices = self._notices_for(bound.compare, here, applies=True)
        except InexpressibleError as error:
            self.compiler.losses.append(Loss(f"the limit on {counted}, which needs {error}", holder))
            return
        for notice in notices:
            self._add_notice(holder, f"fix for the limit on {counted}", notice)

    def _add_rule(self, holder: BookEntry, rule: Rule, here: Viewpoint) -> None:
        applies = self._is_subject_of(rule, here)
        if applies is False:
            return
        try:
            notices = self._notices_for(rule.demand, here, applies=applies)
        except InexpressibleError as error:
            self.compiler.losses.append(Loss(str(error), holder, rule.id))
            return
        for notice in notices:
            self._add_notice(holder, f"fix for {rule.id} ({rule.says})", notice)

    def _is_subject_of(self, rule: Rule, here: Viewpoint) -> Formula:
        if rule.each is None:
            return False
        try:
            return self.translator.formula(rule.each, here)
        except InexpressibleError as error:
            self.compiler.losses.append(Loss(str(error), here.entries[0], rule.id))
            return False

    def _is_foreign_option(self, site: Site) -> Formula:
        """Return the formula that an option is another faction's, and that no rule allows it all the same."""
        # A faction's root entries are in its own catalogue alone, and need no hiding.
        if site.role is not SiteRole.OPTION or site.is_for_the_army or not site.book_entry.faction:
            return False
        here = self.translator.on_link(site)
        general_ids = {rule.id for rule in self.book.rules_covering(BuiltInCheck.FOREIGN_OPTION)}
        exceptions = []
        for rule in self.book.rules:
            if rule.instead_of & general_ids and not site.book_entry.is_unit:
                exceptions.append(self._is_subject_of(rule, here))
        return all_of(self.translator.formula(FOREIGN, here), negate(any_of(*exceptions)))

    def _is_in_wrong_force(self, site: Site) -> Formula:
        if site.role is not SiteRole.UNIT:
            return False
        in_own_force = [instance_of("force", self.id(force.key)) for force in site.parents]
        return negate(any_of(*in_own_force))

    def _foreign_force_terms(self, armies: list[BookEntry]) -> list[Term]:
        """Return the sum of all forces, less those of this force's own catalogue."""
        terms = [Term(1, query=CountQuery("roster", "any", "forces"))]
        for army in armies:
            # Where a faction is required, the army of none has no catalogue.
            if army.faction in self.compiler.catalogues:
                is_own = len(armies) == 1 or self.translator.in_faction(army.faction)
                terms.append(Term(-1, is_own, CountQuery("roster", self.id(army.key), "forces")))
        return terms

    def _notices_for(self, demand: Condition, here: Viewpoint, applies: Formula) -> list[RuleNotice]:
        """Return one notice for all that conditions can test of a demand, and one for each bound that they cannot."""
        notices = []
        testable: list[Formula] = []
        for part in required_parts(demand):
            if not isinstance(part, Compare):
                testable.append(self.translator.formula(part, here))
                continue
            for margin in self.translator.margins(part, here):
                try:
                    testable.append(not_negative(margin))
                except InexpressibleError:
                    # A comparison of sums is no condition, but its shortfall can be a minimum.
                    notices.append(RuleNotice(applies, scale(margin, -1)))
        is_broken = all_of(applies, negate(all_of(*testable)))
        notices.append(RuleNotice(is_broken, [Term(1)]))
        return notices

    def _add_notice(self, holder: BookEntry, name: str, notice: RuleNotice) -> None:
        if notice.when is False:
            return
        # A force can have a category only once.
        self._name_uses[holder, name] += 1
        uses = self._name_uses[holder, name]
        if uses > 1:
            name = f"{name} ({uses})"
        key = f"{holder.key}/notice/{name}"
        parent = self.compiler.nodes[holder]
        if holder.is_selected:
            node = parent.append("selectionEntryGroups", entry_attributes(self.id(key), name))
        else:
            node = self.compiler.add_category(parent, key, name)
        minimum_id = self.id(f"{key}/min")
        add_constraint(node, minimum_id, "min", 0)
        hide_when(node, negate(notice.when))
        for term in notice.shortfall:
            add_term(node, minimum_id, term)

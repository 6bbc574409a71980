"""The vocabulary of a rulebook in BattleScribe's terms.

What the statsheets settle is settled here. A condition of the apps counts one id, so whatever no single id stands for
gets a marker: a hidden category on each site that meets it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import NamedTuple

from catconv.rulebooks.compiler.formulas import (
    CountQuery,
    Formula,
    InexpressibleError,
    Term,
    Test,
    all_of,
    any_of,
    id_key,
    instance_of,
    joined,
    negated,
    not_negative,
    scaled,
)
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.language import (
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
    Scope,
    Stat,
    Sum,
    can_be_a_force,
    demands,
    label,
)
from catconv.rulebooks.model.sites import Site, SiteRole, Sites
from catconv.rulebooks.model.static import is_on_paper, on_sheet

Marked = dict[Site, Formula]


class Here(NamedTuple):
    """The subject of a condition: the sites in which it may stand, and the scope that leads to it.

    The modifier is on the subject's `own` link, or within the subject, or has `climbed` to it from further down.
    """

    sites: tuple[Site, ...]
    scope: str
    own: bool = False
    climbed: bool = False

    @property
    def book_entries(self) -> list[BookEntry]:
        return list(dict.fromkeys(site.book_entry for site in self.sites))

    @property
    def is_army(self) -> bool:
        return Scope.ARMY in self.sites[0].book_entry.kinds


def _at_the_top(sites: tuple[Site, ...]) -> Here:
    return Here(sites, "roster" if Scope.ARMY in sites[0].book_entry.kinds else "force")


class Marker(NamedTuple):
    id: str
    name: str
    sites: Marked


class Translator:
    def __init__(self, sites: Sites, stat_terms: Callable[[Translator, BookEntry, str], list[Term]]) -> None:
        self.sites = sites
        self.stat_terms = stat_terms
        self.cost_id = sites.id("cost")
        self.on_its_link = cache(self._on_its_link)
        self.markers: dict[frozenset[tuple[Site, Formula]], Marker] = {}

    def _on_its_link(self, condition: Condition, site: Site) -> Formula:
        return self.formula(condition, self.on_link(site))

    def category_id(self, name: str) -> str:
        return self.sites.id(f"category/{self.sites.book.fold(name)}")

    def on_link(self, site: Site) -> Here:
        return Here((site,), self.sites.id(site.book_entry.key), own=True)

    def within(self, *book_entries: BookEntry, scope: str = "") -> Here:
        if not book_entries[0].is_selected:
            return _at_the_top(tuple(site for book_entry in book_entries for site in self.sites.of[book_entry]))
        places = tuple(site for book_entry in book_entries for site in self.sites.of[book_entry])
        return Here(places, scope or self.sites.id(book_entries[0].key))

    def in_faction(self, faction: str) -> Formula:
        armies = self.sites.book.armies
        if faction:
            return instance_of("primary-catalogue", self.sites.id(armies[faction].key))
        return negated(any_of(*(self.in_faction(name) for name in armies if name)))

    def formula(self, condition: Condition, here: Here) -> Formula:
        match condition:
            case Is():
                return self._among(here, lambda site: not condition.names.isdisjoint(site.names), condition.label)
            case Not():
                return negated(self.formula(condition.inner, here))
            case Joined():
                return joined(condition.every, (self.formula(part, here) for part in condition.parts))
            case OnSheet():
                return self._among(here, lambda site: on_sheet(condition, site.book_entry), label(condition.inner))
            case Foreign():
                return any_of(
                    *(self._foreign(here, name) for name in dict.fromkeys(t.faction for t in here.book_entries))
                )
        try:
            return self._at(condition, here) if isinstance(condition, At) else self._compared(condition, here)
        except InexpressibleError:
            if here.own or not all(book_entry.is_selected for book_entry in here.book_entries):
                raise
            marked = self.meeting(condition, here.sites)
            return bool(marked) and instance_of(here.scope, self.identify(marked, here.sites, label(condition)))

    def _foreign(self, here: Here, faction: str) -> Formula:
        if not faction:
            return False
        return all_of(
            self._among(here, lambda site: site.book_entry.faction == faction, faction),
            negated(self.in_faction(faction)),
        )

    def _among(self, here: Here, fits: Callable[[Site], bool], name: str) -> Formula:
        fitting = [site for site in here.sites if fits(site)]
        if len(fitting) in (0, len(here.sites)):
            return bool(fitting)
        tests = [
            self.in_faction(site.book_entry.faction)
            if Scope.ARMY in site.book_entry.kinds
            else instance_of(here.scope, self.sites.id(site.book_entry.key))
            for site in fitting
            if site.role is SiteRole.TOP
        ]
        if selected := {site: True for site in fitting if site.role is not SiteRole.TOP}:
            tests.append(instance_of(here.scope, self.identify(dict(selected), here.sites, name)))
        return any_of(*tests)

    def _at(self, condition: At, here: Here) -> Formula:
        found = dict.fromkeys(site for each in here.sites for site in self.sites.nearest(each, condition.scope))
        # Where the statsheets settle the answer, no way up is needed.
        if is_on_paper(condition.inner):
            answers = {site is not None and self.formula(condition.inner, Here((site,), "")) for site in found}
            if len(answers) == 1:
                return answers.pop()
        there = self._climbed(here, condition.scope)
        return there is not None and self.formula(condition.inner, there)

    def _climbed(self, here: Here, scope: Scope | None) -> Here | None:
        if scope is None:
            return here
        found = dict.fromkeys(site for each in here.sites for site in self.sites.nearest(each, scope))
        targets = tuple(site for site in found if site)
        if not targets or targets == here.sites:
            return here if targets else None
        if None in found:
            raise InexpressibleError(f"a condition on the {scope[1:]} of something that need not be in one")
        if all(site.role is SiteRole.TOP for site in targets):
            return _at_the_top(targets)
        if scope is Scope.PARENT and here.own:
            return Here(targets, "parent", climbed=True)
        passed = set(here.sites if scope is Scope.PARENT else ())
        if here.climbed:
            passed.update(site for book_entry in here.book_entries for site in self.sites.below(book_entry, True))
        if not passed.isdisjoint(targets) or any(site.role is SiteRole.TOP for site in targets):
            raise InexpressibleError("a count in something that has no one place above")
        if scope is not Scope.PARENT and not here.climbed and len({site.book_entry for site in targets}) > 1:
            kin = [site for site in self.sites.all if scope in site.book_entry.kinds]
            return Here(targets, self.identify(dict.fromkeys(kin, True), self.sites.all, scope[1:]), climbed=True)
        return Here(targets, self.identify(dict.fromkeys(targets, True), [*targets, *passed], "holder"), climbed=True)

    def _compared(self, condition: Compare, here: Here) -> Formula:
        return all_of(*map(not_negative, self.margins(condition, here)))

    def margins(self, condition: Compare, here: Here) -> list[list[Term]]:
        """For each bound, a sum that is negative when it is broken."""
        value = self.terms(condition.value, here)
        found = [] if condition.least is None else [value + scaled(self.terms(condition.least, here), -1)]
        return found if condition.most is None else [*found, self.terms(condition.most, here) + scaled(value, -1)]

    def terms(self, amount: Amount, here: Here) -> list[Term]:
        match amount:
            case Measure():
                there = self._climbed(here, amount.scope) or (here if amount.or_here else None)
                return self._measured(amount, there) if there else []
            case Sum():
                return [term for part in amount.parts for term in self.terms(part, here)]
            case Scaled():
                when = True if amount.when is None else self.formula(amount.when, here)
                return [] if when is False else scaled(self._divided(amount, here), amount.times, when)
            case LookupTable():
                return self._rows(amount, here)
            case PointsLimit():
                limit = CountQuery("roster", "any", f"limit::{self.cost_id}")
                agreed = Test("atLeast", limit, 0)
                return [
                    Term(1, agreed, limit),
                    Term(1, negated(agreed), CountQuery("roster", "any", self.cost_id, True)),
                ]
            case Stat():
                if len(here.book_entries) > 1:
                    raise InexpressibleError("the stats of several things")
                return self.stat_terms(self, here.book_entries[0], amount.name)
        return scaled([Term(1)], amount)

    def _divided(self, amount: Scaled, here: Here) -> list[Term]:
        terms, per = self.terms(amount.inner, here), amount.per
        if per is None or (per == 1 and isinstance(amount.inner, Measure) and amount.inner.measured is Measured.COUNT):
            return terms
        if len(terms) > 1 and not isinstance(amount.inner, PointsLimit):
            raise InexpressibleError("rounding a sum")
        if any(term.query and (term.factor != 1 or term.per) for term in terms):
            raise InexpressibleError("rounding twice")
        sign = -1 if amount.round_up else 1
        return [
            term._replace(per=per, round_up=amount.round_up)
            if term.query
            else term._replace(factor=sign * (sign * term.factor // per))
            for term in terms
        ]

    def _rows(self, table: LookupTable, here: Here) -> list[Term]:
        by = self.terms(table.by, here)
        reached = [True, *(not_negative([*by, *scaled([Term(-1)], key)]) for key, _ in table.rows[1:]), False]
        return [
            term
            for (_, row), this, following in zip(table.rows, reached, reached[1:], strict=False)
            for term in scaled(self.terms(row, here), 1, all_of(this, negated(following)))
        ]

    def _measured(self, measure: Measure, here: Here) -> list[Term]:
        name, inside = label(measure.of), self._inside(measure, here)
        marked = self.meeting(measure.of, (site for site in inside if site.role is not SiteRole.TOP))
        itself: Formula = False
        if not measure.direct and (
            here.book_entries[0].is_selected or (not here.is_army and can_be_a_force(measure.of))
        ):
            itself = self.formula(measure.of, here)
        if measure.measured is Measured.COUNT:
            return [
                *scaled([Term(1)], 1, itself),
                *self.counted(marked, here, name, measure.direct),
                *self._forces(measure, inside),
            ]
        if measure.measured is Measured.KINDS:
            kinds: dict[str, Marked] = {}
            for site, when in marked.items():
                kinds.setdefault(site.book_entry.name, {})[site] = when
            present = (not_negative([*self.counted(each, here, kind), Term(-1)]) for kind, each in kinds.items())
            return scaled([Term(1, when) for when in (itself, *present)], 1)
        if itself is not False:
            raise InexpressibleError("the points of the very thing that a rule is about")
        if measure.measured is Measured.POINTS:
            terms = self.counted(marked, here, name)
            return [term._replace(query=term.query and term.query._replace(field=self.cost_id)) for term in terms]
        return self._printed(marked, here)

    def _inside(self, measure: Measure, here: Here) -> list[Site]:
        sites, book_entries = self.sites, here.book_entries
        selected = book_entries[0].is_selected
        found = (
            sites.children[book_entry] if measure.direct else sites.below(book_entry, not selected)
            for book_entry in book_entries
        )
        inside = dict.fromkeys(site for each in found for site in each)
        own_models = selected and MODELS in demands(measure.of)
        return [site for site in inside if not (own_models and site.book_entry.is_unit)]

    def _forces(self, measure: Measure, inside: list[Site]) -> list[Term]:
        forces = [site for site in inside if site.role is SiteRole.TOP and can_be_a_force(measure.of)]
        counted = {force: self.formula(measure.of, Here((force,), "force")) for force in forces}
        if not all(isinstance(when, bool) for when in counted.values()):
            raise InexpressibleError("a count of forces by what is in them")
        ids = (
            ["any"]
            if forces and all(counted.values())
            else [self.sites.id(f.book_entry.key) for f in forces if counted[f]]
        )
        return [Term(1, query=CountQuery("roster", id, "forces")) for id in ids]

    def _printed(self, marked: Marked, here: Here) -> list[Term]:
        counted = dict.fromkeys(each for site in marked for each in (site, *self.sites.below(site.book_entry, True)))
        if not all(when is True for when in marked.values()) or any(c.per for site in counted for c in site.price):
            raise InexpressibleError("printed prices that depend on the army")
        prices = {site: sum(charge.pay for charge in site.price) for site in counted}
        return [
            term
            for price in sorted(set(prices.values()) - {0})
            for term in scaled(
                self.counted({s: True for s in prices if prices[s] == price}, here, f"{price} points"), price
            )
        ]

    def meeting(self, condition: Condition, sites: Iterable[Site]) -> Marked:
        found = ((site, self.on_its_link(condition, site)) for site in sites)
        return {site: when for site, when in found if when is not False}

    def counted(self, marked: Marked, here: Here, name: str, direct: bool = False) -> list[Term]:
        """How many selections in the subject stand in these sites, where the site's formula holds."""
        if not marked:
            return []
        held = self.sites.held(tuple(here.book_entries))
        deep = here.is_army or not (direct or held.deeper.isdisjoint(marked))
        if deep and not held.in_units_under.isdisjoint(marked):
            raise InexpressibleError("a count that leaves out the units under a unit")
        among = held.everything if deep else held.directly
        return [Term(1, query=CountQuery(here.scope, self.identify(marked, among, name), deep=deep))]

    def identify(self, marked: Marked, among: Collection[Site], name: str) -> str:
        """An id that, among these sites, just the marked ones have."""
        first = next(iter(marked))
        if all(when is True for when in marked.values()):
            if marked.keys() == {site for site in self.sites.of[first.book_entry] if site in among}:
                return self.sites.id(first.book_entry.key)
            if len(marked) == 1 and first.holders[0].is_selected:
                return self.sites.id(first.key)
            for category in first.book_entry.categories:
                if marked.keys() == {site for site in among if category in site.book_entry.categories}:
                    return self.category_id(category)
        key = frozenset(marked.items())
        if key not in self.markers:
            id = self.sites.id(
                "marker/" + "|".join(sorted(f"{site.key}{id_key(when)}" for site, when in marked.items()))
            )
            name = re.sub(r"^(model|unit)s\b", r"\1", name)[:60]
            taken = any(marker.name == name for marker in self.markers.values())
            self.markers[key] = Marker(id, name + f" ({id[:4]})" * taken, marked)
        return self.markers[key].id

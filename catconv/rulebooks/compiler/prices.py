"""Prices as costs and modifiers. Every combination of changes is worked out here, so the apps need only add.

For a Tank with `price: 100`,

    changes:
      - {of: Tank, when: {army: Guard}, price: {times: 0.5}}
      - {of: Tank, when: {has: Dozer}, price: 10}

gives the cost 100 and two modifiers: -50 for the Guard, and +10 with a Dozer. With the changes in the other order
there is a third, -5 when both hold, since the Dozer's 10 is then halved too.
"""

from __future__ import annotations

from collections.abc import Iterator

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, reduced
from catconv.rulebooks.compiler.expressions import Translator
from catconv.rulebooks.compiler.formulas import (
    Formula,
    InexpressibleError,
    Term,
    Test,
    combinations_of,
    not_negative,
    scale,
)
from catconv.rulebooks.model.book import BookChange, Charge
from catconv.rulebooks.model.language import Measure, Measured, Scope, ValueEdit
from catconv.rulebooks.model.limits import count_in
from catconv.rulebooks.model.sites import Site, SiteRole

# Each change doubles the number of combinations.
_MOST_CHANGES = 8


def price_terms(site: Site, translator: Translator) -> list[Term]:
    """Return the terms of what one selection in a site costs, without the selections under it."""
    if site.role is SiteRole.EQUIPMENT or site.is_paid_once:
        return []
    try:
        # What is free may still get a price from a change.
        first, *others = site.price or (Charge(0),)
        terms = _first_charge_terms(site, first, translator)
        for charge in others:
            for term in scale(_times_charged(site, charge, translator), charge.pay):
                terms.append(term._replace(origin=charge.location))
        terms += _further_model_terms(site, translator)
        terms += _paid_once_terms(site, translator)
    except InexpressibleError as error:
        entry = site.book_entry
        raise CatconvError(f"the price of {entry.name!r} cannot depend on {error}", *entry.location) from None
    return terms


def _first_charge_terms(site: Site, charge: Charge, translator: Translator) -> list[Term]:
    """Return the terms of the first part of a price, on which all changes to the price fall."""
    times = _times_charged(site, charge, translator)
    terms = []
    for step in _price_steps(site, charge.pay, translator):
        for term in scale(times, step.factor, step.when):
            terms.append(term._replace(origin=step.origin))
    return terms


def _times_charged(site: Site, charge: Charge, translator: Translator) -> list[Term]:
    if charge.per is None:
        return [Term(1)]
    # A unit counts in itself, and an option in what it stands under.
    scope = None if site.role is SiteRole.UNIT else Scope.PARENT
    return translator.terms(Measure(Measured.COUNT, charge.per, scope), translator.on_link(site))


def _price_changes(site: Site, translator: Translator) -> list[tuple[Formula, BookChange]]:
    """Return the changes that can apply to a site's price, each with the formula under which it does."""
    found: list[tuple[Formula, BookChange]] = []
    for change in translator.sites.book.changes:
        if change.price:
            when = translator.formula_on_link(change.of, site)
            if when is not False:
                found.append((when, change))
    return found


def _price_steps(site: Site, printed: Number, translator: Translator) -> list[Term]:
    """Return the printed price, and what each set of changes adds beyond what its subsets do."""
    changes = _price_changes(site, translator)
    formulas = [when for when, _ in changes]
    if len(set(formulas)) > _MOST_CHANGES:
        raise InexpressibleError(f"more than {_MOST_CHANGES} changes")
    steps: dict[frozenset[Formula], Term] = {}
    for holding, when in combinations_of(formulas):
        price = printed
        origin = None
        for formula, change in changes:
            if formula in holding and change.price:
                price = _apply_edit(price, change.price)
                origin = change.location
        # A unit's own cost comes on top of its models', so a discount on the whole unit is a negative cost.
        if not site.book_entry.models and printed >= 0:
            price = max(price, 0)
        from_subsets = sum(step.factor for subset, step in steps.items() if subset < holding)
        # What is always paid is explained by the line of the price itself.
        if when is True:
            origin = None
        steps[holding] = Term(reduced(price - from_subsets), when, origin=origin)
    return [step for step in steps.values() if step.factor]


def _apply_edit(price: Number, edit: ValueEdit) -> Number:
    if edit.set is not None:
        price = parse_number(edit.set) or 0
    if isinstance(edit.add, Number):
        price += edit.add
    if edit.times is not None:
        price *= edit.times
    if edit.least is not None:
        price = max(price, edit.least)
    if edit.most is not None:
        price = min(price, edit.most)
    return price


def _further_model_terms(unit: Site, translator: Translator) -> Iterator[Term]:
    """Yield what a unit pays on top, or gets back, for the models beyond its starting number."""
    for site in translator.sites.children_as(unit.book_entry, SiteRole.MODEL):
        further_price = site.book_entry.further_price
        if further_price is not None:
            further_models = [*translator.terms(count_in(site), translator.on_link(unit)), Term(-site.number)]
            yield from scale(further_models, further_price - site.printed_price, when=not_negative(further_models))


def _paid_once_terms(unit: Site, translator: Translator) -> Iterator[Term]:
    """Yield the price of each `paid once` option of a unit's models, while any of them has it."""
    options: list[Site] = []
    for model in unit.book_entry.models:
        options += [site for site in translator.sites.children[model] if site.is_paid_once]
    for site in dict.fromkeys(options):
        for step in _price_steps(site, site.printed_price, translator):
            for count in translator.count_terms({site: step.when}, translator.on_link(unit), site.book_entry.name):
                assert count.query
                yield Term(step.factor, Test("atLeast", count.query, 1))

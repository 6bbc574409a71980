"""Prices as costs and modifiers. Every combination of changes is worked out here, so the apps need only add."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import combinations

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, reduced
from catconv.rulebooks.compiler.expressions import Translator
from catconv.rulebooks.compiler.formulas import Formula, InexpressibleError, Term, Test, all_of, not_negative, scaled
from catconv.rulebooks.model.book import BookChange, Charge
from catconv.rulebooks.model.language import Measure, Measured, Scope, ValueEdit
from catconv.rulebooks.model.limits import picks
from catconv.rulebooks.model.sites import Site, SiteRole

_MOST_CHANGES = 8


def cases(conditions: list[Formula]) -> Iterator[tuple[frozenset[Formula], Formula]]:
    """Each set of the conditions that can hold together, smallest first, with the formula that all of them do."""
    open_ones = [each for each in dict.fromkeys(conditions) if each is not True]
    for size in range(len(open_ones) + 1):
        for met in combinations(open_ones, size):
            if (when := all_of(*met)) is not False:
                yield frozenset({True, *met}), when


def price_terms(site: Site, words: Translator) -> list[Term]:
    """What one selection in a site costs by itself."""
    if site.role is SiteRole.EQUIPMENT or (site.offer and site.offer.paid_once):
        return []
    try:
        terms = [term for charge in site.price or (Charge(0),) for term in _charged(site, charge, words)]
        return [*terms, *_further(site, words), *_paid_once(site, words)]
    except InexpressibleError as error:
        raise CatconvError(
            f"the price of {site.book_entry.name!r} cannot depend on {error}", *site.book_entry.location
        ) from None


def changes_of(site: Site, words: Translator) -> list[tuple[Formula, BookChange]]:
    changes = (change for change in words.sites.book.changes if change.price)
    found = ((words.on_its_link(change.of, site), change) for change in changes)
    return [(when, change) for when, change in found if when is not False]


def _charged(site: Site, charge: Charge, words: Translator) -> list[Term]:
    each = [Term(1)]
    if charge.per is not None:
        scope = Scope.PARENT if site.role is not SiteRole.UNIT else None
        each = words.terms(Measure(Measured.COUNT, charge.per, scope), words.on_link(site))
    # The changes to a price of several parts fall on the first.
    if site.price and charge is not site.price[0]:
        return [term._replace(origin=charge.location) for term in scaled(each, charge.pay)]
    steps = _steps(site, charge.pay, words)
    return [term._replace(origin=step.origin) for step in steps for term in scaled(each, step.factor, step.when)]


def _steps(site: Site, printed: Number, words: Translator) -> list[Term]:
    """The printed price, and what each set of changes adds beyond its subsets."""
    changes = changes_of(site, words)
    if len({when for when, _ in changes}) > _MOST_CHANGES:
        raise InexpressibleError(f"more than {_MOST_CHANGES} changes")
    steps: dict[frozenset[Formula], Term] = {}
    for met, when in cases([when for when, _ in changes]):
        made = [change for each, change in changes if each in met]
        price = reduce(_edited, (change.price for change in made if change.price), printed)
        # A unit's own cost comes on top of its models', so a discount on the whole unit is a negative cost.
        if not site.book_entry.models and printed >= 0:
            price = max(price, 0)
        step = reduced(price - sum(step.factor for less, step in steps.items() if less < met))
        steps[met] = Term(step, when, origin=made[-1].location if made and when is not True else None)
    return [step for step in steps.values() if step.factor]


def _edited(price: Number, edit: ValueEdit) -> Number:
    if edit.set is not None:
        price = parse_number(edit.set) or 0
    price = (price + (edit.add if isinstance(edit.add, Number) else 0)) * (1 if edit.times is None else edit.times)
    price = price if edit.least is None else max(price, edit.least)
    return price if edit.most is None else min(price, edit.most)


def _further(unit: Site, words: Translator) -> Iterator[Term]:
    """Models beyond the starting number may cost more, or less, than the first."""
    for site in words.sites.children[unit.book_entry]:
        if site.role is SiteRole.MODEL and site.book_entry.further_price is not None:
            beyond = [*words.terms(picks(site), words.on_link(unit)), Term(-site.number)]
            more = site.book_entry.further_price - sum(charge.pay for charge in site.price)
            yield from scaled(beyond, more, not_negative(beyond))


def _paid_once(unit: Site, words: Translator) -> Iterator[Term]:
    for site in dict.fromkeys(site for model in unit.book_entry.models for site in words.sites.children[model]):
        if site.offer and site.offer.paid_once:
            for step in _steps(site, sum(charge.pay for charge in site.price), words):
                for count in words.counted({site: step.when}, words.on_link(unit), site.book_entry.name):
                    assert count.query
                    yield Term(step.factor, Test("atLeast", count.query, 1))

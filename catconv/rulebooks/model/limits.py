"""The limits that statsheets and forces set, said in the vocabulary of rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.rulebooks.model.book import BookEntry, BuiltInCheck, OptionLine
from catconv.rulebooks.model.language import MODELS, Amount, Compare, Is, Measure, Measured, Scaled, Scope, Sum, both
from catconv.rulebooks.model.sites import Site, SiteRole, Sites


class Bound(NamedTuple):
    """A comparison that holds for each of some thing, and the checks that fail below and above it.

    `names` are those of whatever would be missing. A `plain` bound is one constraint on one entry or group.
    """

    compare: Compare
    too_few: BuiltInCheck
    too_many: BuiltInCheck
    names: frozenset[str] = frozenset()
    plain: bool = True


def picks(*sites: Site, label: str = "", scope: Scope | None = None) -> Measure:
    """How many a subject has directly in these sites."""
    names = Is(frozenset(site.key for site in sites), label or sites[0].book_entry.name)
    return Measure(Measured.COUNT, names, scope, direct=True)


def bounds_of(book_entry: BookEntry, sites: Sites) -> list[Bound]:
    if Scope.ARMY in book_entry.kinds:
        return [
            *_army_limits(sites),
            *(b for offer in sites.book.army_offers for b in _taken(book_entry, offer, sites)),
        ]
    if Scope.FORCE in book_entry.kinds:
        return [
            Bound(
                Compare(Measure(Measured.COUNT, slot.what, direct=True), slot.least, slot.most),
                BuiltInCheck.TOO_FEW_UNITS,
                BuiltInCheck.TOO_MANY_UNITS,
                slot.what.names,
            )
            for slot in book_entry.slots
        ]
    offers = (bound for offer in dict.fromkeys(book_entry.offers) for bound in _taken(book_entry, offer, sites))
    return [*_sizes(book_entry, sites), *offers, *_models_taking(book_entry, sites), *_stocks(book_entry, sites)]


def _army_limits(sites: Sites) -> Iterator[Bound]:
    for book_entry, places in sites.of.items():
        if book_entry.limit is not None:
            counted = Measure(Measured.COUNT, picks(*places).of)
            yield Bound(Compare(counted, None, book_entry.limit), BuiltInCheck.ARMY_LIMIT, BuiltInCheck.ARMY_LIMIT)


def _sizes(book_entry: BookEntry, sites: Sites) -> Iterator[Bound]:
    models = [site for site in sites.children[book_entry] if site.role is SiteRole.MODEL]
    for site in models:
        yield Bound(
            Compare(picks(site), *site.book_entry.size), BuiltInCheck.UNIT_SIZE, BuiltInCheck.UNIT_SIZE, site.names
        )
    if len(models) > 1:
        yield Bound(
            Compare(picks(*models, label="models"), *book_entry.size), BuiltInCheck.UNIT_SIZE, BuiltInCheck.UNIT_SIZE
        )
    for site in sites.children[book_entry]:
        if site.role is SiteRole.EQUIPMENT:
            yield Bound(Compare(picks(site), None, site.number), BuiltInCheck.TOO_FEW, BuiltInCheck.TOO_MANY)


def _taken(holder: BookEntry, offer: OptionLine, sites: Sites) -> Iterator[Bound]:
    offered = sites.offered(holder, offer)
    names = frozenset().union(*(site.names for site in offered))
    compare = Compare(picks(*offered, label=offer.label), offer.least, offer.most)
    yield Bound(compare, BuiltInCheck.TOO_FEW, BuiltInCheck.TOO_MANY, names, holder.is_selected)
    for site in offered if offer.once_each else ():
        yield Bound(
            Compare(picks(site), None, 1), BuiltInCheck.TOO_FEW, BuiltInCheck.TOO_MANY, plain=holder.is_selected
        )


def _models_taking(unit: BookEntry, sites: Sites) -> Iterator[Bound]:
    for offer in dict.fromkeys(offer for model in unit.models for offer in model.offers):
        if offer.models is not None:
            offered = [site for model in unit.models for site in sites.offered(model, offer)]
            takers = both(MODELS, Compare(picks(*offered, label=offer.label), 1, None))
            compare = Compare(Measure(Measured.COUNT, takers, direct=True), None, offer.models)
            yield Bound(compare, BuiltInCheck.TOO_FEW, BuiltInCheck.TOO_MANY, plain=False)


def _stocks(holder: BookEntry, sites: Sites) -> Iterator[Bound]:
    """No more can be replaced than is there."""
    replaced = {
        each.what.names: (each.what, site) for site in sites.children[holder] for each in site.replaces if each.number
    }
    for what, site in replaced.values():
        had = stock(holder, what, sites)
        if not had.parts and site.offer:
            hint = f"; for every model of the unit, write `all {what.label}`" if holder.models else ""
            raise CatconvError(f"{holder.name!r} has no {what.label} to replace{hint}", *site.offer.location)
        used = Sum(used_up(holder, what.names, sites).parts, f"{what.label} replaced")
        yield Bound(Compare(used, None, had), BuiltInCheck.TOO_FEW, BuiltInCheck.TOO_MANY, plain=False)


def stock(holder: BookEntry, what: Is, sites: Sites) -> Sum:
    """How many a holder starts with, and gets in options. One that is part of its own replacement does not count."""
    parts: list[Amount] = []
    for site in sites.children[holder]:
        if site.role is SiteRole.EQUIPMENT and site.names & what.names:
            parts.append(site.number)
        elif site.role is SiteRole.OPTION and not (site.book_entry.is_unit or _replaces(site, what)):
            parts += (Scaled(picks(site), n) for n, item in site.book_entry.equipment if item.names & what.names)
    return Sum(tuple(parts))


def _replaces(site: Site, what: Is) -> bool:
    return any(each.what.names & what.names for each in site.replaces)


def used_up(holder: BookEntry, names: frozenset[str], sites: Sites) -> Sum:
    """How many of the thing with these names the holder's options take away, one by one."""
    groups: dict[tuple[OptionLine, int], list[Site]] = {}
    for site in sites.children[holder]:
        for each in site.replaces:
            if site.offer and each.number and each.what.names & names:
                groups.setdefault((site.offer, each.number), []).append(site)
    return Sum(
        tuple(
            Scaled(picks(*group, label=offer.label), number, offer.for_every, round_up=True)
            for (offer, number), group in groups.items()
        )
    )

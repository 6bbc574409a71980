"""Every place in which a rulebook lets a thing stand, and the ways up and down between those places."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, cached_property
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.rulebooks.model.book import Book, BookEntry, Charge, OptionLine, Replacement
from catconv.rulebooks.model.language import BOUGHT, Scope

_DEEPEST = 40


class SiteRole(Enum):
    TOP = auto()  # an army or a force
    UNIT = auto()  # in a force
    MODEL = auto()
    EQUIPMENT = auto()  # that its holder starts with
    OPTION = auto()


@dataclass(eq=False, repr=False)
class Site:
    """A thing under its holders: several, where they share an offer. `number` is how many a holder starts with."""

    key: str
    book_entry: BookEntry
    role: SiteRole
    holders: list[BookEntry]
    price: tuple[Charge, ...] = ()
    number: int = 0
    offer: OptionLine | None = None
    replaces: tuple[Replacement, ...] = ()
    names: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        self.names = self.book_entry.names | {self.key} | (self.offer.names | BOUGHT.names if self.offer else set())

    def __repr__(self) -> str:
        return f"<Site {self.key!r}>"

    @property
    def is_for_the_army(self) -> bool:
        return self.role is SiteRole.OPTION and Scope.ARMY in self.holders[0].kinds


class SitesBelow(NamedTuple):
    """The sites under some things: `directly`, `deeper` down, and in the units that stand under them."""

    directly: frozenset[Site]
    deeper: frozenset[Site]
    in_units_under: frozenset[Site]
    everything: frozenset[Site]


class Sites:
    """`children` and `of` give, for each thing that can be had, the sites under it and those in which it stands."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.id = cache(self._id)
        self.children: dict[BookEntry, list[Site]] = {}
        self.of: dict[BookEntry, list[Site]] = {}
        self.all: list[Site] = []
        self._takers = Counter(offer for book_entry in self._reached() for offer in dict.fromkeys(book_entry.offers))
        self._keys: Counter[str] = Counter()
        self._shared: dict[OptionLine, list[Site]] = {}
        armies = list(book.armies.values())
        for army in armies:
            self._add(Site(army.key, army, SiteRole.TOP, []))
        for force in book.forces:
            self._add(Site(force.key, force, SiteRole.TOP, [army for army in armies if _serves(force, army)]))
        for unit in book.units:
            if forces := [force for force in book.forces if _has_room(force, unit)]:
                self._add(Site(f"root/{unit.key}", unit, SiteRole.UNIT, forces, unit.price))
        for offer in book.army_offers:
            self._offer(offer, armies, offer.owner)
        filled: set[BookEntry] = set()
        for site in self.all:
            if site.book_entry not in filled:
                filled.add(site.book_entry)
                self._fill(site.book_entry)
        for unit in book.units:
            if unit not in self.of:
                raise CatconvError(f"no force has a slot for {unit.name!r}, and no option offers it", *unit.location)
        self.armies = [self.of[army][0] for army in armies]
        self.below = cache(self._below)
        self.nearest = cache(self._nearest)
        self.held = cache(self._held)
        self.giving = cache(self._giving)

    def _id(self, key: str) -> str:
        """An id in the apps' form, which the same names always give."""
        digest = hashlib.sha256(f"{self.book.key}/{key}".encode()).hexdigest()
        return "-".join(digest[start : start + 4] for start in range(0, 16, 4))

    @cached_property
    def by_id(self) -> dict[str, Site]:
        """By the id of its link, force entry or catalogue."""
        return {self.id(site.key): site for site in self.all}

    def is_shared(self, offer: OptionLine) -> bool:
        """An offer that uses up starting equipment is each holder's own, since their stocks differ."""
        counted = any(each.number for choice in offer.choices for each in choice.replaces)
        return self._takers[offer] > 1 and not counted

    def offered(self, holder: BookEntry, offer: OptionLine) -> list[Site]:
        return [site for site in self.children[holder] if site.offer is offer]

    def parents(self, site: Site) -> list[Site]:
        return [parent for holder in site.holders for parent in self.of[holder]]

    def _nearest(self, site: Site, scope: Scope) -> tuple[Site | None, ...]:
        """The sites that a scope can mean from this one. None is among them if it can mean nothing."""
        if scope is Scope.PARENT:
            return tuple(self.parents(site)) or (None,)
        if scope in site.book_entry.kinds:
            return (site,)
        if (scope is not Scope.ARMY and not site.book_entry.is_selected) or (
            scope is Scope.MODEL and site.book_entry.is_unit
        ):
            return (None,)
        return tuple(dict.fromkeys(found for parent in self.parents(site) for found in self.nearest(parent, scope)))

    def _below(self, book_entry: BookEntry, into_units: bool) -> tuple[Site, ...]:
        """The sites at any depth. A unit that stands under another is there, but what it holds only `into_units`."""
        found: dict[Site, None] = {}
        for site in self.children[book_entry]:
            found[site] = None
            if into_units or not (book_entry.is_selected and site.book_entry.is_unit):
                found |= dict.fromkeys(self.below(site.book_entry, into_units))
        return tuple(found)

    def _held(self, book_entries: tuple[BookEntry, ...]) -> SitesBelow:
        selected = book_entries[0].is_selected
        directly = frozenset(site for book_entry in book_entries for site in self.children[book_entry])
        inner = (child.book_entry for child in directly if not (selected and child.book_entry.is_unit))
        deeper = frozenset(site for book_entry in inner for site in self.below(book_entry, not selected))
        units = (site.book_entry for site in directly | deeper if selected and site.book_entry.is_unit)
        in_units = frozenset(site for unit in units for site in self.below(unit, True))
        return SitesBelow(directly, deeper, in_units, directly | deeper | in_units)

    def _giving(self, book_entry: BookEntry, deep: bool) -> list[Site]:
        """The options under a thing that change stats."""
        inside = self.below(book_entry, False) if deep else self.children[book_entry]
        return [site for site in inside if site.role is SiteRole.OPTION and site.book_entry.gives]

    def _reached(self) -> list[BookEntry]:
        """Every thing is listed before any is filled in, and none may hold itself."""
        book = self.book
        army_choices = (choice.book_entry for offer in book.army_offers for choice in offer.choices)
        for book_entry in (*book.armies.values(), *book.forces, *book.units, *army_choices, *book.equipment):
            self._reach(book_entry, ())
        return list(self.children)

    def _reach(self, book_entry: BookEntry, path: tuple[BookEntry, ...]) -> None:
        if book_entry in path or len(path) > _DEEPEST:
            fault = "holds itself" if book_entry in path else f"is more than {_DEEPEST} levels deep"
            way = " › ".join(
                each.name for each in (*path[path.index(book_entry) if book_entry in path else 0 :], book_entry)
            )
            raise CatconvError(f"{book_entry.name!r} {fault}: {way}", *book_entry.location)
        if book_entry not in self.children:
            self.children[book_entry] = []
            choices = (choice.book_entry for offer in book_entry.offers for choice in offer.choices)
            for held in (*book_entry.models, *(item for _, item in book_entry.equipment), *choices):
                self._reach(held, (*path, book_entry))

    def _fill(self, book_entry: BookEntry) -> None:
        for model in book_entry.models:
            self._add(Site(f"in/{model.key}", model, SiteRole.MODEL, [book_entry], model.price, model.start))
        numbers: Counter[BookEntry] = Counter()
        for number, item in book_entry.equipment:
            numbers[item] += number
        for item, number in numbers.items():
            self._add(Site(f"{book_entry.key}/has/{item.key}", item, SiteRole.EQUIPMENT, [book_entry], number=number))
        for offer in dict.fromkeys(book_entry.offers):
            if offer in self._shared:
                self.children[book_entry] += self._shared[offer]
                for site in self._shared[offer]:
                    site.holders.append(book_entry)
            elif self.is_shared(offer):
                self._shared[offer] = self._offer(offer, [book_entry], offer.owner)
            else:
                self._offer(offer, [book_entry], offer.owner if self._takers[offer] == 1 else book_entry.key)

    def _offer(self, offer: OptionLine, holders: Iterable[BookEntry], owner: str) -> list[Site]:
        """A site's key leaves out its offer, so that rewording a line of options changes no id that rosters hold."""
        found = []
        for book_entry, price, replaces in offer.choices:
            key = f"{owner}/may/{book_entry.key}"
            self._keys[key] += 1
            key += "'" * (self._keys[key] - 1)
            found.append(self._add(Site(key, book_entry, SiteRole.OPTION, list(holders), price, 0, offer, replaces)))
        return found

    def _add(self, site: Site) -> Site:
        self.all.append(site)
        self.of.setdefault(site.book_entry, []).append(site)
        for holder in site.holders:
            self.children[holder].append(site)
        return site


def _serves(book_entry: BookEntry, army: BookEntry) -> bool:
    return book_entry.faction in ("", army.faction)


def _has_room(force: BookEntry, unit: BookEntry) -> bool:
    if force.faction and not _serves(unit, force):
        return False
    return not force.slots or any(slot.what.names & unit.names for slot in force.slots)

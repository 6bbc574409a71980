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
from catconv.rulebooks.model.book import Book, Charge, Offer, Replacement, Thing
from catconv.rulebooks.model.language import BOUGHT, Scope

_DEEPEST = 40


class Role(Enum):
    TOP = auto()  # an army or a force
    UNIT = auto()  # in a force
    MODEL = auto()
    EQUIPMENT = auto()  # that its holder starts with
    OPTION = auto()


@dataclass(eq=False, repr=False)
class Site:
    """A thing under its holders: several, where they share an offer. `number` is how many a holder starts with."""

    key: str
    thing: Thing
    role: Role
    holders: list[Thing]
    price: tuple[Charge, ...] = ()
    number: int = 0
    offer: Offer | None = None
    replaces: tuple[Replacement, ...] = ()
    names: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        self.names = self.thing.names | {self.key} | (self.offer.names | BOUGHT.names if self.offer else set())

    def __repr__(self) -> str:
        return f"<Site {self.key!r}>"

    @property
    def is_for_the_army(self) -> bool:
        return self.role is Role.OPTION and Scope.ARMY in self.holders[0].kinds


class Held(NamedTuple):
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
        self.children: dict[Thing, list[Site]] = {}
        self.of: dict[Thing, list[Site]] = {}
        self.all: list[Site] = []
        self._takers = Counter(offer for thing in self._reached() for offer in dict.fromkeys(thing.offers))
        self._keys: Counter[str] = Counter()
        self._shared: dict[Offer, list[Site]] = {}
        armies = list(book.armies.values())
        for army in armies:
            self._add(Site(army.key, army, Role.TOP, []))
        for force in book.forces:
            self._add(Site(force.key, force, Role.TOP, [army for army in armies if _serves(force, army)]))
        for unit in book.units:
            if forces := [force for force in book.forces if _has_room(force, unit)]:
                self._add(Site(f"root/{unit.key}", unit, Role.UNIT, forces, unit.price))
        for offer in book.army_offers:
            self._offer(offer, armies, offer.owner)
        filled: set[Thing] = set()
        for site in self.all:
            if site.thing not in filled:
                filled.add(site.thing)
                self._fill(site.thing)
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

    def is_shared(self, offer: Offer) -> bool:
        """An offer that uses up starting equipment is each holder's own, since their stocks differ."""
        counted = any(each.number for choice in offer.choices for each in choice.replaces)
        return self._takers[offer] > 1 and not counted

    def offered(self, holder: Thing, offer: Offer) -> list[Site]:
        return [site for site in self.children[holder] if site.offer is offer]

    def parents(self, site: Site) -> list[Site]:
        return [parent for holder in site.holders for parent in self.of[holder]]

    def _nearest(self, site: Site, scope: Scope) -> tuple[Site | None, ...]:
        """The sites that a scope can mean from this one. None is among them if it can mean nothing."""
        if scope is Scope.PARENT:
            return tuple(self.parents(site)) or (None,)
        if scope in site.thing.kinds:
            return (site,)
        if (scope is not Scope.ARMY and not site.thing.is_selected) or (scope is Scope.MODEL and site.thing.is_unit):
            return (None,)
        return tuple(dict.fromkeys(found for parent in self.parents(site) for found in self.nearest(parent, scope)))

    def _below(self, thing: Thing, into_units: bool) -> tuple[Site, ...]:
        """The sites at any depth. A unit that stands under another is there, but what it holds only `into_units`."""
        found: dict[Site, None] = {}
        for site in self.children[thing]:
            found[site] = None
            if into_units or not (thing.is_selected and site.thing.is_unit):
                found |= dict.fromkeys(self.below(site.thing, into_units))
        return tuple(found)

    def _held(self, things: tuple[Thing, ...]) -> Held:
        selected = things[0].is_selected
        directly = frozenset(site for thing in things for site in self.children[thing])
        inner = (child.thing for child in directly if not (selected and child.thing.is_unit))
        deeper = frozenset(site for thing in inner for site in self.below(thing, not selected))
        units = (site.thing for site in directly | deeper if selected and site.thing.is_unit)
        in_units = frozenset(site for unit in units for site in self.below(unit, True))
        return Held(directly, deeper, in_units, directly | deeper | in_units)

    def _giving(self, thing: Thing, deep: bool) -> list[Site]:
        """The options under a thing that change stats."""
        inside = self.below(thing, False) if deep else self.children[thing]
        return [site for site in inside if site.role is Role.OPTION and site.thing.gives]

    def _reached(self) -> list[Thing]:
        """Every thing is listed before any is filled in, and none may hold itself."""
        book = self.book
        army_choices = (choice.thing for offer in book.army_offers for choice in offer.choices)
        for thing in (*book.armies.values(), *book.forces, *book.units, *army_choices, *book.equipment):
            self._reach(thing, ())
        return list(self.children)

    def _reach(self, thing: Thing, path: tuple[Thing, ...]) -> None:
        if thing in path or len(path) > _DEEPEST:
            fault = "holds itself" if thing in path else f"is more than {_DEEPEST} levels deep"
            way = " › ".join(each.name for each in (*path[path.index(thing) if thing in path else 0 :], thing))
            raise CatconvError(f"{thing.name!r} {fault}: {way}", *thing.location)
        if thing not in self.children:
            self.children[thing] = []
            choices = (choice.thing for offer in thing.offers for choice in offer.choices)
            for held in (*thing.models, *(item for _, item in thing.equipment), *choices):
                self._reach(held, (*path, thing))

    def _fill(self, thing: Thing) -> None:
        for model in thing.models:
            self._add(Site(f"in/{model.key}", model, Role.MODEL, [thing], model.price, model.start))
        numbers: Counter[Thing] = Counter()
        for number, item in thing.equipment:
            numbers[item] += number
        for item, number in numbers.items():
            self._add(Site(f"{thing.key}/has/{item.key}", item, Role.EQUIPMENT, [thing], number=number))
        for offer in dict.fromkeys(thing.offers):
            if offer in self._shared:
                self.children[thing] += self._shared[offer]
                for site in self._shared[offer]:
                    site.holders.append(thing)
            elif self.is_shared(offer):
                self._shared[offer] = self._offer(offer, [thing], offer.owner)
            else:
                self._offer(offer, [thing], offer.owner if self._takers[offer] == 1 else thing.key)

    def _offer(self, offer: Offer, holders: Iterable[Thing], owner: str) -> list[Site]:
        """A site's key leaves out its offer, so that rewording a line of options changes no id that rosters hold."""
        found = []
        for thing, price, replaces in offer.choices:
            key = f"{owner}/may/{thing.key}"
            self._keys[key] += 1
            key += "'" * (self._keys[key] - 1)
            found.append(self._add(Site(key, thing, Role.OPTION, list(holders), price, 0, offer, replaces)))
        return found

    def _add(self, site: Site) -> Site:
        self.all.append(site)
        self.of.setdefault(site.thing, []).append(site)
        for holder in site.holders:
            self.children[holder].append(site)
        return site


def _serves(thing: Thing, army: Thing) -> bool:
    return thing.faction in ("", army.faction)


def _has_room(force: Thing, unit: Thing) -> bool:
    if force.faction and not _serves(unit, force):
        return False
    return not force.slots or any(slot.what.names & unit.names for slot in force.slots)

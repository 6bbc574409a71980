"""What the entries of someone else's catalogue are in the book. Exports and the audit read them in the same way."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from catconv.names import NameIndex, singular, stems
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.sites import Site, SiteRole, Sites

_COUNTED = re.compile(r"([1-9]\d?) ?[x×]? (.+)", re.IGNORECASE)
_WITH = re.compile(r" (?:w/|with )", re.IGNORECASE)


class ListedEntry(NamedTuple):
    """An entry, `count` times for each one of its parent, and what each one holds."""

    name: str
    count: int = 1  # type: ignore[assignment]
    below: tuple[ListedEntry, ...] = ()
    is_model: bool = False
    is_free: bool = False
    link_id: str = ""
    custom_name: str = ""
    line: int | None = None
    is_upgrade: bool = False


class Piece(NamedTuple):
    """So many of one thing. `sites` are all that it can be where it stands; there are none if it is not offered.

    One that is `for_each_model` stands under a unit, and counts what every model has.
    """

    listed: ListedEntry
    sites: tuple[Site, ...]
    number: int
    for_each_model: bool = False

    @property
    def bought(self) -> Site | None:
        return next((site for site in self.sites if site.role is SiteRole.OPTION), None)

    @property
    def given(self) -> Site | None:
        return next((site for site in self.sites if site.role is SiteRole.EQUIPMENT), None)


def spellings(book_entry: BookEntry) -> tuple[str, ...]:
    return book_entry.name, *book_entry.aliases


def index_of(book_entries: Iterable[BookEntry]) -> NameIndex[BookEntry]:
    return NameIndex((name, book_entry) for book_entry in book_entries for name in spellings(book_entry))


class Aliases:
    def __init__(self, sites: Sites) -> None:
        book = sites.book
        self.sites = sites
        self.units = index_of(book.units)
        self.forces = index_of(book.forces)
        self.equipment = index_of(book.equipment)
        self._factions = index_of(army for name, army in book.armies.items() if name)
        self._by_id = {sites.id(site.key): site for site in sites.all}
        self.around = cache(self._around)
        self._index = cache(self._indexed)

    def faction(self, name: str) -> str:
        """The faction that an entry or a catalogue is named after, as in `Imperium - Guard`; empty for none."""
        found = (army for part in (name, *name.split(" - ")) for army in self._factions.find(part))
        return next((army.faction for army in found), "")

    def _around(self, holder: BookEntry) -> tuple[Site, ...]:
        """A catalogue may put under a unit what the book gives its models, and the other way round."""
        units = [unit for site in self.sites.of[holder] if site.role is SiteRole.MODEL for unit in site.holders]
        found = (site for each in (holder, *holder.models, *units) for site in self.sites.children[each])
        return tuple(dict.fromkeys(site for site in found if site.role in (SiteRole.OPTION, SiteRole.EQUIPMENT)))

    def _indexed(self, holder: BookEntry) -> NameIndex[Site]:
        return NameIndex((name, site) for site in self.around(holder) for name in spellings(site.book_entry))

    def _named(self, holder: BookEntry, name: str) -> tuple[Site, ...]:
        """A weapon is not the set that has its name in the plural."""
        index = self._index(holder)
        return tuple(dict.fromkeys(index.exactly(name) if self.equipment.exactly(name) else index.find(name)))

    def _linked(self, holder: BookEntry, listed: ListedEntry) -> Site | None:
        """Files that were built from the book say by their ids which site they mean."""
        site = self._by_id.get(listed.link_id)
        return site if site and holder in site.holders else None

    def model(self, unit: BookEntry, listed: ListedEntry) -> BookEntry | None:
        """The model that an entry under a unit is, if it is one. A unit of one model is its own."""
        if site := self._linked(unit, listed):
            return site.book_entry if site.role is SiteRole.MODEL else None
        if not unit.is_unit:
            return None
        kinds, head = unit.models or [unit], _WITH.split(listed.name)[0]
        offered = self._named(unit, listed.name)
        if offered and (not listed.is_model or offered[0].book_entry.is_unit):
            return None
        for name in listed.name, head:
            if found := index_of(kinds).find(name):
                return found[0]
        words = set(stems(head))
        alike = [kind for kind in kinds if words <= {*stems(kind.name), *stems(unit.name)}]
        if len(alike) == 1 and (listed.is_model or head != listed.name):
            return alike[0]
        return kinds[0] if len(kinds) == 1 and listed.is_model and not self.units.find(listed.name) else None

    def kit(self, model: BookEntry, listed: ListedEntry) -> list[Piece]:
        """What a model holds. `Squad w/ Flamers`, with nothing under it, has what its name says."""
        if listed.below:
            return self.pieces(model, listed.below)
        named = (ListedEntry(name.strip(), line=listed.line) for name in _WITH.split(listed.name, maxsplit=1)[1:])
        return [piece for piece in self.pieces(model, named) if piece.bought and not piece.given]

    def pieces(self, holder: BookEntry, entries: Iterable[ListedEntry]) -> list[Piece]:
        return self._in_sets(holder, [piece for listed in entries for piece in self._pieces(holder, listed)])

    def _pieces(self, holder: BookEntry, listed: ListedEntry) -> list[Piece]:
        linked = self._linked(holder, listed)
        if sites := (linked,) if linked else self._named(holder, listed.name):
            return [Piece(listed, sites, listed.count)]
        if self.knows(listed.name):
            return [Piece(listed, (), listed.count)]
        if swapped := next(self._swapped(holder, listed), None):
            return swapped
        if listed.below:
            inside = (each._replace(count=each.count * listed.count, is_free=False) for each in listed.below)
            return [piece for each in inside for piece in self._pieces(holder, each)]
        if (counted := _COUNTED.fullmatch(listed.name)) and (sites := self._named(holder, counted[2])):
            of_models = holder not in sites[0].holders and bool(holder.models)
            return [Piece(listed, sites, listed.count * int(counted[1]), of_models)]
        return [Piece(listed, (), listed.count)]

    def knows(self, name: str) -> bool:
        return bool(self.equipment.find(name) or self.units.find(name))

    def _swapped(self, holder: BookEntry, listed: ListedEntry) -> Iterator[list[Piece]]:
        """`Sword and Laser`, where a Laser replaces the Pistol of the book's `Sword and Pistol`, is both options."""
        name, options = singular(listed.name), self.around(holder)
        for swap in options:
            written = next((each for each in map(singular, spellings(swap.book_entry)) if each in name), None)
            for old in swap.replaces if written else ():
                before = name.replace(written or "", singular(old.what.label))
                for site in options:
                    if site.book_entry.equipment and before in map(singular, spellings(site.book_entry)):
                        bare = listed._replace(below=())
                        yield [Piece(bare, (site,), listed.count), Piece(bare, (swap,), listed.count)]

    def sets(self, holder: BookEntry) -> list[Site]:
        """The options that are nothing but several pieces of equipment at one price, the largest first."""
        options = (site for site in self.around(holder) if site.role is SiteRole.OPTION and site.book_entry.equipment)
        found = (
            site
            for site in options
            if not (site.book_entry.is_unit or site.book_entry.text or site.book_entry.profiles)
        )
        return sorted(found, key=lambda site: -len(site.book_entry.equipment))

    def shows_a_set(self, piece: Piece) -> bool:
        """Weapons that stand free under a unit, as many as one model's set has, only put their profile on show."""
        site = piece.bought
        if site is None or piece.number > 1 or not piece.listed.is_free:
            return False
        named = self.equipment.exactly(piece.listed.name)
        return any(number == piece.listed.count and item in named for number, item in site.book_entry.equipment)

    def book_entry(self, piece: Piece) -> BookEntry | None:
        found = [site.book_entry for site in piece.sites] or self.equipment.find(piece.listed.name)
        return found[0] if found else None

    def _in_sets(self, holder: BookEntry, pieces: list[Piece]) -> list[Piece]:
        """Weapons that are not offered singly are the set that holds them, if all its kinds are there."""
        for site in self.sets(holder) if not all(piece.sites for piece in pieces) else ():
            contents = {item: number for number, item in site.book_entry.equipment}
            members = [
                (piece, book_entry)
                for piece in pieces
                if (book_entry := self.book_entry(piece)) and book_entry in contents
            ]
            loose: Counter[BookEntry] = Counter()
            for piece, book_entry in members:
                loose[book_entry] += 0 if piece.sites else piece.number
            if len(loose) == len(contents) and loose.total():
                number = max(-(-had // contents[book_entry]) for book_entry, had in loose.items())
                first = next(piece.listed for piece, _ in members if not piece.sites)
                spent = Counter({book_entry: each * number for book_entry, each in contents.items()})
                pieces = [*self._without(pieces, spent), Piece(first._replace(below=()), (site,), number)]
        return pieces

    def _without(self, pieces: list[Piece], spent: Counter[BookEntry]) -> Iterator[Piece]:
        for piece in pieces:
            book_entry = self.book_entry(piece)
            taken = min(piece.number, spent[book_entry]) if book_entry else 0
            if book_entry:
                spent[book_entry] -= taken
            if piece.number > taken:
                yield piece._replace(number=piece.number - taken)

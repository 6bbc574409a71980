"""What the entries of someone else's catalogue are in the book. Exports and the audit read them in the same way.

The book offers a Walker the set `Twin Guns: {equipment: [2x Gun]}`, and no Gun by itself. A catalogue has `2x Gun`
under its Walker. `Aliases.pieces` reads that as one piece: 1 of the option Twin Guns.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from catconv.names import NameIndex, singular, stems
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.language import divide
from catconv.rulebooks.model.sites import Site, SiteRole, Sites

_COUNTED = re.compile(r"(?P<number>[1-9]\d?) ?[x×]? (?P<name>.+)", re.IGNORECASE)
_WITH = re.compile(r" (?:w/|with )", re.IGNORECASE)


class ListedEntry(NamedTuple):
    """An entry of a catalogue or an export, `count` times for each one of its parent, and what each one holds."""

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
    """So many of one book entry, as read from a listed entry."""

    listed: ListedEntry
    sites: tuple[Site, ...]  # all that it can be where it stands; none if it is not offered there
    number: int
    for_each_model: bool = False  # it stands under a unit, and counts what every model has

    @property
    def bought(self) -> Site | None:
        """Its site as an option, if it can be one."""
        return self._site_as(SiteRole.OPTION)

    @property
    def given(self) -> Site | None:
        """Its site as starting equipment, if it can be that."""
        return self._site_as(SiteRole.EQUIPMENT)

    def _site_as(self, role: SiteRole) -> Site | None:
        for site in self.sites:
            if site.role is role:
                return site
        return None


def index_of(entries: Iterable[BookEntry]) -> NameIndex[BookEntry]:
    """Return an index of entries by all their spellings."""
    index: NameIndex[BookEntry] = NameIndex()
    for entry in entries:
        for name in entry.spellings:
            index.add(name, entry)
    return index


def title_and_parts(title: str) -> list[str]:
    """Return all that a catalogue's title answers to: `Imperium - Guard` also to `Imperium` and to `Guard`."""
    return [title, *title.split(" - ")]


class Aliases:
    """Finds a book's entries and sites by the names that a catalogue gives them."""

    def __init__(self, sites: Sites) -> None:
        book = sites.book
        self.sites = sites
        self.units = index_of(book.units)
        self.forces = index_of(book.forces)
        self.equipment = index_of(book.equipment)
        self._armies = index_of(book.armies[faction] for faction in book.factions)
        self.sites_around = cache(self._sites_around)
        self._index_around = cache(self._make_index_around)

    def faction(self, name: str) -> str:
        """Return the faction that an entry or a catalogue is named after, or "" for none."""
        for part in title_and_parts(name):
            if found := self._armies.find(part):
                return found[0].faction
        return ""

    def knows(self, name: str) -> bool:
        """Return whether the book has equipment or a unit of this name."""
        return bool(self.equipment.find(name) or self.units.find(name))

    def model(self, unit: BookEntry, listed: ListedEntry) -> BookEntry | None:
        """Return the model that an entry under a unit is, if it is one. A unit of one model is its own."""
        if site := self._linked_site(unit, listed):
            return site.book_entry if site.role is SiteRole.MODEL else None
        if not unit.is_unit:
            return None
        # It is an option, or a unit that this one may take along.
        offered = self._sites_named(unit, listed.name)
        if offered and (not listed.is_model or offered[0].book_entry.is_unit):
            return None

        models = unit.models or [unit]
        bare_name = _WITH.split(listed.name)[0]  # `Trooper`, of `Trooper w/ Flamer`
        index = index_of(models)
        if found := index.find(listed.name) or index.find(bare_name):
            return found[0]
        # `Scout Sergeant` is the Sergeant of a Scout Squad.
        not_in_unit_name = set(stems(bare_name)) - set(stems(unit.name))
        alike = [model for model in models if not_in_unit_name.issubset(stems(model.name))]
        if len(alike) == 1 and (listed.is_model or bare_name != listed.name):
            return alike[0]
        # With one kind of model, any name will do that is not another unit's.
        if len(models) == 1 and listed.is_model and not self.units.find(listed.name):
            return models[0]
        return None

    def loadout(self, model: BookEntry, listed: ListedEntry) -> list[Piece]:
        """Return what a model holds. `Trooper w/ Flamer`, with nothing under it, has what its name says."""
        if listed.below:
            return self.pieces(model, listed.below)
        parts = _WITH.split(listed.name, maxsplit=1)
        if len(parts) == 1:
            return []
        pieces = self.pieces(model, [ListedEntry(parts[1].strip(), line=listed.line)])
        return [piece for piece in pieces if piece.bought and not piece.given]

    def pieces(self, parent: BookEntry, entries: Iterable[ListedEntry]) -> list[Piece]:
        """Return what some entries under a unit, a model or the army are in the book."""
        pieces = []
        for listed in entries:
            pieces += self._pieces_of(parent, listed)
        if not all(piece.sites for piece in pieces):
            for site in self._sets_around(parent):
                pieces = self._gather_into_set(pieces, site)
        return pieces

    def only_shows_a_set(self, piece: Piece) -> bool:
        """Return whether a piece is free weapons under a unit, as many as one model's set has.

        Catalogues have such entries just to put the weapon's profile on show.
        """
        site = piece.bought
        if site is None or piece.number > 1 or not piece.listed.is_free:
            return False
        named = self.equipment.find(piece.listed.name, plurals=False)
        return any((piece.listed.count, item) in site.book_entry.equipment for item in named)

    def _sites_around(self, parent: BookEntry) -> tuple[Site, ...]:
        """Return the options and starting equipment of an entry, of its models and of its unit.

        A catalogue may put under a unit what the book gives its models, and the other way round.
        """
        sites = list(self.sites.children[parent])
        for model in parent.models:
            sites += self.sites.children[model]
        if unit := self.sites.unit_of(parent):
            sites += self.sites.children[unit]
        return tuple(site for site in dict.fromkeys(sites) if site.role in (SiteRole.OPTION, SiteRole.EQUIPMENT))

    def _make_index_around(self, parent: BookEntry) -> NameIndex[Site]:
        index: NameIndex[Site] = NameIndex()
        for site in self.sites_around(parent):
            for name in site.book_entry.spellings:
                index.add(name, site)
        return index

    def _sites_named(self, parent: BookEntry, name: str) -> tuple[Site, ...]:
        # A weapon is not the set that has its name in the plural.
        is_equipment = bool(self.equipment.find(name, plurals=False))
        return tuple(dict.fromkeys(self._index_around(parent).find(name, plurals=not is_equipment)))

    def _linked_site(self, parent: BookEntry, listed: ListedEntry) -> Site | None:
        """Return the site that an entry names by its id, as those of files that were built from the book do."""
        site = self.sites.by_id.get(listed.link_id)
        if site and parent in site.parents:
            return site
        return None

    def _pieces_of(self, parent: BookEntry, listed: ListedEntry) -> list[Piece]:
        """Return the first reading of an entry that fits. The last is a piece that is not offered."""
        if linked := self._linked_site(parent, listed):
            return [Piece(listed, (linked,), listed.count)]
        sites = self._sites_named(parent, listed.name)
        if sites or self.knows(listed.name):
            return [Piece(listed, sites, listed.count)]
        if pieces := self._set_with_a_swap(parent, listed):
            return pieces
        # An entry of the catalogue's own making stands for what it holds.
        if listed.below:
            pieces = []
            for child in listed.below:
                pieces += self._pieces_of(parent, child._replace(count=child.count * listed.count, is_free=False))
            return pieces
        # Its name holds a number, as in `2x Grenade`.
        if counted := _COUNTED.fullmatch(listed.name):
            sites = self._sites_named(parent, counted["name"])
            if sites:
                for_each_model = bool(parent.models) and parent not in sites[0].parents
                return [Piece(listed, sites, listed.count * int(counted["number"]), for_each_model)]
        return [Piece(listed, (), listed.count)]

    def _set_with_a_swap(self, parent: BookEntry, listed: ListedEntry) -> list[Piece]:
        """Read `Sword and Laser` as two options: the book's `Sword and Pistol`, and a Laser in place of the Pistol."""
        name = singular(listed.name)
        for swap in self.sites_around(parent):
            in_name = [key for key in map(singular, swap.book_entry.spellings) if key in name]
            if not in_name:
                continue
            for replacement in swap.replaces:
                name_before = name.replace(in_name[0], singular(replacement.what.label))
                for site in self.sites_around(parent):
                    if site.book_entry.equipment and name_before in map(singular, site.book_entry.spellings):
                        bare = listed._replace(below=())
                        return [Piece(bare, (site,), listed.count), Piece(bare, (swap,), listed.count)]
        return []

    def _sets_around(self, parent: BookEntry) -> list[Site]:
        """Return the options that are nothing but several pieces of equipment at one price, the largest first."""
        sets = []
        for site in self.sites_around(parent):
            entry = site.book_entry
            is_more_than_a_set = entry.is_unit or entry.text or entry.profiles
            if site.role is SiteRole.OPTION and entry.equipment and not is_more_than_a_set:
                sets.append(site)
        return sorted(sets, key=lambda site: -len(site.book_entry.equipment))

    def _entry_of(self, piece: Piece) -> BookEntry | None:
        if piece.sites:
            return piece.sites[0].book_entry
        return next(iter(self.equipment.find(piece.listed.name)), None)

    def _gather_into_set(self, pieces: list[Piece], site: Site) -> list[Piece]:
        """Replace weapons that are not offered singly by the set that holds them, if all its kinds are there."""
        contents = {item: number for number, item in site.book_entry.equipment}
        present = set()
        unoffered: Counter[BookEntry] = Counter()
        first_unoffered = None
        for piece in pieces:
            entry = self._entry_of(piece)
            if entry is None or entry not in contents:
                continue
            present.add(entry)
            if not piece.sites:
                unoffered[entry] += piece.number
                first_unoffered = first_unoffered or piece.listed
        if len(present) < len(contents) or first_unoffered is None or not unoffered.total():
            return pieces
        set_count = max(divide(number, contents[entry], round_up=True) for entry, number in unoffered.items())
        in_the_sets = Counter({entry: number * set_count for entry, number in contents.items()})
        return [*self._subtract(pieces, in_the_sets), Piece(first_unoffered._replace(below=()), (site,), set_count)]

    def _subtract(self, pieces: list[Piece], numbers: Counter[BookEntry]) -> Iterator[Piece]:
        """Yield what is left of some pieces without so many of each entry. `numbers` is used up."""
        for piece in pieces:
            taken = 0
            if entry := self._entry_of(piece):
                taken = min(piece.number, numbers[entry])
                numbers[entry] -= taken
            if piece.number > taken:
                yield piece._replace(number=piece.number - taken)

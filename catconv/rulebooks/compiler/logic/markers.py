"""One id for a set of sites, since a condition of the apps counts only one.

`count: Medic` can use the id of the entry Medic, and `count: Troops` that of the category. No id stands for
`count: [Medic, Sniper]`, so that gets a marker: a hidden category "Medic or Sniper" on the links of both.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from typing import NamedTuple

from catconv.rulebooks.compiler.logic.formulas import Formula, id_key, tests_in
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.language import Scope
from catconv.rulebooks.model.sites import Site, Sites

_LONGEST_NAME = 60
_PLURAL_KIND = re.compile(r"^(model|unit)s\b")

# Some sites, each with the formula under which a selection in it belongs to the set.
MarkedSites = dict[Site, Formula]


class Marker(NamedTuple):
    """A hidden category, and the sites that get it."""

    id: str
    name: str
    sites: MarkedSites


def mark_always(sites: Iterable[Site]) -> MarkedSites:
    """Return the set to which every selection in these sites belongs."""
    return dict.fromkeys(sites, True)


class Markers:
    """Finds the id of a set of sites, and keeps the markers that it had to make."""

    def __init__(self, sites: Sites) -> None:
        self.sites = sites
        self.made: dict[frozenset[tuple[Site, Formula]], Marker] = {}
        self.of_kind = cache(self._of_kind)
        self.by_id: dict[str, Marker] = {}

    def category_id(self, name: str) -> str:
        """Return the id of a category of the book."""
        return self.sites.id(f"category/{self.sites.book.fold(name)}")

    def identify(self, marked: MarkedSites, among: Collection[Site], name: str) -> str:
        """Return an id that, among these sites, just the marked ones have. `name` is for a new marker."""
        if existing := self._existing_id(marked, among):
            return existing
        return self.mark(marked, name)

    def mark(self, marked: MarkedSites, name: str) -> str:
        """Return the id of the marker of just these sites. `name` is for a new one."""
        key = frozenset(marked.items())
        if key not in self.made:
            marker = self._new_marker(marked, name)
            self.made[key] = self.by_id[marker.id] = marker
        return self.made[key].id

    def has_id(self, site: Site, id: str) -> Formula:
        """Return the formula that a selection in a site has an id: a marker's, a category's, its entry's or link's."""
        if id in self.by_id:
            return self.by_id[id].sites.get(site, False)
        entry = site.book_entry
        return id in (self.sites.id(site.key), self.sites.id(entry.key), *map(self.category_id, entry.categories))

    def keep_only(self, ids: Iterable[str]) -> None:
        """Forget each marker that has none of these ids, unless one that stays depends on it."""
        kept = set(ids)
        # A marker depends only on earlier ones.
        for key, marker in reversed(list(self.made.items())):
            if marker.id not in kept:
                del self.made[key], self.by_id[marker.id]
                continue
            for when in marker.sites.values():
                for test in tests_in(when):
                    kept.update((test.query.scope, test.query.child))

    @cached_property
    def everywhere(self) -> frozenset[Site]:
        """All sites, for an id that has to be right among any."""
        return frozenset(self.sites.all)

    @cached_property
    def entries_by_id(self) -> dict[str, BookEntry]:
        """Each entry that can be selected, by its id."""
        return {self.sites.id(entry.key): entry for entry in self.sites.of if entry.is_selected}

    def _of_kind(self, kind: Scope) -> str:
        """Return an id that every unit has, or every model, and nothing else."""
        of_this_kind = [site for site in self.sites.all if kind in site.book_entry.kinds]
        return self.identify(mark_always(of_this_kind), self.everywhere, kind.word)

    @cached_property
    def _by_entry(self) -> dict[BookEntry, set[Site]]:
        return {entry: set(sites) for entry, sites in self.sites.of.items()}

    @cached_property
    def _by_category(self) -> dict[str, set[Site]]:
        found: dict[str, set[Site]] = {}
        for site in self.sites.all:
            for category in site.book_entry.categories:
                found.setdefault(category, set()).add(site)
        return found

    def _existing_id(self, marked: MarkedSites, among: Collection[Site]) -> str | None:
        """Return the id of an entry, a link or a category that stands for just these sites, if there is one."""
        if not all(when is True for when in marked.values()):
            return None
        first = next(iter(marked))
        entry = first.book_entry
        if _are_just(marked, self._by_entry[entry], among):
            return self.sites.id(entry.key)
        if len(marked) == 1 and first.parents[0].is_selected:
            return self.sites.id(first.key)
        for category in entry.categories:
            if _are_just(marked, self._by_category[category], among):
                return self.category_id(category)
        return None

    def _new_marker(self, marked: MarkedSites, name: str) -> Marker:
        members = sorted(f"{site.key}{id_key(when)}" for site, when in marked.items())
        id = self.sites.id("marker/" + "|".join(members))
        # Players read the name in the error of a limit, so two markers may have the same.
        return Marker(id, _PLURAL_KIND.sub(r"\1", name)[:_LONGEST_NAME].rstrip(), marked)


def _are_just(marked: MarkedSites, having: set[Site], among: Collection[Site]) -> bool:
    """Return whether, among some sites, the marked ones are just those `having` an id."""
    if not all(site in having and site in among for site in marked):
        return False
    # Either can be most of the book.
    fewer, more = sorted([having, among], key=len)
    return all(site in marked for site in fewer if site in more)

"""One id for a set of sites, since a condition of the apps counts only one.

`count: Medic` can use the id of the entry Medic, and `count: Troops` that of the category. No id stands for
`count: [Medic, Sniper]`, so that gets a marker: a hidden category "Medic or Sniper" on the links of both.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from catconv.rulebooks.compiler.formulas import Formula, id_key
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

    def category_id(self, name: str) -> str:
        """Return the id of a category of the book."""
        return self.sites.id(f"category/{self.sites.book.fold(name)}")

    def identify(self, marked: MarkedSites, among: Collection[Site], name: str) -> str:
        """Return an id that, among these sites, just the marked ones have. `name` is for a new marker."""
        if existing := self._existing_id(marked, among):
            return existing
        key = frozenset(marked.items())
        if key not in self.made:
            self.made[key] = self._new_marker(marked, name)
        return self.made[key].id

    def _existing_id(self, marked: MarkedSites, among: Collection[Site]) -> str | None:
        """Return the id of an entry, a link or a category that stands for just these sites, if there is one."""
        if not all(when is True for when in marked.values()):
            return None
        first = next(iter(marked))
        entry = first.book_entry
        if marked.keys() == {site for site in self.sites.of[entry] if site in among}:
            return self.sites.id(entry.key)
        if len(marked) == 1 and first.parents[0].is_selected:
            return self.sites.id(first.key)
        for category in entry.categories:
            if marked.keys() == {site for site in among if category in site.book_entry.categories}:
                return self.category_id(category)
        return None

    def _new_marker(self, marked: MarkedSites, name: str) -> Marker:
        members = sorted(f"{site.key}{id_key(when)}" for site, when in marked.items())
        id = self.sites.id("marker/" + "|".join(members))
        name = _PLURAL_KIND.sub(r"\1", name)[:_LONGEST_NAME]
        if any(marker.name == name for marker in self.made.values()):
            name = f"{name} ({id[:4]})"
        return Marker(id, name, marked)

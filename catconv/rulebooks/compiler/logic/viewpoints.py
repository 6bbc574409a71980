"""Where a condition's subject is, as seen from the modifier that tests it, and the way up from there.

A limit on a Trooper's Flamer says `count: Flamer, in: unit`. The subject starts as the Trooper, and `climb` makes it
the Squad. BattleScribe 2.03 has no scope for "the unit", so the scope is the id of the entry Squad.
"""

from __future__ import annotations

from typing import NamedTuple

from catconv.rulebooks.compiler.logic.formulas import InexpressibleError
from catconv.rulebooks.compiler.logic.markers import Markers, mark_always
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.language import Scope
from catconv.rulebooks.model.sites import Site, SiteRole, Sites


class Viewpoint(NamedTuple):
    """The subject of a condition, as a modifier sees it. By default the modifier is somewhere within the subject."""

    sites: tuple[Site, ...]  # those in which the subject may stand
    scope: str  # the scope by which the apps get from the modifier to the subject
    is_on_link: bool = False  # the modifier is on the subject's own link
    has_climbed: bool = False  # the subject is above the one that the condition started from

    @property
    def entries(self) -> list[BookEntry]:
        """The entries that the subject may be."""
        return list(dict.fromkeys(site.book_entry for site in self.sites))

    @property
    def is_army(self) -> bool:
        return self.sites[0].book_entry.is_army

    @property
    def is_selected(self) -> bool:
        return self.sites[0].book_entry.is_selected


def army_or_force(sites: tuple[Site, ...]) -> Viewpoint:
    """Return the viewpoint whose subject is an army or a force, for which the apps have scopes of their own."""
    return Viewpoint(sites, "roster" if sites[0].book_entry.is_army else "force")


def nearest_sites(here: Viewpoint, scope: Scope, sites: Sites) -> list[Site | None]:
    """Return the sites that a scope can mean for the subject. None is among them if it can mean nothing."""
    found: list[Site | None] = []
    for site in here.sites:
        found += sites.nearest(site, scope)
    return list(dict.fromkeys(found))


def climb(here: Viewpoint, scope: Scope | None, sites: Sites, markers: Markers) -> Viewpoint | None:
    """Return the viewpoint whose subject is this one's unit, force or other scope; None if it is never in one."""
    if scope is None:
        return here
    nearest = nearest_sites(here, scope, sites)
    targets = tuple(site for site in nearest if site)
    if not targets:
        return None
    if targets == here.sites:
        return here
    if None in nearest:
        raise InexpressibleError(f"a condition on the {scope.word} of something that need not be in one")
    if all(site.role is SiteRole.TOP for site in targets):
        return army_or_force(targets)
    if scope is Scope.PARENT and here.is_on_link:
        return Viewpoint(targets, "parent", has_climbed=True)
    return Viewpoint(targets, _scope_id(here, scope, targets, sites, markers), has_climbed=True)


def _scope_id(here: Viewpoint, scope: Scope, targets: tuple[Site, ...], sites: Sites, markers: Markers) -> str:
    """Return an id to use as a scope. The apps go up to the first selection that has it, so none on the way may."""
    on_the_way: set[Site] = set()
    if scope is Scope.PARENT:
        on_the_way.update(here.sites)
    if here.has_climbed:
        for entry in here.entries:
            on_the_way.update(sites.below(entry, into_units=True))
    if not on_the_way.isdisjoint(targets) or any(site.role is SiteRole.TOP for site in targets):
        raise InexpressibleError("a count in something that has no one place above")

    are_several = len({site.book_entry for site in targets}) > 1
    if are_several and scope is not Scope.PARENT and not here.has_climbed:
        # One marker on every unit, or on every model, serves all such conditions.
        return markers.of_kind(scope)
    return markers.identify(mark_always(targets), {*targets, *on_the_way}, "holder")

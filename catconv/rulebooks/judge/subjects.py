"""A roster as written rules see it: a tree of subjects, each with the names that it answers to."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from catconv.engine.members import ForceState, RosterPart, SelectionState
from catconv.engine.profiles import categories_of
from catconv.engine.roster import RosterState
from catconv.exact import Number
from catconv.messages.labels import numbered
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.language import Scope
from catconv.rulebooks.model.sites import Site, Sites

_TAG = re.compile(r"\[([^][]+)\]")


class Subject:
    """The army, a force or a selection. `number` is how many there are of it in all.

    One that is `misplaced` stands where the book does not offer it: it is reported, and is otherwise not there.
    """

    def __init__(
        self,
        name: str,
        names: frozenset[str],
        parent: Subject | None,
        holder: RosterPart | None,
        site: Site | None = None,
    ) -> None:
        self.name = name
        self.names = names
        self.parent = parent
        self.holder = holder
        self.site = site
        self.number: int = holder.number if holder else parent.number if parent else 1
        self.army: Subject = parent.army if parent else self
        self.children: list[Subject] = []
        self.misplaced: list[Subject] = []

    def __repr__(self) -> str:
        return f"<Subject {self.name!r}>"

    @property
    def book_entry(self) -> BookEntry | None:
        return self.site.book_entry if self.site else None

    @property
    def is_selection(self) -> bool:
        return isinstance(self.holder, SelectionState)

    @property
    def is_unit(self) -> bool:
        return Scope.UNIT in self.names

    @property
    def line(self) -> int | None:
        return (self.holder.line if self.holder else None) or (self.parent.line if self.parent else None)

    @property
    def path(self) -> list[str]:
        """From the force down, in the player's own names."""
        if self.parent is None:
            return []
        # Namesakes in an export may share a line, or have none, so only a number tells them apart.
        if self.holder and self.holder.source:
            return [*self.parent.path, numbered(self.holder)]
        custom = self.holder.custom_name if isinstance(self.holder, ForceState | SelectionState) else ""
        return [*self.parent.path, f'{self.name} "{custom}"' if custom else self.name]

    def nearest(self, scope: Scope) -> Subject | None:
        if scope is Scope.PARENT:
            return self.parent
        subject: Subject | None = self
        while subject and scope not in subject.names:
            subject = None if scope is Scope.MODEL and subject.is_unit else subject.parent
        return subject

    def walk(self) -> Iterator[Subject]:
        yield self
        for child in self.children:
            yield from child.walk()

    @cached_property
    def inside(self) -> list[Subject]:
        """All below it. Seen from a selection, a unit that stands under it is there, but not what that unit holds."""
        if not self.is_selection:
            return [subject for child in self.children for subject in child.walk()]
        return [subject for child in self.children for subject in (child, *(() if child.is_unit else child.inside))]

    def total(self, cost_id: str) -> Number:
        """What all of it costs, with everything in it."""
        if self.holder is None:
            return sum(child.total(cost_id) for child in self.children)
        return self.holder.total_costs_by_id().get(cost_id, 0)


def by_the_book(roster: RosterState, sites: Sites) -> Subject:
    """The subjects of a roster that was made on the rulebook's own game."""
    by_id = sites.by_id
    site = by_id.get(roster.forces[0].catalogue.id, sites.armies[0]) if roster.forces else sites.armies[0]
    army = Subject(site.book_entry.name, site.names, None, roster, site)

    def add(selection: SelectionState, parent: Subject) -> None:
        site = by_id.get(selection.entry.link_id or "")
        if site and site.is_for_the_army and not parent.is_selection:
            parent = army
        subject = Subject(selection.entry.name, site.names if site else frozenset(), parent, selection, site)
        fits = site is not None and (parent.book_entry in site.holders or (parent is army and site.book_entry.is_unit))
        (parent.children if fits else parent.misplaced).append(subject)
        for child in selection.selections:
            add(child, subject)

    for force in roster.all_forces():
        holder = army
        if kind := by_id.get(force.entry.id):
            holder = Subject(kind.book_entry.name, kind.names, army, force, kind)
            army.children.append(holder)
        for selection in force.selections:
            add(selection, holder)
    return army


def by_name(roster: RosterState, fold: Callable[[str], str]) -> Subject:
    """The subjects of a roster of any game. A unit is a root selection that is a unit or a model, or has a model."""
    roster.price()
    catalogues = (force.catalogue.name for force in roster.forces)
    factions = {fold(name) for catalogue in catalogues for name in (catalogue, *catalogue.split(" - "))}
    army = Subject(roster.name, frozenset({Scope.ARMY, *factions}), None, roster)

    def add(member: ForceState | SelectionState, parent: Subject) -> None:
        names = {*map(fold, (*with_tags(member.entry.name), *with_tags(member.name))), *_kinds(member)}
        if isinstance(member, SelectionState):
            names.update(fold(category.name) for category in categories_of(member))
        subject = Subject(member.entry.name, frozenset(names), parent, member)
        parent.children.append(subject)
        children: list[ForceState | SelectionState] = [*member.selections, *member.forces]
        for child in children:
            add(child, subject)

    for force in roster.forces:
        add(force, army)
    return army


def with_tags(name: str) -> list[str]:
    """`Longstrike [Legends]` also answers to `Longstrike` and to `Legends`."""
    tags = _TAG.findall(name)
    return [name, _TAG.sub("", name).strip(), *tags] if tags else [name]


def _kinds(member: ForceState | SelectionState) -> Iterator[Scope]:
    if isinstance(member, ForceState):
        yield Scope.FORCE
        return
    has_models = any(selection.type == "model" for selection in member.below())
    if member.parent is member.force and (member.type != "upgrade" or has_models):
        yield Scope.UNIT
    if member.type == "model" or (member.type == "unit" and not has_models):
        yield Scope.MODEL

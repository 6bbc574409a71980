"""The forces and units of a YAML list."""

from collections.abc import Sequence

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.engine.members import ForceState
from catconv.engine.roster import RosterState
from catconv.formats.limits import MAX_SELECTIONS, too_many_selections
from catconv.lists.loadouts.unit import UnitFiller
from catconv.lists.model import ListItem
from catconv.lists.placement import NOT_OFFERED, Placer
from catconv.lists.resolver.forces import Roots, complete, force_named, implicit_force


class TypedArmy:
    def __init__(self, roster: RosterState, catalogue: Catalogue, placer: Placer) -> None:
        self._roster = roster
        self._catalogue = catalogue
        self._placer = placer
        self._contents: dict[ForceState, list[ListItem]] = {}
        self._size = 0

    def build(self, items: Sequence[ListItem]) -> None:
        loose = self._forces(self._roster, self._catalogue, items)
        if not self._contents:
            found = (self._placer.named(self._catalogue.root, item).options for item in loose)
            entry = implicit_force(self._roster, self._catalogue, [options[0] for options in found if options])
            self._contents[self._roster.place_force(entry)] = []
        for item in loose:
            self._contents[self._force_for(item)].append(item)
        self._count(loose)
        units = UnitFiller(self._placer)
        for force, contents in self._contents.items():
            Roots(force, self._placer).fill(contents, units.typed, lambda item, _: item.items)
        complete(self._roster, self._placer)

    def _forces(
        self, parent: RosterState | ForceState, catalogue: Catalogue, items: Sequence[ListItem]
    ) -> list[ListItem]:
        """Make the forces that items name, and give the other items."""
        others = []
        for item in items:
            entry = self._entry(parent, catalogue, item)
            if entry is None:
                others.append(item)
                continue
            self._count([item._replace(items=())])
            for _ in range(item.count):
                force = parent.place_force(entry)
                force.line, force.custom_name = item.line, item.custom_name
                self._contents[force] = []
                self._contents[force] += self._forces(force, force.catalogue, item.items)
                self._count(self._contents[force])
        return others

    def _entry(self, parent: RosterState | ForceState, catalogue: Catalogue, item: ListItem) -> Entry | None:
        lookup = self._placer.lookup
        entry = force_named(parent, catalogue, item.name, lookup)
        if entry and (entry.name == item.name or not lookup.exactly(catalogue.root, item.name)):
            return entry
        if self._placer.misplace and not lookup.find(catalogue.root, item.name):
            for other in catalogue.game.catalogues():
                if entry := force_named(self._roster, other, item.name, lookup):
                    self._placer.report(NOT_OFFERED, f"the force {entry.name!r} is not offered here", item.line)
                    return entry
        return None

    def _force_for(self, item: ListItem) -> ForceState:
        """What stands outside the written forces goes to the first that has a place for it."""
        for force in self._contents:
            if any(
                force.has_slot_for(force.candidate(each)) for each in Roots(force, self._placer).named(item).options
            ):
                return force
        return next(iter(self._contents))

    def _count(self, items: Sequence[ListItem]) -> None:
        """Refuse at once what would take long to build and then be refused."""
        self._size += sum(item.count * sum(1 for _ in item.walk()) for item in items)
        if self._size > MAX_SELECTIONS:
            raise too_many_selections()

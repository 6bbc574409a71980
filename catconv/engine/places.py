"""The places from which a rule is evaluated: roster › force › slot › selection › group › selection › …

Slots and groups are in no roster file, but they hold constraints and modifiers and can be scopes.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from catconv.data.entries import Entry
from catconv.data.options import EntryOption

if TYPE_CHECKING:
    from catconv.engine.members import ForceState, Member, SelectionState
    from catconv.engine.roster import RosterState

NO_CATEGORY = "(No Category)"


class Place:
    kind: ClassVar[str]
    roster: RosterState
    custom_name: str
    notes: str
    parent: Place | None = None  # the nearest selection, force or roster above
    force: ForceState | None = None  # the nearest force, this one included
    entry: Entry | None = None
    ids: frozenset[str] = frozenset()  # all that it is an instance of
    category_ids: tuple[str, ...] = ()
    number = 1  # how many there are of it in all, or of the selection that it stands in
    selections: Sequence[SelectionState] = ()
    forces: Sequence[ForceState] = ()

    @property
    def above(self) -> Place | None:
        """The next place up, slots and groups included."""
        return self.parent

    @property
    def entry_id(self) -> str:
        """The composite id by which a roster file names the entry: the links on the way to it, then its own."""
        return self.entry.path if self.entry else ""

    def is_named(self, id: str) -> bool:
        """Whether a scope with this id means this place."""
        return id in self.ids

    def customize(self, *, name: str | None = None, notes: str | None = None) -> None:
        """Give it a name or notes of the player's own. New Recruit keeps no notes on a force, and nothing on a slot."""
        drops = self.roster.app.drops_notes_on_forces
        if name is not None and not (drops and self.kind == "slot"):
            self.custom_name = name
        if notes is not None and not (drops and self.kind in ("slot", "force")):
            self.notes = notes
        self.roster.memo.clear()

    def lineage(self) -> Iterator[Place]:
        """This place, then each one above it."""
        place: Place | None = self
        while place is not None:
            yield place
            place = place.above

    def below(self, deep: bool = True, child_forces: bool = True) -> list[SelectionState]:
        """The selections here, in order; with `deep` those under them, with `child_forces` those of the forces below.

        A roster's selections are those of its top-level forces.
        """
        found: list[SelectionState] = []
        if deep:
            _descend(self.selections, found)
        else:
            found += self.selections
        if child_forces or self.parent is None:
            for force in self.forces:
                found += force.below(deep, child_forces)
        return found

    def all_forces(self) -> list[ForceState]:
        """The forces below, at any depth, each before its children."""
        return [found for force in self.forces for found in (force, *force.all_forces())]


def _descend(selections: Sequence[SelectionState], found: list[SelectionState]) -> None:
    for selection in selections:
        found.append(selection)
        if selection.selections:
            _descend(selection.selections, found)


class Group(Place):
    """A group of options under one force or selection."""

    kind = "group"
    parent: Member
    entry: Entry

    def __init__(self, parent: Member, option: EntryOption) -> None:
        self.roster = parent.roster
        self.parent = parent
        self.force = parent.force
        self.option = option
        self.entry = option.entry
        self.ids = option.entry.ids.union(option.entry.categories)

    @property
    def above(self) -> Place:
        return self.parent.group(self.option.groups[-1]) if self.option.groups else self.parent

    @property
    def entry_id(self) -> str:
        return self.parent.prefix + self.option.path

    @property
    def number(self) -> int:  # type: ignore[override]
        return self.parent.number

    @property
    def selections(self) -> Sequence[SelectionState]:  # type: ignore[override]
        return [selection for selection in self.parent.selections if self.option in selection.option.groups]


class Slot(Place):
    """A category in one force. The root selections with that primary category stand in it."""

    kind = "slot"
    parent: ForceState
    force: ForceState

    def __init__(self, force: ForceState, id: str, entry: Entry | None = None) -> None:
        self.roster = force.roster
        self.parent = self.force = force
        self.id = id
        self.entry = entry or force.entry.slots.get(id) or (None if id == NO_CATEGORY else force.catalogue.category(id))
        self.ids = self.entry.ids if self.entry else frozenset({id})
        self.custom_name = self.notes = ""

    @property
    def selections(self) -> Sequence[SelectionState]:  # type: ignore[override]
        return [selection for selection in self.force.selections if (selection.primary or NO_CATEGORY) == self.id]


class InfoPlace(Place):
    """A profile or rule, in the app that asks its conditions from under the selection that shows it."""

    kind = "shown"

    def __init__(self, parent: Place) -> None:
        self.roster = parent.roster
        self.parent = parent
        self.force = parent.force

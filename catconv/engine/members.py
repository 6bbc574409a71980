"""What a roster, a force and a selection have in common: a place in a file, notes and costs."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from catconv.data.entries import Entry
from catconv.data.options import EntryOption, Offer
from catconv.engine.logic import constraints, counts, fixpoint, modifiers
from catconv.engine.places import NO_CATEGORY, Group, Place, Slot
from catconv.errors import LimitError
from catconv.exact import Number, quotient, reduced
from catconv.formats.document import Form
from catconv.formats.limits import MAX_SELECTIONS
from catconv.formats.node import Node

if TYPE_CHECKING:
    from catconv.engine.roster import RosterState


def line_in_export(node: Node) -> int | None:
    """New Recruit's JSON is written for programs, and often on one line."""
    return None if node.document.form is Form.NEW_RECRUIT else node.line


def new_id() -> str:
    return os.urandom(8).hex("-", 2)


class RosterPart(Place):
    present = False  # whether it is in the roster, and not merely on offer or removed
    unit_costs: dict[str, Number] = {}  # noqa: RUF012 (replaced, never changed)
    source: Node | None = None  # where it stands in the export that it was read from
    _line: int | None = None

    @property
    def line(self) -> int | None:
        """The line of the list or export on which it stands."""
        return self._line or (line_in_export(self.source) if self.source else None)

    @line.setter
    def line(self, line: int | None) -> None:
        self._line = line

    @cached_property
    def notes(self) -> str:  # type: ignore[override]
        return self.source.text("customNotes") if self.source else ""

    def costs_by_id(self) -> dict[str, Number]:
        self.roster.price()
        return {id: reduced(cost * self.number) for id, cost in self.unit_costs.items()}

    def total_costs_by_id(self) -> dict[str, Number]:
        self.roster.price()
        totals: dict[str, Number] = {}
        for member in (self, *self.all_forces(), *self.below()):
            for id, cost in member.unit_costs.items():
                if cost:
                    totals[id] = totals.get(id, 0) + cost * member.number
        return {id: reduced(total) for id, total in totals.items()}

    @property
    def total_costs(self) -> dict[str, Number]:
        """What it costs with everything in it, by the name of the cost type."""
        return self.roster.by_name(self.total_costs_by_id())


class Member(RosterPart):
    """A force or a selection: it is of an entry, and holds selections."""

    parent: RosterState | Member
    force: ForceState
    entry: Entry
    selections: list[SelectionState]
    offer: Offer
    prefix = ""  # the links that stand before every composite id below it
    _groups: dict[EntryOption, Group]

    def __repr__(self) -> str:
        return f"<{self.kind.title()} {self.entry.name!r}>"

    @cached_property
    def id(self) -> str:
        return (self.source.get("id") if self.source else "") or new_id()

    @cached_property
    def custom_name(self) -> str:  # type: ignore[override]
        return self.source.get("customName") if self.source else ""

    @property
    def name(self) -> str:
        """The entry's name, after modifiers."""
        self.roster.price()
        return modifiers.name_of(self)

    @property
    def hidden(self) -> bool:
        self.roster.price()
        return modifiers.is_hidden(self)

    @property
    def costs(self) -> dict[str, Number]:
        """Its own costs by name, for all of its `number`, without those of the selections in it."""
        return self.roster.by_name(self.costs_by_id())

    def options(self) -> list[EntryOption]:
        """The entries that can be selected here, through groups and links, hidden ones too."""
        return list(self.offer.walk())

    def place(self, option: EntryOption, amount: int = 1) -> SelectionState:
        """A new selection with nothing in it, `amount` for each one of this. It need not be on offer here."""
        return SelectionState(self, option, amount * self.number).attach()

    def candidate(self, option: EntryOption) -> SelectionState:
        """An option as it stands while it is not selected: no part of the roster, and of number 0."""
        selection = SelectionState(self, option, 0)
        selection.categorise()
        return selection

    def group(self, option: EntryOption) -> Group:
        group = self._groups.get(option)
        if group is None:
            group = self._groups[option] = Group(self, option)
        return group

    def at(self, option: EntryOption) -> Group | SelectionState:
        """The place from which the rules of an option, entry or group, are evaluated."""
        return self.group(option) if option.entry.is_group else self.candidate(option)

    def limits(self, option: EntryOption) -> tuple[Number, Number | None]:
        """The fewest and the most of an option, entry or group, that one of this may have as the roster stands."""
        self.roster.settle()
        return constraints.bounds(self.at(option))

    def hides(self, option: EntryOption) -> bool:
        """Whether an option, or a group around it, is hidden as the roster stands."""
        self.roster.settle()
        return any(modifiers.is_hidden(self.at(each)) for each in (*option.groups, option))

    def sends(self, field: str) -> Iterator[modifiers.HeldModifier]:
        return ((modifier, self) for modifier in self.entry.sent_modifiers.get(field, ()))

    @property
    def sent_fields(self) -> Iterable[str]:
        return self.entry.sent_modifiers

    def _arrive(self) -> None:
        self.present = True
        for field in self.sent_fields:
            self.roster.scoped_holders.setdefault(field, {})[self] = None
        self.roster.changed()

    def detach(self) -> None:
        for member in (*self.forces, *reversed(self.selections)):
            member.detach()
        self.present = False
        scoped_holders = self.roster.scoped_holders
        for field in self.sent_fields:
            del scoped_holders[field][self]
            if not scoped_holders[field]:
                del scoped_holders[field]
        self.roster.changed()


class ForceState(Member):
    kind = "force"
    parent: RosterState | ForceState
    forces: list[ForceState]

    def __init__(self, parent: RosterState | ForceState, entry: Entry) -> None:
        self.roster = roster = parent.roster
        self.parent = parent
        self.force = self
        self.entry = entry
        self.catalogue = entry.catalogue
        self.offer = self.catalogue.root_offer(roster.app.imports_through_every_link)
        self.ids = entry.ids | {self.catalogue.id, "any"}
        self.force_ids: frozenset[str] = entry.ids | parent.force_ids if isinstance(parent, ForceState) else entry.ids
        self.selections = []
        self.forces = []
        self._groups = {}
        self._slots: dict[str, Slot] = {}
        self.identities: dict[EntryOption, frozenset[str]] = {}

    def place_force(self, entry: Entry) -> ForceState:
        return ForceState(self, entry).attach()

    def hides_force(self, entry: Entry) -> bool:
        return ForceState(self, entry).hidden

    def options(self) -> list[EntryOption]:
        """The root entries that this force has a slot for, hidden ones too."""
        self.roster.settle()
        offered = (option for option in self.offer.walk() if self.roster.app.offers_root_groups or not option.groups)
        return [option for option in offered if self.has_slot_for(self.candidate(option))]

    def has_slot_for(self, selection: SelectionState) -> bool:
        return selection.primary is None or selection.primary in self.entry.slots

    def slot(self, category_id: str | None) -> Slot:
        """The place of a category in this force."""
        category_id = category_id or NO_CATEGORY
        slot = self._slots.get(category_id)
        if slot is None:
            slot = self._slots[category_id] = Slot(self, category_id)
        return slot

    def identity(self, option: EntryOption, categories: tuple[str, ...]) -> frozenset[str]:
        if self.roster.app.selections_are_their_forces_and_group_links:
            return option.ids.union(categories, option.group_link_ids, self.force_ids)
        return option.ids.union(categories)

    def attach(self) -> ForceState:
        self.parent.forces.append(self)
        self.roster.cost_types.update(self.catalogue.cost_types)
        self._arrive()
        return self

    def detach(self) -> None:
        super().detach()
        self.parent.forces.remove(self)


class SelectionState(Member):
    """`number` is the total, as in a file: the `amount` for each one of the parent, times the parent's number."""

    kind = "selection"
    parent: Member
    associations: tuple[tuple[str, SelectionState], ...] = ()  # the id of an association, and the selection pointed at
    recategorised = False

    def __init__(self, parent: Member, option: EntryOption, number: int) -> None:
        self.roster = parent.roster
        self.parent = parent
        self.force = force = parent.force
        self.option = option
        self.entry = entry = option.entry
        self.number = number
        self.category_ids = option.categories
        self.primary = entry.primary
        ids = force.identities.get(option)
        self.ids = (
            force.identities.setdefault(option, force.identity(option, option.categories)) if ids is None else ids
        )
        self.selections = []
        self._groups = {}

    @property
    def offer(self) -> Offer:  # type: ignore[override]
        return self.entry.offer

    @property
    def prefix(self) -> str:  # type: ignore[override]
        return self.parent.prefix + self.option.prefix

    @property
    def entry_id(self) -> str:
        return self.parent.prefix + self.option.path

    @property
    def entry_group_id(self) -> str | None:
        return self.parent.prefix + self.option.groups[-1].path if self.option.groups else None

    @property
    def type(self) -> str:
        """`unit`, `model` or `upgrade`."""
        return self.entry.type

    @property
    def amount(self) -> Number:
        return quotient(self.number, self.parent.number or 1)

    @property
    def above(self) -> Place:
        if self.option.groups:
            return self.parent.group(self.option.groups[-1])
        return self.force.slot(self.primary) if self.parent is self.force else self.parent

    def is_named(self, id: str) -> bool:
        return id in self.entry.ids or id in self.category_ids

    @property
    def hidden(self) -> bool:
        return super().hidden or self.has_lost_its_slot

    @property
    def has_lost_its_slot(self) -> bool:
        """New Recruit hides a root selection that a modifier has moved to a slot which its force does not have."""
        moved = self.primary != self.entry.primary and self.parent is self.force
        return moved and self.roster.app.hides_without_slot and self.primary not in self.force.entry.slots

    @property
    def sent_fields(self) -> Iterable[str]:
        return self.option.sent_modifiers

    def sends(self, field: str) -> Iterator[modifiers.HeldModifier]:
        for option, modifier in self.option.sent_modifiers.get(field, ()):
            yield modifier, self if option is self.option else self.parent.group(option)

    def attach(self) -> SelectionState:
        roster = self.roster
        if roster.size >= MAX_SELECTIONS:
            raise LimitError(f"the roster has more than the limit of {MAX_SELECTIONS:,} selections")
        roster.size += 1
        self.parent.selections.append(self)
        counts.retally(self, self.ids, self.number)
        self._arrive()
        return self

    def detach(self) -> None:
        super().detach()
        self.roster.size -= 1
        counts.retally(self, self.ids, -self.number)
        self.parent.selections.remove(self)

    def renumber(self, number: int) -> None:
        """Set the total, and scale everything in the selection with it."""
        for child in self.selections:
            child.renumber(max(1, child.number * number // self.number))
        counts.retally(self, self.ids, number - self.number)
        self.number = number
        self.roster.changed()

    def categorise(self) -> None:
        if self.option.has_category_modifiers or "category" in self.roster.scoped_holders:
            fixpoint.categorise(self)

    def recategorise(self, categories: tuple[str, ...], primary: str | None) -> None:
        ids = self.force.identity(self.option, categories)
        if self.number:
            counts.retally(self, ids - self.ids, self.number)
            counts.retally(self, self.ids - ids, -self.number)
            self.roster.categories_moved()
        self.ids, self.category_ids, self.primary, self.recategorised = ids, categories, primary, True

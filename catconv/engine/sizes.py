"""What a unit costs at each size that its rules allow, found by building it in a trial roster.

A squad of 1 to 3 soldiers at 10 points, each with a required rifle at 2, has the sizes `{1: 12, 2: 24, 3: 36}`.
A price is that of the first such unit in an otherwise empty force, with the wargear that it starts with.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import ModelFinder, is_always_hidden, is_unit
from catconv.engine import defaults
from catconv.engine.automatic import follow_automatic_limits
from catconv.engine.composition import Composition
from catconv.engine.logic.modifiers import is_hidden
from catconv.engine.members import ForceState, SelectionState
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError, LimitError
from catconv.exact import Number
from catconv.formats.limits import MAX_STARTING_SELECTIONS

_MOST_STEPS = 200
_MOST_STEPS_WITHOUT_A_MAXIMUM = 30

CostsBySize = dict[int, dict[str, Number]]
# A top-level force, or one and its child force.
_ForcePath = tuple[Entry, ...]


class Sizes(NamedTuple):
    """The costs by number of models, smallest first. An `open_ended` unit can be larger than the last of them."""

    costs: CostsBySize
    open_ended: bool = False


class UnitPricer:
    """Prices the units of one catalogue. Making one costs nothing, and its trial forces serve every unit."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._finder = ModelFinder()
        self._trial_forces: dict[_ForcePath, ForceState] = {}

    def units(self) -> list[EntryOption]:
        """Return the root entries that are units, imported ones too. Nothing is priced."""
        return [option for option in self.catalogue.root.walk() if self.is_unit(option)]

    def is_unit(self, option: EntryOption) -> bool:
        """Return whether an option is a unit that some army can see."""
        return not is_always_hidden(option.entry) and is_unit(option.entry)

    @contextmanager
    def selected(self, unit: EntryOption) -> Iterator[SelectionState]:
        """Yield the unit as it starts, alone in a force that has a slot for it."""
        force = self._force_for(unit)
        try:
            force.roster.settle()
            selection = defaults.add(force, unit)
            # Each of its sizes is a trial of the whole unit.
            if force.roster.size > MAX_STARTING_SELECTIONS:
                raise LimitError(f"starts with more than the limit of {MAX_STARTING_SELECTIONS:,} selections")
            follow_automatic_limits(force.roster)
            yield selection
        finally:
            for left_over in force.selections[::-1]:
                left_over.detach()

    def sizes(self, unit: EntryOption) -> Sizes:
        """Return a unit's legal sizes with their costs. If none is found, the size that it starts with."""
        found: CostsBySize = {}
        with self.selected(unit) as selection:
            composition = Composition(selection, self._finder)
            as_it_starts = {composition.size: _costs_of(selection)}
            choices = composition.choices()
            open_ended = _record_sizes(composition, found)
        for choice in choices:
            with self.selected(unit) as selection:
                composition = Composition(selection, self._finder)
                if composition.choose(choice):
                    open_ended |= _record_sizes(composition, found)
        costs = dict(sorted(found.items())) or as_it_starts
        smallest = min(costs)
        # Data often leaves out the maximum of a named model, and then every size has one price.
        if open_ended and all(price == costs[smallest] for price in costs.values()):
            costs = {smallest: costs[smallest]}
        return Sizes(costs, open_ended)

    def _force_for(self, unit: EntryOption) -> ForceState:
        """Return the first trial force with a slot for the unit, or else the first of all."""
        for path in self._force_paths:
            if unit.entry.primary in path[-1].slots:
                return self._trial_force(path)
        return self._trial_force(self._force_paths[0])

    @cached_property
    def _force_paths(self) -> list[_ForcePath]:
        """Each force and each child force, those in view first."""
        top_forces = self.catalogue.force_entries
        if not top_forces:
            raise CatconvError(f"{self.catalogue.game.name} has no kind of force, so its units cannot be priced")
        paths: list[_ForcePath] = []
        for top in top_forces:
            paths.append((top,))
            paths += [(top, child) for child in top.forces]
        hidden_tops = {top for top in top_forces if is_hidden(self._trial_force((top,)))}
        return sorted(paths, key=lambda path: (path[0] in hidden_tops, path[-1].hidden))

    def _trial_force(self, path: _ForcePath) -> ForceState:
        """Return the empty force at the end of a path, in a roster of its own."""
        if path not in self._trial_forces:
            roster = RosterState(self.catalogue.game)
            roster.cost_limits = {}
            force = roster.place_force(path[0])
            for child in path[1:]:
                force = force.place_force(child)
            self._trial_forces[path] = force
        return self._trial_forces[path]


def _costs_of(unit: SelectionState) -> dict[str, Number]:
    """Return a unit's costs in the game's order of cost types, so that every size lists them alike."""
    costs = unit.total_costs
    names = [unit.roster.cost_name(id) for id in unit.roster.cost_types]
    in_order = {name: costs[name] for name in names if name in costs}
    return in_order | costs


def _record_sizes(composition: Composition, found: CostsBySize) -> bool:
    """Shrink and then grow a unit, and add each new legal size to `found`. Return whether it could grow further."""

    def record() -> None:
        size = composition.size
        if size not in found and composition.is_legal():
            found[size] = _costs_of(composition.unit)

    composition.repair()
    record()
    for _ in range(_MOST_STEPS):
        if not composition.shrink():
            break
        record()
    for _ in range(_MOST_STEPS):
        if composition.steps_without_a_maximum >= _MOST_STEPS_WITHOUT_A_MAXIMUM:
            break
        if not composition.grow():
            return False
        record()
    return True

"""What a unit costs at each size that its rules allow, found by building it in a scratch roster.

A price is that of the first such unit in an otherwise empty force, with the wargear that it starts with.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.engine import defaults
from catconv.engine.automatic import follow_automatic_limits
from catconv.engine.composition import Composition, ModelFinder, has_a_stat_line
from catconv.engine.logic.modifiers import is_hidden
from catconv.engine.members import ForceState, SelectionState
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.exact import Number

_MOST_STEPS = 200
_STEPS_WITHOUT_A_MAXIMUM = 30


class Sizes(NamedTuple):
    """The costs by number of models, smallest first. An `open_ended` unit can be larger than the last of them."""

    costs: dict[int, dict[str, Number]]
    open_ended: bool = False


class UnitPricer:
    """Prices the units of one catalogue. Making one costs nothing, and its scratch forces serve every unit."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._finder = ModelFinder()
        self._forces: dict[tuple[Entry, ...], ForceState] = {}
        self._ways: list[tuple[Entry, ...]] = []

    def units(self) -> list[EntryOption]:
        """The root entries that are units, imported ones too. Nothing is priced."""
        return [option for option in self.catalogue.root.walk() if self.is_unit(option)]

    def is_unit(self, option: EntryOption) -> bool:
        """Whole games give every entry the type `upgrade`, so one with models or with a stat line counts too."""
        entry = option.entry
        if entry.hidden and "hidden" not in entry.modifiers:
            return False
        return entry.type != "upgrade" or self._finder.offers_models(entry) or has_a_stat_line(entry)

    @contextmanager
    def selected(self, unit: EntryOption) -> Iterator[SelectionState]:
        """The unit as it starts, alone in a force that has a slot for it."""
        force = self._force_for(unit)
        try:
            force.roster.settle()
            selection = defaults.add(force, unit)
            follow_automatic_limits(force.roster)
            yield selection
        finally:
            for left in force.selections[::-1]:
                left.detach()

    def sizes(self, unit: EntryOption) -> Sizes:
        """A unit for which no legal size is found has the one that it starts with."""
        found: dict[int, dict[str, Number]] = {}
        with self.selected(unit) as selection:
            composition = Composition(selection, self._finder)
            start = {composition.size: _price(selection)}
            choices = composition.choices()
            open_ended = _explore(composition, found)
        for choice in choices:
            with self.selected(unit) as selection:
                composition = Composition(selection, self._finder)
                if composition.choose(choice):
                    open_ended |= _explore(composition, found)
        costs = dict(sorted(found.items())) or start
        smallest = min(costs)
        # Data often leaves out the maximum of a named model, and then every size has one price.
        if open_ended and all(price == costs[smallest] for price in costs.values()):
            costs = {smallest: costs[smallest]}
        return Sizes(costs, open_ended)

    def _force_for(self, unit: EntryOption) -> ForceState:
        self._ways = self._ways or self._ways_to_forces()
        primary = unit.entry.primary
        return self._force(next((way for way in self._ways if primary in way[-1].slots), self._ways[0]))

    def _ways_to_forces(self) -> list[tuple[Entry, ...]]:
        """Each force and child force, those in view first."""
        tops = self.catalogue.force_entries
        if not tops:
            raise CatconvError(f"{self.catalogue.game.name} has no kind of force, so its units cannot be priced")
        ways = [way for top in tops for way in ((top,), *((top, child) for child in top.forces))]
        hidden = {top for top in tops if is_hidden(self._force((top,)))}
        return sorted(ways, key=lambda way: (way[0] in hidden, way[-1].hidden))

    def _force(self, way: tuple[Entry, ...]) -> ForceState:
        if way not in self._forces:
            roster = RosterState(self.catalogue.game)
            roster.cost_limits = {}
            force = roster.place_force(way[0])
            self._forces[way] = force.place_force(way[1]) if way[1:] else force
        return self._forces[way]


def _price(unit: SelectionState) -> dict[str, Number]:
    """In the game's order of cost types, so that every size lists them alike."""
    costs, roster = unit.total_costs, unit.roster
    return {name: costs[name] for name in map(roster.cost_name, roster.cost_types) if name in costs} | costs


def _explore(composition: Composition, found: dict[int, dict[str, Number]]) -> bool:
    """Note the price of each legal size not yet found, and say whether the unit could have grown further."""

    def note() -> None:
        if composition.size not in found and composition.is_legal():
            found[composition.size] = _price(composition.unit)

    composition.repair()
    note()
    for _ in range(_MOST_STEPS):
        if not composition.shrink():
            break
        note()
    for _ in range(_MOST_STEPS):
        if composition.steps_without_a_maximum >= _STEPS_WITHOUT_A_MAXIMUM:
            break
        if not composition.grow():
            return False
        note()
    return True

"""The search for a legal way to take a unit.

It starts from the defaults, takes one broken rule, and tries every choice that could mend it, depth first. A legal unit
differs from any illegal one by such a choice, so a search that runs out of choices has proved that there is none.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.engine import defaults
from catconv.engine.logic.modifiers import held, is_hidden
from catconv.engine.members import Member, SelectionState
from catconv.engine.roster import RosterState
from catconv.engine.violations import Violation, violations_in
from catconv.lint.never_legal.choices import Choice, Choices

# A fault shows within a few dozen tries. Past these bounds the search gives up, and says nothing.
_MOST_TRIES = 200
_MOST_SELECTIONS = 300


class _RepairStep(NamedTuple):
    """A unit as it is after some choices, the rules that it breaks, and what could mend each."""

    unit: SelectionState
    broken: dict[Hashable, tuple[Violation, list[Choice]]]


class _GivenUpError(Exception):
    pass


def lasting_violations(force_entry: Entry, option: EntryOption, choices: Choices) -> list[Violation]:
    """The rules of a root entry that cannot all be kept, the one that it starts by breaking first; or none."""
    unit = defaults.add(_empty_force(force_entry), option)
    if _is_always_hidden(unit) or unit.roster.size > _MOST_SELECTIONS:
        return []
    search = _Search(choices)
    trial = search.trial(unit)
    # One rule at a time, so that choices which have nothing to do with a fault do not multiply the tries.
    waiting = set(trial.broken)
    try:
        for key in list(trial.broken):
            waiting.remove(key)
            if (mended := search.mended(trial, waiting)) is None:
                return list(search.met.values())
            trial = mended
    except _GivenUpError:
        pass
    return []


def _empty_force(entry: Entry) -> Member:
    return RosterState(entry.catalogue.game).place_force(entry)


def _is_always_hidden(unit: SelectionState) -> bool:
    return is_hidden(unit) and not any(modifier.queries for modifier, _ in held(unit, "hidden"))


class _Search:
    def __init__(self, choices: Choices) -> None:
        self.met: dict[Hashable, Violation] = {}
        self._choices = choices
        self._tries = 0

    def trial(self, unit: SelectionState) -> _RepairStep:
        broken: dict[Hashable, tuple[Violation, list[Choice]]] = {}
        for violation in violations_in(unit):
            if violation.is_error and (choices := self._choices.mending(violation, unit)) is not None:
                broken[violation.kind, violation.rule, violation.holder.entry_id] = violation, choices
        if unit.roster.unevaluated:
            broken.clear()
        return _RepairStep(unit, broken)

    def mended(self, start: _RepairStep, waiting: set[Hashable]) -> _RepairStep | None:
        """A unit that breaks none but the `waiting` rules."""
        self.met.clear()
        seen = {_shape(start.unit)}
        pending: list[tuple[SelectionState, Choice]] = []
        trial = start
        while broken := [key for key in trial.broken if key not in waiting]:
            key = min(broken, key=lambda key: len(trial.broken[key][1]))
            violation, choices = trial.broken[key]
            self.met.setdefault(key, violation)
            pending += [(trial.unit, choice) for choice in reversed(choices)]
            if (unit := self._next_unseen(pending, seen)) is None:
                return None
            trial = self.trial(unit)
        return trial

    def _next_unseen(self, pending: list[tuple[SelectionState, Choice]], seen: set[Hashable]) -> SelectionState | None:
        while pending:
            self._tries += 1
            unit = _after(*pending.pop())
            if self._tries > _MOST_TRIES or unit.roster.size > _MOST_SELECTIONS:
                raise _GivenUpError
            if (shape := _shape(unit)) not in seen:
                seen.add(shape)
                return unit
        return None


def _after(unit: SelectionState, choice: Choice) -> SelectionState:
    """A copy of the unit, in a roster of its own, with the choice made."""
    copies: dict[Member, Member] = {unit.parent: _empty_force(unit.force.entry)}
    for selection in (unit, *unit.below()):
        copy = copies[selection] = copies[selection.parent].place(selection.option)
        copy.renumber(selection.number)
    chosen, twin = copies[choice.selection], copies[unit]
    assert isinstance(chosen, SelectionState) and isinstance(twin, SelectionState)
    twin.roster.settle()
    if choice.option:
        defaults.add(chosen, choice.option)
    elif chosen.number > chosen.parent.number:
        chosen.renumber(chosen.number - chosen.parent.number)
    else:
        chosen.detach()
    return twin


def _shape(selection: SelectionState) -> Hashable:
    """The same for two units that differ only in the order of their selections, or in how equal ones are stacked."""
    inside: Counter[Hashable] = Counter()
    for child in selection.selections:
        inside[_shape(child)] += child.number // selection.number
    return selection.option, frozenset(inside.items())

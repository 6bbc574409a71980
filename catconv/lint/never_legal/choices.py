"""The choices inside a unit that could mend one broken rule.

Whenever the answer is a list, it is complete: any unit that keeps the rule differs from this one by a choice in it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from catconv.data.links import elements_leading_to
from catconv.data.logic import Constraint, LocalGroup, Modifier, ModifierScope, Query
from catconv.data.options import EntryOption
from catconv.engine.logic.constraints import subject_of
from catconv.engine.logic.modifiers import HeldModifier, held
from catconv.engine.logic.scopes import SCOPES, scope_of
from catconv.engine.members import SelectionState
from catconv.engine.places import Group, Place
from catconv.engine.violations import Violation
from catconv.lint.index import GameIndex, is_sent

_OF_THE_ARMY = ("forceEntry", "forceEntryLink", "catalogue", "gameSystem")
_WITHIN_A_UNIT = ("root-entry", "unit", "model", "upgrade", "model-or-unit")


class Choice(NamedTuple):
    """To select an option in a selection, or with None to take one of that selection away."""

    selection: SelectionState
    option: EntryOption | None


class _BeyondTheUnitError(Exception):
    """The rest of the army, or something that is not followed here, may bear on the rule."""


class Choices:
    def __init__(self, game: GameIndex) -> None:
        self._game = game
        self._leading_to: dict[str, set[str]] = {}
        self._scoped_holders: dict[str, list[tuple[ModifierScope, str]]] = {}

    def mending(self, violation: Violation, unit: SelectionState) -> list[Choice] | None:
        """The likeliest first. None if the rule is not the unit's own affair, and may be met some other way."""
        try:
            found = dict.fromkeys(self._mending(violation, unit))
        except _BeyondTheUnitError:
            return None
        return [choice for choice in found if choice.option or choice.selection is not unit]

    def _mending(self, violation: Violation, unit: SelectionState) -> Iterator[Choice]:
        kind, holder, scope, rule = violation.kind, violation.holder, violation.scope, violation.rule
        if kind == "hidden" and holder is not unit:
            yield from _removing(holder)
            yield from self._switching(self._modifiers(scope, "hidden", unit), unit)
        elif isinstance(rule, Constraint) and _is_in(holder, unit):
            yield from self._recounting(violation, rule, unit)
            yield from self._switching(self._modifiers(holder, rule.id, unit), unit)
            if kind == "min":
                for place in _with_its_groups(holder):
                    yield from self._switching(self._modifiers(place, "hidden", unit), unit)
            yield from _removing(holder)
        elif isinstance(rule, Modifier) and rule.queries and _is_in(holder, unit):
            yield from self._switching([(rule, scope)], unit)
            yield from _removing(scope)
            yield from _removing(holder)
        else:
            raise _BeyondTheUnitError

    def _recounting(self, violation: Violation, rule: Constraint, unit: SelectionState) -> Iterator[Choice]:
        """More of the army cannot mend a maximum that the unit alone breaks, so that one is judged in any scope."""
        kind, holder, scope = violation.kind, violation.holder, violation.scope
        subject, inside = subject_of(rule, holder, scope), _is_in(scope, unit)
        if rule.percent or rule.field != "selections" or self._is_unsteady(subject):
            raise _BeyondTheUnitError
        if kind == "max" and (inside or holder is not unit):
            return _fewer(scope if inside else unit, subject)
        if inside:
            return self._more(scope, subject, rule.deep)
        raise _BeyondTheUnitError

    def _modifiers(self, place: Place, field: str, unit: SelectionState) -> list[HeldModifier]:
        """Those of a field, unless something that is not selected now could send another."""
        for reach, sender in self._sent(field):
            from_the_army = reach.attached or (reach.entries and reach.scope not in _WITHIN_A_UNIT)
            arrives = from_the_army or not self._leads_to(sender).isdisjoint(unit.entry.ids)
            if arrives and not reach.shown and place.ids.issuperset(reach.only):
                raise _BeyondTheUnitError
        return held(place, field)

    def _sent(self, field: str) -> list[tuple[ModifierScope, str]]:
        """Where each modifier of a field is sent, with the id of what sends it."""
        if field not in self._scoped_holders:
            items = filter(is_sent, self._game.modifiers_of.get(field, ()))
            found = ((Modifier(item.node, ()).reach, item.owner.id) for item in items)
            self._scoped_holders[field] = [(reach, sender) for reach, sender in found if reach]
        return self._scoped_holders[field]

    def _switching(self, modifiers: Iterable[HeldModifier], unit: SelectionState) -> Iterator[Choice]:
        """What could change whether these apply, or how many times."""
        for modifier, holder in modifiers:
            for query in modifier.queries:
                scope = self._scope_within(query, holder, unit)
                if scope and scope.number and query.type not in ("instanceOf", "notInstanceOf"):
                    if query.field != "selections" or not query.child or query.scope.endswith(("-self", "ancestor")):
                        raise _BeyondTheUnitError
                    child = "any" if query.percent else query.child
                    yield from _fewer(scope, child)
                    yield from self._more(scope, child, query.deep)

    def _scope_within(self, query: Query, holder: Place, unit: SelectionState) -> Place | None:
        scope = scope_of(holder, query.scope)
        inside = query.scope in SCOPES if scope is None else _is_in(scope, unit)
        if not inside or query.attached or isinstance(query, LocalGroup) or self._is_unsteady(query.child):
            raise _BeyondTheUnitError
        return scope

    def _is_unsteady(self, id: str) -> bool:
        """Whether a selection is this id or not according to its force, or to modifiers."""
        return id in self._modified_categories or any(item.tag in _OF_THE_ARMY for item in self._game.named(id))

    @cached_property
    def _modified_categories(self) -> set[str]:
        return {modifier.get("value") for modifier in self._game.modifiers_of.get("category", ())}

    def _more(self, scope: Place, id: str, deep: bool) -> Iterator[Choice]:
        """Every way to raise the count of an id."""
        parent = scope.parent if isinstance(scope, Group) else scope
        assert isinstance(parent, SelectionState)
        offers = [(parent, scope.option.walk() if isinstance(scope, Group) else parent.offer.walk())]
        offers += [(selection, selection.offer.walk()) for selection in (scope.below() if deep else ())]
        indirect = []
        for selection, options in offers:
            for option in options:
                if id in selection.force.identity(option, option.categories):
                    yield Choice(selection, option)
                elif deep and not self._leads_to(id).isdisjoint(option.entry.ids):
                    indirect.append(Choice(selection, option))
        yield from indirect

    def _leads_to(self, id: str) -> set[str]:
        """The ids of all that may have this entry, group, category or type of entry somewhere inside."""
        if id not in self._leading_to:
            game = self._game
            pending = [*game.named(id), *game.links_to.get(id, ())]
            if not pending:
                pending = [
                    item for item in game.items("selectionEntry") if id in (item.get("type"), item.get("subType"))
                ]
            seen = elements_leading_to(pending, lambda id: game.links_to.get(id, ()))
            self._leading_to[id] = {item.id for item in seen}
        return self._leading_to[id]


def _is_in(place: Place, unit: SelectionState) -> bool:
    return unit in place.lineage()


def _with_its_groups(holder: Place) -> Iterator[Place]:
    yield holder
    while isinstance(above := holder.above, Group):
        yield (holder := above)


def _removing(place: Place) -> Iterator[Choice]:
    return (Choice(each, None) for each in place.lineage() if isinstance(each, SelectionState) and each.present)


def _fewer(scope: Place, id: str) -> Iterator[Choice]:
    """Every way to lower the count of an id: less of it, or of a selection between it and the scope."""
    below = scope.below()
    inside = set(below)
    for selection in reversed(below):
        if id in selection.ids:
            yield from (choice for choice in _removing(selection) if choice.selection in inside)

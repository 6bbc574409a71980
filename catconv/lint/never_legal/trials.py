"""Trying every unit of a game, and putting what cannot be mended into words."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from catconv.data.elements import Element
from catconv.data.entries import Entry
from catconv.data.logic import Modifier
from catconv.data.options import EntryOption
from catconv.engine.places import Place
from catconv.engine.violations import Violation
from catconv.errors import LimitError
from catconv.exact import spelled
from catconv.formats.node import Node
from catconv.lint.bounds import WrittenBounds
from catconv.lint.check import Problem
from catconv.lint.index import GameIndex, IndexedElement
from catconv.lint.never_legal.choices import Choices
from catconv.lint.never_legal.repairs import lasting_violations
from catconv.lint.repository import Repository

_MOST_RULES_SHOWN = 6


class UnitTrials:
    def __init__(self, game: GameIndex, repository: Repository) -> None:
        self._game = game
        self._repository = repository
        self._bounds = WrittenBounds(game)

    def problems(self) -> Iterator[Problem]:
        """One for each cause, at the first unit that has it."""
        choices = Choices(self._game)
        causes: dict[frozenset[object], tuple[list[Violation], dict[IndexedElement, None]]] = {}
        for force_entry, option in self._units():
            try:
                broken = lasting_violations(force_entry, option, choices)
            except (LimitError, RecursionError):  # Its defaults alone are more than a roster may hold.
                continue
            if broken and not self._is_plain_to_see(broken, option.entry):
                cause = frozenset(violation.rule or _entry_of(violation.scope).target for violation in broken)
                causes.setdefault(cause, (broken, {}))[1][self._place_of(option.entry, broken)] = None
        for broken, (unit, *others) in causes.values():
            reasons = list(dict.fromkeys(map(_reason, broken)))[:_MOST_RULES_SHOWN]
            also = [f"the same holds for {', '.join(repr(other.path) for other in others)}"] if others else []
            text = f"can never be legal; it starts with a fault in {_entry_of(broken[0].holder).name.strip()!r}"
            yield Problem(unit, text, ("every choice breaks one of these:", *reasons, *also))

    def _units(self) -> Iterator[tuple[Entry, EntryOption]]:
        """Each root entry once, with a force to try it in. Which force it is has no bearing on the verdict."""
        game, data = self._game, self._game.data
        complete = {file.source for file in game.complete_files}
        tried: set[Element] = set()
        for catalogue in data.catalogues() if data else ():
            if catalogue.file.data_file in complete and not catalogue.missing and catalogue.force_entries:
                for option in catalogue.root.walk():
                    entry = option.entry
                    if entry.elements[-1] not in tried and any(map(self._is_wanted, entry.elements)):
                        tried.add(entry.elements[-1])
                        yield catalogue.force_entries[0], option

    def _is_wanted(self, element: Element) -> bool:
        return self._repository.wants(element.file.data_file.file)

    @cached_property
    def _items(self) -> dict[Node, IndexedElement]:
        tags = {tag for file in self._game.files for tag in file.by_tag}
        return {item.node: item for item in self._game.items(*tags)}

    def _place_of(self, unit: Entry, broken: list[Violation]) -> IndexedElement:
        """The unit's own entry, unless a rule at fault is written in the link to it."""
        link, target = self._items[unit.node], self._items[unit.target.node]
        holders = (self._items[_entry_of(violation.holder).node] for violation in broken)
        in_link = any(link in holder.lineage() for holder in holders) and self._is_wanted(unit.elements[-1])
        return link if in_link or not self._is_wanted(unit.target) else target

    def _is_plain_to_see(self, broken: list[Violation], unit: Entry) -> bool:
        """Whether another check reports the cause, at a line of this very unit."""
        own = {self._items[element.node] for element in unit.elements}
        for violation in broken:
            for element in _entry_of(violation.holder).elements:
                item = self._items[element.node]
                if not own.isdisjoint(item.lineage()) and (self._bounds.clash(item) or self._bounds.group_fault(item)):
                    return True
        return False


def _entry_of(place: Place) -> Entry:
    assert place.entry is not None
    return place.entry


def _reason(violation: Violation) -> str:
    places = [place for place in violation.holder.lineage() if place.kind in ("selection", "group")]
    path = " > ".join(_entry_of(place).name.strip() for place in reversed(places[:-1] or places))
    rule = violation.rule
    if rule is None:
        return f"- {path}: selected while hidden"
    if isinstance(rule, Modifier):
        return f"- {path}: {rule.value} ({rule.node.location})"
    bound = f"at {'least' if violation.kind == 'min' else 'most'} {spelled(violation.limit)}"
    return f"- {path}: {spelled(violation.actual)} selected, {bound} ({rule.node.location})"

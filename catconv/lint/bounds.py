"""What the constraints of a game require whatever the roster: the limits that no modifier changes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from catconv.exact import Number, parse_number, spelled
from catconv.formats.limits import MAX_DEPTH
from catconv.lint.index import ENTRIES, GameIndex, IndexedElement, is_sent

_OPTIONS = (*ENTRIES, "entryLink")
_WIDENING_FLAGS = ("includeChildSelections", "includeChildForces")


class WrittenBound(NamedTuple):
    value: Number
    constraint: IndexedElement


class AmountRange(NamedTuple):
    """How many selections an option must, and may, give under one parent."""

    fewest: Number
    most: Number | float


class WrittenBounds:
    def __init__(self, game: GameIndex) -> None:
        self._game = game
        self._spans: dict[IndexedElement, AmountRange] = {}
        self._changers: dict[str, tuple[set[IndexedElement], set[IndexedElement | None]]] = {}

    def clash(self, holder: IndexedElement) -> tuple[WrittenBound, WrittenBound] | None:
        """A minimum and a maximum that cannot both hold, at least one of them written on the holder itself."""
        minimums, maximums = self._limits(holder)
        for least in minimums:
            for most in maximums:
                if (
                    least.value > most.value
                    and holder in (least.constraint.parent, most.constraint.parent)
                    and _counts_no_less(most.constraint, least.constraint)
                    and self._is_fixed(least, holder)
                    and self._is_fixed(most, holder)
                    and not self._is_always_hidden(holder)
                ):
                    return least, most
        return None

    def group_fault(self, group: IndexedElement) -> str | None:
        """Why a group's members cannot meet its limits. For a link, only if its target alone has no such fault."""
        target = self._game.target(group)
        if target is None or target.tag != "selectionEntryGroup":
            return None
        own = self._own_span(group)
        if own == (0, inf) or own.fewest > own.most or self._is_always_hidden(group):
            return None
        members = self._sum_of_members(group, 0)
        if members.fewest > own.most:
            fault = (
                f"allows at most {_spelled(own.most)}, but its members' minimums add up to {spelled(members.fewest)}"
            )
        elif own.fewest > members.most and not self._gains_members(group):
            fault = (
                f"needs at least {spelled(own.fewest)}, but its members' maximums add up to {_spelled(members.most)}"
            )
        else:
            return None
        return None if target is not group and self.group_fault(target) else fault

    def _limits(self, holder: IndexedElement) -> tuple[list[WrittenBound], list[WrittenBound]]:
        minimums, maximums = [], []
        for part in self._game.merged(holder):
            for constraint in part.children:
                if constraint.tag == "constraint":
                    value, kind = parse_number(constraint.get("value")), constraint.get("type")
                    if value is not None and value > 0 and kind in ("min", "exactly"):
                        minimums.append(WrittenBound(value, constraint))
                    if value is not None and value >= 0 and kind in ("max", "exactly"):
                        maximums.append(WrittenBound(value, constraint))
        return minimums, maximums

    def _own_span(self, option: IndexedElement) -> AmountRange:
        minimums, maximums = self._limits(option)
        return AmountRange(
            max(self._per_parent(minimums, option), default=0), min(self._per_parent(maximums, option), default=inf)
        )

    def _per_parent(self, limits: list[WrittenBound], option: IndexedElement) -> Iterator[Number]:
        for limit in limits:
            if _counted(limit.constraint) == ("selections", "parent", "", False) and self._is_fixed(limit, option):
                yield limit.value

    def _span(self, option: IndexedElement, depth: int) -> AmountRange:
        if option not in self._spans:
            self._spans[option] = AmountRange(0, inf)  # Stands for a group inside itself.
            target = self._game.target(option)
            if target is not None and depth < MAX_DEPTH:
                own = self._own_span(option)
                members = self._sum_of_members(option, depth + 1) if target.tag == "selectionEntryGroup" else own
                fewest, most = max(own.fewest, members.fewest), min(own.most, members.most)
                # A contradiction is reported where it is, and not again for each group around it.
                if fewest <= most:
                    self._spans[option] = AmountRange(0 if self._can_be_hidden(option) else fewest, most)
        return self._spans[option]

    def _sum_of_members(self, group: IndexedElement, depth: int) -> AmountRange:
        """Two links to one entry count the same selections, so their minimums are met together."""
        fewest: dict[IndexedElement | None, Number] = {}
        most: Number | float = 0
        for part in self._game.merged(group):
            for member in part.inside(*_OPTIONS):
                span, target = self._span(member, depth), self._game.target(member)
                fewest[target] = max(fewest.get(target, 0), span.fewest)
                most += span.most
        return AmountRange(sum(fewest.values()), most)

    def _gains_members(self, group: IndexedElement) -> bool:
        return any(link.inside(*_OPTIONS) for link in self._game.links_to.get(group.id, ()))

    def _is_fixed(self, limit: WrittenBound, holder: IndexedElement) -> bool:
        id = limit.constraint.id
        return id not in self._game.modifiers_of or not (id in self._sent_fields or self._is_changed(id, holder))

    def _can_be_hidden(self, option: IndexedElement) -> bool:
        return self._is_written_hidden(option) or self._is_changed("hidden", option)

    def _is_always_hidden(self, option: IndexedElement) -> bool:
        return self._is_written_hidden(option) and not self._is_changed("hidden", option)

    def _is_written_hidden(self, option: IndexedElement) -> bool:
        return any(part.flag("hidden") for part in self._game.merged(option))

    @cached_property
    def _sent_fields(self) -> set[str]:
        return {modifier.get("field") for modifier in self._game.items("modifier") if is_sent(modifier)}

    def _is_changed(self, field: str, holder: IndexedElement) -> bool:
        """Whether a modifier of the field is on the holder, on its target, or on a link to it."""
        if field not in self._changers:
            owners = {modifier.owner for modifier in self._game.modifiers_of.get(field, ())}
            self._changers[field] = owners, set(map(self._game.target, owners))
        owners, linked = self._changers[field]
        return holder in linked or not owners.isdisjoint(self._game.merged(holder))


def _spelled(most: Number | float) -> str:
    assert not isinstance(most, float), "only a finite maximum can be too small"
    return spelled(most)


def _counted(constraint: IndexedElement) -> tuple[str, str, str, bool]:
    return constraint.get("field"), constraint.get("scope"), constraint.get("childId"), constraint.flag("percentValue")


def _counts_no_less(most: IndexedElement, least: IndexedElement) -> bool:
    """Whether the maximum counts all that the minimum does. In `parent` the flags hardly ever make a difference."""
    if _counted(most) != _counted(least):
        return False
    deep_enough = all(most.flag(name) or not least.flag(name) for name in _WIDENING_FLAGS)
    return most.get("scope") == "parent" or (
        deep_enough and (most.flag("shared", True) or not least.flag("shared", True))
    )

"""Minimums for a whole force or roster that are written on an entry below the root, such as "one Warlord"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from catconv.data.elements import Element
from catconv.data.entries import Entry
from catconv.data.logic import Constraint
from catconv.data.options import EntryOption, Offer
from catconv.formats.node import Node

if TYPE_CHECKING:
    from catconv.data.catalogue import Catalogue

# One visible way to the entry is enough, and links can spell out more ways than there is time for.
_MOST_WAYS = 200


class Requirement:
    def __init__(self, catalogue: Catalogue, element: Element, constraint: Constraint) -> None:
        self.catalogue = catalogue
        self.element = element
        self.constraint = constraint
        self.entry_id = element.node.get("targetId") or element.id
        self.modified = any(modifier.field == constraint.id for modifier in element.modifiers)
        self._ways: dict[Offer, list[tuple[EntryOption, ...]]] = {}

    def ways(self, root: Offer) -> list[tuple[EntryOption, ...]]:
        """Chains of options, groups included, from a root entry down to the holder."""
        if root not in self._ways:
            self._ways[root] = list(islice(self._ways_from(root.options, (), set()), _MOST_WAYS))
        return self._ways[root]

    def _ways_from(
        self, options: Sequence[EntryOption], way: tuple[EntryOption, ...], dead_ends: set[Entry]
    ) -> Iterator[tuple[EntryOption, ...]]:
        for option in options:
            entry = option.entry
            if self.element in entry.elements:
                yield (*way, option)
            elif entry.node in self._above and entry not in dead_ends:
                dead_ends.add(entry)
                inside = option.members if entry.is_group else entry.offer.options
                yield from self._ways_from(inside, (*way, option), dead_ends)

    @cached_property
    def _above(self) -> set[Node]:
        """The entries, groups and links through which the holder can be reached, found from the holder upwards."""
        found: set[Node] = set()
        pending = [self.element.node]
        while pending:
            node = pending.pop()
            if node not in found:
                found.add(node)
                pending += filter(None, [node.parent])
                pending += (link for file in self.catalogue.reach for link in file.links_to.get(node.get("id"), ()))
        return found


def requirements_of(catalogue: Catalogue) -> Iterator[Requirement]:
    for file in catalogue.reach:
        for element in file.holders_of_wide_minimums:
            for constraint in element.constraints:
                # New Recruit takes a force's minimum that is not shared for one of the parent.
                wide = constraint.scope == "roster" or (constraint.scope == "force" and constraint.shared)
                if wide and constraint.is_min and constraint.counts_selections:
                    requirement = Requirement(catalogue, element, constraint)
                    if constraint.value > 0 or requirement.modified:
                        yield requirement

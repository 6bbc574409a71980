"""How many of some options the data allows, once the limits on them and on their groups are taken together.

A group with a max of 3 holds a Flamer with a max of 1 and a Melta with a max of 1. The range of the two is 0 to 2.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from math import inf
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.logic import Constraint
from catconv.data.options import EntryOption
from catconv.engine.logic.constraints import bounds, limit_of
from catconv.engine.members import Member
from catconv.engine.places import Place
from catconv.exact import Number
from catconv.formats.node import Node
from catconv.rulebooks.audit.findings import both_limits
from catconv.rulebooks.audit.trials import Trial


class RangeEnd(StrEnum):
    """An end of a range, by the type of the constraint that sets it."""

    MIN = "min"
    MAX = "max"

    @property
    def word(self) -> str:
        return "fewest" if self is RangeEnd.MIN else "most"


class AllowedRange(NamedTuple):
    """The fewest and the most that may be taken. No limit is `inf`."""

    least: float
    most: float

    @classmethod
    def of(cls, least: Number, most: Number | None) -> AllowedRange:
        """Return the range of the engine's bounds, in which no limit is None."""
        return cls(float(least), inf if most is None else float(most))

    def at(self, end: RangeEnd) -> float:
        """Return one of its ends."""
        return self.least if end is RangeEnd.MIN else self.most


class RangeDifference(NamedTuple):
    """An end at which the catalogue's range is not the book's."""

    end: RangeEnd
    in_catalogue: float
    in_book: float

    @property
    def text(self) -> str:
        return both_limits(self.in_catalogue, self.in_book)


def range_differences(in_catalogue: AllowedRange, in_book: AllowedRange) -> Iterator[RangeDifference]:
    """Yield each end at which two ranges differ."""
    for end in RangeEnd:
        if in_catalogue.at(end) != in_book.at(end):
            yield RangeDifference(end, in_catalogue.at(end), in_book.at(end))


def allowed_range(parent: Member, wanted: Collection[EntryOption]) -> AllowedRange:
    """Return the fewest and the most of these options, taken together, that a parent may have."""
    groups: set[EntryOption] = set()
    for option in wanted:
        groups.update(option.groups)

    def range_among(options: Iterable[EntryOption]) -> AllowedRange:
        least = most = 0.0
        for option in options:
            if option in groups:
                of_members = range_among(option.members)
            elif option in wanted:
                of_members = AllowedRange(0, inf)
            else:
                continue
            own = AllowedRange.of(*bounds(parent.at(option), written_rules=False))
            # A group's minimum says nothing of the wanted options if others can meet it.
            if option in wanted or all(member in wanted for member in option.walk()):
                least += max(of_members.least, own.least)
            else:
                least += of_members.least
            most += min(of_members.most, own.most)
        return AllowedRange(least, most)

    return range_among(parent.offer.options)


def maximums_in(entry: Entry, scopes: Collection[str]) -> list[Constraint]:
    """Return the constraints by which an entry limits its number in one of these scopes."""
    found = []
    for constraint in entry.constraints:
        if constraint.is_max and constraint.counts_selections and constraint.scope in scopes:
            found.append(constraint)
    # The compiled book, which is the other side, has none of the constraints that `build` adds for rules.
    return [constraint for constraint in found if constraint.written_rule is None]


def lowest_maximum(entry: Entry, place: Place, scopes: Collection[str]) -> tuple[float, Node | None]:
    """Return the lowest limit that an entry sets on its number in one of these scopes, and that constraint."""
    lowest = inf
    node = None
    for constraint in maximums_in(entry, scopes):
        limit = limit_of(constraint, place)
        if limit is not None and limit < lowest:
            lowest = float(limit)
            node = constraint.node
    return lowest, node


def most_in_unit(trial: Trial, wanted: Collection[EntryOption]) -> float:
    """Return the most of these options that limits on the whole unit allow, wherever in it they stand."""
    scopes = {"unit", "root-entry", *trial.catalogue_unit.entry.ids}
    # By the option or group that has the limit, so that a group's is added only once.
    limits = {}
    for option in wanted:
        lowest = inf
        holder = option
        for candidate in (*option.groups, option):
            limit, _ = lowest_maximum(candidate.entry, trial.selection.at(candidate), scopes)
            if limit < lowest:
                lowest = limit
                holder = candidate
        limits[holder] = lowest
    return sum(limits.values())


def constraint_on(options: list[EntryOption], end: RangeEnd) -> Node | None:
    """Return the innermost constraint that holds for all of these options, or else one that holds for some."""
    holders: Counter[EntryOption] = Counter()
    for option in options:
        holders.update([option, *reversed(option.groups)])
    for holder, _ in holders.most_common():
        for constraint in holder.entry.constraints:
            if constraint.type == end and constraint.scope == "parent":
                return constraint.node
    return None

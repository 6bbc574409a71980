"""Finds the selections under one entry that best account for a heap of names.

Most pasted text lists weapons and leaves out the choices that hold them. So every way of choosing is tried, from the
leaves up, keeping for each part of the heap the way that strains the data's limits least.
"""

import heapq
from collections import Counter
from collections.abc import Mapping
from operator import add
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_model
from catconv.lists.loadouts.limits import DEEPEST, OptionBounds, UnitLimits, kind_of, token
from catconv.lists.model import ListItem
from catconv.names import folded

# What each departure from the text, or from the data, counts against a way of reading it.
LEFT_OVER = 100
BREACH = 60
UNWRITTEN = 10
HIDDEN = 6
DOUBTFUL = 2
INEXACT = 1

_WAYS_KEPT = 150
_COPIES_TRIED = 24
_PAIRS_TRIED = 4000

# How many of each name in the heap, and last how many selections stand in the group at hand.
Taken = tuple[int, ...]


class Plan(NamedTuple):
    """Selections to be made: `count` of an option, each with `plans` under it."""

    option: EntryOption
    count: int  # type: ignore[assignment]
    plans: tuple["Plan", ...] = ()
    written: ListItem | None = None


class Candidate(NamedTuple):
    penalty: int
    plans: tuple[Plan, ...] = ()


Ways = dict[Taken, Candidate]


def strain(bounds: OptionBounds, count: int, lacking: int) -> int:
    """What it counts to have `count` of something, where each one that is missing counts `lacking`."""
    firm = BREACH * max(0, count - bounds.firm_most) + lacking * max(0, bounds.firm_least - count)
    return firm + DOUBTFUL * (count > bounds.most or count < bounds.least)


class LoadoutSearch:
    """The ways for one of `sharers` alike parents to take from a heap. `avoided` adds to the penalty of entries.

    With `by_token`, the heap names models by their tokens, and what they carry is no part of the fit.
    """

    def __init__(
        self,
        outline: UnitLimits,
        heap: Mapping[str, ListItem],
        sharers: int,
        avoided: Counter[Entry],
        by_token: bool = False,
    ) -> None:
        self.keys = list(heap)
        self.wanted = tuple(item.count for item in heap.values())
        self._kinds = [kind_of(key) for key in heap]
        self._outline = outline
        self._heap = heap
        self._sharers = sharers
        self._avoided = avoided
        self._by_token = by_token
        self._nothing: Taken = (0,) * (len(heap) + 1)
        self._inside: dict[tuple[Entry, bool], Ways] = {}

    def best(self, entry: Entry) -> tuple[Taken, Candidate]:
        return min(self.inside(entry).items(), key=self._rank)

    def inside(self, entry: Entry, level: int = 0) -> Ways:
        """The ways of filling one of an entry."""
        top = level == 0
        if (entry, top) not in self._inside:
            self._inside[entry, top] = {self._nothing: Candidate(0)}
            if level < DEEPEST:
                ways = self._members(entry.offer.options, entry if top else None, level)
                self._inside[entry, top] = _cheapest([((*taken[:-1], 0), way) for taken, way in ways.items()])
        return self._inside[entry, top]

    def _members(self, options: tuple[EntryOption, ...], top: Entry | None, level: int) -> Ways:
        unnamed = [self._unnamed(option) for option in options if not self._is_named(option.entry)]
        ways = {(*self._nothing[:-1], sum(count for count, _ in unnamed)): Candidate(sum(cost for _, cost in unnamed))}
        for option in options:
            if self._is_named(option.entry):
                choose = self._group if option.entry.is_group else self._copies
                ways = self._joined(ways, choose(option, top, level))
        return ways

    def _is_named(self, entry: Entry) -> bool:
        """Whether anything in the heap could stand for the entry, or for something in it."""
        if not entry.is_group and self._usable_signs(entry):
            return True
        return self._opens(entry) and not self._outline.places(entry, self._by_token).keys().isdisjoint(self._kinds)

    def _opens(self, entry: Entry) -> bool:
        return not (self._by_token and is_model(entry))

    def _usable_signs(self, entry: Entry) -> list[tuple[int, dict[str, int]]]:
        if not self._opens(entry):
            own = token(entry)
            return [(key != own, {key: 1}) for key in self.keys if kind_of(key) == kind_of(own)]
        signs = enumerate(self._outline.signs(entry, self._by_token))
        return [(rank, dict(sign)) for rank, sign in signs if all(key in self._heap for key, _ in sign)]

    def _lacking(self, option: EntryOption) -> int:
        """Gear that the data demands may go without saying, but a unit's models may not."""
        entries = option.walk() if option.entry.is_group else (option,)
        return BREACH if self._by_token and any(is_model(each.entry) for each in entries) else UNWRITTEN

    def _unnamed(self, option: EntryOption) -> tuple[int, int]:
        """How many of an option the data will add unasked, and what that counts."""
        entry = option.entry
        count, penalty = 0, 0
        if entry.is_group and not entry.hidden and "hidden" not in entry.modifiers:
            for each, cost in map(self._unnamed, option.members):
                count, penalty = count + each, penalty + cost
        missing = max(0, self._outline.bounds(entry).firm_least - count)
        return count + missing, penalty + (missing and missing * self._lacking(option))

    def _group(self, group: EntryOption, top: Entry | None, level: int) -> Ways:
        bounds = self._outline.bounds(group.entry)
        lacking = self._lacking(group) if bounds.least else 0
        return _cheapest(
            [
                (
                    (*taken[:-1], max(taken[-1], bounds.firm_least)),
                    Candidate(way.penalty + strain(bounds, taken[-1], lacking), way.plans),
                )
                for taken, way in self._members(group.members, top, level).items()
            ]
        )

    def _copies(self, option: EntryOption, top: Entry | None, level: int) -> Ways:
        """The ways of taking none, one or several of an entry."""
        bounds, lacking = self._outline.bounds(option.entry), self._lacking(option)
        ones = self._one(option, level)
        at_hand = max((have for taken in ones for have, use in zip(self.wanted, taken, strict=False) if use), default=0)
        most = min(at_hand, max(bounds.firm_most, -(-at_hand // self._sharers)))
        if len(ones) > 1:
            # One too many is enough to show the breach, and each further copy multiplies the ways.
            room = min(self._outline.bounds(each.entry).firm_most for each in (*option.groups, option))
            most = min(most, room + 1)
        least = min(most, bounds.firm_least) if lacking == UNWRITTEN else 0
        if top and self._is_sole_place(ones, top):
            least = most
        found: list[tuple[Taken, Candidate]] = []
        ways: Ways = {self._nothing: Candidate(0)}
        for count in sorted({*range(min(most, _COPIES_TRIED) + 1), least, most}):
            if len(ones) == 1 or count > _COPIES_TRIED:
                ways = _cheapest([self._times(taken, way, count) for taken, way in ones.items()])
            elif count:
                ways = self._joined(ways, ones)
            if count >= least:
                cost = strain(bounds, count, lacking)
                found += [(taken, Candidate(way.penalty + cost, way.plans)) for taken, way in ways.items()]
        return self._kept(_cheapest(found))

    def _is_sole_place(self, ones: Ways, top: Entry) -> bool:
        """Whether the entry is all that its name can mean, so that the text alone says how many there are."""
        if self._sharers > 1 or len(ones) != 1:
            return False
        (taken,) = ones
        return sum(taken[:-1]) == 1 and self._outline.places(top, self._by_token)[self._kinds[taken.index(1)]] == 1

    def _one(self, option: EntryOption, level: int) -> Ways:
        entry = option.entry
        hidden = any(each.entry.hidden for each in (*option.groups, option))
        penalty = (
            self._avoided[entry] + HIDDEN * hidden + INEXACT * any("hidden" in g.entry.modifiers for g in option.groups)
        )
        named: list[tuple[Taken, int, ListItem | None]] = []
        for rank, sign in self._usable_signs(entry):
            written = self._heap[next(iter(sign))]
            inexact = (
                DOUBTFUL if rank else INEXACT * (self._opens(entry) and folded(written.name) != folded(entry.name))
            )
            named.append(((*(sign.get(key, 0) for key in self.keys), 1), inexact, written))
        if self._opens(entry):
            # A choice that only holds other entries is seldom printed; one with a profile of its own always is.
            named.append(((*self._nothing[:-1], 1), UNWRITTEN // 2 if entry.infos else INEXACT, None))
        parts = self.inside(entry, level + 1) if self._opens(entry) else {self._nothing: Candidate(0)}
        found = [
            self._capped(
                tuple(map(add, sign, taken)), penalty + cost + way.penalty, (Plan(option, 1, way.plans, written),)
            )
            for sign, cost, written in named
            for taken, way in parts.items()
            if written or any(taken)
        ]
        return self._kept(_cheapest(found)) or {(*self._nothing[:-1], 1): Candidate(penalty, (Plan(option, 1),))}

    def _times(self, taken: Taken, way: Candidate, count: int) -> tuple[Taken, Candidate]:
        plans = tuple(plan._replace(count=count) for plan in way.plans if count)
        return self._capped(tuple(each * count for each in taken), way.penalty * count, plans)

    def _joined(self, first: Ways, second: Ways) -> Ways:
        if len(first) * len(second) > _PAIRS_TRIED:
            first, second = self._kept(first, _WAYS_KEPT // 3), self._kept(second, _WAYS_KEPT // 3)
        found = [
            self._capped(tuple(map(add, taken, more)), way.penalty + other.penalty, way.plans + other.plans)
            for taken, way in first.items()
            for more, other in second.items()
        ]
        return self._kept(_cheapest(found))

    def _capped(self, taken: Taken, penalty: int, plans: tuple[Plan, ...]) -> tuple[Taken, Candidate]:
        """What is taken beyond the heap is something that the text did not write."""
        capped = (*map(min, taken, self.wanted), taken[-1])
        return capped, Candidate(
            penalty + (BREACH if self._by_token else UNWRITTEN) * (sum(taken) - sum(capped)), plans
        )

    def _rank(self, found: tuple[Taken, Candidate]) -> int:
        taken, way = found
        off = sum(abs(self._sharers * each - have) for each, have in zip(taken, self.wanted, strict=False))
        return way.penalty * self._sharers + (LEFT_OVER if self._sharers == 1 else UNWRITTEN) * off

    def _kept(self, ways: Ways, most: int = _WAYS_KEPT) -> Ways:
        """Those that explain most, and a few that take least, since the names may be meant for a later option."""
        if len(ways) <= most:
            return ways
        sparing = heapq.nsmallest(most // 8, ways.items(), key=lambda found: (sum(found[0][:-1]), found[1].penalty))
        return dict([*heapq.nsmallest(most - len(sparing), ways.items(), key=self._rank), *sparing])


def _cheapest(found: list[tuple[Taken, Candidate]]) -> Ways:
    ways: Ways = {}
    for taken, way in found:
        if taken not in ways or way.penalty < ways[taken].penalty:
            ways[taken] = way
    return ways

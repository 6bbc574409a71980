"""Exact chances, as whole weights over one total, and the limit on the work of reckoning with them.

A D6 that needs 5+ is `Weighted({True: 2, False: 4}, 6)`. Whole numbers are many times faster than fractions, which
would be reduced after every sum.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from math import gcd, lcm
from typing import Any, Generic, TypeVar

from catconv.errors import LimitError

# One operation is a product of two small weights, and takes about two microseconds. Long weights count for more.
MOST_OPERATIONS = 2_000_000
_BITS_IN_A_SMALL_WEIGHT = 1_000

Result = TypeVar("Result", bound=Hashable)
Next = TypeVar("Next", bound=Hashable)
Joint = TypeVar("Joint", bound=Hashable)
Round = TypeVar("Round")

_operations: ContextVar[int] = ContextVar("operations", default=0)


@contextmanager
def limited_work() -> Iterator[None]:
    """Count the operations of one attack from 0."""
    token = _operations.set(0)
    try:
        yield
    finally:
        _operations.reset(token)


def count_operations(operations: int) -> None:
    """Count operations that are about to be done, or raise `LimitError`."""
    _foresee_operations(operations)
    _operations.set(_operations.get() + operations)


def within_the_limit(rounds: Sequence[Round]) -> Iterator[Round]:
    """Yield the rounds of a loop, and raise `LimitError` as soon as their pace shows that they will pass the limit.

    The states multiply from round to round, so a later round is seldom cheaper than an earlier one.
    """
    previous_cost = 0
    for done, current in enumerate(rounds, start=1):
        before = _operations.get()
        yield current
        cost = _operations.get() - before
        # One round alone may be dear because it fills a cache.
        _foresee_operations(min(cost, previous_cost) * (len(rounds) - done))
        previous_cost = cost


def _foresee_operations(operations: int) -> None:
    """Raise `LimitError` now if so many more operations would pass the limit."""
    if _operations.get() + operations > MOST_OPERATIONS:
        raise LimitError(
            f"the attack is too large to work out exactly: it would take more than {MOST_OPERATIONS:,} operations; "
            "try fewer attackers, weapons or targets"
        )


class Weighted(Generic[Result]):
    """Results and their weights. Those of a part of all that can happen add up to less than `total`.

    `averages` holds what has been counted on the way to the results, for the working: each count times its chance.
    """

    __slots__ = ("averages", "total", "weights")

    def __init__(self, weights: dict[Result, int], total: int, averages: dict[Any, float] | None = None) -> None:
        self.weights = weights
        self.total = total
        self.averages = averages or {}

    def map(self, change: Callable[[Result], Next]) -> Weighted[Next]:
        """Return the chances of what a function makes of each result."""
        count_operations(len(self.weights))
        weights: dict[Next, int] = defaultdict(int)
        for result, weight in self.weights.items():
            weights[change(result)] += weight
        return Weighted(weights, self.total, self.averages)

    def then(self, follow: Callable[[Result], Weighted[Next]]) -> Weighted[Next]:
        """Return the chances of what follows each result."""
        return self.joined(follow, lambda _, following: following)

    def beside(self, other: Weighted[Next], join: Callable[[Result, Next], Joint]) -> Weighted[Joint]:
        """Return the chances of each result joined with each of another roll, which does not depend on it."""
        return self.joined(lambda _: other, join)

    def joined(
        self, follow: Callable[[Result], Weighted[Next]], join: Callable[[Result, Next], Joint]
    ) -> Weighted[Joint]:
        """Return the chances of each result joined with what follows it. It is fastest if `follow` is cached."""
        branches: dict[Weighted[Next], list[Result]] = defaultdict(list)
        for result in self.weights:
            branches[follow(result)].append(result)
        common = lcm(*(branch.total for branch in branches))
        cost = _words(self.total) * _words(common)

        weights: dict[Joint, int] = defaultdict(int)
        averages = defaultdict(float, self.averages)
        for branch, results in branches.items():
            count_operations(cost * len(results) * (1 + len(branch.weights)) + len(branch.averages))
            for following, weight in branch.weights.items():
                factor = weight * (common // branch.total)
                for result in results:
                    weights[join(result, following)] += self.weights[result] * factor
            chance = sum(self.weights[result] for result in results) / self.total
            for key, average in branch.averages.items():
                averages[key] += chance * average
        return Weighted(weights, self.total * common, averages)

    def reduced(self) -> Weighted[Result]:
        """Return the same chances with the smallest weights."""
        count_operations(len(self.weights) * _words(self.total) ** 2)
        divisor = gcd(self.total, *self.weights.values())
        weights = {result: weight // divisor for result, weight in self.weights.items()}
        return Weighted(weights, self.total // divisor, self.averages)

    def split(self, key: Callable[[Result], Next]) -> dict[Next, Weighted[Result]]:
        """Return the parts whose results have the same key. The first part has all the averages."""
        parts: dict[Next, Weighted[Result]] = {}
        for result, weight in self.weights.items():
            name = key(result)
            if name not in parts:
                parts[name] = Weighted({}, self.total, None if parts else self.averages)
            parts[name].weights[result] = weight
        return parts


def _words(weight: int) -> int:
    """Return how many small weights a weight is as long as."""
    return 1 + weight.bit_length() // _BITS_IN_A_SMALL_WEIGHT


def certain(result: Result, averages: dict[Any, float] | None = None) -> Weighted[Result]:
    """Return the chances of a result that is certain."""
    return Weighted({result: 1}, 1, averages)


def evenly(results: Iterable[Result]) -> Weighted[Result]:
    """Return the chances of different results that are equally likely."""
    weights = dict.fromkeys(results, 1)
    return Weighted(weights, len(weights))


def together(parts: list[Weighted[Result]]) -> Weighted[Result]:
    """Return the whole of some parts of what can happen. It undoes `Weighted.split`."""
    whole = evenly(range(len(parts))).then(parts.__getitem__)
    averages = {key: average * len(parts) for key, average in whole.averages.items()}
    return Weighted(whole.weights, whole.total // len(parts), averages)

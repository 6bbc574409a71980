"""The results of a list's searches, so that none is made twice.

A list often has a unit several times, and each further attempt at a unit repeats most searches of the one before. An
attempt differs only by its *adjustments*: the limits that it has learnt, and the entries that were rejected. So a
result still holds if none of the entries that its search consulted has another adjustment than it had then.
"""

from collections.abc import Hashable, Mapping
from typing import Generic, NamedTuple, TypeVar

from catconv.budget import spend
from catconv.data.entries import Entry

Result = TypeVar("Result")
Adjustments = Mapping[Entry, object]


class _Remembered(NamedTuple, Generic[Result]):
    result: Result
    consulted: frozenset[Entry]
    adjustments: Adjustments


class SearchMemory(Generic[Result]):
    """Results by question. It serves one list only, or the steps that a list takes would depend on those before it."""

    def __init__(self) -> None:
        self._known: dict[Hashable, list[_Remembered[Result]]] = {}

    def recall(self, question: Hashable, adjustments: Adjustments) -> Result | None:
        """Return an earlier result that holds under these adjustments, if there is one."""
        for earlier in self._known.get(question, ()):
            spend(5)
            if _only_of(earlier.consulted, adjustments) == earlier.adjustments:
                return earlier.result
        return None

    def keep(self, question: Hashable, adjustments: Adjustments, result: Result, consulted: set[Entry]) -> None:
        """Keep the result of a search that consulted these entries."""
        entries = frozenset(consulted)
        self._known.setdefault(question, []).append(_Remembered(result, entries, _only_of(entries, adjustments)))


def _only_of(entries: frozenset[Entry], adjustments: Adjustments) -> Adjustments:
    return {entry: adjustment for entry, adjustment in adjustments.items() if entry in entries}

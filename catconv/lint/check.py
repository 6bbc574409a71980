"""What a check is: a function from a repository to its problems, whose docstring is its documentation."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from inspect import cleandoc
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from catconv.findings import Finding, Location, Severity

if TYPE_CHECKING:
    from catconv.lint.index import IndexedElement
    from catconv.lint.repository import Repository

Cause = TypeVar("Cause", bound=Hashable)

_NOUNS = {
    "selectionEntry": "entry",
    "selectionEntryGroup": "group",
    "categoryEntry": "category",
    "forceEntry": "force",
    "forceEntryLink": "force link",
}


class Fix(NamedTuple):
    """A new value for one attribute of the item at fault."""

    attribute: str
    value: str


class Problem(NamedTuple):
    """A baseline knows a problem by its `text`, so counts and lines, which come and go, belong in `explanation`."""

    at: IndexedElement | Location
    text: str
    explanation: tuple[str, ...] = ()
    fix: Fix | None = None


Search = Callable[["Repository"], Iterable[Problem]]


class Check(NamedTuple):
    code: str
    severity: Severity
    search: Search
    by_default: bool
    fixable: bool

    @property
    def description(self) -> str:
        """A sentence, and then paragraphs on what players see and what to do."""
        paragraphs = cleandoc(self.search.__doc__ or "").split("\n\n")
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)

    def finding(self, problem: Problem) -> Finding:
        at, text, explanation, _ = problem
        if isinstance(at, Location):
            return Finding(self.code, self.severity, text, *at, explanation=explanation)
        message = f"{at.path}: {text}" if at.path else text
        line = next(filter(None, (item.node.line for item in at.lineage())), None)
        return Finding(
            self.code, self.severity, message, at.file.source.file, line, at.owner.id or None, None, explanation
        )


def check(
    code: str, severity: Severity, *, by_default: bool = True, fixable: bool = False
) -> Callable[[Search], Check]:
    return lambda search: Check(code, severity, search, by_default, fixable)


def noun(tag: str) -> str:
    """An element's name in words: `entry`, `cost type`."""
    return _NOUNS.get(tag) or re.sub("[A-Z]", lambda capital: f" {capital[0].lower()}", tag)


def a_noun(tag: str) -> str:
    return f"{'an' if noun(tag)[:1] in 'aeiou' else 'a'} {noun(tag)}"


def quoted(item: IndexedElement) -> str:
    return repr(item.name.strip() or item.id)


def file_of(item: IndexedElement) -> str:
    return item.file.source.name.rpartition("/")[2]


def once_a_file(
    found: Iterable[tuple[IndexedElement, Cause]],
) -> Iterator[tuple[IndexedElement, Cause, tuple[str, ...]]]:
    """The first item of each file with each cause, the cause, and a line that says how many more there are."""
    alike: dict[tuple[object, Cause], list[IndexedElement]] = {}
    for item, cause in found:
        alike.setdefault((item.file, cause), []).append(item)
    for (_, cause), items in alike.items():
        first = min(items, key=lambda item: item.node.line or 0) if len(items) > 1 else items[0]
        yield first, cause, (f"and {len(items) - 1:,} more in this file",) if len(items) > 1 else ()

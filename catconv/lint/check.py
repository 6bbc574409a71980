"""What a check is: a function from a repository to its problems, whose docstring is its documentation."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from inspect import cleandoc
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from catconv.findings import Finding, Location, Severity

if TYPE_CHECKING:
    from catconv.lint.index import FileIndex, IndexedElement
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
    """A new value for one attribute of the element at fault."""

    attribute: str
    value: str


class Problem(NamedTuple):
    """What a check found at an element, or at a line of a file.

    A baseline knows a problem by its `text`. So counts and lines, which come and go, belong in the `explanation`.
    """

    at: IndexedElement | Location
    text: str
    explanation: tuple[str, ...] = ()
    fix: Fix | None = None


CheckFunction = Callable[["Repository"], Iterable[Problem]]


class Check(NamedTuple):
    """A function that searches for one kind of problem. One that is not run `by_default` must be selected by name.

    One that `learns` takes its norm from the whole game. It runs on single files only if it is selected.
    """

    code: str
    severity: Severity
    search: CheckFunction
    by_default: bool
    fixable: bool
    learns: bool

    @property
    def description(self) -> str:
        """The docstring, with a line for each paragraph: a sentence, and then what players see and what to do."""
        paragraphs = cleandoc(self.search.__doc__ or "").split("\n\n")
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)

    def finding(self, problem: Problem) -> Finding:
        """Return one of this check's problems as the user is told of it."""
        at = problem.at
        if isinstance(at, Location):
            return Finding(self.code, self.severity, problem.text, at.file, at.line, explanation=problem.explanation)
        path = at.path
        return Finding(
            code=self.code,
            severity=self.severity,
            message=f"{path}: {problem.text}" if path else problem.text,
            file=at.file.source.file,
            line=_nearest_line(at),
            id=at.owner.id or None,
            explanation=problem.explanation,
        )


def _nearest_line(element: IndexedElement) -> int | None:
    """Return the line of an element or, if that is not known, of the nearest one around it."""
    for each in element.lineage():
        line = each.node.line
        if line:
            return line
    return None


def check(
    code: str, severity: Severity, *, by_default: bool = True, fixable: bool = False, learns: bool = False
) -> Callable[[CheckFunction], Check]:
    """Make a check of the function that this decorates. It runs once it is listed in `registry.TOPICS`."""

    def decorate(search: CheckFunction) -> Check:
        return Check(code, severity, search, by_default, fixable, learns)

    return decorate


def noun(tag: str) -> str:
    """Return a tag in words: `entry`, `cost type`."""
    if tag in _NOUNS:
        return _NOUNS[tag]
    return re.sub("[A-Z]", lambda capital: f" {capital[0].lower()}", tag)


def a_noun(tag: str) -> str:
    """Return a tag in words, with its article: `an entry`."""
    words = noun(tag)
    article = "an" if words[:1] in "aeiou" else "a"
    return f"{article} {words}"


def quoted(element: IndexedElement) -> str:
    """Return an element's name in quotes, or else its id."""
    return repr(element.name.strip() or element.id)


def file_of(element: IndexedElement) -> str:
    """Return the name of an element's file, without its folders."""
    return element.file.source.name.rpartition("/")[2]


class FirstInFile(NamedTuple, Generic[Cause]):
    """The first element of a file that has some cause. The `explanation` says how many more there are, if any."""

    element: IndexedElement
    cause: Cause
    explanation: tuple[str, ...]


def once_a_file(found: Iterable[tuple[IndexedElement, Cause]]) -> list[FirstInFile[Cause]]:
    """Return only the first element of each file with each cause, for a fault that tends to come by the hundred."""
    alike: dict[tuple[FileIndex, Cause], list[IndexedElement]] = {}
    for element, cause in found:
        alike.setdefault((element.file, cause), []).append(element)

    firsts = []
    for (_, cause), elements in alike.items():
        if len(elements) == 1:
            firsts.append(FirstInFile(elements[0], cause, ()))
        else:
            first = min(elements, key=lambda element: element.node.line or 0)
            firsts.append(FirstInFile(first, cause, (f"and {len(elements) - 1:,} more in this file",)))
    return firsts

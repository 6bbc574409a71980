"""A game's quick reference: its rules of play in brief, as sections of text, lists and tables."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from catconv.exact import Number, spelled

if TYPE_CHECKING:
    from catconv.rulebooks.model.language import Condition


class PassageKind(StrEnum):
    """How the lines of a passage are set: as a paragraph, numbered, or each after its name."""

    TEXT = "text"
    STEPS = "steps"
    TERMS = "terms"


class PassageLine(NamedTuple):
    """A paragraph, a step or a term. The `label` may be empty."""

    label: str
    text: str


class Passage(NamedTuple):
    """A part of a section that is no table."""

    kind: PassageKind
    lines: tuple[PassageLine, ...]


class ReferenceTable(NamedTuple):
    """A table of a section. Each row is as long as the header."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class StatTotals(NamedTuple):
    """Terms whose text is a stat, added up over the army's models. The stats are by the label of their term."""

    stats: dict[str, str]

    def as_passage(self, total_of: Callable[[str], Number]) -> Passage:
        """Return the terms with one army's totals."""
        lines = [PassageLine(label, spelled(total_of(stat))) for label, stat in self.stats.items()]
        return Passage(PassageKind.TERMS, tuple(lines))


class ReferencePart(NamedTuple):
    """A part as the book has it: under a title, and for the armies that meet `when`."""

    title: str
    when: Condition
    content: Passage | ReferenceTable | StatTotals


class ReferenceSection(NamedTuple):
    """What one army's reference has under a title."""

    title: str
    parts: tuple[Passage | ReferenceTable, ...]


def needed_sections(
    parts: Iterable[ReferencePart], holds: Callable[[Condition], bool], total_of: Callable[[str], Number]
) -> tuple[ReferenceSection, ...]:
    """Return the parts whose condition holds, by title. A title stands where it was first written."""
    by_title: dict[str, list[Passage | ReferenceTable]] = {}
    for part in parts:
        contents = by_title.setdefault(part.title, [])
        if not holds(part.when):
            continue
        if isinstance(part.content, StatTotals):
            contents.append(part.content.as_passage(total_of))
        else:
            contents.append(part.content)
    return tuple(ReferenceSection(title, tuple(contents)) for title, contents in by_title.items() if contents)

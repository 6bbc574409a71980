"""What `validate` and `points` say of one roster."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from catconv.exact import Number
from catconv.findings import Finding, Severity

_GRAVITY = {Severity.ERROR: 0, Severity.WARNING: 1, Severity.NOTE: 2}


class Priced(NamedTuple):
    """A force or a selection. `costs` include those of its `parts`."""

    kind: str
    name: str
    number: int
    costs: dict[str, Number]
    parts: tuple[Priced, ...]
    explanation: tuple[str, ...] = ()


class Event(NamedTuple):
    """What holds for a whole batch: the source of its data, if that was synced, and `findings` on the event's file."""

    name: str
    source: str | None = None
    revision: str | None = None
    commit: str | None = None
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RosterReport:
    """`legal` is None where no verdict was reached, and `failed` says that the file could not be dealt with.

    `costs` are recomputed, `recorded_costs` are what the file claimed, and `book_costs` are by the written rules where
    a roster is judged by both those and the data. Each maps the name of a cost type to an `int` or a `Fraction`.
    `points_name` says which of them is the points, and `hidden_costs` which the apps keep from a player's view.
    `waived` has the reason for each of the `findings` that was waived.
    """

    file: str
    name: str = ""
    game: str = ""
    faction: str = ""
    legal: bool | None = None
    failed: bool = False
    costs: dict[str, Number] = field(default_factory=dict)
    recorded_costs: dict[str, Number] = field(default_factory=dict)
    book_costs: dict[str, Number] | None = None
    limits: dict[str, Number] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    forces: tuple[Priced, ...] = ()
    points_name: str = ""
    hidden_costs: frozenset[str] = frozenset()
    waived: dict[Finding, str] = field(default_factory=dict)
    event: Event | None = None

    def unwaived(self, finding: Finding) -> str:
        """A finding's message without the reason that a waiver added to it."""
        return finding.message.removesuffix(waiver_remark(self.waived[finding]) if finding in self.waived else "")

    def is_about_the_rules(self, finding: Finding) -> bool:
        """Whether a finding is for whoever wrote the rules, and has no bearing on the verdict."""
        return finding.file not in (None, self.file) and finding.severity is not Severity.ERROR


def by_gravity(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda finding: _GRAVITY[finding.severity]))


def waiver_remark(reason: str) -> str:
    return f" (waived: {reason})"

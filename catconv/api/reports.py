"""What `validate` and `points` say of one roster."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from catconv.exact import Number
from catconv.findings import Finding


class Priced(NamedTuple):
    """A force or a selection. `costs` include those of its `parts`."""

    kind: str
    name: str
    number: int
    costs: dict[str, Number]
    parts: tuple[Priced, ...]
    explanation: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RosterReport:
    """`legal` is None where no verdict was reached, and `failed` says that the file could not be dealt with.

    `costs` are recomputed, `recorded_costs` are what the file claimed, and `book_costs` are by the written rules where
    a roster is judged by both those and the data. Each maps the name of a cost type to an `int` or a `Fraction`.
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

"""What every command reports: a problem, how grave it is, and where it stands."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Location(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Finding(NamedTuple):
    """One problem. `id` is the entry, link or constraint at fault, and `rule` the written rule that is broken."""

    code: str
    severity: Severity
    message: str
    file: str | None = None
    line: int | None = None
    id: str | None = None
    rule: str | None = None
    explanation: tuple[str, ...] = ()


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity is Severity.ERROR for finding in findings)

"""What every command reports: a problem, how grave it is, and where it stands."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Severity(StrEnum):
    """How grave a finding is. Only an error makes a list illegal, or `lint` fail."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Location(NamedTuple):
    """A file, and the line in it if that is known."""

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
    """Whether any of the findings is an error."""
    return any(finding.severity is Severity.ERROR for finding in findings)


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    """Return the findings that are errors, in order."""
    return [finding for finding in findings if finding.severity is Severity.ERROR]

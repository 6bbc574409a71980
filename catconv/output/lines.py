"""Findings as lines of text for a terminal or a CI log."""

import re
from collections import Counter
from collections.abc import Iterable

from catconv.findings import Finding, Location, Severity
from catconv.output.values import one_line

# GitHub's runner obeys `::` at the start of a line and `##[` anywhere in it. Azure's obeys `##vso[`.
_LOG_COMMAND = re.compile(r"(?<=##)(?=(?:vso)?\[)", re.IGNORECASE)


def finding_lines(finding: Finding) -> list[str]:
    """`file:line: severity: message [code]`, as compilers write it and editors read it, and then the explanation."""
    place = f"{Location(finding.file, finding.line)}: " if finding.file else ""
    head = f"{place}{finding.severity}: {finding.message} [{finding.rule or finding.code}]"
    return [log_line(line) for line in (head, *(f"    {line}" for line in finding.explanation))]


def log_line(text: str) -> str:
    """One line that neither a terminal nor a CI service takes for a command."""
    line = _LOG_COMMAND.sub(" ", one_line(text))
    return line.replace("::", ": :", 1) if line.lstrip().startswith("::") else line


def tally(findings: Iterable[Finding]) -> str:
    """`2 errors, 1 note`, or `no findings`."""
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(counted(counts[severity], severity) for severity in Severity if counts[severity]) or "no findings"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

"""Findings as a report, in any of the formats of `lint` and `validate`."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from catconv.findings import Finding, Location, Severity
from catconv.render.plain import as_csv, as_json, one_line

CSV_COLUMNS = ("file", "line", "severity", "code", "message", "id", "rule")

# GitHub's runner obeys `::` at the start of a line and `##[` anywhere in it. Azure's obeys `##vso[`.
_LOG_COMMAND = re.compile(r"(?<=##)(?=(?:vso)?\[)", re.IGNORECASE)


def render_findings(
    findings: Sequence[Finding],
    form: str,
    *,
    command: str,
    files: Sequence[str] = (),
    undecided: Collection[str] = (),
    descriptions: Mapping[str, str] | None = None,
) -> str | bytes:
    """A whole report. For JUnit, `files` were checked and those `undecided` got no verdict. SARIF describes codes."""
    if form == "json":
        return as_json({"findings": list(findings)})
    if form == "csv":
        return as_csv(CSV_COLUMNS, ([getattr(finding, column) for column in CSV_COLUMNS] for finding in findings))
    if form == "github":
        from catconv.render.github import as_annotations

        return as_annotations(findings)
    if form == "sarif":
        from catconv.render.sarif import as_sarif

        return as_sarif(findings, descriptions or {})
    if form == "junit":
        from catconv.render.junit import as_junit

        return as_junit(findings, f"catconv {command}", files, undecided)
    return "".join(f"{line}\n" for finding in findings for line in finding_lines(finding))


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

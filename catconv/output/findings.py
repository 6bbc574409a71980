"""Findings as a report, in any of the formats of `lint` and `validate`."""

from collections.abc import Collection, Mapping, Sequence

from catconv.findings import Finding
from catconv.output.lines import finding_lines
from catconv.output.values import as_csv, as_json

CSV_COLUMNS = ("file", "line", "severity", "code", "message", "id", "rule")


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
        from catconv.output.github import as_annotations

        return as_annotations(findings)
    if form == "sarif":
        from catconv.output.sarif import as_sarif

        return as_sarif(findings, descriptions or {})
    if form == "junit":
        from catconv.output.junit import as_junit

        return as_junit(findings, f"catconv {command}", files, undecided)
    return "".join(f"{line}\n" for finding in findings for line in finding_lines(finding))

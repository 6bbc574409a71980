"""The report of `validate`, in each of its formats."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from catconv.api.reports import RosterReport
from catconv.findings import Finding, Severity
from catconv.render.findings import render_findings
from catconv.render.rosters import reports_json, verdict_text


def rendered(reports: Iterable[RosterReport], form: str) -> Iterator[str | bytes]:
    """SARIF and JUnit start with totals. Every other format comes a roster at a time."""
    if form == "json":
        yield from reports_json(reports)
        return
    batch = _Batch(reports)
    if form == "text":
        yield from map(verdict_text, batch)
        yield render_findings(batch.of_the_event, form, command="validate")
    elif form in ("csv", "github"):
        header = _encoded([], form)
        yield header
        yield from (_encoded(_on_the_roster(report), form).removeprefix(header) for report in batch)
        yield _encoded(batch.of_the_event, form).removeprefix(header)
    else:
        yield _whole(batch, form)


class _Batch:
    """Passes the reports on, with each warning about the rules on the first roster that met it alone."""

    def __init__(self, reports: Iterable[RosterReport]) -> None:
        self._reports = reports
        self.of_the_event: tuple[Finding, ...] = ()

    def __iter__(self) -> Iterator[RosterReport]:
        said: set[Finding] = set()
        for report in self._reports:
            self.of_the_event = report.event.findings if report.event else ()
            yield replace(report, findings=tuple(finding for finding in report.findings if finding not in said))
            said.update(finding for finding in report.findings if report.is_about_the_rules(finding))


def _on_the_roster(report: RosterReport) -> list[Finding]:
    """These formats know a roster only as a finding's file, so an error that makes it illegal must name it."""
    return [
        finding._replace(message=f"{finding.file}: {finding.message}", file=report.file, line=None)
        if finding.severity is Severity.ERROR and finding.file not in (None, report.file)
        else finding
        for finding in report.findings
    ]


def _encoded(findings: Iterable[Finding], form: str) -> bytes:
    content = render_findings(list(findings), form, command="validate")
    assert isinstance(content, bytes)
    return content


def _whole(batch: _Batch, form: str) -> str | bytes:
    findings, files, undecided = [], [], set()
    for report in batch:
        findings += _on_the_roster(report)
        files.append(report.file)
        if report.legal is None:
            undecided.add(report.file)
    findings += batch.of_the_event
    return render_findings(findings, form, command="validate", files=files, undecided=undecided)

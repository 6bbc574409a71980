"""Verdicts and prices of rosters, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from catconv.exact import Number, spelled
from catconv.findings import Finding, Severity
from catconv.output.findings import render_findings
from catconv.output.lines import log_line
from catconv.output.values import as_json, finding_fields
from catconv.validation.results import Priced, RosterReport

VERDICTS = {True: "legal", False: "illegal", None: "no verdict"}


def costs_in_words(costs: Mapping[str, Number], limits: Mapping[str, Number] | None = None) -> str:
    """`1995 of 2000 pts, 6 CP`."""
    of = {name: f" of {spelled(limit)}" for name, limit in (limits or {}).items()}
    return ", ".join(f"{spelled(cost)}{of.get(name, '')} {name}" for name, cost in costs.items())


def verdict_text(report: RosterReport) -> str:
    return _text([_heading(report, VERDICTS[report.legal]), *_findings(report)])


def points_text(report: RosterReport) -> str:
    rows = [row for force in report.forces for row in _rows(force, 1)]
    width = max((len(name) for name, costs in rows if costs), default=0)
    lines = [f"{name:{width}}  {costs}" if costs else name for name, costs in rows]
    return _text([_heading(report, "not priced" if report.failed else ""), *lines, *_findings(report)])


def _text(lines: Iterable[str]) -> str:
    return "".join(log_line(line) + "\n" for line in lines)


def _heading(report: RosterReport, verdict: str) -> str:
    by_book = f" ({costs_in_words(report.book_costs)} by the book)" if report.book_costs else ""
    shown = {name: cost for name, cost in report.costs.items() if name not in report.hidden_costs}
    state = ", ".join(filter(None, (verdict, costs_in_words(shown or report.costs, report.limits) + by_book)))
    army = ", ".join(filter(None, (report.name.strip(), report.faction)))
    return f"{report.file}: {state or 'no costs'}" + (f" - {army}" if army else "")


def _findings(report: RosterReport) -> Iterator[str]:
    for finding in report.findings:
        yield f"  {finding.severity}: {finding.message}{reference(finding, report)}"
        yield from (f"      {line}" for line in finding.explanation)


def reference(finding: Finding, report: RosterReport) -> str:
    place = f"line {finding.line}" if finding.line else ""
    if finding.file not in (None, report.file):
        place = f"{finding.file} {place}".strip()
    parts = ", ".join(filter(None, (finding.rule, place)))
    return f" [{parts}]" if parts else ""


def _rows(priced: Priced, depth: int) -> Iterator[tuple[str, str]]:
    """Every force and unit, and of their options those that cost something."""
    indent = "  " * depth
    yield indent + (f"{priced.number}× " if priced.number != 1 else "") + priced.name, costs_in_words(priced.costs)
    yield from ((f"{indent}    {line}", "") for line in priced.explanation)
    for part in priced.parts:
        if priced.kind == "force" or _has_price(part):
            yield from _rows(part, depth + 1)


def _has_price(priced: Priced) -> bool:
    return bool(priced.costs or priced.explanation) or any(map(_has_price, priced.parts))


def reports_json(reports: Iterable[RosterReport]) -> Iterator[bytes]:
    """`{"rosters": […]}`, a roster at a time, and then the `event` if there is one."""
    separator, event = b"", None
    yield b'{"rosters": ['
    for report in reports:
        yield separator + as_json(_report_fields(report)).rstrip()
        separator, event = b", ", report.event
    yield b'], "event": ' + as_json(event._asdict()).rstrip() + b"}\n" if event else b"]}\n"


def _finding_fields(finding: Finding, report: RosterReport) -> dict[str, object]:
    return finding_fields(finding) | ({"waived": report.waived[finding]} if finding in report.waived else {})


def _report_fields(report: RosterReport) -> dict[str, object]:
    fields: dict[str, object] = {
        "file": report.file,
        "name": report.name,
        "game": report.game,
        "faction": report.faction,
        "legal": report.legal,
        "costs": report.costs,
        "recorded_costs": report.recorded_costs,
        "book_costs": report.book_costs,
        "limits": report.limits,
        "findings": [_finding_fields(finding, report) for finding in report.findings],
    }
    if report.forces:
        fields["forces"] = list(map(_priced_fields, report.forces))
    return fields


def _priced_fields(priced: Priced) -> dict[str, object]:
    fields = {**priced._asdict(), "parts": list(map(_priced_fields, priced.parts))}
    if not priced.explanation:
        del fields["explanation"]
    return fields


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

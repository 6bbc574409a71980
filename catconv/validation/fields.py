"""The report on a list, and its event, as JSON objects."""

from __future__ import annotations

from catconv.findings import Finding
from catconv.output.values import finding_fields
from catconv.validation.results import Event, Priced, RosterReport


def report_fields(report: RosterReport) -> dict[str, object]:
    """Return the verdict or the prices of one list as a JSON object."""
    fields: dict[str, object] = {
        "file": report.file,
        "name": report.name,
        "game": report.game,
        "faction": report.faction,
        "player": report.player,
        "team": report.team,
        "row": report.row,
        "replaced_by": report.replaced_by,
        "legal": report.legal,
        "verdict": report.verdict,
        "costs": report.costs,
        "recorded_costs": report.recorded_costs,
        "book_costs": report.book_costs,
        "limits": report.limits,
        "data": report.data._asdict() if report.data else None,
        "findings": [_finding_fields(finding, report) for finding in report.findings],
    }
    if report.as_expected is not None:
        fields["expect"] = report.expectation.as_written() if report.expectation else None
        fields["as_expected"] = report.as_expected
    if report.forces:
        fields["forces"] = [_priced_fields(force) for force in report.forces]
    return fields


def event_fields(event: Event) -> dict[str, object]:
    """Return an event, with its teams, as a JSON object."""
    fields = event._asdict()
    fields["teams"] = [team._asdict() for team in event.teams]
    return fields


def _finding_fields(finding: Finding, report: RosterReport) -> dict[str, object]:
    fields = finding_fields(finding)
    if finding in report.waived:
        fields["waived"] = report.waived[finding]
    return fields


def _priced_fields(priced: Priced) -> dict[str, object]:
    fields = priced._asdict()
    fields["parts"] = [_priced_fields(part) for part in priced.parts]
    del fields["is_setting"]
    if not priced.explanation:
        del fields["explanation"]
    return fields

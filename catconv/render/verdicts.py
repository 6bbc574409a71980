"""The report of `validate`, in each of its formats."""

from collections.abc import Iterable, Iterator

from catconv.api.reports import RosterReport
from catconv.render.findings import render_findings
from catconv.render.rosters import reports_json, verdict_text


def rendered(reports: Iterable[RosterReport], form: str) -> Iterator[str | bytes]:
    """Text and JSON come a roster at a time."""
    if form == "text":
        yield from map(verdict_text, reports)
    elif form == "json":
        yield from reports_json(reports)
    else:
        done = list(reports)
        yield render_findings(
            [finding for report in done for finding in report.findings],
            form,
            command="validate",
            files=[report.file for report in done],
            undecided={report.file for report in done if report.legal is None},
        )

"""What `validate` and `points` share: limits from the command line, and the exit status of a batch."""

from collections.abc import Iterable, Iterator

import typer

from catconv.api.reports import RosterReport
from catconv.exact import Number, parse_number


def parse_limits(limits: Iterable[str]) -> dict[str, Number]:
    """By the name of the cost type, which is empty for the game's points."""
    parsed = {}
    for limit in limits:
        name, _, text = limit.rpartition("=")
        value = parse_number(text)
        if value is None:
            raise typer.BadParameter(f"{limit!r} is not a number such as 2000, or TYPE=N", param_hint="--limit")
        parsed[name.strip()] = value
    return parsed


class Outcome:
    """Passes the reports on, and keeps the worst exit status."""

    def __init__(self, reports: Iterable[RosterReport]) -> None:
        self._reports = reports
        self.status = 0

    def __iter__(self) -> Iterator[RosterReport]:
        for report in self._reports:
            self.status = max(self.status, 2 if report.failed else 1 if report.legal is False else 0)
            yield report

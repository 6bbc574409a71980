"""What `validate` and `points` share: limits from the command line, the terminal, and the exit status of a batch."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import typer

from catconv.cli.console import complain
from catconv.exact import Number, parse_number
from catconv.validation.results import RosterReport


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


def announce_fetch(source: str) -> None:
    if sys.stderr.isatty():
        complain(f"fetching the event's data from {source}")


def terminal_width() -> int | None:
    """None where the output goes to a file or a pipe, whose reader wants a row on one line."""
    import shutil

    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def without_own_output(files: list[str]) -> list[str]:
    """With `> lists/report.txt`, the shell has made an empty file among the lists."""
    try:
        output = os.fstat(sys.stdout.fileno())
    except OSError:
        return files
    return [file for file in files if not (Path(file).is_file() and os.path.samestat(Path(file).stat(), output))]


class Outcome:
    """Passes the reports on, and keeps the worst exit status."""

    def __init__(self, reports: Iterable[RosterReport]) -> None:
        self._reports = reports
        self.status = 0

    def __iter__(self) -> Iterator[RosterReport]:
        for report in self._reports:
            self.status = max(self.status, 2 if report.failed else 1 if report.legal is False else 0)
            yield report

"""The one table of a batch: list, faction, points, verdict and first problem."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path, PurePath
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.exact import Number, spelled
from catconv.findings import Finding, Severity
from catconv.output.lines import counted, log_line
from catconv.output.values import as_csv, one_line
from catconv.validation.report import VERDICTS
from catconv.validation.results import Event, RosterReport

COLUMNS = ("list", "faction", "points", "verdict", "first problem")
_PAGE_SUFFIXES = (".html", ".htm")
# The whole message stands above the table.
_LONGEST_PROBLEM = 90


def write_table(reports: Iterable[RosterReport], path: str | os.PathLike[str]) -> None:
    """Write the table of verdicts: as `.csv`, or as one `.html` page that has each list's findings too."""
    check_targets([Path(path)])
    table = VerdictTable([Path(path)])
    for report in reports:
        table.add(report)
    table.write()


def check_targets(targets: Sequence[Path], lists: Iterable[str] = ()) -> None:
    for target in targets:
        if target.suffix.lower() not in (".csv", *_PAGE_SUFFIXES):
            raise CatconvError("the name of a table must end in .csv or .html", str(target))
        if target.is_file() and any(Path(file).is_file() and target.samefile(file) for file in lists):
            raise CatconvError("lies among the lists and is no earlier table; choose another name", str(target))


class VerdictRow(NamedTuple):
    list: str
    faction: str
    points: Number | None
    verdict: str
    problem: str


class VerdictTable:
    """Keeps a short row for each list, and the whole report only if one of the `targets` is a page."""

    def __init__(self, targets: Sequence[Path] = ()) -> None:
        self._targets = targets
        self._rows: list[VerdictRow] = []
        self._reports: list[RosterReport] = []
        self._has_page = any(target.suffix.lower() in _PAGE_SUFFIXES for target in targets)
        self._waived = 0
        self._event: Event | None = None
        self._of_the_rules: set[Finding] = set()

    def add(self, report: RosterReport) -> None:
        points = report.costs.get(report.points_name, 0) if report.points_name else None
        self._rows.append(
            VerdictRow(report.file, report.faction, points, VERDICTS[report.legal], _first_problem(report))
        )
        self._waived += bool(report.legal and report.waived)
        self._event = report.event
        self._of_the_rules.update(filter(report.is_about_the_rules, report.findings))
        self._of_the_rules.update(report.event.findings if report.event else ())
        if self._has_page:
            self._reports.append(report)

    def noting(self, reports: Iterable[RosterReport]) -> Iterator[RosterReport]:
        for report in reports:
            self.add(report)
            yield report

    def rows(self) -> Iterator[VerdictRow]:
        """Each list is named from the folder that holds them all."""
        folders = {PurePath(row.list).parent.parts for row in self._rows}
        shared = sum(1 for _ in takewhile(lambda names: len(set(names)) == 1, zip(*folders, strict=False)))
        return (row._replace(list=PurePath(*PurePath(row.list).parts[shared:]).as_posix()) for row in self._rows)

    def summary(self) -> str:
        """`5 lists: 3 legal (1 by waiver), 1 illegal, 1 with no verdict`"""
        counts = Counter(row.verdict for row in self._rows)
        legal = "legal" + (f" ({self._waived:,} by waiver)" if self._waived else "")
        words = {VERDICTS[True]: legal, VERDICTS[False]: "illegal", VERDICTS[None]: "with no verdict"}
        parts = ", ".join(f"{counts[verdict]:,} {word}" for verdict, word in words.items() if counts[verdict])
        return counted(len(self._rows), "list") + (f": {parts}" if parts else "")

    def basis(self) -> str:
        """The synced data that the lists were judged on, if there is any."""
        event = self._event
        if event is None or event.source is None:
            return ""
        revision = f" at {event.revision}" if event.revision else ""
        return f"Judged on {event.source}{revision}" + (f" (commit {event.commit[:10]})" if event.commit else "")

    def as_text(self, width: int | None = None) -> str:
        from catconv.output.grid import grid

        table = grid([name.capitalize() for name in COLUMNS], map(_cells, self.rows()), width or sys.maxsize)
        # A misspelt house rule lets every list pass, and its one warning has long scrolled away.
        warnings = sum(finding.severity is Severity.WARNING for finding in self._of_the_rules)
        reminder = f"; see the {counted(warnings, 'warning')} about the rules and waivers above" if warnings else ""
        lines = [*table.split("\n"), "", *filter(None, [self.basis()]), self.summary() + reminder]
        return "".join(f"{log_line(line)}\n" for line in lines)

    def write(self) -> None:
        for target in self._targets:
            from catconv.formats.atomic import write_atomically

            write_atomically(target, self._page() if target.suffix.lower() in _PAGE_SUFFIXES else self._csv())

    def _csv(self) -> bytes:
        return as_csv(COLUMNS, self.rows())

    def _page(self) -> bytes:
        from catconv.validation.page import as_page

        title = self._event.name if self._event else "Verdicts"
        return as_page(title, self.summary(), self.basis(), list(zip(self.rows(), self._reports, strict=True)))


def _first_problem(report: RosterReport) -> str:
    """An error; or else what was waived; or else a warning, which may still deserve a look."""
    own = [each for each in report.findings if each.severity is not Severity.NOTE]
    own = [each for each in own if not report.is_about_the_rules(each)]
    first = min(own, key=lambda each: (each.severity is not Severity.ERROR, each not in report.waived), default=None)
    if first is None or first.severity is Severity.ERROR:
        return first.message if first else ""
    label = f"waived ({report.waived[first]})" if first in report.waived else "warning"
    return f"{label}: {report.unwaived(first)}"


def _cells(row: VerdictRow) -> list[str]:
    problem = row.problem if len(row.problem) <= _LONGEST_PROBLEM else row.problem[: _LONGEST_PROBLEM - 1] + "…"
    points = "" if row.points is None else spelled(row.points)
    return [one_line(cell) for cell in (row.list, row.faction, points, row.verdict, problem)]

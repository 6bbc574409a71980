"""The one table of a batch: list, faction, points, verdict and first problem.

The page for the players has the same columns, in `templates/verdicts.html`.
"""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.exact import Number, spelled
from catconv.findings import Finding, Severity, errors_in
from catconv.output.lines import counted, log_line
from catconv.output.values import as_csv, one_line
from catconv.submissions.model import Entrant
from catconv.validation.report import VERDICTS
from catconv.validation.results import Event, RosterReport

COLUMNS = ("list", "faction", "points", "verdict", "first problem")
_PAGE_SUFFIXES = (".html", ".htm")
# In the terminal, where the whole message stands above the table.
_LONGEST_PROBLEM = 90


def write_table(reports: Iterable[RosterReport], path: str | os.PathLike[str]) -> None:
    """Write the table of verdicts: as `.csv`, or as one `.html` page that has each list's findings too."""
    targets = [Path(path)]
    check_targets(targets)
    table = VerdictTable(targets)
    for report in reports:
        table.add(report)
    table.write()


def check_targets(targets: Sequence[Path], entrants: Sequence[Entrant] = ()) -> None:
    """Refuse a file for the table whose name gives no format, or which is one of the lists."""
    for target in targets:
        if not _is_page(target) and target.suffix.lower() != ".csv":
            raise CatconvError("the name of a table must end in .csv or .html", str(target))
        if target.is_file() and any(_is_in_file(entrant, target) for entrant in entrants):
            raise CatconvError("lies among the lists and is no earlier table; choose another name", str(target))


class VerdictRow(NamedTuple):
    """One list in the table. `points` is None if it was not priced."""

    list: str
    faction: str
    points: Number | None
    verdict: str
    problem: str


class VerdictTable:
    """Keeps a short row for each list, and the whole report only if one of the `targets` is a page."""

    def __init__(self, targets: Sequence[Path] = ()) -> None:
        self._targets = targets
        self._has_page = any(map(_is_page, targets))
        self._rows: list[VerdictRow] = []
        self._reports: list[RosterReport] = []
        self._legal_by_waiver = 0
        self._event: Event | None = None
        self._about_the_rules: set[Finding] = set()

    def add(self, report: RosterReport) -> None:
        """Add the row of one list."""
        self._rows.append(_row_of(report))
        if self._has_page:
            self._reports.append(report)
        if report.legal and report.waived:
            self._legal_by_waiver += 1
        self._event = report.event
        self._about_the_rules.update(filter(report.is_about_the_rules, report.findings))
        if report.event:
            self._about_the_rules.update(report.event.findings)

    def collect(self, reports: Iterable[RosterReport]) -> Iterator[RosterReport]:
        """Pass the reports on, and add each."""
        for report in reports:
            self.add(report)
            yield report

    def as_text(self, width: int | None = None) -> str:
        """Return the table and its summary for a terminal. Without a width, each row is one line."""
        # Imported late, as a lone list gets no table and tabulate is slow to load.
        from catconv.output.grid import grid

        header = [name.capitalize() for name in COLUMNS]
        table = grid(header, map(_cells, self._shortened_rows()), width or sys.maxsize)
        lines = [*table.split("\n"), ""]
        if self._basis():
            lines.append(self._basis())

        summary = self._summary()
        warnings = [finding for finding in self._about_the_rules if finding.severity is Severity.WARNING]
        if warnings:
            # A misspelt house rule lets every list pass, and its one warning has long scrolled away.
            summary += f"; see the {counted(len(warnings), 'warning')} about the rules and waivers above"
        lines.append(summary)
        return "".join(f"{log_line(line)}\n" for line in lines)

    def write(self) -> None:
        """Write the table to each of its targets."""
        for target in self._targets:
            from catconv.formats.atomic import write_atomically

            if _is_page(target):
                write_atomically(target, self._as_page())
            else:
                write_atomically(target, as_csv(COLUMNS, self._shortened_rows()))

    def _as_page(self) -> bytes:
        # Imported late, as Jinja is slow to load.
        from catconv.validation.page import as_page

        title = self._event.name if self._event else "Verdicts"
        lists = list(zip(self._shortened_rows(), self._reports, strict=True))
        return as_page(title, self._summary(), self._basis(), lists)

    def _shortened_rows(self) -> Iterator[VerdictRow]:
        """Yield the rows with each list named from the folder that holds them all."""
        shared = _shared_depth({PurePath(row.list).parent for row in self._rows})
        for row in self._rows:
            own_parts = PurePath(row.list).parts[shared:]
            yield row._replace(list=PurePath(*own_parts).as_posix())

    def _summary(self) -> str:
        """Return `5 lists: 3 legal (1 by waiver), 1 illegal, 1 with no verdict`."""
        legal = "legal"
        if self._legal_by_waiver:
            legal += f" ({self._legal_by_waiver:,} by waiver)"
        words = {VERDICTS[True]: legal, VERDICTS[False]: "illegal", VERDICTS[None]: "with no verdict"}
        counts = Counter(row.verdict for row in self._rows)
        parts = [f"{counts[verdict]:,} {word}" for verdict, word in words.items() if counts[verdict]]
        summary = counted(len(self._rows), "list")
        if parts:
            summary += ": " + ", ".join(parts)
        return summary

    def _basis(self) -> str:
        """Return a line that names the synced data which the lists were judged on, or nothing if it was not synced."""
        event = self._event
        if event is None or event.source is None:
            return ""
        basis = f"Judged on {event.source}"
        if event.revision:
            basis += f" at {event.revision}"
        if event.commit:
            basis += f" (commit {event.commit[:10]})"
        return basis


def _is_page(target: Path) -> bool:
    return target.suffix.lower() in _PAGE_SUFFIXES


def _is_in_file(entrant: Entrant, file: Path) -> bool:
    return isinstance(entrant, str) and Path(entrant).is_file() and file.samefile(entrant)


def _shared_depth(folders: set[PurePath]) -> int:
    """Return how many leading parts all these paths have in common."""
    depth = 0
    for names in zip(*(folder.parts for folder in folders), strict=False):
        if len(set(names)) > 1:
            break
        depth += 1
    return depth


def _row_of(report: RosterReport) -> VerdictRow:
    points = report.costs.get(report.points_name, 0) if report.points_name else None
    return VerdictRow(report.file, report.faction, points, VERDICTS[report.legal], _first_problem(report))


def _first_problem(report: RosterReport) -> str:
    """Return the first error; or else what was waived; or else a warning, which may still deserve a look."""
    errors = errors_in(report.findings)
    if errors:
        return errors[0].message
    own = [finding for finding in report.findings if not report.is_about_the_rules(finding)]
    for finding in own:
        if finding in report.waived:
            return f"waived ({report.waived[finding]}): {report.unwaived(finding)}"
    for finding in own:
        if finding.severity is Severity.WARNING:
            return f"warning: {finding.message}"
    return ""


def _cells(row: VerdictRow) -> list[str]:
    problem = row.problem
    if len(problem) > _LONGEST_PROBLEM:
        problem = problem[: _LONGEST_PROBLEM - 1] + "…"
    points = "" if row.points is None else spelled(row.points)
    return [one_line(cell) for cell in (row.list, row.faction, points, row.verdict, problem)]

"""The one table of a batch: list, faction, points, verdict and first problem.

It is passed on to the players, so it holds only what `public.py` lets through. The page has the same columns, in
`templates/verdicts.html`.
"""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from catconv.errors import CatconvError
from catconv.exact import spelled
from catconv.findings import Finding, Severity, Verdict
from catconv.output.lines import counted
from catconv.output.values import as_csv, one_line
from catconv.validation.public import PublicReport, list_names, public_report
from catconv.validation.results import RosterReport

COLUMNS = ("list", "faction", "points", "verdict", "first problem")
_PAGE_SUFFIXES = (".html", ".htm")
# In the terminal, where the whole message stands above the table.
_LONGEST_PROBLEM = 90


def write_table(reports: Iterable[RosterReport], path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write the table of verdicts: as `.csv`, or as one `.html` page that has each list's findings too.

    `force` replaces a file that would be refused, such as a list.
    """
    table = VerdictTable([Path(path)])
    for report in reports:
        table.add(report)
    unwritten = table.write(force=force)
    if unwritten:
        raise unwritten[0]


class VerdictTable:
    """Keeps a short row for each list, and its findings only if one of the `targets` is a page."""

    def __init__(self, targets: Sequence[Path] = ()) -> None:
        for target in targets:
            if not _is_page(target) and target.suffix.lower() != ".csv":
                raise CatconvError("the name of a table must end in .csv or .html", str(target))
        self._targets = targets
        self._has_page = any(map(_is_page, targets))
        self._files: list[str] = []
        self._reports: list[PublicReport] = []
        self._legal_by_waiver = 0
        self._title = "Verdicts"
        self._about_the_rules: set[Finding] = set()

    def add(self, report: RosterReport) -> None:
        """Add the row of one list."""
        public = public_report(report)
        if not self._has_page:
            public = public._replace(findings=())
        self._files.append(report.file)
        self._reports.append(public)
        if report.legal and report.waived:
            self._legal_by_waiver += 1
        self._about_the_rules.update(filter(report.is_about_the_rules, report.findings))
        if report.event:
            self._title = report.event.name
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
        rows = [_cells(name, report) for name, report in self._named_reports()]
        summary = self._summary()
        warnings = [finding for finding in self._about_the_rules if finding.severity is Severity.WARNING]
        if warnings:
            # Each is printed once, and has long scrolled away.
            summary += f"; see the {counted(len(warnings), 'warning')} about the rules and waivers above"
        return f"{grid(header, rows, width or sys.maxsize)}\n\n{summary}\n"

    def write(self, *, force: bool = False) -> list[CatconvError]:
        """Write the table to each of its targets, and return an error for each that was refused or failed."""
        if not self._targets:
            return []
        # Imported late, as most runs write no file.
        from catconv.sources.identity import FileKind
        from catconv.sources.replacement import Gate

        gate = Gate(self._files, force=force)
        errors = []
        for target in self._targets:
            content = self._as_page() if _is_page(target) else self._as_csv()
            try:
                gate.write(target, content, kind=FileKind.REPORT)
            except CatconvError as error:
                errors.append(error)
        return errors

    def _as_csv(self) -> bytes:
        rows = []
        for name, report in self._named_reports():
            rows.append([name, report.faction, report.points, report.verdict.words, report.problem, report.data])
        return as_csv((*COLUMNS, "data"), rows)

    def _as_page(self) -> bytes:
        # Imported late, as Jinja is slow to load.
        from catconv.validation.page import as_page

        return as_page(self._title, self._summary(), self._named_reports())

    def _named_reports(self) -> list[tuple[str, PublicReport]]:
        return list(zip(list_names(self._files), self._reports, strict=True))

    def _summary(self) -> str:
        """Return `6 lists: 3 legal (1 by waiver), 1 illegal, 1 needs a look, 1 with no verdict`."""
        counts = Counter(report.verdict for report in self._reports)
        words = {verdict: verdict.words for verdict in Verdict}
        words[Verdict.NONE] = "with no verdict"
        if counts[Verdict.UNCLEAR] > 1:
            words[Verdict.UNCLEAR] = "need a look"
        if self._legal_by_waiver:
            words[Verdict.LEGAL] += f" ({self._legal_by_waiver:,} by waiver)"
        parts = [f"{counts[verdict]:,} {word}" for verdict, word in words.items() if counts[verdict]]
        summary = counted(len(self._reports), "list")
        if parts:
            summary += ": " + ", ".join(parts)
        return summary


def _is_page(target: Path) -> bool:
    return target.suffix.lower() in _PAGE_SUFFIXES


def _cells(name: str, report: PublicReport) -> list[str]:
    problem = report.problem
    if len(problem) > _LONGEST_PROBLEM:
        problem = problem[: _LONGEST_PROBLEM - 1] + "…"
    points = "" if report.points is None else spelled(report.points)
    return [one_line(cell) for cell in (name, report.faction, points, report.verdict.words, problem)]

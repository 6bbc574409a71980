"""Recompute rosters, and say whether each is legal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import NamedTuple

from catconv.api.batch import in_order
from catconv.api.games import Data
from catconv.api.loading import STANDARD_INPUT, LoadedRoster, RosterLoader, roster_files
from catconv.api.reports import RosterReport
from catconv.engine.records import without_shortfalls_of_the_gone
from catconv.engine.roster import Roster
from catconv.engine.violations import violations
from catconv.engine.wording import findings_of
from catconv.errors import CatconvError, MissingDataError
from catconv.exact import Number
from catconv.findings import Finding, Severity, has_errors

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]
Limit = Number | Mapping[str, Number] | None  # in the game's points, or by the name of a cost type; "" is the points

_GRAVITY = {Severity.ERROR: 0, Severity.WARNING: 1, Severity.NOTE: 2}


def listed(paths: Paths) -> list[str | PathLike[str]]:
    return [paths] if isinstance(paths, str | PathLike) else list(paths)


def validate(
    rosters: Paths,
    *,
    data: str | PathLike[str] | None = None,
    rules: Paths = (),
    limit: Limit = None,
    app: str | None = None,
    explain: bool = False,
    jobs: int = 1,
) -> list[RosterReport]:
    """A report on each roster, in the order given. One that cannot be read or has no data gets `legal=None`."""
    settings = Settings(data, listed(rules), limit, app, explain)
    return list(reports(roster_files(listed(rosters), leaving=settings.rules), settings, jobs))


class Settings(NamedTuple):
    data: Data | None = None
    rules: Sequence[str | PathLike[str]] = ()
    limit: Limit = None
    app: str | None = None
    explain: bool = False


def reports(files: Sequence[str], settings: Settings, jobs: int | None = 1) -> Iterator[RosterReport]:
    """One at a time, so that a batch of any size takes the memory of one roster. None for `jobs` is every core."""
    return in_order(Validator, settings, files, 1 if STANDARD_INPUT in files else jobs)


class Validator:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.loader = RosterLoader(settings.data, settings.rules, settings.app)

    def __call__(self, file: str) -> RosterReport:
        try:
            return self.judged(self.loader.load(file))
        except CatconvError as error:
            return failure(file, error)

    def judged(self, loaded: LoadedRoster) -> RosterReport:
        if loaded.missing or not loaded.roster:
            finding = error_finding(loaded.file, loaded.missing or MissingDataError("needs its game's data"))
            return described(loaded, [finding], failed=True)
        for roster in filter(None, {loaded.roster, loaded.by_book}):
            _set_limits(roster, self.settings.limit)
        findings = list(loaded.findings)
        if loaded.roster is not loaded.by_book:
            broken = violations(loaded.roster)
            if loaded.export:
                broken = without_shortfalls_of_the_gone(broken, loaded.export)
            findings += findings_of(loaded.roster, loaded.file, broken=broken, explain=self.settings.explain)
            if not loaded.roster.forces and not has_errors(findings):
                findings.append(Finding("empty-roster", Severity.ERROR, "the roster has no forces", loaded.file))
        findings += self.loader.rules.findings(loaded, self.settings.explain)
        return described(loaded, findings, legal=not has_errors(findings))


def _set_limits(roster: Roster, limit: Limit) -> None:
    limits = limit if isinstance(limit, Mapping) else {} if limit is None else {"": limit}
    for name, value in limits.items():
        if not (cost_type := name or roster.points_type):
            raise CatconvError(f"{roster.game.name} has no points to set a limit on")
        roster.set_cost_limit(cost_type, value)


def described(
    loaded: LoadedRoster, findings: list[Finding], legal: bool | None = None, failed: bool = False
) -> RosterReport:
    roster, root = loaded.roster, loaded.document.root if loaded.document else None
    if roster:
        game, factions = roster.game.name, [force.catalogue.name for force in roster.forces]
    else:
        game = root.get("gameSystemName") if root else ""
        factions = [force.get("catalogueName") for force in root.children("forces")] if root else []
    return RosterReport(
        file=loaded.file,
        name=loaded.name,
        game=game,
        faction=", ".join(dict.fromkeys(factions)),
        legal=legal,
        failed=failed,
        costs=roster.costs if roster else {},
        recorded_costs=loaded.recorded_costs,
        book_costs=loaded.by_book.costs if loaded.by_book and loaded.by_book is not roster else None,
        limits=roster.by_name(roster.cost_limits, zeros=True) if roster else {},
        findings=tuple(sorted(findings, key=lambda finding: _GRAVITY[finding.severity])),
    )


def failure(file: str, error: CatconvError) -> RosterReport:
    return RosterReport(file=file, failed=True, findings=(error_finding(file, error),))


def error_finding(file: str, error: CatconvError) -> Finding:
    """An error as a finding on the roster, also where it is one of the data's files that is at fault."""
    code = "missing-data" if isinstance(error, MissingDataError) else "unreadable"
    if error.file in (None, file):
        return Finding(code, Severity.ERROR, error.reason, file, error.line)
    return Finding(code, Severity.ERROR, str(error), file)

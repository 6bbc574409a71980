"""Recompute rosters, and say whether each is legal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, NamedTuple

from catconv.batch import in_order
from catconv.engine.roster import RosterState
from catconv.engine.violations import violations
from catconv.errors import CatconvError, MissingDataError
from catconv.exact import Number
from catconv.exports.staleness import without_shortfalls_of_the_gone
from catconv.findings import Finding, Severity, has_errors
from catconv.messages.violations import empty_roster, findings_of
from catconv.submissions.games import Data
from catconv.submissions.reader import STANDARD_INPUT, LoadedRoster, RosterLoader
from catconv.validation.events.entrants import entrants
from catconv.validation.results import Event, RosterReport, by_gravity

if TYPE_CHECKING:
    from catconv.validation.events.file import WrittenLimit
    from catconv.validation.events.waivers import Waiver

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]
Limit = Number | Mapping[str, Number] | None  # in the game's points, or by the name of a cost type; "" is the points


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
    jobs: int | None = 1,
) -> list[RosterReport]:
    """A report on each roster, in the order given. One that cannot be read or has no data gets `legal=None`.

    An event's file among the `rules` also gives the limit, the data and the waivers; `limit` and `data` win over it.
    None for `jobs` is every core, for a batch that is large enough.
    """
    files, settings = prepare_batch(listed(rosters), Settings(data, listed(rules), limit, app, explain))
    return list(reports(files, settings, jobs))


class Settings(NamedTuple):
    """What the user asked for. The fields from `event` on are for `prepare_batch` to fill."""

    data: Data | None = None
    rules: Sequence[str | PathLike[str]] = ()
    limit: Limit = None
    app: str | None = None
    explain: bool = False
    event: Event | None = None
    event_limits: Sequence[WrittenLimit] = ()
    waivers: Mapping[str, Sequence[Waiver]] = {}


def prepare_batch(
    rosters: Sequence[str | PathLike[str]],
    settings: Settings,
    leaving: Iterable[str | PathLike[str]] = (),
    fetching: Callable[[str], None] | None = None,
) -> tuple[list[str], Settings]:
    """The files of a batch, and its settings with all that an event's file adds. Only this ever syncs data."""
    if not settings.rules:
        return entrants(rosters, leaving), settings
    from catconv.validation.events.file import EventFiles
    from catconv.validation.events.waivers import assigned

    written = EventFiles(settings.rules)
    files = entrants(rosters, [*leaving, *written.paths])
    if not written.name:
        return files, settings
    data, event = written.data(fetching) if settings.data is None else (settings.data, Event(written.name))
    waivers, unused = assigned(written.waivers, files)
    event = event._replace(findings=tuple(unused))
    return files, settings._replace(data=data, event=event, event_limits=written.limits, waivers=waivers)


def reports(files: Sequence[str], settings: Settings, jobs: int | None = 1) -> Iterator[RosterReport]:
    """One at a time, so that a batch of any size takes the memory of one roster. None for `jobs` is every core."""
    return in_order(Validator, settings, files, 1 if STANDARD_INPUT in files else jobs)


class Validator:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        limits = [(cost, value) for cost, value, _ in settings.event_limits] + list(_by_cost(settings.limit).items())
        self.loader = RosterLoader(settings.data, settings.rules, settings.app, limits)

    def __call__(self, file: str) -> RosterReport:
        try:
            return self.judged(self.loader.load(file))
        except CatconvError as error:
            return self._at_the_event(failure(file, error))

    def judged(self, loaded: LoadedRoster) -> RosterReport:
        return self._at_the_event(self._by_the_rules(loaded))

    def _at_the_event(self, report: RosterReport) -> RosterReport:
        if waivers := self.settings.waivers.get(report.file):
            from catconv.validation.events.waivers import with_waivers

            report = with_waivers(report, waivers)
        return replace(report, event=self.settings.event)

    def _by_the_rules(self, loaded: LoadedRoster) -> RosterReport:
        if loaded.missing or not loaded.roster:
            finding = error_finding(loaded.file, loaded.missing or MissingDataError("needs its game's data"))
            return described(loaded, [finding], failed=True)
        for roster in filter(None, {loaded.roster, loaded.by_book}):
            _set_event_limits(roster, self.settings.event_limits)
            _set_limits(roster, self.settings.limit)
        findings = list(loaded.findings)
        if loaded.roster is not loaded.by_book:
            broken = violations(loaded.roster)
            if loaded.export:
                broken = without_shortfalls_of_the_gone(broken, loaded.export)
            findings += findings_of(loaded.roster, loaded.file, broken=broken, explain=self.settings.explain)
            findings += empty_roster(loaded.roster, findings, loaded.file)
        findings += self.loader.rules.findings(loaded, self.settings.explain)
        return described(loaded, findings, legal=not has_errors(findings))


def _set_event_limits(roster: RosterState, limits: Iterable[WrittenLimit]) -> None:
    for cost, value, location in limits:
        try:
            _set_limits(roster, {cost: value})
        except CatconvError as error:
            raise CatconvError(f"limit: {error.reason}", *location) from error


def _by_cost(limit: Limit) -> Mapping[str, Number]:
    return limit if isinstance(limit, Mapping) else {} if limit is None else {"": limit}


def _set_limits(roster: RosterState, limit: Limit) -> None:
    for name, value in _by_cost(limit).items():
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
        faction=", ".join(dict.fromkeys(faction.strip() for faction in factions)),
        legal=legal,
        failed=failed,
        costs=roster.costs if roster else {},
        recorded_costs=loaded.recorded_costs,
        book_costs=loaded.by_book.costs if loaded.by_book and loaded.by_book is not roster else None,
        limits=roster.by_name(roster.cost_limits, zeros=True) if roster else {},
        findings=by_gravity(findings),
        points_name=roster.cost_name(roster.points_type) if roster and roster.points_type else "",
        hidden_costs=frozenset(map(roster.cost_name, filter(roster.hides_cost, roster.cost_types)) if roster else ()),
    )


def failure(file: str, error: CatconvError) -> RosterReport:
    return RosterReport(file=file, failed=True, findings=(error_finding(file, error),))


def error_finding(file: str, error: CatconvError) -> Finding:
    """An error as a finding on the roster, also where it is one of the data's files that is at fault."""
    code = "missing-data" if isinstance(error, MissingDataError) else "unreadable"
    if error.file in (None, file):
        return Finding(code, Severity.ERROR, error.reason, file, error.line)
    return Finding(code, Severity.ERROR, str(error), file)

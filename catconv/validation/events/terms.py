"""What an event decides once its lists have been judged, each by itself: the rules across a team, and the waivers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from catconv.findings import Finding, Severity, Verdict, errors_in
from catconv.validation.results import TEAM_CODES, TEAM_UNCHECKED, Event, RosterReport, by_gravity

# The modules of waivers and of teams are imported late throughout, as most runs have neither.
if TYPE_CHECKING:
    from catconv.validation.events.assignment import Waiver
    from catconv.validation.events.teams.rules import TeamRule


class EventTerms(NamedTuple):
    """The terms of an event. `waivers` are by the file of their list, and `shared_waivers` are for several lists.

    `top_folder` holds all that the user named. A folder below it stands for a team.
    """

    event: Event | None = None
    waivers: Mapping[str, Sequence[Waiver]] = {}
    shared_waivers: Sequence[Waiver] = ()
    team_rules: Sequence[TeamRule] = ()
    top_folder: Path | None = None

    def apply(self, report: RosterReport) -> RosterReport:
        """Return the report on one list with its event named and its waivers applied."""
        waivers = [*self.waivers.get(report.file, ()), *self._shared_waivers_of(report)]
        if waivers:
            from catconv.validation.events.waivers import apply_waivers

            report = apply_waivers(report, waivers)
        return replace(report, event=self.event)

    def apply_to_lone_list(self, report: RosterReport) -> RosterReport:
        """Return the report on a list that is judged without its team. It says so, if there are team rules."""
        if not self.team_rules:
            return self.apply(report)
        from catconv.validation.events.waivers import is_same_wording

        # A waiver of what is not checked would be taken for unused.
        unchecked = [*TEAM_CODES, *(rule.id for rule in self.team_rules)]
        waivers = []
        for waiver in self.waivers.get(report.file, ()):
            if not any(is_same_wording(waiver.finding, name) for name in unchecked):
                waivers.append(waiver)
        report = self._replace(waivers={report.file: waivers}).apply(report)
        message = "the team rules were not checked, as they need all the lists of a team"
        warning = Finding(TEAM_UNCHECKED, Severity.WARNING, message, report.file)
        return replace(report, findings=by_gravity([*report.findings, warning]))

    def apply_to_batch(self, reports: Iterable[RosterReport], count: int) -> Iterator[RosterReport]:
        """Return the `count` reports of a batch as the event decides them. Only team rules make one wait for the rest.

        Whether a shared waiver was used is known at the end, so only the last report's event is sure to say so.
        """
        if self.team_rules:
            return self._apply_by_team(reports)
        return self._apply_in_turn(reports, count)

    def _apply_by_team(self, reports: Iterable[RosterReport]) -> Iterator[RosterReport]:
        from catconv.validation.events.teams.judge import with_team_findings
        from catconv.validation.events.teams.members import doubts_about_teams, team_verdicts, with_teams

        entered = with_teams(list(reports), self.top_folder)
        accepted = {report.file for report in entered if self._is_accepted(report)}
        judged = with_team_findings(entered, self.team_rules, accepted, doubts_about_teams(entered, self.top_folder))
        decided = list(self._apply_in_turn(judged, len(judged)))
        teams = team_verdicts(decided)
        for report in decided:
            event = decided[-1].event
            assert event
            yield replace(report, event=event._replace(teams=teams))

    def _is_accepted(self, report: RosterReport) -> bool:
        """Whether a list has a verdict, and the organiser has waived every part of it that was left out."""
        waived = self.apply(report)
        left_out = [error for error in errors_in(waived.findings) if error.bearing.leaves_out]
        return waived.verdict is not Verdict.NONE and not left_out

    def _apply_in_turn(self, reports: Iterable[RosterReport], count: int) -> Iterator[RosterReport]:
        if not self.shared_waivers:
            yield from map(self.apply, reports)
            return
        from catconv.validation.events.waivers import unused_by_all

        assert self.event
        unused = dict.fromkeys(self.shared_waivers)
        # For the hint at a misspelt name. The game bounds how many codes and rules there are.
        names: set[str] = set()
        teams: set[str] = set()
        for position, report in enumerate(reports, start=1):
            for waiver in self._shared_waivers_of(report):
                unused.pop(waiver, None)
            names.update(error.rule or error.code for error in errors_in(report.findings))
            if report.team:
                teams.add(report.team)
            decided = self.apply(report)
            if position == count:
                warnings = [unused_by_all(waiver, sorted(names), sorted(teams)) for waiver in unused]
                decided = replace(decided, event=self.event._replace(findings=(*self.event.findings, *warnings)))
            yield decided

    def _shared_waivers_of(self, report: RosterReport) -> list[Waiver]:
        if not self.shared_waivers:
            return []
        from catconv.validation.events.waivers import concerns

        return [waiver for waiver in self.shared_waivers if concerns(waiver, report)]

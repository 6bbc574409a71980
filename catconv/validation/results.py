"""What `validate` and `points` say of one list, and how that is filled in for each case."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from catconv.addresses import public_address
from catconv.budget import TOO_MUCH_WORK, OutOfWorkError
from catconv.errors import CatconvError, MissingDataError
from catconv.exact import Costs, Number
from catconv.exports.recorded import RecordedRoster
from catconv.findings import Bearing, Finding, Severity, Verdict, errors_in
from catconv.formats.document import Document
from catconv.rulebooks.judge.reach import RuleReach
from catconv.submissions.model import Army, Entrant, Parsed, file_of, sender_of
from catconv.submissions.provenance import Provenance
from catconv.validation.quotes import QuotedLine

if TYPE_CHECKING:
    from catconv.lists.model import Expectation

# The codes of what rules across a team find: one is broken, one could not be checked, or the list has no team.
TEAM_RULE = "team-rule"
TEAM_UNCHECKED = "team-unchecked"
NO_TEAM = "no-team"
TEAM_CODES = (TEAM_RULE, TEAM_UNCHECKED, NO_TEAM)
# The codes of what is said of a list that is run as a test.
AS_EXPECTED = "as-expected"
NOT_AS_EXPECTED = "not-as-expected"


class Priced(NamedTuple):
    """A force or a selection. `costs` include those of its `parts`.

    `is_setting` marks a choice for the whole army, such as its size. What was chosen is in its `parts`.
    """

    kind: str
    name: str
    number: int
    costs: Costs
    parts: tuple[Priced, ...]
    explanation: tuple[str, ...] = ()
    is_setting: bool = False


class Holding(NamedTuple):
    """What one list has that one rule across a team counts: each name, with its first line.

    `is_whole` says that no part of the list which was left out could add to it.
    """

    lines: dict[str, int | None]
    is_whole: bool


class Team(NamedTuple):
    """The verdict on a team, which is legal only if all of its lists are. `files` are the lists that count."""

    name: str
    verdict: Verdict
    files: tuple[str, ...]


class Event(NamedTuple):
    """What holds for a whole batch: the source of its data, if that was synced, and `findings` on the event's file.

    It has `teams` if it has rules across a team.
    """

    name: str
    source: str | None = None
    revision: str | None = None
    commit: str | None = None
    findings: tuple[Finding, ...] = ()
    teams: tuple[Team, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RosterReport:
    """The verdict on one list, or its prices.

    `failed` says that the file could not be dealt with, or that the data or the rules at hand cannot judge it.
    `player` and `team` are None unless the list or its `row` of a form names them. `replaced_by` is the `file` of a
    later list of the same player: this one then counts in no table, team or exit status.

    `costs` are recomputed, `recorded_costs` are what the file claimed, and `book_costs` are by the written rules where
    a roster is judged by both those and the data. Each maps the name of a cost type to an `int` or a `Fraction`.
    `points_name` says which of them is the points, and `hidden_costs` which the apps keep from a player's view.
    `waived` has the reason for each of the `findings` that was waived.

    `as_expected` is None unless the list was run as a test. Then `expected_errors` are those of the `findings` that
    were errors, and have become notes. `verdict` and `legal` are the same either way.
    """

    file: str
    name: str = ""
    game: str = ""
    faction: str = ""
    player: str | None = None
    team: str | None = None
    row: int | None = None
    replaced_by: str | None = None
    verdict: Verdict = Verdict.NONE
    failed: bool = False
    costs: Costs = field(default_factory=dict)
    recorded_costs: Costs = field(default_factory=dict)
    book_costs: Costs | None = None
    limits: Costs = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    forces: tuple[Priced, ...] = ()
    points_name: str = ""
    hidden_costs: frozenset[str] = frozenset()
    waived: dict[Finding, str] = field(default_factory=dict)
    # Errors that follow from those in `findings`, and so are shown only once those are waived.
    further_errors: tuple[Finding, ...] = ()
    # By the line of a finding, the player's own lines for the unit that it is about.
    quotes: dict[int, tuple[QuotedLine, ...]] = field(default_factory=dict)
    # What each house rule touched in this list, before any waiver.
    rule_reach: tuple[RuleReach, ...] = ()
    # What each rule across a team counts in this list. It is empty if the list could not be put on its data.
    holdings: tuple[Holding, ...] = ()
    event: Event | None = None
    # Whether `name` is a line of pasted text, which may as well be a greeting that ends in the points.
    name_is_guessed: bool = False
    # What it was judged on, unless that was not at hand.
    data: Provenance | None = None
    expectation: Expectation | None = None
    as_expected: bool | None = None
    expected_errors: tuple[Finding, ...] = ()

    @property
    def legal(self) -> bool | None:
        """Whether the list was shown to be legal, or None where no verdict was reached."""
        return self.verdict.legal

    @property
    def points(self) -> Number | None:
        """The total in the game's points, or None if the list was not priced in any."""
        return self.costs.get(self.points_name, 0) if self.points_name else None

    @property
    def has_gaps(self) -> bool:
        """Whether a part of the list was left out or not worked out, so that `costs` may be short."""
        return any(error.bearing not in (Bearing.BREACH, Bearing.MENDABLE) for error in errors_in(self.findings))

    def is_about_the_rules(self, finding: Finding) -> bool:
        """Whether a finding is for whoever wrote the rules, and has no bearing on the verdict."""
        return self.is_in_another_file(finding) and finding.severity is not Severity.ERROR

    def is_in_another_file(self, finding: Finding) -> bool:
        """Whether a finding points into a file other than the list, such as the event's."""
        return finding.file not in (None, self.file)


def report_of(army: Army, findings: Iterable[Finding]) -> RosterReport:
    """Return the report on an army whose costs were recomputed, as yet with no verdict."""
    roster = army.roster
    hidden_types = [id for id in roster.cost_types if roster.hides_cost(id)]
    return RosterReport(
        file=army.file,
        name=_name_of(army),
        name_is_guessed=not isinstance(army.parsed, Document) and army.parsed.pasted,
        game=roster.game.name,
        faction=_factions(force.catalogue.name for force in roster.forces),
        player=_player_of(army.parsed),
        team=_team_of(army.parsed),
        data=army.provenance,
        costs=roster.costs,
        recorded_costs=_claimed_costs(army),
        book_costs=army.book_costs,
        limits=roster.by_name(roster.cost_limits, zeros=True),
        findings=by_gravity(findings),
        points_name=roster.cost_name(roster.points_type) if roster.points_type else "",
        hidden_costs=frozenset(roster.cost_name(id) for id in hidden_types),
    )


def report_without_data(file: str, parsed: Parsed, finding: Finding, *, failed: bool) -> RosterReport:
    """Return a report that has only what a list says about itself, and the finding that says why."""
    if not isinstance(parsed, Document):
        return RosterReport(
            file=file,
            name=parsed.name,
            name_is_guessed=parsed.pasted,
            player=parsed.player,
            team=parsed.team,
            failed=failed,
            findings=(finding,),
        )
    recorded = RecordedRoster(parsed.root)
    return RosterReport(
        file=file,
        name=parsed.root.get("name"),
        game=recorded.game_name,
        faction=_factions(force.catalogue_name for force in recorded.forces),
        failed=failed,
        recorded_costs=recorded.costs,
        findings=(finding,),
    )


def no_verdict(file: str, parsed: Parsed, missing: MissingDataError) -> RosterReport:
    """Return the report on a list whose data is not at hand."""
    return report_without_data(file, parsed, _error_finding(file, missing), failed=True)


def out_of_work(file: str, parsed: Parsed, error: OutOfWorkError) -> RosterReport:
    """Return the report on a list that used up its budget. It needs a look, whatever was found until then."""
    finding = Finding(TOO_MUCH_WORK, Severity.ERROR, error.reason, file, error.line, bearing=Bearing.UNREAD)
    return replace(report_without_data(file, parsed, finding, failed=False), verdict=Verdict.UNCLEAR)


def unreadable(file: str, error: CatconvError) -> RosterReport:
    """Return the report on a list that could not be dealt with at all."""
    file = public_address(file)  # A link may have been given in place of a file.
    return RosterReport(file=file, failed=True, findings=(_error_finding(file, error),))


def with_sender(report: RosterReport, entrant: Entrant) -> RosterReport:
    """Return a report with what a form says of its list. The form's player and team win over the list's own."""
    sender = sender_of(entrant)
    findings = report.findings
    if sender.namesake:
        message = (
            f"this list replaces {PurePath(sender.namesake).name}, which has the same name but another e-mail address; "
            "if they are two players, tell their names apart in the form"
        )
        findings = by_gravity([*findings, Finding("namesake", Severity.WARNING, message, report.file)])
    return replace(
        report,
        findings=findings,
        player=sender.player or report.player,
        team=sender.team or report.team,
        row=sender.row,
        replaced_by=sender.replaced_by,
    )


def by_gravity(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Return the errors, then the warnings, then the notes, each in the order given."""
    return tuple(sorted(findings, key=lambda finding: finding.severity.rank))


def verdict_of_team(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the verdict on a team whose lists have these. One illegal list decides it, whatever the others are."""
    return min(verdicts, key=(Verdict.ILLEGAL, Verdict.NONE, Verdict.UNCLEAR, Verdict.LEGAL).index)


def waiver_remark(reason: str) -> str:
    """Return what a waiver adds to the message of the error that it lets pass."""
    return f" (waived: {reason})"


def _name_of(army: Army) -> str:
    if isinstance(army.parsed, Document):
        return army.parsed.root.get("name")
    # Imported late, as an export needs none of it.
    from catconv.lists.resolver.army import as_titled

    return as_titled(army.parsed, army.roster).name


def _player_of(parsed: Parsed) -> str | None:
    return None if isinstance(parsed, Document) else parsed.player


def _team_of(parsed: Parsed) -> str | None:
    return None if isinstance(parsed, Document) else parsed.team


def _factions(catalogue_names: Iterable[str]) -> str:
    distinct = dict.fromkeys(name.strip() for name in catalogue_names)
    return ", ".join(distinct)


def _claimed_costs(army: Army) -> Costs:
    """Return the totals of an export, or the total of pasted text under the data's name for points."""
    if isinstance(army.parsed, Document):
        return RecordedRoster(army.parsed.root).costs
    # Imported late, as an export needs none of it.
    from catconv.lists.resolver.army import as_titled

    points_type = army.roster.points_type
    total = as_titled(army.parsed, army.roster).total
    if army.on_data and points_type and total is not None:
        return {army.roster.cost_name(points_type): total}
    return {}


def _error_finding(file: str, error: CatconvError) -> Finding:
    """Return an error as a finding on the list, also where it is one of the data's files that is at fault."""
    code = "missing-data" if isinstance(error, MissingDataError) else "unreadable"
    if error.file not in (None, file):
        return Finding(code, Severity.ERROR, str(error), file, bearing=Bearing.UNJUDGED)
    finding = Finding(code, Severity.ERROR, error.reason, file, error.line, bearing=Bearing.UNJUDGED)
    if isinstance(error, MissingDataError):
        return finding
    # A reason about one line may quote it.
    return finding._replace(redacted=f"could not be read at line {error.line}" if error.line else error.reason)


def failed_entrant(entrant: Entrant, error: CatconvError) -> RosterReport:
    """Return the report on a member of a batch that could not be dealt with."""
    return unreadable(file_of(entrant), error)

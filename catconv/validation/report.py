"""Verdicts and prices of rosters, as text, as JSON and in the formats for CI."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from catconv.data.machinery import is_named_as_a_switch
from catconv.exact import Number, spelled
from catconv.findings import Finding, Severity, Verdict
from catconv.output.colour import Tone, coloured, in_colour, joined
from catconv.output.findings import render_findings
from catconv.output.formats import ReportFormat
from catconv.output.judged import Judged
from catconv.output.lines import lines_in_words, log_lines
from catconv.output.values import as_json, finding_fields
from catconv.rulebooks.judge.reach import UNKNOWN_IN_PACK
from catconv.submissions.prices import is_about_a_price
from catconv.validation.reach import BatchReach
from catconv.validation.results import NOT_AS_EXPECTED, Event, Priced, RosterReport

_SHORT_COMMIT = 10
_MANY_LISTS = 3


def render_verdicts(
    reports: Iterable[RosterReport], form: ReportFormat, *, explain: bool = False
) -> Iterator[str | bytes]:
    """Yield the report of `validate` in parts: a roster at a time, except in the formats that need them all."""
    if form is ReportFormat.JSON:
        yield from reports_json(reports)
        return
    batch = _WithoutRepeats(reports)
    if form is ReportFormat.TEXT:
        yield from _with_data_lines(batch, partial(_verdict_text, explain=explain), "Judged")
        yield _as_text([*_about_prices(batch.with_other_prices), *batch.reach.lines()])
        yield render_findings(batch.event_findings, form, command="validate")
    elif form is ReportFormat.GITHUB:
        yield _annotations(batch)
    elif form is ReportFormat.CSV:
        # Each part is rendered as if it were a whole report, and only the first may keep the header row.
        header = _render_part([], form)
        yield header
        for report in batch:
            yield _render_part(_findings_on_the_roster(report), form, report).removeprefix(header)
        yield _render_part(batch.event_findings, form).removeprefix(header)
    else:
        yield _render_whole(batch, form)


def _about_prices(lists: int) -> list[str]:
    """Return a line if so many lists disagree with the data that it may be of the wrong day."""
    if lists < _MANY_LISTS:
        return []
    return [f"{lists:,} lists have other prices than the data: check that it is of the day that the players were told"]


def points_text(reports: Iterable[RosterReport]) -> Iterator[str]:
    """Yield the report of `points`, a roster at a time."""
    return _with_data_lines(reports, _prices_text, "Priced")


def _prices_text(report: RosterReport) -> str:
    """Return the report of `points` on one roster, with the costs in a column."""
    rows: list[tuple[str, str]] = []
    for force in report.forces:
        rows += _price_rows(force, depth=1)
    width = max((len(name) for name, costs in rows if costs), default=0)

    lines = [_heading(report, coloured("not priced", Tone.UNDECIDED) if report.failed and not report.forces else "")]
    for name, costs in rows:
        lines.append(f"{name:{width}}  {costs}" if costs else name)
    for finding, numbers in _told_once(report):
        lines += _finding_lines(finding, report, numbers)
    return _as_text(lines)


def reports_json(reports: Iterable[RosterReport]) -> Iterator[bytes]:
    """Yield `{"rosters": […]}`, a roster at a time, and then the `house_rules` and the `event`, if any."""
    yield b'{"rosters": ['
    separator = b""
    event = None
    reach = BatchReach()
    for report in _with_unknown_names_once(reports):
        reach.add(report)
        yield separator + as_json(_report_fields(report)).rstrip()
        separator = b", "
        event = report.event
    yield b"]"
    if house_rules := reach.fields():
        yield b', "house_rules": ' + as_json(house_rules).rstrip()
    if event:
        event = event._replace(findings=(*event.findings, *reach.warnings()))
        yield b', "event": ' + as_json(_event_fields(event)).rstrip()
    yield b"}\n"


def totals_in_words(report: RosterReport) -> str:
    """Return the costs of a list that are shown, with their limits, and what the book makes them."""
    shown = {name: cost for name, cost in report.costs.items() if name not in report.hidden_costs}
    costs = costs_in_words(shown or report.costs, report.limits)
    if report.book_costs:
        costs += f" ({costs_in_words(report.book_costs)} by the book)"
    return costs


def costs_in_words(costs: Mapping[str, Number], limits: Mapping[str, Number] | None = None) -> str:
    """Return `1995 of 2000 pts, 6 CP`."""
    parts = []
    for name, cost in costs.items():
        if limits and name in limits:
            parts.append(f"{spelled(cost)} of {spelled(limits[name])} {name}")
        else:
            parts.append(f"{spelled(cost)} {name}")
    return ", ".join(parts)


def source_in_words(event: Event) -> str:
    """Return where an event's data was fetched from: `https://example.org/game.git at v2`."""
    if event.revision:
        return f"{event.source} at {event.revision}"
    return event.source or ""


def commit_in_words(report: RosterReport) -> str:
    """Return ` (commit 0123456789 of 2025-03-01)`, or nothing if git did not give the data."""
    if report.data is None or report.data.commit is None:
        return ""
    commit = report.data.commit[:_SHORT_COMMIT]
    if report.data.date is None:
        return f" (commit {commit})"
    day = report.data.date.partition("T")[0]
    return f" (commit {commit} of {day})"


def _data_in_words(report: RosterReport) -> str:
    """Return the folder of a list's data, and its source and commit where they are known; or nothing without data."""
    if report.data is None:
        return ""
    words = report.data.folder
    if report.event and report.event.source:
        words += f", from {source_in_words(report.event)}"
    return words + commit_in_words(report)


def _with_data_lines(
    reports: Iterable[RosterReport], render: Callable[[RosterReport], str], verb: str
) -> Iterator[str]:
    """Yield the text of each report, and after each run of lists that share their data, a line that names it."""
    data_line = ""
    for report in reports:
        if report.data:
            own_line = _as_text([f"{verb} on {_data_in_words(report)}"])
            if own_line != data_line:
                yield data_line
            data_line = own_line
        yield render(report)
    yield data_line


def _verdict_text(report: RosterReport, *, explain: bool) -> str:
    lines = [_heading(report, verdict_in_words(report.verdict, as_expected=report.as_expected))]
    for finding, numbers in _told_once(report):
        lines += _finding_lines(finding, report, numbers)
        if explain and _can_be_named(finding, report):
            lines.append(f"      {_identifiers(finding)}")
    return _as_text(lines)


def verdict_in_words(verdict: Verdict, *, as_expected: bool | None) -> str:
    """Return `illegal`, or for a list that was run as a test `illegal (as expected)`."""
    if as_expected is None:
        return in_colour(verdict)
    # Of a test, it is the outcome that is good or bad.
    outcome = coloured("as expected", Tone.GOOD) if as_expected else coloured("not as expected", Tone.BAD)
    return f"{verdict.words} (" + outcome + ")"


def _can_be_named(finding: Finding, report: RosterReport) -> bool:
    """Whether a finding is an error that a waiver or an `expect` can name."""
    if report.failed or finding.code == NOT_AS_EXPECTED:
        return False
    return finding.severity is Severity.ERROR or finding in report.expected_errors


def _told_once(report: RosterReport) -> list[tuple[Finding, list[int | None]]]:
    """Return the findings, each with its lines. A warning or a note that recurs word for word is told once.

    Errors stay apart, waived or not, since a waiver names one.
    """
    groups: dict[Finding | int, tuple[Finding, list[int | None]]] = {}
    for position, finding in enumerate(report.findings):
        stays_apart = finding.severity is Severity.ERROR or finding in report.waived
        key = position if stays_apart else finding._replace(line=None, unit_line=None)
        _, numbers = groups.setdefault(key, (finding, []))
        numbers.append(finding.line)
    return list(groups.values())


def _as_text(lines: Iterable[str]) -> str:
    return log_lines([*lines, ""])


def _with_commas(*parts: str | None) -> str:
    """Join the parts that are not empty."""
    return joined(", ", (part for part in parts if part))


def _heading(report: RosterReport, verdict: str) -> str:
    """Return `army.rosz: legal, 345 of 350 pts - Border Watch, Wardens`."""
    costs = totals_in_words(report)
    sender = _with_commas(report.player, report.team) if report.row else ""
    source = f"{report.file} ({sender})" if sender else report.file
    heading = f"{source}: " + (_with_commas(verdict, costs) or "no costs")
    army = _with_commas(report.name.strip(), report.faction)
    if army:
        heading += f" - {army}"
    if report.replaced_by:
        heading += f" (replaced by {report.replaced_by})"
    return heading


def _finding_lines(finding: Finding, report: RosterReport, numbers: Iterable[int | None]) -> list[str]:
    """Return `  error: MESSAGE [RULE, line 7]`, and the explanation below it."""
    place = lines_in_words(numbers)
    if report.is_in_another_file(finding):
        place = f"{finding.file} {place}".strip()
    head = "  " + in_colour(finding.severity) + f": {finding.message}"
    reference = _with_commas(finding.rule, place)
    if reference:
        head += f" [{reference}]"
    explanation = [f"      {line}" for line in finding.explanation]
    return [head, *explanation]


def _identifiers(error: Finding) -> str:
    """Return what a waiver or an `expect` can name an error by, beside its rule and its message."""
    if error.id:
        return f"id: {error.id}, code: {error.code}"
    return f"code: {error.code}"


def _price_rows(priced: Priced, depth: int) -> Iterator[tuple[str, str]]:
    """Yield the name and the costs of every force and unit, and of those of their options that cost something."""
    if priced.is_setting and _is_a_switch(priced):
        return
    indent = "  " * depth
    name = _with_choices(priced) if priced.is_setting else _with_number(priced)
    yield indent + name, costs_in_words(priced.costs)
    for line in priced.explanation:
        yield f"{indent}    {line}", ""
    for part in priced.parts:
        if priced.kind == "force" or _has_price(part):
            yield from _price_rows(part, depth + 1)


def _with_number(priced: Priced) -> str:
    return priced.name if priced.number == 1 else f"{priced.number}× {priced.name}"


def _with_choices(setting: Priced) -> str:
    """Return `Doctrine: Siege`, also where the choice is called `Doctrine: Siege` itself."""
    title = _with_number(setting).rstrip(": ")
    choices = []
    for part in setting.parts:
        choice = _with_number(part).removeprefix(f"{title}: ")
        is_in_the_title = title.endswith(f": {part.name}")
        if not is_in_the_title and not _is_a_switch(part):
            choices.append(choice)
    return f"{title}: {', '.join(choices)}" if choices else title


def _is_a_switch(priced: Priced) -> bool:
    """Return whether a setting or a choice only shows or hides entries in the app."""
    return is_named_as_a_switch(priced.name) and not _has_price(priced)


def _has_price(priced: Priced) -> bool:
    # The parts are asked too, since their costs may cancel out.
    return bool(priced.costs or priced.explanation) or any(map(_has_price, priced.parts))


def _event_fields(event: Event) -> dict[str, object]:
    fields = event._asdict()
    fields["teams"] = [team._asdict() for team in event.teams]
    return fields


def _report_fields(report: RosterReport) -> dict[str, object]:
    fields: dict[str, object] = {
        "file": report.file,
        "name": report.name,
        "game": report.game,
        "faction": report.faction,
        "player": report.player,
        "team": report.team,
        "row": report.row,
        "replaced_by": report.replaced_by,
        "legal": report.legal,
        "verdict": report.verdict,
        "costs": report.costs,
        "recorded_costs": report.recorded_costs,
        "book_costs": report.book_costs,
        "limits": report.limits,
        "data": report.data._asdict() if report.data else None,
        "findings": [_finding_fields(finding, report) for finding in report.findings],
    }
    if report.as_expected is not None:
        fields["expect"] = report.expectation.as_written() if report.expectation else None
        fields["as_expected"] = report.as_expected
    if report.forces:
        fields["forces"] = [_priced_fields(force) for force in report.forces]
    return fields


def _finding_fields(finding: Finding, report: RosterReport) -> dict[str, object]:
    fields = finding_fields(finding)
    if finding in report.waived:
        fields["waived"] = report.waived[finding]
    return fields


def _priced_fields(priced: Priced) -> dict[str, object]:
    fields = priced._asdict()
    fields["parts"] = [_priced_fields(part) for part in priced.parts]
    del fields["is_setting"]
    if not priced.explanation:
        del fields["explanation"]
    return fields


def _with_unknown_names_once(reports: Iterable[RosterReport]) -> Iterator[RosterReport]:
    """Pass the reports on. Only the first to meet a name that the game lacks says so, and the others point to it."""
    first_met: dict[Finding, str] = {}
    for report in reports:
        findings = []
        for finding in report.findings:
            if finding.code != UNKNOWN_IN_PACK:
                findings.append(finding)
            elif finding not in first_met:
                first_met[finding] = report.file
                findings.append(finding)
            else:
                message = f"not judged until the house rules are corrected; see {first_met[finding]}"
                pointer = finding._replace(message=message, file=report.file, line=None)
                if pointer not in findings:
                    findings.append(pointer)
        yield replace(report, findings=tuple(findings))


class _WithoutRepeats:
    """Passes the reports on, with each warning about the rules only on the first roster that met it.

    `event_findings`, `reach` and `with_other_prices`, a number of lists, are known once all reports have passed.
    """

    def __init__(self, reports: Iterable[RosterReport]) -> None:
        self._reports = reports
        self.event_findings: tuple[Finding, ...] = ()
        self.reach = BatchReach()
        self.with_other_prices = 0

    def __iter__(self) -> Iterator[RosterReport]:
        told: set[Finding] = set()
        for report in _with_unknown_names_once(self._reports):
            self.reach.add(report)
            if not report.replaced_by and any(map(is_about_a_price, report.findings)):
                self.with_other_prices += 1
            if report.event:
                self.event_findings = report.event.findings
            untold = tuple(finding for finding in report.findings if finding not in told)
            yield replace(report, findings=untold)
            told.update(filter(report.is_about_the_rules, untold))
        self.event_findings += tuple(self.reach.warnings())


def _findings_on_the_roster(report: RosterReport) -> list[Finding]:
    """Return the findings with each error in the roster's own file, which is all that these formats know it by."""
    findings = []
    for finding in report.findings:
        if finding.severity is Severity.ERROR and report.is_in_another_file(finding):
            finding = finding._replace(message=f"{finding.file}: {finding.message}", file=report.file, line=None)
        findings.append(finding)
    return findings


def _judged(report: RosterReport) -> Judged:
    return Judged(report.verdict, _data_in_words(report), report.as_expected)


def _annotations(batch: _WithoutRepeats) -> bytes:
    """Return the workflow commands of all lists together, as GitHub's limit is for them all, and then their data."""
    findings = []
    files_by_data: dict[str, list[str]] = {}
    for report in batch:
        findings += _findings_to_annotate(report)
        if report.data:
            files_by_data.setdefault(_data_in_words(report), []).append(report.file)
    lines = []
    for data, files in files_by_data.items():
        which = f": {', '.join(files)}" if len(files_by_data) > 1 else ""
        lines.append(f"Judged on {data}{which}")
    commands = _render_part([*findings, *batch.event_findings], ReportFormat.GITHUB)
    return commands + _as_text(lines).encode(errors="replace")


def _findings_to_annotate(report: RosterReport) -> list[Finding]:
    """Return the findings of a list, and a note with its verdict."""
    words = verdict_in_words(report.verdict, as_expected=report.as_expected)
    verdict = Finding("verdict", Severity.NOTE, words, report.file)
    findings = _findings_on_the_roster(report)
    if report.as_expected:
        # The errors that a test expects would be marked on every pull request.
        findings = [finding for finding in findings if finding.severity is not Severity.NOTE]
    return [*findings, verdict]


def _render_part(findings: Iterable[Finding], form: ReportFormat, report: RosterReport | None = None) -> bytes:
    judged = {report.file: _judged(report)} if report else {}
    content = render_findings(list(findings), form, command="validate", judged=judged)
    assert isinstance(content, bytes)
    return content


def _render_whole(batch: _WithoutRepeats, form: ReportFormat) -> str | bytes:
    findings = []
    judged = {}
    for report in batch:
        findings += _findings_on_the_roster(report)
        judged[report.file] = _judged(report)
    findings += batch.event_findings
    return render_findings(findings, form, command="validate", files=list(judged), judged=judged)

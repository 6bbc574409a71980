"""The verdicts of a batch as one HTML page for the players, which loads nothing and runs nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from catconv.exact import spelled
from catconv.findings import Verdict
from catconv.output.commands import Escape, without_commands
from catconv.output.lines import counted, lines_in_words
from catconv.output.values import one_line
from catconv.validation.public import PublicFinding, faults_of_the_rules, shortened, tally_of_tests
from catconv.validation.quotes import QuotedLine
from catconv.validation.reply import reply_to
from catconv.validation.standings import TeamStanding

# In the order of the counts. Each sign is in every system's fonts, and is never drawn as an emoji.
_SIGNS = {Verdict.ILLEGAL: "✕", Verdict.UNCLEAR: "?", Verdict.NONE: "\N{EN DASH}", Verdict.LEGAL: "✓"}


class _Item(NamedTuple):
    """A finding with all that have its words. `reference` is its rule, and those of its lines that are not quoted."""

    finding: PublicFinding
    reference: str
    quotes: list[QuotedLine]


def as_page(event: str, teams: Sequence[TeamStanding], *, team_summary: str) -> bytes:
    """Return the page. `event` is the event's name, or empty."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_without_controls,
    )
    environment.filters.update(spelled=spelled, counted=counted, reply=reply_to, shortened=shortened, joined=_joined)
    reports = [row.report for team in teams for row in team.rows]
    page = environment.get_template("verdicts.html").render(
        event=event,
        teams=teams,
        team_summary=team_summary,
        has_players=any(report.player for report in reports),
        counts=Counter(report.verdict for report in reports),
        tests=tally_of_tests(reports),
        signs=_SIGNS,
        faults=faults_of_the_rules(reports),
        all_data=list(dict.fromkeys(report.data for report in reports if report.data)),
    )
    return without_commands(page, Escape.MARKUP).encode(errors="replace")


def _joined(findings: Iterable[PublicFinding]) -> list[_Item]:
    """Return an item for each finding, but only one for those that differ in nothing but their line."""
    groups: dict[PublicFinding, list[PublicFinding]] = {}
    for finding in findings:
        groups.setdefault(finding._replace(line=None, quotes=()), []).append(finding)
    items = []
    for finding, alike in groups.items():
        quotes = {quote.line: quote for each in alike for quote in each.quotes}
        lines = lines_in_words(each.line for each in alike if each.line not in quotes)
        reference = ", ".join(filter(None, (finding.rule, lines)))
        items.append(_Item(finding, reference, sorted(quotes.values())))
    return items


def _without_controls(value: object) -> object:
    # What a macro returns is markup, whose values have passed through here already.
    if isinstance(value, str) and not hasattr(value, "__html__"):
        return one_line(value)
    return value

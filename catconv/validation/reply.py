"""The short text that an organiser sends back to a list's player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from catconv.findings import Severity, Verdict
from catconv.output.lines import counted
from catconv.validation.public import PublicFinding, PublicReport

_MOST_PROBLEMS = 5
_ABOUT_PRICES = ("price-differs", "cost-differs")
_OUTCOMES = {
    Verdict.LEGAL: "is legal.",
    Verdict.ILLEGAL: "is not legal as it stands:",
    Verdict.UNCLEAR: "needs a look. It may well be legal, but not all of it could be read and checked:",
    Verdict.NONE: "could not be checked:",
}
_REQUESTS = {
    Verdict.ILLEGAL: "Please correct it and send it again.",
    Verdict.UNCLEAR: "Please tell us what was meant, or send the list again just as your app exports it.",
    Verdict.NONE: "We will tell you if we need it again.",
}


def reply_to(report: PublicReport, event: str = "") -> list[str]:
    """Return the lines of a message that gives a player the verdict, its reasons and what to do next."""
    subject = f"Your list for {event}" if event else "Your list"
    army = ", ".join(filter(None, (report.faction, report.costs)))
    if army:
        subject += f" ({army})"
    paragraphs = [
        [f"Hello {report.player}," if report.player else "Hello,"],
        [f"{subject} {_OUTCOMES[report.verdict]}"],
    ]

    errors = [finding for finding in report.findings if finding.label == Severity.ERROR]
    paragraphs.append(list(_problems(errors)))
    if report.verdict is Verdict.ILLEGAL:
        paragraphs.append(_other_prices(report.findings))
    for finding in report.findings:
        if finding.reason is not None:
            paragraphs.append([f"We allow this: {finding.message} ({finding.reason})"])
    if report.verdict in _REQUESTS:
        paragraphs.append([_REQUESTS[report.verdict]])

    lines: list[str] = []
    for paragraph in filter(None, paragraphs):
        lines += [*paragraph, ""]
    return lines[:-1]


def _problems(errors: Sequence[PublicFinding]) -> Iterator[str]:
    for error in errors[:_MOST_PROBLEMS]:
        quoted_lines = [quote.line for quote in error.quotes]
        if error.line and error.line not in quoted_lines:
            yield f"- Line {error.line}: {error.message}"
        else:
            yield f"- {error.message}"
        for quote in error.quotes:
            yield f"  Your line {quote.line}: {quote.text}"
    if len(errors) > _MOST_PROBLEMS:
        yield f"- And {counted(len(errors) - _MOST_PROBLEMS, 'more problem')}, on the page of verdicts"


def _other_prices(findings: Sequence[PublicFinding]) -> list[str]:
    """Return the lines that say where the data's prices differ, as that is why most lists are over the limit."""
    lines = []
    for finding in findings:
        if finding.code in _ABOUT_PRICES and finding.label == Severity.WARNING:
            lines.append(f"Your app may have other prices than we use. {finding.message}")
    return lines

"""The result of linting, and the documentation of its checks."""

import textwrap

from catconv.errors import CatconvError
from catconv.findings import has_errors
from catconv.formats.stored.schema import BASELINE
from catconv.lint.check import Check
from catconv.lint.registry import CHECKS, TOPICS, is_drift
from catconv.lint.run import LintReport
from catconv.names import did_you_mean
from catconv.output.colour import in_colour, joined
from catconv.output.findings import render_findings
from catconv.output.lines import counted, tally
from catconv.output.values import as_json
from catconv.version import __version__

DRIFT_DESCRIPTION = (
    "The data differs from the written rules given to `--rules`. The message says what each of the two has."
)
_WIDTH = 79
_SEVERITY_WIDTH = 9


def render_lint(report: LintReport, form: str) -> str | bytes:
    """Return a report in one of the formats of `--format`. In JSON it can serve as a baseline."""
    if form == "json":
        return as_json({BASELINE.version_key: BASELINE.version, "catconv": __version__, "findings": report.findings})
    descriptions = {code: check.description for code, check in CHECKS.items()}
    body = render_findings(
        report.findings, form, command="lint", files=report.files, descriptions=descriptions, failing=report.failing
    )
    if form not in ("text", "github") or not (report.files or report.excluded):
        return body
    summary = _summary(report) + "\n"
    if isinstance(body, bytes):
        return body + summary.encode()
    return body + summary


def _summary(report: LintReport) -> str:
    checked = f"{counted(len(report.files), 'file')} checked"
    if report.in_part:
        checked += f", {len(report.in_part):,} only in part"
    parts = [f"{checked}: " + tally(report.findings)]
    if report.fixed:
        parts.append(f"{len(report.fixed):,} fixed")
    fixable_codes = {code for code, check in CHECKS.items() if check.fixable}
    fixable = [finding for finding in report.findings if finding.code in fixable_codes]
    if fixable:
        parts.append(f"{len(fixable):,} can be fixed with --fix")
    if report.known:
        parts.append(f"{report.known:,} known already")
    if report.excluded:
        parts.append(f"{counted(len(report.excluded), 'file')} left out by catconv.toml")
    if report.failing and not has_errors(report.failing):
        parts.append("failed on " + tally(report.failing))
    return joined("; ", parts)


def explanation(name: str) -> str:
    """Return what `--explain` prints: one check in full, or a line for each check of a topic, or of all."""
    name = name.strip().lower()
    if name in CHECKS:
        check = CHECKS[name]
        return _with_heading(f"{name} (" + traits_of(check) + ")", check.description)
    if is_drift(name):
        return _with_heading(name, DRIFT_DESCRIPTION)
    if name in TOPICS:
        return joined("\n", map(_overview_line, TOPICS[name]))
    if name == "all":
        return joined("\n", map(_overview_line, CHECKS.values()))
    raise CatconvError(f"no check is called {name!r}{did_you_mean(name, [*CHECKS, *TOPICS])}")


def _with_heading(heading: str, description: str) -> str:
    paragraphs = [textwrap.fill(paragraph, _WIDTH) for paragraph in description.split("\n\n")]
    return joined("\n\n", [heading, *paragraphs])


def _overview_line(check: Check) -> str:
    first_sentence = check.description.partition("\n\n")[0]
    gap = " " * (_SEVERITY_WIDTH - len(check.severity))
    return f"{check.code:24}" + in_colour(check.severity) + gap + first_sentence


def traits_of(check: Check) -> str:
    """Return a check's severity and what else sets it apart: `note, fixable, only if selected`."""
    traits = [in_colour(check.severity)]
    if check.fixable:
        traits.append("fixable")
    if not check.by_default:
        traits.append("only if selected")
    elif check.learns:
        traits.append("on single files only if selected")
    return joined(", ", traits)

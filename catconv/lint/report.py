"""The result of linting, and the documentation of its checks."""

import textwrap

from catconv.errors import CatconvError
from catconv.lint.baseline import BASELINE_VERSION
from catconv.lint.check import Check
from catconv.lint.registry import CHECKS, DRIFT, TOPICS
from catconv.lint.run import LintReport
from catconv.names import did_you_mean
from catconv.output.findings import render_findings
from catconv.output.lines import counted, tally
from catconv.output.values import as_json
from catconv.version import __version__

DRIFT_DESCRIPTION = (
    "The data differs from the written rules given to `--rules`. The message says what each of the two has."
)


def render_lint(report: LintReport, form: str) -> str | bytes:
    if form == "json":
        return as_json({"formatVersion": BASELINE_VERSION, "catconv": __version__, "findings": report.findings})
    descriptions = {code: check.description for code, check in CHECKS.items()}
    body = render_findings(report.findings, form, command="lint", files=report.files, descriptions=descriptions)
    if form not in ("text", "github") or not report.files:
        return body
    return f"{body}{_summary(report)}\n" if isinstance(body, str) else body + f"{_summary(report)}\n".encode()


def _summary(report: LintReport) -> str:
    fixable = sum(finding.code in CHECKS and CHECKS[finding.code].fixable for finding in report.findings)
    in_part = f", {len(report.in_part):,} only in part" if report.in_part else ""
    parts = [
        f"{counted(len(report.files), 'file')} checked{in_part}: {tally(report.findings)}",
        f"{len(report.fixed):,} fixed" if report.fixed else "",
        f"{fixable:,} can be fixed with --fix" if fixable else "",
        f"{report.known:,} known already" if report.known else "",
    ]
    return "; ".join(filter(None, parts))


def explanation(name: str) -> str:
    """What `--explain` prints: one check in full, or a line for each check of a topic, or of all."""
    name = name.strip().lower()
    if name in CHECKS:
        paragraphs = (textwrap.fill(paragraph, 79) for paragraph in CHECKS[name].description.split("\n\n"))
        return "\n\n".join((f"{name} ({traits_of(CHECKS[name])})", *paragraphs))
    if name.partition("-")[0] == DRIFT:
        return f"{name}\n\n{textwrap.fill(DRIFT_DESCRIPTION, 79)}"
    if name not in (*TOPICS, "all"):
        raise CatconvError(f"no check is called {name!r}{did_you_mean(name, [*CHECKS, *TOPICS])}")
    checks = TOPICS.get(name, CHECKS.values())
    return "\n".join(f"{check.code:24}{check.severity:9}{_first_sentence(check)}" for check in checks)


def traits_of(check: Check) -> str:
    traits = (check.severity.value, "fixable" if check.fixable else "", "" if check.by_default else "only if selected")
    return ", ".join(filter(None, traits))


def _first_sentence(check: Check) -> str:
    return check.description.partition("\n\n")[0]

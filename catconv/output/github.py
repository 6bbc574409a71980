"""Findings as workflow commands, which GitHub Actions shows beside the lines of a pull request."""

from collections.abc import Iterable
from pathlib import Path

from catconv.findings import Finding, Location, Severity
from catconv.output.commands import without_commands
from catconv.output.lines import tally
from catconv.output.values import one_line

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
# GitHub shows only so many annotations of each level for a step. The others are only in its log.
_SHOWN = 10
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def as_annotations(findings: Iterable[Finding]) -> bytes:
    """Return one workflow command for each finding, the gravest first.

    The last one of a level that GitHub shows says how many more there are, and so does a line at the end.
    """
    lines: list[str] = []
    not_shown = []
    findings = list(findings)
    for severity in Severity:
        of_the_level = [finding for finding in findings if finding.severity is severity]
        further = of_the_level[_SHOWN:]
        if further:
            last = of_the_level[_SHOWN - 1]
            remark = f"Not shown as annotations: {tally(further)} more. The step's log has them all."
            of_the_level[_SHOWN - 1] = last._replace(explanation=(*last.explanation, remark))
        lines += map(_annotation, of_the_level)
        not_shown += further
    if not_shown:
        lines.append(f"Not shown as annotations, as GitHub keeps {_SHOWN} of each level: {tally(not_shown)}\n")
    return "".join(lines).encode(errors="replace")


def checkout_path(file: str) -> Path:
    """Return a file's path from the current folder, if it is in it.

    CI services know a file by its path from the top of the checkout, which is where they run a command.
    """
    path, here = Path(file), Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path


def _annotation(finding: Finding) -> str:
    properties = {}
    text = finding.message
    if finding.file:
        properties["file"] = checkout_path(finding.file).as_posix()
        # The log shows the message alone.
        text = f"{Location(properties['file'], finding.line)}: {text}"
        if finding.line:
            properties["line"] = str(finding.line)
    properties["title"] = finding.rule or finding.code
    head = ",".join(f"{name}={one_line(value).translate(_PROPERTY_ESCAPES)}" for name, value in properties.items())
    message = "\n".join(map(one_line, (text, *finding.explanation)))
    return "::" + without_commands(f"{_LEVELS[finding.severity]} {head}::{message.translate(_MESSAGE_ESCAPES)}\n")

"""Findings as workflow commands, which GitHub Actions shows beside the lines of a pull request."""

from collections.abc import Iterable
from pathlib import Path

from catconv.findings import Finding, Severity
from catconv.output.commands import without_commands
from catconv.output.values import one_line

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def as_annotations(findings: Iterable[Finding]) -> bytes:
    """Return one workflow command for each finding."""
    return "".join(map(_annotation, findings)).encode(errors="replace")


def checkout_path(file: str) -> Path:
    """Return a file's path from the current folder, if it is in it.

    CI services know a file by its path from the top of the checkout, which is where they run a command.
    """
    path, here = Path(file), Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path


def _annotation(finding: Finding) -> str:
    properties = {}
    if finding.file:
        properties["file"] = checkout_path(finding.file).as_posix()
        if finding.line:
            properties["line"] = str(finding.line)
    properties["title"] = finding.rule or finding.code
    head = ",".join(f"{name}={one_line(value).translate(_PROPERTY_ESCAPES)}" for name, value in properties.items())
    message = "\n".join(map(one_line, (finding.message, *finding.explanation)))
    return "::" + without_commands(f"{_LEVELS[finding.severity]} {head}::{message.translate(_MESSAGE_ESCAPES)}\n")

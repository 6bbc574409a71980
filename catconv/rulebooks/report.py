"""What `build` tells the designer."""

from __future__ import annotations

from pathlib import Path

from catconv.messages.unbuilt import NOT_BUILT
from catconv.output.colour import Tone, coloured
from catconv.output.lines import finding_lines, log_line, log_lines
from catconv.rulebooks.build import BuildFileStatus, BuildReport

_OUT_OF_DATE = coloured("out of date", Tone.BAD)


def as_build_text(report: BuildReport, *, checked: bool) -> str:
    """Return a line for each file, and then the findings. If the files were only `checked`, none was written."""
    lines = []
    for file in report.files:
        lines.append(f"{file.file}: " + _status(file, checked=checked))
    for finding in report.findings:
        lines += finding_lines(finding)
    if any(finding.code == NOT_BUILT for finding in report.findings):
        lines.append("With --rules, validate and cards apply all of the rulebook.")
    return log_lines(lines)


def _status(file: BuildFileStatus, *, checked: bool) -> str:
    if not file.changed:
        return f"unchanged, revision {file.revision}"
    if file.withdrawn:
        outcome = _OUT_OF_DATE if checked else "removed"
        return outcome + ", since the rulebook no longer gives it"
    outcome = _OUT_OF_DATE if checked else "written"
    return outcome + f", revision {file.revision}"


def as_starter_text(file: Path) -> str:
    """Return the line that announces a new starter rulebook."""
    return log_line(f"{file}: a starter rulebook to edit; its comments say how to try it")

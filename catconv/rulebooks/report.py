"""What `build` tells the designer."""

from __future__ import annotations

from pathlib import Path

from catconv.output.lines import finding_lines, log_line
from catconv.rulebooks.build import BuildReport


def as_build_text(report: BuildReport, checked: bool) -> str:
    """Return a line for each file, and then the findings. If the files were only `checked`, none was written."""
    changed = "out of date" if checked else "written"
    lines = []
    for file in report.files:
        status = changed if file.changed else "unchanged"
        lines.append(log_line(f"{file.file}: {status}, revision {file.revision}"))
    for finding in report.findings:
        lines += finding_lines(finding)
    if report.findings:
        lines.append("validate and cards still apply all of it from the rulebook.")
    return "\n".join(lines)


def as_starter_text(file: Path) -> str:
    """Return the line that announces a new starter rulebook."""
    return log_line(f"{file}: a starter rulebook to edit; its comments say how to try it")

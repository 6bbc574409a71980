"""What `build` tells the designer."""

from pathlib import Path

from catconv.output.lines import finding_lines, log_line
from catconv.rulebooks.build import BuildReport


def as_build_text(report: BuildReport, checked: bool) -> str:
    changed = "out of date" if checked else "written"
    lines = [
        log_line(f"{file.file}: {changed if file.changed else 'unchanged'}, revision {file.revision}")
        for file in report.files
    ]
    lines += (line for finding in report.findings for line in finding_lines(finding))
    if report.findings:
        lines.append("validate and cards still apply all of it from the rulebook.")
    return "\n".join(lines)


def as_starter_text(file: Path) -> str:
    return log_line(f"{file}: a starter rulebook to edit; its comments say how to try it")

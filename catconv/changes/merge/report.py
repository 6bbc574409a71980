"""The report of a merge."""

from catconv.changes.merge.conflicts import Conflict
from catconv.changes.merge.run import MergeReport
from catconv.output.colour import Tone, coloured
from catconv.output.lines import counted, log_lines
from catconv.output.values import as_json


def conflicts_as_json(report: MergeReport, file: str) -> bytes:
    """Return the report as JSON. `file` is the name to show for the merged file."""
    conflicts = [conflict._asdict() for conflict in report.conflicts]
    return as_json({"file": file, "clean": report.clean, "preferred": report.preferred, "conflicts": conflicts})


def conflicts_as_text(report: MergeReport, file: str) -> str:
    """Return the conflicts and a summary. Without conflicts it is empty, as git shows whatever its driver prints."""
    if not report.conflicts:
        return ""
    lines = []
    for conflict in report.conflicts:
        lines += conflict_lines(conflict, file)
    count = counted(len(report.conflicts), "conflict")
    if report.preferred:
        lines.append(f"{file}: {count}, settled as {report.preferred}")
    else:
        lines.append(f"{file}: {count}, marked in the file; everything else is merged")
    return log_lines(lines)


def conflict_lines(conflict: Conflict, file: str) -> list[str]:
    """Return where a conflict is, and what each side has there."""
    where = " > ".join(conflict.path) or conflict.name
    if conflict.field:
        where += f": {conflict.field}"
    lines = [
        f"{file}: " + coloured("conflict", Tone.BAD) + f" in {where}",
        f"  ours:   {_shown(conflict.ours)}",
        f"  theirs: {_shown(conflict.theirs)}",
    ]
    if conflict.base is not None:
        lines.append(f"  before: {conflict.base}")
    return lines


def _shown(value: str | None) -> str:
    return "(none)" if value is None else value

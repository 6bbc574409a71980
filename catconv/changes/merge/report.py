"""The report of a merge."""

from catconv.changes.merge.conflicts import Conflict
from catconv.changes.merge.run import MergeReport
from catconv.output.lines import counted, log_line
from catconv.output.values import as_json


def conflicts_as_json(report: MergeReport, file: str) -> bytes:
    conflicts = [conflict._asdict() for conflict in report.conflicts]
    return as_json({"file": file, "clean": report.clean, "preferred": report.preferred, "conflicts": conflicts})


def conflicts_as_text(report: MergeReport, file: str) -> str:
    """Nothing at all for a merge without conflicts, as git shows whatever its driver prints."""
    if not report.conflicts:
        return ""
    lines = [line for conflict in report.conflicts for line in _lines(conflict, file)]
    count = counted(len(report.conflicts), "conflict")
    if report.preferred:
        lines.append(f"{file}: {count}, settled as {report.preferred}")
    else:
        lines.append(f"{file}: {count}, marked in the file; everything else is merged")
    return "\n".join(map(log_line, lines))


def _lines(conflict: Conflict, file: str) -> list[str]:
    where = " > ".join(conflict.path) or conflict.name
    sides = {"ours:  ": conflict.ours, "theirs:": conflict.theirs}
    if conflict.base is not None:
        sides["before:"] = conflict.base
    head = f"{file}: conflict in {where}" + (f": {conflict.field}" if conflict.field else "")
    return [head, *(f"  {side} {'(none)' if value is None else value}" for side, value in sides.items())]

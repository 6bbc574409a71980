"""A comparison as text, as Markdown for a pull request or release notes, and as JSON."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from catconv.changes.diff.run import Comparison, RosterEffect
from catconv.changes.model import ChangeKind, arrow
from catconv.output.lines import counted, log_line
from catconv.output.values import as_json, one_line

_HEADINGS = {
    ChangeKind.COST: "Points",
    ChangeKind.ADDED: "Added",
    ChangeKind.REMOVED: "Removed",
    ChangeKind.RENAMED: "Renamed",
    ChangeKind.MOVED: "Moved",
    ChangeKind.COUNT: "Models and options",
    ChangeKind.STAT: "Stats",
    ChangeKind.RULE: "Rules",
    ChangeKind.LIMIT: "Limits",
    ChangeKind.CATEGORY: "Categories",
    ChangeKind.MODIFIER: "Conditions and modifiers",
    ChangeKind.OTHER: "Other",
}
_VERDICTS = {True: "legal", False: "illegal", None: "without a verdict"}
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$!]")
# On GitHub these would call a user, or become a link.
_ACTIVE = re.compile(r"(?<=@)(?=\w)|(?<=:)(?=//)|(?<=www)(?=\.)")


class _ReportLine(NamedTuple):
    subject: str
    message: str
    below: tuple[str, ...] = ()


class _ReportPart(NamedTuple):
    title: str
    sections: dict[str, list[_ReportLine]]


def comparison_as_json(comparison: Comparison) -> bytes:
    report: dict[str, object] = {
        "changes": [
            {**change._asdict(), "sizes": [size._asdict() for size in change.sizes]} for change in comparison.changes
        ]
    }
    if comparison.rosters is not None:
        report["rosters"] = [effect._asdict() for effect in comparison.rosters]
    return as_json(report)


def comparison_as_text(comparison: Comparison, everything: bool = False) -> str:
    lines = []
    for part in _parts(comparison, everything):
        lines.append(part.title)
        for heading, section in part.sections.items():
            lines.append(f"  {heading}")
            for line in section:
                lines += [f"    {line.subject}: {line.message}", *(f"      {text}" for text in line.below)]
        lines.append("")
    return "\n".join(map(log_line, [*lines, _summary(comparison, everything)]))


def comparison_as_markdown(comparison: Comparison, everything: bool = False) -> str:
    lines = []
    for part in _parts(comparison, everything):
        lines += [f"## {_escaped(part.title)}", ""]
        for heading, section in part.sections.items():
            lines += [f"### {heading}", ""]
            for line in section:
                lines.append(f"- **{_escaped(line.subject)}**: {_escaped(line.message)}")
                lines += [f"  - {_escaped(text)}" for text in line.below]
            lines.append("")
    return "\n".join([*lines, _summary(comparison, everything)])


def _escaped(text: str) -> str:
    return _ACTIVE.sub("&#8203;", _MARKUP.sub(r"\\\g<0>", one_line(text).strip())).replace(" \\> ", " > ")


def _parts(comparison: Comparison, everything: bool) -> Iterator[_ReportPart]:
    for file, group in groupby(comparison.changes, key=lambda change: change.file):
        changes = list(group)
        shown: dict[ChangeKind, dict[_ReportLine, None]] = {kind: {} for kind in _HEADINGS}
        for change in changes:
            if change.kind in shown and (everything or not change.minor):
                shown[change.kind][_ReportLine(" > ".join(change.path) or change.name, change.message)] = None
        revision = [
            f" ({each.message})" for each in changes if (each.kind, each.field) == (ChangeKind.REVISION, "revision")
        ]
        if not revision and file in comparison.unraised:
            revision = [" (revision not raised)"]
        if everything or any(shown.values()):
            sections = {_HEADINGS[kind]: list(lines) for kind, lines in shown.items() if lines}
            yield _ReportPart(file + "".join(revision), sections)
    sections = {}
    for effect in sorted(comparison.rosters or (), key=lambda effect: not effect.became_illegal):
        if effect.is_affected:
            heading = "Now illegal" if effect.became_illegal else "Changed"
            sections.setdefault(heading, []).append(_roster_line(effect))
    if sections:
        yield _ReportPart("Lists", sections)


def _roster_line(effect: RosterEffect) -> _ReportLine:
    said = [
        f"{arrow(effect.old_costs.get(name, 0), effect.new_costs.get(name, 0))} {name}"
        for name in effect.repriced_types
    ]
    if effect.old_legal != effect.new_legal:
        said.append(f"{_VERDICTS[effect.old_legal]} → {_VERDICTS[effect.new_legal]}")
    elif not effect.new_legal:
        said.append(f"still {_VERDICTS[effect.new_legal]}")
    return _ReportLine(effect.file, ", ".join(said), tuple(finding.message for finding in effect.new_findings))


def _summary(comparison: Comparison, everything: bool) -> str:
    shown = [change for change in comparison.changes if everything or not change.minor]
    files = counted(len({change.file for change in shown}), "file")
    summary = f"{counted(len(shown), 'change')} in {files}" if shown else "No changes"
    if minor := len(comparison.changes) - len(shown):
        lead = f"{summary}, and" if shown else "Only"
        summary = f"{lead} {counted(minor, 'minor one' if shown else 'minor change')} (shown by --all)"
    if comparison.errors:
        summary += f"; not all of {counted(len({error.file for error in comparison.errors}), 'file')} could be read"
    if comparison.rosters is not None:
        repriced = sum(bool(effect.repriced_types) for effect in comparison.rosters)
        illegal = sum(effect.became_illegal for effect in comparison.rosters)
        lists = counted(len(comparison.rosters), "list")
        summary += f". Of {lists}, {repriced:,} changed price and {illegal:,} became illegal"
    return summary + "."

"""A review as Markdown: the verdict, then the findings, the lists and the changes, with the long parts folded."""

import html
from collections import Counter
from itertools import groupby

from catconv.changes.diff.report import ReportPart, escaped, markdown_sections, report_parts
from catconv.changes.diff.run import Comparison
from catconv.errors import CatconvError
from catconv.findings import Finding, Location, errors_in
from catconv.lint.run import LintReport
from catconv.output.commands import without_commands
from catconv.output.github import checkout_path
from catconv.output.lines import counted, tally
from catconv.output.values import one_line
from catconv.review.run import Review

# GitHub drops a whole summary of more than 1 MiB. The parts that can be long share less than that.
_ERROR_BYTES = 20_000
_FINDING_BYTES = 200_000
_LIST_BYTES = 100_000
_CHANGE_BYTES = 550_000
# A part with more lines than this is folded.
_OPEN_LINES = 25
_SHORT_ID = 7
_END_OF_FOLD = "</details>"


def review_as_markdown(review: Review, remark: str | None = None) -> bytes:
    """Return the summary of a review, in which no text from the data can act as markup."""
    lines = [f"## {_verdict(review)}", "", *_overview(review), ""]
    if remark:
        lines += [escaped(remark), ""]
    lines += _errors("Not checked", review.errors)
    if review.lint and review.lint.findings:
        title = "New findings" if review.only_new else "Findings"
        lines += [f"### {title}", "", *_within(_FINDING_BYTES, _findings(review.lint), "`catconv lint`"), ""]
    if review.failed_lists:
        failures = _within(_LIST_BYTES, _failed_lists(review), "`catconv validate --expect`")
        lines += ["### Lists that fail", "", *failures, ""]
    if review.comparison:
        lines += _list_effects(review.comparison)
        lines += _changes(review.comparison)
        lines += _errors("Not compared", review.comparison.errors)
    return without_commands("\n".join(lines)).encode(errors="replace")


def _verdict(review: Review) -> str:
    if review.passed:
        return "✅ catconv: passed"
    causes = []
    if review.lint and review.lint.failing:
        causes.append(tally(review.lint.failing))
    if review.failed_lists:
        causes.append(f"{counted(len(review.failed_lists), 'list')} not as expected")
    if review.errors:
        causes.append("not all could be checked")
    return f"❌ catconv: failed ({', '.join(causes)})"


def _overview(review: Review) -> list[str]:
    """Return a line on each part of the review."""
    lines = []
    if review.lint:
        label = "New findings" if review.only_new else "Findings"
        found = tally(review.lint.findings) if review.lint.findings else "none"
        line = f"- **{label}:** {found} in {counted(len(review.lint.files), 'file')} checked"
        if review.lint.known:
            line += f"; {review.lint.known:,} known already"
        lines.append(line)
    if review.lists is not None:
        passed = len(review.lists) - len(review.failed_lists)
        line = f"- **Lists:** {passed:,} of {len(review.lists):,} as expected"
        if review.comparison:
            changed = [effect for effect in review.comparison.rosters or () if effect.is_affected]
            line += f"; {len(changed):,} with another result than before"
        lines.append(line)
    if review.comparison and review.base:
        lines.append(f"- **Changes since `{review.base[:_SHORT_ID]}`:** {_extent(review.comparison)}")
    return lines


def _extent(comparison: Comparison) -> str:
    """Return `3 in 2 files (Points 2, Rules 1)`, counted as the lines below show them."""
    parts = _file_parts(comparison)
    if parts:
        total = sum(map(_line_count, parts))
        words = f"{total:,} in {counted(len(parts), 'file')} ({_kinds(parts)})"
    elif comparison.changes:
        words = "none that players see"
    else:
        words = "none"
    if comparison.errors:
        words += "; not all could be compared"
    return words


def _errors(title: str, errors: list[CatconvError]) -> list[str]:
    if not errors:
        return []
    lines = [f"- {escaped(str(error))}" for error in errors]
    return [f"### {title}", "", *_within(_ERROR_BYTES, lines, "`catconv lint`"), ""]


def _findings(lint: LintReport) -> list[str]:
    """Return the findings that fail the build, and then the others, by check."""
    failing = set(lint.failing)
    ordered = sorted(lint.findings, key=lambda finding: (finding not in failing, finding.severity.rank, finding.code))
    lines = []
    room = _OPEN_LINES
    for (severity, code), group in groupby(ordered, key=lambda finding: (finding.severity, finding.code)):
        findings = list(group)
        title = f"{code}: {counted(len(findings), severity)}"
        if findings[0] in failing:
            title = f"❌ {title}"
        is_open = len(findings) <= room
        if is_open:
            room -= len(findings)
        lines += _fold(title, [_finding_line(finding) for finding in findings], is_open=is_open)
    return lines


def _finding_line(finding: Finding) -> str:
    if not finding.file:
        return f"- {escaped(finding.message)}"
    place = Location(checkout_path(finding.file).as_posix(), finding.line)
    return f"- **{escaped(str(place))}**: {escaped(finding.message)}"


def _failed_lists(review: Review) -> list[str]:
    lines = []
    for report in review.failed_lists:
        first, *others = errors_in(report.findings)
        lines.append(f"- **{escaped(report.file)}**: {escaped(first.message)}")
        for finding in others:
            lines.append(f"  - {escaped(finding.message)}")
    if len(lines) <= _OPEN_LINES:
        return lines
    return _fold(counted(len(review.failed_lists), "list"), lines, is_open=False)


def _list_effects(comparison: Comparison) -> list[str]:
    lines = []
    for part in report_parts(comparison._replace(changes=[]), everything=False):
        body = markdown_sections(part, level=4)
        if _line_count(part) > _OPEN_LINES:
            body = _fold(_kinds([part]), body, is_open=False)
        lines += ["### Lists whose result changed", "", *_within(_LIST_BYTES, body, "`catconv diff --rosters`"), ""]
    return lines


def _changes(comparison: Comparison) -> list[str]:
    """Return the changes of each file. Where they are too many, the long files share what the short ones leave."""
    parts = _file_parts(comparison)
    if not parts:
        return []
    bodies = [markdown_sections(part, level=4) for part in parts]
    share = _fair_share([_size(body) for body in bodies], _CHANGE_BYTES * 4 // 5)
    lines = []
    room = _OPEN_LINES
    for part, body in zip(parts, bodies, strict=True):
        is_open = _line_count(part) <= room
        if is_open:
            room -= _line_count(part)
        lines += _fold(f"{part.title}: {_kinds([part])}", _within(share, body, "`catconv diff`"), is_open=is_open)
    return ["### Changes for players", "", *_within(_CHANGE_BYTES, lines, "`catconv diff`"), ""]


def _file_parts(comparison: Comparison) -> list[ReportPart]:
    return report_parts(comparison._replace(rosters=None), everything=False)


def _line_count(part: ReportPart) -> int:
    return sum(map(len, part.sections.values()))


def _kinds(parts: list[ReportPart]) -> str:
    counts: Counter[str] = Counter()
    for part in parts:
        for heading, section in part.sections.items():
            counts[heading] += len(section)
    return ", ".join(f"{heading} {count:,}" for heading, count in counts.items())


def _fold(title: str, body: list[str], *, is_open: bool) -> list[str]:
    """Return lines under a title that shows or hides them. The title is in HTML, where Markdown's escapes fail."""
    tag = "<details open>" if is_open else "<details>"
    return [f"{tag}<summary>{html.escape(one_line(title))}</summary>", "", *body, "", _END_OF_FOLD, ""]


def _size(lines: list[str]) -> int:
    return sum(len(line.encode(errors="replace")) + 1 for line in lines)


def _fair_share(sizes: list[int], room: int) -> int:
    """Return the most that each part may take, for all to fit the room."""
    left = len(sizes)
    for size in sorted(sizes):
        if size * left > room:
            return room // left
        room -= size
        left -= 1
    return max(sizes)


def _within(room: int, lines: list[str], elsewhere: str) -> list[str]:
    """Return the first lines that fit some bytes, and then a line that says where the rest is."""
    if _size(lines) <= room:
        return lines
    kept = []
    in_fold = False
    for line in lines:
        room -= _size([line])
        if room < 0:
            break
        kept.append(line)
        if line.startswith(("<details", _END_OF_FOLD)):
            in_fold = line != _END_OF_FOLD
    left_out = [line for line in lines[len(kept) :] if line.startswith("- ")]
    if in_fold:
        kept += ["", _END_OF_FOLD]
    return [*kept, "", f"{len(left_out):,} more did not fit here; {elsewhere} shows all."]

"""The summary with which a sync ends."""

from collections import Counter

from catconv.distribution.publish import PublishReport
from catconv.distribution.sync import SyncReport
from catconv.distribution.update import Action, FileChange
from catconv.output.lines import counted, finding_lines, log_line
from catconv.output.values import as_json


def sync_as_text(report: SyncReport) -> str:
    lines = [f"{change.action:<9} {change.file} ({_revisions(change)})" for change in report.changes]
    lines += [f"{'kept':<9} {name} (you have edited it)" for name in report.edited]
    lines += [f"{'kept':<9} {name} (not from this source)" for name in report.untracked]
    counts = Counter(change.action for change in report.changes)
    outcome = ", ".join(f"{counts[action]} {action}" for action in Action if counts[action]) or "nothing changed"
    lines.append(f"{report.folder}: {outcome}; {counted(len(report.files), 'file')} from {_origin(report)}")
    return "\n".join(map(log_line, lines))


def sync_as_json(report: SyncReport) -> bytes:
    changes = [change._asdict() for change in report.changes]
    return as_json({**report._asdict(), "folder": str(report.folder), "changes": changes})


def _revisions(change: FileChange) -> str:
    old, new = change.old_revision, change.new_revision
    if old is None or new is None:
        return f"revision {old if new is None else new}"
    return f"still revision {new}" if old == new else f"revision {old} → {new}"


def _origin(report: SyncReport) -> str:
    if not report.commit:
        return report.source
    commit = report.commit[:10]
    is_named = report.ref and not report.commit.startswith(report.ref)
    return f"{report.source} at {report.ref} ({commit})" if is_named else f"{report.source} at {commit}"


def release_as_text(report: PublishReport) -> str:
    summary = (
        f"{report.folder}: wrote {counted(len(report.files), 'file')}",
        f"Index:   {report.index_url}",
        f"Package: {report.package_url}",
    )
    return "\n".join([*(line for each in report.findings for line in finding_lines(each)), *map(log_line, summary)])


def release_as_json(report: PublishReport) -> bytes:
    return as_json({**report._asdict(), "folder": str(report.folder)})

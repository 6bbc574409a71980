"""The summary with which a sync ends."""

from collections import Counter

from catconv.api.syncing import SyncReport
from catconv.render.findings import counted, log_line
from catconv.render.plain import as_json
from catconv.repos.updating import Action, FileChange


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

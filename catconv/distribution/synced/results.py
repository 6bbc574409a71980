"""What a sync reports of its folder."""

from dataclasses import dataclass, field
from pathlib import Path

from catconv.distribution.synced.changes import ChangedContents, FileChange
from catconv.distribution.synced.line_ends import held_digest
from catconv.distribution.synced.update import SyncOutcome, SyncSettings
from catconv.findings import Finding, Severity
from catconv.sources.games import name_of_game
from catconv.sources.journal import digest
from catconv.sources.source import open_folder_with


@dataclass(frozen=True)
class SyncReport:
    """A folder after a sync. `files` are the source's; of those, the user has changed the `edited`.

    `untracked` are data files in the folder that are not the source's. `withheld` says that the address has a secret,
    which is not in `source` or in the lock. `name` is the game's, if the folder is in the user's data folder, and
    `is_first` says that it had not been synced before. `findings` name each file that does not count because another
    has its id. After a `dry_run`, all of this is what would be.
    """

    folder: Path
    source: str
    ref: str | None
    commit: str | None
    files: list[str]
    changes: list[FileChange]
    edited: list[str]
    untracked: list[str]
    withheld: bool
    name: str | None
    is_first: bool
    dry_run: bool
    contents: ChangedContents = field(repr=False)
    tag: str | None  # The one that the ref `latest-release` meant.
    findings: list[Finding]


def edited_after(folder: Path, outcome: SyncOutcome) -> list[str]:
    """Return the files that differ from the source's after a sync, also if that was only a dry run."""
    edited = []
    for name, file in sorted(outcome.lock.files.items()):
        written = outcome.contents.new.get(name)
        found = digest(written) if written else held_digest(folder / name, file)
        if found not in (None, file.sha256):
            edited.append(name)
    return edited


def report_of(
    folder: Path, outcome: SyncOutcome, edited: list[str], settings: SyncSettings, *, is_first: bool
) -> SyncReport:
    """Return the report on a folder whose sync had this outcome."""
    lock, changes, contents = outcome
    held = open_folder_with(folder, contents.new)
    untracked = [file.name for file in held.files if file.name not in lock.files]
    findings = []
    for eclipsed in held.eclipsed():
        findings.append(Finding("duplicate-file-id", Severity.WARNING, eclipsed.error.reason, eclipsed.file.file))
    return SyncReport(
        folder=folder,
        source=lock.source,
        ref=lock.ref,
        commit=lock.commit,
        files=sorted(lock.files),
        changes=changes,
        edited=edited,
        untracked=untracked,
        withheld=lock.withheld is not None,
        name=name_of_game(folder),
        is_first=is_first,
        dry_run=settings.dry_run,
        contents=contents,
        tag=lock.tag,
        findings=findings,
    )

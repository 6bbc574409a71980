"""`sync`: bring a game's data up to date, carry the user's edits over, and say what the update means."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from catconv.changes.diff.run import Comparison
from catconv.changes.merge.run import preferred_side
from catconv.distribution.remote.transfer import Progress
from catconv.distribution.synced.results import SyncReport
from catconv.distribution.synced.sync import sync as sync_files
from catconv.errors import CatconvError
from catconv.sources.home import synced_folders
from catconv.updates.merger import EditConflictError, FileConflict, UpdateMerger
from catconv.updates.summary import summarize


@dataclass(frozen=True)
class UpdateReport(SyncReport):
    """A folder after a sync, with the `summary` that `diff` gives of it if any data changed.

    `conflicts` are those that were settled for a preferred side.
    """

    conflicts: list[FileConflict]
    summary: Comparison | None

    @property
    def errors(self) -> list[CatconvError]:
        """What the summary had to leave out."""
        return self.summary.errors if self.summary else []


class FailedUpdate(NamedTuple):
    """A game that is as it was, and the `error` that kept it so."""

    folder: Path
    error: CatconvError

    @property
    def conflicts(self) -> list[FileConflict]:
        """Where the update contradicts the user's edits, if that is why it failed."""
        return self.error.conflicts if isinstance(self.error, EditConflictError) else []

    @property
    def errors(self) -> list[CatconvError]:
        """The error, with the game's folder in front if it names only the source."""
        if (self.error.file or "").startswith(str(self.folder)):
            return [self.error]
        return [CatconvError(str(self.error), str(self.folder))]


def sync(
    source: str | os.PathLike[str] | None = None,
    folder: str | os.PathLike[str] | None = None,
    *,
    ref: str | None = None,
    locked: bool = False,
    force: bool = False,
    dry_run: bool = False,
    merge: bool = False,
    prefer: str | None = None,
    rosters: str | os.PathLike[str] | None = None,
    timeout: float = 30,
    progress: Progress | None = None,
    on_synced: Callable[[SyncReport], None] | None = None,
) -> UpdateReport:
    """Fetch or update the data in a folder, and return what that changed. If this raises, the folder is as it was.

    A synced folder or a game's name, given alone, is updated from the source in its lock file. Any other source without
    a `folder` goes to the user's data folder. `ref` is a git branch, tag or commit, and is remembered. With `locked`,
    the folder is made to hold exactly what its lock file records. Only with `force` is another game or a file of the
    user's replaced. `dry_run` gives the same report and changes nothing.

    `merge` joins the user's edits with the update. A conflict raises an error that has the `conflicts`, unless `prefer`
    is "ours" or "theirs". `rosters` is a list or a folder of lists, to judge before and after. `timeout` is the seconds
    for which a server may be silent. `on_synced` is called once the files are in place, before the slower summary.
    """
    _check_arguments(rosters, prefer, merge=merge, locked=locked)
    merger = UpdateMerger(preferred_side(prefer))
    synced = sync_files(
        source,
        folder,
        ref=ref,
        locked=locked,
        force=force,
        dry_run=dry_run,
        merger=merger if merge else None,
        timeout=timeout,
        progress=progress,
    )
    if on_synced:
        on_synced(synced)
    return UpdateReport(**vars(synced), conflicts=merger.conflicts, summary=summarize(synced, rosters))


def sync_all(
    *,
    locked: bool = False,
    force: bool = False,
    dry_run: bool = False,
    merge: bool = False,
    prefer: str | None = None,
    rosters: str | os.PathLike[str] | None = None,
    timeout: float = 30,
    progress: Progress | None = None,
    on_synced: Callable[[SyncReport], None] | None = None,
    on_result: Callable[[UpdateReport | FailedUpdate], None] | None = None,
) -> list[UpdateReport | FailedUpdate]:
    """Update each game in the user's data folder as `sync` does, and go on after one that fails.

    `on_result` is called with each result as soon as it is known.
    """
    _check_arguments(rosters, prefer, merge=merge, locked=locked)
    results = []
    for folder in synced_folders():
        result: UpdateReport | FailedUpdate
        try:
            result = sync(
                folder=folder,
                locked=locked,
                force=force,
                dry_run=dry_run,
                merge=merge,
                prefer=prefer,
                rosters=rosters,
                timeout=timeout,
                progress=progress,
                on_synced=on_synced,
            )
        except CatconvError as error:
            result = FailedUpdate(folder, error)
        except OSError as error:
            result = FailedUpdate(folder, CatconvError(error.strerror or "cannot be synced", str(folder)))
        if on_result:
            on_result(result)
        results.append(result)
    return results


def _check_arguments(rosters: str | os.PathLike[str] | None, prefer: str | None, *, merge: bool, locked: bool) -> None:
    """Refuse a slip before anything is fetched: once the update is made, its summary cannot be had again."""
    if rosters is not None:
        _check_holds_lists(rosters)
    if preferred_side(prefer) and not merge:
        raise CatconvError("--prefer settles the conflicts of --merge; give that too")
    if merge and locked:
        raise CatconvError("--locked makes no update, so --merge has nothing to join; give one of the two")


def _check_holds_lists(rosters: str | os.PathLike[str]) -> None:
    # Only `--rosters` needs the readers of lists.
    from catconv.validation.events.entrants import roster_files

    if not Path(rosters).exists():
        raise CatconvError("no such file or folder", os.fspath(rosters))
    roster_files([rosters])  # It raises for a folder without lists.

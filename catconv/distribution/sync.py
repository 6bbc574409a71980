"""`sync`: fetch a data repository into a folder, and keep it current or frozen."""

import os
from pathlib import Path
from typing import NamedTuple

from catconv.distribution.changes import FileChange
from catconv.distribution.lock import Lock, read_lock
from catconv.distribution.origins import folder_name, origin_of, recorded_form
from catconv.distribution.transfer import Progress
from catconv.distribution.update import edited_files, quoted_names, restore, update
from catconv.errors import CatconvError
from catconv.sources.home import JOURNAL, LOCK_NAME, data_home, synced_folders
from catconv.sources.journal import open_transaction
from catconv.sources.source import open_source


class SyncReport(NamedTuple):
    """A folder after a sync. `files` are the source's; of those, the user has changed the `edited`.

    `untracked` are data files in the folder that are not the source's.
    """

    folder: Path
    source: str
    ref: str | None
    commit: str | None
    files: list[str]
    changes: list[FileChange]
    edited: list[str]
    untracked: list[str]


def sync(
    source: str | os.PathLike[str] | None = None,
    folder: str | os.PathLike[str] | None = None,
    *,
    ref: str | None = None,
    locked: bool = False,
    timeout: float = 30,
    progress: Progress | None = None,
) -> SyncReport:
    """Fetch or update the data in a folder. If this raises, the folder is as it was.

    A synced folder, given alone, is updated from the source in its lock file. Any other source without a `folder` goes
    to the user's data folder. `ref` is a git branch, tag or commit, and is remembered. With `locked`, the folder is
    made to hold exactly what its lock file records, which needs no network if it does already. `timeout` is the
    seconds for which a server may be silent.
    """
    if folder is None and source is not None and is_synced(source):
        source, folder = None, source
    given = None if source is None else os.fspath(source)
    target = _target_folder(given, folder)
    if progress is None:
        progress = _ignore_progress
    if locked:
        return _sync_locked(given, target, ref, timeout, progress)
    return _sync_to_source(given, target, ref, timeout, progress)


def is_synced(folder: str | os.PathLike[str]) -> bool:
    """Return whether a folder holds a lock file."""
    return os.path.isfile(Path(folder, LOCK_NAME))  # noqa: PTH113 (pathlib raises for an address too long to be a name)


def _ignore_progress(_activity: str, _done: int, _total: int | None) -> None:
    pass


def _target_folder(source: str | None, folder: str | os.PathLike[str] | None) -> Path:
    if folder is not None:
        if Path(folder).exists() and not Path(folder).is_dir():
            raise CatconvError("is a file, and a folder is needed", os.fspath(folder))
        return Path(folder)
    if source is None:
        raise CatconvError("sync needs a source, or a folder that has been synced")
    return _folder_in_data_home(source)


def _folder_in_data_home(source: str) -> Path:
    """Return the folder into which this source was synced before, or else one that no other source has."""
    wanted = recorded_form(source)
    for known in synced_folders():
        if _source_of(known) == wanted:
            return known
    name = folder_name(origin_of(source))
    folder = data_home() / name
    number = 1
    while is_synced(folder):
        number += 1
        folder = data_home() / f"{name}-{number}"
    return folder


def _source_of(folder: Path) -> str | None:
    try:
        lock = read_lock(folder)
    except CatconvError:
        return None
    return lock.source if lock else None


def _sync_to_source(
    source: str | None, folder: Path, ref: str | None, timeout: float, progress: Progress
) -> SyncReport:
    # These mistakes are refused before a folder is made for them.
    if source is not None:
        origin_of(source, versioned=bool(ref))
    elif not is_synced(folder):
        raise _never_synced(folder)

    with open_transaction(folder, timeout) as transaction:
        old = read_lock(folder)
        was_git = False
        if old and (source is None or recorded_form(source) == old.source):
            # The source stays the same, so the lock fills in what was not given.
            source = source or old.source
            ref = ref or old.ref
            was_git = bool(old.commit)
        if source is None:
            raise _never_synced(folder)
        origin = origin_of(source, versioned=bool(ref) or was_git)
        if ref == "HEAD":
            ref = None  # Asking for the default branch drops the remembered one.
        lock, changes = update(transaction, origin, ref, old, timeout, progress)
        return _report(folder, lock, changes)


def _sync_locked(source: str | None, folder: Path, ref: str | None, timeout: float, progress: Progress) -> SyncReport:
    # Nothing is written to a folder that is whole, so it may be one that cannot be written to.
    if not (folder / JOURNAL).exists():
        lock = _agreed_lock(source, folder, ref)
        if all((folder / name).exists() for name in lock.files):
            return _report(folder, lock, [])
    with open_transaction(folder, timeout) as transaction:
        lock = _agreed_lock(source, folder, ref)
        changes = restore(transaction, lock, source or lock.source, timeout, progress)
    _refuse_rivals(folder, lock)
    return _report(folder, lock, changes)


def _agreed_lock(source: str | None, folder: Path, ref: str | None) -> Lock:
    """Return the folder's lock, and raise if the arguments or the folder's files contradict it."""
    lock = read_lock(folder)
    if lock is None:
        raise CatconvError(f"has no {LOCK_NAME} to keep to; sync it once without --locked", str(folder))

    file = str(folder / LOCK_NAME)
    advice = "a sync without --locked changes that"
    if source is not None and recorded_form(source) != lock.source:
        raise CatconvError(f"is locked to {lock.source}, not to {recorded_form(source)}; {advice}", file)
    if ref and not _is_locked_revision(ref, lock):
        pinned = lock.ref or lock.commit or "a source without revisions"
        raise CatconvError(f"is locked to {pinned}, not to {ref}; {advice}", file)

    edited = edited_files(folder, lock)
    if edited:
        advice = "move that out of the folder to get the locked data back"
        raise CatconvError(f"differs from its lock in {quoted_names(edited)}; {advice}", str(folder))
    _refuse_rivals(folder, lock)
    return lock


def _is_locked_revision(ref: str, lock: Lock) -> bool:
    if ref == (lock.ref or "HEAD"):
        return True
    # git takes four digits or more for the start of a commit's id.
    return len(ref) >= 4 and (lock.commit or "").startswith(ref.lower())


def _refuse_rivals(folder: Path, lock: Lock) -> None:
    """Raise if another copy of a locked file lies in the folder and would count in its place."""
    found = open_source(folder)
    locked = {file.identity for file in found.files if file.name in lock.files}
    rivals = []
    for file in found.current():
        if file.identity in locked and file.name not in lock.files:
            rivals.append(file.name)
    if rivals:
        reason = f"{quoted_names(rivals)} would count instead of a locked file; move that out of the folder"
        raise CatconvError(reason, str(folder))


def _report(folder: Path, lock: Lock, changes: list[FileChange]) -> SyncReport:
    untracked = [file.name for file in open_source(folder).files if file.name not in lock.files]
    edited = edited_files(folder, lock)
    return SyncReport(folder, lock.source, lock.ref, lock.commit, sorted(lock.files), changes, edited, untracked)


def _never_synced(folder: Path) -> CatconvError:
    return CatconvError(f"has no {LOCK_NAME}, so its source is not known; give the source too", str(folder))

"""Fetching a data repository into a folder, and keeping it current or frozen."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from catconv.distribution.lock import Lock, read_lock
from catconv.distribution.origins import folder_name, origin_of, recorded_form
from catconv.distribution.transfer import Progress
from catconv.distribution.update import FileChange, edited_files, listing, restore, update
from catconv.errors import CatconvError
from catconv.sources.home import JOURNAL, LOCK_NAME, data_home, synced_folders
from catconv.sources.journal import changing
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
    target = _target(given, folder)
    tell = progress or (lambda *_: None)
    if locked:
        return _sync_locked(given, target, ref, timeout, tell)
    if given is not None:
        origin_of(given, versioned=bool(ref))  # A mistyped source is refused before a folder is made for it.
    elif not is_synced(target):
        raise _never_synced(target)
    with changing(target, timeout) as transaction:
        old = read_lock(target)
        is_same_source = old is not None and (given is None or recorded_form(given) == old.source)
        if old and is_same_source:
            given, ref = given or old.source, ref or old.ref
        if given is None:
            raise _never_synced(target)
        versioned = bool(ref or (old and is_same_source and old.commit))
        origin = origin_of(given, versioned=versioned)
        lock, changes = update(transaction, origin, None if ref == "HEAD" else ref, old, timeout, tell)
        return _report(target, lock, changes)


def is_synced(folder: str | os.PathLike[str]) -> bool:
    """Whether a folder holds a lock file."""
    return os.path.isfile(Path(folder, LOCK_NAME))  # noqa: PTH113 (pathlib raises for an address too long to be a name)


def _target(source: str | None, folder: str | os.PathLike[str] | None) -> Path:
    if folder is not None:
        if Path(folder).exists() and not Path(folder).is_dir():
            raise CatconvError("is a file, and a folder is needed", os.fspath(folder))
        return Path(folder)
    if source is None:
        raise CatconvError("sync needs a source, or a folder that has been synced")
    wanted = recorded_form(source)
    for known in synced_folders():
        if _source_of(known) == wanted:
            return known
    name = folder_name(origin_of(source))
    candidates = (data_home() / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(candidate for candidate in candidates if not is_synced(candidate))


def _source_of(folder: Path) -> str | None:
    try:
        lock = read_lock(folder)
    except CatconvError:
        return None
    return lock.source if lock else None


def _sync_locked(source: str | None, folder: Path, ref: str | None, timeout: float, progress: Progress) -> SyncReport:
    # Nothing is written to a folder that is whole, so it may be one that cannot be written to.
    if not (folder / JOURNAL).exists():
        lock = _agreed_lock(source, folder, ref)
        if all((folder / name).exists() for name in lock.files):
            return _report(folder, lock, [])
    with changing(folder, timeout) as transaction:
        lock = _agreed_lock(source, folder, ref)
        changes = restore(transaction, lock, source or lock.source, timeout, progress)
    _refuse_strangers(folder, lock)
    return _report(folder, lock, changes)


def _agreed_lock(source: str | None, folder: Path, ref: str | None) -> Lock:
    """The folder's lock, if neither the arguments nor the folder's files contradict it."""
    lock, file = read_lock(folder), str(folder / LOCK_NAME)
    if lock is None:
        raise CatconvError(f"has no {LOCK_NAME} to keep to; sync it once without --locked", str(folder))
    advice = "a sync without --locked changes that"
    if source is not None and recorded_form(source) != lock.source:
        raise CatconvError(f"is locked to {lock.source}, not to {recorded_form(source)}; {advice}", file)
    is_its_commit = ref is not None and len(ref) >= 4 and (lock.commit or "").startswith(ref.lower())
    if ref and ref != (lock.ref or "HEAD") and not is_its_commit:
        pinned = lock.ref or lock.commit or "a source without revisions"
        raise CatconvError(f"is locked to {pinned}, not to {ref}; {advice}", file)
    if edited := edited_files(folder, lock):
        reason = f"differs from its lock in {listing(edited)}; move that out of the folder to get the locked data back"
        raise CatconvError(reason, str(folder))
    _refuse_strangers(folder, lock)
    return lock


def _refuse_strangers(folder: Path, lock: Lock) -> None:
    """Frozen data is not frozen if a newer copy of one of its files, put beside it, counts instead."""
    found = open_source(folder)
    frozen = {file.identity for file in found.files if file.name in lock.files}
    if rivals := [file.name for file in found.current() if file.identity in frozen and file.name not in lock.files]:
        reason = f"{listing(rivals)} would count instead of a locked file; move that out of the folder"
        raise CatconvError(reason, str(folder))


def _report(folder: Path, lock: Lock, changes: list[FileChange]) -> SyncReport:
    untracked = [file.name for file in open_source(folder).files if file.name not in lock.files]
    edited = edited_files(folder, lock)
    return SyncReport(folder, lock.source, lock.ref, lock.commit, sorted(lock.files), changes, edited, untracked)


def _never_synced(folder: Path) -> CatconvError:
    return CatconvError(f"has no {LOCK_NAME}, so its source is not known; give the source too", str(folder))

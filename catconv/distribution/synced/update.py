"""The changes that bring a folder to what its source has, or to what its lock records.

The user's own work is never harmed. Each file is judged by three hashes: the lock's, the source's and the disk's.

| Lock | Source | Disk | Result |
|---|---|---|---|
| A | B | A | updated |
| A | none | A | removed |
| A | A | C | the user's edit is kept |
| A | B | C | the sync is refused, unless it is forced or the two are merged |
| A | none | C | the user's file is kept; in a merge that is a conflict |

A file that the source has renamed counts as one that it has changed.
"""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from catconv.distribution.remote.fetch import fetch
from catconv.distribution.remote.git import forget_addresses
from catconv.distribution.remote.origins import Origin, origin_of
from catconv.distribution.remote.transfer import LockedFile, Progress, Request, TransferFile
from catconv.distribution.synced.changes import Action, ChangedContents, FileChange
from catconv.distribution.synced.edits import EditMerger, merge_edits, new_name_of
from catconv.distribution.synced.identity import refuse_another_game
from catconv.distribution.synced.line_ends import digests_of, held_digest, normalized_digest
from catconv.distribution.synced.lock import Lock, withheld_from
from catconv.distribution.synced.originals import Originals
from catconv.errors import CatconvError
from catconv.formats import limits
from catconv.formats.header import Header, header_of
from catconv.formats.reader import parse_document, read_file
from catconv.sources.home import GIT_CACHE, LOCK_NAME
from catconv.sources.journal import Transaction, digest
from catconv.sources.replacement import Gate, RefusedWriteError, read_if_there


class SyncSettings(NamedTuple):
    """How a sync is run, whatever its source."""

    timeout: float
    progress: Progress
    force: bool
    dry_run: bool = False
    merger: EditMerger | None = None


class SyncOutcome(NamedTuple):
    """A folder's lock after a sync, and what became of its files."""

    lock: Lock
    changes: list[FileChange]
    contents: ChangedContents


def update(
    transaction: Transaction, origin: Origin, ref: str | None, old: Lock | None, settings: SyncSettings
) -> SyncOutcome:
    """Bring the folder to what the source has."""
    folder = transaction.folder
    known = old.files if old else {}
    is_same_source = old is not None and old.is_from(origin.address)
    originals = Originals(transaction)
    if old:
        originals.keep_unedited(old)
        if settings.merger and old.commit and is_same_source:
            _fetch_originals(transaction, origin, old, settings)
    held = {}
    if is_same_source:
        held = {name: file for name, file in known.items() if (folder / name).exists() and originals.has(file.sha256)}
    # "Not modified" is an answer only for a folder that still has every file.
    etag = None
    if old and held == known:
        etag = old.etag

    request = Request(ref, etag, held, names=known, timeout=settings.timeout, progress=settings.progress)
    with fetch(origin, folder, _git_cache(transaction), request) as transfer:
        files, headers = _stage(transaction, transfer.files, known, origin, force=settings.force)
    if not settings.force:
        refuse_another_game(folder, known, files, headers, is_same_source=is_same_source)
    changes = _reconcile(transaction, known, files, headers, settings)

    withheld = withheld_from(origin.address)
    lock = Lock(origin.public, files, ref, transfer.commit, transfer.etag, withheld, tag=transfer.tag)
    if lock != old:
        write_lock(transaction, lock, force=settings.force)
    outcome = _commit(transaction, lock, changes, known)
    originals.drop_all_but(lock)
    return outcome


def _git_cache(transaction: Transaction) -> Path:
    return transaction.state / Path(GIT_CACHE).name


def _fetch_originals(transaction: Transaction, origin: Origin, lock: Lock, settings: SyncSettings) -> None:
    """Get the edited files of which no original is kept from the lock's commit."""
    originals = Originals(transaction)
    wanted = {lock.files[name].sha256 for name in edited_files(transaction.folder, lock)}
    if all(map(originals.has, wanted)):
        return
    request = Request(lock.commit, None, {}, names=lock.files, timeout=settings.timeout, progress=settings.progress)
    with fetch(origin, transaction.folder, _git_cache(transaction), request) as transfer:
        for fetched in transfer.files:
            if fetched.content and digest(fetched.content) in wanted:
                originals.keep(fetched.content, fetched.name)


def _commit(
    transaction: Transaction, lock: Lock, changes: list[FileChange], known: dict[str, LockedFile]
) -> SyncOutcome:
    """Make the planned changes, and return them with what each file held before and after."""
    contents = ChangedContents({}, {})
    for change in changes:
        name = change.file
        contents.new[name] = transaction.planned_content(name)
        found = read_if_there(transaction.folder / name)
        if found is None and change.action is Action.RESTORED:
            continue
        if found is None and name in known:
            found = Originals(transaction).read(known[name].sha256)
        contents.old[name] = found
    transaction.commit()
    return SyncOutcome(lock, changes, contents)


def restore(transaction: Transaction, lock: Lock, source: str, settings: SyncSettings) -> SyncOutcome:
    """Fetch the files of a lock that the folder lacks, exactly as they were. With `force`, the edited ones too."""
    folder = transaction.folder
    held = {}
    changes = []
    # A file is found by its hash, since the source may have renamed it.
    missing_by_hash: dict[str, list[str]] = {}
    for name, file in sorted(lock.files.items()):
        if held_digest(folder / name, file) == file.sha256:
            held[name] = file
        else:
            missing_by_hash.setdefault(file.sha256, []).append(name)
            changes.append(FileChange(Action.RESTORED, name, file.name, None, file.revision))
    if not changes:
        return SyncOutcome(lock, [], ChangedContents({}, {}))

    origin = origin_of(source, versioned=lock.commit is not None)
    request = Request(lock.commit, None, held, names=lock.files, timeout=settings.timeout, progress=settings.progress)
    with fetch(origin, folder, _git_cache(transaction), request) as transfer:
        for fetched in transfer.files:
            if not fetched.content:
                continue
            for sha256 in digests_of(fetched.content):
                for name in missing_by_hash.pop(sha256, []):
                    transaction.write(name, fetched.content)
                    Originals(transaction).keep(fetched.content, name)

    if missing_by_hash:
        gone = quoted_names(chain.from_iterable(missing_by_hash.values()))
        raise CatconvError(f"no longer has what the lock records for {gone}", origin.public)
    # A file may have been saved during the download.
    if not settings.force:
        _refuse_overwriting(folder, [name for name in edited_files(folder, lock) if name not in held])
    return _commit(transaction, lock, changes, lock.files)


def write_lock(transaction: Transaction, lock: Lock, *, force: bool) -> None:
    """Plan to replace the folder's lock, and drop the other records of the address in the old one."""
    path = transaction.folder / LOCK_NAME
    content = lock.as_bytes()
    original = read_file(path) if path.is_file() else None
    Gate(force=force).approve(path, content, named=False, original=original)
    transaction.write(LOCK_NAME, content)
    forget_addresses(_git_cache(transaction))


def edited_files(folder: Path, lock: Lock) -> list[str]:
    """Return the names of the lock's files that are in the folder with another content."""
    edited = []
    for name, file in sorted(lock.files.items()):
        if held_digest(folder / name, file) not in (None, file.sha256):
            edited.append(name)
    return edited


def quoted_names(names: Iterable[str]) -> str:
    """Return file names for a message."""
    return ", ".join(f"'{name}'" for name in sorted(names))


def _stage(
    transaction: Transaction,
    fetched_files: Iterable[TransferFile],
    known: dict[str, LockedFile],
    origin: Origin,
    *,
    force: bool,
) -> tuple[dict[str, LockedFile], dict[str, Header]]:
    """Set aside each fetched file that differs from the folder's.

    Return the files of the new lock, and the headers of those that are new to it or have changed.
    """
    files = {}
    headers = {}
    staged_bytes = 0
    for fetched in fetched_files:
        name = fetched.name
        before = known.get(name)
        if fetched.content is None:
            if before:
                files[name] = before._replace(listed=fetched.listed)
            continue

        sha256 = digest(fetched.content)
        if before and before.sha256 == sha256:
            files[name] = before._replace(listed=fetched.listed)
        else:
            # The whole file is parsed, so that a damaged download replaces nothing.
            headers[name] = header_of(parse_document(fetched.content, fetched.file))
            files[name] = LockedFile(headers[name].name, headers[name].revision, sha256, fetched.listed)
        files[name] = files[name]._replace(normalized=normalized_digest(fetched.content))
        if files[name].revision < fetched.listed_revision:
            if not force:
                raise _older_than_listed(fetched, files[name].revision)
            files[name] = files[name]._replace(listed=None)  # So the next sync asks for it again.

        Originals(transaction).keep(fetched.content, name)
        on_disk = held_digest(transaction.folder / name, files[name], before)
        if on_disk == sha256:
            continue
        if before and on_disk == before.sha256:
            _approve(transaction.folder / name, before, fetched.content, force=force)
        staged_bytes += len(fetched.content)
        if staged_bytes > limits.MAX_ARCHIVE_BYTES:
            raise limits.archive_too_large(origin.public)
        transaction.write(name, fetched.content)
    return files, headers


def _older_than_listed(fetched: TransferFile, revision: int) -> CatconvError:
    reason = (
        f"has revision {revision}, and is listed with {fetched.listed_revision}; after a release, a cache may "
        "serve the old file for some minutes. Sync again later, or take it as it is with --force"
    )
    return CatconvError(reason, fetched.file)


def _approve(path: Path, locked: LockedFile, content: bytes, *, force: bool) -> None:
    """Ask the gate whether a file that is still as the lock has it may make way for `content`."""
    # What a sync wrote follows the source, to a lower revision too. What it found in the folder is the user's.
    original = None if locked.adopted else read_file(path)
    Gate(force=force).approve(path, content, named=False, original=original, any_revision=True)


def _reconcile(
    transaction: Transaction,
    known: dict[str, LockedFile],
    files: dict[str, LockedFile],
    headers: dict[str, Header],
    settings: SyncSettings,
) -> list[FileChange]:
    """Decide what happens to each file, and return the changes. A file that was there already is marked as adopted.

    The disk is read again for this, since a file may have been edited during the download.
    """
    changes = []
    endangered = {}  # The name that each of these files has in the source.
    added = {name: header for name, header in headers.items() if name not in known}
    for name in sorted(known.keys() | files.keys()):
        path = transaction.folder / name
        before = known.get(name)
        after = files.get(name)
        on_disk = held_digest(path, after, before)
        is_unedited = before is not None and on_disk == before.sha256

        if after is None:
            if before and is_unedited and not before.adopted:
                _approve(path, before, b"", force=settings.force)
                transaction.remove(name)
                changes.append(FileChange(Action.REMOVED, name, before.name, before.revision, None))
            elif before and on_disk and not is_unedited:
                # Beside its new self, an edited file would cease to count, or keep the update from counting.
                if new_name := new_name_of(path, before, added):
                    del added[new_name]
                if settings.merger or (new_name and not settings.force):
                    endangered[name] = new_name or name
        elif on_disk == after.sha256:
            transaction.forget(name)
            if before is None:
                files[name] = after._replace(adopted=True)
        elif on_disk is None or is_unedited:
            changes.append(_change(name, before, after))
        elif before and before.sha256 == after.sha256:
            transaction.forget(name)  # The user has edited it, and the source has not.
        elif settings.force and not settings.merger:
            old_revision = before.revision if before else None
            changes.append(FileChange(Action.UPDATED, name, after.name, old_revision, after.revision))
        else:
            endangered[name] = name

    if not settings.merger:
        _refuse_overwriting(
            transaction.folder, list(endangered), advice="carry your edits over with --merge, move it out of the folder"
        )
        return changes
    changes = [change for change in changes if change.file not in endangered.values()]
    changes += merge_edits(transaction, endangered, known, files, settings.merger)
    return sorted(changes, key=lambda change: change.file)


def _refuse_overwriting(
    folder: Path, names: list[str], advice: str = "move it out of the folder and sync again"
) -> None:
    if names:
        reason = f"the update would overwrite your own version of {quoted_names(names)}"
        raise RefusedWriteError(f"{reason}; {advice}, or have --force replace it", str(folder))


def _change(name: str, before: LockedFile | None, after: LockedFile) -> FileChange:
    if before is None:
        return FileChange(Action.ADDED, name, after.name, None, after.revision)
    if before.sha256 == after.sha256:
        return FileChange(Action.RESTORED, name, after.name, None, after.revision)
    return FileChange(Action.UPDATED, name, after.name, before.revision, after.revision)

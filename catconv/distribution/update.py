"""The changes that bring a folder to what its source has, or to what its lock records.

The user's own work is never harmed. Each file is judged by three hashes: the lock's, the source's and the disk's.

| Lock | Source | Disk | Result |
|---|---|---|---|
| A | B | A | updated |
| A | none | A | removed |
| A | A | C | the user's edit is kept |
| A | B | C | the sync is refused |
"""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from catconv.distribution.changes import Action, FileChange
from catconv.distribution.fetch import fetch
from catconv.distribution.lock import Lock, LockedFile
from catconv.distribution.origins import Origin, origin_of
from catconv.distribution.transfer import Progress, Request, TransferFile
from catconv.errors import CatconvError
from catconv.formats import limits
from catconv.formats.header import header_of
from catconv.formats.reader import parse_document
from catconv.sources.home import LOCK_NAME
from catconv.sources.journal import Transaction, digest, digest_at


def update(
    transaction: Transaction, origin: Origin, ref: str | None, old: Lock | None, timeout: float, progress: Progress
) -> tuple[Lock, list[FileChange]]:
    """Bring the folder to what the source has, and return the new lock and the changes."""
    folder = transaction.folder
    known = old.files if old else {}
    held = {}
    if old and old.source == origin.public:
        held = {name: file for name, file in known.items() if (folder / name).exists()}
    # "Not modified" is an answer only for a folder that still has every file.
    etag = None
    if old and held == known:
        etag = old.etag

    request = Request(ref=ref, etag=etag, held=held, names=known, timeout=timeout, progress=progress)
    with fetch(origin, folder, request) as transfer:
        files = _stage(transaction, transfer.files, known, origin)
    changes = _reconcile(transaction, known, files)

    lock = Lock(origin.public, files, ref, transfer.commit, transfer.etag)
    if lock != old:
        transaction.write(LOCK_NAME, lock.as_bytes())
    transaction.commit()
    return lock, changes


def restore(transaction: Transaction, lock: Lock, source: str, timeout: float, progress: Progress) -> list[FileChange]:
    """Fetch the files of a lock that the folder lacks, exactly as they were."""
    folder = transaction.folder
    held = {}
    changes = []
    # A file is found by its hash, since the source may have renamed it.
    missing_by_hash: dict[str, list[str]] = {}
    for name, file in sorted(lock.files.items()):
        if (folder / name).exists():
            held[name] = file
        else:
            missing_by_hash.setdefault(file.sha256, []).append(name)
            changes.append(FileChange(Action.RESTORED, name, file.name, None, file.revision))
    if not changes:
        return []

    origin = origin_of(source, versioned=lock.commit is not None)
    request = Request(ref=lock.commit, etag=None, held=held, names=lock.files, timeout=timeout, progress=progress)
    with fetch(origin, folder, request) as transfer:
        for fetched in transfer.files:
            if not fetched.content:
                continue
            for name in missing_by_hash.pop(digest(fetched.content), []):
                transaction.write(name, fetched.content)

    if missing_by_hash:
        gone = quoted_names(chain.from_iterable(missing_by_hash.values()))
        raise CatconvError(f"no longer has what the lock records for {gone}", origin.public)
    transaction.commit()
    return changes


def edited_files(folder: Path, lock: Lock) -> list[str]:
    """Return the names of the lock's files that are in the folder with another content."""
    edited = []
    for name, file in sorted(lock.files.items()):
        if digest_at(folder / name) not in (None, file.sha256):
            edited.append(name)
    return edited


def quoted_names(names: Iterable[str]) -> str:
    """Return file names for a message."""
    return ", ".join(f"'{name}'" for name in sorted(names))


def _stage(
    transaction: Transaction, fetched_files: Iterable[TransferFile], known: dict[str, LockedFile], origin: Origin
) -> dict[str, LockedFile]:
    """Set aside each fetched file that differs from the folder's, and return the files of the new lock."""
    files = {}
    staged_bytes = 0
    for fetched in fetched_files:
        before = known.get(fetched.name)
        if fetched.content is None:
            if before:
                files[fetched.name] = before._replace(listed=fetched.listed)
            continue

        sha256 = digest(fetched.content)
        if before and before.sha256 == sha256:
            files[fetched.name] = before._replace(listed=fetched.listed)
        else:
            # The whole file is parsed, so that a damaged download replaces nothing.
            header = header_of(parse_document(fetched.content, fetched.file))
            files[fetched.name] = LockedFile(header.name, header.revision, sha256, fetched.listed)

        if digest_at(transaction.folder / fetched.name) != sha256:
            staged_bytes += len(fetched.content)
            if staged_bytes > limits.MAX_ARCHIVE_BYTES:
                raise limits.archive_too_large(origin.public)
            transaction.write(fetched.name, fetched.content)
    return files


def _reconcile(
    transaction: Transaction, known: dict[str, LockedFile], files: dict[str, LockedFile]
) -> list[FileChange]:
    """Decide what happens to each file, and return the changes. A file that was there already is marked as adopted.

    The disk is read again for this, since a file may have been edited during the download.
    """
    changes = []
    endangered = []
    for name in sorted(known.keys() | files.keys()):
        before = known.get(name)
        after = files.get(name)
        on_disk = digest_at(transaction.folder / name)
        is_unedited = before is not None and on_disk == before.sha256

        if after is None:
            if before and is_unedited and not before.adopted:
                transaction.remove(name)
                changes.append(FileChange(Action.REMOVED, name, before.name, before.revision, None))
        elif on_disk == after.sha256:
            transaction.forget(name)
            if before is None:
                files[name] = after._replace(adopted=True)
        elif on_disk is None or is_unedited:
            changes.append(_change(name, before, after))
        elif before and before.sha256 == after.sha256:
            transaction.forget(name)  # The user has edited it, and the source has not.
        else:
            endangered.append(name)

    if endangered:
        reason = f"the update would overwrite your own version of {quoted_names(endangered)}"
        raise CatconvError(f"{reason}; move it out of the folder and sync again", str(transaction.folder))
    return changes


def _change(name: str, before: LockedFile | None, after: LockedFile) -> FileChange:
    if before is None:
        return FileChange(Action.ADDED, name, after.name, None, after.revision)
    if before.sha256 == after.sha256:
        return FileChange(Action.RESTORED, name, after.name, None, after.revision)
    return FileChange(Action.UPDATED, name, after.name, before.revision, after.revision)

"""Bringing a folder to what its source offers, or to what its lock records, without harm to the user's own work."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from catconv.distribution.fetch import fetching
from catconv.distribution.lock import Lock, LockedFile
from catconv.distribution.origins import Origin, origin_of
from catconv.distribution.transfer import Progress, Request, TransferFile
from catconv.errors import CatconvError
from catconv.formats import limits
from catconv.formats.header import header_of
from catconv.formats.reader import parse_document
from catconv.sources.home import LOCK_NAME
from catconv.sources.journal import Transaction, digest, digest_at


class Action(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    REMOVED = "removed"
    RESTORED = "restored"


class FileChange(NamedTuple):
    """What happened to the `file` of the game system or catalogue that is called `name`."""

    action: Action
    file: str
    name: str
    old_revision: int | None
    new_revision: int | None


def update(
    transaction: Transaction, origin: Origin, ref: str | None, old: Lock | None, timeout: float, progress: Progress
) -> tuple[Lock, list[FileChange]]:
    """Follow the source, and write a new lock."""
    folder, known = transaction.folder, old.files if old else {}
    is_same_source = old is not None and old.source == origin.public
    held = {name: file for name, file in known.items() if is_same_source and (folder / name).exists()}
    etag = old.etag if old and held == known else None
    with fetching(origin, folder, Request(ref, etag, held, known, timeout, progress)) as offer:
        files = _stage(transaction, offer.files, known, origin)
    changes = _settle(transaction, known, files)
    lock = Lock(origin.public, files, ref, offer.commit, offer.etag)
    if lock != old:
        transaction.write(LOCK_NAME, lock.as_bytes())
    transaction.commit()
    return lock, changes


def restore(transaction: Transaction, lock: Lock, source: str, timeout: float, progress: Progress) -> list[FileChange]:
    """Fetch the files of a lock that the folder lacks, exactly as they were."""
    folder = transaction.folder
    missing = {name: file for name, file in lock.files.items() if not (folder / name).exists()}
    if not missing:
        return []
    held = {name: file for name, file in lock.files.items() if name not in missing}
    wanted: dict[str, list[str]] = {}
    for name, file in missing.items():
        wanted.setdefault(file.sha256, []).append(name)
    origin = origin_of(source, versioned=lock.commit is not None)
    with fetching(origin, folder, Request(lock.commit, None, held, lock.files, timeout, progress)) as offer:
        for offered in offer.files:
            for name in wanted.pop(digest(offered.content), []) if offered.content else []:
                transaction.write(name, offered.content or b"")
    if gone := [name for names in wanted.values() for name in names]:
        raise CatconvError(f"no longer has what the lock records for {listing(gone)}", origin.public)
    transaction.commit()
    return [FileChange(Action.RESTORED, name, file.name, None, file.revision) for name, file in sorted(missing.items())]


def edited_files(folder: Path, lock: Lock) -> list[str]:
    return [name for name, file in sorted(lock.files.items()) if digest_at(folder / name) not in (None, file.sha256)]


def listing(names: Iterable[str]) -> str:
    return ", ".join(f"'{name}'" for name in sorted(names))


def _stage(
    transaction: Transaction, offered: Iterable[TransferFile], known: dict[str, LockedFile], origin: Origin
) -> dict[str, LockedFile]:
    """Check each file that is new to the folder by parsing it, and set it aside."""
    files, size = {}, 0
    for name, file, content, listed in offered:
        before = known.get(name)
        if before and (content is None or digest(content) == before.sha256):
            files[name] = before._replace(listed=listed)
        elif content is not None:
            header = header_of(parse_document(content, file))
            files[name] = LockedFile(header.name, header.revision, digest(content), listed)
        if content is not None and digest_at(transaction.folder / name) != files[name].sha256:
            if (size := size + len(content)) > limits.MAX_ARCHIVE_BYTES:
                raise limits.archive_too_large(origin.public)
            transaction.write(name, content)
    return files


def _settle(transaction: Transaction, known: dict[str, LockedFile], files: dict[str, LockedFile]) -> list[FileChange]:
    """Decide each file's fate by what is on the disk now, after the download, during which it may have been edited."""
    changes, endangered = [], []
    for name in sorted(known.keys() | files.keys()):
        before, after, actual = known.get(name), files.get(name), digest_at(transaction.folder / name)
        if after is None:
            if before and actual == before.sha256 and not before.adopted:
                transaction.remove(name)
                changes.append(FileChange(Action.REMOVED, name, before.name, before.revision, None))
        elif actual == after.sha256:
            transaction.forget(name)
            files[name] = after._replace(adopted=after.adopted or before is None)
        elif actual is None or (before and actual == before.sha256):
            changes.append(_change(name, before, after))
        elif before and before.sha256 == after.sha256:
            transaction.forget(name)
        else:
            endangered.append(name)
    if endangered:
        reason = f"the update would overwrite your own version of {listing(endangered)}"
        raise CatconvError(f"{reason}; move it out of the folder and sync again", str(transaction.folder))
    return changes


def _change(name: str, before: LockedFile | None, after: LockedFile) -> FileChange:
    if before and before.sha256 != after.sha256:
        return FileChange(Action.UPDATED, name, after.name, before.revision, after.revision)
    return FileChange(Action.RESTORED if before else Action.ADDED, name, after.name, None, after.revision)

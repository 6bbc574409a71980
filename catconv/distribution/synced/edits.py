"""The user's edits that an update runs into, and how their merged files join its transaction."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from catconv.distribution.remote.transfer import LockedFile
from catconv.distribution.synced.changes import Action, FileChange
from catconv.distribution.synced.originals import Originals
from catconv.errors import CatconvError
from catconv.formats.header import Header, read_header
from catconv.formats.reader import read_file
from catconv.sources.journal import Transaction
from catconv.sources.replacement import Gate, RefusedWriteError


class HouseEdit(NamedTuple):
    """A file that both the user and the source have changed. It lies at `path`, and belongs at `target` now.

    `base` is None if both have added it, and `theirs` if the source has removed it.
    """

    path: Path
    target: Path
    base: bytes | None
    ours: bytes
    theirs: bytes | None


# Returns what each edit's target is to hold, or None if it is to go. It raises if there is a conflict.
EditMerger = Callable[[list[HouseEdit]], list[bytes | None]]


def new_name_of(path: Path, locked: LockedFile, added: Mapping[str, Header]) -> str | None:
    """Return the one of the `added` files that is a locked file under another name: by its id, or else its title."""
    with suppress(CatconvError):  # The user's edit may have broken it.
        own = read_header(path, path.name)
        for name, header in added.items():
            if own and own.id and (own.kind, own.id) == (header.kind, header.id):
                return name
    for name, header in added.items():
        if header.name == locked.name:
            return name
    return None


def merge_edits(
    transaction: Transaction,
    targets: Mapping[str, str],
    known: Mapping[str, LockedFile],
    files: Mapping[str, LockedFile],
    merger: EditMerger,
    *,
    force: bool,
) -> list[FileChange]:
    """Plan to join each edited file with the source's, whose name is in `targets`, and return the changes.

    The new lock, of `files`, still records what the source has. So a merged file stays an edited one.
    """
    edits = [_house_edit(transaction, name, target, known.get(name)) for name, target in targets.items()]
    changes = []
    for edit, merged in zip(edits, merger(edits), strict=True):
        name = edit.path.name
        target = edit.target.name
        if edit.theirs is None and merged is not None:
            continue  # It is the user's own file from now on.
        Gate(force=force).approve(edit.path, merged or b"", named=False, original=edit.ours, any_revision=True)
        old_revision = known[name].revision if name in known else None
        if merged is None or name != target:
            transaction.remove(name)
            changes.append(FileChange(Action.REMOVED, name, known[name].name, old_revision, None))
        if merged is not None:
            transaction.write(target, merged)
            changes.append(FileChange(Action.MERGED, target, files[target].name, old_revision, files[target].revision))
    return changes


def _house_edit(transaction: Transaction, name: str, target: str, locked: LockedFile | None) -> HouseEdit:
    path = transaction.folder / name
    target_path = transaction.folder / target
    if path.is_symlink() or not path.is_file():
        raise RefusedWriteError("is a link or a folder, and cannot be merged; move it out and sync again", str(path))
    if target != name and target_path.exists():
        reason = f"is in the way of '{name}', which the source has renamed; move one of the two out and sync again"
        raise RefusedWriteError(reason, str(target_path))
    theirs = transaction.planned_content(target)
    base = None
    if locked:
        base = Originals(transaction).read(locked.sha256)
    if locked and theirs and base is None:
        reason = (
            f"cannot be merged: this folder has no copy of revision {locked.revision} as it was before your edits. "
            "Move the file out and sync; with an unedited copy of that revision, `catconv merge` carries them over"
        )
        raise RefusedWriteError(reason, str(path))
    return HouseEdit(path, target_path, base, read_file(path), theirs)

"""Several writes and removals that the gate has approved, made in one transaction."""

import os
from collections.abc import Sequence
from pathlib import Path

from catconv.sources.home import JOURNAL
from catconv.sources.journal import open_transaction
from catconv.sources.replacement import ApprovedWrite, RefusedWriteError

_SECONDS_TO_WAIT = 30


def undo_unfinished(folder: Path) -> None:
    """Put back the files of a change that was killed, so that the folder can be read as it is."""
    if os.access(folder / JOURNAL, os.F_OK):
        with open_transaction(folder, _SECONDS_TO_WAIT):
            pass


def change_together(folder: Path, writes: Sequence[ApprovedWrite], removals: Sequence[ApprovedWrite]) -> None:
    """Write and remove files of one folder, or of those in it: all of them, or none.

    A file may be removed if the gate approves of rewriting it as it is.
    """
    writes = [write for write in writes if write.content != write.found]
    changes = [*removals, *writes]
    if not changes:
        return
    for change in changes:
        # What a link leads to lies outside the transaction.
        if change.path.is_symlink() and not change.forced:
            raise RefusedWriteError("is a link, and is left as it is; --force replaces it", str(change.path))

    with open_transaction(folder, _SECONDS_TO_WAIT) as transaction:
        # Removals come first: where letter case does not count, an old name may be the new file.
        for removal in removals:
            transaction.remove(_name_in(folder, removal))
        for write in writes:
            transaction.write(_name_in(folder, write), write.content)
        for change in changes:
            change.confirm()
        transaction.commit()


def _name_in(folder: Path, change: ApprovedWrite) -> str:
    return change.path.relative_to(folder).as_posix()

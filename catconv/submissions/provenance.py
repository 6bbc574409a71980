"""Which data a list was judged on: its folder, and its commit where git gave it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.sources.home import LOCK_NAME, STATE_FOLDER
from catconv.sources.source import DataFile


class Provenance(NamedTuple):
    """Where a list's data lies: a folder or an archive, or the folder of its rulebook.

    `commit` and its ISO `date` are known if the data was synced from git, and no file that the list uses was edited.
    """

    folder: str
    commit: str | None = None
    date: str | None = None


class SyncedCommit(NamedTuple):
    """The commit from which a folder was synced, and the `digests` that its files had then, by name."""

    commit: str
    date: str | None
    digests: dict[str, str]

    def has(self, files: Iterable[DataFile]) -> bool:
        """Whether each of the files is as the commit has it."""
        return all(self.digests.get(file.name) == file.digest() for file in files)


def synced_commit(folder: Path) -> SyncedCommit | None:
    """Return the commit in a folder's lock; None if it has no lock that can be read, or did not come from git."""
    if not (folder / LOCK_NAME).is_file():
        return None
    # Imported late, as most data has no lock.
    from catconv.distribution.lock import read_lock
    from catconv.sources.git import date_of

    try:
        lock = read_lock(folder)
    except CatconvError:
        return None
    if lock is None or lock.commit is None:
        return None
    date = None
    with suppress(CatconvError):  # A copy of the folder may lack what git fetched.
        date = date_of(folder / STATE_FOLDER / "git", lock.commit)
    return SyncedCommit(lock.commit, date, {name: file.sha256 for name, file in lock.files.items()})

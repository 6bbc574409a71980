"""Changing several files of a folder so that either all of them change or none does.

New files, and copies of those that they replace, are first written to a hidden folder. A journal of the change is then
saved, the files are renamed into place, and the journal is deleted. While it exists, the old files are the true ones:
readers are led to the copies, and the next writer puts them back.
"""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import orjson

from catconv.errors import CatconvError
from catconv.formats.atomic import write_atomically
from catconv.formats.reader import read_file
from catconv.sources.filenames import is_data_name
from catconv.sources.home import JOURNAL, LOCK_NAME, STATE_FOLDER


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest_at(path: Path) -> str | None:
    """None if nothing is there. A folder or a link has a digest that no content has."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        return "not a file"
    return digest(read_file(path)) if path.exists() else None


class Transaction:
    """The changes to a folder that one sync makes. Nothing changes until `commit`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._state = folder / STATE_FOLDER
        self._outcome: dict[str, str | None] = {}

    def write(self, name: str, content: bytes) -> None:
        self._keep("new", name, content)
        self._outcome[name] = digest(content)

    def remove(self, name: str) -> None:
        self._outcome[name] = None

    def forget(self, name: str) -> None:
        self._outcome.pop(name, None)

    def commit(self) -> None:
        if not self._outcome:
            return
        for name in self._outcome:
            if (self.folder / name).exists():
                self._keep("old", name, read_file(self.folder / name))
        write_atomically(self.folder / JOURNAL, orjson.dumps(self._outcome))
        for name, outcome in self._outcome.items():
            _put(self._state / "new" / name if outcome else None, self.folder / name)
        _put(None, self.folder / JOURNAL)

    def _keep(self, side: str, name: str, content: bytes) -> None:
        try:
            write_atomically(self._state / side / name, content)
        except CatconvError as error:
            raise CatconvError(error.reason, str(self.folder / name)) from error


@contextmanager
def changing(folder: Path, patience: float) -> Iterator[Transaction]:
    """Have a folder to oneself, waiting `patience` seconds for it. Whatever is not wholly committed is undone."""
    from filelock import FileLock, Timeout

    state, is_new = folder / STATE_FOLDER, not folder.exists()
    guard = FileLock(state / "busy")
    try:
        state.mkdir(parents=True, exist_ok=True)
        guard.acquire(timeout=patience)
    except Timeout as error:
        raise CatconvError("another sync of this folder is still running", str(folder)) from error
    except OSError as error:
        raise CatconvError(f"cannot be written: {error.strerror}", str(folder)) from error
    try:
        _roll_back(folder)
        if not (state / ".gitignore").exists():
            write_atomically(state / ".gitignore", b"*\n")
        yield Transaction(folder)
    finally:
        try:
            _roll_back(folder)
            if not (folder / LOCK_NAME).exists():
                shutil.rmtree(state, ignore_errors=True)
        finally:
            guard.release()
        with suppress(OSError):
            if is_new and not state.exists():
                folder.rmdir()


def superseded(folder: Path) -> dict[str, Path | None]:
    """The files that an unfinished change has touched, each with the copy of what it was, or None if it is new.

    A file that the user has changed since is left out: that edit is theirs to keep.
    """
    journal, old = folder / JOURNAL, folder / STATE_FOLDER / "old"
    try:
        outcomes = dict(orjson.loads(journal.read_bytes()))
    except FileNotFoundError:
        return {}
    except (OSError, TypeError, ValueError) as error:
        raise CatconvError("is damaged; delete the folder that holds it, and sync again", str(journal)) from error
    return {
        name: old / name if (old / name).exists() else None
        for name, outcome in outcomes.items()
        if (name == LOCK_NAME or is_data_name(name))
        and digest_at(folder / name) == outcome
        and (outcome or (old / name).exists())
    }


def _roll_back(folder: Path) -> None:
    for name, copy in superseded(folder).items():
        _put(copy, folder / name)
    _put(None, folder / JOURNAL)
    for side in "new", "old":
        shutil.rmtree(folder / STATE_FOLDER / side, ignore_errors=True)


def _put(source: Path | None, target: Path) -> None:
    """Rename a file to `target`, or with None leave nothing there. Neither needs room on the disk."""
    try:
        if source:
            source.replace(target)
        else:
            target.unlink(missing_ok=True)
    except OSError as error:
        raise CatconvError(f"cannot be replaced: {error.strerror}", str(target)) from error

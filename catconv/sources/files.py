"""The files of a folder or an archive that could be data, by their names alone."""

import os
from collections import deque
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.formats.archives import is_litter, members
from catconv.formats.reader import read_file
from catconv.sources.filenames import DATA_SUFFIXES, suffix_of
from catconv.sources.home import JOURNAL

_ROSTER_SUFFIXES = (".ros", ".rosz")
# The parts of a release that repeat its data, and what editors and git leave beside a file that they change.
_OTHER_SUFFIXES = frozenset({".bsi", ".bsr", ".bak", ".orig", ".rej", ".tmp", ".swp", ".patch", ".diff"})
_OTHER_FOLDERS = frozenset({"backups", "node_modules", "site-packages", "__pycache__"})


class StoredFile(NamedTuple):
    """A file of unknown kind, in a folder, an archive or a commit. Nothing is read until it is asked for."""

    file: str  # The name to show.
    name: str  # Its path within its source, with `/`.
    content: Callable[[], bytes]
    start: Callable[[int], bytes]  # Gives so many of its first bytes.
    path: Path | None = None  # Where it lies, if that is on a disk.


def is_inside(path: str | os.PathLike[str], folder: Path) -> bool:
    """Return whether a path is a folder or lies within it, once links are followed."""
    return Path(path).resolve().is_relative_to(folder.resolve())


def may_be_data(name: str, *, shallow: bool = False, rosters: bool = False) -> bool:
    """Return whether a path within a source is worth a look. A shallow look trusts extensions, and enters no folder."""
    *folders, file_name = name.split("/")
    if is_litter(name) or file_name.endswith("~"):
        return False
    if any(folder.lower() in _OTHER_FOLDERS for folder in folders):
        return False
    suffix = suffix_of(file_name)
    if suffix in _ROSTER_SUFFIXES:
        return rosters
    if shallow:
        return not folders and suffix in DATA_SUFFIXES
    return suffix not in _OTHER_SUFFIXES


def in_memory(file: str, name: str, content: bytes) -> StoredFile:
    """Return a file whose content is at hand."""
    return StoredFile(file, name, content=lambda: content, start=lambda size: content[:size])


def on_disk(path: Path, name: str) -> StoredFile:
    """Return a file that is read from a path."""
    return StoredFile(str(path), name, content=partial(read_file, path), start=partial(_read_start, path), path=path)


def in_archive(archive: bytes | Path, file: str, *, rosters: bool = False) -> list[StoredFile]:
    """Return the members of a zip, named without the folders that hold them all, as in GitHub's zips."""
    found = members(archive, file)
    shared_folders = _shared_folders([member.name for member in found])
    stored = []
    for member in found:
        name = member.name.removeprefix(shared_folders)
        if may_be_data(name, rosters=rosters):
            stored.append(StoredFile(member.file, name, content=member.read, start=member.read))
    return sorted(stored, key=attrgetter("name"))


def _shared_folders(names: list[str]) -> str:
    """Return the folders with which all the paths start, such as `game-main/`."""
    shared_start = os.path.commonprefix(names)  # noqa: RUF071 (it is cut at a slash below)
    return shared_start[: shared_start.rfind("/") + 1]


def in_folder(
    folder: Path, shallow: bool, complain: Callable[[CatconvError], None], *, rosters: bool = False
) -> list[StoredFile]:
    """Return the files of a folder, by name. `complain` is told of each folder that cannot be read."""
    found: list[StoredFile] = []
    seen = set()
    waiting = deque([(folder, "")])
    while waiting:
        inner, prefix = waiting.popleft()
        real_path = inner.resolve()
        if real_path in seen:
            continue  # Links may lead to a folder twice, or in a circle.
        seen.add(real_path)
        try:
            files, folders = _entries(inner)
        except OSError as error:
            complain(CatconvError(f"cannot be read: {error.strerror}", str(inner)))
            continue
        wanted = [name for name in files if may_be_data(name, shallow=shallow, rosters=rosters)]
        found += _as_last_synced(inner, prefix, wanted)
        for name in folders:
            if may_be_data(f"{name}/file", shallow=shallow):
                waiting.append((inner / name, f"{prefix}{name}/"))
    return sorted(found, key=attrgetter("name"))


def _entries(folder: Path) -> tuple[list[str], list[str]]:
    """Return the names of the files and of the folders in a folder."""
    files = []
    folders = []
    with os.scandir(folder) as entries:
        for entry in entries:
            # A link that leads nowhere is listed, so that it is reported; a pipe is not, as reading it never ends.
            is_broken_link = entry.is_symlink() and not os.access(entry, os.F_OK)
            if is_broken_link or entry.is_file():
                files.append(entry.name)
            elif entry.is_dir():
                folders.append(entry.name)
    return files, sorted(folders)


def _as_last_synced(folder: Path, prefix: str, names: list[str]) -> list[StoredFile]:
    """Return the files, but in place of any that an unfinished sync has changed, what it was before."""
    earlier: dict[str, Path | None] = {}
    if os.access(folder / JOURNAL, os.F_OK):
        from catconv.sources.journal import superseded  # Seldom needed, and slow to import.

        earlier = superseded(folder)
    stored = [on_disk(folder / name, prefix + name) for name in names if name not in earlier]
    for name, copy in earlier.items():
        if copy:
            stored.append(in_memory(str(folder / name), prefix + name, read_file(copy)))
    return stored


def _read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(size)
    except OSError as error:
        raise CatconvError(f"cannot be read: {error.strerror}", str(path)) from error

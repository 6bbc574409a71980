"""The files of a folder or an archive that could be data, by their names alone."""

import os
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import takewhile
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


class Stored(NamedTuple):
    """A file of unknown kind. `start(n)` gives its first bytes, and `path` is where it lies if that is on a disk."""

    file: str
    name: str
    content: Callable[[], bytes]
    start: Callable[[int], bytes]
    path: Path | None = None


def is_inside(path: str | os.PathLike[str], folder: Path) -> bool:
    return Path(path).resolve().is_relative_to(folder.resolve())


def may_be_data(name: str, shallow: bool = False, *, rosters: bool = False) -> bool:
    """Whether a path within a source is worth a look. A shallow look trusts extensions, and enters no folder."""
    *folders, last = name.split("/")
    if is_litter(name) or last.endswith("~") or not _OTHER_FOLDERS.isdisjoint(map(str.lower, folders)):
        return False
    if (suffix := suffix_of(last)) in _ROSTER_SUFFIXES:
        return rosters
    return not folders and suffix in DATA_SUFFIXES if shallow else suffix not in _OTHER_SUFFIXES


def in_memory(file: str, name: str, content: bytes) -> Stored:
    return Stored(file, name, lambda: content, lambda size: content[:size])


def on_disk(path: Path, name: str) -> Stored:
    return Stored(str(path), name, partial(read_file, path), partial(_start_of, path), path)


def in_archive(archive: bytes | Path, file: str, *, rosters: bool = False) -> list[Stored]:
    """The members of a zip, named without the folder that holds them all, if there is one."""
    found = members(archive, file)
    levels = zip(*(member.name.split("/")[:-1] for member in found), strict=False)
    shared = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    named = [("/".join(member.name.split("/")[shared:]), member) for member in found]
    wanted = [(name, member) for name, member in named if may_be_data(name, rosters=rosters)]
    stored = [Stored(member.file, name, member.read, member.read) for name, member in wanted]
    return sorted(stored, key=lambda each: each.name)


def in_folder(
    folder: Path, shallow: bool, complain: Callable[[CatconvError], None], *, rosters: bool = False
) -> list[Stored]:
    """The files of a folder, by name. `complain` is told of each folder that cannot be read."""
    found: list[Stored] = []
    seen, waiting = set(), deque([(folder, "")])
    while waiting:
        inner, prefix = waiting.popleft()
        if (real := inner.resolve()) in seen:
            continue
        seen.add(real)
        try:
            files, folders = _entries(inner)
        except OSError as error:
            complain(CatconvError(f"cannot be read: {error.strerror}", str(inner)))
            continue
        found += _as_last_synced(inner, prefix, [name for name in files if may_be_data(name, shallow, rosters=rosters)])
        waiting += [(inner / name, f"{prefix}{name}/") for name in folders if may_be_data(f"{name}/file", shallow)]
    return sorted(found, key=lambda each: each.name)


def _entries(folder: Path) -> tuple[list[str], list[str]]:
    files, folders = [], []
    with os.scandir(folder) as entries:
        for entry in entries:
            # A link that leads nowhere is listed, so that it is reported; a pipe is not, as reading it never ends.
            if (entry.is_symlink() and not os.access(entry, os.F_OK)) or entry.is_file():
                files.append(entry.name)
            elif entry.is_dir():
                folders.append(entry.name)
    return files, sorted(folders)


def _as_last_synced(folder: Path, prefix: str, names: list[str]) -> list[Stored]:
    """The files, but in place of any that an unfinished sync has changed, what it was before."""
    earlier: dict[str, Path | None] = {}
    if os.access(folder / JOURNAL, os.F_OK):
        from catconv.sources.journal import superseded

        earlier = superseded(folder)
    return [
        *(on_disk(folder / name, prefix + name) for name in names if name not in earlier),
        *(in_memory(str(folder / name), prefix + name, read_file(copy)) for name, copy in earlier.items() if copy),
    ]


def _start_of(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(size)
    except OSError as error:
        raise CatconvError(f"cannot be read: {error.strerror}", str(path)) from error

"""The files of a folder or an archive that could be data, by their names alone."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.formats.archives import is_litter, members
from catconv.formats.reading import read_file

# In the order in which two copies of one revision are preferred.
DATA_SUFFIXES = (".gst", ".cat", ".json", ".yaml", ".yml", ".xml", ".gstz", ".catz")
STATE_FOLDER = ".catconv"

# Rosters come by the thousand, and the rest is what editors and git leave beside a file that they change.
_OTHER_SUFFIXES = frozenset(
    {".ros", ".rosz", ".bsi", ".bsr", ".bak", ".orig", ".rej", ".tmp", ".swp", ".patch", ".diff"}
)
_OTHER_FOLDERS = frozenset({"backups", "node_modules", "site-packages", "__pycache__"})


class Stored(NamedTuple):
    """A file of unknown kind. `start(n)` gives its first bytes, and `path` is where it lies if that is on a disk."""

    file: str
    name: str
    content: Callable[[], bytes]
    start: Callable[[int], bytes]
    path: Path | None = None


def suffix_of(name: str) -> str:
    _, dot, suffix = name.rpartition("/")[2].rpartition(".")
    return f".{suffix.lower()}" if dot else ""


def may_be_data(name: str, shallow: bool = False) -> bool:
    """Whether a path within a source is worth a look. A shallow look trusts extensions, and enters no folder."""
    *folders, last = name.split("/")
    if is_litter(name) or last.endswith("~") or not _OTHER_FOLDERS.isdisjoint(map(str.lower, folders)):
        return False
    return not folders and suffix_of(last) in DATA_SUFFIXES if shallow else suffix_of(last) not in _OTHER_SUFFIXES


def in_memory(file: str, name: str, content: bytes) -> Stored:
    return Stored(file, name, lambda: content, lambda size: content[:size])


def on_disk(path: Path, name: str) -> Stored:
    return Stored(str(path), name, partial(read_file, path), partial(_start_of, path), path)


def in_archive(archive: bytes | Path, file: str) -> list[Stored]:
    """The members of a zip, named without the folder that holds them all, if there is one."""
    found = members(archive, file)
    levels = zip(*(member.name.split("/")[:-1] for member in found), strict=False)
    shared = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    named = [("/".join(member.name.split("/")[shared:]), member) for member in found]
    stored = [Stored(member.file, name, member.read, member.read) for name, member in named if may_be_data(name)]
    return sorted(stored, key=lambda each: each.name)


def in_folder(folder: Path, shallow: bool, complain: Callable[[CatconvError], None]) -> list[Stored]:
    return sorted(_walk(folder, "", shallow, complain, set()), key=lambda each: each.name)


def _walk(
    folder: Path, prefix: str, shallow: bool, complain: Callable[[CatconvError], None], seen: set[str]
) -> Iterator[Stored]:
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: (entry.is_symlink(), entry.name))
        folders = [] if shallow else [entry.name for entry in entries if entry.is_dir()]
        # A link that leads nowhere is listed, so that it is reported; a pipe is not, as reading it would never end.
        files = {
            entry.name: folder / entry.name
            for entry in entries
            if may_be_data(entry.name, shallow) and (entry.is_file() or not Path(entry).exists())
        }
    except OSError as error:
        complain(CatconvError(f"cannot be read: {error.strerror}", str(folder)))
        return
    yield from (on_disk(path, prefix + name) for name, path in files.items())
    for name in folders:
        if may_be_data(f"{name}/file"):
            yield from _walk(folder / name, f"{prefix}{name}/", shallow, complain, seen)


def _start_of(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(size)
    except OSError as error:
        raise CatconvError(f"cannot be read: {error.strerror}", str(path)) from error

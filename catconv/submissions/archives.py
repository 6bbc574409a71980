"""A zip of lists. Each of its files has a path as if the zip were a folder, such as `round-1.zip/red/anna.txt`."""

import os
from functools import lru_cache
from pathlib import Path

from catconv.errors import CatconvError
from catconv.formats.files.archives import is_archive, members
from catconv.formats.reader import read_file
from catconv.sources.filenames import DistinctNames, portable, suffix_of
from catconv.sources.files import StoredFile, on_disk


def files_in_zip(content: bytes, file: str) -> dict[str, StoredFile]:
    """Return a zip's files by their paths in it. No two have one path, and no path leads out of the zip."""
    names = DistinctNames()
    files = {}
    for member in members(content, file):
        parts = [plain_part(part) for part in member.name.split("/") if part.strip(". ")]
        wanted = "/".join(parts) or "list"
        stem_length = len(wanted) - len(suffix_of(wanted))
        name = names.take(wanted[:stem_length], wanted[stem_length:])
        member.file = str(Path(file, name))
        files[name] = StoredFile(member.file, name, content=member.read, start=member.read)
    return files


def plain_part(part: str) -> str:
    """Return one part of a path as every system takes it, but with the dots that it starts with."""
    undotted = part.lstrip(".")
    return part.removesuffix(undotted) + portable(undotted)


def find_in_zip(path: Path) -> tuple[Path, StoredFile] | None:
    """Return the zip that a path leads into, and the file that it names there."""
    archive = next(filter(os.path.isfile, path.parents), None)  # `Path.is_file` raises for some paths.
    if archive is None or not is_archive(on_disk(archive, archive.name).start(4)):
        return None
    status = archive.stat()
    files = _files_of_last_zip(archive, (status.st_ino, status.st_size, status.st_mtime_ns))
    name = path.relative_to(archive).as_posix()
    if name not in files:
        raise CatconvError("is not in its zip archive", str(path))
    return archive, files[name]


@lru_cache(maxsize=1)
def _files_of_last_zip(archive: Path, _version: object) -> dict[str, StoredFile]:
    """Return a zip's files. A batch asks for one after another, and the zip is read once for them all."""
    return files_in_zip(read_file(archive), str(archive))

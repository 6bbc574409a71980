"""Zip archives: their members, within the limits, and new archives that are the same bytes every time."""

from __future__ import annotations

import io
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from catconv.errors import CatconvError, LimitError
from catconv.formats import limits
from catconv.formats.kinds import DATA_SUFFIXES, DOCUMENT_SUFFIXES

if TYPE_CHECKING:
    import zipfile

_LITTER = frozenset({"__macosx", "thumbs.db", "desktop.ini"})
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_DAMAGE = (zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)


class ArchiveMember:
    """A file in an archive. `name` is its path there, with `/`, and `file` the name to show."""

    __slots__ = ("_archive", "_info", "file", "name", "size")

    def __init__(self, archive: zipfile.ZipFile, info: zipfile.ZipInfo, archive_file: str) -> None:
        self._archive, self._info = archive, info
        self.name = _name(info)
        self.file = f"{archive_file}/{self.name}"
        self.size = info.file_size

    def read(self, most: int | None = None) -> bytes:
        """The unpacked content, or its first `most` bytes."""
        import zipfile

        if self.size > limits.MAX_FILE_BYTES:
            raise limits.too_large(self.file)
        if self._info.flag_bits & _ENCRYPTED:
            raise CatconvError("is in a zip archive with a password; unpack it first", self.file)
        # zipfile bounds its output only for these two methods, and only when it is asked for a size.
        if self._info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise CatconvError("is zipped by a method other than deflate; unpack it first", self.file)
        try:
            with self._archive.open(self._info) as stream:
                return stream.read(self.size + 1 if most is None else most)
        except (zipfile.BadZipFile, *_DAMAGE) as error:
            raise CatconvError(f"is damaged in its zip archive ({error})", self.file) from error


def is_archive(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_litter(name: str) -> bool:
    """Whether a path is hidden, or is what a desktop leaves in folders and archives."""
    return any(part.lower() in _LITTER or (part[:1] == "." and part.strip(".")) for part in name.split("/"))


def is_read_me(name: str) -> bool:
    return name.lower().rpartition("/")[2].partition(".")[0] in ("readme", "license", "licence")


def members(source: bytes | Path, file: str) -> list[ArchiveMember]:
    """The files of an archive, in its order, without folders and litter. None is unpacked until it is read."""
    import zipfile

    try:
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except (zipfile.BadZipFile, *_DAMAGE) as error:
        raise CatconvError("is a damaged or incomplete zip archive", file) from error
    infos = archive.infolist()
    if len(infos) > limits.MAX_ARCHIVE_MEMBERS:
        raise LimitError(f"has more than the limit of {limits.MAX_ARCHIVE_MEMBERS:,} members in one archive", file)
    if sum(info.file_size for info in infos) > limits.MAX_ARCHIVE_BYTES:
        raise limits.archive_too_large(file)
    found = (ArchiveMember(archive, info, file) for info in infos)
    return [member for member in found if member.name[-1:] not in ("", "/") and not is_litter(member.name)]


def lone_member(found: list[ArchiveMember]) -> ArchiveMember | None:
    """The one document among an archive's members, whatever it is called; None if there are several, or none."""
    if len(found) > 1:
        # Text beside data is a note, but beside a roster it may be a second player's list.
        has_data = any(member.name.lower().endswith(DATA_SUFFIXES) for member in found)
        suffixes = DOCUMENT_SUFFIXES if has_data else (*DOCUMENT_SUFFIXES, ".txt")
        found = [member for member in found if member.name.lower().endswith(suffixes) and not is_read_me(member.name)]
    return found[0] if len(found) == 1 else None


def zipped(files: Mapping[str, bytes]) -> bytes:
    """An archive of the files, by name, that records no time and no system."""
    import zipfile

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            info = zipfile.ZipInfo(name)
            info.create_system, info.external_attr = 3, 0o100644 << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _name(info: zipfile.ZipInfo) -> str:
    name = info.filename.replace("\\", "/")
    if info.flag_bits & _UTF8_NAME:
        return name
    try:
        return name.encode("cp437").decode()  # macOS writes UTF-8 names without saying so.
    except UnicodeError:
        return name

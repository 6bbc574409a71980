"""Zip archives: their members, within the limits, and new archives that are the same bytes every time."""

from __future__ import annotations

import io
import re
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from catconv.errors import CatconvError, LimitError
from catconv.formats import limits
from catconv.formats.kinds import APP_DATA_SUFFIXES, DOCUMENT_SUFFIXES, LIST_SUFFIXES

# zipfile is slow to import and most files are not zipped, so each function imports it for itself.
if TYPE_CHECKING:
    import zipfile

_LITTER = re.compile(
    r"""
      \._.* | __MACOSX | \.DS_Store | \.localized | Icon\r            # macOS
    | (eh)?thumbs\.db | desktop\.ini | \$RECYCLE\.BIN | System\ Volume\ Information
    | .*Zone\.Identifier(.\$DATA)?                                   # Windows' mark on a download, seen from elsewhere
    | ~\$.* | \.~lock\..*                                            # beside a document that an office program has open
    """,
    re.IGNORECASE | re.VERBOSE,
)
# A dot with more dots after it is an ellipsis, or a way to another folder.
_HIDDEN = re.compile(r"\.[^.]")
# Bits of a member's flags.
_ENCRYPTED = 0x1
_UTF8_NAME = 0x800
_UNIX = 3
_PLAIN_FILE_MODE = 0o100644
# What zipfile raises for a damaged archive, besides its own error.
_DAMAGE = (zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)


class ArchiveMember:
    """A file in an archive. `name` is its path there, with `/`, and `file` the name to show."""

    __slots__ = ("_archive", "_info", "file", "name", "size")

    def __init__(self, archive: zipfile.ZipFile, info: zipfile.ZipInfo, archive_file: str) -> None:
        self._archive = archive
        self._info = info
        self.name = _member_name(info)
        self.file = f"{archive_file}/{self.name}"
        self.size = info.file_size

    def read(self, most: int | None = None) -> bytes:
        """Return the unpacked content, or its first `most` bytes."""
        import zipfile

        if self.size > limits.MAX_FILE_BYTES:
            raise limits.too_large(self.file)
        if self.size > max(limits.MAX_BYTES_AT_ANY_RATIO, self._info.compress_size * limits.MAX_PACKING_RATIO):
            raise limits.too_tightly_packed(self.file)
        if self._info.flag_bits & _ENCRYPTED:
            raise CatconvError("is in a zip archive with a password; unpack it first", self.file)
        # zipfile bounds its output only for these two methods, and only when it is asked for a size.
        if self._info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise CatconvError("is zipped by a method other than deflate; unpack it first", self.file)
        if most is None:
            most = self.size + 1  # Reading past the end makes zipfile check the content against its checksum.
        try:
            with self._archive.open(self._info) as stream:
                return stream.read(most)
        except (zipfile.BadZipFile, *_DAMAGE) as error:
            raise CatconvError(f"is damaged in its zip archive ({error})", self.file) from error


def is_archive(content: bytes) -> bool:
    """Return whether the content starts as a zip does, be it an empty one."""
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_litter(name: str) -> bool:
    """Return whether a path is, or lies in, what macOS and Windows leave in folders and archives."""
    return any(_LITTER.fullmatch(part) for part in name.split("/"))


def is_hidden(name: str) -> bool:
    """Return whether a path is hidden by a leading dot. A list is not, as a player's title may start with one."""
    parts = name.split("/")
    if name.lower().endswith(LIST_SUFFIXES):
        parts.pop()
    return any(_HIDDEN.match(part) for part in parts)


def is_read_me(name: str) -> bool:
    """Return whether a path is that of a read-me or a licence, with any extension."""
    file_name = name.rpartition("/")[2]
    stem = file_name.partition(".")[0]
    return stem.lower() in ("readme", "license", "licence")


def members(source: bytes | Path, file: str) -> list[ArchiveMember]:
    """Return the files of an archive, in its order, without folders and litter. Each is unpacked only when read."""
    import zipfile

    readable = io.BytesIO(source) if isinstance(source, bytes) else source
    try:
        archive = zipfile.ZipFile(readable)
    except (zipfile.BadZipFile, *_DAMAGE) as error:
        raise CatconvError("is a damaged or incomplete zip archive", file) from error
    infos = archive.infolist()
    if len(infos) > limits.MAX_ARCHIVE_MEMBERS:
        raise LimitError(f"has more than the limit of {limits.MAX_ARCHIVE_MEMBERS:,} members in one archive", file)
    if sum(info.file_size for info in infos) > limits.MAX_ARCHIVE_BYTES:
        raise limits.archive_too_large(file)
    found = []
    for info in infos:
        member = ArchiveMember(archive, info, file)
        is_folder = not member.name or member.name.endswith("/")
        if not is_folder:
            found.append(member)
    # The apps name the only member after the roster, and a player may give that any title.
    if len(found) == 1:
        return found
    return [member for member in found if not is_litter(member.name)]


def visible(found: list[ArchiveMember]) -> list[ArchiveMember]:
    """Return the members that are not hidden, or all of them if there are no others."""
    return [member for member in found if not is_hidden(member.name)] or found


def is_workbook(archive: bytes, file: str) -> bool:
    """Return whether a zip is an XLSX workbook."""
    return any(member.name == "xl/workbook.xml" for member in members(archive, file))


def lone_member(found: list[ArchiveMember]) -> ArchiveMember | None:
    """Return the one document among an archive's members, whatever it is called; None if there are several, or none."""
    found = visible(found)
    if len(found) == 1:
        return found[0]
    suffixes = DOCUMENT_SUFFIXES
    # Text beside data is a note, but beside a roster it may be a second player's list.
    if not any(member.name.lower().endswith(APP_DATA_SUFFIXES) for member in found):
        suffixes += (".txt",)
    documents = []
    for member in found:
        if member.name.lower().endswith(suffixes) and not is_read_me(member.name):
            documents.append(member)
    if len(documents) == 1:
        return documents[0]
    return None


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return an archive of the files, by name, that records no time and no system."""
    import zipfile

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            info = zipfile.ZipInfo(name)
            info.create_system = _UNIX
            info.external_attr = _PLAIN_FILE_MODE << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _member_name(info: zipfile.ZipInfo) -> str:
    name = info.filename.replace("\\", "/")
    if info.flag_bits & _UTF8_NAME:
        return name
    try:
        return name.encode("cp437").decode()  # macOS writes UTF-8 names without saying so.
    except UnicodeError:
        return name

"""The game systems and catalogues of a folder or an archive, each known by its root alone until it is needed."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from catconv.errors import CatconvError
from catconv.formats.archives import is_archive
from catconv.formats.document import Document
from catconv.formats.header import Header, header_of, read_header
from catconv.formats.limits import MAX_FILE_BYTES
from catconv.formats.reader import parse_document
from catconv.formats.text import searchable_text
from catconv.formats.upgrade import upgrade
from catconv.sources.filenames import DATA_SUFFIXES, suffix_of
from catconv.sources.files import Stored, in_archive, in_folder, is_inside, on_disk

DATA_KINDS = ("gameSystem", "catalogue")
_ONLY_FOR_DATA = (".gst", ".cat", ".gstz", ".catz")
_START = 8192
_DATA_ROOT = re.compile(rb'[<:](?:gameSystem|catalogue)\s|(?:gameSystem|catalogue)"?\s*:\s*[{#\n]')


class DataFile:
    """A game system or a catalogue. `file` is the name to show, and `name` its path within its source, with `/`.

    `content()` reads the file as it is stored, zipped or not, and keeps nothing.
    """

    __slots__ = ("_document", "content", "file", "header", "name", "path")

    def __init__(
        self, file: str, name: str, header: Header, content: Callable[[], bytes], path: Path | None = None
    ) -> None:
        self.file = file
        self.name = name
        self.header = header
        self.content = content
        self.path = path
        self._document: Document | None = None

    @classmethod
    def of(cls, document: Document) -> DataFile:
        """A document that exists in memory only."""
        document = upgrade(document)
        made = cls(document.file, Path(document.file).name, header_of(document), partial(_serialized, document))
        made._document = document
        return made

    @property
    def identity(self) -> tuple[str, str, str]:
        """What two copies of a file share. A catalogue that is carried into a new edition often keeps its id."""
        return self.header.kind, self.header.game_system_id, self.header.id or self.name

    def document(self) -> Document:
        """The whole file in the newest version of the format, parsed on first use."""
        if self._document is None:
            self._document = upgrade(parse_document(self.content(), self.file))
        return self._document

    def __repr__(self) -> str:
        return f"<DataFile {self.file}>"


class Source:
    """Data files that were found together, under the `name` that the user gave.

    `files` holds stale copies too. `unreadable` has an error for each file that should be data and cannot be told
    what it is, and `chosen` is the file that the user named, if it was one file.
    """

    __slots__ = ("chosen", "files", "name", "unreadable")

    def __init__(self, name: str, stored: Iterable[Stored] = ()) -> None:
        self.name = name
        self.files: list[DataFile] = []
        self.unreadable: list[CatconvError] = []
        self.chosen: DataFile | None = None
        self.add(stored)

    def add(self, stored: Iterable[Stored]) -> None:
        """Take in those of the files that are game systems or catalogues."""
        for each in stored:
            try:
                if suffix_of(each.name) in _ONLY_FOR_DATA or _starts_like_data(each.start(_START)):
                    self._add(each)
            except CatconvError as error:
                if suffix_of(each.name) in DATA_SUFFIXES:
                    self.unreadable.append(error)

    def _add(self, stored: Stored) -> None:
        header = _header(stored, insist=suffix_of(stored.name) in _ONLY_FOR_DATA)
        if header and header.kind in DATA_KINDS:
            self.files.append(DataFile(stored.file, stored.name, header, stored.content, stored.path))

    def current(self) -> list[DataFile]:
        """One file for each id of a game: the chosen one, or else that of the highest revision."""
        best: dict[tuple[str, str, str], DataFile] = {}
        for file in sorted(self.files, key=self._precedence):
            best.setdefault(file.identity, file)
        return [file for file in self.files if best[file.identity] is file]

    def without(self, folder: Path) -> Source:
        """The same, less what lies in a subfolder to which a command writes."""
        if not is_inside(self.name, folder):
            self.files = [file for file in self.files if not is_inside(file.file, folder)]
            self.unreadable = [error for error in self.unreadable if not is_inside(error.file or "", folder)]
        return self

    def require_whole(self) -> None:
        """Refuse a source that is empty, or from which a file would be silently missing."""
        if self.unreadable:
            raise self.unreadable[0]
        if not self.files:
            raise CatconvError("holds no game system or catalogue", self.name)

    def _precedence(self, file: DataFile) -> tuple[bool, int, int, int, int]:
        # Among equal revisions, the file that people edit: near the top, not zipped, and not "Orks - Copy.cat".
        suffix = suffix_of(file.name)
        derived = DATA_SUFFIXES.index(suffix) if suffix in DATA_SUFFIXES else len(DATA_SUFFIXES)
        return file is not self.chosen, -file.header.revision, file.name.count("/"), derived, len(file.name)


def open_source(path: str | os.PathLike[str], *, shallow: bool = False) -> Source:
    """The data in a folder, in a `.zip` or `.bsr`, or in one file and those of its game beside it.

    A folder may hold no data at all. `shallow` is for one that is not known to be a repository, such as a roster's
    own: it enters no subfolder, and opens only files that are named as data can be.
    """
    path = Path(path)
    if path.is_dir():
        source = Source(str(path))
        source.add(in_folder(path, shallow, source.unreadable.append))
        return source
    if not path.exists():
        raise CatconvError("no such file or folder", str(path))
    return open_file(on_disk(path, path.name), lambda: in_folder(path.parent, True, lambda _: None))


def open_file(stored: Stored, beside: Callable[[], Iterable[Stored]]) -> Source:
    """An archive of data; or else one file, with the rest of its game from among those `beside` it."""
    if is_archive(stored.start(4)):
        large = stored.path if stored.path and stored.path.stat().st_size > MAX_FILE_BYTES else None
        source = Source(stored.file, in_archive(large or stored.content(), stored.file))
        if not _is_one_zipped_file(stored, source):
            return source
    header = _header(stored, insist=True)
    if not header or header.kind not in DATA_KINDS:
        what = "a roster" if header and header.kind == "roster" else "an index"
        raise CatconvError(f"is {what}, not a game system or a catalogue", stored.file)
    source = Source(stored.file, (other for other in beside() if other.name != stored.name))
    source.chosen = DataFile(stored.file, stored.name, header, stored.content, stored.path)
    rest = [file for file in source.files if file.header.game_system_id == header.game_system_id]
    source.files = sorted([source.chosen, *rest], key=lambda file: file.name)
    return source


def _is_one_zipped_file(stored: Stored, inside: Source) -> bool:
    if suffix_of(stored.name) in (".zip", ".bsr"):
        return not inside.unreadable and [file.header.kind for file in inside.files] == ["catalogue"]
    return len(inside.files) + len(inside.unreadable) < 2


def _starts_like_data(start: bytes) -> bool:
    return is_archive(start) or bool(_DATA_ROOT.search(searchable_text(start)))


def _header(stored: Stored, insist: bool) -> Header | None:
    """With `insist`, a foreign file raises the error that says what it is."""
    header = None
    if not stored.path and (start := stored.start(_START)).startswith(b"<"):
        with suppress(CatconvError):
            header = read_header(start, stored.file)
    header = header or read_header(stored.path or stored.content(), stored.file)
    return header_of(parse_document(stored.content(), stored.file)) if insist and not header else header


def _serialized(document: Document) -> bytes:
    from catconv.formats.writer import serialize

    return serialize(document)

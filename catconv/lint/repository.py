"""A folder or archive of data, read for linting: its games, its copies, and the files that could not be read."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from catconv.errors import CatconvError
from catconv.formats.kinds import ZIPPED_SUFFIXES
from catconv.formats.reader import read_file, unzipped
from catconv.lint.index import FileIndex, GameIndex, IndexedElement
from catconv.sources.source import DataFile, Source

_ID_OR_REFERENCE = re.compile(rb"""(?:\bid|Id)"?\s*[=:]\s*["']([^"'\n]+)""")


class Repository:
    """Every file is read, but only those `wanted` are checked. `earlier` is the same folder at an earlier commit.

    Of several files with one id, one is read, and the others are in `twins`, each beside that one.
    `unread_ids` are all the ids seen in files that did not parse, and `unread_file_ids` those that may be their own.
    """

    def __init__(self, source: Source, wanted: Collection[str] | None = None, earlier: Source | None = None) -> None:
        self.source = source
        self.earlier = earlier
        self.twins: list[tuple[DataFile, DataFile]] = []
        self.unreadable = list(source.unreadable)
        self.unread_ids = {id for error in source.unreadable for id in _ids_on_disk(error.file)}
        self.unread_file_ids = set(self.unread_ids)
        self._wanted = wanted
        by_game: dict[str, list[FileIndex]] = {}
        game_ids = {file.header.game_system_id for file in source.files if self.wants(file.file)}
        for file in self._originals():
            if file.header.game_system_id in game_ids and (outline := self._read(file)):
                by_game.setdefault(file.header.game_system_id, []).append(outline)
        self.games = [GameIndex(files, self.unread_ids) for files in by_game.values()]
        self.files = [file for game in self.games for file in game.files if self.wants(file.source.file)]
        self.complete_files = [file for file in self.files if file in file.game.complete_files]

    def wants(self, file: str | None) -> bool:
        return self._wanted is None or file in self._wanted

    def checked(self) -> list[str]:
        """The names of the files that are checked, readable or not."""
        files = {file.file for file in self.source.files} | {error.file or "" for error in self.unreadable}
        return sorted(filter(self.wants, files))

    def checked_in_part(self) -> list[str]:
        """The names of those that cannot be read, or whose references cannot be followed for lack of another file."""
        lacking = {file.source.file for file in self.files} - {file.source.file for file in self.complete_files}
        return sorted(filter(self.wants, lacking | {error.file or "" for error in self.unreadable}))

    def items(self, *tags: str) -> Iterator[IndexedElement]:
        for file in self.files:
            yield from file.items(*tags)

    def resolvable_items(self, *tags: str) -> Iterator[IndexedElement]:
        """Only those of files that lack no import. Elsewhere the missing file may explain whatever is not found."""
        for file in self.complete_files:
            yield from file.items(*tags)

    def _originals(self) -> list[DataFile]:
        """A zipped copy is never the one to lint, however new: people edit the plain file."""
        best: dict[tuple[str, str, str], DataFile] = {}
        for file in sorted(self.source.files, key=self._precedence):
            original = best.setdefault(file.identity, file)
            if original is not file:
                self.twins.append((file, original))
        return [file for file in self.source.files if best[file.identity] is file]

    def _precedence(self, file: DataFile) -> tuple[bool, bool, int, int, bool, int]:
        converted = not file.name.lower().endswith((".cat", ".gst"))
        place = file.name.count("/")
        return not self.wants(file.file), is_zipped(file), -file.header.revision, place, converted, len(file.name)

    def _read(self, file: DataFile) -> FileIndex | None:
        try:
            return FileIndex(file)
        except CatconvError as error:
            self.unreadable.append(error)
            self.unread_file_ids.add(file.header.id)
            with suppress(CatconvError):
                self.unread_ids |= _ids_in(file.content(), file.file)
            return None


def is_zipped(file: DataFile) -> bool:
    return file.name.lower().endswith((*ZIPPED_SUFFIXES, ".zip"))


def is_copy(twin: DataFile, original: DataFile) -> bool:
    """Whether a file is the same one zipped or converted, and not a second file with its id."""
    same_stem = PurePosixPath(twin.name).stem == PurePosixPath(original.name).stem
    other_form = PurePosixPath(twin.name).suffix != PurePosixPath(original.name).suffix
    return other_form and (same_stem or is_zipped(twin) or is_zipped(original))


def _ids_on_disk(file: str | None) -> set[str]:
    try:
        return _ids_in(read_file(file), file) if file and Path(file).is_file() else set()
    except CatconvError:
        return set()


def _ids_in(content: bytes, file: str) -> set[str]:
    return {id.decode(errors="replace") for id in _ID_OR_REFERENCE.findall(unzipped(content, file)[0])}

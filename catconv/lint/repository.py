"""A folder or archive of data, read for linting: its games, its copies, and the files that could not be read."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.formats.kinds import ZIPPED_SUFFIXES
from catconv.formats.reader import read_file, unzipped
from catconv.formats.text import searchable_text
from catconv.lint.index import FileIndex, GameIndex, IndexedElement
from catconv.sources.source import DataFile, Source

_ID_OR_REFERENCE = re.compile(rb"""(?:\bid|Id)"?\s*[=:]\s*["']([^"'\n]+)""")


class DuplicateFile(NamedTuple):
    """A file that is not linted, because the `original` has the same id."""

    file: DataFile
    original: DataFile

    @property
    def is_copy(self) -> bool:
        """Whether it is the original zipped or converted, and not a second file with that id."""
        return self.file.is_other_form_of(self.original) or self.original.is_other_form_of(self.file)


class _LintPrecedence(NamedTuple):
    """Of several files with one id, the one that sorts first by this is linted."""

    is_unwanted: bool
    is_zipped: bool  # People edit the plain file, however new a zipped copy is.
    negated_revision: int
    depth: int
    is_converted: bool
    length_of_name: int


class Repository:
    """The games in a source. Every file of a game is read, but only those `wanted` are checked.

    `earlier` is the same folder at an earlier commit. `unread_ids` are all the ids seen in files that did not parse,
    and `unread_file_ids` those that may be such a file's own.
    """

    def __init__(self, source: Source, wanted: Collection[str] | None = None, earlier: Source | None = None) -> None:
        self.source = source
        self.earlier = earlier
        self._wanted = wanted
        self.unreadable = list(source.unreadable)
        self.unread_ids: set[str] = set()
        for error in source.unreadable:
            self.unread_ids |= _ids_on_disk(error.file)
        self.unread_file_ids = set(self.unread_ids)

        self.duplicates = self._find_duplicates()
        self.games = self._read_games()
        self.files: list[FileIndex] = []
        for game in self.games:
            self.files += [file for file in game.files if self.wants(file.source.file)]
        self.complete_files = [file for file in self.files if file in file.game.complete_files]

    def wants(self, file: str | None) -> bool:
        """Whether findings in a file are asked for."""
        return self._wanted is None or file in self._wanted

    def checked(self) -> list[str]:
        """Return the names of the files that are checked, readable or not."""
        return self._with_the_unreadable({file.file for file in self.source.files})

    def checked_in_part(self) -> list[str]:
        """Return the names of those that cannot be read, or whose links cannot be followed for lack of another file."""
        incomplete = set(self.files).difference(self.complete_files)
        return self._with_the_unreadable({file.source.file for file in incomplete})

    def _with_the_unreadable(self, names: set[str]) -> list[str]:
        unreadable = {error.file or "" for error in self.unreadable}
        return sorted(filter(self.wants, names | unreadable))

    def elements(self, *tags: str) -> Iterator[IndexedElement]:
        """Yield the elements with one of the tags, in the files that are checked."""
        for file in self.files:
            yield from file.elements(*tags)

    def resolvable_elements(self, *tags: str) -> Iterator[IndexedElement]:
        """Yield only those of files that lack no import. Elsewhere the missing file may explain what is not found."""
        for file in self.complete_files:
            yield from file.elements(*tags)

    def _find_duplicates(self) -> list[DuplicateFile]:
        originals: dict[tuple[str, str, str], DataFile] = {}
        duplicates = []
        for file in sorted(self.source.files, key=self._precedence):
            original = originals.setdefault(file.identity, file)
            if original is not file:
                duplicates.append(DuplicateFile(file, original))
        return duplicates

    def _precedence(self, file: DataFile) -> _LintPrecedence:
        return _LintPrecedence(
            is_unwanted=not self.wants(file.file),
            is_zipped=_is_zipped(file),
            negated_revision=-file.header.revision,
            depth=file.name.count("/"),
            is_converted=not file.name.lower().endswith((".cat", ".gst")),
            length_of_name=len(file.name),
        )

    def _read_games(self) -> list[GameIndex]:
        """Read the games that have a wanted file, without their duplicates."""
        wanted_games = {file.header.game_system_id for file in self.source.files if self.wants(file.file)}
        duplicates = {duplicate.file for duplicate in self.duplicates}
        files_by_game: dict[str, list[FileIndex]] = {}
        for file in self.source.files:
            game_id = file.header.game_system_id
            if file in duplicates or game_id not in wanted_games:
                continue
            try:
                index = FileIndex(file)
            except CatconvError as error:
                self._note_unreadable(file, error)
            else:
                files_by_game.setdefault(game_id, []).append(index)
        return [GameIndex(files, self.unread_ids) for files in files_by_game.values()]

    def _note_unreadable(self, file: DataFile, error: CatconvError) -> None:
        self.unreadable.append(error)
        self.unread_file_ids.add(file.header.id)
        with suppress(CatconvError):
            self.unread_ids |= _ids_in(file.content(), file.file)


def _is_zipped(file: DataFile) -> bool:
    return file.name.lower().endswith((*ZIPPED_SUFFIXES, ".zip"))


def _ids_on_disk(file: str | None) -> set[str]:
    if not file or not Path(file).is_file():
        return set()
    try:
        return _ids_in(read_file(file), file)
    except CatconvError:
        return set()


def _ids_in(content: bytes, file: str) -> set[str]:
    """Return all that looks like an id in a file that does not parse, so that links into it are not called dangling."""
    plain, _ = unzipped(content, file)
    found = _ID_OR_REFERENCE.findall(searchable_text(plain))
    return {id.decode(errors="replace") for id in found}

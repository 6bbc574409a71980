"""The files with their new values and revisions: first in memory, to be priced again, and then all written at once."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from catconv.data.game import GameData
from catconv.errors import CatconvError
from catconv.exact import parse_number, reduced
from catconv.formats.document import Document
from catconv.formats.files.archives import members
from catconv.formats.files.repack import repack, with_document
from catconv.formats.node import Node
from catconv.formats.reader import read_file, text_of, unzipped
from catconv.formats.splices import SplicedText
from catconv.prices.apply.formulas import Moves, value_of
from catconv.sources.changeset import change_together
from catconv.sources.replacement import Gate, changed_since_read
from catconv.sources.source import DataFile, Source


class RepricedFile(NamedTuple):
    """A data file, the bytes that it has, and those that it is to have. Both are zipped if it is."""

    file: DataFile
    original: bytes
    content: bytes


def reprice(game: GameData, moves: Moves) -> list[RepricedFile]:
    """Return the files in which a value moves."""
    by_document: dict[Document, list[Node]] = {}
    for node in moves:
        by_document.setdefault(node.document, []).append(node)
    repriced = []
    for file in _files_of(game):
        document = file.document()
        if document not in by_document:
            continue
        original = file.content()
        plain, _ = unzipped(original, file.file)
        if text_of(plain, file.file) != document.source:
            raise changed_since_read(file.file)
        text = SplicedText(document)
        for node in by_document[document]:
            if not text.set_number(node, "value", reduced(value_of(node) + moves[node])):
                raise CatconvError("has a value that cannot be found in its text", *node.location)
        revision = parse_number(document.root.get("revision"))
        if revision is None or not text.set_number(document.root, "revision", revision + 1):
            raise CatconvError("has no revision that could be raised; give it one", file.file)
        repriced.append(RepricedFile(file, original, with_document(original, text.content(), file.file)))
    return repriced


def game_with(game: GameData, repriced: Sequence[RepricedFile]) -> GameData:
    """Return the game as it will be once the files are written."""
    new = {each.file: _as_data_file(each) for each in repriced}
    system, *catalogues = [new.get(file, file) for file in _files_of(game)]
    return GameData(system, catalogues)


def _as_data_file(repriced: RepricedFile) -> DataFile:
    file = repriced.file
    return DataFile(file.file, file.name, file.header, lambda: repriced.content)


def _files_of(game: GameData) -> list[DataFile]:
    return [file.data_file for file in (game.system.file, *game.files.values())]


def write_repriced(source: Source, repriced: Sequence[RepricedFile]) -> None:
    """Write all of the files, or none. Those of an archive are written into it."""
    gate = Gate()
    writes = []
    archived = {}
    for each in repriced:
        if each.file.path:
            writes.append(gate.approve(each.file.path, each.content, original=each.original))
        else:
            archived[each.file.file] = each
    folder = Path(source.name)
    if not folder.is_dir():
        folder = folder.parent
    if archived:
        original = read_file(source.name)
        writes.append(gate.approve(source.name, _repacked(original, archived, source.name), original=original))
    change_together(folder, writes, [])


def _repacked(archive: bytes, repriced: dict[str, RepricedFile], file: str) -> bytes:
    found = {member.file: member for member in members(archive, file)}
    contents = {}
    for name, each in repriced.items():
        if name not in found or found[name].read() != each.original:
            raise changed_since_read(file)
        contents[found[name].name] = each.content
    return repack(archive, contents, file)

"""What changed between two revisions of a game's data."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from typing import NamedTuple

from catconv.changes.diff.prices import entries_touched, price_changes, with_prices
from catconv.changes.edits import edits_between
from catconv.changes.model import Change
from catconv.changes.phrases import Phrases
from catconv.changes.summary import Describer
from catconv.data.game import games_in
from catconv.errors import CatconvError
from catconv.formats.document import Document
from catconv.formats.header import header_of
from catconv.formats.node import Node
from catconv.sources.source import DataFile, Source

FilePair = tuple[DataFile | None, DataFile | None]


class DataChanges(NamedTuple):
    """`old_files` and `new_files` are the whole game on each side, also where only one file was compared.

    `unraised` are the names of the files that differ without a higher revision.
    """

    changes: list[Change]
    errors: list[CatconvError]
    old_files: list[DataFile]
    new_files: list[DataFile]
    unraised: list[str]


def data_changes(old: Source, new: Source) -> DataChanges:
    """The changes in every file that can be read. Where a source is one file, only that file is compared."""
    errors = [error for source in (old, new) if not source.chosen for error in source.unreadable]
    changed = _changed_files(old, new, errors)
    names = {file.document(): _name(pair) for pair in changed for file in pair if file}
    edits = edits_between((_root(before), _root(after)) for before, after in changed)
    old_files, new_files = _surroundings(changed, old, new)
    describer = Describer(_phrases(old_files), _phrases(new_files), names)
    changes = describer.changes(edits)
    if touched := entries_touched(edits):
        changes = with_prices(changes, _prices(old_files, new_files, touched, names))
    unraised = [now.name for was, now in changed if was and now and now.header.revision <= was.header.revision]
    return DataChanges(sorted(changes, key=lambda change: change.file), errors, old_files, new_files, unraised)


def _name(pair: FilePair) -> str:
    return next(file.name for file in reversed(pair) if file)


def _root(file: DataFile | None) -> Node | None:
    return file.document().root if file else None


def _changed_files(old: Source, new: Source, errors: list[CatconvError]) -> list[FilePair]:
    """The pairs of files whose bytes differ, parsed. Those that cannot be are added to the `errors`."""
    unreadable = {error.file for error in errors}
    changed = []
    for pair in _file_pairs(old, new):
        try:
            if not (_is_unchanged(pair) or (None in pair and _is_among(_name(pair), unreadable))):
                for file in filter(None, pair):
                    file.document()
                changed.append(pair)
        except CatconvError as error:
            errors.append(error)
    return changed


def _surroundings(changed: list[FilePair], old: Source, new: Source) -> tuple[list[DataFile], list[DataFile]]:
    """Each side's changed files, among the same others: those are parsed once, and may lie beside one side only."""
    around = new if not new.chosen or any(file.header.kind == "gameSystem" for file in new.files) else old
    replaced = {file.identity for pair in changed for file in pair if file}
    rest = [file for file in around.current() if file.identity not in replaced]
    return [file for file, _ in changed if file] + rest, [file for _, file in changed if file] + rest


def _phrases(files: list[DataFile]) -> Phrases:
    return Phrases(file.document() for file in _readable(files))


def _prices(old: list[DataFile], new: list[DataFile], touched: list[Node], names: dict[Document, str]) -> list[Change]:
    """None for a file without its game, of which the costs are told as they are written."""
    game_ids = {document: header_of(document).game_system_id for document in names}
    by_game: dict[str, list[Node]] = {}
    for node in touched:
        by_game.setdefault(game_ids[node.document], []).append(node)
    changes = []
    for id, nodes in by_game.items():
        games = [
            games_in(_readable([file for file in side if file.header.game_system_id == id])) for side in (old, new)
        ]
        if all(games):
            changes += price_changes(games[0][0], games[1][0], nodes, names)
    return changes


def _is_unchanged(pair: FilePair) -> bool:
    old, new = pair
    return old is not None and new is not None and old.header == new.header and old.content() == new.content()


def _is_among(name: str, files: set[str | None]) -> bool:
    """Whether a file that seems to be on one side only is one that could not be read on the other."""
    return any(file.replace("\\", "/").endswith((f"/{name}", f":{name}")) or file == name for file in files if file)


def _file_pairs(old: Source, new: Source) -> list[FilePair]:
    if old.chosen and new.chosen:
        return [(old.chosen, new.chosen)]
    gone, come = ([source.chosen] if source.chosen else source.current() for source in (old, new))
    pairs: list[FilePair] = []
    keys: tuple[Callable[[DataFile], Hashable], ...] = (
        lambda file: file.identity,
        lambda file: (file.header.kind, file.header.id or file.name),
        lambda file: (file.header.kind, file.name.rpartition(".")[0]),
    )
    for key in keys:
        waiting = {key(file): file for file in gone}
        pairs += [(waiting.pop(key(file)), file) for file in come if key(file) in waiting]
        paired = {file for pair in pairs for file in pair}
        gone, come = ([file for file in files if file not in paired] for files in (gone, come))
    removed: list[FilePair] = [] if new.chosen else [(file, None) for file in gone]
    added: list[FilePair] = [] if old.chosen else [(None, file) for file in come]
    return pairs + removed + added


def _readable(files: list[DataFile]) -> Iterator[DataFile]:
    """The game systems first. A broken file only leaves some ids without names and some units without prices."""
    for file in sorted(files, key=lambda file: file.header.kind != "gameSystem"):
        with suppress(CatconvError):
            file.document()
            yield file

"""Any roster that a user gives, an export or a typed or pasted list, read and put on its game's data."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from catconv.data.game import GameData
from catconv.data.options import name_key
from catconv.engine.apps import app_named
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError, LimitError, MissingDataError, NotADocumentError
from catconv.exact import Number
from catconv.exports.reader import LoadedExport, load_export
from catconv.exports.staleness import cost_findings, recorded_costs, staleness_findings
from catconv.findings import Finding, Severity
from catconv.formats.document import Document
from catconv.formats.limits import MAX_FILE_BYTES
from catconv.formats.reader import parse_document, read_file, unzipped
from catconv.formats.upgrade import upgrade
from catconv.submissions.games import Data, GameFinder, Shelf
from catconv.submissions.rules import WrittenRules

if TYPE_CHECKING:
    from catconv.lists.model import ArmyList
    from catconv.rulebooks.rulebook import Rulebook

STANDARD_INPUT = "-"


class LoadedRoster:
    """A roster file, as far as it could be taken.

    It was an export if it has a `document`, and otherwise it has an `army_list`. `roster` is it on the data, or by the
    `book` where that is all there is; `by_book` is it on the book in either case. Without data or book, `roster` is
    None and `missing` says what to get. `findings` are those of reading it, and no verdict.
    """

    def __init__(self, file: str) -> None:
        self.file = file
        self.name = ""
        self.document: Document | None = None
        self.army_list: ArmyList | None = None
        self.export: LoadedExport | None = None
        self.roster: RosterState | None = None
        self.book: Rulebook | None = None
        self.by_book: RosterState | None = None
        self.missing: MissingDataError | None = None
        self.recorded_costs: dict[str, Number] = {}
        self.findings: list[Finding] = []


class RosterLoader:
    """Keeps the data and the rules from one roster to the next.

    `limits` are those that the rosters will be held to, by the name of a cost type or "" for the points; the last
    counts. They tell the size of the game to a pasted list that does not say it.
    """

    def __init__(
        self,
        data: Data | None = None,
        rules: Sequence[str | PathLike[str]] = (),
        app: str | None = None,
        limits: Sequence[tuple[str, Number]] = (),
    ) -> None:
        self._limits = limits
        self.rules = WrittenRules(rules)
        self.finder = GameFinder(data)
        self.app = app_named(app) if app else None

    def load(self, path: str | PathLike[str]) -> LoadedRoster:
        if str(path) == STANDARD_INPUT:
            return self.load_content(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), STANDARD_INPUT, Path.cwd())
        return self.load_content(read_file(path), str(path), Path(path).parent)

    def load_content(self, content: bytes, file: str, folder: Path | None = None) -> LoadedRoster:
        """`folder` is the one in which the roster lies, where its data is looked for first."""
        loaded = read_roster(content, file)
        try:
            self._put_on_data(loaded, folder)
            self.rules.put_on_book(loaded)
        except LimitError as error:
            raise LimitError(error.reason, error.file or file, error.line) from error
        return loaded

    def _put_on_data(self, loaded: LoadedRoster, folder: Path | None) -> None:
        loaded.book = self.rules.book_for(loaded, with_data=self.finder.given is not None)
        if not self.finder.given and self.rules.is_enough_for(loaded):
            return
        try:
            if loaded.document:
                self._put_export(loaded, loaded.document, folder)
            elif loaded.army_list:
                self._put_list(loaded, loaded.army_list, folder)
        except MissingDataError as error:
            loaded.roster = loaded.export = None
            loaded.missing = error if self.finder.given or not loaded.book else None

    def _put_export(self, loaded: LoadedRoster, document: Document, folder: Path | None) -> None:
        game, shelf = self.finder.for_export(document, folder)
        try:
            loaded.export = load_export(document, game, self.app)
            loaded.findings += staleness_findings(loaded.export, loaded.file)
        except MissingDataError as error:
            raise self.finder.missing(error.reason, loaded.file, folder) from error
        loaded.roster = loaded.export.roster
        loaded.findings += [*cost_findings(loaded.roster, loaded.file), *_unreadable(shelf, loaded.file)]

    def _put_list(self, loaded: LoadedRoster, army_list: ArmyList, folder: Path | None) -> None:
        from catconv.lists.resolver.army import resolve

        game, shelf = self.finder.for_list(army_list, folder)
        loaded.roster, findings = resolve(self._at_the_limit(army_list, game), game, app=self.app)
        loaded.findings += [*findings, *_unreadable(shelf, loaded.file)]
        if army_list.total is not None and loaded.roster.points_type:
            loaded.recorded_costs = {loaded.roster.cost_name(loaded.roster.points_type): army_list.total}

    def _at_the_limit(self, army_list: ArmyList, game: GameData) -> ArmyList:
        if not (self._limits and army_list.pasted):
            return army_list
        empty = RosterState(game)
        points = ("", empty.points_type, name_key(empty.cost_name(empty.points_type or "")))
        limit = next((value for name, value in reversed(self._limits) if name_key(name) in points), -1)
        return army_list._replace(limit=limit) if limit >= 0 else army_list


def read_roster(content: bytes, file: str) -> LoadedRoster:
    """As far as it can be taken without any data."""
    loaded = LoadedRoster(file)
    try:
        document = parse_document(content, file)
    except NotADocumentError:
        from catconv.lists.reader import read_list

        loaded.army_list = read_list(unzipped(content, file)[0], file)
        loaded.name = loaded.army_list.name
        return loaded
    if document.kind != "roster":
        what = {"gameSystem": "a game system", "catalogue": "a catalogue"}.get(document.kind, "an index")
        raise CatconvError(f"is {what}, not a roster", file)
    loaded.document = upgrade(document)
    loaded.name = loaded.document.root.get("name")
    loaded.recorded_costs = recorded_costs(loaded.document.root)
    return loaded


def _unreadable(shelf: Shelf, file: str) -> Iterator[Finding]:
    for error in shelf.unreadable:
        yield Finding("unreadable-data", Severity.WARNING, f"a data file was left out: {error}", file)

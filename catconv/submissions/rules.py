"""Which written rules hold for a roster: a game's rulebook, and house rules on top."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from catconv.bundled import bundled_games
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.exports.reader import load_export
from catconv.exports.staleness import staleness_findings
from catconv.findings import Finding, has_errors
from catconv.formats.document import Document, Form
from catconv.formats.header import read_header

if TYPE_CHECKING:
    from catconv.rulebooks.rulebook import Rulebook
    from catconv.submissions.reader import LoadedRoster


class WrittenRules:
    def __init__(self, rules: Sequence[str | PathLike[str]]) -> None:
        books = [_loaded(name) for name in rules]
        games = [book for book in books if book.game_id]
        if len({book.file for book in games}) > 1:
            raise CatconvError("--rules names the rulebooks of two games; give one, and any number of house rules")
        self.book = games[0] if games else None
        self.packs = [book for book in books if not book.game_id]

    def book_for(self, loaded: LoadedRoster, with_data: bool) -> Rulebook | None:
        """The rulebook that was given, or else that of the bundled game which the roster is for."""
        if self.book or with_data:
            return self.book
        if loaded.document:
            name = _bundled_by_id().get(loaded.document.root.get("gameSystemId"), "")
        else:
            name = loaded.army_list.game if loaded.army_list else ""
        if not name:
            return None
        from catconv.rulebooks.rulebook import bundled_rulebook

        return bundled_rulebook(name)

    def is_enough_for(self, loaded: LoadedRoster) -> bool:
        """Whether the book can stand for the roster's data: that of any list, and of an export made on its files."""
        if loaded.book is None:
            return False
        return loaded.document is None or loaded.document.root.get("gameSystemId") == loaded.book.game_id

    def put_on_book(self, loaded: LoadedRoster) -> None:
        book = loaded.book
        if book is None:
            return
        from catconv.rulebooks.judge.verdict import roster_of

        if loaded.document:
            findings = self._put_export(loaded, loaded.document, book)
        elif loaded.roster and loaded.roster.game.id != book.game_id and not has_errors(loaded.findings):
            findings = _put_by_its_names(loaded, loaded.roster, book)
        elif loaded.army_list:
            loaded.by_book, findings = roster_of(book, loaded.army_list)
        if loaded.roster is None and loaded.missing is None:
            loaded.roster = loaded.by_book
        loaded.findings += [finding for finding in findings if finding not in loaded.findings]

    def _put_export(self, loaded: LoadedRoster, document: Document, book: Rulebook) -> list[Finding]:
        if not (book.game and self.is_enough_for(loaded)):
            from catconv.rulebooks.judge.exports import roster_of_export

            loaded.by_book, findings = roster_of_export(book, document)
            return findings
        export = load_export(document, book.game, None)
        loaded.by_book, loaded.export = export.roster, loaded.export or export
        return list(staleness_findings(export, loaded.file)) if loaded.export is export else []

    def findings(self, loaded: LoadedRoster, explain: bool) -> list[Finding]:
        """The written rules that the roster breaks."""
        pairs = [(loaded.book, loaded.by_book), *((pack, loaded.roster) for pack in self.packs)]
        found: list[Finding] = []
        for book, roster in pairs:
            if book and roster:
                from catconv.rulebooks.judge.verdict import check

                found += check(book, roster, loaded.file, explain=explain)
        return found


def _put_by_its_names(loaded: LoadedRoster, roster: RosterState, book: Rulebook) -> list[Finding]:
    """A list that another catalogue understands is in that catalogue's words, like an export from it."""
    from catconv.exports.writer import roster_document
    from catconv.rulebooks.judge.exports import roster_of_export

    export = roster_document(roster, Form.NEW_RECRUIT)
    export.file = loaded.file
    loaded.by_book, findings = roster_of_export(book, export)
    return findings


def _loaded(name: str | PathLike[str]) -> Rulebook:
    from catconv.rulebooks.rulebook import load_rulebook

    return load_rulebook(name)


@cache
def _bundled_by_id() -> dict[str, str]:
    """From the built game systems, whose headers are far quicker to read than the rulebooks."""
    systems: list[tuple[str, Path]] = [
        (name, file) for name, at in bundled_games().items() for file in at.glob("*.gst")
    ]
    return {header.id: name for name, file in systems if (header := read_header(file))}

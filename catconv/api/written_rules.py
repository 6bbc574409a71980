"""Which written rules hold for a roster: a game's rulebook, and house rules on top."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING

from catconv.bundled import bundled_games
from catconv.errors import CatconvError
from catconv.findings import Finding

if TYPE_CHECKING:
    from catconv.api.loading import LoadedRoster
    from catconv.rulebooks.rulebook import Rulebook


class WrittenRules:
    def __init__(self, rules: Sequence[str | PathLike[str]]) -> None:
        books = [_loaded(name) for name in rules]
        games = [book for book in books if book.game]
        if len(games) > 1:
            raise CatconvError("--rules names the rulebooks of two games; give one, and any number of house rules")
        self.book = games[0] if games else None
        self.packs = [book for book in books if not book.game]
        self._bundled: dict[str, Rulebook] = {}

    def book_for(self, loaded: LoadedRoster, with_data: bool) -> Rulebook | None:
        """The rulebook that was given, or else that of the bundled game which the roster is for."""
        if self.book or with_data or not loaded.army_list:
            return self.book
        name = loaded.army_list.game.casefold()
        if name in bundled_games() and name not in self._bundled:
            self._bundled[name] = _loaded(name)
        return self._bundled.get(name)

    def put_on_book(self, loaded: LoadedRoster) -> None:
        if loaded.book and loaded.army_list:
            from catconv.rulebooks.checking import roster_of

            loaded.by_book, findings = roster_of(loaded.book, loaded.army_list)
            loaded.roster = loaded.roster or loaded.by_book
            loaded.findings += [finding for finding in findings if finding not in loaded.findings]

    def findings(self, loaded: LoadedRoster, explain: bool) -> list[Finding]:
        """The written rules that the roster breaks."""
        pairs = [(loaded.book, loaded.by_book), *((pack, loaded.roster) for pack in self.packs)]
        found: list[Finding] = []
        for book, roster in pairs:
            if book and roster:
                from catconv.rulebooks.checking import check

                found += check(book, roster, loaded.file)
        return found


def _loaded(name: str | PathLike[str]) -> Rulebook:
    from catconv.rulebooks.loading import load_rulebook

    return load_rulebook(name)

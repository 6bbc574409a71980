"""A loaded rulebook: what it says, and the game that the engine prices and prints it by."""

from __future__ import annotations

import os
from functools import cache, cached_property
from pathlib import Path

from catconv.bundled import bundled_games
from catconv.data.game import GameData
from catconv.errors import CatconvError
from catconv.names import did_you_mean, folded
from catconv.rulebooks.compiler.entries import Compiler
from catconv.rulebooks.model.book import Book, BookEntry
from catconv.rulebooks.model.limits import Bound, bounds_of
from catconv.rulebooks.model.sites import Sites
from catconv.rulebooks.parser.book import read_book
from catconv.rulebooks.parser.pages import read_pages
from catconv.sources.source import DataFile


class Rulebook:
    """A pack of house rules has no `sites` and no `game`. `game_id` is known without compiling the game."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.name = book.name
        self.file = book.file
        self.sites = Sites(book) if book.units else None
        self.game_id = self.sites.id("system") if self.sites else None
        self.bounds = cache(self._bounds)
        # Working out the limits finds the mistakes in them.
        for book_entry in self.sites.of if self.sites else ():
            self.bounds(book_entry)

    def __repr__(self) -> str:
        return f"<Rulebook {self.name!r}>"

    def _bounds(self, book_entry: BookEntry) -> list[Bound]:
        return bounds_of(book_entry, self.sites) if self.sites else []

    @cached_property
    def game(self) -> GameData | None:
        """It has the ids of the built files, but not their rules, which `check` applies."""
        if self.sites is None:
            return None
        compiler = Compiler(self.sites, for_the_apps=False)
        compiler.write()
        system, *catalogues = map(DataFile.of, compiler.finish())
        return GameData(system, catalogues)

    @cached_property
    def aliases(self) -> dict[str, tuple[str, ...]]:
        """The other spellings of each entry and force entry, by its id."""
        sites = self.sites
        return (
            {sites.id(book_entry.key): book_entry.aliases for book_entry in sites.of if book_entry.aliases}
            if sites
            else {}
        )


MAIN_FILE = "rulebook.yaml"


def load_rulebook(name_or_path: str | os.PathLike[str]) -> Rulebook:
    """A YAML file, a folder that has a `rulebook.yaml`, or a bundled game."""
    path = Path(name_or_path)
    path = path / MAIN_FILE if path.is_dir() else path
    if path.exists():
        return Rulebook(read_book(read_pages(path)))
    name = os.fspath(name_or_path)
    if found := bundled_rulebook(name):
        return found
    games = bundled_games()
    hint = did_you_mean(name, games) or f" ({', '.join(games)})"
    missing = f"has no {MAIN_FILE}" if Path(name).is_dir() else "is no file"
    raise CatconvError(f"{missing}, and is not a bundled game{hint}", name)


def bundled_rulebook(name: str) -> Rulebook | None:
    """The bundled game with this short name or title, however it is spelled. Each is read once."""
    folders = {folded(short): folder for short, folder in bundled_games().items()}
    return _bundled(folders[folded(name)]) if folded(name) in folders else None


@cache
def _bundled(folder: Path) -> Rulebook:
    return Rulebook(read_book(read_pages(folder / MAIN_FILE, trusted=True)))

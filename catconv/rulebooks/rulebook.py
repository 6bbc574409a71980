"""A loaded rulebook: what it says, and the game that the engine prices and prints it by."""

from __future__ import annotations

import os
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from catconv.bundled import RULEBOOK_FILE, bundled_games
from catconv.data.catalogue import Catalogue
from catconv.data.game import GameData
from catconv.errors import CatconvError
from catconv.names import NameIndex, did_you_mean
from catconv.rulebooks.compiler.game import compile_game
from catconv.rulebooks.model.book import Book, BookEntry
from catconv.rulebooks.model.limits import Bound, bounds_of
from catconv.rulebooks.model.sites import Sites
from catconv.rulebooks.parser.book import read_book
from catconv.rulebooks.parser.pages import read_pages

if TYPE_CHECKING:
    from catconv.rulebooks.model.attacks import AttackRules
    from catconv.rulebooks.model.tables import RollTables


class Rulebook:
    """A game's rulebook, or a pack of house rules. A pack has no `sites`, no `game` and no `game_id`."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.name = book.name
        self.file = book.file
        self.sites: Sites | None = None
        self.game_id: str | None = None  # known without compiling the game
        self.bounds: dict[BookEntry, list[Bound]] = {}
        if book.units:
            self.sites = Sites(book)
            self.game_id = self.sites.id("system")
            # Worked out now, since that finds the mistakes in them.
            self.bounds = {entry: bounds_of(entry, self.sites) for entry in self.sites.of}

    def __repr__(self) -> str:
        return f"<Rulebook {self.name!r}>"

    @cached_property
    def game(self) -> GameData | None:
        """The compiled game. It has the ids of the built files, but not their rules, which `check` applies."""
        if self.sites is None:
            return None
        return compile_game(self.sites, for_the_apps=False)

    @cached_property
    def attacks(self) -> AttackRules | None:
        """How an attack is rolled, if the rulebook says so."""
        return self.book.read_attacks() if self.book.read_attacks else None

    @cached_property
    def tables(self) -> RollTables | None:
        """How an army is rolled up, if the rulebook says so."""
        return self.book.read_tables() if self.book.read_tables else None

    @cached_property
    def aliases(self) -> dict[str, tuple[str, ...]]:
        """The other spellings of each entry and force entry, by its id."""
        if self.sites is None:
            return {}
        return {self.sites.id(entry.key): entry.aliases for entry in self.sites.of if entry.aliases}


def faction_catalogue(game: GameData, sites: Sites, faction: str) -> Catalogue:
    """Return a faction's catalogue in a book's compiled game. Where "" has none, the game system stands for it."""
    army = sites.book.armies[faction]
    return game.catalogue(sites.id(army.key)) or game.system


def load_rulebook(name_or_path: str | os.PathLike[str]) -> Rulebook:
    """Load a YAML file, a folder that has a `rulebook.yaml`, or a bundled game."""
    path = Path(name_or_path)
    is_folder = path.is_dir()
    if is_folder:
        path /= RULEBOOK_FILE
    if path.exists():
        rulebook = Rulebook(read_book(read_pages(path)))
        # A designer is told of a mistake in the dice or the tables at once, and not when they are first used.
        _ = rulebook.attacks, rulebook.tables
        return rulebook
    name = os.fspath(name_or_path)
    if bundled := bundled_rulebook(name):
        return bundled
    games = bundled_games()
    hint = did_you_mean(name, games) or f" ({', '.join(games)})"
    missing = f"has no {RULEBOOK_FILE}" if is_folder else "is no file"
    raise CatconvError(f"{missing}, and is not a bundled game{hint}", name)


def bundled_rulebook(name: str) -> Rulebook | None:
    """Return the bundled game with this short name or title, however it is spelled. Each is read once."""
    folders = NameIndex(bundled_games().items()).find(name, plurals=False)
    if not folders:
        return None
    return _load_bundled(folders[0])


@cache
def _load_bundled(folder: Path) -> Rulebook:
    return Rulebook(read_book(read_pages(folder / RULEBOOK_FILE, trusted=True)))

"""A loaded rulebook: what it says, and the game that the engine prices and prints it by."""

from __future__ import annotations

from functools import cache, cached_property

from catconv.data.game import GameData
from catconv.repos.sources import DataFile
from catconv.rulebooks.book import Book, Thing
from catconv.rulebooks.compiling import Compiler
from catconv.rulebooks.limits import Bound, bounds_of
from catconv.rulebooks.sites import Sites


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
        for thing in self.sites.of if self.sites else ():
            self.bounds(thing)

    def __repr__(self) -> str:
        return f"<Rulebook {self.name!r}>"

    def _bounds(self, thing: Thing) -> list[Bound]:
        return bounds_of(thing, self.sites) if self.sites else []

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
        return {sites.id(thing.key): thing.aliases for thing in sites.of if thing.aliases} if sites else {}

"""Finding the data for a roster: where the user says, or else beside it, in synced repositories or in bundled games."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from catconv.bundled import bundled_games, path_or_bundled
from catconv.data.game import GameData, games_in
from catconv.data.options import name_key
from catconv.errors import CatconvError, MissingDataError
from catconv.formats.document import Document
from catconv.sources.home import synced_folders
from catconv.sources.source import Source, open_source

if TYPE_CHECKING:
    from catconv.lists.model import ArmyList

Data = str | PathLike[str] | Source


class Shelf:
    """The games in one folder or archive, and the files there that could not be read."""

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self.games = games_in(source.current())
        self.unreadable = source.unreadable


def open_data(data: Data) -> Shelf:
    """Data that the user named: a folder, an archive, a file, or the files built from a bundled game."""
    if not isinstance(data, Source):
        data = open_source(path_or_bundled(data))
    shelf = Shelf(data)
    if not shelf.games and shelf.unreadable:
        raise shelf.unreadable[0]
    return shelf


def one_game(data: str | PathLike[str], game: str | None = None) -> GameData:
    """The game in a folder, archive or file. Where there are several, `game` is the name or id of one."""
    shelf = open_data(data)
    games = [each for each in shelf.games if game is None or name_key(game) in (name_key(each.name), each.id)]
    if len(games) == 1:
        return games[0]
    if not shelf.games:
        raise MissingDataError("holds no game system", shelf.name)
    names = ", ".join(repr(each.name) for each in shelf.games)
    raise CatconvError(f"holds {names}; say which of them is meant", shelf.name)


class GameFinder:
    """Each place is opened once, when a roster first needs it."""

    def __init__(self, data: Data | None) -> None:
        self.given = None if data is None else open_data(data)
        self._folders: dict[Path, Shelf] = {}

    def shelves(self, folder: Path | None) -> Iterator[Shelf]:
        if self.given:
            yield self.given
            return
        if folder is not None:
            if folder not in self._folders:
                self._folders[folder] = Shelf(open_source(folder, shallow=True))
            yield self._folders[folder]
        yield from self._installed

    @cached_property
    def _installed(self) -> list[Shelf]:
        return [Shelf(open_source(folder)) for folder in (*synced_folders(), *bundled_games().values())]

    def for_export(self, document: Document, folder: Path | None) -> tuple[GameData, Shelf]:
        root = document.root
        game_id, game_name = root.get("gameSystemId"), root.get("gameSystemName")
        needed = {force.get("catalogueId"): force.get("catalogueName") for force in root.children("forces")}
        incomplete = None
        for shelf in self.shelves(folder):
            for game in shelf.games:
                if game.id == game_id:
                    if all(map(game.catalogue, needed)):
                        return game, shelf
                    incomplete = incomplete or (game, shelf)
        if incomplete:
            return incomplete
        catalogues = " and ".join(map(repr, needed.values()))
        reason = f"needs the data of {game_name!r} (id {game_id})" + (f", with {catalogues}" if needed else "")
        raise self.missing(reason, document.file, folder)

    def for_list(self, army_list: ArmyList, folder: Path | None) -> tuple[GameData, Shelf]:
        from catconv.lists.resolver.games import choose_game

        failures = []
        for shelf in self.shelves(folder):
            try:
                return choose_game(army_list, shelf.games), shelf
            except MissingDataError as error:
                failures.append(error)
        raise self.missing(failures[0].reason if failures else "needs its game's data", army_list.file, folder)

    def missing(self, reason: str, file: str, folder: Path | None) -> MissingDataError:
        """The error for a roster whose data is not at hand, with what there is and what to do."""
        if self.given:
            held = ", ".join(repr(game.name) for game in self.given.games) or "no game system"
            reason += f"; {self.given.name} holds {held}"
        else:
            reason += "; name its folder with --data or its rulebook with --rules, or fetch it with `catconv sync`"
        unreadable = [error for shelf in self.shelves(folder) for error in shelf.unreadable]
        return MissingDataError("; ".join([reason, *map(str, unreadable[:3])]), file)

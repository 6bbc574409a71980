"""One game: a game system and the catalogues that belong to it."""

from __future__ import annotations

from collections.abc import Iterable

from catconv.data.catalogue import Catalogue
from catconv.data.elements import IndexedFile
from catconv.sources.source import DataFile


class GameData:
    """A file is parsed only when a roster reaches it, and is then kept for the next roster."""

    def __init__(self, system: DataFile, catalogues: Iterable[DataFile]) -> None:
        self.id = system.header.id
        self.name = system.header.name
        self.revision = system.header.revision
        self.files = {file.header.id: IndexedFile(file) for file in _newest(catalogues)}
        self.system = Catalogue(self, IndexedFile(system))
        self._catalogues = {id: Catalogue(self, file) for id, file in self.files.items()}

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"

    def catalogue(self, id: str) -> Catalogue | None:
        """The catalogue with this id. A game without catalogues makes its forces from the game system itself."""
        return self._catalogues.get(id) or (self.system if id == self.id else None)

    def catalogues(self, libraries: bool = False) -> list[Catalogue]:
        """Those from which a force can be made, by name; with `libraries`, all."""
        found = [catalogue for catalogue in self._catalogues.values() if libraries or not catalogue.library]
        return sorted(found, key=lambda catalogue: catalogue.name) or [self.system]


def games_in(files: Iterable[DataFile]) -> list[GameData]:
    """A game for each game system among the files. Of two files with one id, the higher revision counts."""
    systems: list[DataFile] = []
    catalogues: dict[str, list[DataFile]] = {}
    for file in files:
        if file.header.kind == "gameSystem":
            systems.append(file)
        else:
            catalogues.setdefault(file.header.game_system_id, []).append(file)
    return [GameData(system, catalogues.get(system.header.id, ())) for system in _newest(systems)]


def _newest(files: Iterable[DataFile]) -> list[DataFile]:
    newest: dict[str, DataFile] = {}
    for file in files:
        if file.header.id not in newest or file.header.revision > newest[file.header.id].header.revision:
            newest[file.header.id] = file
    return list(newest.values())

"""The names of the synced and the bundled games, each of which stands for its folder wherever data is named."""

import os
from pathlib import Path

from catconv.bundled import bundled_games
from catconv.errors import CatconvError
from catconv.names import caseless, did_you_mean, nearest
from catconv.sources.filenames import real_path
from catconv.sources.home import synced_folders
from catconv.sources.source import open_source


def game_folders() -> dict[str, Path]:
    """Return the folder of each game by its name. A synced game hides a bundled one of that name."""
    synced = {folder.name: folder for folder in synced_folders()}
    return bundled_games() | synced


def find_game(name: str) -> Path | None:
    """Return the folder of the game with this name, in any letter case, whether or not the name is also a path."""
    folders = game_folders()
    if name in folders:
        return folders[name]
    alike = [known for known in folders if caseless(known) == caseless(name)]
    if len(alike) > 1:
        raise CatconvError(f"may be the game {' or '.join(map(repr, alike))}; type its letter case exactly", name)
    return folders[alike[0]] if alike else None


def name_of_game(folder: Path) -> str | None:
    """Return the name of the game that lies in a folder, or None if that is a folder of the user's own."""
    for name, known in game_folders().items():
        if real_path(known) == real_path(folder):
            return name
    return None


def locate_data(data: str | os.PathLike[str]) -> Path:
    """Return the path that the user means by `data`: itself if something is there, or else the game of that name.

    A near miss of a game's name is an error that says so. Any other missing path is left to whoever opens it.
    """
    typed = os.fspath(data)
    if os.path.lexists(typed):
        return Path(typed)
    if folder := find_game(typed):
        return folder
    refuse_near_name(typed)
    return Path(typed)


def refuse_near_name(typed: str) -> None:
    """Raise for what is neither a path nor a game's name, if it was probably meant for a game."""
    if hint := suggest_game(typed):
        raise CatconvError(f"no such file or folder, and no game has this name{hint}", typed)


def suggest_game(typed: str) -> str:
    """Return the end of a message about an unknown name: the game with a name or a title like it, or nothing."""
    if Path(typed).name != typed:
        return ""  # That is a path or an address.
    folders = game_folders()
    if hint := did_you_mean(typed, folders):
        return hint
    names_by_title = {}
    for name, folder in folders.items():
        names_by_title.update(dict.fromkeys(titles_in(folder), name))
    title = nearest(typed, names_by_title)
    return "" if title is None else f"; did you mean {names_by_title[title]!r}?"


def titles_in(folder: Path) -> list[str]:
    """Return what the game systems in a folder call themselves."""
    files = open_source(folder).current()
    return [file.header.name.strip() for file in files if file.header.kind == "gameSystem"]

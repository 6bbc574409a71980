"""Finding and reading a rulebook."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from catconv.bundled import bundled_games
from catconv.errors import CatconvError
from catconv.formats.nearest import did_you_mean
from catconv.lists.names import folded
from catconv.rulebooks.pages import read_pages
from catconv.rulebooks.reading import read_book
from catconv.rulebooks.rulebook import Rulebook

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

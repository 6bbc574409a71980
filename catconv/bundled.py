"""The games and schemas that ship with catconv: inside the package in a wheel, beside it in a checkout."""

from os import PathLike
from pathlib import Path

_PACKAGE = Path(__file__).parent
_HOME = _PACKAGE if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent

GAMES = _HOME / "catalogues"
SCHEMAS = _HOME / "schemas"


def bundled_games() -> dict[str, Path]:
    """Return the folder of each bundled game, by its short name."""
    return {book.parent.name: book.parent for book in sorted(GAMES.glob("*/rulebook.yaml"))}


def path_or_bundled(data: str | PathLike[str]) -> str | PathLike[str]:
    """Return the folder of the bundled game with this short name, unless a file or folder has the name."""
    if Path(data).exists():
        return data
    return bundled_games().get(str(data), data)

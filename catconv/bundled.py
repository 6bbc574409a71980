"""The games and schemas that ship with catconv: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_HOME = _PACKAGE if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent

GAMES = _HOME / "catalogues"
SCHEMAS = _HOME / "schemas"
# The first file of a rulebook that is a folder.
RULEBOOK_FILE = "rulebook.yaml"


def bundled_games() -> dict[str, Path]:
    """Return the folder of each bundled game, by its short name."""
    return {book.parent.name: book.parent for book in sorted(GAMES.glob(f"*/{RULEBOOK_FILE}"))}

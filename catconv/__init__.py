"""Validate, price, convert, lint, merge and print BattleScribe and New Recruit data.

The names here are the whole public API. Each is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from catconv.api.games import load_game
    from catconv.api.rosters import check_roster, new_roster, open_roster, save_roster

__version__ = "1.0.0"

_MODULES = {
    "catconv.api.games": ("load_game",),
    "catconv.api.rosters": ("check_roster", "new_roster", "open_roster", "save_roster"),
    "catconv.api.validation": ("validate",),
    "catconv.api.pricing": ("points",),
    "catconv.api.documents": ("load", "save"),
    "catconv.api.converting": ("convert",),
    "catconv.errors": ("CatconvError",),
}
__all__ = ["check_roster", "load_game", "new_roster", "open_roster", "save_roster"]


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'catconv' has no attribute {name!r}")

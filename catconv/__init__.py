"""Validate, price, convert, lint, merge and print BattleScribe and New Recruit data.

The names in `__all__` are the whole public API. Each is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from catconv.version import __version__

if TYPE_CHECKING:
    from catconv.api.building import build
    from catconv.api.cards import roster_cards
    from catconv.api.comparing import diff
    from catconv.api.converting import convert
    from catconv.api.documents import load, save
    from catconv.api.linting import lint_paths
    from catconv.api.merging import merge
    from catconv.api.pricing import points
    from catconv.api.publishing import publish
    from catconv.api.rosters import Force, Game, Option, Roster, Selection, load_game
    from catconv.api.syncing import sync
    from catconv.api.units import list_units
    from catconv.api.validation import validate
    from catconv.errors import CatconvError
    from catconv.findings import Finding, Severity
    from catconv.formats.document import Document
    from catconv.formats.node import Node
    from catconv.render.cards import write_cards
    from catconv.render.verdict_table import write_table

_MODULES = {
    "api.building": ("build",),
    "api.cards": ("roster_cards",),
    "api.comparing": ("diff",),
    "api.converting": ("convert",),
    "api.documents": ("load", "save"),
    "api.linting": ("lint_paths",),
    "api.merging": ("merge",),
    "api.pricing": ("points",),
    "api.publishing": ("publish",),
    "api.rosters": ("Force", "Game", "Option", "Roster", "Selection", "load_game"),
    "api.syncing": ("sync",),
    "api.units": ("list_units",),
    "api.validation": ("validate",),
    "errors": ("CatconvError",),
    "findings": ("Finding", "Severity"),
    "formats.document": ("Document",),
    "formats.node": ("Node",),
    "render.cards": ("write_cards",),
    "render.verdict_table": ("write_table",),
}
__all__ = [
    "CatconvError",
    "Document",
    "Finding",
    "Force",
    "Game",
    "Node",
    "Option",
    "Roster",
    "Selection",
    "Severity",
    "__version__",
    "build",
    "convert",
    "diff",
    "lint_paths",
    "list_units",
    "load",
    "load_game",
    "merge",
    "points",
    "publish",
    "roster_cards",
    "save",
    "sync",
    "validate",
    "write_cards",
    "write_table",
]


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"catconv.{module}"), name)
    raise AttributeError(f"module 'catconv' has no attribute {name!r}")

"""Validate, price, convert, lint, merge and print BattleScribe and New Recruit data.

The names in `__all__` are the whole public API. Each is imported when it is first used.
"""

from importlib import import_module

from catconv.version import __version__

# Not imported from `typing`: under `python -m catconv`, the current folder would be searched for that.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from catconv.builder import Force, ForceOption, Game, Option, Roster, Selection, load_game
    from catconv.cards.printer import write_cards
    from catconv.cards.run import roster_cards
    from catconv.changes.diff.run import diff
    from catconv.changes.merge.run import merge
    from catconv.conversion.run import convert
    from catconv.distribution.games import list_games, remove_game
    from catconv.distribution.release.publish import publish
    from catconv.errors import CatconvError
    from catconv.findings import Finding, Severity, Verdict
    from catconv.formats.document import Document
    from catconv.formats.node import Node
    from catconv.formats.reader import load
    from catconv.lint.run import lint_paths
    from catconv.odds.run import attack_odds, list_attack_terms
    from catconv.options.run import list_options
    from catconv.prices.run import check_prices
    from catconv.review.run import review_data
    from catconv.rolls.run import roll
    from catconv.rulebooks.build import build
    from catconv.site.run import build_site
    from catconv.sources.storage import save
    from catconv.units.run import list_units
    from catconv.updates.run import sync, sync_all
    from catconv.validation.points import points
    from catconv.validation.run import validate
    from catconv.validation.table import write_table

_MODULES = {
    "builder": ("Force", "ForceOption", "Game", "Option", "Roster", "Selection", "load_game"),
    "cards.printer": ("write_cards",),
    "cards.run": ("roster_cards",),
    "changes.diff.run": ("diff",),
    "changes.merge.run": ("merge",),
    "conversion.run": ("convert",),
    "distribution.games": ("list_games", "remove_game"),
    "distribution.release.publish": ("publish",),
    "errors": ("CatconvError",),
    "findings": ("Finding", "Severity", "Verdict"),
    "formats.document": ("Document",),
    "formats.node": ("Node",),
    "formats.reader": ("load",),
    "lint.run": ("lint_paths",),
    "odds.run": ("attack_odds", "list_attack_terms"),
    "options.run": ("list_options",),
    "prices.run": ("check_prices",),
    "review.run": ("review_data",),
    "rolls.run": ("roll",),
    "rulebooks.build": ("build",),
    "site.run": ("build_site",),
    "sources.storage": ("save",),
    "units.run": ("list_units",),
    "updates.run": ("sync", "sync_all"),
    "validation.points": ("points",),
    "validation.run": ("validate",),
    "validation.table": ("write_table",),
}
__all__ = [
    "CatconvError",
    "Document",
    "Finding",
    "Force",
    "ForceOption",
    "Game",
    "Node",
    "Option",
    "Roster",
    "Selection",
    "Severity",
    "Verdict",
    "__version__",
    "attack_odds",
    "build",
    "build_site",
    "check_prices",
    "convert",
    "diff",
    "lint_paths",
    "list_attack_terms",
    "list_games",
    "list_options",
    "list_units",
    "load",
    "load_game",
    "merge",
    "points",
    "publish",
    "remove_game",
    "review_data",
    "roll",
    "roster_cards",
    "save",
    "sync",
    "sync_all",
    "validate",
    "write_cards",
    "write_table",
]


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"catconv.{module}"), name)
    raise AttributeError(f"module 'catconv' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

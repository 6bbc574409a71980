"""The armies and the printers of Age of Sigmar."""

from tests.lists.generator.damage import damaged, with_hyphens, without_ends, without_indentation
from tests.lists.generator.records import Game, Printer
from tests.lists.generator.sigmar import apps
from tests.lists.generator.sigmar.armies import armies

_APP = Printer("app", apps.app)

SIGMAR = Game(
    "Age of Sigmar",
    armies,
    [
        _APP,
        Printer("app-rules", apps.app_with_rules),
        Printer("sigdex", apps.sigdex, tells_wargear=False),
        Printer("listbot", apps.listbot, tells_wargear=False),
        damaged(_APP, "bare", without_ends, without_indentation, with_hyphens),
    ],
)

"""The printers of Warhammer 40,000."""

from functools import partial

from tests.lists.generator.damage import damaged, with_hyphens, without_ends, without_indentation, wrapped
from tests.lists.generator.records import Game, Printer
from tests.lists.generator.warhammer_40k.app import CAPITALS, FRENCH, GERMAN, Bullets, print_app
from tests.lists.generator.warhammer_40k.armies import armies

APP = Printer("app", print_app)
APP_WITH_RINGS = Printer("app-rings", partial(print_app, wording=CAPITALS, bullets=Bullets.EVERY_LINE))

WARHAMMER_40K = Game(
    system="Warhammer 40,000",
    armies=armies,
    printers=(
        APP,
        APP_WITH_RINGS,
        Printer("app-french", partial(print_app, wording=FRENCH)),
        Printer("app-german", partial(print_app, wording=GERMAN, bullets=Bullets.EVERY_LINE)),
        damaged(APP, "unindented", without_indentation),
        damaged(APP, "bare", without_ends, without_indentation, with_hyphens),
        damaged(APP_WITH_RINGS, "bare", without_ends, without_indentation, with_hyphens),
        damaged(APP, "wrapped", wrapped),
    ),
)

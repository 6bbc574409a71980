"""The printers of Warhammer 40,000."""

from functools import partial

from tests.lists.generator.damage import damaged, with_hyphens, without_ends, without_indentation, wrapped
from tests.lists.generator.records import Game, Printer
from tests.lists.generator.warhammer_40k.app import CAPITALS, FRENCH, GERMAN, Bullets, groups_in_the_app, print_app
from tests.lists.generator.warhammer_40k.armies import armies
from tests.lists.generator.warhammer_40k.new_recruit import print_gw, print_short, print_tournament, print_wtc
from tests.lists.generator.warhammer_40k.sheets import attached_units
from tests.lists.generator.warhammer_40k.trees import print_battlescribe, print_listforge, print_markdown
from tests.lists.generator.warhammer_40k.warorgan import print_warorgan

APP = Printer("app", print_app, groups_of=groups_in_the_app)
APP_WITH_RINGS = Printer(
    "app-rings", partial(print_app, wording=CAPITALS, bullets=Bullets.EVERY_LINE), groups_of=groups_in_the_app
)
GW = Printer("nr-gw", print_gw, groups_of=attached_units)
TOURNAMENT = Printer("nr-tournament", print_tournament, groups_of=attached_units)
LISTFORGE = Printer("listforge", print_listforge)
WARORGAN = Printer("warorgan", print_warorgan)

WARHAMMER_40K = Game(
    system="Warhammer 40,000",
    armies=armies,
    printers=(
        APP,
        APP_WITH_RINGS,
        Printer("app-french", partial(print_app, wording=FRENCH), groups_of=groups_in_the_app),
        Printer(
            "app-german", partial(print_app, wording=GERMAN, bullets=Bullets.EVERY_LINE), groups_of=groups_in_the_app
        ),
        damaged(APP, "unindented", without_indentation),
        damaged(APP, "bare", without_ends, without_indentation, with_hyphens),
        damaged(APP_WITH_RINGS, "bare", without_ends, without_indentation, with_hyphens),
        GW,
        Printer("nr-wtc", print_wtc),
        TOURNAMENT,
        Printer("nr-short", print_short, tells_wargear=False, tells_choices=False),
        Printer("nr-markdown", print_markdown),
        Printer("battlescribe", print_battlescribe),
        LISTFORGE,
        WARORGAN,
        damaged(GW, "unindented", without_indentation, with_hyphens),
        damaged(LISTFORGE, "unindented", without_indentation),
        damaged(TOURNAMENT, "wrapped", wrapped),
        damaged(WARORGAN, "wrapped", wrapped),
    ),
)

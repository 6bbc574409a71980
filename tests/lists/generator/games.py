"""The games whose armies can be made and printed."""

import re

from tests.lists.generator.old_world.game import OLD_WORLD
from tests.lists.generator.sigmar.game import SIGMAR
from tests.lists.generator.warhammer_40k.game import WARHAMMER_40K

GAMES = [
    SIGMAR,
    WARHAMMER_40K,
    OLD_WORLD,
]


def game_called(system):
    for game in GAMES:
        if re.search(game.system, system):
            return game
    raise LookupError(f"no printers are known for {system}")

"""A seeded sample of the full sweep: the first army or two of each game."""

from itertools import islice

import pytest

from tests.engine.sweep.armies import GAMES
from tests.engine.sweep.run import Results, sweep_game


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_rule_that_is_broken_in_a_real_army_is_reported_by_its_id(unpacked, game):
    results = Results()
    for _ in islice(sweep_game(game, unpacked, seed=1, results=results, breaks_of_a_kind=1), 2):
        pass
    assert results.misses == []
    assert len(results.reached()) >= 12

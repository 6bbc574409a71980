"""`options` in a game that has no cost types."""

import catconv
from tests.builders import at_most, catalogue, system, unit, write_game


def test_a_limit_on_numbers_is_not_taken_for_one_on_points(tmp_path):
    data = write_game(tmp_path / "data", system(costTypes=[]), catalogue("Wardens", unit("Squad", at_most(3))))
    typed = tmp_path / "list.yaml"
    typed.write_text("game: Game\nfaction: Wardens\narmy: [Squad]\n", encoding="utf-8")

    [squad] = catconv.list_options(typed, data=data).options

    assert (squad.room, squad.too_dear) == (2, False)

"""A list that names no game is taken for a bundled one only if that has something of it."""

import catconv


def report_on(tmp_path, units):
    path = tmp_path / "list.yaml"
    path.write_text(f"army: [{units}]\n", encoding="utf-8")
    (report,) = catconv.validate(path)
    return str(report)


def test_a_list_of_unknown_units_is_for_no_bundled_game(tmp_path):
    assert "needs the data of its game" in report_on(tmp_path, "Captain, Rifle Squad")


def test_a_list_of_a_bundled_games_units_is_judged_on_it(tmp_path):
    assert "Drop Troopers" in report_on(tmp_path, "Squad: [Trooper]")

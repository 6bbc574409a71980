"""Every command that reads what an export recorded takes its oddities in the same way."""

import json

import pytest

from tests.builders import catalogue, model, system, write_game

RULEBOOK = """\
rulebook: 1
name: Game
units:
  Troops:
    Guard: {price: 10}
    Scout: {price: 5}
"""


def selection(name, points, **attributes):
    costs = [{"name": " pts ", "typeId": "pts", "value": points}]
    return {"id": name, "name": name, "entryId": name, "type": "model", "costs": costs, **attributes}


@pytest.fixture
def save(tmp_path):
    """Write an export of one Guard and these selections."""

    def write(*selections, file="army.json", **attributes):
        force = {"id": "f", "name": "Army", "entryId": "Army", "catalogueId": "Guild", "catalogueName": "Guild"}
        force["selections"] = [selection("Guard", 10, number=1), *selections]
        roster = {"name": "Raid", "gameSystemId": "Game", "gameSystemName": "Game", "battleScribeVersion": 2.03}
        path = tmp_path / file
        path.write_text(json.dumps({"roster": {**roster, "forces": [force], **attributes}}))
        return path

    return write


@pytest.fixture
def data(folder):
    return write_game(folder, system(), catalogue("Guild", model("Guard", pts=10), model("Scout", pts=5)))


@pytest.fixture
def rulebook(tmp_path):
    path = tmp_path / "book.yaml"
    path.write_text(RULEBOOK)
    return path


def force_costs(result):
    return result.json["rosters"][0]["forces"][0]["costs"]


@pytest.mark.parametrize(
    ("scouts", "points"),
    [
        pytest.param(selection("Scout", 5), 15, id="a missing number is one"),
        pytest.param(selection("Scout", 10, number="2.0"), 20, id="a whole decimal"),
        pytest.param(selection("Scout", 5, number=0), 10, id="zero is left out"),
        pytest.param(selection("Scout", -5, number=-1), 10, id="a negative number is left out"),
    ],
)
def test_all_count_a_selection_alike(cli, save, data, rulebook, tmp_path, scouts, points):
    export = save(scouts)
    has_scouts = points > 10
    assert force_costs(cli("points", export, "--data", data, "--format", "json")) == {"pts": points}
    assert force_costs(cli("points", export, "--format", "json")) == {"pts": points}
    assert list(force_costs(cli("points", export, "--rules", rulebook, "--format", "json")).values()) == [points]

    cards = cli("cards", export, "--format", "json").json
    assert cards["roster"]["costs"] == {"pts": points}
    assert ("Scout" in [card["name"] for card in cards["cards"]]) is has_scouts

    # A negative number has no place in a list.
    is_negative = '"number": -' in export.read_text()
    assert cli("convert", export, tmp_path / "army.txt", "--force").status == int(is_negative)
    assert ("Scout" in (tmp_path / "army.txt").read_text()) is has_scouts
    assert ("Scout" in cli("diff", save(file="old.json"), export).out) is has_scouts


@pytest.mark.parametrize("number", ["0.5", "many"])
def test_all_refuse_a_number_that_is_not_whole(cli, save, data, rulebook, tmp_path, number):
    export = save(selection("Scout", 5, number=number))
    for command in [
        ("validate", export, "--data", data),
        ("validate", export, "--rules", rulebook),
        ("points", export),
        ("cards", export),
        ("convert", export, tmp_path / "army.txt"),
        ("diff", save(file="old.json"), export),
    ]:
        status, out, err = cli(*command)
        assert status == 2, command
        assert f"the number of 'Scout' is '{number}', which is not a whole number" in out + err, command


def test_a_negative_number_is_illegal_by_the_data_and_by_a_rulebook(cli, save, data, rulebook):
    export = save(selection("Scout", -5, number=-1))
    for basis in ("--data", data), ("--rules", rulebook):
        (report,) = cli("validate", export, *basis, "--format", "json").json["rosters"]
        assert report["legal"] is False
        assert "negative-number" in [finding["code"] for finding in report["findings"]]


def test_all_add_up_costs_of_one_name(cli, save):
    halves = [{"name": "pts", "typeId": "a", "value": 2}, {"name": " pts", "typeId": "b", "value": 3}]
    export = save(selection("Scout", 0, costs=halves))
    assert force_costs(cli("points", export, "--format", "json")) == {"pts": 15}
    assert cli("cards", export, "--format", "json").json["roster"]["costs"] == {"pts": 15}
    assert "10 → 15 pts" in cli("diff", save(file="old.json"), export).out


def test_all_trim_a_custom_name(cli, save, tmp_path):
    export = save(selection("Scout", 5, customName=" Vex "))
    assert 'Scout "Vex"' in cli("points", export).out
    assert "Vex" in [card["name"] for card in cli("cards", export, "--format", "json").json["cards"]]
    assert "Vex" not in cli("diff", save(selection("Scout", 5, customName="Vex"), file="old.json"), export).out

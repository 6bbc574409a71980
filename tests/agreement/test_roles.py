"""`units`, `cards` with and without data, house rules and typed lists agree on what is a unit and what is a model."""

import re

import pytest

from tests.builders import at_least, at_most, catalogue, entry, group, model, profile, system, unit, write_game

STATS = {"Move": 5, "Fight": 3, "Wounds": 1}


def required(name, *children, number=1, **attributes):
    return entry(name, at_least(number), at_most(number), *children, **attributes)


def weapon(name, type="Ranged Weapon"):
    return profile(name, type=type, Range=24, Shots=1, Strength=4)


def ability(name):
    return profile(name, type="Ability", Effect="Reroll one die.")


# Each with its number of models.
UNITS = {
    "Squad": (unit("Squad", required("Guard", number=3, type="model", pts=5)), 3),
    "Captain": (model("Captain"), 1),
    "Lord": (entry("Lord", profile("Lord", type="Hero", Quality="3+", Defense="2+"), pts=70), 1),
    "Warriors": (
        entry("Warriors", required("Dwarf", profile("Dwarf", Quality="4+", Defense="4+"), number=10), pts=9),
        10,
    ),
    "Operative": (entry("Operative", profile("Operative", type="Fighter", **STATS)), 1),
    "Miners": (entry("Miners", required("Miner", profile("Miner", type="Fighter", **STATS), number=2)), 2),
    "Fire Team": (entry("Fire Team", required("Gunner", number=2, type="model")), 2),
    "Assassins": (entry("Assassins", required("Sniper", type="unit", pts=50)), 1),
    "Artillery": (entry("Artillery", required("Cannon", weapon("Cannon")), pts=40), 1),
    "Altar": (unit("Altar", ability("Blessing")), 1),
    "Knight": (
        entry(
            "Knight", required("Rider", profile("Rider", **STATS), required("Horse", profile("Horse", **STATS))), pts=8
        ),
        1,
    ),
}
OTHERS = {
    "Battle Size": entry("Battle Size", group("Size", required("Large"))),
    "Game Type": unit("Game Type", required("Matched")),
    "Allegiance": unit("Allegiance", required("Order", ability("Discipline"))),
    "Doctrine": entry("Doctrine", ability("Doctrine"), pts=25),
    "Orbital Strike": entry("Orbital Strike", weapon("Orbital Strike"), pts=50),
    "Mine": entry("Mine", weapon("Mine", type="Waffe"), pts=5),
    "Fireball": entry("Fireball", profile("Fireball", type="Spell", Casting=6, Damage=3, Dice=2), pts=20),
    "Lore": entry("Lore", required("Fire", required("Comet", profile("Comet", **STATS), type="unit"), pts=20)),
    "Chart": entry("Chart", *(profile(f"Row {row}", type="To Wound", A=4, B=5, C=6) for row in range(3))),
}
EVERYTHING = [*UNITS, *OTHERS]


@pytest.fixture
def data(folder):
    entries = [element for element, _ in UNITS.values()]
    return write_game(folder, system(), catalogue("Guild", *entries, *OTHERS.values()))


@pytest.fixture
def army(tmp_path):
    path = tmp_path / "army.yaml"
    path.write_text("faction: Guild\narmy:\n" + "".join(f"  - {name}\n" for name in EVERYTHING))
    return path


@pytest.fixture
def export(cli, data, army, tmp_path):
    assert cli("convert", army, tmp_path / "army.ros", "--data", data).status == 0
    return tmp_path / "army.ros"


def models_on_cards(result):
    cards = [card for card in result.json["cards"] if card["unit"]]
    return {card["name"]: sum(stack["count"] for stack in card["models"]) for card in cards}


def expected_models():
    return {name: models for name, (_, models) in UNITS.items()}


def test_units_lists_the_units_and_nothing_else(cli, data):
    listed = cli("units", data, "--format", "json").json["units"]
    assert {each["name"]: each["sizes"][0]["models"] for each in listed} == expected_models()


def test_the_cards_of_a_typed_list_have_the_same_units(cli, data, army):
    assert models_on_cards(cli("cards", army, "--data", data, "--format", "json")) == expected_models()


def test_the_cards_of_an_export_without_data_have_the_same_units(cli, export):
    result = cli("cards", export, "--format", "json")
    assert result.json["roster"]["recomputed"] is False
    assert models_on_cards(result) == expected_models()


@pytest.mark.parametrize(("counted", "total"), [("unit", 11), ("model", 24)])
def test_a_house_rule_counts_the_same_units_and_models(cli, data, army, tmp_path, counted, total):
    def status(most):
        rules = tmp_path / "rules.yaml"
        rule = f"{{id: R-1, says: Not too many, count: {counted}, at most: {most}}}"
        rules.write_text(f"rulebook: 1\nname: Open\nrules:\n  - {rule}\n")
        return cli("validate", army, "--data", data, "--rules", rules).status

    assert (status(total), status(total - 1)) == (0, 1)


@pytest.mark.parametrize("has_data", [True, False])
def test_a_written_list_gives_a_price_to_everything_but_the_settings(cli, data, export, tmp_path, has_data):
    text = tmp_path / "army.txt"
    options = ["--data", data] if has_data else []
    assert cli("convert", export, text, *options).status == 0
    priced = re.findall(r"^\d+x (.+?) \(\d+ pts\)", text.read_text(), re.MULTILINE)
    assert set(EVERYTHING) - set(priced) == {"Battle Size", "Game Type", "Allegiance", "Chart"}

"""`points` names what was chosen in each setting, and leaves out the app's switches."""

import pytest

from tests.builders import catalogue, entry, system, unit, write_game

ARMY = """
faction: Guard
army:
  - Doctrine: [Siege, Show Doctrine rule]
  - Tactics: [Ambush, Display of Force]
  - Sector: ["Sector: North"]
  - Favours: [Air Cover]
  - Oath
  - Show/Hide Options: [Relics are visible]
  - Allow Relics
  - Show Piece: [Flag]
"""
ROWS = [
    "Doctrine: Siege",
    "Favours: Air Cover 5 pts",
    "Air Cover 5 pts",
    "Oath",
    "Sector: North",
    "Show Piece 10 pts",
    "Tactics: Ambush, Display of Force",
]


@pytest.fixture
def export(cli, tmp_path):
    """An export in a folder of its own, whose game is in `data`."""
    guard = catalogue(
        "Guard",
        entry("Doctrine", entry("Siege"), entry("Show Doctrine rule")),
        entry("Tactics", entry("Ambush"), entry("Display of Force")),
        entry("Sector", entry("Sector: North")),
        entry("Favours", entry("Air Cover", pts=5)),
        entry("Oath", entry("Vengeance")),
        entry("Show/Hide Options", entry("Relics are visible")),
        entry("Allow Relics"),
        unit("Show Piece", entry("Flag"), pts=10),
    )
    for folder in "data", "lists":
        (tmp_path / folder).mkdir()
    write_game(tmp_path / "data", system(), guard)
    (tmp_path / "army.yaml").write_text(ARMY)
    file = tmp_path / "lists" / "army.ros"
    assert cli("convert", tmp_path / "army.yaml", file, "--data", tmp_path / "data").status == 0
    return file


@pytest.mark.parametrize("has_data", [True, False])
def test_each_setting_has_its_choice_and_no_switch_is_shown(cli, tmp_path, export, has_data):
    flags = ["--data", tmp_path / "data"] if has_data else []
    lines = cli("points", export, *flags).out.splitlines()
    rows = [" ".join(line.split()) for line in lines if line.startswith("    ")]
    assert sorted(rows) == sorted(ROWS)


def test_json_has_every_selection_under_its_own_name(cli, export):
    parts = cli("points", export, "--format", "json").json["rosters"][0]["forces"][0]["parts"]
    assert {"Doctrine", "Show/Hide Options", "Allow Relics"} <= {part["name"] for part in parts}

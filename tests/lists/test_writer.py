import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from catconv.lists.transcript import transcript_of
from catconv.lists.writer import as_text, as_yaml
from tests.builders import at_least, catalogue, model, system, unit, write_game
from tests.lists.legion import DOCUMENTS, Read, game_of, typed

ARMY = ("Storm", "Raid", 'Captain "Voss": [Warlord, "Iron Will, Iron Heart"]', "2x Hounds", "Guards: [Grenade, Banner]")
ITEMS = (
    *ARMY,
    "Tank: [0x Gun, 0x 2 Bolters]",
    "Tank: [2x Gun, 2 Flamers]",
    "Guards: [0x Sergeant, 3x Guard w/ flamer]",
    "Captain: [0x Knife, Sun pistol, Slug pistol]",
    "Walkers: [2x Walker: [Lance]]",
    "0x Show Veterans",
    "0x Doctrine",
    'Army "Left": [Veteran, Wing: [Tank]]',
    "Army (Raiders): [Raider: [2x Torch]]",
)


def written(roster, form):
    return (as_text if form == "text" else as_yaml)(transcript_of(roster, exhaustive=form == "text"))


def test_text_is_a_header_and_a_line_for_each_unit_and_kind_of_model():
    assert written(typed(*ARMY).roster, "text").splitlines()[3:] == [
        "+ FACTION KEYWORD: Empire - Legion",
        "+ DOCTRINE: Storm",
        "+ BATTLE SIZE: 1. Raid (300 Point limit)",
        "+ TOTAL ARMY POINTS: 188pts",
        "+ WARLORD: Captain",
        "+ ENHANCEMENT: Iron Will, Iron Heart (on Captain)",
        "+ NUMBER OF UNITS: 4",
        "+ FORMAT: catconv 1",
        "+" * 47,
        "",
        "Show Veterans",
        '1x Captain "Voss" (65 pts): Warlord, Iron Will, Iron Heart, Knife, Slug pistol',
        *["3x Hounds (30 pts)", "• 1x A small pack", "    • 3x Hound: 3 with Teeth"] * 2,
        "5x Guards (63 pts): Banner",
        "• 1x Sergeant: Rifle",
        "• 1x Guard: Grenade, Rifle, Knife",
        "• 3x Guard: 3 with Rifle, Knife",
    ]


def test_yaml_leaves_out_fixed_equipment_and_joins_units_that_are_alike():
    assert yaml.safe_load(written(typed(*ARMY).roster, "list"))["army"][2:5] == [
        {'Captain "Voss"': ["Warlord", "Iron Will, Iron Heart", "Slug pistol"]},
        {"2x Hounds": [{"A small pack": ["3x Hound"]}]},
        {"Guards": ["Banner", "Sergeant", {"Guard": ["Grenade"]}, "3x Guard"]},
    ]


@pytest.mark.parametrize("form", ["text", "list"])
@given(items=st.lists(st.sampled_from(ITEMS), unique=True))
def test_a_roster_reads_back_the_same_legal_or_not(form, items):
    first = typed(*items)
    again = Read(written(first.roster, form))
    assert (again.units, again.settings, again.points) == (first.units, first.settings, first.points)
    findings = [finding for finding in again.findings if finding.code != "ambiguous-name"]
    assert (set(again.broken), findings) == (set(first.broken), [])


@pytest.mark.parametrize("form", ["text", "list"])
@pytest.mark.parametrize("name", ["A, B: (c", "no", "# 1 [2 pts]", "Big (5 pts)", "x\n1x Tank (1 pts)", "a\x1b\u2028b"])
def test_a_players_own_name_stays_a_name(form, name):
    roster = typed("Guards: [Sergeant]").roster
    guards = roster.forces[0].selections[0]
    roster.name = guards.custom_name = guards.selections[0].custom_name = name
    again = Read(written(roster, form))
    assert (again.units, again.said()) == (["Guards [4x Guard [Knife, Rifle], Sergeant [Rifle]]"], [])


@pytest.fixture
def export(tmp_path, cli):
    write_game(tmp_path / "data", *DOCUMENTS)
    (tmp_path / "army.yaml").write_text("faction: Legion\narmy: [Storm, Raid, Captain: [Warlord], Tank, Veteran]")
    done = cli(
        "convert", tmp_path / "army.yaml", tmp_path / "army.json", "--to", "newrecruit", "--data", tmp_path / "data"
    )
    assert done.status == 0
    return tmp_path / "army.json"


def test_a_list_becomes_an_export_that_is_legal(export, cli):
    (roster,) = cli("validate", export, "--data", export.parent / "data", "--format", "json").json["rosters"]
    assert (roster["legal"], roster["costs"], roster["recorded_costs"]) == (True, {"pts": 175}, {"pts": 175})


def test_rebuilding_reports_what_moved_changed_price_or_is_gone(export, cli):
    path = export.parent / "data" / "Empire - Legion.json"
    data = json.loads(path.read_text())
    entries = {entry["name"]: entry for entry in data["catalogue"]["selectionEntries"]}
    entries["Captain"]["costs"][0]["value"] = 60
    entries["Tank"]["id"] = "new"
    data["catalogue"]["selectionEntries"].remove(entries["Veteran"])
    path.write_text(json.dumps(data))
    done = cli("convert", export, export.parent / "new.ros", "--data", path.parent, "--force")
    assert done.status == 1
    for words in "Veteran is not in the data", "Tank: its id has changed", "Captain 50 → 60":
        assert words in done.out
    (roster,) = cli("validate", export.parent / "new.ros", "--data", path.parent, "--format", "json").json["rosters"]
    assert (roster["recorded_costs"], roster["findings"]) == ({"pts": 160}, [])


def test_an_events_file_says_which_data_to_rebuild_on(export, cli):
    event = export.parent / "event.yaml"
    event.write_text("data: data\nlimit: 300\n")
    done = cli("convert", export.parent / "army.yaml", "-", "--to", "text", "--rules", event)
    assert (done.status, "TOTAL ARMY POINTS: 175pts" in done.out) == (0, True)


def test_notes_that_a_list_cannot_hold_are_reported(export, cli):
    roster = json.loads(export.read_text())
    roster["roster"]["customNotes"] = "Painted blue"
    export.write_text(json.dumps(roster))
    done = cli("convert", export, export.parent / "army.txt", "--data", export.parent / "data")
    assert "the player's notes and tags stay in the export alone" in done.out


def test_without_data_text_is_written_from_the_record_and_says_so(export, cli):
    done = cli("convert", export, export.parent / "army.txt")
    assert (done.status, "that the export recorded" in done.out) == (0, True)
    again = Read((export.parent / "army.txt").read_bytes())
    assert (again.points, again.findings, again.broken) == (175, [], [])


def test_without_data_a_list_cannot_become_an_export(export, cli):
    done = cli("convert", export.parent / "army.yaml", export.parent / "army.ros")
    assert (done.status, "--data" in done.err, (export.parent / "army.ros").exists()) == (2, True, False)


@pytest.mark.parametrize("form", ["text", "list"])
def test_a_list_for_a_bundled_game_reads_back_without_a_flag(tmp_path, cli, form):
    source, target = tmp_path / "bugs.yaml", tmp_path / "out"
    source.write_text("game: starship-troopers\nfaction: Arachnids\narmy: [Priority Level 1, 2x Warrior Bug Unit]")
    assert cli("convert", source, target, "--to", form).status == 0
    (roster,) = cli("validate", target, "--format", "json").json["rosters"]
    assert (roster["legal"], roster["costs"]) == (True, {"pts": 150})


@pytest.mark.parametrize(("subtype", "head"), [({"subType": "unit-group"}, "2x Battery"), ({}, "1x Battery")])
def test_a_units_models_include_those_of_a_unit_group_but_not_of_another_unit(subtype, head):
    battery = unit("Battery", unit("Crew", at_least(1), model("Gunner", at_least(2)), **subtype))
    roster = Read("army: [Battery]", game_of(system(), catalogue("Legion", battery))).roster
    assert f"{head} (0 pts)" in as_text(transcript_of(roster, exhaustive=True))

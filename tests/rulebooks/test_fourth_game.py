"""A naval game that shares nothing with the bundled ones, written with only what the guide teaches."""

from pathlib import Path

import pytest

FIXTURE = Path(__file__).parents[2] / "fixtures" / "salt-and-powder"
GAME, LEGAL, ILLEGAL = FIXTURE / "game", FIXTURE / "lists" / "legal.yaml", FIXTURE / "lists" / "illegal.yaml"


@pytest.fixture
def written(tmp_path):
    def write(faction, army, limit=400):
        path = tmp_path / "list.yaml"
        path.write_text(f"faction: {faction}\nlimit: {limit}\narmy: [{army}]\n", encoding="utf-8")
        return path

    return write


def verdict(cli, army_list, *source):
    (report,) = cli("validate", army_list, *(source or ("--rules", GAME)), "--format", "json").json["rosters"]
    return report["costs"]["crowns"], [finding["rule"] or finding["code"] for finding in report["findings"]]


def stats(cli, army_list, name):
    cards = cli("cards", army_list, "--rules", GAME, "--format", "json").json["cards"]
    return [profile["characteristics"] for card in cards for profile in card["profiles"] if profile["name"] == name]


def test_the_legal_list_is_priced_with_its_factions_discount(cli):
    assert verdict(cli, LEGAL) == (258, [])


def test_the_illegal_list_gets_each_of_its_faults(cli):
    points, faults = verdict(cli, ILLEGAL)
    assert points == 386
    assert sorted(faults) == [
        "SP-1",
        "SP-2",
        "SP-3",
        "SP-3",
        "foreign-option",
        "foreign-unit",
        "points-limit",
        "too-many",
    ]


@pytest.mark.parametrize(("limit", "faults"), [(160, []), (159, ["SP-1"])])
def test_crews_may_cost_exactly_a_quarter(cli, written, limit, faults):
    assert verdict(cli, written("Admiralty", "Frigate, Marines: [8x Marine]", limit)) == (130, faults)


@pytest.mark.parametrize(("sloops", "expected"), [(1, (170, ["SP-2"])), (2, (205, []))])
def test_a_fire_ship_needs_two_sloops(cli, written, sloops, expected):
    assert verdict(cli, written("Corsairs", f"Frigate, Boarding Party, Fire Ship, {sloops}x Sloop")) == expected


@pytest.mark.parametrize(("faction", "faults"), [("Corsairs", []), ("Admiralty", ["too-many-units"])])
def test_only_corsairs_have_a_fifth_escort(cli, written, faction, faults):
    assert verdict(cli, written(faction, "Frigate, Boarding Party, 5x Sloop")) == (285, faults)


def test_a_replaced_cannon_frees_its_room_in_the_hold(cli, written):
    assert verdict(cli, written("Admiralty", "Frigate: [2x Carronade], Marines")) == (120, [])
    assert verdict(cli, written("Admiralty", "Frigate: [3x Carronade], Marines")) == (125, ["SP-3"])


def test_a_third_gun_slows_a_sloop(cli, written):
    army_list = written("Corsairs", "Sloop: [Long Nine], Sloop: [2x Long Nine]")
    assert [row["Speed"] for row in stats(cli, army_list, "Sloop")] == ['8"', '7"']


def test_an_axe_helps_only_the_sailors_who_carry_one(cli):
    assert [row["Fight"] for row in stats(cli, LEGAL, "Sailor")] == ["2", "3"]


def test_the_built_files_are_clean_and_agree_with_the_rulebook(cli, tmp_path):
    assert cli("build", GAME, "-o", tmp_path).status == 0
    assert cli("lint", tmp_path, "--rules", GAME, "--format", "json").json["findings"] == []
    assert verdict(cli, LEGAL, "--data", tmp_path) == (258, [])
    assert cli("validate", ILLEGAL, "--data", tmp_path).status == 1

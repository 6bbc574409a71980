import json

import pytest

from catconv.formats.reader import parse_document
from catconv.rulebooks.judge.exports import roster_of_export
from catconv.rulebooks.judge.verdict import check
from catconv.rulebooks.rulebook import load_rulebook
from tests.builders import write_game
from tests.rulebooks.books import Verdict
from tests.rulebooks.community import BOOK, community
from tests.shared import shared


def pick(name, *below, n=1, pts=0, type="upgrade"):
    """`n` is the total, as in an export."""
    costs = [{"name": "Pts", "typeId": "p", "value": pts}]
    return {"name": name, "number": n, "type": type, "costs": costs, "selections": list(below)}


def model(name, *below, n=1):
    return pick(name, *below, n=n, type="model")


def export(*units, factions=("ASTUN",), force="Line Detachment"):
    setup = {"name": "Base Detachment", "selections": [pick("Allegiance", *map(pick, factions))]}
    forces = [setup, {"name": force, "selections": list(units)}]
    return json.dumps({"roster": {"name": "Test", "battleScribeVersion": 2.03, "forces": forces}}).encode()


def by_the_book(*units, **army):
    book = load_rulebook("sj-wargame")
    roster, findings = roster_of_export(book, parse_document(export(*units, **army), "test.json"))
    # These armies are one unit, with no commander and half a detachment.
    broken = [finding for finding in check(book, roster) if finding.rule not in ("SJ-3", "SJ-6", "SJ-7")]
    return Verdict(roster, findings + broken)


COALITION = {"factions": ["Coalition Militia"]}
CELLEAN = {"factions": ["Cellean Successors"]}
CONTRACTORS = {"factions": ["Military Contractors"]}
FRONTIER = {"factions": ["Rim-Bound Frontier"]}
RIFLES = pick("Coilrifle", n=3)

READINGS = {
    "starting weapons under the unit are each model's": (
        pick("Infantry Platoon", model("Infantry Squad", n=4), RIFLES, pick("Combat Armour")),
        {},
        100,
    ),
    "a model with a weapon is the model": (
        pick("Scout Squads", model("Scout Squad"), pick("Squad w/ Special Weapon", pick("Eliminator Rifle", pts=10))),
        {},
        40,
    ),
    "options under the unit go to its models": (
        pick("APC Group", model("APC", n=2), pick("Heavy Coilrifle", n=2, pts=20)),
        None,
        80,
    ),
    "a stack that does not share its weapons evenly": (
        pick("Destroyer Squadron", model("Destroyer", pick("Missile Launcher", n=4, pts=60), n=3)),
        {},
        240,
    ),
    "single weapons are the set that holds them": (
        pick(
            "Close Combat Squads",
            pick("Squad With LCBWs", n=2),
            pick("Squad With Pneumatic Cannons", pick("Pneumatic Cannon", n=3)),
        ),
        {},
        115,
    ),
    "a model's name gives its weapons, and those on show are not bought": (
        pick(
            "Eviscerators",
            model("Squad w/Flamethrowers", n=2),
            model("Squad w/Chem-Hurlers", pick("Revenant Chem-Hurler", n=3)),
            pick("Flamethrower", n=3),
        ),
        FRONTIER,
        160,
    ),
    "a bundle is what it holds": (
        pick(
            "Experimental Close Combat Squadron",
            model("Close Combat Mech", n=2),
            pick("Two Flamethrowers", pick("Flamethrower", n=4, pts=20), n=2),
        ),
        CELLEAN,
        120,
    ),
    "a set with one weapon swapped is both options": (
        pick(
            "Lieutenant and Command Squad",
            model("Command Squad", pick("Arc-Flash Pistols and LCBWs", pick("Arc-Flash Pistol", n=2), n=2), RIFLES),
        ),
        COALITION,
        70,
    ),
    "a number in a name is for each model": (
        pick("Medical Group", model("Medical Squad", n=3), pick("2 Arc-Flash Pistols", pts=20)),
        COALITION,
        180,
    ),
    "the same weapon given and bought": (
        pick("Gunship", model("Gunship", pick("Machine Gun", pts=15), pick("Machine Gun", n=2))),
        {},
        155,
    ),
    "a starting weapon that was replaced is not still free": (
        pick("PMC Commander", model("Commander", pick("Killbot LCBW", pts=5), pick("Heavy Coilrifle", n=2, pts=20))),
        CONTRACTORS,
        85,
    ),
}


@pytest.mark.parametrize("reading", READINGS)
def test_a_catalogues_shapes_are_read_as_the_books(reading):
    unit, army, points = READINGS[reading]
    if army is None:
        unit, army, points = pick("Infantry Platoon", model("Infantry Squad", n=3), unit), {}, points + 75
    verdict = by_the_book(unit, **army)
    assert (verdict.messages, verdict.points) == ([], points)


def test_a_set_that_a_name_gives_is_there():
    unit = pick("Eviscerators", model("Squad w/Flamethrowers", n=2), model("Squad w/Coilrifles"))
    assert by_the_book(unit, **FRONTIER).numbers("Flamethrowers") == [2]


@pytest.mark.parametrize(
    ("unit", "army", "rules"),
    [
        (pick("HAST Squad", model("HAST Fireteam", pick("Improved LCBW"), n=2)), {}, {"SJ-18"}),
        (pick("Infantry Platoon", model("Infantry Squad", n=3), pick("Disposable Rocket", n=4)), {}, {"SJ-19"}),
        (pick("Infantry Platoon", RIFLES), {}, {"SJ-14"}),
        (pick("Lieutenant and Command Squad", model("Command Squad", n=2)), {}, {"SJ-14"}),
        (pick("Infantry Platoon", model("Infantry Squad", n=3), pick("Pet Dragon")), {}, {"unknown-name"}),
        (pick("Infantry Platoon", model("Infantry Squad", n=3)), {"factions": []}, {"SJ-2", "passed-over"}),
        (pick("Infantry Platoon", model("Infantry Squad", n=3)), {"factions": ["ASTUN", "Machine Empire"]}, {"SJ-2"}),
    ],
)
def test_what_the_book_forbids_is_not_read_away(unit, army, rules):
    assert by_the_book(unit, **army).rules == rules


def test_a_negative_number_is_an_error():
    unit = pick("Infantry Platoon", model("Infantry Squad", n=3), pick("Disposable Rocket", n=-1))
    assert by_the_book(unit).messages == [
        "Line Detachment › Infantry Platoon: the number of Disposable Rocket is -1; it cannot be below 0"
    ]


def test_an_export_of_another_game_is_refused(cli, tmp_path):
    (tmp_path / "fleet.json").write_bytes(export(model("Frigate"), factions=[]))
    outcome = cli("validate", tmp_path / "fleet.json", "--rules", "sj-wargame")
    assert outcome.status == 2
    assert "none of its units is in the rulebook of SJ Wargame" in outcome.out + outcome.err


def test_the_limit_is_held_against_the_books_prices_with_or_without_the_data(cli):
    arguments = (
        "validate",
        shared("cases/drift/exports/over-at-book-prices.ros"),
        "--rules",
        "sj-wargame",
        "--format",
        "json",
    )
    (alone,) = cli(*arguments).json["rosters"]
    (both,) = cli(*arguments, "--data", shared("catalogues/sj_wargame")).json["rosters"]
    assert (alone["costs"], both["costs"], both["book_costs"]) == ({"pts": 375}, {"Pts": 315}, {"pts": 375})
    assert [[finding["rule"] for finding in each["findings"]] for each in (alone, both)] == [["SJ-1"], ["SJ-1"]]


def test_a_list_typed_in_a_catalogues_words_is_checked_by_the_book(cli, tmp_path):
    (tmp_path / "raid.yaml").write_text(BOOK)
    (tmp_path / "list.yaml").write_text("army:\n  - Patrol:\n      - Side: [South]\n      - Rifles: [5x Trooper]\n")
    data = write_game(tmp_path / "data", *community(most=5, trooper=9))
    outcome = cli(
        "validate", tmp_path / "list.yaml", "--data", data, "--rules", tmp_path / "raid.yaml", "--format", "json"
    )
    (report,) = outcome.json["rosters"]
    assert (report["costs"], report["book_costs"]) == ({"pts": 45}, {"pts": 50})
    assert [finding["rule"] for finding in report["findings"]] == ["R-2"]

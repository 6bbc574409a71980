"""No player takes another's name, place or team, and a count of models is that on the table."""

import csv

import pytest

from catconv import roster_cards, validate
from tests.builders import catalogue, category, model, named, of_category, profile, system, unit, write_game
from tests.validation.event_folders import DATA, write_event, write_list

LIST = "game: Skirmish\nfaction: Wardens\narmy: [Captain, Warden Squad]\n"
STATS = named("profileType", "Unit", characteristicTypes=[{"id": "T", "name": "T"}])
BOX = "+ TEAM: {}\n+ FACTION KEYWORD: Wardens\n+ TOTAL ARMY POINTS: 110pts\n\n"
BOX += "1x Captain (60 pts)\n5x Warden Squad (50 pts)\n"


def write_riders(tmp_path):
    steed = model("Steed", profile("Steed", T=5), subType="mount")
    riders = unit(
        "Riders",
        of_category("Cavalry"),
        model("Rider", profile("Rider", T=3), steed, pts=10),
        model("Herald", subType="crew"),
    )
    write_game(tmp_path / "data", system(STATS, category("Cavalry")), catalogue("Elves", riders))
    (tmp_path / "list.yaml").write_text("faction: Elves\narmy: [Riders: [10x Rider: [Steed], Herald]]\n", "utf-8")


def judged(folder, *rows):
    with (folder / "form.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return validate(folder / "form.csv", data=DATA)


@pytest.mark.parametrize(
    ("headings", "cells", "players"),
    [
        (["Who", "Are you a new player?"], [["Anna", "Yes"], ["Ben", "Yes"]], ["Anna", "Ben"]),
        (["Player #", "Name"], [["1", "Anna"], ["1", "Ben"]], ["Anna", "Ben"]),
        (["Anything else?"], [["Nut allergy"], ["Vegan"]], [None, None]),
        (["Megjegyzés"], [["Nut allergy"], [""]], [None, None]),
        (["Name"], [["n/a"], ["N/A"]], ["n/a", "N/A"]),
    ],
)
def test_what_is_no_name_replaces_no_list(tmp_path, headings, cells, players):
    reports = judged(tmp_path, [*headings, "List"], *([*row, LIST] for row in cells))
    assert [(report.player, report.replaced_by) for report in reports] == [(player, None) for player in players]


@pytest.mark.parametrize(
    ("above", "rows"), [([], [1, 2]), ([["Who", "Side", "Army"]], [2, 3])], ids=["no headings", "unknown headings"]
)
def test_first_answer_without_a_list_is_not_taken_for_the_headings(tmp_path, above, rows):
    reports = judged(tmp_path, *above, ["Anna", "Team A", "later"], ["Ben", "Team A", LIST])
    assert [(report.row, report.legal) for report in reports] == list(zip(rows, [None, True], strict=True))


@pytest.mark.parametrize(("address", "codes"), [("b@example.org", ["namesake"]), ("A@example.org", []), ("", [])])
def test_list_from_another_address_says_what_it_replaces(tmp_path, address, codes):
    rows = [["Mail", "Name", "List"], ["a@example.org", "Chris", LIST], [address, "Chris", LIST]]
    reports = judged(tmp_path, *rows)
    assert [finding.code for finding in reports[1].findings] == codes
    assert "example.org" not in repr(reports)


def test_list_that_names_another_team_than_its_folder_needs_a_look(tmp_path):
    write_list(tmp_path / "lists" / "Blue" / "a.yaml")
    write_list(tmp_path / "lists" / "Red" / "c.yaml")
    (tmp_path / "lists" / "Blue" / "b.txt").write_text(BOX.format("Red"), encoding="utf-8")
    (tmp_path / "lists" / "late").mkdir()
    (tmp_path / "lists" / "late" / "d.txt").write_text(BOX.format("Red"), encoding="utf-8")
    event = write_event(tmp_path, "team rules: [{id: T-1, says: Few, Count: List, at most: 3}]")
    reports = validate(tmp_path / "lists", rules=event)
    assert [report.file[-5:] for report in reports if not report.legal] == ["b.txt"]


@pytest.mark.parametrize(
    ("rule", "is_legal"),
    [
        ("each: unit, count: model, at most: 10", True),
        ("each: unit, count: model, at least: 11", False),
        ("count: model, exactly: 10", True),
        ("count: Steed, at most: 9", False),
        ("count: {is: model, all: Steed}, at most: 9", False),
        ("each: model, stat: T, at most: 4", False),
        ("each: model, lacks: Cavalry", False),
        ("each: model, when: Cavalry, stat: T, at most: 4", False),
        ("count: {is: model, all: Cavalry}, exactly: 10", True),
        ("count: {is: model, not: Cavalry}, at most: 0", True),
        ("count: Cavalry, exactly: 1", True),
    ],
)
def test_models_have_their_units_keywords_and_mounts_and_crew_are_no_further_ones(tmp_path, rule, is_legal):
    write_riders(tmp_path)
    event = write_event(tmp_path, f"rules: [{{id: H-1, says: So, {rule}}}]")
    [report] = validate(tmp_path / "list.yaml", rules=event)
    assert {finding.rule for finding in report.findings} == (set() if is_legal else {"H-1"})


def test_card_counts_no_mounts_or_crew(tmp_path):
    write_riders(tmp_path)
    [card] = roster_cards(tmp_path / "list.yaml", data=tmp_path / "data").cards
    assert card.size == 10

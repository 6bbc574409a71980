"""The table and the page hold nothing that was meant for the organiser alone."""

import shutil
from dataclasses import replace

import pytest

import catconv
from catconv.submissions.provenance import Provenance
from catconv.validation.public import list_names, public_report
from catconv.validation.results import Event
from tests.validation.event_folders import DATA, write_event, write_list

ARMY = "+ FACTION KEYWORD: Wardens\n\n1x Captain (60 pts)\n1x Warden Squad (50 pts)\n"
PRIVATE = "Ring 07700 900123"


def published(cli, folder, *arguments):
    """Return what the organiser is shown, and the two files for the players."""
    page, table = folder / "page.html", folder / "table.csv"
    outcome = cli("validate", *arguments, "--explain", "--table", page, "--table", table)
    return outcome.out, page.read_text(encoding="utf-8") + table.read_text(encoding="utf-8")


def test_no_path_of_the_organisers_is_passed_on(cli, tmp_path):
    folder = tmp_path / "private-folder"
    write_list(folder / "lists/illegal.yaml", "Captain", "Captain", "Captain")
    (folder / "lists/other-game.yaml").write_text("game: Chess\nfaction: White\narmy: [Rook]")
    export = (DATA.parent / "legal.ros").read_text(encoding="utf-8")
    (folder / "lists/other-game.ros").write_text(export.replace('gameSystemId="', 'gameSystemId="x'), encoding="utf-8")
    (folder / "lists/torn.ros").write_text("<roster")
    event = write_event(folder, "rules: [{id: E-1, says: Few, each name: unit, count: unit, at most: 1}]\n")
    for is_data_damaged in False, True:
        if is_data_damaged:
            (folder / "data/torn.cat").write_text("<catalogue")
        shown, public = published(cli, tmp_path, folder / "lists", folder / "absent.ros", "--rules", event)
        assert "private-folder" in shown
        assert "private-folder" not in public
        assert "cannot be judged on the data at hand" in public


@pytest.mark.parametrize(
    "text",
    [
        f"{PRIVATE}\n\n{ARMY}",
        f"{PRIVATE} about the Captain\n\n{ARMY}",
        f"{ARMY}\nCheers,\n{PRIVATE}\n",
        f"{ARMY}\n{PRIVATE}\n",
        f"{ARMY}{PRIVATE}\n",
        f"{ARMY}- {PRIVATE}\n",
        f"{ARMY}  • 1x {PRIVATE}\n",
        f"{ARMY}Telephone: 07700 900123\n",
        f"{ARMY}12 Sample Street, 900123\n",
        f"{ARMY}\n{PRIVATE} if it is too much (110 pts)\n",
        f"{PRIVATE} about my list (60 points)\n\nWardens\n\nCaptain (60 points)\n",
        f"+ TELEPHONE: 07700 900123\n{ARMY}",
        f"+ POINTS LIMIT: {PRIVATE}\n{ARMY}",
        f"{PRIVATE}: after six\ngame: Skirmish\narmy: [Captain]\n",
        f"game: Skirmish\narmy:\n  - Captain\n{PRIVATE}\n",
        f"game: Skirmish\nfaction: Wardens\narmy:\n  - Captain\n  - {PRIVATE}\n",
    ],
)
def test_no_line_around_a_list_is_passed_on(cli, tmp_path, text):
    (tmp_path / "army.txt").write_text(text, encoding="utf-8")
    _, public = published(cli, tmp_path, tmp_path / "army.txt", "--data", DATA)
    assert "army.txt" in public
    assert "900123" not in public


@pytest.mark.parametrize(
    "text",
    [
        f"{ARMY}12 Sample Street\n",
        f"{ARMY}2x tickets to Sample Street\n",
        "Hello from 12 Sample Street (60 points)\n\nWardens\n\nCaptain (60 points)\n",
    ],
)
def test_an_address_beside_the_units_or_in_the_title_is_for_the_organiser_alone(cli, tmp_path, text):
    (tmp_path / "army.txt").write_text(text, encoding="utf-8")
    shown, public = published(cli, tmp_path, tmp_path / "army.txt", "--data", DATA)
    assert "Sample Street" in shown
    assert "Sample Street" not in public


def test_the_players_are_told_of_a_misspelt_unit_and_a_misspelt_house_rule(cli, tmp_path):
    (tmp_path / "army.txt").write_text(ARMY + "1x Stridder Tank (110 pts)\n", encoding="utf-8")
    assert "no unit is called 'Stridder Tank'" in published(cli, tmp_path, tmp_path / "army.txt", "--data", DATA)[1]
    event = write_event(tmp_path, "rules: [{id: E-1, says: Banned, each: unit, lacks: Dragon}]\n")
    _, public = published(cli, tmp_path, tmp_path / "army.txt", "--rules", event)
    assert "is called &#39;Dragon&#39;, so a house rule cannot be applied" in public
    assert "no verdict,cannot be judged until a house rule is corrected" in public


def test_a_link_in_place_of_a_list_keeps_no_secret(cli, tmp_path):
    shown, public = published(cli, tmp_path, "https://example.org/army.ros?token=hunter22", "--data", DATA)
    assert "army.ros" in public
    assert "hunter22" not in shown + public


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "https://example.org/a.git",
            "Skirmish, from https://example.org/a.git at v2 (commit 0123456789 of 2025-03-01)",
        ),
        ("/home/judge/a.git", "Skirmish (commit 0123456789 of 2025-03-01)"),
        ("file:///home/judge/a.git", "Skirmish (commit 0123456789 of 2025-03-01)"),
    ],
)
def test_the_data_is_named_by_its_game_its_web_address_and_its_commit(tmp_path, source, expected):
    (report,) = catconv.validate(write_list(tmp_path / "a.yaml"), data=DATA)
    data = Provenance("/home/judge/event-data", "0123456789abcdef", "2025-03-01T10:00:00+00:00")
    assert public_report(replace(report, data=data, event=Event("Open", source, "v2"))).data == expected


def test_an_event_without_a_name_is_not_called_by_its_path(cli, tmp_path):
    folder = shutil.copytree(DATA, tmp_path / "private-folder" / "data").parent
    _, public = published(cli, tmp_path, write_list(tmp_path / "a.yaml"), "--rules", write_event(folder, ""))
    assert "private-folder" not in public


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (["lists/a.ros", "lists/reds/a.ros"], ["a.ros", "reds/a.ros"]),
        (["lists/a.ros", "{here}/lists/b.ros", "-"], ["a.ros", "b.ros", "-"]),
        (["lists/a.ros", "../late/a.ros"], ["a.ros", "late/a.ros"]),
        (["lists/a.ros", "/elsewhere/private/a.ros"], ["a.ros", "a.ros (2)"]),
    ],
)
def test_a_list_is_named_without_the_organisers_folders(tmp_path, monkeypatch, files, expected):
    here = tmp_path / "judge"
    here.mkdir()
    monkeypatch.chdir(here)
    assert list_names([file.format(here=here) for file in files]) == expected

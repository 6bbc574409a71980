"""A long report says each thing once, keeps what matters of a problem, and asks only those who can mend it."""

import html

import pytest

import catconv
from catconv.validation.public import public_report, shortened
from catconv.validation.reply import reply_to
from tests.validation.event_folders import DATA, write_event, write_list
from tests.validation.test_page import ARMY, judged, written

ONE_FACTION = "team rules: [{id: T-1, says: No faction twice, each name: faction, count: list, at most: 1}]\n"


@pytest.mark.parametrize("name", ["page.html", "table.md"])
def test_name_that_the_game_lacks_is_told_once_above_the_lists(tmp_path, name):
    files = [write_list(tmp_path / f"{letter}.yaml") for letter in "abc"]
    event = write_event(tmp_path, "rules: [{id: E-1, says: Banned, each: unit, lacks: Dragon}]\n")
    public = written(catconv.validate(files, rules=event), tmp_path / name)
    assert public.count("Dragon") == 1
    assert public.index("Dragon") < public.index("a.yaml")


def test_page_tells_a_finding_that_recurs_once_with_all_its_lines(tmp_path):
    report = judged(tmp_path, ARMY + "1x Zeppelin (1 pts)\n" * 2 + "1x Blimp (1 pts)\n")
    page = html.unescape(written([report], tmp_path / "page.html"))
    assert page.count("<p>no unit is called 'Zeppelin'") == 1
    assert "[lines 5, 6]" in page
    assert "[line 7]" in page


def test_report_tells_a_warning_that_recurs_once_but_each_error(cli, tmp_path):
    text = ARMY + "5x Warden Sqaud (50 pts)\n" * 2 + "1x Zeppelin (1 pts)\n" * 2
    (tmp_path / "army.txt").write_text(text, encoding="utf-8")
    out = cli("validate", tmp_path / "army.txt", "--data", DATA).out
    assert "  warning: 'Warden Sqaud' was read as 'Warden Squad' [lines 5, 6]\n" in out
    assert out.count("error: no unit is called 'Zeppelin'") == 2


@pytest.mark.parametrize(
    ("problem", "shown"),
    [
        ("Patrol › Strider: not allowed", "Patrol › Strider: not allowed"),
        (f"{'F' * 80} › Patrol › Strider: not allowed", "… › Patrol › Strider: not allowed"),
        (f"Force › Patrol › Tank: a › {'b' * 90}", f"… › Tank: a › {'b' * 75}…"),
        ("x" * 90, "x" * 90),
        ("x" * 91, "x" * 89 + "…"),
    ],
)
def test_long_problem_loses_the_way_to_the_unit_before_its_own_words(problem, shown):
    assert shortened(problem) == shown


@pytest.mark.parametrize(("lists", "is_told"), [(2, False), (3, True)])
def test_report_counts_the_lists_with_other_prices_if_they_are_many(cli, tmp_path, lists, is_told):
    for number in range(lists):
        (tmp_path / f"{number}.txt").write_text(ARMY.replace("60 pts", "50 pts"), encoding="utf-8")
    (tmp_path / "right.txt").write_text(ARMY, encoding="utf-8")
    out = cli("validate", tmp_path, "--data", DATA).out
    assert (f"\n{lists} lists have other prices than the data: " in out) is is_told


@pytest.mark.parametrize(
    ("own", "team", "mates", "asked"),
    [
        (ARMY, "Reds", "", "We found no error in the list itself, and will tell you if we need it again."),
        (ARMY, "Reds", ARMY, "Please settle this with your team. Whoever changes a list should send it again."),
        (ARMY, "", ARMY, "Please tell us which team you are in."),
        (ARMY + "1x Captain (60 pts)\n" * 3, "Reds", ARMY, "Please correct it and send it again."),
    ],
)
def test_player_is_not_asked_to_mend_a_list_whose_only_errors_are_the_teams(tmp_path, own, team, mates, asked):
    form = f'Name,Team,Army list\nPlayer 1,{team},"{own}"\nPlayer 2,Reds,"{mates}"\n'
    (tmp_path / "form.csv").write_text(form, encoding="utf-8")
    first, _ = catconv.validate(tmp_path / "form.csv", rules=write_event(tmp_path, ONE_FACTION))
    assert reply_to(public_report(first))[-1] == asked


def test_unused_waiver_of_a_team_does_not_deny_the_error_of_another_team(cli, tmp_path):
    write_list(tmp_path / "lists/Reds/a.yaml")
    write_list(tmp_path / "lists/Blues/b.yaml")
    write_list(tmp_path / "lists/Blues/c.yaml")
    event = write_event(tmp_path, ONE_FACTION + "waivers: [{team: Reds, rule: T-1, reason: Agreed}]\n")
    assert "no list of that team has an error 'T-1'" in cli("validate", tmp_path / "lists", "--rules", event).out


@pytest.mark.parametrize(("line", "is_noted"), [("Created with Sabre: The App", False), ("Leading: Sabre", True)])
def test_footer_of_an_app_that_is_called_like_a_weapon_gets_no_note(tmp_path, line, is_noted):
    report = judged(tmp_path, f"{ARMY}{line}\n")
    assert any("names a weapon" in finding.message for finding in report.findings) is is_noted

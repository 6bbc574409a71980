"""What a careless or hopeful player adds to a list keeps it from being legal, and is not shown to other players."""

import pytest

from catconv.lists.pasted.lines import points_in
from tests.builders import catalogue, force, model, system
from tests.lists.legion import Read, game_of, pasted

CAPTAIN = "Captain (50 points)\n• 1x Knife\n• 1x Slug pistol\n"
GUARDS = "• 1x Sergeant\n  ◦ 1x Rifle\n• 4x Guard\n  ◦ 4x Rifle\n  ◦ 4x Knife\n"


def errors(found):
    return [each.code for each in found.findings if each.severity == "error"]


@pytest.mark.parametrize("head", ["2x Guards", "Guards x2", "Guards (x2)"])
@pytest.mark.parametrize("details", ["", GUARDS])
def test_two_squads_at_the_price_of_one_need_a_look(head, details):
    assert errors(pasted(f"{head} (52 points)\n{details}")) == ["count-differs"]


def test_a_force_with_a_count_needs_a_look():
    assert errors(Read("++ 2x Army (Empire - Legion) [50pts] ++\nCaptain [50pts]\n")) == ["count-differs"]


@pytest.mark.parametrize(
    "line",
    ["# Khârn’s Crown", "+ Khârn’s Crown +", "Cheers\nKhârn’s Crown", "+++ Tank (100) +++", "Thanks, 100 - Tank"],
)
def test_an_enhancement_or_a_unit_in_a_line_that_is_not_read_needs_a_look(line):
    assert errors(pasted(f"{CAPTAIN}{line}\n")) == ["passed-over"]


def test_an_army_may_be_named_after_an_enhancement():
    found = Read(f"Khârn’s Crown\nLegion\nWar (1000 points)\nStorm\n{CAPTAIN}")
    assert [(each.code, each.severity) for each in found.findings] == [("passed-over", "warning")]


def test_a_second_enhancement_in_brackets_needs_a_look():
    assert errors(pasted(f"{CAPTAIN}• Enhancement: Khârn’s Crown (and Sun pistol)\n")) != []


def test_a_unit_is_no_nickname_for_another():
    assert errors(pasted("Tank (Captain) (50 points)\n")) == ["passed-over"]


@pytest.mark.parametrize("remark", ["(a pair)", "- full size"])
def test_a_size_in_words_needs_a_look(remark):
    assert errors(pasted(f"Guards (52 points) {remark}\n{GUARDS}")) == ["unknown-name"]


@pytest.mark.parametrize("line", ["Tank (borrowed from Zebedee) (100 points)", "Tank (100 points) - 2 are Zebedee's"])
def test_a_remark_on_a_unit_is_not_public(line):
    (finding,) = [each for each in pasted(f"{line}\n").findings if "Zebedee" in each.message]
    assert "Zebedee" not in finding.redacted


def test_a_very_long_number_is_searched_once():
    assert points_in("9" * 200_000 + "x Tank (5 pts)") == 5


@pytest.mark.parametrize("line", ["Captain (Bike) (90 points)", "Captain (90 points) on a bike"])
def test_a_dearer_unit_under_the_name_of_a_cheaper_one_needs_a_look(line):
    host = catalogue("Host", model("Captain", pts=50), model("Captain on Bike", pts=90), model("Tank", pts=10))
    found = Read(f"Host\n{line}\nTank (10 points)\n", game_of(system(force("Army")), host))
    assert found.said() == [
        (2, "Captain costs 50 points, not the 90 of the list; if it is 'Captain on Bike', write that name")
    ]


def test_a_field_that_names_a_unit_which_the_army_lacks_needs_a_look():
    assert errors(Read(f"+ FACTION KEYWORD: Legion\n+ ALLIED UNITS: Tank\n{CAPTAIN}")) == ["passed-over"]


def test_a_size_with_the_points_of_a_smaller_one_is_held_to_those():
    found = Read(f"Legion\nWar (300 points)\nStorm\n{CAPTAIN}")
    assert list(found.roster.cost_limits.values()) == [300]

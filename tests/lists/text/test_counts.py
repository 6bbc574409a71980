"""Counts and numbers, in each way that players write them."""

import pytest

from catconv.lists.pasted.lines import points_in
from catconv.lists.reader import read_list
from tests.builders import catalogue, entry, model, system, unit
from tests.lists.legion import Read, game_of

SCOUTS = unit("Team", model("Scout", pts=20), entry("Grenade", pts=1), entry("Imp", pts=3), entry("Imp x2", pts=5))
WAYS = ["Scout x10", "Scout x 10", "Scout ×10", "Scout×10", "Scout 10x", "Scout (10)", "Scout (x10)", "10 x Scout"]
WAYS += ["10 Scouts", "x10 Scout", "10xScout", "Scout: 10", "Scouts (10 models)"]


def read(text):
    return Read(text, game_of(system(), catalogue("Legion", SCOUTS, model("Walker", pts=200))))


@pytest.mark.parametrize("written", WAYS)
@pytest.mark.parametrize("layout", ["army:\n  - Team:\n    - {}", "Team (200 pts)\n• {}"])
def test_a_count_of_models_is_read_wherever_it_stands(layout, written):
    found = read(layout.format(written))
    assert (found.units, found.findings) == (["Team [10x Scout]"], [])


@pytest.mark.parametrize(
    "text", ["army: [Walker x2]", "army: [Walker (2)]", "Walker x2 (400 pts)", "Legion\nWalker (2) (400 pts)"]
)
def test_a_count_may_follow_a_unit(text):
    assert read(text).points == 400


def test_a_count_may_follow_wargear():
    assert read("army: [Team: [Grenade x3]]").points == 3


def test_the_datas_own_name_comes_before_a_count():
    assert [read(f"army: [Team: [{name}]]").points for name in ("Imp x2", "Imp x3")] == [5, 9]


@pytest.mark.parametrize("written", ["Scout 10", "2x Scout x5"])
def test_a_number_that_is_not_clearly_a_count_is_an_error(written):
    assert [line for line, _ in read(f"army: [Team: [{written}]]").said("error")] == [1]


def test_numbered_units_are_read_in_full():
    found = read("army:\n  - Team #1: [10x Scout]\n  - Team #2: [Scout #1 x5]")
    assert (found.points, found.findings) == (300, [])
    assert [team.custom_name for team in found.roster.forces[0].selections] == ["Team #1", "Team #2"]


def test_a_remark_after_a_pasted_unit_is_not_dropped_unsaid():
    assert read("Legion\nWalker (old) (200 pts)").said("warning") == [(2, "'Walker (old)' was read as 'Walker'")]


def test_two_named_units_on_one_line_are_not_taken_for_one():
    assert [line for line, _ in read('army:\n  - Team "Eyes", Walker "Legs"').said("error")] == [2]


@pytest.mark.parametrize("limit", ["2,000", "2.000", "2\u202f000", "2000 pts"])
@pytest.mark.parametrize("layout", ["limit: {}\narmy: []", "+ POINTS LIMIT: {}\nWalker (200 pts)"])
def test_a_lists_limit_may_have_its_thousands_marked(layout, limit):
    assert read_list(layout.format(limit).encode(), "list").limit == 2000


@pytest.mark.parametrize("text", ["1995/2000 pts", "1.995 of 2.000 points", "1,995pts / 2,000pts", "[90 PL, 1995pts]"])
def test_a_total_out_of_a_limit_is_the_total(text):
    assert points_in(text) == 1995


def test_a_first_unit_with_a_count_or_a_number_is_not_taken_for_a_title():
    assert read("Walker x2 (400 pts)\nWalker #3 (200 pts)\nWalker (200 pts)").points == 800

"""Costs on categories and repeats on condition groups mean the same in every form of a file."""

import pytest

import catconv
from catconv.conversion.run import convert
from tests.builders import (
    Element,
    catalogue,
    category,
    cost,
    for_every,
    force,
    modifier,
    of_category,
    system,
    unit,
    when,
    write_game,
)


def roster_on(data):
    roster = catconv.load_game(data).new_roster()
    roster.add_force("Army", "Orcs").select("Mob")
    return roster


@pytest.mark.parametrize("forms", [["xml"], ["normalized"], ["xml", "normalized", "newrecruit"]])
def test_a_rewrite_keeps_them_and_what_is_unknown(tmp_path, forms):
    thrice = Element("conditionGroup", when("atLeast", 1, "any"), for_every(1, "any", repeats=3), type="and")
    mob = unit("Mob", modifier("increment", "pts", 100, thrice, unless="raining"))
    slots = of_category("Core"), of_category("Rare", cost(20))
    rules = system(category("Core", cost(5)), category("Rare"), force("Army", *slots))
    data = write_game(tmp_path / "data", rules, catalogue("Orcs", mob))
    for form in forms:
        convert(data, tmp_path / form, to=form)
        data = tmp_path / form

    roster = roster_on(data)
    assert roster.costs == {"pts": 325}
    assert [finding.code for finding in roster.findings()] == ["unknown-construct"]

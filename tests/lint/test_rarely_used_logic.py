"""Lint knows what the engine reads, and what it ignores."""

import pytest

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
)


def priced_unit(*tests):
    return unit("Mob", of_category("Core", primary=True), modifier("increment", "pts", 1, *tests))


def game(*tests):
    rules = system(category("Core", cost(5)), force("Army", of_category("Core", cost(7))))
    return rules, catalogue("Orcs", priced_unit(*tests))


REPEATING_GROUP = Element("conditionGroup", when("atLeast", 1, "any"), for_every(1, "any", repeats=3), type="and")


def test_costs_on_categories_and_repeats_on_condition_groups_are_known(linted):
    assert linted(*game(REPEATING_GROUP)) == []


@pytest.mark.parametrize("test", [for_every(100, "no child", "roster", field="limit::pts"), when("always", 1, "gone")])
def test_an_id_that_is_never_read_does_not_dangle(linted, test):
    assert linted(*game(test)) == []


def test_the_id_in_a_share_of_the_limit_dangles(linted):
    share = when("atLeast", 25, "gone", "roster", field="limit::pts", percentValue=True)
    assert [code for code, _ in linted(*game(share))] == ["dangling-condition"]

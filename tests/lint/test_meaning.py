import pytest

from tests.builders import (
    at_least,
    at_most,
    catalogue,
    entry,
    group,
    in_shared,
    link,
    modifier,
    named,
    profile,
    rule,
    system,
    unit,
    when,
)


@pytest.fixture
def in_a_mob(linted):
    def run(*children, shared=(), **options):
        orcs = catalogue("Orcs", unit("Mob", *children), *map(in_shared, shared))
        return linted(system(named("profileType", "Unit")), orcs, engine=False, **options)

    return run


def test_a_minimum_above_its_maximum_is_an_error(in_a_mob):
    found = in_a_mob(entry("Axe", at_least(2), at_most(1)))
    assert found == [("min-above-max", "Mob > Axe: needs at least 2 and allows at most 1")]


def test_a_links_limits_count_with_its_targets(in_a_mob):
    found = in_a_mob(link("Axe", at_least(2)), shared=[entry("Axe", at_most(1))])
    assert found == [("min-above-max", "Mob > Axe: needs at least 2 and allows at most 1")]


def test_a_targets_fault_is_not_repeated_for_each_link(in_a_mob):
    found = in_a_mob(link("Axe", at_most(5, id="five")), shared=[entry("Axe", at_least(2), at_most(1))])
    assert found == [("min-above-max", "Axe: needs at least 2 and allows at most 1")]


@pytest.mark.parametrize(
    "parts",
    [
        [at_most(-1)],
        [at_most(1, scope="self")],
        [at_most(1, field="pts")],
        [at_most(1), modifier("increment", "max", 1, when("atLeast", 1, "any"))],
    ],
)
def test_limits_that_can_both_hold_are_accepted(in_a_mob, parts):
    assert in_a_mob(entry("Axe", at_least(2), *parts)) == []


def test_a_modifier_of_a_copied_constraint_id_elsewhere_excuses_nothing(in_a_mob):
    found = in_a_mob(entry("Axe", at_least(2), at_most(1)), entry("Bow", at_most(1), modifier("set", "max", 2)))
    assert [code for code, _ in found] == ["min-above-max"]


def test_a_group_of_one_cannot_hold_two_required_members(in_a_mob):
    found = in_a_mob(group("Arms", at_most(1), entry("Axe", at_least(1)), group("Bows", at_least(1), entry("Bow"))))
    assert found == [("impossible-group", "Mob > Arms: allows at most 1, but its members' minimums add up to 2")]


def test_a_group_cannot_need_more_than_its_members_allow(in_a_mob):
    found = in_a_mob(group("Arms", at_least(3), entry("Axe", at_most(1)), entry("Bow", at_most(1))))
    assert found == [("impossible-group", "Mob > Arms: needs at least 3, but its members' maximums add up to 2")]


def test_a_member_that_can_be_hidden_is_not_required(in_a_mob):
    bow = entry("Bow", at_least(1), modifier("set", "hidden", "true", when("atLeast", 1, "Axe")))
    assert in_a_mob(group("Arms", at_most(1), entry("Axe", at_least(1)), bow)) == []


def test_a_shared_group_may_get_its_members_from_its_links(in_a_mob):
    assert in_a_mob(link("Arms", entry("Axe"), type="selectionEntryGroup"), shared=[group("Arms", at_least(1))]) == []


@pytest.mark.parametrize(
    ("default", "expected"),
    [
        ("to-Axe", []),
        ("none", []),
        ("Bow", [("default-outside-group", "Mob > Arms: its default is 'Mob > Bow', which is not in the group")]),
        ("gone", [("default-outside-group", "Mob > Arms: its default is gone, which does not exist")]),
    ],
)
def test_a_default_must_be_in_its_group(in_a_mob, default, expected):
    arms = group("Arms", link("Axe"), defaultSelectionEntryId=default)
    assert in_a_mob(arms, entry("Bow"), shared=[entry("Axe")]) == expected


def test_a_profile_on_a_group_is_never_printed_but_a_rule_there_is_advice(in_a_mob):
    found = in_a_mob(group("Arms", profile("Boy"), rule("Advice", "Pick one.")))
    assert found == [("profile-on-group", "Mob > Arms: the group has the profile 'Boy', which is never printed")]


def test_a_shared_entry_is_unused_until_something_leads_to_it(in_a_mob):
    shared = [entry("Axe"), entry("Bow"), rule("Rage", "Charge.")]
    found = in_a_mob(link("Axe"), modifier("add", "add-info", "Rage"), shared=shared)
    assert found == [("unused-shared", "Bow: no link leads to this shared entry")]


def test_only_space_at_the_end_of_a_name_is_stray(in_a_mob):
    joined = entry("Squad of ", modifier("append", "name", "five", join=""))
    found = in_a_mob(entry("  First"), entry("Axe\N{NO-BREAK SPACE}"), joined)
    assert found == [("trailing-space", "Mob > Axe: the name ends in white space")]


def test_a_stale_name_is_reported_only_if_asked_for(in_a_mob):
    assert in_a_mob(link("Axe"), shared=[entry("Great axe", id="Axe")]) == []
    found = in_a_mob(link("Axe"), shared=[entry("Great axe", id="Axe")], select=["stale-name"])
    assert found == [("stale-name", "Mob > Axe: its target is called 'Great axe'")]

import pytest

from catconv.engine.edits import deselect, remove, select, set_count
from catconv.errors import LimitError
from tests.builders import at_least, at_most, entry, for_every, group, in_shared, link, model, modifier, unit, when
from tests.engine.armies import army, contents, said


def test_a_minimum_that_a_modifier_lowers_is_still_on_by_default():
    assert contents(select(army(unit("Hero", entry("Hat", at_least(1), modifier("set", "min", 0)))), "Hero")) == [
        ("Hat", 1)
    ]


@pytest.mark.parametrize(("app", "expected"), [("newrecruit", [("Hat", 2)]), ("battlescribe", [])])
def test_new_recruit_follows_a_raised_minimum(app, expected):
    assert (
        contents(select(army(unit("Hero", entry("Hat", at_least(0), modifier("set", "min", 2))), app=app), "Hero"))
        == expected
    )


@pytest.mark.parametrize(
    ("app", "default", "expected"),
    [
        ("newrecruit", "", [("Axe", 1), ("Bow", 2)]),
        ("newrecruit", "none", []),
        ("newrecruit", "Bow", [("Bow", 3)]),
        ("battlescribe", "", []),
    ],
)
def test_a_group_is_filled_from_its_default_or_in_order(app, default, expected):
    arms = group("Arms", at_least(3), entry("Axe", at_most(1)), entry("Bow"), defaultSelectionEntryId=default)
    assert contents(select(army(unit("Hero", arms), app=app), "Hero")) == expected


def test_a_modifier_changes_a_groups_default():
    arms = group(
        "Arms",
        at_least(1),
        entry("Axe"),
        entry("Bow"),
        modifier("set", "defaultSelectionEntryId", "Bow"),
        defaultSelectionEntryId="Axe",
    )
    assert contents(select(army(unit("Hero", arms)), "Hero")) == [("Bow", 1)]


def test_an_entry_whose_maximum_is_zero_is_passed_over():
    assert (
        contents(
            select(army(unit("Hero", entry("Notice", at_least(1), at_most(1), modifier("set", "max", 0)))), "Hero")
        )
        == []
    )


def test_a_list_of_default_amounts_makes_several_selections_and_equips_each_in_turn():
    gor = model("Gor", at_least(10), entry("Champion", defaultAmount="1,0, ,0"), defaultAmount="1,1,1,7")
    herd = select(army(unit("Herd", gor)), "Herd")
    assert [(each.number, contents(each)) for each in herd.selections] == [
        (1, [("Champion", 1)]),
        (1, []),
        (1, []),
        (7, []),
    ]


def test_a_modifier_changes_a_default_amount():
    assert contents(select(army(unit("Hero", entry("Hat", modifier("set", "defaultAmount", 2)))), "Hero")) == [
        ("Hat", 2)
    ]


def test_an_automatic_amount_follows_its_limits_up_and_down():
    limits = at_least(0, automatic=True), at_most(0, automatic=True)
    raising = (modifier("increment", id, 1, for_every(1, "model")) for id in ("min", "max"))
    squad = select(army(unit("Squad", model("Trooper"), entry("Armour", *limits, *raising))), "Squad")
    troopers = select(squad, "Trooper", 5)
    assert contents(squad) == [("Trooper", 5), ("Armour", 5)]
    set_count(troopers, 2)
    assert contents(squad) == [("Trooper", 2), ("Armour", 2)]


def test_nothing_else_is_refilled():
    hero = select(army(unit("Hero", entry("Hat", at_least(1)))), "Hero")
    deselect(hero.selections[0])
    assert said(hero) == ["Army › Hero: no Hat, at least 1 needed"]


def test_defaults_see_the_roster_as_it_stands():
    host = army(
        unit("Pact"),
        unit(
            "Hero", entry("Mark", at_least(1), modifier("set", "hidden", "true", when("equalTo", 0, "Pact", "force")))
        ),
    )
    before = select(host, "Hero")
    select(host, "Pact")
    assert (contents(before), contents(select(host, "Hero"))) == ([], [("Mark", 1)])


def test_an_entry_that_requires_itself_is_left_unfinished():
    doll = select(army(link("Doll"), in_shared(entry("Doll", link("Doll", at_least(1), id="inner")))), "Doll")
    assert said(doll) == ["Army › Doll › Doll: no Doll, at least 1 needed"]


def test_defaults_past_the_limit_of_selections_are_refused(monkeypatch):
    monkeypatch.setattr("catconv.engine.members.MAX_SELECTIONS", 50)
    monkeypatch.setattr("catconv.formats.limits.MAX_SELECTIONS", 50)
    with pytest.raises(LimitError, match="50 selections"):
        select(army(unit("Horde", model("Rat", at_least(10**9), entry("Tail")))), "Horde")


def test_an_excess_that_the_player_chose_is_kept_though_its_limit_is_automatic():
    hero = select(army(unit("Hero", entry("Hat", at_most(1, automatic=True)), entry("Cane"))), "Hero")
    select(hero, "Hat", 2), select(hero, "Cane")
    assert said(hero) == ["Army › Hero: 2× Hat, at most 1 allowed"]


def rider():
    """Each mount has its own gun. The horse is the default, and is written last."""

    def guns(name, other):
        changes = [("min", 0), ("max", 0), ("hidden", True)]
        modifiers = (modifier("set", field, value, when("atLeast", 1, other)) for field, value in changes)
        limits = at_least(1, automatic=True), at_most(1, automatic=True)
        return group(f"{name}s", entry(name), entry(f"Fine {name}"), *limits, *modifiers)

    mounts = group("Mounts", entry("Horse"), entry("Bike"), at_least(1), defaultSelectionEntryId="Horse")
    return select(army(unit("Rider", guns("Bow", "Bike"), guns("Cannon", "Horse"), mounts)), "Rider")


def test_a_default_that_a_later_default_hides_is_dropped():
    assert contents(rider()) == [("Bow", 1), ("Horse", 1)]


def test_a_default_that_hides_itself_is_dropped():
    hiding = modifier("set", "hidden", "true", when("atLeast", 1, "any", "force"))
    assert contents(army(entry("Notice", at_least(1), hiding, pts=500), entry("Size", at_least(1)))) == [("Size", 1)]


def test_a_group_follows_its_automatic_limits_when_they_change():
    mounted = rider()
    remove(mounted.selections[1])
    select(mounted, "Bike")
    assert (contents(mounted), said(mounted)) == ([("Cannon", 1), ("Bike", 1)], [])
    remove(mounted.selections[0])
    select(mounted, "Fine Cannon")
    assert contents(mounted) == [("Bike", 1), ("Fine Cannon", 1)]


def test_a_group_without_a_default_is_filled_from_its_own_entries_before_its_groups():
    pistols = group("Pistol", at_least(1), group("Upgrades", entry("Plasma")), link("Plain"))
    assert contents(select(army(unit("Hero", pistols), in_shared(entry("Plain"))), "Hero")) == [("Plain", 1)]

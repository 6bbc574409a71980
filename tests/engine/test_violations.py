import pytest

from catconv.engine.edits import add_force, deselect, select
from catconv.messages.violations import findings_of
from tests.builders import (
    at_least,
    at_most,
    category,
    entry,
    for_every,
    force,
    group,
    in_shared,
    link,
    model,
    modifier,
    of_category,
    unit,
    when,
)
from tests.engine.armies import army, said

DEEP = {"includeChildSelections": True}


def test_a_finding_says_where_what_and_for_how_many_models():
    launcher = entry("Launcher", at_most(0), modifier("increment", "max", 1, for_every(5, "model")))
    squad = select(army(unit("Squad", model("Trooper"), launcher)), "Squad")
    select(squad, "Trooper", 7), select(squad, "Launcher", 2)
    (finding,) = findings_of(squad.roster)
    assert finding[:3] == ("max-selections", "error", "Army › Squad: 2× Launcher, at most 1 allowed for 7 models")
    assert finding.id == "max"


def test_equal_units_are_told_apart_by_their_place_or_their_own_name():
    host = army(unit("Squad", entry("Gun", at_most(0))))
    for name in None, None, "Reds":
        squad = select(host, "Squad")
        select(squad, "Gun")
        squad.customize(name=name)
    assert [message.partition(":")[0] for message in said(host)] == [
        "Army › Squad #1",
        "Army › Squad #2",
        'Army › Squad "Reds"',
    ]


def test_a_limit_on_stacked_models_is_for_each():
    troopers = select(
        select(army(unit("Squad", model("Trooper", entry("Gun", at_most(1), collective=True)))), "Squad"), "Trooper", 4
    )
    select(troopers, "Gun")
    assert said(troopers) == []
    select(troopers, "Gun")
    assert said(troopers) == ["Army › Squad › Trooper: 2× Gun, at most 1 each allowed"]


def two_heroes(shared, app):
    relic = in_shared(entry("Relic", at_most(1, "force", shared=shared, **DEEP)))
    host = army(unit("Lord", link("Relic", id="a")), unit("Seer", link("Relic", id="b")), relic, app=app)
    select(select(host, "Lord"), "Relic"), select(select(host, "Seer"), "Relic")
    return host


@pytest.mark.parametrize("app", ["newrecruit", "battlescribe"])
def test_a_shared_limit_counts_the_entry_through_every_link_and_is_reported_once(app):
    assert said(two_heroes(shared=True, app=app)) == ["Army: 2× Relic (on Lord, on Seer), at most 1 allowed"]
    assert said(two_heroes(shared=False, app=app)) == []


@pytest.mark.parametrize(("app", "severity"), [("newrecruit", "warning"), ("battlescribe", "error")])
def test_an_unshared_limit_that_new_recruit_narrows_is_still_a_warning(app, severity):
    host = two_heroes(shared=False, app=app)
    select(select(host, "Lord"), "Relic")
    (finding,) = findings_of(host.roster)
    assert finding.severity == severity
    assert ("New Recruit overlooks this" in finding.message) is (app == "newrecruit")


def test_a_limit_on_an_uncategorised_unit_that_battlescribe_skips_is_still_a_warning():
    host = army(unit("Tank", at_most(1)), app="battlescribe")
    select(host, "Tank", 2)
    assert [(f.severity, f.message) for f in findings_of(host.roster)] == [
        ("warning", "Army: 2× Tank, at most 1 allowed (BattleScribe overlooks this)")
    ]


def test_a_shared_limit_on_a_linked_group_counts_its_members_across_the_roster():
    relics = in_shared(group("Relics", at_most(1, "roster", **DEEP), entry("Sword"), entry("Axe")))
    host = army(unit("Lord", link("Relics", type="selectionEntryGroup")), relics)
    select(select(host, "Lord"), "Sword"), select(select(host, "Lord"), "Axe")
    assert said(host) == ["Roster: 2 chosen from Relics (Sword on Lord #1, Axe on Lord #2), at most 1 allowed"]


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ("pts", ["Roster: 495 pts on Tank is 26.05% of the 1900 spent, at most 25% allowed"]),
        ("limit::pts", []),
    ],
)
def test_a_share_says_what_it_is_a_share_of(field, expected):
    host = army(unit("Tank", at_most(25, "roster", field=field, percentValue=True), pts=495), unit("Rest", pts=1405))
    host.roster.set_cost_limit("pts", 2000)
    select(host, "Tank"), select(host, "Rest")
    assert said(host) == expected


def test_a_share_of_a_limit_that_is_not_set_is_reported_as_not_checked():
    tank = unit("Tank", at_most(25, "roster", field="limit::pts", percentValue=True), pts=5)
    assert said(select(army(tank), "Tank")) == [
        "the list has no limit on pts, so the rules that depend on it were not checked for Tank; give one with --limit"
    ]


def test_no_limit_is_a_plain_minus_one_until_modifiers_are_done():
    host = army(unit("Tank", at_most(-1), modifier("increment", "max", 2)))
    select(host, "Tank", 2)
    assert said(host) == ["Army: 2× Tank, at most 1 allowed"]


def test_a_negative_limit_is_real_if_the_constraint_says_so():
    host = army(unit("Debt", at_least(-1, "roster", field="pts", negative=True), pts=-2))
    assert said(select(host, "Debt")) == ["Roster: -2 pts on Debt, at least -1 needed"]


def test_a_constraint_with_a_child_id_counts_that():
    squad = select(army(unit("Squad", at_most(1, "self", childId="model"), model("Trooper"), entry("Gun"))), "Squad")
    select(squad, "Gun", 3), select(squad, "Trooper", 2)
    assert said(squad) == ["Army › Squad: 2× model (2× Trooper), at most 1 allowed"]


def test_the_datas_own_message_is_filled_in():
    text = "{of}: {current} is {difference} over {total}{%} in {scope}"
    host = army(unit("Tank", at_most(1, "force", message=text)))
    select(host, "Tank", 3)
    assert said(host) == ["Army: Tank: 3 is 2 over 1 in the force (3× Tank)"]


def test_the_minimum_of_a_hidden_group_is_not_checked():
    skills = group(
        "Skills",
        at_least(1),
        entry("Aim"),
        modifier("set", "hidden", "true", when("equalTo", 0, "Veteran")),
        defaultSelectionEntryId="none",
    )
    hero = select(army(unit("Hero", entry("Veteran"), skills)), "Hero")
    assert said(hero) == []
    select(hero, "Veteran")
    assert said(hero) == ["Army › Hero: nothing chosen from Skills, at least 1 needed; the only choice is 'Aim'"]


@pytest.mark.parametrize(
    ("app", "expected"), [("newrecruit", ["Roster: no Warlord, at least 1 needed"]), ("battlescribe", [])]
)
def test_new_recruit_checks_a_roster_wide_minimum_under_a_unit_that_is_not_selected(app, expected):
    host = army(unit("Lord", link("Warlord")), in_shared(entry("Warlord", at_least(1, "roster", **DEEP))), app=app)
    assert said(host) == expected
    select(select(host, "Lord"), "Warlord")
    assert said(host) == []


def test_such_a_minimum_is_not_checked_under_a_hidden_unit():
    assert said(army(unit("Lord", entry("Warlord", at_least(1, "roster", **DEEP)), hidden=True))) == []


def test_a_root_entry_without_a_slot_is_neither_filled_in_nor_missed():
    host = army(unit("Banner", at_least(1), of_category("HQ", primary=True)), game=[category("HQ")])
    assert (host.selections, said(host)) == ([], [])


def test_a_child_force_that_is_required_is_missed():
    host = army(game=[force("Army", force("Regiment", at_least(1, "roster", field="forces")))])
    assert said(host) == ["Roster: no Regiment, at least 1 needed"]
    add_force(host, "Regiment")
    assert said(host) == []


@pytest.mark.parametrize("app", ["newrecruit", "battlescribe"])
def test_a_force_entrys_limit_counts_what_stands_in_such_forces(app):
    host = army(unit("Tank"), game=[force("Army", at_most(2, "roster"))], app=app)
    select(host, "Tank", 2), select(add_force(host.roster, "Army"), "Tank")
    assert said(host) == ["Roster: 3 selections in Army (3× Tank), at most 2 allowed"]


def test_a_model_too_many_is_one_finding_though_its_group_is_over_too():
    squad = select(
        army(unit("Squad", group("Models", at_most(5), model("Leader"), model("Trooper", at_most(4))))), "Squad"
    )
    select(squad, "Leader"), select(squad, "Trooper", 5)
    assert said(squad) == ["Army › Squad: 5× Trooper, at most 4 allowed"]
    select(squad, "Leader")
    assert len(said(squad)) == 2


def test_a_second_unique_hero_is_one_finding_though_his_relic_is_doubled_too():
    relic = entry("Relic", at_least(1), at_most(1, "roster", **DEEP))
    host = army(unit("Hero", at_most(1, "roster"), relic))
    select(host, "Hero", 2)
    assert said(host) == ["Roster: 2× Hero, at most 1 allowed"]


def test_a_missing_model_is_one_finding_though_its_group_is_short_too():
    squad = select(army(unit("Squad", group("Models", at_least(3), model("Trooper", at_least(3))))), "Squad")
    deselect(squad.selections[0])
    assert said(squad) == ["Army › Squad: 2× Trooper, at least 3 needed"]


def test_a_hidden_unit_is_one_finding_whatever_is_hidden_in_it():
    gone = when("atLeast", 1, "Pact", "force")
    host = army(
        unit("Pact"), unit("Seer", modifier("set", "hidden", "true", gone), at_most(0), entry("Orb", hidden=True))
    )
    select(host, "Pact"), select(select(host, "Seer"), "Orb")
    assert said(host) == ["Army: Seer cannot be taken with Pact"]


def test_an_explanation_gives_the_rule_its_line_its_modifiers_and_what_was_counted():
    host = army(
        unit("Tank", at_most(1, "force"), modifier("set", "max", 2, when("atLeast", 1, "Depot", "roster"))),
        unit("Depot"),
    )
    select(host, "Depot"), select(host, "Tank", 3)
    (finding,) = findings_of(host.roster, explain=True)
    assert finding.explanation == (
        "rule: at most 1 Tank in each Army, before modifiers (Faction.json:13)",
        "changed: limit 1 → 2, by set 2 when the roster has at least 1× Depot (Faction.json:23)",
        "counted: Army › Tank #1, 1",
        "counted: Army › Tank #2, 1",
        "counted: Army › Tank #3, 1",
    )


def test_an_explanation_says_what_would_show_a_hidden_entry():
    host = army(
        unit("Pact"), unit("Seer", modifier("set", "hidden", "false", when("atLeast", 1, "Pact", "force")), hidden=True)
    )
    (finding,) = findings_of(select(host, "Seer").roster, explain=True)
    assert finding.explanation[1].startswith("not met: it is shown when the force has at least 1× Pact (Faction.json:")


def verdicts(place):
    return [(finding.severity, finding.message) for finding in findings_of(place.roster)]


@pytest.mark.parametrize("app", ["newrecruit", "battlescribe"])
def test_a_limit_on_points_counts_the_options_of_what_it_matches(app):
    tank = unit("Tank", at_most(100, "force", field="pts"), entry("Plates", pts=20), pts=90)
    host = army(tank, app=app)
    select(select(host, "Tank"), "Plates")
    assert said(host) == ["Army: 110 pts on Tank, at most 100 allowed"]


def test_a_forces_limit_on_forces_in_itself_counts_its_child_forces():
    host = army(game=[force("Army", force("Wing"), at_most(1, "self", field="forces"))])
    add_force(host, "Wing"), add_force(host, "Wing")
    assert said(host) == ["Army: 2 forces, at most 1 allowed"]


def test_a_required_force_that_battlescribe_overlooks_is_a_warning():
    host = army(game=[force("Army", force("Wing", at_least(1, field="forces")))], app="battlescribe")
    assert verdicts(host) == [("warning", "Army: no Wing, at least 1 needed (BattleScribe overlooks this)")]


def test_a_hidden_force_is_a_warning():
    host = army(game=[force("Army", hidden=True)])
    assert verdicts(host) == [("warning", "Roster: Army cannot be taken here (New Recruit overlooks this)")]


@pytest.mark.parametrize(("app", "severities"), [("newrecruit", "warning error"), ("battlescribe", "error warning")])
def test_each_app_minds_a_hidden_slot_or_a_hidden_group_and_the_other_is_a_warning(app, severities):
    game = [category("Rare", hidden=True), category("Core"), force("Army", of_category("Rare"), of_category("Core"))]
    hero = unit("Hero", of_category("Core", primary=True), group("Relics", entry("Orb"), hidden=True))
    host = army(unit("Beast", of_category("Rare", primary=True)), hero, game=game, app=app)
    select(host, "Beast"), select(select(host, "Hero"), "Orb")
    assert [severity for severity, _ in verdicts(host)] == severities.split()


def test_a_hidden_category_that_the_force_has_no_slot_for_hides_nothing():
    host = army(
        unit("Beast", of_category("Rare", primary=True)), game=[category("Rare", hidden=True)], app="battlescribe"
    )
    assert said(select(host, "Beast")) == []


def test_the_maximum_of_an_empty_hidden_slot_is_a_warning():
    game = [category("Chief", at_most(1, "force"), hidden=True), force("Army", of_category("Chief"))]
    host = army(unit("Hero", of_category("Chief")), game=game)
    select(host, "Hero", 2)
    assert verdicts(host) == [("warning", "Army: 2× Chief (2× Hero), at most 1 allowed (New Recruit overlooks this)")]


def test_what_is_not_allowed_says_what_would_allow_it():
    def given(name):
        return when("atLeast", 1, name, "force")

    orb = entry("Orb", at_most(0), *(modifier("set", "max", 1, given(name)) for name in ("Coven", "Cabal")))
    wand = entry("Wand", modifier("set", "hidden", "false", given("Coven")), hidden=True)
    hero = select(army(unit("Hero", orb, wand), unit("Coven"), unit("Cabal")), "Hero")
    select(hero, "Orb"), select(hero, "Wand")
    assert said(hero) == [
        "Army › Hero: 1× Orb, none allowed without Cabal or Coven",
        "Army › Hero: Wand cannot be taken without Coven",
    ]


def test_a_slot_that_is_hidden_and_allows_none_is_one_finding():
    game = [category("Rare"), force("Army", of_category("Rare", at_most(0), modifier("set", "hidden", "true")))]
    host = army(unit("Beast", of_category("Rare", primary=True)), game=game)
    assert said(select(host, "Beast")) == ["Army: 1× Rare (Beast), none allowed"]


def test_both_links_to_one_category_in_a_force_hold():
    slots = force("Army", of_category("HQ", at_most(1)), of_category("HQ", at_least(1)))
    host = army(unit("Lord", of_category("HQ", primary=True)), game=[slots, category("HQ")])
    assert said(host) == ["Army: no HQ, at least 1 needed; the only choice is 'Lord'"]
    select(host, "Lord", 2)
    assert said(host) == ["Army: 2× HQ (2× Lord), at most 1 allowed"]

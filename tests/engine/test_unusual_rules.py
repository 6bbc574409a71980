"""Rules in places where little data puts them: on categories, empty groups, profiles and condition groups."""

import pytest

from catconv.engine.edits import add_force, select
from catconv.findings import Verdict, verdict_of
from catconv.messages.explanations import cost_explanation
from catconv.messages.violations import findings_of
from tests.builders import (
    Element,
    at_least,
    at_most,
    category,
    cost,
    entry,
    for_every,
    force,
    group,
    in_shared,
    link,
    model,
    modifier,
    of_category,
    profile,
    query,
    rule,
    unit,
    when,
)
from tests.engine.armies import army, said


def verdict(place):
    return verdict_of(findings_of(place.roster))


@pytest.mark.parametrize("scope", ["force", "parent", "Army", "primary-catalogue", "Faction"])
def test_a_category_without_a_slot_is_limited_in_its_force(scope):
    team = army(unit("Gunner", of_category("Heavy")), game=[category("Heavy", at_most(1, scope))])
    select(team, "Gunner")
    assert said(team) == []
    select(team, "Gunner")
    assert said(team) == ["Army: 2× Heavy (2× Gunner), at most 1 allowed"]


def test_a_category_without_a_slot_can_limit_another_id():
    team = army(unit("Gunner"), game=[category("Rules", at_most(1, "force", childId="Gunner"))])
    select(team, "Gunner")
    assert said(team) == []
    select(team, "Gunner")
    assert said(team) == ["Army: 2× Gunner, at most 1 allowed"]


def test_a_category_is_required_only_in_the_force_that_its_scope_names():
    game = [category("Agent", at_least(1, "Cell")), force("Army"), force("Cell")]
    assert said(army(game=game)) == []
    assert said(army(game=game, force="Cell")) == ["Cell: no Agent, at least 1 needed"]


@pytest.mark.parametrize("scope", ["Squad", "unit", "root-entry"])
@pytest.mark.parametrize("slots", [[], [of_category("Relic")]])
def test_a_category_is_limited_in_each_selection_that_its_scope_names(scope, slots):
    squad = unit("Squad", entry("Sword", of_category("Relic")), entry("Axe", of_category("Relic")))
    host = army(squad, game=[category("Relic", at_most(1, scope)), force("Army", *slots)])
    select(select(host, "Squad"), "Sword")
    second = select(host, "Squad")
    select(second, "Sword")
    assert said(host) == []
    select(second, "Axe")
    assert said(host) == ["Army › Squad #2: 2× Relic (Sword, Axe), at most 1 allowed"]


def test_a_category_is_required_in_each_selection_of_the_entry_that_its_scope_names():
    host = army(unit("Squad"), unit("Tank"), game=[category("Relic", at_least(1, "Squad"))])
    select(host, "Tank")
    assert said(host) == []
    select(host, "Squad")
    assert said(host) == ["Army › Squad: no Relic, at least 1 needed"]


def test_a_category_without_a_slot_gives_its_message_once_the_force_has_one_of_it():
    host = army(unit("Spy", of_category("Banned")), game=[category("Banned", modifier("add", "error", "No {this}"))])
    assert said(host) == []
    select(host, "Spy")
    assert said(host) == ["Army: No Banned"]


def test_an_empty_group_gives_its_message_even_inside_another():
    gifts = group("Gifts", entry("Horn"), modifier("add", "error", "Take a gift", when("lessThan", 1, "any", "self")))
    mutant = select(army(unit("Mutant", group("Options", gifts))), "Mutant")
    assert said(mutant) == ["Army › Mutant: Take a gift"]
    select(mutant, "Horn")
    assert said(mutant) == []


def test_an_empty_group_that_is_hidden_gives_no_message():
    gifts = group("Gifts", entry("Horn"), modifier("add", "error", "Take a gift"), hidden=True)
    assert said(select(army(unit("Mutant", gifts)), "Mutant")) == []


def test_an_empty_group_gives_a_message_that_is_aimed_at_it():
    aimed = modifier("add", "error", "Look at {this}", affects="entries.Gifts")
    mutant = select(army(unit("Mutant", group("Gifts", entry("Horn")), aimed)), "Mutant")
    assert said(mutant) == ["Army › Mutant: Look at Gifts"]


@pytest.mark.parametrize("app", ["newrecruit", "battlescribe"])
def test_a_profile_gives_its_message_to_the_selection_that_shows_it(app):
    clash = modifier("add", "error", "Not with a Priest", when("atLeast", 1, "Priest", "force"))
    host = army(unit("Witch", profile("Hex", clash)), unit("Priest"), app=app)
    select(host, "Witch")
    assert said(host) == []
    select(host, "Priest")
    assert said(host) == ["Army › Witch: Not with a Priest"]


def test_a_hidden_rule_gives_no_message():
    assert (
        said(select(army(unit("Witch", rule("Hex", "", modifier("add", "error", "No"), hidden=True))), "Witch")) == []
    )


def test_the_rules_of_a_category_and_of_a_file_give_their_messages():
    undead = category("Undead", rule("Rot", "", modifier("add", "warning", "It rots")))
    host = army(unit("Ghoul", of_category("Undead")), rule("Law", "", modifier("add", "info", "Hi")), game=[undead])
    select(host, "Ghoul")
    assert said(host) == ["Army: Hi", "Army › Ghoul: It rots"]


@pytest.mark.parametrize(("app", "expected"), [("newrecruit", Verdict.ILLEGAL), ("battlescribe", Verdict.LEGAL)])
def test_a_hidden_child_force_is_an_error_in_new_recruit(app, expected):
    host = army(game=[force("Army", force("Lancers", hidden=True))], app=app)
    add_force(host, "Lancers")
    assert [finding.code for finding in findings_of(host.roster)] == ["hidden"]
    assert verdict(host) is expected


def test_a_hidden_force_at_the_top_is_no_error():
    assert verdict(army(game=[force("Army", hidden=True)])) is Verdict.LEGAL


@pytest.mark.parametrize("app", ["newrecruit", "battlescribe"])
def test_a_force_pays_for_each_slot_once(app):
    surcharge = modifier("increment", "pts", 3, for_every(1, "Elite", "force"))
    slots = of_category("Elite", cost(20), surcharge), of_category("Core")
    categories = category("Elite", cost(99)), category("Core", cost(5)), category("Unlinked", cost(1000))
    guard = unit("Guard", of_category("Elite", primary=True), pts=100)
    host = army(guard, game=[*categories, force("Army", *slots)], app=app)
    assert host.roster.costs == {"pts": 25}
    select(host, "Guard")
    select(host, "Guard")
    assert host.roster.costs == {"pts": 231}
    assert host.costs == {"pts": 31}
    assert cost_explanation(host)[0].startswith("written: 20 pts for Elite (")


@pytest.mark.parametrize(("limit", "expected"), [(20, Verdict.LEGAL), (19, Verdict.ILLEGAL)])
def test_the_cost_of_a_slot_counts_in_a_limit_on_its_force(limit, expected):
    budget = at_most(limit, "self", field="pts")
    assert verdict(army(game=[category("Elite", cost(20)), force("Army", of_category("Elite"), budget)])) is expected


def test_a_cost_that_is_aimed_at_a_category_is_not_paid_by_its_slot():
    tax = modifier("increment", "pts", 7, affects="entries.Elite")
    game = [category("Elite", cost(20)), force("Army", of_category("Elite"), tax)]
    guard = select(army(unit("Guard", of_category("Elite", primary=True)), game=game), "Guard")
    assert guard.roster.costs == {"pts": 27}


def test_a_condition_group_repeats_its_modifier_while_it_passes():
    veterans = Element(
        "conditionGroup", when("atLeast", 1, "Banner", "self"), for_every(1, "model", "self"), type="and"
    )
    either = Element("conditionGroup", when("atLeast", 1, "model", "self"), veterans, type="or")
    host = army(unit("Squad", model("Trooper"), entry("Banner"), modifier("increment", "pts", 2, either)))
    squad = select(host, "Squad")
    select(squad, "Trooper", 3)
    assert squad.costs == {"pts": 2}
    select(squad, "Banner")
    assert squad.costs == {"pts": 6}


def test_the_repeat_of_a_condition_group_is_counted_for_each_holder():
    each = Element("conditionGroup", when("atLeast", 1, "any", "force"), for_every(1, "model", "self"), type="and")
    host = army(unit("Squad", model("Trooper"), modifier("increment", "pts", 2, each)))
    select(select(host, "Squad"), "Trooper", 3)
    select(select(host, "Squad"), "Trooper", 1)
    assert host.roster.costs == {"pts": 8}


@pytest.mark.parametrize("own_id", ["Squad", "to-Squad"])
@pytest.mark.parametrize(("app", "points"), [("newrecruit", 3), ("battlescribe", 0)])
def test_a_holder_s_own_id_in_self_counts_its_contents_in_new_recruit(app, points, own_id):
    squad = unit("Squad", model("Trooper"), modifier("increment", "pts", 1, for_every(1, own_id, "self")))
    host = army(in_shared(squad), link("Squad"), app=app)
    select(select(host, "Squad"), "Trooper", 3)
    assert host.roster.costs == {"pts": points}


def test_before_outside_a_local_group_asks_only_whether_there_is_one():
    host = army(unit("Scout", modifier("set", "pts", 5, when("before", 1, "Tank"))), unit("Tank"))
    select(host, "Scout")
    assert host.roster.costs == {"pts": 0}
    select(host, "Tank")
    assert host.roster.costs == {"pts": 5}


@pytest.mark.parametrize("scope", ["force", "roster", "Army"])
def test_battlescribe_holds_only_root_selections_against_a_force_s_limit(scope):
    game = [force("Army", at_most(1, scope, includeChildSelections=True))]
    host = army(unit("Squad", entry("Gun")), game=game, app="battlescribe")
    select(select(host, "Squad"), "Gun")
    assert verdict(host) is Verdict.LEGAL
    select(host, "Squad")
    assert verdict(host) is Verdict.ILLEGAL


@pytest.mark.parametrize(("app", "points"), [("newrecruit", 2), ("battlescribe", 1)])
def test_a_selection_counts_under_its_force_s_entry(app, points):
    each = modifier("increment", "pts", 1, for_every(1, "Army", "roster", includeChildSelections=True))
    host = army(unit("Squad", entry("Gun"), each), app=app)
    select(select(host, "Squad"), "Gun")
    assert host.roster.costs == {"pts": points}


def priced(*children, **attributes):
    return modifier("increment", "pts", 1, *children, **attributes)


def local_group(*children, **attributes):
    return query("localConditionGroup", "force", *children, type="atLeast", value=1, **attributes)


@pytest.mark.parametrize(
    ("logic", "what"),
    [
        (at_most(1, perModel=True), "the attribute 'perModel' on a constraint"),
        (query("constraint", "parent", Element("condition"), type="max", value=1), "the element 'conditions' in a"),
        (query("constraint", "parent", type="multipleOf", value=1), "the constraint 'multipleOf'"),
        (at_most(1, "ancestor"), "the scope 'ancestor' on a constraint"),
        (at_most(1, field="wounds", shared=False), "the field 'wounds'"),
        (priced(unless="x"), "the attribute 'unless' on a modifier"),
        (priced(**{"$elements": [{"tag": "script"}]}), "the element 'script' in a modifier"),
        (priced(affects="siblings"), "the word 'siblings' in `affects`"),
        (priced(when("atLeast", 1, "any", distinct=True)), "the attribute 'distinct' on a condition"),
        (priced(for_every(1, "any", cap=3)), "the attribute 'cap' on a repeat"),
        (priced(Element("conditionGroup", type="and", negate=True)), "the attribute 'negate' on a conditionGroup"),
        (priced(local_group(field="forces")), "the field 'forces' on a localConditionGroup"),
        (priced(local_group(field="wounds")), "the field 'wounds'"),
        (priced(local_group(percentValue=True)), "a percentage on a localConditionGroup"),
        (priced(local_group(for_every(1, "any"))), "repeats inside a localConditionGroup"),
        (Element("modifierGroup", priced(), type="or"), "the modifier group 'or'"),
        (Element("modifierGroup", priced(), scope="force"), "the attribute 'scope' on a modifierGroup"),
        (rule("Aura", "", priced(scope="force", affects="entries")), "a modifier of other entries on a rule"),
        (of_category("Taxed"), "a modifier of other entries on a category"),
        (Element("association", action="group", mutual=True), "the attribute 'mutual' on an association"),
    ],
)
def test_logic_that_cannot_be_evaluated_needs_a_look_once_a_roster_meets_it(logic, what):
    host = army(unit("Squad", logic), unit("Tank"), game=[category("Taxed", priced(affects="entries"))])
    select(host, "Tank")
    assert verdict(host) is Verdict.LEGAL

    select(host, "Squad")
    (finding,) = findings_of(host.roster)
    assert finding.code == "unknown-construct"
    assert what in finding.message
    assert verdict(host) is Verdict.UNCLEAR


def test_what_editors_leave_on_logic_is_no_unknown_construct():
    condition = when("atLeast", 1, "any", id="c", name="Any", hidden=False, roundUp=False, label="", comment="Why")
    squad = select(army(unit("Squad", priced(condition, automatic=True))), "Squad")
    assert said(squad) == []
    assert squad.costs == {"pts": 1}

import json

import pytest

from catconv.cards.deck import Equipment, Model, ProfileShape
from catconv.cards.writers.json import as_cards_json
from catconv.exports.recorded import RuleText
from tests.builders import named, profile, rule
from tests.exports.samples import deck, keyword, real_deck, saved, saved_model, saved_unit

STATS = {"Move": 5, "Fight": 3, "Wounds": 1}


def rifle(number=1):
    return saved("Rifle", profile("Rifle", type="Weapon", Range=24, Shots=1), number=number)


def soldier(*children, **attributes):
    return saved_model("Soldier", profile("Soldier", **STATS), *children, **attributes)


def counts(card):
    return {profile.name: number for profile, number in card.profiles.items()}


def card_named(cards, name):
    (card,) = (card for card in cards.cards if card.name == name)
    return card


def test_equipment_is_per_model_and_profiles_count_the_whole_unit():
    (card,) = deck(saved_unit("Squad", soldier(rifle(4), saved("Grenade", number=8), number=4, pts=40), pts=5)).cards
    assert card.models == (Model("Soldier", 4, (Equipment("Rifle", 1), Equipment("Grenade", 2))),)
    assert counts(card) == {"Soldier": 4, "Rifle": 4}
    assert card.costs == {"pts": 45}


def test_alike_models_saved_apart_are_one_stack():
    (card,) = deck(saved_unit("Squad", soldier(rifle()), soldier(), soldier(rifle(2), number=2))).cards
    assert card.models == (Model("Soldier", 3, (Equipment("Rifle", 1),)), Model("Soldier", 1, ()))
    assert card.size == 4


def test_a_profile_that_the_unit_repeats_is_not_one_more_model():
    (card,) = deck(saved_unit("Squad", profile("Soldier", **STATS), soldier(number=5))).cards
    assert counts(card) == {"Soldier": 5}


def test_profiles_of_one_name_stay_apart_when_their_values_differ():
    axes = [saved("Axe", profile("Axe", type="Melee", Attacks=attacks, Damage=1)) for attacks in (1, 3, 1)]
    (card,) = deck(saved_unit("Reavers", *axes)).cards
    assert [(p.characteristics[0][1], number) for p, number in card.profiles.items()] == [("1", 2), ("3", 1)]


def test_equal_units_share_a_card_whatever_the_order_of_their_selections():
    cards = deck(soldier(rifle(), saved("Knife"), pts=9), soldier(saved("Knife"), rifle(), pts=9))
    assert [(card.copies, card.costs) for card in cards.cards] == [(2, {"pts": 9})]
    assert cards.costs == {"pts": 18}


@pytest.mark.parametrize("difference", [{"customName": "Vex"}, {"customNotes": "Red hat"}, {"pts": 1}])
def test_units_that_differ_have_a_card_each(difference):
    assert [card.copies for card in deck(soldier(), soldier(**difference)).cards] == [1, 1]


def test_a_root_selection_of_three_is_three_units():
    (card,) = deck(soldier(rifle(3), number=3, pts=30)).cards
    assert (card.copies, card.costs, counts(card)) == (3, {"pts": 10}, {"Soldier": 1, "Rifle": 1})


def test_models_are_found_in_a_game_that_calls_everything_an_upgrade():
    fighters = saved("Soldier", profile("Soldier", **STATS), rifle(2), number=2)
    (card,) = deck(saved("Soldiers", fighters, saved("Banner"), profile("Soldiers", **STATS))).cards
    assert card.is_unit
    assert (card.models, card.options) == ((Model("Soldier", 2, (Equipment("Rifle", 1),)),), (Equipment("Banner", 1),))


def test_a_mount_is_listed_but_is_no_further_model():
    printed = deck(saved_unit("Riders", soldier(saved("Horse", type="mount", number=5), number=5)))
    (card,) = printed.cards
    assert ([model.name for model in card.models], card.size) == (["Soldier", "Horse"], 5)
    assert json.loads(as_cards_json(printed))["cards"][0]["size"] == 5


def test_a_lore_has_a_card_and_a_setting_only_a_line():
    lore = saved("Lore", saved("Fire", profile("Fireball", type="Spell", Effect="Burns.")))
    cards = deck(saved("Battle Size", saved("Large")), lore, soldier())
    assert [(card.name, card.is_unit) for card in cards.cards] == [("Lore", False), ("Soldier", True)]
    assert [line.card for line in cards.forces[0].lines] == [None, 0, 1]


def test_a_rule_stays_with_the_model_that_has_it():
    chief = saved_model("Chief", rule("Orders", "Shouts."), rule("Drill", "Marches."))
    (card,) = deck(saved_unit("Squad", chief, soldier(rule("Drill", "Marches."), number=4))).cards
    assert card.holders[RuleText("Orders", "Shouts.")] == ("Chief",)
    assert RuleText("Drill", "Marches.") not in card.holders


def test_a_rule_without_a_name_takes_that_of_its_holder():
    assert deck(soldier(rule("", "Holds fast."))).cards[0].rules == (RuleText("Soldier", "Holds fast."),)


def test_a_custom_name_on_a_weapon_does_not_hide_the_weapon():
    (card,) = deck(
        soldier(saved("Rifle", customName="Bess", customNotes="Pulls left"), keyword("Line", primary=True))
    ).cards
    assert card.models[0].equipment == (Equipment("Bess (Rifle)", 1),)
    assert (card.notes, card.role) == ("Bess (Rifle): Pulls left", "Line")


def test_nested_forces_add_up_and_give_their_rules_once():
    def regiment(name):
        return named("force", name, rule("Fury", "Charge."), soldier(pts=10))

    cards = deck(regiment("First"), regiment("Second"), costLimits=[{"name": "pts", "value": -1}])
    assert [(force.name, force.costs) for _, force in cards.forces[0].walk()] == [
        ("Warband", {"pts": 20}),
        ("First", {"pts": 10}),
        ("Second", {"pts": 10}),
    ]
    assert [(card.name, card.copies) for card in cards.cards] == [("First", 1), ("Soldier", 2)]
    assert cards.limits == {}


def test_the_ork_list_has_the_models_and_weapons_that_it_recorded():
    orks = real_deck("40k10-orks.json")
    boyz = card_named(orks, "Boyz")
    assert [(model.number, model.name) for model in boyz.models] == [
        (1, "Boss Nob"),
        (17, "Boy w/ Slugga and choppa"),
        (2, "Boy w/ Rokkit launcha and close combat weapon"),
    ]
    assert {name: counts(boyz)[name] for name in ("Boy", "Slugga", "Choppa", "Rokkit launcha", "Power klaw")} == {
        "Boy": 19,
        "Slugga": 18,
        "Choppa": 17,
        "Rokkit launcha": 2,
        "Power klaw": 1,
    }
    gretchin = card_named(orks, "Gretchin")
    assert (gretchin.copies, gretchin.size, counts(gretchin)["Grot blasta"]) == (3, 11, 10)
    assert sum(card.copies * card.costs.get("pts", 0) for card in orks.cards) == 1995


def test_the_khorne_list_counts_models_across_regiments():
    khorne = real_deck("aos4-khorne.rosz")
    bloodletters = card_named(khorne, "Bloodletters")
    assert (bloodletters.copies, bloodletters.size, counts(bloodletters)["Hellblade"]) == (2, 20, 20)
    assert not card_named(khorne, "Manifestation Lore").is_unit


def test_the_heresy_list_counts_each_kind_of_blade():
    squad = card_named(real_deck("heresy3-small-game.rosz"), "Assault Squad")
    assert squad.size == 10
    assert [counts(squad)[name] for name in ("Chainsword", "Heavy chainsword", "Power sword")] == [6, 2, 2]


@pytest.mark.parametrize(
    ("export", "stat_lines", "tables"),
    [
        ("40k10-orks.json", ["Unit"], ["Ranged Weapons", "Melee Weapons"]),
        ("aos4-khorne.rosz", ["Unit", "Manifestation"], ["Ranged Weapon", "Melee Weapon"]),
        ("heresy3-small-game.rosz", ["Profile", "Vehicle"], ["Ranged Weapon", "Melee Weapon"]),
        ("killteam21-orks.rosz", ["Operative"], ["Weapons"]),
        ("killteam18-cult.ros", ["Model"], ["Weapon"]),
    ],
)
def test_stat_lines_come_first_and_abilities_are_no_table(export, stat_lines, tables):
    shapes = [pair for pair in real_deck(export).shapes.items() if pair[1] is not ProfileShape.PROSE]
    assert shapes == [(name, ProfileShape.STAT_LINE) for name in stat_lines] + [
        (name, ProfileShape.TABLE) for name in tables
    ]

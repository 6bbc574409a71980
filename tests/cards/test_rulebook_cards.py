"""What a rulebook adds to cards: boxes, a whole unit's options, reversed choices and the rules that others name."""

import pytest

import catconv
from catconv.cards.layout import lay_out

GAME = """
name: Raid
profiles: {Model: [Move, Save, Wounds], Weapon: [Range, Shots]}
abilities:
  Rally: Friends nearby are Steady. It needs a Very Loud voice.
  Steady: Ignores Fear.
  Fear: Enemies flee.
  Loud: Is heard.
  Airborne: Passes over terrain.
  Unused: Nothing names this.
boxes:
  Wounds: {of: model, number: {stat: Wounds}}
  Shots: {of: Rocket, number: 2}
equipment:
  Weapons:
    Rifle: {stats: [24, 1]}
    Carbine: {stats: [12, 2]}
    Rocket: {stats: [36, 1]}
    Flare: {stats: [6, 1], gives: {Shots: +1}}
    Launcher: {stats: [30, 1], options: [{choose: Flare, gives only: true}]}
  Gear:
    Banner: {abilities: [Rally]}
    Medic: {text: "Healing +1, on a 4+ within 1-2 turns."}
units:
  Troops:
    Squad:
      stats: [6, 4+, 1]
      equipment: [Rifle]
      models:
        Sergeant: {size: 1, price: 20, stats: [6, 4+, 2]}
        Trooper: {size: 2, price: 10}
      options:
        - Rocket: 5 per model
        - Flare: {price: {pay: 1, per: Trooper}}
        - Banner: 7
        - {choose: {Carbine: 4}, replaces: all Rifle}
        - Skiff
    Hero:
      price: 30
      stats: [6, 3+, 3]
      options: [Launcher, Flare, {choose: Medic, reversed: true}]
  Boats:
    Skiff: {price: 25, stats: [12, 3+, 4], categories: [Airborne]}
"""


@pytest.fixture
def deck(tmp_path):
    def deck_of(items):
        (tmp_path / "game.yaml").write_text(GAME, encoding="utf-8")
        (tmp_path / "army.yaml").write_text(f"army: [{items}]", encoding="utf-8")
        return catconv.roster_cards(tmp_path / "army.yaml", rules=tmp_path / "game.yaml")

    return deck_of


def weapons(card):
    return {profile.name: number for profile, number in card.profiles.items() if profile.type == "Weapon"}


@pytest.mark.parametrize(
    ("option", "expected", "points"),
    [
        ("Rocket", {"Rifle": 3, "Rocket": 3}, 55),
        ("Flare", {"Rifle": 3, "Flare": 2}, 42),
        ("Carbine", {"Carbine": 3}, 44),
    ],
)
def test_what_a_whole_unit_buys_is_counted_for_each_model_that_has_it(deck, option, expected, points):
    (card,) = deck(f"2x Squad: [{option}]").cards
    assert (card.copies, weapons(card), card.costs, card.options) == (2, expected, {"pts": points}, ())


def test_an_option_at_one_price_stays_the_unit_s(deck):
    (card,) = deck("Squad: [Banner]").cards
    assert card.options == (("Banner", 1),)


def test_each_model_and_weapon_has_its_boxes(deck):
    hero, squad = lay_out(deck("Squad: [Rocket], Hero"), 100, tick=["Wounds"]).units
    assert dict(*squad.ticks) == {"Sergeant Wounds": "☐☐", "Trooper Wounds": "☐☐", "Rocket": "☐☐ ☐☐ ☐☐"}
    assert hero.ticks == ((("Wounds", "☐☐☐"),),)


def test_a_unit_of_one_model_under_another_has_a_card(deck):
    cards = deck("Squad: [Skiff]").cards
    assert [(card.name, card.role, card.size, card.costs["pts"]) for card in cards] == [
        ("Squad", "Troops", 3, 40),
        ("Skiff", "Boats", 1, 25),
    ]


def test_a_choice_that_only_gives_has_no_profile(deck):
    assert weapons(*deck("Hero: [Launcher: [Flare]]").cards) == {"Launcher": 1}
    assert weapons(*deck("Hero: [Launcher: [Flare], Flare]").cards) == {"Launcher": 1, "Flare": 1}


def test_a_reversed_choice_says_so_and_has_its_signs_turned(deck):
    (card,) = deck("Hero: [Medic]").cards
    assert card.rules == (("Medic (reversed)", "Healing -1, on a 4+ within 1-2 turns."),)


@pytest.mark.parametrize(
    ("items", "names"),
    [("Squad", []), ("Squad: [Banner]", ["Fear", "Rally", "Steady"]), ("Squad: [Skiff]", ["Airborne"])],
)
def test_the_glossary_explains_what_rules_and_keywords_name(deck, items, names):
    assert [entry.name for entry in lay_out(deck(items), 100).glossary] == names

"""`catconv odds` on a small game: its items, lists, errors and reports. The arithmetic is tested with the dice."""

import os
import subprocess
import sys
from fractions import Fraction

import pytest

import catconv
from catconv.odds.chart import bar_chart, percent

GAME = """\
rulebook: 2
name: Moor
factions: [Hill, Fen]
profiles:
  Fighter: [Aim, Move, Traits]
  Weapon: [Shots, Keywords]
forces:
  Band: {slots: {Troops: any}}
units:
  Troops:
    Archers:
      model: Yeoman
      size: 2-6
      stats: [4+, 5, 'Leap/3", Fly (low, high)']
      abilities: [Steady, Sly]
      equipment: [Bow]
      options: [Sight]
      model options: [Sling, Cannon]
    Ogre: {stats: [6+, 4, -], abilities: [Sly, Smelly]}
equipment:
  Weapons:
    Bow: {stats: [1, Quiet]}
    Sling: {stats: [2, Cheap]}
    Cannon: {stats: [3, -]}
  Gear:
    Sight: {gives: {Aim: {set: 3+}}}
abilities:
  Steady: Never runs.
  Sly: Harder to hit.
  Smelly: Nobody comes near.
  Quiet: Wakes nobody.
  Cheap: Easily replaced.
  Leap/x: Leaps so far.
  Fly (x): Flies so high.
changes:
  - {of: Yeoman, when: {army: Hill}, stats: {Aim: {set: 2+}}}
"""
DICE = """\
dice:
  damage: Wounds
  casualties: Models lost
  weapons: Weapon
  tracks: {wounds: 1}
  situations:
    fog: {says: Harder by N., at least: 1, at most: 3}
    night: It is dark.
  attacks:
    Shooting:
      forbidden: {Nobody shoots in thick fog: {value: fog, at least: 3}}
      steps:
        - {name: Shots, dice: weapon.Shots}
        - {name: Hit, roll: D6, needs: [attacker.Aim, fog, {value: 1, when: {target: Sly}}]}
        - deal: one by one
        - {name: Wound, takes: 1, counts: damage}
"""
HILL = 'faction: Hill\narmy:\n  - Archers "Reds": [3x Yeoman]\n  - Ogre\n'


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "moor.yaml"
    path.write_text(GAME + DICE, encoding="utf-8")
    return path


@pytest.fixture
def odds(cli, book):
    def run(*more, attacker="Archers", weapon="Bow", target="Archers"):
        return cli("odds", "--rules", book, "--attacker", attacker, "--weapon", weapon, "--target", target, *more)

    return run


@pytest.fixture
def hill(tmp_path):
    path = tmp_path / "hill.yaml"
    path.write_text(HILL, encoding="utf-8")
    return path


def test_json_has_the_chances_rounded_to_six_places(odds):
    assert odds("--format", "json").json["damage"] == {
        "mean": 0.666667,
        "any": 0.555556,
        "chances": [0.444444, 0.444444, 0.111111],
        "counts": "Wounds",
    }


def test_python_has_exact_fractions_and_takes_situations_as_a_mapping(book):
    result = catconv.attack_odds("Archers", "Bow", "Ogre", rules=book, situations={"fog": 1})
    assert result.casualties.chances == (Fraction(25, 36), Fraction(11, 36))


@pytest.mark.parametrize(
    ("attacker", "mean"),
    [
        ("archers", Fraction(2, 3)),
        ("Archers: [Sight]", Fraction(1)),
        ("2x Archers", Fraction(4, 3)),
        ("Archers x2", Fraction(4, 3)),
        ("Archers: [1x Yeoman]", Fraction(1, 3)),
        ("Archers: [9x Yeoman]", Fraction(3)),
    ],
)
def test_an_item_has_the_models_and_stats_of_its_card_legal_or_not(book, attacker, mean):
    assert catconv.attack_odds(attacker, "Bow", "Archers: [9x Yeoman]", rules=book).damage.mean == mean


def test_a_model_stands_in_its_unit(odds):
    target = odds("--format", "json", target="5x Yeoman").json["target"]
    assert (target["name"], target["models"][0]["number"]) == ("Archers", 5)


def test_a_weapon_that_is_not_offered_attacks_with_a_warning(odds):
    outcome = odds("--format", "json", attacker="Ogre: [Cannon]", weapon="Cannon")
    assert outcome.status == 0
    assert outcome.json["working"][0]["steps"][0]["left"] == 3
    assert [finding["code"] for finding in outcome.json["findings"]] == ["not-offered"]


def test_weapons_attack_in_the_order_given(odds):
    working = odds("--weapon", "bow", "--format", "json", attacker="Archers: [Sling]", weapon="Sling").json["working"]
    assert [(volley["weapon"], volley["number"]) for volley in working] == [("Sling", 1), ("Bow", 2)]


def test_a_unit_of_a_list_has_the_rules_of_its_army(odds, hill):
    report = odds("--attacker-list", hill, "--format", "json", attacker="reds", target="6x Yeoman").json
    assert (report["attacker"]["name"], report["attacker"]["army"]) == ("Reds (Archers)", "Hill")
    assert report["damage"]["mean"] == 2


def test_a_unit_of_an_export_is_the_unit_of_its_list(cli, odds, book, hill, tmp_path):
    assert cli("convert", hill, tmp_path / "hill.rosz", "--rules", book).status == 0
    report = odds("--attacker-list", tmp_path / "hill.rosz", "--format", "json", attacker="Reds", target="6x Yeoman")
    assert report.json["damage"]["mean"] == 2


def test_a_list_that_was_read_in_part_gives_status_1(odds, hill):
    hill.write_text(HILL + "  - Quagga\n", encoding="utf-8")
    outcome = odds("--target-list", hill, target="Ogre")
    assert outcome.status == 1
    assert "no unit is called 'Quagga'" in outcome.out


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"attacker": "Archars"}, "--attacker: Moor has no unit called 'Archars'; did you mean 'Archers'?"),
        ({"target": "Bow"}, "--target: Moor has no unit called 'Bow'; the choices are 'Archers' and 'Ogre'"),
        ({"target": "12"}, "no unit called '12'"),
        ({"target": "Archers: [Sigth]"}, "--target: Archers has nothing called 'Sigth'; did you mean 'Sight'?"),
        ({"target": "Archers: [Sight"}, "is not valid YAML"),
        ({"target": "[Archers, Ogre]"}, "is not one item"),
        ({"target": ""}, "is not one item"),
        ({"target": "0x Ogre"}, "has no unit in it"),
        ({"weapon": "Sling"}, "Archers has no 'Sling', only 'Bow'; to give it one, write 'Archers: [Sling]'"),
        ({"weapon": "Quagga"}, "'Quagga'"),
    ],
)
def test_a_name_that_means_nothing_is_refused(odds, change, message):
    outcome = odds(**change)
    assert outcome.status == 2
    assert message in outcome.err


@pytest.mark.parametrize(
    ("situations", "message"),
    [(["fog=x"], "not NAME or NAME=N"), (["=1"], "not NAME or NAME=N"), (["fog=1", "Fog=2"], "given twice")],
)
def test_a_malformed_situation_is_refused(book, situations, message):
    with pytest.raises(catconv.CatconvError, match=message):
        catconv.attack_odds("Archers", "Bow", "Ogre", rules=book, situations=situations)


def test_a_rulebook_without_dice_says_so(odds, book):
    book.write_text(GAME, encoding="utf-8")
    outcome = odds()
    assert outcome.status == 2
    assert "Moor does not say how an attack is rolled" in outcome.err


def test_show_lists_the_weapons_and_the_situations(cli, book):
    out = cli("odds", "--rules", book, "--attacker", "Archers: [Sling]", "--show").out
    assert "  Sling: Shots 2; Keywords Cheap\n" in out
    assert "fog=N      1 to 3  Harder by N.\n" in out


def test_the_text_shows_each_step(odds):
    assert (
        "2× Bow (Shooting): Shots 1; Keywords Quiet\n"
        "Step   Dice in  Roll  Needs  Through  Dice out  Taken  Note\n"
        "-----  -------  ----  -----  -------  --------  -----  -------\n"
        "Shots  2                              2                1 each\n"
        "Hit    2        D6    5+     33.3%    0.667\n"
    ) in odds().out


def test_each_rule_that_no_step_asks_of_its_side_is_named(odds):
    assert odds(attacker="Archers: [Sling]", target="Ogre").out.endswith(
        '  Weapon: Quiet\n  Attacker: Steady, Sly, Leap/3", Fly (low, high)\n  Target: Smelly\n  Other weapons: Cheap\n'
    )


def test_a_forbidden_attack_says_why_and_an_idle_situation_is_noted(odds):
    out = odds("--with", "fog=3", "--with", "night").out
    assert "2× Bow (Shooting): Shots 1; Keywords Quiet\n  No attack. Nobody shoots in thick fog.\n" in out
    assert "none, whatever the dice" in out
    assert "'night' has no bearing on this attack" in out


def test_the_chart_survives_a_pipe_without_unicode(book):
    arguments = ["odds", "--rules", book, "--attacker", "Archers", "--weapon", "Bow", "--target", "Archers"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([sys.executable, "-m", "catconv", *arguments], env=environment, text=True)
    assert "  2   11.1%     11.1%  ########\n" in out
    assert "?" not in out


def test_a_long_chart_gathers_its_rows():
    rows = bar_chart([Fraction(1, 100)] * 100, width=80)[1:]
    assert [rows[0].split()[0], rows[-1].split()[0], len(rows)] == ["0-6", "98-99", 15]


def test_only_the_impossible_and_the_certain_are_shown_as_such():
    assert [*map(percent, (0, 1e-9, 0.5, 1 - 1e-9, 1))] == ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]

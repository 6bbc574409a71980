"""Every word of pasted text is read or reported."""

import ast
import re
from pathlib import Path

import pytest

import catconv.lists
from catconv.lists.pasted.phrases import names_in
from tests.builders import (
    at_most,
    catalogue,
    category,
    entry,
    force,
    group,
    model,
    named,
    of_category,
    profile,
    system,
    unit,
)
from tests.lists.legion import Read, fixed, game_of, one_of, pasted

CAPTAIN = "Captain [Knife, Slug pistol]"
CROWNED = "Captain [Khârn’s Crown, Knife, Slug pistol]"
TANK = "Tank [2 Bolters [2x Bolter]]"


def codes(found):
    return [(each.code, each.severity) for each in found.findings if each.code != "assumed"]


def errors(found):
    return [each.code for each in found.findings if each.severity == "error"]


def host(*entries, categories=()):
    return game_of(system(force("Army"), *categories), catalogue("Host", *entries))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Seek and Hold and Raid", ["Seek and Hold", "Raid"]),
        ("Raid, Seek, and Seek and Hold", ["Raid", "Seek", "Seek and Hold"]),
        ("Seek and Hold and Burn", ["Seek", "Hold and Burn"]),
        ("Raid; Seek", ["Raid", "Seek"]),
        ("Raid and Smash and Grab", ["Raid", "Smash and Grab"]),
        ("RaidSeek and Hold", ["Raid", "Seek and Hold"]),
    ],
)
def test_a_phrase_is_split_so_that_most_of_it_is_known(text, names):
    known = {"Raid", "Seek", "Seek and Hold", "Hold and Burn"}
    assert names_in(text, known.__contains__, "and") == names


def test_the_choices_of_a_field_may_hold_and():
    cards = entry("Cards", entry("Seek and Hold"), entry("Raid"), entry("Burn"))
    found = Read("+ FACTION: Host\n+ CARDS: Seek and Hold and Raid\nOgre (5 pts)", host(cards, model("Ogre", pts=5)))
    assert (found.settings, found.findings) == (["Cards [Raid, Seek and Hold]"], [])


@pytest.mark.parametrize(
    "line",
    [
        "Guards [7 models] (72 pts)",
        "Guards [7 models, 72 pts]",
        "Guards (72 pts) [7 models]",
        "Guards (72 pts) (7 models)",
        "Guards [7] (72 pts)",
    ],
)
def test_a_bracket_that_names_no_cost_is_no_price(line):
    found = pasted(line)
    assert (found.units, errors(found)) == (["Guards [6x Guard [Knife, Rifle], Sergeant [Rifle]]"], [])


@pytest.mark.parametrize(
    "text",
    [
        "Captain (50 pts) [2 Zebras]",
        "Captain (50 pts)\n• Knife [2 Zebras]",
        "Captain (Flamer) (50 pts)",
        "Captain (and a Tank) (50 pts)",
        "Captain (50 pts) x2",
        "Captain (50 pts) twice",
        "Captain (50 pts) Flamer",
        "Captain (50 pts), Tank",
        "Captain (50 pts) - he wears Kharn's Crown",
        "Captain (50 pts): Warlord; Zebra",
        "Captain (50 pts)\nTank: Knife",
        "Tank (100 pts)\n2x Tank",
        "Tank (100 pts), Tank",
        "1x Tank (100 pts)\n2 with 2x Bolter",
        "Tank (100 pts); 1x Tank",
        "Tank (100 pts)\n• 1x Tank\n• 1x Tank",
        "Tank (100 pts)\n• 3x Tank: 2x Bolter",
        "2x Hounds (60 pts)",
    ],
)
def test_words_that_may_add_to_the_army_and_cannot_be_read_are_an_error(text):
    assert errors(pasted(text))


@pytest.mark.parametrize(
    "text",
    [
        "Captain [Kharn's Crown] (70 pts)",
        "Captain (70 pts) - Kharn's Crown",
        "Captain (70 pts) (Kharn's Crown)",
        "Captain (70 pts) with Kharn's Crown",
        "Captain (70 pts): Knife; Kharn's Crown",
        "Captain (70 pts)\n• Enhancement: Kharn's Crown (Upgrade)",
        "Captain (70 pts): Kharn's CrownKnife",
    ],
)
def test_an_option_is_read_wherever_it_stands_on_its_line(text):
    found = pasted(text)
    assert (found.units, codes(found)) == ([CROWNED], [])


@pytest.mark.parametrize(
    "units",
    [
        "Captain (50 pts), Tank (100 pts), Tank (100 pts)",
        "Captain (50 pts) Tank (100 pts) and Tank (100 pts)",
        "Captain (50 pts): Knife; Tank (100 pts); Tank (100 pts): 2x Bolter",
        "Captain (50 pts)\n• Tank (100 pts)\n• Tank (100 pts)",
    ],
)
def test_several_units_on_a_line_or_under_each_other_are_each_read(units):
    found = pasted(units)
    assert (found.units, codes(found)) == ([CAPTAIN, TANK, TANK], [])


def test_a_units_name_once_under_it_is_its_model_and_a_note_says_so():
    found = pasted("Tank (100 pts)\n• 1x Tank")
    assert found.units == [TANK]
    assert (8, "'Tank' was taken for a part of the unit above it, and not for another") in found.said("note")


def test_a_priced_copy_is_another_unit_although_its_model_has_the_same_name():
    game = host(unit("Ogre", fixed(model, "Ogre", id="model"), pts=5))
    assert Read("Ogre (5 pts)\n• Ogre (5 pts)", game).points == 10


def test_gear_that_does_not_divide_among_alike_models_is_reported():
    found = Read("++ Army (Legion) ++\nGuards [52pts]\n. Sergeant\n. 4x Guard: 5x Rifle")
    assert (4, "'5x Rifle' does not divide among '4x Guard', and was shared out in the unit") in found.said("warning")


def test_each_unit_of_a_line_has_its_own_price_and_the_lines_below_are_the_last_ones():
    found = pasted("Tank (90 pts), Captain (70 pts)\n• Kharn's Crown")
    assert found.units == [TANK, CROWNED]
    assert found.said("warning") == [(7, "Tank costs 100 points, not the 90 of the list")]


def test_an_option_in_brackets_is_read_after_a_misspelt_name_too():
    assert pasted("Captian (Kharn's Crown) (70 pts)").units == [CROWNED]


def test_a_heading_is_no_option_of_the_unit_above_it():
    ogre = model("Ogre", entry("Hero", pts=3), of_category("Hero", primary=True), pts=5)
    found = Read("Ogre (5 pts)\n• 1x Ogre\nHero:\nOgre (5 pts)", host(ogre, categories=[category("Hero")]))
    assert (found.units, codes(found)) == (["Ogre", "Ogre"], [])


def test_an_unknown_name_among_details_without_bullets_is_the_units():
    (error,) = pasted("Captain (50 pts)\nKnife\nZebra").said()
    assert error[1].startswith("Captain has nothing called 'Zebra'")


def test_a_priced_option_on_a_units_line_is_no_unit():
    assert pasted("Captain (50 pts), Kharn's Crown (20 pts)").units == [CROWNED]


@pytest.mark.parametrize("remark", [" - newly painted", " (a proxy)", " <- rides in the tank", "\nNote: a proxy"])
def test_a_players_remark_is_a_warning(remark):
    found = pasted(f"Captain (50 pts){remark}")
    assert (found.units, codes(found)) == ([CAPTAIN], [("passed-over", "warning")])


@pytest.mark.parametrize(
    "line", ['"Old Bess" Tank (100 pts)', "“Old Bess” Tank (100 pts)", 'Tank "Old Bess" (100 pts)']
)
def test_a_nickname_stands_in_quotes(line):
    found = pasted(line)
    assert (found.units, codes(found)) == ([TANK], [])
    assert [each.custom_name for each in found.roster.below() if each.custom_name] == ["Old Bess"]


def test_a_name_of_the_data_may_begin_with_quotes():
    found = Read('"Iron" Ogre (9 pts)', host(model("Ogre", pts=5), model('"Iron" Ogre', pts=9)))
    assert (found.points, found.findings) == (9, [])


def test_a_no_break_hyphen_is_a_hyphen():
    assert pasted("Captain (70 pts)\n\u2011 Kharn's Crown").units == [CROWNED]


def test_a_heading_that_names_a_unit_is_an_error():
    game = host(model("Ogre", of_category("Ogre"), pts=5), categories=[category("Ogre")])
    assert errors(Read("Ogre (5 pts)\n## Ogre [5 pts]\nOgre (5 pts)\nOgre (5 pts)", game)) == ["passed-over"]


@pytest.mark.parametrize(
    ("remark", "severity"), [("1x Tank", "error"), ("1x Captain", "warning"), ("2x Flamer", "warning")]
)
def test_what_is_counted_in_a_line_that_chooses_nothing_is_reported(remark, severity):
    read = pasted(f"Captain (50 pts)\n• Attached as: Leader, {remark}")
    assert codes(read) == [("unclear-attachment", "warning"), ("passed-over", severity)]


def test_a_bracket_after_a_choice_is_reported_unless_it_is_its_rule():
    def read(bracket):
        return codes(Read(f"+ FACTION: Legion\n+ DOCTRINE: Storm ({bracket})\nCaptain (50 pts)"))

    assert read("Onwards") == []
    assert read("my best") == [("passed-over", "note")]
    assert read("1x Tank") == [("passed-over", "error")]


def test_a_label_may_be_called_like_a_type_of_profile():
    marks = group("Mark", at_most(1), entry("Red", pts=3), entry("Blue"))
    game = host(model("Ogre", marks, pts=5), named("profileType", "Mark"))
    found = Read("Ogre (8 pts)\n• Mark: Red", game)
    assert (found.units, found.findings) == (["Ogre [Red]"], [])


def test_an_unknown_label_is_reported_and_its_option_taken():
    found = pasted("Captain (70 pts)\n• Headgear: Kharn's Crown")
    assert (found.units, codes(found)) == ([CROWNED], [("passed-over", "warning")])


def test_a_labelled_option_may_be_a_part_of_the_units_name():
    game = host(model("Red Ogre", pts=5), model("Blue Ogre", pts=6))
    found = Read("Host\nOgre (6 pts)\n• Daemonic Allegiance: Blue", game)
    assert (found.units, codes(found)) == (["Blue Ogre"], [("read-as", "warning")])


@pytest.mark.parametrize(
    ("label", "option"), [("Steel Host Keywords", "Character Upgrade"), ("Night Pack Keyword", "Night Pack Character")]
)
def test_a_keyword_is_the_option_that_gives_it(label, option):
    options = [entry(name) for name in dict.fromkeys(("Character Upgrade", option))]
    found = Read(f"Ogre (5 pts)\n• {label}: Character", host(model("Ogre", *options, pts=5)))
    assert (found.units, found.findings) == ([f"Ogre [{option}]"], [])


@pytest.mark.parametrize(
    "text",
    [
        "Captain\n(70 points)\n• Kharn's Crown",
        "Captain (70\npoints)\n• Kharn's Crown",
        "Captain (70 points)\n• Enhancement: Kharn's\nCrown",
        "Captain (70 points): Knife, Kharn's\nCrown, Slug\npistol",
        "Captain (70 points): Knife,\nKharn's Crown [20 pts]",
        "Captain (70 points): Knife, 1x\nKharn's Crown",
    ],
)
def test_a_line_that_mail_has_wrapped_is_read_whole(text):
    found = pasted(text)
    assert (found.units, errors(found)) == ([CROWNED], [])


def test_the_end_of_a_wrapped_line_is_for_each_of_its_models():
    found = pasted("Guards (56 pts)\n• 1x Sergeant\n• 4x Guard: 4 with Rifle, Knife,\nGrenade")
    assert found.units == ["Guards [4x Guard [Grenade, Knife, Rifle], Sergeant [Rifle]]"]


@pytest.mark.parametrize("end", ["2x Shield\nDrone", "2x Shield\ndrone", "2x Shield Drone\n(Lens)"])
def test_below_a_long_line_two_names_are_one_if_they_can_be(end):
    first = "Very long ceremonial halberd of the gate"
    gear = [entry(first), entry("Shield"), entry("Drone"), entry("Shield Drone", entry("Lens"), pts=1)]
    assert Read(f"Ogre (7 pts): {first}, {end}", host(model("Ogre", *gear, pts=5))).points == 7


def test_the_name_of_a_unit_may_be_wrapped():
    game = host(model("Ogre on a Boar", pts=9), model("Boar", pts=2))
    assert Read("Host\nOgre on a\nBoar (9 pts)", game).units == ["Ogre on a Boar"]


def test_lines_that_only_look_wrapped_stay_apart():
    game = host(model("Ogre", entry("Iron"), pts=5), model("Iron Ogre", pts=9))
    assert Read("Host\nOgre (5 pts): Iron\nOgre (5 pts): Iron,\nOgre (5 pts)", game).points == 15


def sentences(units, game=None, faction="Legion"):
    return Read(f"{faction}\n\n{units}\n\nCreated with WarOrgan", game)


def test_a_sentence_counts_for_each_model():
    found = sentences(
        "Guards [62 points]\n• 1 Sergeant with Rifle\n• 2 Guards with Knife and Rifle\n• 2 Guards with Flamer and Knife"
    )
    models = "2x Guard [Knife, Rifle], 2x Guard w/ flamer [Flamer, Knife], Sergeant [Rifle]"
    assert (found.units, codes(found)) == ([f"Guards [{models}]"], [])
    doubled = sentences("Guards [1 points]\n• 1 Sergeant with Rifle\n• 4 Guards with 2 Rifle and Knife")
    assert ("max", "Rifle") in doubled.broken


def test_a_name_in_a_sentence_may_hold_and_and_with():
    drones = [entry("Gun drone", fixed(entry, "Carbine")), entry("Eye drone", profile("Lens")), entry("Shield drone")]
    game = host(model("Ogre", one_of("Arms", entry("Tooth and nail"), entry("Club")), *drones, pts=5))
    gear = "Tooth and nail, 2 Eye drone with lens and Gun drone with carbine and shield drone"
    found = sentences(f"Ogre [5 points]\n• {gear}", game, "Host")
    assert (found.units, codes(found)) == (
        ["Ogre [2x Eye drone, Gun drone [Carbine], Shield drone, Tooth and nail]"],
        [],
    )
    assert errors(sentences("Ogre [5 points]\n• Club and Gun drone with zebra", game, "Host"))


def test_two_weapons_in_a_sentence_are_two_although_another_model_has_them_as_one_choice():
    weapons = entry("Club"), entry("Net")
    chief = model("Chief", entry("Club and net", fixed(entry, "Club", id="a"), fixed(entry, "Net", id="b")))
    game = host(unit("Mob", chief, model("Ogre", *weapons), pts=5))
    found = sentences("Mob [5 points]\n• 1 Chief with Club and Net\n• 2 Ogres with Club and Net", game, "Host")
    assert (found.units, codes(found)) == (["Mob [2x Ogre [Club, Net], Chief [Club and net [Club, Net]]]"], [])


def test_the_name_of_a_model_may_hold_its_weapons():
    models = [model(name, fixed(entry, "Club"), fixed(entry, "Net")) for name in ("Ogre with club", "Club, net")]
    game = host(unit("Mob", *models, pts=5))
    found = sentences("Mob [5 points]\n• 2 Ogre with club with Club and Net", game, "Host")
    assert (found.units, found.findings, found.broken) == (["Mob [2x Ogre with club [Club, Net]]"], [], [])
    found = Read("Mob (5 pts)\n• 2x Club, net\n  2 with Club, Net", game)
    assert (found.units, found.findings, found.broken) == (["Mob [2x Club, net [Club, Net]]"], [], [])


@pytest.mark.parametrize("text", ["Ogre [5 pts]: Club, net (Club, Net)", "Ogre [5 pts]\n• Club, net: Club, Net"])
def test_the_parts_of_a_choice_are_not_that_choice_again(text):
    choice = entry("Club, net", at_most(1), fixed(entry, "Club"), fixed(entry, "Net"))
    found = Read(text, host(model("Ogre", choice, pts=5)))
    assert (found.units, found.findings, found.broken) == (["Ogre [Club, net [Club, Net]]"], [], [])


def test_a_players_own_heading_is_a_note_unless_it_lists_a_unit():
    def read(heading):
        return codes(sentences(f"Captain [50 points]\n\n{heading}\n\nCaptain [50 points]"))

    assert read("Left flank") == [("passed-over", "note")]
    assert read("Captain") == []
    assert read("Tank") == [("passed-over", "error")]


APP_WORDS = re.compile(
    r"\b(?:warlord|enhancement|detachment|disposition|regiment|general|reinforced|allegiance|keyword|aura|battleline"
    r"|attached|leading|champion|musician|wizard|lore|strike force|exported|created with|warhammer|sigmar|40k"
    r"|battlescribe|new ?recruit|warorgan|listforge|listbot|sigdex|old world)s?\b",
    re.IGNORECASE,
)


@pytest.mark.parametrize("folder", ["resolver", "loadouts", "pasted"])
def test_only_a_dialects_record_has_the_words_of_a_game_or_an_app(folder):
    found = []
    for path in sorted((Path(catconv.lists.__file__).parent / folder).rglob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        for node in nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
                found += [(path.name, word) for word in APP_WORDS.findall(node.value)]
    assert found == []

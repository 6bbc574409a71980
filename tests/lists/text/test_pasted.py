import re

import pytest

from tests.builders import catalogue, entry, force, model, system
from tests.lists.legion import Read, fixed, game_of, pasted

HEADER = """\
+++++++++++++++++++++++++++++
+ PLAYER NAME: Spear
+ FACTION KEYWORD: Empire - Legion
+ DOCTRINE: Storm (Onwards)
+ TOTAL ARMY POINTS: 255pts
+ WARLORD: Char1: Captain
+ ENHANCEMENT: Iron Will, Iron Heart (on Char1: Captain)
+++++++++++++++++++++++++++++

"""
DIALECTS = {
    "app": """\
Spear (255 points)

Legion
Raid (300 points)
Storm

INFANTRY

Captain (70 points)
  • Warlord
  • 1x Knife
    1x Sun pistol
  • Enhancement: Iron Will, Iron Heart

Guards (75 points)
  • 1x Sergeant
    • 1x Rifle
      1x Sabre
  • 4x Guard
    • 1x Banner
      2x Flamer
      4x Knife
      2x Rifle

OTHER DATASHEETS

Tank (110 points)
  • 2x Flamer

Exported with App Version: v1
""",
    "battlescribe": """\
++ Army (Empire - Legion) [255pts] ++

+ Configuration +
Battle Size: 1. Raid (300 Point limit)
Doctrine: Storm

+ Infantry +
Captain [70pts]: Iron Will, Iron Heart, Sun pistol [5pts], Warlord
. Categories: Infantry
Guards [75pts]: Banner
. 2x Guard: 2x Knife, 2x Rifle
. 2x Guard w/ flamer
. Sergeant: Sabre
Tank [110pts]
. 2 Flamers: 2x Flamer

++ Total: [255pts] ++
""",
    "markdown": """\
Empire - Legion - Spear - [255 pts]

# ++ Army ++ [255 pts]
## Configuration
Battle Size: Raid (300 Point limit)
Doctrine: Storm

## Infantry [145 pts]
Captain [70 pts]: Warlord, Iron Will, Iron Heart, Knife, Sun pistol
Guards [75 pts]:
• 1x Sergeant: Rifle, Sabre, Banner
• 2x Guard: Knife, Rifle
• 2x Guard w/ flamer: Flamer, Knife
Tank [110 pts]: 2 Flamers (2x Flamer)
""",
    "gw": HEADER
    + """\
1x Captain (70 pts)
• 1x Knife
• 1x Sun pistol
• Warlord
• Iron Will, Iron Heart (+15 pts)
5x Guards (75 pts)
• 1x Sergeant
    • 1x Rifle
    • 1x Sabre
• 4x Guard
    • 4x Knife
    • 2x Rifle
    • 2x Flamer
    • Banner, Line Guard
1x Tank (110 pts)
• 2x Flamer
""",
    "wtc": HEADER
    + """\
Char1: 1x Captain (70 pts)
1 with Knife, Sun pistol
  • Warlord
Enhancement: Iron Will, Iron Heart (+15 pts)
5x Guards (75 pts)
• 4x Guard
    2 with Knife, Rifle
      • Banner, Line Guard
    2 with Flamer, Knife
• 1x Sergeant
    1 with Rifle, Sabre
1x Tank (110 pts)
1 with 2x Flamer
""",
    "compact": HEADER
    + """\
Char1: 1x Captain (70 pts): Warlord, Knife, Sun pistol
Enhancement: Iron Will, Iron Heart (+15 pts)
5x Guards (75 pts): Banner
• 1x Sergeant: Rifle, Sabre
• 2x Guard: 2 with Line Guard, Knife, Rifle
• 2x Guard: 2 with Flamer, Knife
1x Tank (110 pts): Flamer, Flamer
""",
}
ARMY = [
    "Captain [Iron Will, Iron Heart, Knife, Sun pistol, Warlord]",
    "Guards [2x Guard [Knife, Rifle], 2x Guard w/ flamer [Flamer, Knife], Banner, Sergeant [Rifle, Sabre]]",
    "Tank [2 Flamers [2x Flamer]]",
]
AS_PASTED = {
    "as it is": lambda text: text,
    "under a greeting": lambda text: "Hi all,\nmy list (300 pts) is below\n- thanks!\nRaiders\n\n" + text,
    "in a code block": lambda text: f"# Round 1\n```\n{text}```\n",
    "under a form's fields": lambda text: "Name: Bob\nArmy:\n" + text,
    "quoted": lambda text: re.sub("(?m)^", "> ", text),
    "unindented": lambda text: re.sub("(?m)^ +", "", text),
    "without bullets": lambda text: text.replace("• ", ""),
    "in capitals": str.upper,
    "double-spaced": lambda text: text.replace("\n", "\r\n\r\n"),
}


@pytest.mark.parametrize("change", AS_PASTED)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_gives_the_same_army_however_it_was_pasted(dialect, change):
    found = Read(AS_PASTED[change](DIALECTS[dialect]).encode())
    assert (found.units, found.points, found.army_list.total) == (ARMY, 255, 255)
    assert found.settings == ["Battle Size [1. Raid (300 Point limit)]", "Doctrine [Storm]", "Show Veterans"]
    assert (found.said(), found.said("warning"), found.broken) == ([], [], [])


@pytest.mark.parametrize("dialect", DIALECTS)
def test_nonsense_on_any_line_is_reported_and_changes_nothing_else(dialect):
    lines = DIALECTS[dialect].splitlines()
    for position in range(len(lines) + 1):
        found = Read("\n".join([*lines[:position], "Quiet zebras", *lines[position:]]))
        assert [each.line for each in found.findings if "Quiet zebras" in each.message] == [position + 1]
        assert found.points == 255


def test_a_greeting_is_a_note_and_nonsense_among_the_units_an_error():
    found = Read("Hello\n" + DIALECTS["app"].replace("OTHER DATASHEETS", "Tnak") + "Bye")
    assert [(each.line, each.severity, each.message) for each in found.findings] == [
        (1, "note", "'Hello' stands above the list, and was not read"),
        (26, "error", "'Tnak' was not understood; did you mean 'Tank'?"),
        (32, "note", "'Bye' stands below the list, and was not read"),
    ]


@pytest.mark.parametrize("bullet", ["◦ ", "? ", "o\t"])
def test_a_hollow_bullet_is_known_as_editors_save_it(bullet):
    found = pasted(f"Walkers (85 Points)\n• 2x Walker\n{bullet}3x Claw\n{bullet}1x Lance")
    assert (found.units, found.findings) == (["Walkers [Walker [2x Claw], Walker [Claw, Lance]]"], [])


def test_a_title_may_be_the_name_of_a_unit():
    assert Read(DIALECTS["app"].replace("Spear", "Tank")).units == ARMY


def test_a_unit_above_the_header_is_no_greeting():
    assert Read("1x Veteran (25 pts)\n" + DIALECTS["compact"]).points == 280


def test_the_size_that_the_text_names_is_its_limit():
    assert Read(DIALECTS["app"] + "Tank (100 points)").broken == [("cost-limit", None)]


def test_a_size_that_the_text_leaves_out_is_the_smallest_that_holds_the_army():
    found = Read(DIALECTS["compact"] + "1x Tank (100 pts): 2x Bolter")
    note = "the list does not say its Battle Size, which was taken to be '2. War (1000 Point limit)'"
    assert (found.said("note"), found.broken) == ([(None, note)], [])


def test_the_header_does_not_stand_in_for_the_units():
    found = Read(DIALECTS["compact"].replace("Warlord, ", ""))
    assert found.broken == [("min", "Warlord")]
    assert found.said("warning") == [(6, "the header says WARLORD: Char1: Captain, but no unit below it has that")]


def test_a_price_is_recomputed_and_the_difference_told():
    assert pasted("Tank (90 points)").said("warning") == [(7, "Tank costs 100 points, not the 90 of the list")]


def test_without_a_faction_the_units_decide():
    assert Read("1x Raider (8 pts): Torch").roster.forces[0].catalogue.name == "Wilds - Raiders"


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("6x Hounds (55 pts): 6 with Teeth", "Hounds [A large pack [6x Hound [Teeth]]]"),
        ("7x Guards (72 pts)", "Guards [6x Guard [Knife, Rifle], Sergeant [Rifle]]"),
        ("Tank (120 points)\n• 2x Bolter\n• 1x Cannon\n• 1x Mortar", "Tank [2 Bolters [2x Bolter], Cannon and mortar]"),
        ("Tank (107 points)\n• 2x Bolter\n• 2x Gun", "Tank [2 Bolters [2x Bolter], Gun, Gun]"),
        (
            "Guards (52 Points)\n• 1x Sergeant\n• 4x Line Guard\n◦ 4x Rifle",
            "Guards [4x Guard [Knife, Rifle], Sergeant [Rifle]]",
        ),
        ("Walkers (85 Points)\n• 2x Walker\n◦ 3x Claw\n◦ 1x Lance", "Walkers [Walker [2x Claw], Walker [Claw, Lance]]"),
        ("Old Bess (Tank) (100 points)\n• 2x Bolter", "Tank [2 Bolters [2x Bolter]]"),
    ],
)
def test_weapons_and_numbers_decide_which_entries_are_meant(text, unit):
    found = pasted(text)
    assert (found.units, found.findings, found.broken) == ([unit], [], [("min", "Warlord")])


@pytest.mark.parametrize(
    "text",
    [
        "Tank (1 pts): 3x Bolter",
        "Tank (1 pts): 2x Bolter, 3x Gun",
        "Tank (1 pts): 2x Bolter, Bolter",
        "Guards (1 pts)\n• 1x Sergeant\n• 4x Guard\n◦ 4x Knife\n◦ 1x Rifle\n◦ 3x Flamer",
        "Guards (1 pts)\n• 1x Sergeant\n• 4x Guard\n◦ 4x Knife\n◦ 4x Rifle\n◦ 1x Flamer",
        "Guards (1 pts)\n• 1x Sergeant\n• 3x Guard",
        "Guards (1 pts)\n• 2x Sergeant\n• 4x Guard",
        "4x Hounds (1 pts): 4 with Teeth",
        "Captain (1 pts): 2x Knife Blade",
    ],
)
def test_one_too_many_or_too_few_is_never_fitted_away(text):
    found = pasted(text)
    assert found.said() or found.broken != [("min", "Warlord")]


def test_an_unknown_model_is_reported_and_priced_by_its_weapons():
    found = pasted("Guards (52 points)\n• 1x Sergeant\n• 4x Gaurd\n◦ 4x Knife\n◦ 4x Rifle")
    assert (found.said(), found.points) == ([], 52)
    assert found.said("warning") == [(9, "'Gaurd' was read as 'Guard'")]


def test_a_longer_name_for_fixed_equipment_and_a_remark_in_brackets_are_warnings():
    found = pasted("Captain (70 points)\n• 1x Knife Blade\n• 1x Slug pistol\n• Enhancement: Kharn's Crown (Relic)")
    assert found.units == ["Captain [Khârn’s Crown, Knife, Slug pistol]"]
    assert [(each.line, each.code) for each in found.findings] == [(8, "read-as"), (10, "read-as")]


def test_a_choice_that_the_text_leaves_open_is_noted():
    note = "Captain: the list does not say its Pistol, which was taken to be 'Slug pistol'"
    assert pasted("Captain (50 points)\n• 1x Knife").said("note") == [(7, note)]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_signature_makes_no_list_illegal(dialect):
    found = Read(DIALECTS[dialect] + "\nCheers,\nAnna\n\nSent from my phone")
    assert (found.units, found.said(), found.said("warning")) == (ARMY, [], [])


@pytest.mark.parametrize("around", ["{line}\n{list}", "{list}Thanks!\n{line}"])
@pytest.mark.parametrize(
    ("line", "severity"),
    [
        ("1x Veteran", "error"),
        ("Veteran - 25 pts", "error"),
        ("- Veteran (25 pts)", "error"),
        ("PS: I added two veterans", "error"),
        ("and also a Veteran", "error"),
        ("Veteran x2", "error"),
        ("Veterans", "error"),
        ("Veteran 25", "error"),
        ("Veterans (2)", "error"),
        ("2 old Veterans", "error"),
        ("a second Veteran", "error"),
        ("I also take a Veteran", "error"),
        ("Veteran with a sword", "error"),
        ("oh, Tank with flamers for 110 pts", "error"),
        ("PS: my Veteran is a conversion", "warning"),
        ("Here are my 300 pts of veterans", "warning"),
        ("12 Sample Street", "note"),
        ("• 1x Banner", "error"),
        ("Enhancement: Kharn's Crown", "error"),
        ("Up to 255 pts, you said", "note"),
    ],
)
def test_a_line_outside_the_list_is_the_graver_the_more_it_looks_like_a_unit(around, line, severity):
    found = Read(around.format(line=line, list=DIALECTS["compact"]))
    said = [each.severity for each in found.findings if line.lstrip("-• ") in each.message]
    assert said == [severity]


def test_a_greeting_that_gives_the_total_is_reported_like_any_other():
    found = Read("My list (255 pts), at last\n" + DIALECTS["compact"])
    assert found.said("note")[-1] == (1, "'My list (255 pts), at last' stands above the list, and was not read")


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_list_that_was_cut_short_was_not_read_whole(dialect):
    found = Read(re.split("(?:1x )?Tank", DIALECTS[dialect])[0])
    message = "the list says 255 points, but its units add up to 145; a part of it may be missing"
    assert found.said() == [(None, message)]


@pytest.mark.parametrize("dialect", ["gw", "wtc", "compact"])
def test_models_that_only_the_units_own_line_counts_are_an_error(dialect):
    found = Read(DIALECTS[dialect].replace("5x Guards", "10x Guards"))
    assert [message for _, message in found.said()] == ["Guards is said to have 10 models, but its lines account for 5"]


def test_an_army_that_no_size_holds_is_over_the_largest():
    assert Read(DIALECTS["compact"] + "1x Tank (100 pts)\n" * 8).broken == [("cost-limit", None)]


def test_a_line_of_very_many_models_is_shared_out_exactly():
    found = pasted("Guards (1 pts)\n• 1x Sergeant\n• 90000x Guard\n◦ 90000x Knife\n◦ 87000x Rifle\n◦ 3000x Flamer")
    assert found.said() == []
    assert found.units == [
        "Guards [3000x Guard w/ flamer [Flamer, Knife], 87000x Guard [Knife, Rifle], Sergeant [Rifle]]"
    ]


def test_a_name_that_begins_like_a_count_keeps_all_that_stands_under_it():
    drones = model("2x Drone", fixed(entry, "Carbine", count=4))
    game = game_of(system(force("Army")), catalogue("Fleet", model("Carrier", drones, pts=9)))
    found = Read("++ Army (Fleet) [9pts] ++\nCarrier [9pts]\n. 2x Drone: 4x Carbine", game)
    assert (found.units, found.broken) == (["Carrier [2x Drone [4x Carbine]]"], [])


def test_text_is_judged_as_the_app_that_wrote_it():
    apps = {dialect: Read(text).roster.app.name for dialect, text in DIALECTS.items()}
    assert apps == dict.fromkeys(DIALECTS, "newrecruit") | {"battlescribe": "battlescribe"}

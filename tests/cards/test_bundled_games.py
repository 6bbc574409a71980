"""The cards of the three bundled games show what their books say."""

import pytest

import catconv
from catconv.bundled import GAMES
from catconv.cards.layout import lay_out

MACHINE = "The Machine Empire of Cine"
RIM = "Rim-Bound Frontier"
SPRITES = """
game: starship-troopers
faction: Mobile Infantry
army: [Power Suit Platoon: [Power Suit Squad: [Sprite Reconnaissance Skimmers]]]
"""


@pytest.fixture
def layout(tmp_path):
    def layout_of(text):
        (tmp_path / "army.yaml").write_text(text, encoding="utf-8")
        return lay_out(catconv.roster_cards(tmp_path / "army.yaml"), 100)

    return layout_of


def sj(unit, faction="ASTUN"):
    return f"game: sj-wargame\nfaction: {faction}\narmy: [Line Detachment: [{unit}]]"


def mi(unit):
    return f"game: starship-troopers\nfaction: Mobile Infantry\narmy: [Power Suit Platoon: [{unit}]]"


def row(face, name):
    """How many of a profile the unit has, and its values."""
    ((profile, number),) = [each for each in face.card.profiles.items() if each[0].name == name]
    return number, dict(profile.characteristics)


@pytest.mark.parametrize(
    ("text", "has", "lacks"),
    [
        (sj("Mobile Walker Strike Team"), {"Small"}, set()),
        (sj("Mobile Walker Strike Team: [Jetpacks]"), set(), {"Small"}),
        (sj("AB-FSP"), {"Walker"}, {"Melee", "Suppression"}),
        (sj("Special Combat Platoon: [6x Special Combat Squad, 2x PD HISP]"), {"PD (2)"}, {"PD (1)"}),
        (sj("Heavy-Duty Killbots: [Walkers]"), {"Walker"}, {"Tracked"}),
        (sj("MBT Formation: [Improved Point-Defense]"), {"PD (2)"}, {"PD (1)"}),
        (sj("Lieutenant and Command Squad: [PD HISP]"), {"PD (1)"}, set()),
        (sj("Captain and Command Squad: [HAST Suits]"), {"Relentless", "Slow"}, set()),
        (sj("Infantry Platoon: [Heavy Armour]", RIM), {"Slow"}, set()),
        (sj("Close Combat Squads: [Heavy Armour]", RIM), set(), {"Fast", "Slow"}),
        (sj("Close Combat Squads", "Cellean Successors"), {"Line"}, set()),
        (sj("Infantry Platoon", MACHINE), {"Drones"}, set()),
        (sj("Scout Section", MACHINE), set(), {"Drones"}),
        (sj("Killbot Group", MACHINE), {"Line"}, set()),
        (sj("Siege Automata: [Titan of Steel]", MACHINE), {"SHD (4)", "Independent Operators"}, {"Drones", "SHD (3)"}),
    ],
)
def test_wargear_and_allegiance_change_a_unit_s_abilities(layout, text, has, lacks):
    (face,) = layout(text).units
    names = {rule.name for rule in face.card.rules}
    assert (has - names, lacks & names) == (set(), set())


@pytest.mark.parametrize(
    ("text", "weapon", "keywords"),
    [
        (sj("Lieutenant and Command Squad: [Commander, Veteran of the Long Centuries]"), "Coilrifle", "Ignores Cover"),
        (sj("Eviscerators", RIM), "Coilrifle", "Corrosion"),
        (sj("Infantry Platoon: [Enhanced Power Armour]"), "Unarmed in Enhanced Power Armour", "Melee"),
        (sj("Strike Drone Group"), "Unarmed Drone", "Melee"),
    ],
)
def test_a_weapon_has_its_keywords(layout, text, weapon, keywords):
    (face,) = layout(text).units
    assert row(face, weapon)[1]["Keywords"] == keywords


@pytest.mark.parametrize(
    ("text", "profile", "number"),
    [
        (sj("Artillery Battery: [MLRS Rack]"), "MLRS Rack", 3),
        (sj("Infantry Platoon: [Veteran Sergeant]", "Coalition Militia"), "Improved LCBW", 1),
        (SPRITES, "Spitball Rocket Launcher", 5),
        (mi("Power Suit Squad: [Frag Grenades, M8 Ape Marauder Suit]"), "Frag Grenades", 4),
    ],
)
def test_what_a_unit_buys_is_counted_for_the_models_that_have_it(layout, text, profile, number):
    (face,) = layout(text).units
    assert row(face, profile)[0] == number


@pytest.mark.parametrize(
    ("text", "boxes"),
    [
        (
            sj("Killbot Group"),
            {"Injury Marks": "☐☐☐☐☐☐", "SqM": "☐☐☐☐ ☐☐☐☐ ☐☐☐☐", "Disposable Rocket Set": "☐☐☐ ☐☐☐ ☐☐☐"},
        ),
        (sj("Siege Automata: [Titan of Steel]", MACHINE), {"Injury Marks": "☐☐☐☐☐☐", "HP": "☐", "SHD": "☐☐☐☐"}),
        (
            mi("Power Suit NCO: [M9 Chickenhawk Marauder Suit: [Blizzard Missile Pack]]"),
            {"Hits": "☐☐☐", "Blizzard Missile Pack": "☐"},
        ),
        (mi("Bunker"), {"Hits": "☐☐☐☐☐☐"}),
    ],
)
def test_a_card_has_boxes_for_what_is_used_up(layout, text, boxes):
    (face,) = layout(text).units
    assert dict(*face.ticks) == boxes


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (sj("Infantry Platoon", "Coalition Militia"), {"Stubborn", "Line"}),
        (sj("Gunship"), {"Aircraft", "Anti-Air"}),
        (sj("AB-FSP"), {"Massive", "Melee", "Suppression"}),
    ],
)
def test_the_glossary_explains_granted_rules_and_sub_types(layout, text, names):
    assert names <= {entry.name for entry in layout(text).glossary}


def test_an_export_on_the_built_files_is_counted_as_its_list_is(tmp_path):
    (tmp_path / "army.yaml").write_text(SPRITES, encoding="utf-8")
    catconv.convert(tmp_path / "army.yaml", tmp_path / "army.ros")
    (face,) = lay_out(catconv.roster_cards(tmp_path / "army.ros", data=GAMES / "starship-troopers"), 100).units
    assert row(face, "Spitball Rocket Launcher")[0] == 5

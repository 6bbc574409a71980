"""The apps print a datasheet's models and gear, which the data names, divides and places otherwise."""

import pytest

from catconv.findings import Bearing
from tests.builders import at_least, at_most, catalogue, entry, group, model, profile, system, unit
from tests.lists.legion import Read, fixed, game_of, gear, one_of


def squad(name, least, most, *models):
    return group(name, at_least(least), at_most(most), *models)


def armed(*names):
    return [
        fixed(entry, name, profile(name, type="Melee Weapons", Range="Melee", A=1, S=4, AP=0, D=1)) for name in names
    ]


def pack(keepers, hounds, points):
    models = (
        fixed(model, "Keeper", *gear("Whip"), count=keepers, id=f"{keepers} keepers"),
        fixed(model, "Hound", *gear("Teeth"), count=hounds, id=f"{hounds} hounds"),
    )
    return entry(f"{keepers} and {hounds}", *models, pts=points)


UNITS = [
    unit(
        "Zealots",
        fixed(model, "Preacher", *gear("Club"), entry("Beacon", at_most(1)), pts=10),
        squad(
            "Mob",
            2,
            4,
            model("Zealot w/ club", *gear("Club"), pts=5),
            model("Zealot w/ club and shield", at_most(1), *gear("Club"), profile("Shield"), pts=6),
            model("Firebrand", at_most(1), *gear("Torch"), pts=8),
        ),
        entry("Jump packs", at_most(1), pts=20),
        entry("Banner", at_most(1), pts=1),
    ),
    unit(
        "Command",
        fixed(model, "Officer", *gear("Baton"), entry("Medal", entry("Ribbon"), pts=15)),
        fixed(model, "Aide", *gear("Pen")),
        entry("Medal", hidden=True, id="old medal"),
    ),
    unit(
        "Levy",
        entry("Archer", at_most(5), *gear("Bow")),
        entry("Scout", at_most(1), fixed(entry, "Bow", id="short bow")),
    ),
    unit(
        "Brood",
        fixed(model, "Beast Prime", *gear("Horn"), entry("Crown", at_most(1), pts=20)),
        fixed(model, "Beast", *gear("Claw"), count=2),
    ),
    unit("Wisps", model("Wisp", at_least(3), at_most(4), *gear("Spark"), pts=10)),
    unit("Engines", model("Engine", at_least(1), at_most(2), *armed("Saw", "Drill"), pts=60)),
    unit("Kennel", one_of("Size", pack(1, 3, 30), pack(2, 6, 55))),
    unit("Battery", fixed(model, "Gunner", *gear("Knife")), fixed(model, "Mortar", fixed(entry, "Mortar", id="gun"))),
    model("Seer", *gear("Staff"), profile("Halo (Aura)"), entry("Drone", at_most(1), *gear("Drone gun")), pts=40),
    model("Duellist", one_of("Arms", entry("Close combat weapon"), entry("Rapier")), pts=20),
    model("Impulsor", one_of("Sides", entry("Storm bolter"), entry("Lamp")), pts=80),
    model("Baal Predator", entry("Heavy flamer", at_most(2), id="side flamer"), pts=90),
    model("Wagon", entry("Wagon flamer", at_most(1)), entry("Flamer", at_most(1)), pts=30),
    model(
        "Cart",
        group("Front", at_most(1), entry("Gun", id="front gun")),
        group("Roof", at_most(1), entry("Gun", id="roof gun", pts=7)),
        pts=50,
    ),
]
GAME = game_of(system(), catalogue("Realm", *UNITS))


def read(name, *lines, price=1, indented=True):
    """Read a unit of the official app. A line is `Model: gear, gear`, or a piece of the unit's own gear."""
    text = f"{name} ({price} points)\n"
    for line in lines:
        head, _, carried = line.partition(": ")
        text += f"• {head}\n"
        for piece in filter(None, carried.split(", ")):
            text += f"    • {piece}\n" if indented else f"• {piece}\n"
    return Read(text + "\nExported with App Version: v1", GAME)


def readings(found):
    return [finding.message for finding in found.findings if finding.code == "read-as"]


def errors(found):
    return [finding.code for finding in found.findings if finding.severity == "error"]


either_layout = pytest.mark.parametrize("indented", [True, False])


@either_layout
def test_models_of_another_name_are_told_by_their_weapons(indented):
    found = read("Zealots", "1x Preacher: 1x Club", "3x Raving Zealot: 2x Club, 1x Torch", indented=indented)
    assert found.units == ["Zealots [2x Zealot w/ club [Club], Firebrand [Torch], Preacher [Club]]"]
    assert (readings(found), errors(found)) == (["'Raving Zealot' was read as 'Zealot w/ club' and 'Firebrand'"], [])


@either_layout
def test_a_leader_that_the_data_does_not_know_is_one_more_model(indented):
    found = read("Wisps", "1x Torchbearer: 1x Spark", "2x Wisp: 2x Spark", indented=indented)
    assert (found.units, found.points, errors(found)) == (["Wisps [3x Wisp [Spark]]"], 30, [])
    assert readings(found) == ["'Torchbearer' was read as 'Wisp'"]


@either_layout
def test_a_guess_that_breaks_a_limit_is_a_line_that_was_not_read(indented):
    found = read("Wisps", "4x Wisp: 4x Spark", "1x Torchbearer: 1x Spark", indented=indented)
    bearings = [finding.bearing for finding in found.findings if finding.severity == "error"]
    assert (bearings, found.points, found.broken) == ([Bearing.UNREAD], 50, [("max", "Wisp")])


def test_another_unit_is_not_guessed_to_be_a_model():
    assert errors(read("Wisps", "1x Seer: 1x Spark", "2x Wisp: 2x Spark")) == ["unknown-name"]


def test_unknown_gear_in_text_without_indentation_is_no_model():
    found = read("Kennel", "1x Keeper: 1x Keeper tools, 1x Whip", "3x Hound: 3x Teeth", indented=False)
    assert (errors(found), found.points, found.broken) == (["unknown-name"], 30, [])


def test_a_known_name_covers_a_model_that_alone_has_its_weapon():
    found = read("Zealots", "1x Preacher: 1x Club", "2x Zealot: 1x Club, 1x Torch")
    assert (found.points, readings(found), errors(found)) == (23, ["'Zealot' was read as 'Firebrand'"], [])


def test_no_default_adds_a_model_that_the_text_lacks():
    found = read("Battery", "1x Mortar: 1x Mortar")
    assert (found.units, found.broken) == (["Battery [Mortar [Mortar]]"], [("min", "Gunner")])


def test_a_weapon_with_the_name_of_its_model_is_no_second_model():
    found = read("Battery", "1x Gunner: 1x Knife", "1x Mortar: 1x Mortar", indented=False)
    assert (found.units, found.broken) == (["Battery [Gunner [Knife], Mortar [Mortar]]"], [])


@either_layout
def test_gear_that_is_only_a_profile_chooses_the_model_that_has_it(indented):
    found = read("Zealots", "1x Preacher: 1x Club", "2x Zealot: 2x Club, 1x Shield", indented=indented)
    assert (found.points, errors(found), found.broken) == (21, [], [])


def test_such_gear_counts_against_the_limit_of_its_model():
    found = read("Zealots", "1x Preacher: 1x Club", "2x Zealot: 2x Club, 2x Shield")
    assert errors(found) or found.broken == [("max", "Zealot w/ club and shield")]


@pytest.mark.parametrize(("count", "expected"), [(1, []), (2, ["surplus"])])
def test_an_ability_is_printed_as_gear_once(count, expected):
    assert errors(read("Seer", "1x Staff", f"{count}x Halo (Aura)")) == expected


def test_what_every_model_has_is_one_choice_of_the_unit():
    found = read("Zealots", "1x Preacher: 1x Club, 1x Jump pack", "2x Zealot: 2x Club, 2x Jump pack")
    assert (found.points, found.broken) == (40, [])
    assert readings(found) == ["'3x Jump pack' was read as one choice for the whole unit"]


@pytest.mark.parametrize(("piece", "name"), [("3x Jump pack", "Jump packs"), ("2x Banner", "Banner")])
def test_any_other_number_of_a_choice_of_the_unit_breaks_its_limit(piece, name):
    assert read("Zealots", "1x Preacher: 1x Club", f"2x Zealot: 2x Club, {piece}").broken == [("max", name)]


def test_a_token_goes_to_the_model_on_which_the_data_has_it():
    found = read("Zealots", "1x Preacher: 1x Club", "2x Zealot: 1x Beacon, 2x Club")
    assert found.units == ["Zealots [2x Zealot w/ club [Club], Preacher [Beacon, Club]]"]
    assert readings(found) == ["'Beacon' was read as gear of 'Preacher'"]


@pytest.mark.parametrize(("count", "expected"), [(3, []), (4, ["surplus"])])
def test_each_model_may_have_a_close_combat_weapon_that_the_data_lacks(count, expected):
    found = read("Wisps", f"3x Wisp: {count}x Close combat weapon, 3x Spark")
    assert (errors(found), found.points, found.broken) == (expected, 30, [])


def test_a_close_combat_weapon_beside_the_weapon_that_replaces_it_is_no_breach():
    found = read("Duellist", "1x Close combat weapon", "1x Rapier")
    assert (found.units, errors(found), found.broken) == (["Duellist [Rapier]"], [], [])


@pytest.mark.parametrize(
    ("lines", "broken"),
    [
        pytest.param("• 1x Drone gun\n• Drone\n• 1x Drone gun", [], id="after the drone"),
        pytest.param("• 1x Drone gun\n• Drone\n    • 1x Drone gun", [], id="under the drone"),
        pytest.param("• 1x Drone gun\n• Drone, Drone gun", [], id="on the line of the drone"),
        pytest.param("• 1x Drone gun\n• Drone\n• 2x Drone gun", [("max", "Drone gun")], id="one more"),
    ],
)
def test_a_drones_gun_that_is_printed_twice_counts_once(lines, broken):
    assert Read(f"1x Seer (40 pts)\n• 1x Staff\n{lines}", GAME).broken == broken


def test_a_model_without_a_count_opens_its_own_wargear():
    found = read("Zealots", "2x Zealot w/ club: 2x Club", "Firebrand: Torch", "Preacher: Club", indented=False)
    assert found.units == ["Zealots [2x Zealot w/ club [Club], Firebrand [Torch], Preacher [Club]]"]


@pytest.mark.parametrize(("models", "points"), [(4, 30), (8, 55)])
def test_a_number_of_models_alone_finds_the_size_that_holds_them(models, points):
    found = Read(f"{models}x Kennel (1pts)", GAME)
    assert (found.points, errors(found), found.broken) == (points, [], [])


@pytest.mark.parametrize(("price", "points"), [(50, 50), (57, 57)])
def test_the_printed_price_chooses_between_equal_readings(price, points):
    assert read("Cart", "1x Gun", price=price).points == points


def test_the_printed_price_never_takes_a_weapon_away():
    assert read("Cart", "2x Gun", price=50).points == 57


def test_a_namesake_between_two_whole_loadouts_is_a_model():
    found = read(
        "Zealots", "1x Preacher: 1x Club", "1x Zealot: 1x Club", "1x Firebrand Elect: 1x Torch", indented=False
    )
    assert (found.points, errors(found), found.broken) == (23, [], [])


def test_an_option_in_view_on_a_model_comes_before_a_hidden_one_of_the_unit():
    found = read("Command", "1x Officer: 1x Baton", "1x Aide: 1x Pen", "Medal")
    assert (found.units, found.broken) == (["Command [Aide [Pen], Officer [Baton, Medal]]"], [])


def test_a_weapon_too_many_does_not_pass_for_the_unwritten_one_of_another_choice():
    found = Read("++ Army (Realm) [0pts] ++\nLevy [0pts]\n. 5x Archer: 6x Bow\n. Scout", GAME)
    assert "surplus" in errors(found)


def test_an_enhancement_after_the_last_model_goes_to_the_model_that_can_have_it():
    found = read("Brood", "1x Beast Prime: 1x Horn", "2x Beast: 2x Claw", "Crown", indented=False)
    assert (found.units, errors(found)) == (["Brood [2x Beast [Claw], Beast Prime [Crown, Horn]]"], [])


def test_free_gear_that_the_data_lacks_is_noted_with_its_count():
    found = read("Wisps", "3x Wisp: 2x Close combat weapon, 3x Spark")
    assert readings(found) == [
        "Wisps: '2x Close combat weapon' was read as free gear, for which the data has no entry there"
    ]


def test_free_gear_of_a_lone_model_is_noted():
    assert readings(read("Cart", "1x Armoured tracks")) == [
        "Cart: 'Armoured tracks' was read as free gear, for which the data has no entry there"
    ]


@pytest.mark.parametrize(("guns", "is_legal"), [(1, True), (2, False)])
def test_a_weapon_named_after_its_unit_counts_with_its_namesake(guns, is_legal):
    found = read("Cart", "1x Cart gun", f"{guns}x Gun")
    assert readings(found) == ["'Cart gun' was read as 'Gun'"]
    assert (not errors(found) and not found.broken) == is_legal


@pytest.mark.parametrize(
    ("name", "line", "shape"),
    [
        ("Impulsor", "2x Storm bolter", "Impulsor [Storm bolter]"),
        ("Baal Predator", "2x Heavy flamer", "Baal Predator [2x Heavy flamer]"),
        ("Wagon", "2x Flamer", "Wagon [Flamer, Wagon flamer]"),
    ],
)
def test_a_pair_of_weapons_is_the_entries_that_the_data_has_for_it(name, line, shape):
    found = read(name, line)
    assert (found.units, errors(found), found.broken) == ([shape], [], [])


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Impulsor", ["3x Storm bolter"]),
        ("Impulsor", ["2x Lamp"]),
        ("Wagon", ["3x Flamer"]),
        ("Wagon", ["2x Flamer", "1x Wagon flamer"]),
    ],
)
def test_a_weapon_more_than_the_datasheet_has_is_too_many(name, lines):
    assert read(name, *lines).broken


def test_an_unknown_weapon_between_those_of_one_model_is_no_line_of_models():
    found = read("Engines", "1x Saw", "2x Burner", "1x Drill")
    assert (errors(found), found.points) == (["unknown-name"], 60)


def test_a_choice_is_read_without_the_name_of_its_setting():
    setting = fixed(entry, "Detachment", one_of("Detachments", entry("Iron Vigil Detachment"), entry("Raiders")))
    game = game_of(system(), catalogue("Realm", setting, *UNITS))
    found = Read("Realm\nIron Vigil\n\nCart (50 points)\n\nExported with App Version: v1", game)
    assert (readings(found), errors(found)) == (["'Iron Vigil' was read as 'Iron Vigil Detachment'"], [])


@pytest.mark.parametrize(("elsewhere", "expected"), [("Oak Staves", []), ("IRON-staffs", ["unknown-name"])])
def test_half_of_a_name_is_not_read_if_another_catalogue_has_all_of_it(elsewhere, expected):
    monk = model("Monk", *gear("Ash staff"), pts=10)
    game = game_of(system(), catalogue("Realm", monk), catalogue("Abroad", model("Hermit", *gear(elsewhere))))
    found = Read("Realm\n\nMonk (10 points)\n• 1x Iron staff\n\nExported with App Version: v1", game)
    assert errors(found) == expected


def test_another_unit_under_a_lone_model_is_not_that_model_for_a_shared_word():
    walkers = [model(name, *gear("Fist"), pts=10) for name in ("Tall Walker", "Swift Walker")]
    text = "Tall Walker (10 points)\n2x Swift Walker\n  • 1x Fist\n\nExported with App Version: v1"
    assert errors(Read(text, game_of(system(), catalogue("Realm", *walkers))))

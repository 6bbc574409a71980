import pytest

from tests.builders import at_least, at_most, catalogue, entry, group, model, modifier, system, unit, when
from tests.lists.legion import Read, fixed, game_of, one_of, typed

PLAIN = "Guard [Knife, Rifle]"


def on(root, item):
    """Read a list of one item on a game that has only this root entry."""
    return Read(f"army: [{item}]", game_of(system(), catalogue("Legion", root)))


def test_what_is_given_by_default_need_not_be_written():
    found = typed("Captain", "Guards", "Tank")
    assert found.units == [
        "Captain [Knife, Slug pistol]",
        f"Guards [4x {PLAIN}, Sergeant [Rifle]]",
        "Tank [2 Bolters [2x Bolter], Gun]",
    ]
    assert found.points == 202


def test_an_option_replaces_the_default_of_its_group():
    assert typed("captain: [SUN PISTOLS]").units == ["Captain [Knife, Sun pistol]"]


def test_two_choices_of_one_group_both_stay_and_break_its_limit():
    assert ("max", "Pistol") in typed("Captain: [Sun pistol, Slug pistol]").broken


def test_what_stands_under_a_count_is_for_each():
    found = typed('2x Guards "Twins": [5x Guard: [Grenade]]')
    assert found.units == ["Guards [5x Guard [Grenade, Knife, Rifle], Sergeant [Rifle]]"] * 2
    assert [(unit.custom_name, unit.line) for unit in found.roster.forces[0].selections[:2]] == [("Twins", 3)] * 2


def test_the_lines_of_a_kind_of_model_are_its_whole_number():
    found = typed("Guards: [2x Guard, Guard: [Grenade]]")
    assert found.units == [f"Guards [2x {PLAIN}, Guard [Grenade, Knife, Rifle], Sergeant [Rifle]]"]
    assert ("min", "4-9 Guards") in found.broken


def test_the_default_model_fills_only_what_its_group_lacks():
    assert typed("Guards: [Guard w/ flamer]").units == [
        f"Guards [3x {PLAIN}, Guard w/ flamer [Flamer, Knife], Sergeant [Rifle]]"
    ]


def test_zero_says_that_there_is_none():
    assert typed("Guards: [0x Sergeant]", "Tank: [0x Gun]").units == [
        f"Guards [4x {PLAIN}]",
        "Tank [2 Bolters [2x Bolter]]",
    ]


def test_an_option_under_the_unit_goes_to_its_models_one_each():
    assert typed("Guards: [3x Grenade, Sabre]").units == [
        f"Guards [3x Guard [Grenade, Knife, Rifle], {PLAIN}, Sergeant [Rifle, Sabre]]"
    ]


def test_more_of_an_option_than_there_are_models_is_kept_and_breaks_its_limit():
    found = typed("Guards: [5x Grenade]")
    assert found.points == 57
    assert ("max", "Grenade") in found.broken


def test_an_option_goes_to_the_rank_and_file_and_to_models_that_have_no_other():
    def weapons():
        return group("Weapon", at_most(1), entry("Flamer"), entry("Laser"))

    squad = unit("Squad", fixed(model, "Leader", weapons()), model("Trooper", at_least(3), weapons()))
    assert on(squad, "Squad: [Flamer, Laser]").units == ["Squad [Leader, Trooper, Trooper [Flamer], Trooper [Laser]]"]


def test_starting_equipment_under_the_unit_adds_nothing():
    assert typed("Guards: [5x Rifle]").units == typed("Guards").units


def test_of_starting_equipment_and_the_same_for_sale_the_bought_one_is_meant():
    tank = model("Tank", fixed(entry, "Gun", id="free"), entry("Gun", at_most(1), pts=7))
    assert on(tank, "Tank: [Gun]").points == 7


def test_a_name_that_two_groups_offer_goes_to_the_first_with_room():
    found = typed("Tank: [2x Gun]")
    assert (found.points, ("max", "Gun") in found.broken) == (107, False)


def test_of_two_options_of_one_name_the_one_in_view_is_meant_whatever_the_order():
    def blade(pts, shown_for):
        return entry(
            "Blade",
            modifier("set", "hidden", "true", when("equalTo", shown_for, "Oath", "force")),
            pts=pts,
            id=f"{pts}",
        )

    game = game_of(system(), catalogue("Legion", model("Knight", blade(1, 1), blade(2, 0)), model("Oath")))
    assert Read("army: [Knight: [Blade], Oath]", game).points == 2


def test_of_two_units_of_one_name_the_one_that_offers_what_is_written_is_meant():
    leader = model("Scout", one_of("Rank", entry("Leader"), entry("Veteran")), pts=20, id="leader")
    game = game_of(system(), catalogue("Legion", leader, model("Scout", pts=8)))
    assert (Read("army: [Scout]", game).points, Read("army: [Scout: [Veteran]]", game).points) == (8, 20)
    assert (Read("1x Scout (1 pts)", game).points, Read("1x Scout (1 pts): Leader", game).points) == (8, 20)


def test_a_minimum_that_is_always_lowered_is_the_starting_number():
    squad = unit("Squad", model("Trooper", at_least(4), modifier("set", "min", 3)))
    assert (on(squad, "Squad").units, on(squad, "Squad: [3x Trooper]").broken) == (["Squad [4x Trooper]"], [])


def test_without_a_faction_the_catalogue_of_the_games_name_is_meant():
    game = game_of(system(), catalogue("Empire"), catalogue("Game", model("Scout", pts=8), id="anyone"))
    assert Read("army: [Scout]", game).points == 8


def test_a_group_whose_default_is_none_is_left_empty():
    tank = model("Tank", one_of("Main gun", entry("Cannon"), entry("Laser"), default="none"))
    assert on(tank, "Tank").broken == [("min", "Main gun")]


def test_a_setting_of_the_army_is_never_guessed():
    assert ("min", "Doctrines") in typed("Captain").broken


def test_a_choice_for_the_army_needs_no_heading():
    assert typed("Raid", "storm").settings == [
        "Battle Size [1. Raid (300 Point limit)]",
        "Doctrine [Storm]",
        "Show Veterans",
    ]


def test_names_inside_a_choice_of_the_catalogue_find_that_choice():
    assert typed("Hounds: [6x Hound]", "Tank: [2x Flamer]", "Guards: [6x Guard, Flamer]").units == [
        "Hounds [A large pack [6x Hound [Teeth]]]",
        "Tank [2 Flamers [2x Flamer], Gun]",
        f"Guards [5x {PLAIN}, Guard w/ flamer [Flamer, Knife], Sergeant [Rifle]]",
    ]


def test_forces_nest_and_may_be_of_another_faction():
    found = typed("Storm", "Army: [Captain, 2x Wing: [Tank]]", "Army (Raiders): [Raider]")
    assert [(force.name, force.catalogue.name, force.selections[0].name) for force in found.roster.all_forces()] == [
        ("Army", "Empire - Legion", "Doctrine"),
        ("Wing", "Empire - Legion", "Tank"),
        ("Wing", "Empire - Legion", "Tank"),
        ("Army", "Wilds - Raiders", "Raider"),
    ]


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("Gaurds", "no unit is called 'Gaurds'; did you mean 'Guards'?"),
        ("Guards: [Grenad launcher]", "Guards has nothing called 'Grenad launcher'; did you mean 'Grenade'?"),
        ("Guards: [Sergeant: [Saber]]", "Sergeant has nothing called 'Saber'; did you mean 'Sabre'?"),
    ],
)
def test_an_unknown_name_is_a_finding_with_its_line(item, message):
    assert typed("Captain", item).said() == [(4, message)]


def test_an_alias_is_a_further_name_of_an_entry():
    assert typed("Old Man", aliases={"Captain": ["Old Man"]}).units == ["Captain [Knife, Slug pistol]"]


def test_written_rules_can_have_a_name_placed_where_it_is_not_offered():
    found = typed("Captain: [Banner]", "Raider: [Torch]", misplace=True)
    assert found.units == ["Captain [Banner, Knife, Slug pistol]", "Raider [Torch]"]
    assert [(each.line, each.code) for each in found.findings] == [(3, "not-offered"), (4, "not-offered")]


def test_a_limit_may_be_given_for_each_cost():
    assert Read("faction: Legion\nlimit: {Points: 99.5}\narmy: []").roster.cost_limits == {"pts": 99.5}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Axe", "Scouts [3x Scout [Club], Scout [Wood kit [Axe]]]"),
        ("4x Axe", "Scouts [4x Scout [Wood kit [Axe]]]"),
    ],
)
def test_a_weapon_inside_a_choice_goes_to_only_as_many_models_as_are_written(written, expected):
    kit = one_of("Kit", entry("Club"), entry("Wood kit", fixed(entry, "Axe"), pts=5), default="Club")
    scouts = unit("Scouts", model("Scout", at_least(4), kit))
    assert on(scouts, f"Scouts: [4x Scout, {written}]").units == [expected]


@pytest.mark.parametrize(("written", "points"), [("Sword", 15), ("Sword, Paladin", 0)])
def test_a_name_means_the_option_that_a_later_choice_demands(written, points):
    for_a_paladin = modifier("set", "min", 1, when("atLeast", 1, "Paladin", "parent"))
    bought = group("Arms", entry("Sword", id="bought", pts=15))
    captain = model("Captain", bought, group("Gifts", entry("Sword", at_least(0), for_a_paladin)), entry("Paladin"))
    found = on(captain, f"Captain: [{written}]")
    assert (found.units[0].count("Sword"), found.points, found.broken) == (1, points, [])

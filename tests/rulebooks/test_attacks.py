"""The attacks of the bundled games: rules worked out from the books, and whole attacks against a simulation."""

import random
from collections import Counter
from fractions import Fraction as F
from math import sqrt

import pytest

from catconv.errors import CatconvError
from tests.rulebooks.attacks import attack, mean

SJ, ST, DT = "sj-wargame", "starship-troopers", "drop-troopers"
PLATOON = "Infantry Platoon"
MACHINES = "The Machine Empire of Cine"
TANKS = "MBT Formation: [2x Railcannon]"


def hits(outcome, step):
    """How many dice are left after a step of the first weapon."""
    return pytest.approx(sum(row.left for row in outcome.volleys[0].steps if row.name == step))


@pytest.mark.parametrize(
    ("attacker", "weapon", "target", "situations", "step", "left"),
    [
        (PLATOON, "Coilrifle", PLATOON, {"fs": 4}, "Hit", 9),
        (PLATOON, "Coilrifle", PLATOON, {"fs": -2}, "Hit", 0),
        (PLATOON, "Coilrifle", "Strike Drone Group", {"fs": 2}, "Hit", 1.5),
        (PLATOON, "Coilrifle", PLATOON, {"return-fire": None}, "Hit", 1.5),
        ("Strike Drone Group", "Coilrifle", PLATOON, {"return-fire": None}, "Hit", 8 / 3),
        ("Gunship", "Machine Gun", "Gunship", {}, "Hit", 4 / 6),
        ("Gunship", "Machine Gun", "Gunship", {"half-range": None}, "Hit", 8 / 6),
        ("Gunship", "Machine Gun", "Gunship", {"fs": 4, "dodge": 9}, "Hit", 8 / 6),
        (PLATOON, "Coilrifle", "Scout Section", {"fs": 5, "dug-in": None, "cover": 5}, "Cover save", 3),
        (PLATOON, "Coilrifle", PLATOON, {"fs": 4, "cover": 4, "dispersion": None}, "Armour save", 6),
        (PLATOON, "Coilrifle", PLATOON, {"fs": 4, "cover": 3, "dispersion": None}, "Cover save", 5),
        ("Destroyer Squad", "Railcannon", PLATOON, {"dug-in": None}, "Cover save", 5 / 6),
        ("Destroyer Squad", "Railcannon", "Truck Squadron", {"cover": 4}, "Wound", 0.5),
        ("Destroyer Squad", "Railcannon", "Truck Squadron", {"cover": 5}, "Wound", 1),
        ("Close Combat Squads", "Layered Chain Blade Weapon", "Truck Squadron", {}, "Wound", 4.5),
        (PLATOON, "Unarmed in Combat Armour", "HAST Squad", {}, "Armour save", 0.5),
        ("HAST Squad: [2x HAST Fireteam]", "Coilrifle", PLATOON, {}, "Attacks", 8),
        ("Artillery Battery: [MLRS Rack]", "MLRS Rack", PLATOON, {}, "Attacks", 9),
    ],
)
def test_sj_wargame_leaves_so_many_dice(attacker, weapon, target, situations, step, left):
    assert hits(attack(SJ, attacker, weapon, target, situations), step) == left


@pytest.mark.parametrize(
    ("game", "attacker", "weapon", "target", "situations"),
    [
        (SJ, TANKS, "Railcannon", "Gunship", {}),
        (SJ, "Heavy Weapon Teams: [3x Neurotoxin Cannon]", "Neurotoxin Cannon", "Gunship", {}),
        (ST, "Power Suit Squad", "Morita Assault Rifle", "Hopper Bug Unit", {"loiter": None}),
        (DT, "Trooper: [Missile Launcher]", "Missile Launcher", "Trooper", {}),
    ],
)
def test_a_forbidden_attack_does_nothing(game, attacker, weapon, target, situations):
    outcome = attack(game, attacker, weapon, target, situations)
    assert outcome.damage == (1,)
    assert outcome.volleys[0].forbidden


@pytest.mark.parametrize(
    ("game", "attacker", "weapon", "target", "situations", "damage"),
    [
        (SJ, PLATOON, "Coilrifle", PLATOON, {"fs": 4, "dug-in": None, "cover": 5}, F(9, 2)),
        (SJ, "Destroyer Squad", "Railcannon", "Killbot Group", {}, 2),
        (SJ, "Destroyer Squad", "Railcannon", "Scout Section", {}, F(2, 3)),
        (SJ, "Close Combat Squads", "Layered Chain Blade Weapon", PLATOON, {"ws": -3}, F(5, 4)),
        (ST, "Power Suit Squad: [Shock Sticks]", "Close Combat", "Warrior Bug Unit", {}, F(10, 9)),
        (DT, "Trooper: [Bolter Pistol: [Brain Bullet]]", "Bolter Pistol", "Heavy", {}, F(704, 1000)),
        (DT, "Trooper: [Bolter Pistol: [Safe Cracker]]", "Bolter Pistol", "Trooper", {}, F(396, 1000)),
        (DT, "Trooper: [Bolter Pistol: [Grape Shot]]", "Bolter Pistol", "Trooper", {}, F(255, 1000)),
    ],
)
def test_a_rarer_rule_gives_so_much_damage(game, attacker, weapon, target, situations, damage):
    assert mean(attack(game, attacker, weapon, target, situations).damage) == damage


def test_a_squad_fires_no_more_weapons_than_it_has_members():
    rockets = "Infantry Platoon: [3x Disposable Rocket Set]"
    outcome = attack(SJ, rockets, "Disposable Rocket Set + Coilrifle", PLATOON)
    assert [volley.number for volley in outcome.volleys] == [3, 6]


def test_machine_troops_shrug_off_damage_on_a_six():
    outcome = attack(SJ, "Destroyer Squad", "Railcannon", PLATOON, defends=MACHINES)
    assert mean(outcome.damage) == F(5, 6)


def test_wargear_adds_to_point_defense():
    outcome = attack(SJ, "SAM Platforms", "Icarus Missile Pod", "MBT Formation: [Improved Point-Defense]", {"fs": 4})
    assert hits(outcome, "Point-defense") == 8 / 3


@pytest.mark.parametrize(
    ("attacker", "weapon", "target", "situations", "step", "left"),
    [
        ("Marauder NCO", "Morita Ape Special", "Warrior Bug Unit", {"ready": None}, "Damage", 1),
        ("Power Suit Squad", "Morita Assault Rifle", "Warrior Bug Unit", {"jumping": None}, "Damage", 5),
        ("Power Suit Squad: [Frag Grenades]", "Frag Grenade", "Warrior Bug Unit", {}, "Dice", 5),
        ("Power Suit Squad: [Shock Sticks]", "Close Combat", "Tanker Bug", {}, "Dice", 5),
        ("Warrior Bug Unit", "Close Combat", "Marauder NCO", {"second-dice": None}, "Damage", 2),
        ("Tanker Bug", "Tanker Spit", "Marauder NCO", {}, "Dice", 3.5),
        ("Marauder NCO", "Derringer Light Rotary Cannon", "Hopper Bug Unit", {"cruise": None}, "Damage", 0),
        ("Marauder NCO", "Trip Hammer Mortar", "Tunnel Entrance", {}, "Damage", 22 / 36),
        ("Skinny Officer: [Skinny Shock Stick]", "Close Combat", "Warrior Bug Unit", {}, "Save", 1 / 3),
        ("Skinny Officer", "Close Combat", "Skinny Officer: [Skinny Shock Stick]", {}, "Damage", 4 / 9),
    ],
)
def test_starship_troopers_leaves_so_many_dice(attacker, weapon, target, situations, step, left):
    assert hits(attack(ST, attacker, weapon, target, situations), step) == left


def test_a_marauder_fires_two_weapons():
    weapons = "Derringer Light Rotary Cannon + Morita Ape Special + Trip Hammer Mortar"
    assert [volley.number for volley in attack(ST, "Marauder NCO", weapons, "Tanker Bug").volleys] == [1, 1, 0]


@pytest.mark.parametrize(
    ("attacker", "weapon", "target", "situations", "damage"),
    [
        ("Trooper: [Laser Rifle]", "Laser Rifle", "Trooper: [Ablation Suit]", {}, 2 * F(79, 100) * F(15, 100)),
        ("Trooper: [Star Caster]", "Star Caster", "Trooper: [Ablation Suit]", {}, 3 * F(72, 100) * F(55, 100)),
        ("Trooper: [Psionic Blast]", "Psionic Blast", "Heavy", {}, F(55, 100) * F(64, 100)),
        ("Trooper: [Flamer]", "Flamer", "Trooper: [2x Jet Pack]", {"flying": None}, F(64, 100) * F(15, 100)),
        ("Trooper: [Bolter Pistol: [Numb Numb]]", "Bolter Pistol", "Heavy", {}, 2 * F(64, 100) * F(2, 3)),
        ("Breeder", "Unarmed", "Trooper", {}, F(79, 100) * F(45, 100)),
        ("Tyrant", "Unarmed", "Trooper: [Hand Weapon, Chain Sword]", {}, 2 * F(45, 100) * F(36, 100)),
    ],
)
def test_drop_troopers_does_so_much_damage(attacker, weapon, target, situations, damage):
    assert mean(attack(DT, attacker, weapon, target, situations).damage) == damage


def test_a_weapon_with_two_kinds_of_super_ammo_has_no_odds():
    with pytest.raises(CatconvError, match="the one that it fires"):
        attack(DT, "Trooper: [Bolter Pistol: [Hot Flash, Burster]]", "Bolter Pistol", "Trooper")


# Each of these rolls one attack as players would, with the figures of the cards, and returns its damage and casualties.


def missiles_and_rails_on_tanks(roll):
    tanks = [{"shields": 1, "hp": 2} for _ in range(2)]
    point_defense = 2
    for number, is_guided, evasion, piercing, loss in (4, True, 5, 9, 1), (2, False, 6, 10, 2):
        landed = sum(roll(6) >= 4 or (is_guided and roll(6) >= 4) for _ in range(number))
        tried = min(landed, point_defense)
        point_defense -= tried
        landed -= sum(roll(6) >= evasion for _ in range(tried))
        for _ in range(landed):
            standing = [tank for tank in tanks if tank["hp"]]
            if not standing or roll(6) + piercing < 13:
                continue
            if standing[0]["shields"]:
                standing[0]["shields"] -= 1
            else:
                standing[0]["hp"] = max(0, standing[0]["hp"] - loss)
    return 4 - sum(tank["hp"] for tank in tanks), sum(not tank["hp"] for tank in tanks)


def autocannons_on_medics(roll):
    wounds = failed_saves = 0
    for _ in range(3):
        if roll(6) >= 4:
            if roll(6) == 6:
                wounds += 1
            elif roll(6) < 5:
                failed_saves += 1
    damage = min(4, wounds + max(0, failed_saves - 2))
    return damage, damage // 2


def deal_in_turn(roll, models, results, piercing):
    """Deal Kills and then hits to models, each a list of its hits, its armour save and its dodge save."""
    for is_kill in True, False:
        waiting = []
        for _ in range(results.count(is_kill)):
            waiting = waiting or [model for model in models if model[0]]
            if not waiting:
                return
            model = waiting.pop(0)
            save = model[2] if is_kill else min(model[1] + piercing, model[2])
            if roll(6) < save:
                model[0] = max(0, model[0] - (2 if is_kill else 1))


def acid_on_a_squad_with_a_sergeant(roll):
    models = [[1, 4, 7] for _ in range(4)] + [[1, 4, 6]]
    dice = [roll(10) for _ in range(10)]
    deal_in_turn(roll, models, [die >= 7 for die in dice if die >= 4], piercing=1)
    lost = sum(not model[0] for model in models)
    return lost, lost


def tanker_spit_on_three_marauders(roll):
    models = [[4, 3, 7] for _ in range(3)]
    dice = [roll(10) for _ in range(sum(roll(6) for _ in range(5)))]
    deal_in_turn(roll, models, [die >= 10 for die in dice if die >= 7], piercing=0)
    return 12 - sum(model[0] for model in models), sum(not model[0] for model in models)


def a_stream_over_two_marauders(roll):
    models = [[4, 3, 7] for _ in range(2)]
    for model in models:
        faces = [roll(10) for _ in range(2)]
        dice = [face + roll(6) for face in faces if face > 1]
        deal_in_turn(roll, [model], [die >= 10 for die in dice if die >= 7], piercing=0)
    return 8 - sum(model[0] for model in models), sum(not model[0] for model in models)


def hot_flash_and_a_laser(roll):
    damage = hurt = 0
    for accuracy, penetration, harm in [(0, -3, 4)] * 2 + [(2, -3, 0)] * 2:
        if roll(10) + accuracy >= roll(10) and roll(10) + penetration >= roll(10):
            damage += 1
            hurt |= roll(8) + harm >= 3
    return damage, hurt


SIMULATED = {
    missiles_and_rails_on_tanks: (
        SJ,
        "MBT Formation: [4x Main Battle Tank, 2x Missile Pod System, 2x Railcannon]",
        "Missile Pod System + Railcannon",
        TANKS,
    ),
    autocannons_on_medics: (
        SJ,
        "Heavy Weapon Teams: [3x Autocannon]",
        "Autocannon",
        "Medical Group: [2x Medical Squad, Power Armour]",
        {"take-aim": None},
    ),
    acid_on_a_squad_with_a_sergeant: (
        ST,
        "Blister Bug Unit: [10x Blister Bug]",
        "Blister Bug Acid",
        "Power Suit Squad",
    ),
    tanker_spit_on_three_marauders: (ST, "5x Tanker Bug", "Tanker Spit", "3x Marauder NCO"),
    a_stream_over_two_marauders: (ST, "2x Tanker Bug", "Tanker Spit", "2x Marauder NCO", {"artillery": None}),
    hot_flash_and_a_laser: (
        DT,
        "Trooper: [Bolter Pistol: [Hot Flash], Laser Rifle]",
        "Bolter Pistol + Laser Rifle",
        "Trooper: [Exoskeleton]",
    ),
}


@pytest.mark.parametrize("simulate", SIMULATED)
def test_the_exact_odds_agree_with_a_simulation(simulate):
    generator = random.Random(7)
    times = 10_000
    results = [simulate(lambda sides: generator.randint(1, sides)) for _ in range(times)]
    outcome = attack(*SIMULATED[simulate])

    for chances, seen in zip((outcome.damage, outcome.casualties), zip(*results, strict=True), strict=True):
        assert sum(chances) == 1
        assert max(seen) < len(chances)
        frequencies = Counter(seen)
        for number, chance in enumerate(chances):
            standard_error = sqrt(times * chance * (1 - chance))
            assert abs(frequencies[number] - times * chance) <= 4 * standard_error + 1, number

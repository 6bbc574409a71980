"""Squads of Drop Troopers: they are legal, and their frequencies are those of the book's tables.

Set ROLLS=1000 for a larger sample than the usual one, and add `-s` to see each table's statistic.
"""

import os
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import catconv
from catconv.lists.typed import read_typed_list

ROLLS = int(os.environ.get("ROLLS", "60"))
# A normal variable is above this once in a thousand times.
Z = 3.09


def evenly(names, ending=""):
    return {name + ending: 1 for name in names.split(", ")}


def totals(dice):
    return Counter(map(sum, product(range(1, 7), repeat=dice)))


FACTIONS = evenly(
    "Colonial Federation, Terran Empire, Andromeda Alliance, Corporate Mercenaries, Fringeworld Pirates, "
    "Templars of the Church of Mankind, Independent Warlords, Rebel Worlds, Planetary Defense Forces, "
    "NeoHuman Rebellion"
)
RACES = evenly(
    "Evolved Neohuman, Transhuman Supersoldier, Bioconstruct, Bioroid, Clone, Mutant, Android, Robot, "
    "Heavy Worlder, Spacer, Cyborg"
)
LIGHT = evenly(
    "Laser Rifle, Blaster Rifle, Bolter Assault Rifle, Bolter SMG, Laser Sniper Rifle, Plasma Rifle, "
    "Bolter Squad Gun, Grenade Launcher, Star Caster, Flamer, Gauss Rifle"
)
HEAVY = evenly(
    "Continuous Wave Lasgun, Missile Launcher, Grenade Mortar, Rail Gun, Plasma Generator, Flame Thrower, "
    "Gatling Laser, Chain Gun, Gauss Cannon, Blaster Cannon, Sonic Disrupter"
)
PISTOLS = evenly("Bolter, Blaster, Laser, Flamer, Plasma, Gauss, Needler, Star Caster, Twin Bolter", " Pistol")
HTH = evenly("Chain Sword, Power Claw, Power Sword, Power Mace, Shock Whip, Power Glaive")
GRENADES = evenly("Offensive Frag, Incendiary, Armor Piercing, Blast, Smoke, Defensive Frag", " Grenade")
MISSILES = evenly("Plasma, Armor Piercing", " Missile")
AMMO = evenly("Shotgun Shells, Armor-piercing, Hollow Tip, Tracer, Caseless, Large Clip, Flechette")
SUPER_AMMO = evenly(
    "Burster, Micro Missile, Hot Flash, Grape Shot, Hunter Seeker, Safe Cracker, Plasma Shell, Screamer, "
    "Numb Numb, Brain Bullet"
)
SYSTEMS = evenly(
    "High Density Armor, Reflex Augmentation, Jet Pack, Sensor Suite, Stealth Package, Battle Computer, "
    "Advanced Exoskeleton, Targeting Computer, Built in Weapon, Medtech Kit, Ammo Reserve, Engineering Module, "
    "Bionic Integration, Force Field, Gyrostabilizers, Command Module, Stim Injector, Scientific Sampler, "
    "Power Amplifier"
)
SKILLS = evenly(
    "Sureshot, Natural Leader, Medic, Mr. Fix It, Strong Man, Brawler, Tough Guy, Athletic, Sentry, Sneaky, "
    "Reflexes, Pack Rat, Empath, Trigger Finger"
)
POWERS = evenly("Teleport, Slow Time, Psionic Blast, Telepathy, Precognition, Fear Projection")
MAIN_WEAPONS = LIGHT | evenly("0 HTH, 1 HTH, 2 HTH")
# The odds of each result, as weights.
BOOK = {
    "factions": FACTIONS,
    "size": {men: 6 * totals(2)[men] + totals(3)[men] for men in range(2, 19)},
    "races": RACES,
    "main weapons": MAIN_WEAPONS,
    "main weapons with Carry": MAIN_WEAPONS | {"heavy": 6},
    "heavy weapons": HEAVY,
    "pistols": PISTOLS,
    "HTH weapons": HTH,
    "grenades": GRENADES,
    "number of grenades": totals(1),
    "missiles": MISSILES,
    "bolter ammo": AMMO | {"super": 1},
    "super ammo": SUPER_AMMO,
    "number of shells": totals(1),
    "systems": SYSTEMS,
    "built in weapons": {"light": 1, "pistol": 1},
    "skills": SKILLS,
    "psionics": POWERS,
    "skills on 1D3": {1: 1, 2: 1, 3: 1},
    "skills on 1D6": totals(1),
    "skills on 2D6": totals(2),
    "negative skills": totals(1),
    "natural armor": totals(1),
    "systems of a Cyborg": totals(1),
    "systems of a Robot": totals(2),
}
SKILL_DICE = {"Evolved Neohuman": "1D3", "Transhuman Supersoldier": "1D3", "Android": "2D6"}
SKILL_DICE |= dict.fromkeys(("Bioconstruct", "Bioroid", "Mutant"), "1D6")
NO_PSIONICS = ("Transhuman Supersoldier", "Bioconstruct", "Android")
CARRY = {"Advanced Exoskeleton": 1, "Gyrostabilizers": 1, "Strong Man": 1, "Heavy Worlder": 1, "Spacer": -1}


def each(items):
    """The items, with `2x Name` twice."""
    return [item for item in items for _ in range(item.count)]


def among(table, items):
    return [item.name for item in each(items) if item.name in table]


def figures_of(text):
    (squad,) = read_typed_list(text, "").items
    return each(squad.items)


def tally_weapons(figure, seen):
    negative = [item for held in figure.items if held.name == "Negative Rolls" for item in held.items]
    carry = sum(CARRY[name] for name in among(CARRY, [figure._replace(count=1), *figure.items]))
    carry -= len(among(["Strong Man"], negative))
    main = among(LIGHT, figure.items) or [f"{len(among(HTH, figure.items))} HTH"]
    if among(HEAVY, figure.items):
        main = ["heavy"]
    seen["main weapons with Carry" if carry > 0 else "main weapons"].update(main)
    for table, names in ("heavy weapons", HEAVY), ("pistols", PISTOLS), ("HTH weapons", HTH):
        seen[table].update(among(names, figure.items))
    (grenades,) = (item for item in figure.items if item.name in GRENADES)
    seen["grenades"][grenades.name] += 1
    seen["number of grenades"][grenades.count] += 1

    built_in = [item.items[0] for item in each(figure.items) if item.name == "Built in Weapon"]
    seen["built in weapons"].update("light" if weapon.name in LIGHT else "pistol" for weapon in built_in)
    weapons = [*each(figure.items), *built_in]
    for weapon in weapons:
        seen["missiles"].update(among(MISSILES, weapon.items))
    loads = [weapon.items[0] for weapon in weapons if "Bolter" in weapon.name]
    # A second bolter has other odds, as only one may have super ammo.
    if len(loads) == 1:
        seen["bolter ammo"][loads[0].name if loads[0].name in AMMO else "super"] += 1
    for load in loads:
        if load.name in SUPER_AMMO:
            seen["super ammo"][load.name] += 1
            seen["number of shells"][load.count] += 1


def tally_figure(figure, seen):
    tally_weapons(figure, seen)
    systems = among(SYSTEMS, figure.items)
    skills = among(SKILLS, figure.items)
    if figure.name in ("Cyborg", "Robot") and "Pack Rat" not in skills:
        seen[f"systems of a {figure.name}"][len(systems) - 5] += 1
    if among(["Squad Leader"], figure.items):
        systems.remove("Command Module")
    seen["systems"].update(systems)
    seen["psionics"].update(among(POWERS, figure.items))
    if figure.name not in NO_PSIONICS:
        seen["skills"].update(skills)
    if figure.name in SKILL_DICE:
        seen[f"skills on {SKILL_DICE[figure.name]}"][len(skills)] += 1
    for item in figure.items:
        if item.name == "Negative Rolls":
            seen["negative skills"][len(each(item.items))] += 1
        if item.name == "Natural Armor":
            seen["natural armor"][item.count] += 1


def chi_square(seen, weights):
    """Pearson's statistic, and the value that it passes once in a thousand times, by Wilson and Hilferty."""
    statistic = 0
    for result, weight in weights.items():
        expected = seen.total() * weight / sum(weights.values())
        statistic += (seen[result] - expected) ** 2 / expected
    freedom = len(weights) - 1
    spread = 2 / (9 * freedom)
    return statistic, freedom * (1 - spread + Z * spread**0.5) ** 3


def test_the_statistic_tells_a_loaded_die_from_a_fair_one():
    assert chi_square(Counter({1: 60, 2: 40}), {1: 1, 2: 1}) == pytest.approx((4, 11.2), abs=0.1)
    assert chi_square(Counter({1: 70, 2: 30}), {1: 1, 2: 1}) == pytest.approx((16, 11.2), abs=0.1)


def test_rolled_squads_are_legal_and_fit_the_tables(tmp_path):
    seen = {table: Counter() for table in BOOK}
    # A tenth of all squads are too few to try the races' own dice, so some more are of that faction.
    for seed in range(ROLLS + ROLLS // 5):
        faction = "NeoHuman Rebellion" if seed >= ROLLS else None
        rolled = catconv.roll("drop-troopers", seed=seed, faction=faction, output=tmp_path / f"{seed}.yaml")
        figures = figures_of(rolled.text)
        if faction is None:
            seen["factions"][rolled.faction] += 1
        seen["size"][len(figures)] += 1
        assert [figure for figure in figures if among(["Squad Leader"], figure.items)] == figures[:1]
        for figure in figures:
            tally_figure(figure, seen)
            if rolled.faction == "NeoHuman Rebellion":
                seen["races"][figure.name] += 1
            else:
                assert figure.name == "Trooper"

    assert Counter(report.legal for report in catconv.validate(tmp_path)) == {True: ROLLS + ROLLS // 5}
    for table, weights in BOOK.items():
        statistic, limit = chi_square(seen[table], weights)
        print(f"{table}: {seen[table].total()} results, chi-square {statistic:.1f}, limit {limit:.1f}")
        assert set(seen[table]) <= set(weights), table
        assert statistic < limit, table


@pytest.mark.parametrize(
    "kind", ["Trooper", "Space Dwarf", "Space Elf", "Space Orc", "Supersoldier", "Heavy", "Breeder", "Tyrant", "Mutant"]
)
def test_a_squad_of_any_kind_can_be_picked(tmp_path, kind):
    rolled = catconv.roll("drop-troopers", seed=1, picks=kind, output=tmp_path / "squad.yaml")
    assert {figure.name for figure in figures_of(rolled.text)} == {kind}
    assert catconv.validate(tmp_path)[0].legal


def test_a_list_tells_the_seed_that_gives_it_again(cli):
    first = cli("roll", "drop-troopers").out
    seed = re.match(r"# Rolled with the seed (\d+)\n", first)[1]
    assert cli("roll", "drop-troopers", "--seed", seed).out == first


def test_a_fixed_faction_leaves_the_figures_of_a_seed_as_they_were():
    free = catconv.roll("drop-troopers", seed=3)
    fixed = catconv.roll("drop-troopers", seed=3, faction="rebel worlds")
    assert (free.faction, fixed.faction) == ("Andromeda Alliance", "Rebel Worlds")
    assert free.text.partition("army:")[2] == fixed.text.partition("army:")[2]


def test_the_file_has_what_standard_output_would(cli, tmp_path):
    file = Path(tmp_path, "squad.yaml")
    cli("roll", "drop-troopers", "--seed", 3, "-o", file)
    assert file.read_bytes().decode() == cli("roll", "drop-troopers", "--seed", 3, "-o", "-").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sj-wargame"], "has no tables to roll an army on"),
        (["drop-troopers", "--faction", "Teran Empire"], "did you mean 'Terran Empire'?"),
        (["drop-troopers", "--pick", "Trike"], "no table of Drop Troopers has a row for 'Trike'"),
        (["drop-troopers", "--faction", "Terran Empire", "--pick", "Rebel Worlds"], "an army has one faction"),
        (["drop-troopers", "--seed", "-1"], "the seed must be a whole number from 0"),
    ],
)
def test_what_cannot_be_rolled_is_refused(cli, arguments, message):
    outcome = cli("roll", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err

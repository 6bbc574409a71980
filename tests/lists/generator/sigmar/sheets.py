"""What the apps know of an army: its head, its regiments, and the choices of each unit."""

import re
from collections import Counter
from typing import NamedTuple

from catconv.data.roles import is_model, is_unit, models_of
from catconv.engine.amounts import is_fixed
from tests.lists.generator.choices import points_of

LIMIT = 2000
GENERAL = "General"
REINFORCED = "Reinforced"
REGIMENT = "Regiment"
AUXILIARIES = "Auxil+i?ary Units"
COMMAND = ("Champion", "Musician", "Standard Bearer")

_SCOURGE = re.compile(r"(.+) \((Scourge of \w+)\)")


class Choice(NamedTuple):
    name: str
    points: int


class Unit(NamedTuple):
    """`scourge` is the season whose rules it has, and `weapons` are only those that are a choice."""

    name: str
    scourge: str
    points: int
    models: int
    is_reinforced: bool
    upgrades: list[Choice]
    weapons: Counter


class Hired(NamedTuple):
    name: str
    points: int
    units: list[Unit]


class Army(NamedTuple):
    """`renown` is the army of renown, if it is one. `lores` are by their kind, as `Spell Lore`."""

    points: int
    faction: str
    renown: str
    formation: Choice | None
    handbook: str
    lores: dict[str, Choice]
    tactics: list[str]
    regiments: list[list[Unit]]
    auxiliaries: list[Unit]
    hired: list[Hired]
    terrain: list[Unit]


def has_category(option, name):
    categories = option.entry.catalogue.categories
    return any(id in categories and categories[id].name == name for id in option.categories)


def army_of(roster):
    main = roster.forces[0]
    faction, _, renown = re.sub(r" \[LEGENDS\]", "", main.catalogue.name).partition(" - ")
    chosen = {}
    for setting in main.selections:
        chosen[setting.name] = [Choice(each.name, points_of(each)) for each in setting.selections]

    regiments, auxiliaries, hired = [], [], []
    for force in main.forces:
        if force.name == REGIMENT:
            regiments.append(_units_of(force))
        elif re.fullmatch(AUXILIARIES, force.name):
            auxiliaries += _units_of(force)
        else:
            hired.append(Hired(force.name.removesuffix(" [LEGENDS]"), points_of(force), _units_of(force)))
    return Army(
        points=points_of(roster),
        faction=faction,
        renown=renown,
        formation=next(iter(chosen.get("Battle Formation", ())), None),
        handbook=main.name.lstrip("✦ "),
        lores={name: choices[0] for name, choices in chosen.items() if name.endswith(" Lore") and choices},
        tactics=[choice.name for choice in chosen.get("Battle Tactic Cards", ())],
        regiments=regiments,
        auxiliaries=auxiliaries,
        hired=hired,
        terrain=_units_of(main),
    )


def _units_of(force):
    return [_unit(root) for root in force.selections if is_unit(root.entry) for _ in range(root.number)]


def _unit(root):
    upgrades = []
    weapons = Counter()
    for child in root.selections:
        if is_model(child.entry):
            for weapon in child.selections:
                if not (is_fixed(weapon.option) or weapon.name in COMMAND):
                    weapons[weapon.name] += weapon.number
        elif not is_fixed(child.option):
            upgrades.append(Choice(child.name, points_of(child)))
    scourge = _SCOURGE.fullmatch(root.name)
    is_reinforced = any(upgrade.name == REINFORCED for upgrade in upgrades)
    return Unit(
        name=scourge[1] if scourge else root.name,
        scourge=scourge[2] if scourge else "",
        points=points_of(root) // root.number,
        # Some data doubles only the price of a lone model.
        models=max(sum(model.number for model in models_of(root)), 2 if is_reinforced else 1),
        is_reinforced=is_reinforced,
        upgrades=upgrades,
        weapons=weapons,
    )

"""A small rulebook, and a catalogue of the same game that someone wrote by hand, in their own words and shapes."""

from tests.builders import (
    Element,
    at_least,
    at_most,
    catalogue,
    category,
    entry,
    for_every,
    force,
    group,
    in_shared,
    link,
    model,
    modifier,
    named,
    of_category,
    profile,
    system,
    unit,
    when,
)

BOOK = """
rulebook: 1
name: Raid
factions: [North, South]
profiles:
  Soldier: [Move, Aim]
  Weapon: [Range, S, Keywords]
forces:
  Patrol: {slots: {Leaders: 0-1, Squads: 1-2}}
equipment:
  Weapons:
    Rifle: {stats: [24", 1, -]}
    Flamer: {price: 10, stats: [8", 2, "Hot, Short"]}
  Gear:
    Scope: {price: 2 per model, gives: {Aim: +1}}
units:
  Leaders:
    Captain: {price: 40, limit: 1, stats: [6, 4], equipment: [Rifle]}
  Squads:
    Rifle Squad:
      also: [Rifles]
      model: Rifleman
      size: 2-4
      price: 10
      stats: [6, 3]
      equipment: [Rifle]
      options: [Scope]
      model options:
        - {choose: Flamer, replaces: Rifle, models: 1 per 2}
changes:
  - {of: {is: Flamer, army: South}, price: -3}
rules:
  - {id: R-1, says: An army has one side, covers: no faction}
  - {id: R-2, says: Squads keep their size, section: Squads, covers: unit size}
"""


def exactly(number, id):
    return at_least(number, id=f"{id}-min"), at_most(number, id=f"{id}-max")


def profile_type(name, *stats):
    return named("profileType", name, *(named("characteristicType", stat) for stat in stats))


def weapon(name, pts, reach, shots, keywords, *more):
    stats = profile(name, type="Weapon", Range=reach, Shots=shots, Keywords=keywords)
    return in_shared(entry(name, Element("profile", **stats | {"id": f"{name}-profile"}), *more, pts=pts))


def soldier(id, move, aim, *modifiers):
    return profile(id, *modifiers, type="Soldier", Move=move, Aim=aim)


def community(
    *,
    captain=40,
    captains=1,
    trooper=10,
    squad=0,
    most=4,
    flamer=10,
    discount=3,
    flamers_per=2,
    keywords="short,hot",
    move=6,
    scope=2,
    aiming=1,
    rifles=1,
    squads=2,
    slot="Leaders",
    more=(),
):
    """With no argument it agrees with the book."""
    southern = modifier(
        "decrement", "pts", discount, when("atLeast", 1, "South", scope="roster", includeChildSelections=True)
    )
    scoped = modifier("increment", "Aim", aiming, when("atLeast", 1, "Scope", scope="Rifles"))
    per_model = modifier("increment", "pts", scope, for_every(1, "model"))
    flamers = modifier("increment", "flamers", 1, for_every(flamers_per, "model"))
    troopers = group(
        "Troopers",
        at_least(2, id="size-min"),
        at_most(most, id="size-max"),
        model("Trooper", soldier("Trooper stats", move, 3, scoped), pts=trooper),
        entry(
            "Rifleman w/ Flamer",
            soldier("Flamer stats", 6, 3, scoped),
            at_most(0, id="flamers"),
            flamers,
            link("Flamer", *exactly(1, "flamer")),
            type="model",
            pts=10,
        ),
        defaultSelectionEntryId="Trooper",
    )
    return system(
        profile_type("Soldier", "Move", "Aim"),
        profile_type("Weapon", "Range", "Shots", "Keywords"),
        category("Leaders"),
        category("Squads"),
        force("Setup"),
        force(
            "Patrol",
            of_category("Leaders", at_most(1, id="leaders")),
            of_category("Squads", at_least(1, id="squads-min"), at_most(squads, id="squads-max")),
        ),
    ), catalogue(
        "Everyone",
        weapon("Rifle", 0, "24”", 1, ""),
        weapon("Flamer", flamer, '8"', 2, keywords, southern),
        entry("Side", entry("North"), entry("South")),
        unit(
            "Captain",
            of_category(slot, primary=True),
            at_most(captains, "roster", id="captains"),
            model("Officer", *exactly(1, "officer"), soldier("Officer stats", 6, 4), pts=captain),
            link("Rifle", *exactly(1, "sidearm"), id="captains-rifle"),
        ),
        unit(
            "Rifles",
            of_category("Squads", primary=True),
            troopers,
            link("Rifle", *exactly(rifles, "rifles")),
            *([entry("Scope", at_most(1, id="scopes"), per_model)] if scope else []),
            *more,
            pts=squad,
        ),
    )

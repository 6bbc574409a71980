faction: Coalition Militia
army abilities: ["Heavy Industry, Heavier Population"]

abilities:
  Heavy Industry, Heavier Population: A unit on an Objective is Stubborn.

changes:
  - {of: {is: model, unit: Troops}, price: -5}
  - {of: {is: Truck, unit: {under: Troops, lacks: Walkers}}, price: {set: 0}}

options:
  - {to: {is: Troops, not: Killbot Group}, choose: Veteran Sergeant}
  - to: {is: model, any: [{starts with: Coilpistol}, {offered: {starts with: Coilpistol}}]}
    choose: Arc-Flash Pistol
    replaces: Coilpistol
    at most: any

equipment:
  Commander Traits:
    Steel-Marshall: {text: "Its Vehicles, and joined ones, have cover from terrain unless Massive."}
    Master of the Legions: {text: One detachment can deploy again before the battle.}
    Grim Responsibility: {text: 'Roll for each friendly model lost within 12": a 6 gains Ld +1, or WS and FS +1.'}

  Armour Choices:
    every: {categories: [Wargear, Unique], replaces: all Armour Choices}
    Prototypical Exo-Armour:
      price: 10 per model
      gives: {Sv: 5+}
      profiles: {Unarmed in Exo-Armour: [-, As SqM, -/-, -, Melee]}
      grants: [Relentless, PD (1)]

  Wargear:
    Veteran Sergeant:
      categories: [Unique]
      price: 20
      gives: {Ld: +1}
      equipment: [Improved LCBW]
      text: Once a round, the unit passes a Leadership Test at will.

  Weapons:
    every: {categories: [Unique]}
    Arc-Flash Pistol: {price: 10, stats: [2", 1, 5/8, -, "Powerful, Blast, Risky (5+), Dangerous"]}
    Skyshatter Cannon:
      price: 25
      stats: [36", 1, d3/d6+4, 4, "Powerful, Incineration (2d6), Indirect Fire, Very Heavy"]

units:
  Elites:
    every: {categories: [Infantry, Unique]}

    Mode Team:
      model: Mode Team
      size: 3-5
      price: 70
      limit: 2
      stats: [4, 3+, 3, 2, 2, 8]
      profiles: {Unarmed in Customized Armour: [-, As SqM, 5/-, -, Melee]}
      abilities: [Repair, Relentless, Stubborn, Efficient Operators, Tough]
      equipment: [Customized Armour, 2x Coilrifle]
      options:
        - Jetpacks: 25 per model
      model options:
        - {choose: Heavy Weapons, models: 2}
        - {choose: Support Weapons, at most: 2}
        - Two Rocket Sets

    Cyber-Volunteers:
      model: Volunteer Team
      size: 4-8
      price: 40
      stats: [4, 5+, 2, 3, 2, 8]
      abilities: [Stubborn, Fast, Tough]
      equipment: [2x Coilrifle, Jamming Systems, Combat Armour]
      options:
        - Power Armour: 10 per model
      model options:
        - {choose: [Support Weapons, Heavy Weapons], replaces: Coilrifle, models: 1 per 2}
        - choose:
            Layered Chain Blade Weapons: {equipment: [2x Layered Chain Blade Weapon]}
          replaces: 2x Coilrifle
        - Rocket Set

  Armour:
    Jury-Rigged Tank Squadron:
      also: [Jury-rig Heavy Tank Squadron]
      categories: [Vehicle, Unique]
      model: Jury-Rig Tank
      size: 2-4
      price: 70
      stats: [8, 14, -, 3, 3, 7]
      abilities: [Tracked, Slow, PD (1)]
      model options:
        - {choose: Vehicle Weapons, exactly: 1}
        - Heavy Weapons
        - Two Rocket Sets

  Support Elements:
    Destroyer Fighters:
      categories: [Vehicle, Aircraft, Unique]
      model: Destroyer Fighter
      size: 1-6
      price: 55
      stats: [45, 10, -, 3, 1, 7]
      abilities: [Flying, Sniper]
      options:
        - Jamming Systems: 20 per model
      model options:
        - {choose: Vehicle Weapons, exactly: 1}
        - Guided Bomb: 10

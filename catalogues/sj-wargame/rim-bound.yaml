faction: Rim-Bound Frontier
army abilities: [Of Resilient Worlds]

abilities:
  Of Resilient Worlds: In range of an Objective, a unit shrugs off each point of damage on a 6.

changes:
  - {of: Led Detachments, slots: {Elites: +1}}
  # Close Combat Squads, the one Fast unit that can wear it, lose Fast instead.
  - {of: {is: unit, has: Heavy Armour, not: Close Combat Squads}, grants: Slow}
  - of: {any: [Weapons, Armour Choices], unit: Corrosive Armaments}
    stats: {Keywords: {append: Corrosion}}

options:
  - {to: HQ, choose: Rad-Caster}
  - {to: unit, choose: Etriaris Pattern-Composites}
  - {to: unit, choose: Reinforced Communication Lines}

equipment:
  Commander Traits:
    Lord of the Frost: {text: It and friends within 12" have Mv +2 in the open.}
    Master of the Wastes:
      text: Terrain does not hinder it or joined units, and Rough or Difficult Terrain gives them Cover Saves +1.

  Armour Choices:
    every: {categories: [Wargear, Unique], replaces: all Armour Choices}
    Heavy Armour:
      price: 10 per model
      gives: {Sv: 3+}
      profiles: {Unarmed in Heavy Armour: [-, As SqM, 4/3, -, Melee]}
      removes: Fast
      text: Rules that mention HAST Suits apply to it too.

  Wargear:
    every: {categories: [Unique]}
    Etriaris Pattern-Composites:
      price: 50
      gives: {Sv: {add: -1, at least: 2}, AV: +1}
      text: If Sv was 2+ already, attacks on the unit have AP 1 worse.
    Rad-Caster:
      price: 70
      limit: 1
      text: In place of shooting, an enemy within 24" saves d3 worse for the round.
    Reinforced Communication Lines: {price: 40, text: Units within 18" can test on this unit's Ld.}

  Weapons:
    Revenant Chem-Hurler:
      categories: [Unique]
      price: 30
      stats: [6", 2, 2/3, 3, "Heavy, Rout, Panic (1), Corrosion, Blast, Dangerous"]

units:
  Elites:
    every: {categories: [Infantry, Unique]}

    Eviscerators:
      model: Eviscerator Squad
      size: 3-6
      price: 40
      stats: [4, 5+, 3, 2, 3, 8]
      abilities: [Stubborn, Corrosive Armaments]
      equipment: [3x Coilrifle, Combat Armour]
      options:
        - Power Armour: 10 per model
      model options:
        - choose:
            Revenant Chem-Hurlers: {price: 40, equipment: [3x Revenant Chem-Hurler], categories: [Unique]}
          replaces: 3x Coilrifle
          models: 1 per 3
        - choose:
            Flamethrowers: {equipment: [3x Flamethrower]}
          replaces: 3x Coilrifle

    Sniper Squad:
      model: Sniper Squad
      size: 3-6
      price: 30
      stats: [6, 5+, 3, 2, 1, 7]
      abilities: [Scouts, Independent Operators, Overwatch]
      equipment: [Eliminator Rifle, Stabilizers, Combat Armour]
      options:
        - Jetpacks: 15 per model
        - Focus-Lock Rounds: 40
        - Radial Scanner: 30
      model options:
        - {choose: {Obliterator Rifle: 0}, replaces: Eliminator Rifle}

    Scavenger Squad:
      also: [Scavenger Group]
      model: Scavenger
      size: 3-6
      price: 30
      stats: [4, 4+, 3, 2, 1, 7]
      abilities: [Slow, Independent Operators, Scavenge, Scouts, Efficient Operators]
      equipment: [Power Armour, Coilrifle]
      options:
        - Fire Discipline: 20
      model options:
        - {choose: Support Weapons, models: 1 per 2}
        - {choose: Heavy Weapons, models: 1 per 3}

    Soano's Guard:
      model: Guard Team
      size: 2-5
      price: 80
      limit: 1
      stats: [6, 4+, 5, 4, 2, 9]
      abilities: [Stubborn, Close Combat Specialists, Thunderous Charge (2), Tough]
      equipment: [2x Coilrifle, 2x Layered Chain Blade Weapon, Fire Discipline, Power Armour]
      options:
        - HAST Suits: 10 per model
        - Inspirational Symbol: 50
        - Radial Scanner: 50
      model options:
        - choose: [Support Weapons, Heavy Weapons]
        - choose:
            Improved LCBWs: {price: 10, equipment: [2x Improved LCBW]}
          replaces: 2x Layered Chain Blade Weapon
          models: 2
        - Rocket Set

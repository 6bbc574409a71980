faction: Military Contractors
army abilities: [Charismatic Leadership]

abilities:
  Charismatic Leadership: >-
    Ld +1 in Command Range, tests re-rolled within 12" of an HQ, and no Ld penalty for being Half-Functional.

changes:
  # A PMC Commander's printed options are discounted already.
  - {of: {is: Wargear, unit: {is: HQ, not: PMC Commander}}, price: -10}
  - {of: {all: [Wargear, Unique], unit: PMC Commander}, price: -10}

options:
  - {to: HQ, choose: Bodyguard Squad}
  - {to: HQ, choose: High-Density Disruption Arrays}
  - {to: HQ, choose: Nanomantic Discipline}
  - {to: unit, choose: Machine Signal-Casters}
  - name: Shields for Coilpistols
    to: {is: model, any: [{starts with: Coilpistol}, {offered: {starts with: Coilpistol}}]}
    choose: Amprhan-Lock Shield
    replaces: Coilpistol
    at most: any
  - name: Shields for Coilrifles
    to: {is: model, starts with: Coilrifle, unit: {any: [{starts with: HAST Suits}, {offered: HAST Suits}]}}
    choose: Amprhan-Lock Shield
    replaces: Coilrifle
    at most: any

rules:
  - id: SJ-25
    says: Only a unit in HAST Suits can trade Coilrifles for shields
    each: Shields for Coilrifles
    unit: {has: HAST Suits}

  - id: SJ-28
    says: A Merchant Lord borrows two pieces of wargear, for HQs and Bodyguard Squads that may carry them
    section: Merchant Lord
    when: {has: Merchant Lord}
    count: {foreign: Wargear}
    at most: 2
  - id: SJ-28
    instead of: SJ-24
    each: {foreign: Wargear, army: {has: Merchant Lord}}
    unit: [HQ, Bodyguard Squad]
    not: Control Node
  - {id: SJ-28, covers: option not offered, of: {foreign: Wargear}}

equipment:
  Commander Traits:
    Merchant Lord: {text: HQs and Bodyguard Squads can have two pieces of other allegiances' wargear between them.}
    Mental-Linked Loyalty: {text: 'Once a phase, a friend within 18" passes a Leadership Test that it failed.'}

  Wargear:
    every: {categories: [Unique]}
    Machine Signal-Casters:
      price: 60
      limit: 1
      text: Every model of the unit has the same one of two signal weapons.
      options:
        - choose: [Logic Plague Caster, Incursion Data-Beam]
    Amprhan-Lock Shield:
      also: [Amprham-Lock Shield]
      price: 20
      text: >-
        If most squads have one, armour save rolls +1. Cover Saves +1 on Move Out or Charge, and melee attackers have WS -1.
    High-Density Disruption Arrays:
      price: 60
      text: Enemies within 18" have Ld -1, and test each round or lose the benefit of auras.
    Nanomantic Discipline:
      price: 40
      limit: 1
      grants: Nanomantic Manipulation
      equipment: [Nanomachine Swarm]

  Upgrades:
    Improved Armour: {also: [Improved Armour (2+ save)], gives: {Sv: 2+}}

units:
  HQ:
    PMC Commander:
      categories: [Infantry, Command, Unique]
      price: 70
      limit: 1
      stats: [5, 3+, 5, 5, 1, 11]
      profiles: {Command: [24"], Unarmed in Customized Armour: [-, As SqM, 5/-, -, Melee]}
      abilities: [Stubborn, PD (2), Relentless, Tough]
      equipment: [2x Heavy Coilrifle, Customized Armour]
      options:
        - Improved Armour: 15
        - Comms Array: 20
        - Fire Discipline: 10
        - name: Command Equipment
          choose:
            Direct Comms Relay: 15
            Inspirational Symbol: 20
            Jamming Systems: 20
            Orbital Comms Relay: 15
            Radial Scanner: 30
            Stabilizer Reinforcement Protocols: 10
            Targeting Arrays: 15
          at most: 3
          once each: true
        - Heavy Weapons
        - {choose: Support Weapons, at most: 2}
        - {choose: [Killbot LCBW, Pneumatic Cannon], replaces: Heavy Coilrifle, at most: any}

  Bodyguards:
    Bodyguard Squad:
      also: [Bodyguard Formation]
      categories: [Infantry, Unique]
      model: Squad
      size: 2-6
      price: 40
      stats: [4, 5+, 4, 3, 3, 8]
      abilities: [Bodyguard, Stubborn]
      equipment: [3x Coilrifle, Combat Armour, Fire Discipline]
      options:
        - Power Armour: 10 per model
        - HAST Suits: 15 per model
        - Orbital Insertion Backpack: 15 per model
      model options:
        - choose:
            Layered Chain Blade Weapons and Coilpistols:
              equipment: [3x Layered Chain Blade Weapon, 3x Coilpistol]
            Layered Chain Blade Weapons and Amprhan-Lock Shields:
              price: 20
              equipment: [3x Layered Chain Blade Weapon, 3x Amprhan-Lock Shield]
          replaces: 3x Coilrifle
        - {choose: [Support Weapons, Heavy Weapons], replaces: Coilrifle, models: 1 per 2}

  Elites:
    Indentured Soldiers:
      categories: [Infantry, Unique]
      model: Indentured Squad
      size: 3-12
      price: 15
      stats: [4, 5+, 2, 2, 3, 6]
      equipment: [3x Coilrifle, Combat Armour]
      options:
        - Power Armour: 10 per model
        - Orbital Insertion Backpack: 10 per model
      model options:
        - {choose: [Support Weapons, Heavy Weapons], replaces: Coilrifle, models: 1 per 3}

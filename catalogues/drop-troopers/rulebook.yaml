rulebook: 1
name: Drop Troopers
source: Drop Troopers, a skirmish ruleset
include: [figures.yaml, weapons.yaml, equipment.yaml, attacks.yaml, tables.yaml, reference.yaml]

faction optional: true
factions:
  - Colonial Federation
  - Terran Empire
  - Andromeda Alliance
  - Corporate Mercenaries
  - Fringeworld Pirates
  - Templars of the Church of Mankind
  - Independent Warlords
  - Rebel Worlds
  - Planetary Defense Forces
  - NeoHuman Rebellion

profiles:
  Figure:
    - Move
    - Flight
    - Accuracy: signed
    - Dodge: signed
    - Armor: signed
    - Carry: signed
    - Detect: signed
    - Conceal: signed
    - Initiative: signed
    - HTH Damage: signed
    - HTH To Hit: signed
  Vehicle: [Move, Armor: signed, Crew, Passengers]
  Systems:
    - Flight
    - Accuracy: signed
    - Dodge: signed
    - Carry: signed
    - Detect: signed
    - Conceal: signed
    - Initiative: signed
    - HTH Damage: signed
  Weapon: [Weapon Accuracy: signed, Damage: signed, Range, AOA, ROF, Ammo, Reload]
  HTH Weapon: [Weapon Accuracy: signed, Damage: signed, Range, Parry: signed]
  Grenade: [Damage: signed, Range, AOA]
  In play: [Tick]

forces:
  Squad:
    slots: {Figures: 2-18, Vehicles: any}

lists:
  Powered Armor: [Power Armor, Assault Armor]
  No Psionics: [Transhuman Supersoldier, Bioconstruct, Android]

tallies:
  Systems of the Suit: {value: 5, when: {has: Powered Armor}}
  Fewest Systems:
    - Systems of the Suit
    - weights: {Cyborg: 1, Robot: 2, Supersoldier: 5}
  Most Systems:
    - Systems of the Suit
    - weights: {Cyborg: 6, Robot: 12, Supersoldier: 5}
    - Pack Rats
  Pack Rats:
    count: {is: Pack Rat, not: Negative Skills}
  Mounts:
    - count: {all: [Main Weapon, Heavy Weapons]}
    - {count: {all: [Main Weapon, Light Weapons]}, per: 2, round: up}

rules:
  - id: DT-1
    says: A squad has 2 to 18 figures
    section: Squad Creation
    covers: [too few units, too many units]

  - id: DT-2
    says: Besides its sidearm, a figure carries one light or heavy weapon, or two from among pistols and HTH weapons
    section: Unit Stats & Unit Creation
    each: Soldiers
    any:
      - {count: Main Weapon, exactly: 1, has: {all: [Main Weapon, [Light Weapons, Heavy Weapons]]}}
      - {count: Main Weapon, exactly: 2, lacks: {all: [Main Weapon, [Light Weapons, Heavy Weapons]]}}

  - id: DT-3
    says: A figure has a pistol for a sidearm
    section: Unit Stats & Unit Creation
    covers: [too few, too many]
    of: Sidearm

  - id: DT-4
    says: A figure has 1 to 6 grenades
    section: Unit Stats & Unit Creation
    covers: [too few, too many]
    of: Hand Grenades

  - id: DT-5
    says: A figure has the suit systems of its kind, and at most one more for each Pack Rat
    section: Unit Stats & Unit Creation
    each: Soldiers
    count: Suit Systems
    at least: Fewest Systems
  - {id: DT-5, each: {is: Soldiers, has: Powered Armor}, count: Suit Systems, at most: Most Systems}

  - id: DT-6
    says: One armor is worn, and the suit's five systems need it to be Power Armor or Assault Armor
    section: Armor
    each: {is: Soldiers, lacks: Powered Armor}
    count: Suit Systems
    at most: Most Systems
  - {id: DT-6, covers: [too few, too many], of: Armor}

  - id: DT-7
    says: Squad Leaders and Officers need a Command Module
    section: Unit Stats & Unit Creation
    each: {is: Soldiers, has: Ranks}
    has: Command Module

  - id: DT-8
    says: A heavy weapon needs Carry +1
    section: Unit Stats & Unit Creation
    each: {is: Soldiers, has: {all: [Main Weapon, Heavy Weapons]}}
    stat: Carry
    at least: 1

  - id: DT-9
    says: Each weapon is loaded with a single kind of ammunition, which must fit it
    section: Bolter Ammo; Grenades; Missiles; Autocannon Shells
    covers: [option not offered, too many]
    of: {is: [Ammunition, {is: Grenades, under: Weapons}], not: {under: [Aliens, Built in Weapon]}}
  - {id: DT-9, each: Weapons, kinds: Loads, at most: 1}

  - id: DT-10
    says: Super ammo is for bolters, and limited to 6 shells a figure
    section: Super Ammo
    each: unit
    count: Super Ammo
    at most: 6
  - {id: DT-10, covers: option not offered, of: {is: Super Ammo, not: {under: Aliens}}}

  - id: DT-11
    says: A Built in Weapon is one light weapon or pistol
    section: Suit Systems Table
    covers: [option not offered, too few, too many]
    of: {under: Built in Weapon}

  - id: DT-12
    says: A large weapon is not portable
    section: Large Weapon Systems
    covers: option not offered
    of: {is: Large Weapons, under: Soldiers}

  - id: DT-13
    says: A figure's kind sets how many skills it takes
    section: Heroic Personas Skill Table; Neohuman Races; Supersoldiers
    covers: [too few, too many, option not offered]
    of: {is: [Skills, Natural Armor, Negative Rolls], unit: Soldiers}

  - id: DT-14
    says: Each Empath brings exactly one psionic power, and some kinds may have neither
    section: Psionic Abilities; Neohuman Races
    each: Soldiers
    count: Psionic Powers
    exactly: {count: {is: Empath, not: Negative Skills}}
  - {id: DT-14, each: No Psionics, lacks: [Empath, Psionic Powers]}

  - id: DT-15
    says: Each Pack Rat allows one item of additional equipment, or one more suit system
    section: Heroic Personas Skill Table; Additional Equipment
    each: {is: Soldiers, has: Additional Equipment}
    all:
      - {count: Additional Equipment, at most: Pack Rats}
      - {count: [Additional Equipment, Suit Systems], at most: Most Systems}

  - id: DT-16
    says: Aliens take no equipment, but for a single light weapon on a Tyrant
    section: Alien Races
    covers: [option not offered, too many]
    of: {under: Aliens}

  - id: DT-17
    says: A Heavy arms at least one of its three mounts, and a mount holds one heavy weapon or two light
    section: Heavies
    instead of: [DT-2, DT-8]
    each: Heavy
    value: Mounts
    at least: 1
    at most: 3
    lacks: {all: [Main Weapon, [Pistols, HTH Weapons]]}

  - id: DT-18
    says: A vehicle has only the weapons that it mounts, and a Battle Walker its five systems
    section: Sample Vehicles
    covers: [option not offered, too few, too many]
    of: {under: Vehicles}

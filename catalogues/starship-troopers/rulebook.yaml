rulebook: 1
name: Starship Troopers
source: "Starship Troopers: The Miniatures Game (Mongoose Publishing, 2005)"
include: [mobile-infantry.yaml, arachnids.yaml, skinnies.yaml, traits.yaml, abilities.yaml, attacks.yaml, reference.yaml]

profiles:
  Model: [Size, Move, Close Combat, Target, Save, Kill, Traits]
  Weapon: [Range, Damage, Type, Traits]
  Structure: [Material, Size, Target, Kill, Hits]

equipment:
  Priority Level:
    Priority Level 1: {}
    Priority Level 2: {}
    Priority Level 3: {}
  Tactic:
    Attack: {}
    Defend: {}
    Probe: {}

options:
  - {to: army, choose: Priority Level}
  - {to: army, choose: Tactic}

lists:
  Once a Game:
    - Atomic Ajax Munition
    - Atomic Pee-Wee Munition
    - Blizzard Missile Pack
    - Firestorm Bomb
    - Plasma Munition
    - Scatter Bomb
    - Skinny Bomb
    - Heroic Surge!
    - Jumpball Player!
    - Protagonist!
    - Shield!

boxes:
  Hits: {of: model, number: [{stat: Traits.Hits}, {stat: Hits}]}
  Used: {of: Once a Game, number: 1}

tallies:
  Priority:
    - 1
    - {value: 1, when: {army: {has: Priority Level 2}}}
    - {value: 2, when: {army: {has: Priority Level 3}}}
    # An army that names no level is told so once, and not again for each unit that needs one.
    - {value: 2, when: {army: {lacks: Priority Level}}}

rules:
  - id: ST-1
    says: An army costs no more than the Force Value
    section: "Engagements: Force Value"
    covers: points limit

  - id: ST-2
    says: An army has one Priority Level
    section: "Engagements: Priority Level"
    each: {is: army, not: Skinnies}
    has: Priority Level
  - {id: ST-2, covers: too many, of: Priority Level}

  - id: ST-3
    says: An army has at most one tactic
    section: "Engagements: Tactics"
    covers: too many
    of: Tactic

  - id: ST-4
    says: An army takes its units from its own Army List, and Mobile Infantry through a platoon that offers them
    section: Army Lists
    covers: [no faction, unit outside a force, unit not offered, foreign unit]
  - id: ST-4
    says: Arachnids and Skinnies field a single force
    each: [Arachnids, Skinnies]
    count: force
    at most: 1

  - id: ST-5
    says: A unit has the models that its roster gives it
    section: Rosters
    covers: unit size

  - id: ST-6
    says: An option or a trait is taken only where it is offered
    section: Rosters
    covers: [option not offered, foreign option]

  - id: ST-7
    says: No more of an option is taken than the roster allows
    section: Rosters
    covers: [too many, too few]

  - id: ST-24
    says: A model's traits are worth no more than its allowance
    section: Heroic Traits
    each: [Lieutenant, SICON Military Intelligence Agent, Skinny Officer, {is: NCO, lacks: Marauder Suits}]
    printed points: Heroic Traits
    at most: 100
  - {id: ST-24, each: {is: NCO, has: Marauder Suits}, printed points: Heroic Traits, at most: 50}
  - {id: ST-24, each: [Sergeant, Corporal, Cap Trooper], printed points: Heroic Traits, at most: 25}
  - {id: ST-24, each: Brain Bug, printed points: Heroic Traits, at most: 150}

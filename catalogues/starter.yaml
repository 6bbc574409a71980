# A small game to edit into yours. To try it, save this as patrol.yaml:
#
#   army:
#     - Captain: [Sword]
#     - Rifle Squad: [6x Rifleman, Machine Gun]
#
# and then, with the name of this file for RULEBOOK:
#
#   catconv validate patrol.yaml --rules RULEBOOK
#   catconv cards patrol.yaml --rules RULEBOOK
#   catconv build RULEBOOK -o data/
rulebook: 2
name: My Game

profiles:
  Soldier: [Move, Aim, Armour]
  Weapon: [Range, Shots, Damage, Keywords]

forces:
  Patrol:
    slots: {Leaders: 1, Squads: 1-4}

units:
  Leaders:
    Captain:
      price: 40
      stats: [6", 3+, 4]
      abilities: [Inspiring]
      equipment: [Pistol]
      options: [Sword, Breastplate]

  Squads:
    Rifle Squad:
      model: Rifleman
      size: 5-10
      price: 10                   # for each model
      stats: [6", 4+, 3]
      equipment: [Rifle]
      options:                    # for the whole unit
        - Breastplate: 2 per model
      model options:
        - {choose: Special Weapons, replaces: Rifle, models: 1 per 5}

equipment:
  Weapons:
    Pistol: {stats: [12", 1, 1, -]}
    Rifle: {stats: [24", 1, 1, -]}
    Sword: {price: 5, stats: [-, 2, 1, -]}
  Special Weapons:
    Machine Gun: {price: 15, stats: [36", 3, 1, Heavy]}
    Flamer: {price: 10, stats: [8", 2, 2, -]}
  Gear:
    Breastplate: {price: 5, gives: {Armour: +1}}

abilities:
  Inspiring: Squads within 6" never run.
  Heavy: Cannot be fired after moving.

rules:
  - id: MG-1
    says: A patrol has at most two Flamers
    section: Building a patrol
    count: Flamer
    at most: 2

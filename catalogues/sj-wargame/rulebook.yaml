rulebook: 1
name: SJ Wargame
source: Wargame Prototype (the Stellar Journey wargame), by MadToxin
include:
  - units.yaml
  - weapons.yaml
  - wargear.yaml
  - abilities.yaml
  - attacks.yaml
  - reference.yaml
  - astun.yaml
  - coalition.yaml
  - cellean.yaml
  - rim-bound.yaml
  - contractors.yaml
  - machine.yaml

profiles:
  Infantry: [Mv, Sv, WS, FS, SqM, Ld]
  Vehicle: [Mv, AV, WS, FS, HP, Ld]
  Command: [Command Range]
  Weapon: [Range, A, AP, Ev, Keywords]

forces:
  Line Detachment:
    slots: {HQ: 1, Troops: 1-3, Elites: 0-2, Armour: 0-1, Support Elements: 0-1}
  Support Detachment:
    slots: {HQ: 1, Support Elements: 1-3, Troops: 0-1, Elites: 0-1, Armour: 0}
  Armoured Detachment:
    slots: {HQ: 1, Armour: 1-2, Troops: 0-2, Elites: 0-2, Support Elements: 0-1}
  Superheavy Detachment:
    slots: {Superheavies: 1}

equipment:
  Army Leadership:
    Commander: {text: "Leads the whole army, and has one Commander Trait."}

lists:
  Led Detachments: [Line Detachment, Support Detachment, Armoured Detachment]

options:
  - {to: HQ, choose: Commander}
  - {to: HQ, choose: Commander Traits}
  - {to: [Infantry, Small], choose: Transports}
  - name: Unique Armour
    to: {is: unit, any: [{starts with: Power Armour}, {offered: [Power Armour, HAST Suits]}]}
    choose: [Enhanced Power Armour, Prototypical Exo-Armour, Heavy Armour]
    at most: any
    once each: true

changes:
  - of: {is: Unique Armour, unit: {starts with: Power Armour}}
    price: -10
  - {of: {is: Mobile Walker Strike Team, has: Jetpacks}, removes: Small}
  # A unit has at most two. The apps can show a rating for each case, but not one that is added up.
  - {of: {is: unit, has: PD HISP}, stats: {PD: +1}}
  - {of: {is: unit, count: PD HISP, at least: 2}, stats: {PD: +1}}

boxes:
  SqM: {of: model, number: [{stat: SqM}, {stat: SqM, when: {unit: Tough}}]}
  HP: {of: model, number: {stat: HP}}
  SHD: {of: model, number: {stat: SHD}}
  Injury Marks: {of: unit, number: 6}
  Shots: {of: Weapons, number: {stat: Keywords.Limited}}

tallies:
  Room:
    weights: {Truck: 2, Armoured Personnel Carrier: 3, Dropship: 3}

rules:
  - id: SJ-1
    says: An army costs no more than the agreed limit
    section: Points
    covers: points limit

  - id: SJ-2
    says: An army has one allegiance
    section: Allegiance Choices
    covers: no faction

  - id: SJ-3
    says: An army has exactly one Commander
    section: Command
    count: Commander
    exactly: 1

  - id: SJ-4
    says: The Commander has one trait, and no other HQ has any
    section: Command
    covers: too many
    of: Commander Traits
  - {id: SJ-4, each: {is: HQ, has: Commander}, has: Commander Traits}
  - {id: SJ-4, each: {is: HQ, lacks: Commander}, lacks: Commander Traits}

  - id: SJ-5
    says: A trait comes from the army's own allegiance
    section: Command
    covers: foreign option
    of: Commander Traits

  - id: SJ-6
    says: Every unit stands in a detachment, and one HQ heads each Line, Support or Armoured Detachment
    section: Detachment
    covers: [too few units, too many units]
    of: HQ
  - {id: SJ-6, covers: unit outside a force}

  - id: SJ-7
    says: A Line Detachment has 1-3 Troops, 0-2 Elites, 0-1 Armour and 0-1 Support Elements
    section: Detachment
    covers: [too few units, too many units]
    of: {force: Line Detachment}

  - id: SJ-8
    says: A Support Detachment has 1-3 Support Elements, 0-1 Troops, 0-1 Elites and no Armour
    section: Detachment
    covers: [too few units, too many units]
    of: {force: Support Detachment}

  - id: SJ-9
    says: An Armoured Detachment has 1-2 Armour, 0-2 Troops, 0-2 Elites and 0-1 Support Elements
    section: Detachment
    covers: [too few units, too many units]
    of: {force: Armoured Detachment}

  - id: SJ-10
    says: A Superheavy Detachment holds one Superheavy and nothing else
    section: Detachment
    covers: [too few units, too many units, unit not offered]
    of: {under: Superheavy Detachment, not: [Transports, Bodyguard Squad]}

  - id: SJ-11
    says: A Superheavy needs a Superheavy Detachment
    section: Superheavies
    covers: unit not offered
    of: Superheavies

  - id: SJ-12
    says: A 0-1 or 0-2 limit holds for the whole army
    section: Detachment
    covers: army limit

  - id: SJ-13
    says: A Unique unit serves only its own allegiance
    section: Allegiance Choices
    covers: foreign unit

  - id: SJ-14
    says: A unit keeps to the size on its statsheet
    section: Units and Statsheets
    covers: unit size

  - id: SJ-15
    says: A Transport unit is taken for one Infantry or Small Vehicle unit, which has no other
    section: Detachment
    covers: [unit not offered, unit outside a force, too many]
    of: Transports
  - {id: SJ-15, each: {is: Mobile Walker Strike Team, has: Jetpacks}, lacks: Transports}

  - id: SJ-16
    says: A Transport unit has room for all of its passengers
    section: Units in Transports
    each: {is: Transports, under: Infantry}
    value: Room
    at least: {count: model, in: parent}
  - id: SJ-16
    says: Each Small Vehicle needs a transport to itself
    each: {is: Transports, under: Small}
    count: model
    at least: {count: model, in: parent}

  - id: SJ-17
    says: A Bodyguard Squad is taken for one HQ, which has no other
    section: Bodyguard
    covers: [unit not offered, unit outside a force, too many]
    of: Bodyguard Squad

  - id: SJ-18
    says: A unit takes only what its statsheet offers
    section: Units and Statsheets
    covers: [option not offered, unit not offered]

  - id: SJ-19
    says: A unit takes no more of an option than its statsheet allows
    section: Units and Statsheets
    covers: too many

  - id: SJ-20
    says: A unit takes every weapon that its statsheet demands
    section: Units and Statsheets
    covers: too few
  - {id: SJ-20, each: {is: Killbot Squad, has: Heavy Weapons}, count: Heavy Weapons, at least: 2}
  - {id: SJ-20, each: {is: Sterilizer Squad, has: Sterilizer Weapons}, count: Sterilizer Weapons, at least: 3}

  - id: SJ-21
    says: A unit wears one kind of armour
    section: Weapons, Wargear, Abilities, and Keywords
    each: unit
    kinds: {bought: Armour Choices}
    at most: 1
  - id: SJ-21
    says: A Captain has HAST Suits or Jetpacks, not both
    section: Captain and Command Squad
    each: {is: Captain and Command Squad, has: [HAST Suits, Heavy Armour]}
    lacks: Jetpacks
  - id: SJ-21
    says: A Scavenger has a Support weapon or a Heavy one, not both
    section: Scavenger Squad
    each: {is: Scavenger, has: Heavy Weapons}
    lacks: Support Weapons

  - id: SJ-22
    says: This unit needs HAST Suits for an Orbital Insertion Backpack
    section: Units and Statsheets
    each: {is: [Captain and Command Squad, Bodyguard Squad, Logimagi], has: Orbital Insertion Backpack}
    has: [HAST Suits, Heavy Armour]

  - id: SJ-23
    says: The weapons bought here are all of one kind
    section: Units and Statsheets
    each: [Support Weapon Section, Heavy Weapon Teams, Sterilizer Squad]
    kinds: {bought: [Support Weapons, Heavy Weapons]}
    at most: 1

  - id: SJ-24
    says: Unique wargear and weapons serve only their own allegiance
    section: Unique
    covers: foreign option

  - id: SJ-25
    says: Unique wargear and weapons go only to those who may carry them
    section: Allegiance Choices
    covers: option not offered
    of: {is: Unique, not: {foreign: any}}
  - id: SJ-25
    says: This takes the place of a Coilpistol
    each: {is: [Arc-Flash Pistol, Shields for Coilpistols], model: {not: {starts with: Coilpistol}}}
    model: {has: Coilpistol}

  - id: SJ-26
    says: Some unique wargear is limited for the whole army
    section: Allegiance Choices
    covers: army limit
    of: Wargear

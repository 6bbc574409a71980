faction: The Machine Empire of Cine
also: [Machine Empire of Cine, Machine Empire]
army abilities: [Machine Command System]

abilities:
  Machine Command System: >-
    All but HQs and Independent Operators are Drones. Killbot Groups are Line, and Troops shrug off damage on a 6.

changes:
  - of: {is: model, unit: {not: [HQ, Independent Operators], lacks: Titan of Steel}}
    stats: {Ld: {set: 5}}
  - {of: {is: unit, not: [HQ, Independent Operators]}, grants: Drones}
  - {of: Killbot Group, grants: Line}

options:
  - {to: unit, choose: Control Node}
  - {to: Vehicle, choose: Nano-Alloy Construction}
  - {to: Massive, choose: Titan of Steel}
  - {to: Infantry, choose: Structure-Carbon Reinforcement}

rules:
  - id: SJ-27
    says: At most two units of a detachment have a Control Node
    section: The Machine Empire of Cine
    each: force
    count: {is: unit, has: Control Node}
    at most: 2

equipment:
  Commander Traits:
    Machinist-Prime:
      grants: [Repair, SHD (2)]
      text: It repairs with five dice, Infantry too, and can still shoot.
    Terrifying Presence: {text: 'Enemies within 12" have Ld -1, and FS and WS -1 against it.'}
    Advanced Ballistics Analysis:
      also: [Advanced Ballistics Analyis]
      gives: {FS: +1}
      text: Joined units share the FS. They can give it up to shoot on the Advance, with no Heavy or Very Heavy weapon.

  Wargear:
    every: {categories: [Unique]}
    Control Node: {price: 50, text: It and units within 12" are in Command Range.}
    Nano-Alloy Construction: {price: 50, grants: Repair, text: "It repairs only itself, and rolls four dice."}
    Titan of Steel:
      price: 80
      limit: 1
      gives: {Ld: {set: 10}, WS: +1, FS: +1, SHD: +1}
      grants: Independent Operators
      removes: Drones
    Structure-Carbon Reinforcement: {price: 45, text: Shrugs off each point of damage on a 5+.}

  Weapons:
    Proteus Neurotoxin Emitter:
      categories: [Unique]
      price: 30
      stats: [24", 3, -/4, -, "Lingering Hazard, Blast, Ignores Cover, Indirect Fire, Neurotoxin"]

units:
  Elites:
    every: {categories: [Infantry, Unique]}

    Logimagi:
      model: Logimagos
      size: 3-6
      price: 40
      further price: 50
      stats: [5, 5+, 2, 2, 1, 5]
      abilities: [Drones, Repair, Efficient Operators, Support Unit]
      equipment: [Coilpistol, Logic Plague Caster, Combat Armour]
      options:
        - {choose: {Incursion Data-Beam: 40}, replaces: all Logic Plague Caster}
        - Power Armour: 10 per model
        - HAST Suits: 20 per model
        - Orbital Insertion Backpack: 15 per model
        - Stabilizers: 20 per model
        - name: Command Equipment
          choose:
            Comms Array: 40
            Direct Comms Relay: 25
            Jamming Systems: 75
            Orbital Comms Relay: 25
            Stabilizer Reinforcement Protocols: 30
            Targeting Arrays: 25
          at most: 2
          once each: true

    Sterilizer Unit:
      model: Sterilizer Squad
      size: 2-4
      price: 60
      stats: [3, 3+, 2, 3, 3, 5]
      profiles: {Unarmed in Customized Armour: [-, As SqM, 5/-, -, Melee]}
      abilities: [Drones, Nanomantic Manipulation, Relentless]
      equipment: [3x Heavy Coilrifle, Customized Armour]
      options:
        - Stabilizers: 20 per model
        - Stabilizer Reinforcement Protocols: 30
        - PD HISP: 20
      model options:
        - name: Sterilizer Weapons
          choose: [Support Weapons, Heavy Weapons]
          replaces: Heavy Coilrifle
          at most: 3

  Armour:
    Siege Automata:
      categories: [Vehicle, Massive, Unique]
      model: Siege Automaton
      size: 1-3
      price: 130
      limit: 2
      stats: [10, 12, 5, 3, 1, 5]
      profiles: {Unarmed Massive Vehicle: [-, 2, 2/5, -, "Melee, Suppression"]}
      abilities: [SHD (3), PD (3), Walker, Drones]
      equipment: [Iolos Logic-Mortar]
      options:
        - Focus-Lock Rounds: 40
        - Stabilizers: 20 per model
      model options:
        - {choose: Destructor Gun, replaces: Iolos Logic-Mortar}
        - Vehicle Weapons
        - {choose: [Support Weapons, Heavy Weapons], at most: 2}
        - {choose: Disposable Rocket Set, at most: 8}

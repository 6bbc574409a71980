# The units that every allegiance may field.
option sets:
  Rocket Set: [Disposable Rocket Set]
  Two Rocket Sets: [{choose: Disposable Rocket Set, at most: 2}]
  Blades for an HQ:
    - choose:
        Improved LCBW and Coilpistol: {also: [Coilpistols and LCBWs], price: 10, equipment: [Improved LCBW, Coilpistol]}
      replaces: Coilrifle
      at most: any
    - {choose: Obliterax-Class Rifle, replaces: Coilrifle, at most: any}

units:
  HQ:
    every: {categories: [Command]}

    Captain and Command Squad:
      categories: [Infantry]
      price: 60
      limit: 1
      stats: [4, 4+, 4, 4, 5, 10]
      profiles: {Command: [24"]}
      abilities: [Close Combat Specialists, Stubborn]
      equipment: [5x Coilrifle, Power Armour, Fire Discipline]
      options:
        - PD HISP: 20
        - HAST Suits: 30
        - Jetpacks: 30
        - Orbital Insertion Backpack: 35
        - Blades for an HQ
        - {choose: Heavy Weapons, replaces: Coilrifle}
        - {choose: [Support Weapons, Phased-Pulse Beam Rifle], replaces: Coilrifle}
        - name: Command Equipment
          choose:
            Direct Comms Relay: 25
            Inspirational Symbol: 40
            Jamming Systems: 40
            Orbital Comms Relay: 25
            Radial Scanner: 40
            Stabilizer Reinforcement Protocols: 30
            Targeting Arrays: 25
          at most: 3
          once each: true

    Lieutenant and Command Squad:
      categories: [Infantry]
      price: 30
      stats: [4, 4+, 4, 3, 5, 9]
      profiles: {Command: [18"]}
      abilities: [Stubborn]
      equipment: [5x Coilrifle, Power Armour]
      options:
        - Blades for an HQ
        - {choose: [Support Weapons, Phased-Pulse Beam Rifle], replaces: Coilrifle}
        - PD HISP: 20
        - Jetpacks: 30
        - name: Command Equipment
          choose:
            Inspirational Symbol: 50
            Jamming Systems: 50
            Radial Scanner: 50
            Stabilizer Reinforcement Protocols: 30
            Targeting Arrays: 30
          at most: 2
          once each: true

    Command Tank:
      categories: [Vehicle]
      price: 60
      stats: [10, 14, -, 4, 2, 9]
      profiles: {Command: [18"]}
      abilities: [Tracked, Stubborn, PD (2), SHD (2)]
      equipment: [Stabilizers]
      options:
        - {choose: Vehicle Weapons, exactly: 1}
        - choose: [Support Weapons, Heavy Weapons, Phased-Pulse Beam Rifle, Obliterax-Class Rifle]
        - name: Command Equipment
          choose:
            Inspirational Symbol: 50
            Jamming Systems: 40
            Radial Scanner: 50
            Stabilizer Reinforcement Protocols: 30
            Targeting Arrays: 30
          at most: 2
          once each: true

  Troops:
    every: {categories: [Infantry]}

    Infantry Platoon:
      categories: [Line]
      model: Infantry Squad
      size: 3-9
      price: 25
      stats: [4, 5+, 3, 2, 3, 7]
      equipment: [3x Coilrifle, Combat Armour]
      options:
        - Power Armour: 10 per model
        - Inspirational Symbol: 40
      model options:
        - {choose: [Support Weapons, Heavy Weapons], replaces: Coilrifle, models: 1 per 3}
        - Rocket Set

    Scout Section:
      also: [Scout Squads]
      categories: [Line]
      model: Scout Squad
      size: 2-6
      price: 15
      stats: [6, 5+, 3, 2, 2, 7]
      abilities: [Scouts, Independent Operators]
      equipment: [2x Coilrifle, Combat Armour]
      options:
        - Jetpacks: 15 per model
        - Comms Array: 45
        - Focus-Lock Rounds: 40
      model options:
        - {choose: [Support Weapons, Eliminator Rifle, Obliterator Rifle], replaces: Coilrifle, models: 1}

    Support Weapon Section:
      also: [Support Weapons Section]
      model: Support Weapon Squad
      size: 3
      price: 30
      stats: [4, 5+, 3, 2, 3, 7]
      abilities: [Sniper]
      equipment: [3x Coilrifle, Combat Armour]
      options:
        - Power Armour: 10 per model
      model options:
        - {choose: Support Weapons, replaces: Coilrifle, paid once: true}

    Heavy Weapon Teams:
      also: [Heavy Weapons Teams]
      model: Heavy Weapon Team
      size: 3
      price: 35
      stats: [4, 5+, 3, 2, 3, 7]
      equipment: [3x Coilrifle, Combat Armour]
      options:
        - Power Armour: 10 per model
        - Stabilizers: 15 per model
      model options:
        - {choose: Heavy Weapons, replaces: Coilrifle, paid once: true}

    Close Combat Squads:
      model: Close Combat Squad
      size: 3-6
      price: 25
      stats: [4, 5+, 4, 2, 3, 7]
      abilities: [Close Combat Specialists, Fast]
      equipment: [3x Coilpistol, Combat Armour, 3x Layered Chain Blade Weapon]
      options:
        - Power Armour: 10 per model
      model options:
        - choose:
            Pneumatic Cannons: {price: 40, equipment: [3x Pneumatic Cannon]}
            Thunderblast Hammers: {price: 90, equipment: [3x Thunderblast Hammer], categories: [Unique]}
          replaces: 3x Layered Chain Blade Weapon
          models: 1 per 3
        - Rocket Set

    Killbot Group:
      model: Killbot Squad
      size: 3-9
      price: 30
      stats: [4, 3+, 1, 2, 2, 5]
      profiles: {Unarmed Killbot: [-, As SqM, 4/-, -, Melee]}
      abilities: [Relentless, Drones, Slow, Simple Programming, Stubborn, Tough]
      equipment: [2x Coilrifle, Disposable Rocket Set, Customized Armour]
      model options:
        - {choose: Heavy Weapons, replaces: Coilrifle, at most: 2, models: 1 per 3}

  Elites:
    Special Combat Platoon:
      categories: [Infantry]
      model: Special Combat Squad
      size: 3-6
      price: 45
      limit: 2
      stats: [4, 4+, 4, 3, 3, 8]
      abilities: [Stubborn, Thunderous Charge (1), Efficient Operators]
      equipment: [3x Coilrifle, Power Armour]
      options:
        - Fire Discipline: 35
        - Inspirational Symbol: 50
        - {choose: {PD HISP: 20}, at most: 1 per 3}
      model options:
        - {choose: Support Weapons, replaces: Coilrifle, models: 1 per 3}
        - {choose: Heavy Weapons, replaces: Coilrifle, models: 1}
        - Two Rocket Sets

    HAST Squad:
      categories: [Infantry]
      model: HAST Fireteam
      size: 2-6
      price: 50
      limit: 2
      stats: [3, 2+, 4, 3, 2, 9]
      abilities: [Close Combat Specialists, Stubborn, Relentless, Slow, Thunderous Charge (1)]
      equipment: [4x Coilrifle, HAST Suits]
      options:
        - Orbital Insertion Backpack: 20 per model
        - Inspirational Symbol: 50
      model options:
        - {choose: Support Weapons, replaces: Coilrifle, at most: 2}
        - {choose: Layered Chain Blade Weapon, replaces: Coilrifle, at most: any}
        - {choose: Disposable Rocket Set, replaces: Coilrifle, for every: 2, at most: any}
        - choose: [Heavy Weapons, Pneumatic Cannon, Thunderblast Hammer, Phased-Pulse Beam Cannon]
          replaces: 2x Coilrifle

    Strike Drone Group:
      categories: [Infantry]
      model: Strike Drone Pod
      size: 4-12
      price: 20
      stats: [8, 6+, 1, 2, 2, 5]
      profiles: {Unarmed Drone: [-, As SqM, -/-, -, Melee]}
      abilities: [Drones, Relentless, Flying, Simple Programming, Overwatch, Deployable]
      equipment: [2x Coilrifle]
      model options:
        - Two Rocket Sets
        - {choose: Missile Launchers, at most: 2, models: 1 per 4}

    Mobile Walker Strike Team:
      categories: [Vehicle]
      model: Mobile Walker
      size: 3-5
      price: 40
      further price: 55
      stats: [12, 9, 2, 2, 1, 7]
      profiles: {Unarmed Vehicle: [-, 2, 3/4, -, Melee]}
      abilities: [Walker, Scouts, Small]
      equipment: [Coilrifle]
      options:
        - Jetpacks: 20 per model
        - Comms Array: 45
        - Focus-Lock Rounds: 40
      model options:
        - {choose: Support Weapons, models: 3}
        - {choose: Heavy Weapons, models: 1}

    Nanomancer Squad:
      categories: [Infantry]
      model: Nanomancer
      size: 2-6
      price: 60
      limit: 2
      stats: [5, 5+, 4, 2, 1, 8]
      abilities: [Nanomantic Manipulation, Walking Terror, Support Unit, Tough]
      equipment: [Coilrifle, Nanomachine Swarm, Combat Armour]
      options:
        - Power Armour: 10 per model
      model options:
        - choose:
            Improved LCBW and Coilpistol:
              also: [Layered Chain Blade and Coilpistol]
              equipment: [Improved LCBW, Coilpistol]
          replaces: Coilrifle

    Scout Fliers:
      categories: [Vehicle, Aircraft]
      model: Scout Flier
      size: 1-3
      price: 30
      stats: [40*, 8, -, 2, 1, 7]
      abilities: [Flying, PD (1), Fire Support Craft]
      options:
        - name: Flier Equipment
          choose: {Jamming Systems: 50, Radial Scanner: 40, Comms Array: 45}
          at most: 2
          once each: true
      model options:
        - choose: [Missile Launchers, Laser Cannon: 10, Autocannon]

  Transports:
    every: {categories: [Vehicle]}

    Truck Squadron:
      model: Truck
      size: 1-6
      price: 15
      stats: [10, 9, -, 2, 1, 7]
      abilities: [Transport (2)]
      options:
        - Walkers: 15 per model

    APC Group:
      model: Armoured Personnel Carrier
      size: 1-3
      price: 30
      stats: [10, 11, -, 2, 1, 7]
      abilities: [Transport (3)]
      equipment: [Coilrifle]
      model options:
        - {choose: Heavy Coilrifle, replaces: Coilrifle}
        - Two Rocket Sets

    Dropship Squadron:
      categories: [Aircraft]
      model: Dropship
      size: 1-3
      price: 50
      stats: [30*, 11, -, 2, 1, 7]
      abilities: [Transport (3), Flying]
      equipment: [2x Coilrifle, Micromissile Launcher]
      options:
        - Improved Point-Defense: 10 per model

  Armour:
    every: {categories: [Vehicle]}

    IFV Formation:
      model: Infantry Fighting Vehicle
      size: 2-5
      price: 60
      stats: [10, 12, -, 2, 2, 7]
      abilities: [Transport (2), PD (1), Tracked]
      equipment: [Autocannon]
      model options: [Support Weapons, Lance Missile Launcher]

    MBT Formation:
      also: [MBT Squadron]
      model: Main Battle Tank
      size: 2-5
      price: 65
      stats: [10, 13, -, 3, 2, 8]
      abilities: [Stubborn, SHD (1), PD (1), Tracked]
      equipment: [Heavy Coilrifle]
      options:
        - Improved Point-Defense: 15 per model
      model options:
        - {choose: Vehicle Weapons, exactly: 1}

    Destroyer Squad:
      also: [Destroyer Squadron]
      model: Destroyer Tank
      size: 2-4
      price: 60
      stats: [10, 12, -, 3, 2, 7]
      abilities: [PD (1), Tracked, Sniper, Overwatch]
      equipment: [Railcannon, Stabilizers]
      model options:
        - {choose: Missile Launchers, at most: 2}

    AB-FSP:
      also: [AB-FSP Team]
      categories: [Massive]
      model: AB-FSP
      size: 1-3
      price: 105
      limit: 2
      stats: [12, 13, 6, 3, 2, 7]
      profiles: {Unarmed Massive Vehicle: [-, 2, 2/5, -, "Melee, Suppression"]}
      abilities: [Walker, SHD (2), PD (2), Thunderous Charge (3)]
      equipment: [Laser Cannon]
      model options:
        - {choose: [Vehicle Weapons, AB-FSP Fist], exactly: 2}
        - Micromissile Launcher

    Heavy-Duty Killbots:
      model: Heavy-Duty Killbot
      size: 3-6
      price: 45
      stats: [8, 11, 4, 2, 1, 5]
      profiles: {Unarmed Vehicle: [-, 2, 3/4, -, Melee]}
      abilities: [Drones, SHD (1), Tracked, PD (2), Walking Terror, Small]
      equipment: [2x Coilrifle]
      options:
        - Orbital Insertion Backpack: 25 per model
        - Walkers: 15 per model
      model options:
        - Heavy Weapons
        - {choose: [Support Weapons, Killbot LCBW: 15], replaces: 2x Coilrifle}
        - Two Rocket Sets

    CAQ-FSP Team:
      also: [CAB-FSP Team]
      model: CAQ-FSP
      size: 2-4
      price: 55
      stats: [12, 12, 4, 2, 1, 7]
      profiles: {Unarmed Vehicle: [-, 2, 3/4, -, Melee]}
      abilities: [Walker, SHD (1), PD (2)]
      options:
        - Stabilizers: 20 per model
        - Focus-Lock Rounds: 40
      model options:
        - {choose: Heavy Weapons, exactly: 1}
        - Support Weapons
        - {choose: Vehicle Weapons, models: 1 per 2}

  Support Elements:
    Artillery Battery:
      categories: [Vehicle]
      model: Artillery Platform
      size: 3-6
      price: 80
      stats: [10, 10, -, 2, 1, 7]
      equipment: [Artillery Cannon, Coilrifle]
      options:
        - choose: {MLRS Rack: 15 per model, Skyshatter Cannon: 25 per model}
          replaces: all Artillery Cannon

    SAM Platforms:
      categories: [Vehicle]
      model: SAM Platform
      size: 2
      price: 40
      stats: [10, 10, -, 2, 1, 7]
      abilities: [PD (1), Overwatch]
      equipment: [Icarus Missile Pod, Coilrifle]
      options:
        - Stabilizers: 10 per model
      model options:
        - choose:
            Laser Cannons: {equipment: [2x Laser Cannon]}
          replaces: Icarus Missile Pod

    Gunship:
      categories: [Vehicle, Aircraft]
      model: Gunship
      size: 1-3
      price: 140
      stats: [30*, 11, -, 3, 2, 8]
      abilities: [Flying, PD (2), Fire Support Craft]
      equipment: [2x Machine Gun]
      options:
        - Fire Discipline: 30 per model
        - Jamming Systems: 60 per model
      model options:
        - {choose: Heavy Weapons, at most: 2}
        - Vehicle Weapons
        - {choose: {Guided Bomb: 10}, at most: 3}

    Strikecraft Squadron:
      categories: [Vehicle, Aircraft]
      model: Strikecraft
      size: 1-3
      price: 100
      stats: [40, 10, -, 3, 2, 7]
      abilities: [Flying, PD (1)]
      equipment: [Heavy Autocannon]
      options:
        - Jamming Systems: 60 per model
      model options:
        - choose: [Icarus Missile Pod, Missile Pod System]
        - {choose: {Guided Bomb: 10}, at most: 2}

    Mobile Engineers:
      categories: [Infantry]
      model: Engineer Team
      size: 2-6
      price: 25
      stats: [4, 5+, 2, 2, 2, 7]
      abilities: [Repair, Efficient Operators, Support Unit]
      equipment: [2x Coilpistol, Combat Armour]
      options:
        - Power Armour: 10 per model

    Medical Group:
      categories: [Infantry]
      model: Medical Squad
      size: 1-3
      price: 40
      stats: [4, 5+, 2, 2, 2, 8]
      abilities: [Support Unit]
      equipment: [2x Coilpistol, Medical Gear, Combat Armour]
      options:
        - Power Armour: 10 per model
        - Jetpacks: 20 per model
        - Inspirational Symbol: 45

  Superheavies:
    every: {categories: [Vehicle, Massive]}

    Mobile Command Center:
      price: 800
      stats: [8, 12, -, 5, 5, 10]
      profiles: {Command: [60"]}
      text: Its Command Range serves every unit of the army.
      abilities: [Walker, PD (8), SHD (4), Stubborn, Slow, Transport (20)]
      equipment:
        - Direct Comms Relay
        - Improved Communications Systems
        - Comms Array
        - Fire Discipline
        - 4x Machine Gun
        - 2x Missile Pod System
        - 3x MLRS Rack
        - Stabilizers

    Excitatus Iterum at Metendum Anima:
      categories: [Ruin-Engine]
      price: 1200
      stats: [16, 14, 4, 4, 8, 11]
      profiles: {Unarmed Massive Vehicle: [-, 2, 2/5, -, "Melee, Suppression"]}
      abilities: [PD (12), SHD (3), Walker, Walking Terror, Close Combat Specialists, Fast]
      equipment:
        - Annihilation Cannon
        - 5x Railcannon
        - 3x Missile Pod System
        - 2x Icarus Missile Pod
        - 2x MLRS Rack
        - Excitatus Plasma-Projector Array
        - 2x Excitatus Blades
        - Plasma Cannon
        - Machine Gun
        - Fire Discipline
        - Logic Plague Caster
        - Incursion Data-Beam

    Judgemental Inferno:
      categories: [Ruin-Engine]
      price: 1000
      stats: [20, 13, 3, 5, 6, 10]
      profiles: {Unarmed Massive Vehicle: [-, 2, 2/5, -, "Melee, Suppression"]}
      abilities: [PD (18), SHD (2), Tracked, Walking Terror]
      equipment:
        - Inferno Cannons
        - Heavy Neurotoxin Projectors
        - 3x Railcannon
        - 2x Heavy Plasma Cannon
        - 5x Machine Gun
        - Plasma-Cutter Array
        - Fire Discipline
        - Logic Plague Caster
        - Incursion Data-Beam

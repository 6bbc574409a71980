faction: Cellean Successors
army abilities: [Legacy of a Warrior Culture]

abilities:
  Legacy of a Warrior Culture: Infantry has Ld +2 in close combat, and Close Combat Squads are Line.

changes:
  - {of: {is: model, unit: {is: Infantry, not: Unique}}, stats: {WS: +1}}
  - {of: [Truck, Armoured Personnel Carrier], stats: {Mv: +3}}
  - {of: {is: Improved LCBW and Coilpistol, unit: HQ}, price: {set: 0}}
  - {of: Close Combat Squads, grants: Line}

options:
  - {to: {is: unit, not: Aircraft}, choose: Cluster Frag Cannons}

equipment:
  Commander Traits:
    Champion of Cellea:
      gives: {WS: +1}
      grants: Walking Terror
      text: A unit within 9" can change its order; one unit a phase, and each once a round.
    The Resurgent: {text: 'Friends within 12" have Ld +1, and never fail a test for Combat Resolution.'}

  Wargear:
    Cluster Frag Cannons:
      categories: [Unique]
      price: 30
      text: When it charges it has Initiative +1, and its target WS -1 and Ld -2.

  Weapons:
    every: {categories: [Unique]}
    Obliterax-Class Rifle: {price: 10, equipment: [Plasma Rifle, Coilrifle]}
    Thunderblast Hammer: {price: 30, stats: [-, 1, 2/9, -, "Melee, Stun, Powerful, Risky (4+)"]}
    Incineration Rifle:
      price: 10
      stats: [6", 1, 4/-, -, "Incineration (1), Dangerous, Ignores Cover, Risky (4+), Rout"]

units:
  Elites:
    Old Cellean Elites:
      categories: [Infantry, Unique]
      model: Elite Squad
      size: 3-6
      price: 50
      limit: 2
      stats: [4, 4+, 6, 3, 3, 9]
      abilities: [Stubborn, Fast, Walking Terror, Thunderous Charge (1), Close Combat Specialists]
      equipment: [3x Coilrifle, 3x Layered Chain Blade Weapon, Power Armour]
      options:
        - Orbital Insertion Backpack: 15 per model
        - Inspirational Symbol: 35
      model options:
        - choose: [Pneumatic Cannon, Thunderblast Hammer: 20]
        - {choose: Support Weapons, models: 1}
        - choose:
            Improved LCBWs: {price: 15, equipment: [3x Improved LCBW]}
          replaces: 3x Layered Chain Blade Weapon
          models: 1
        - Rocket Set

  Armour:
    Experimental Close Combat Squadron:
      categories: [Vehicle, Unique]
      model: Close Combat Mech
      size: 2-5
      price: 50
      stats: [10, 11, 5, 2, 1, 8]
      profiles: {Unarmed Vehicle: [-, 2, 3/4, -, Melee]}
      abilities: [Close Combat Specialists, Small, Fast, Thunderous Charge (2)]
      equipment: [Killbot LCBW]
      options:
        - Orbital Insertion Backpack: 30 per model
      model options:
        - choose: [Micromissile Launcher, Neurotoxin Cannon]
        - choose:
            Flamethrowers: {price: 10, equipment: [2x Flamethrower]}
            Incineration Rifles: {price: 25, equipment: [2x Incineration Rifle], categories: [Unique]}

  Support Elements:
    Drop Jump Plane:
      categories: [Vehicle, Aircraft, Unique]
      model: Drop Jump Plane
      size: 1-3
      price: 70
      stats: [30, 11, -, 2, 2, 8]
      abilities: [Transport (4), PD (3)]
      options:
        - Jamming Systems: 30 per model
      model options:
        - choose: [Machine Gun, Laser Cannon, Autocannon]

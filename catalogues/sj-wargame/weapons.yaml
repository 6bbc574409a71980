# The weapons that every allegiance may take. A list may name an allegiance's own weapon, which stays its own.
lists:
  Pistols: [Coilpistol, Arc-Flash Pistol]
  Support Weapons:
    - Flamethrower
    - Heavy Coilrifle
    - Missile Launcher
    - Icarus Missile Launcher
    - Grenade Launcher
    - Plasma Rifle
    - Incineration Rifle
  Heavy Weapons:
    - Neurotoxin Cannon
    - Machine Gun
    - Autocannon
    - Railgun
    - Plasma Cannon
    - Laser Cannon
    - Micromissile Launcher
    - Lance Missile Launcher
    - Mortar
    - Revenant Chem-Hurler
  Vehicle Weapons:
    - Railcannon
    - Missile Pod System
    - Icarus Missile Pod
    - Heavy Plasma Cannon
    - Heavy Autocannon
    - Neurotoxin Projector
    - Proteus Neurotoxin Emitter
    - Skyshatter Cannon
  Missile Launchers: [Missile Launcher, Icarus Missile Launcher, Lance Missile Launcher]

equipment:
  Weapons:
    # Melee
    Layered Chain Blade Weapon: {stats: [-, 1, -/5, -, "Piercing (4+), Melee"]}
    Improved LCBW: {stats: [-, 1, 1/5, -, Melee]}
    Pneumatic Cannon: {price: 15, stats: [-, 1, 2/7, -, "Stun, Melee"]}
    Killbot LCBW: {price: 5, stats: [-, 2, 1/8, -, Melee]}
    AB-FSP Fist: {price: 20, stats: [-, 2, 1/10, -, "Melee, Powerful"]}
    Plasma-Cutter Array: {stats: [-, 4, 1/8, -, Melee]}
    Excitatus Blades: {stats: [-, 6, 1/12, -, "Melee, Stun, Powerful"]}

    # Coilguns
    Coilpistol: {stats: [2", 1, -/-, 6, -]}
    Coilrifle: {stats: [6", 1, 6/3, 5, -]}
    Heavy Coilrifle: {price: 10, stats: [10", 2, 5/4, 5, Suppression]}
    Machine Gun: {price: 15, stats: [12", 2, 4/5, 5, "Heavy, Suppression"]}
    Autocannon: {price: 15, stats: [18", 1, 4/7, 6, "Heavy, Piercing (6+), Suppression"]}
    Heavy Autocannon: {price: 15, stats: [24", 2, 4/7, 6, "Very Heavy, Piercing (5+), Suppression"]}

    # Railguns
    Railgun: {price: 20, stats: [12", 1, 2/8, 6, "Heavy, Stun, Powerful"]}
    Railcannon: {price: 25, stats: [18", 1, 1/10, 6, "Very Heavy, Stun, Powerful"]}
    Destructor Gun: {stats: [18", 1, 1/10, 6, "Stun, Powerful, Magnetic Interference, Ignores Cover, Dangerous"]}
    Obliterator Rifle: {price: 20, stats: [30", 1, 4/7, 6, "Heavy, Piercing (6+), Stun, Magnetic Interference"]}

    # Missiles
    Disposable Rocket Set: {also: [Disposable Rocket], price: 5, stats: [12", 1, 4/6, 3, "Limited (3), Piercing (6+)"]}
    Missile Launcher: {price: 15, stats: [24", 1, 5/8, 4, "Guided, Blast"]}
    Icarus Missile Launcher: {price: 15, stats: [36", 1, 5/6, 5, "Guided, Anti-Air"]}
    Lance Missile Launcher: {price: 20, stats: [36", 1, 5/10, 5, "Heavy, Guided, Limited (2)"]}
    Micromissile Launcher:
      price: 15
      stats: [8", 3, 6/4, 2, "Heavy, Blast, Suppression, Panic (1)"]
      also: [Micromissiles]
    Missile Pod System: {price: 20, stats: [36", 2, 5/9, 5, "Very Heavy, Guided, Blast"]}
    Icarus Missile Pod: {price: 20, stats: [36", 2, 5/8, 5, "Anti-Air, Very Heavy, Guided"]}

    # Ordnance
    Grenade Launcher: {price: 10, stats: [10", 1, 5/5, 2, "Suppression, Blast, Indirect Fire"]}
    Mortar: {price: 10, stats: [24", 2, 5/5, 3, "Heavy, Blast, Suppression, Indirect Fire"]}
    Iolos Logic-Mortar: {stats: [24", 2, 3/8, 5, "Suppression, Indirect Fire, Logic Plague Injection, Blast"]}
    Artillery Cannon:
      stats: [24-60", 2, 3/7, 4, "Suppression, Indirect Fire, Stun, Blast, Incineration (4), Panic (1), Ordnance"]
    MLRS Rack:
      price: 20
      stats: [24-60", 3, 6/5, 3, "Suppression, Indirect Fire, Incineration (6), Blast, Panic (3), Ordnance"]
    Guided Bomb: {stats: [4", 4, 4/8, 5, "Limited (1), Incineration (6), Blast, Bomb"]}
    Annihilation Cannon:
      also: [Annihilator Cannon]
      profiles:
        Annihilation Cannon - Spread:
          [56", 5, 2/9, 6, "Suppression, Incineration (10), Indirect Fire, Powerful, Blast, Limited (1)"]
        Annihilation Cannon - Single: [108", 1, -, -, "Annihilation, Limited (1)"]

    # Plasma
    Plasma Cannon:
      price: 25
      stats: [6", 2, 1/9, -, "Heavy, Magnetic Interference, Incineration (2), Risky (6+), Dangerous"]
    Heavy Plasma Cannon:
      price: 35
      stats: [8", 2, 1/12, -, "Very Heavy, Magnetic Interference, Incineration (3), Risky (5+), Dangerous"]
    Executioner Plasma Cannon:
      stats: [16", 2, 1/12, -, "Very Heavy, Magnetic Interference, Incineration (4), Dangerous"]

    # Flame and neurotoxin
    Flamethrower: {price: 5, stats: [3", 2, -/3, -, "Ignores Cover, Incineration (2), Dangerous, Rout, Panic (1)"]}
    Excitatus Plasma-Projector Array:
      stats: [12", 8, 2/5, -, "Ignores Cover, Incineration (2), Dangerous, Rout, Panic (3)"]
    Inferno Cannons: {stats: [12", 8, 3/8, -, "Rout, Panic (2), Incineration (3d6), Ignores Cover, Dangerous"]}
    Neurotoxin Cannon: {price: 15, stats: [8", 2, -/3, -, "Ignores Cover, Neurotoxin, Heavy, Blast"]}
    Neurotoxin Projector:
      price: 20
      stats: [18", 2, -/4, -, "Ignores Cover, Neurotoxin, Very Heavy, Blast, Indirect Fire"]
    Heavy Neurotoxin Projectors:
      stats:
        [24", 4, -/5, -, "Lingering Hazard, Incineration (10), Blast, Ignores Cover, Stun, Indirect Fire, Neurotoxin"]

    # Exotic
    Nanomachine Swarm:
      stats: [2", 2, -/6, -, "Piercing (5+), Rout, Incineration (5), Ignores Cover, Blast, Corrosion"]
    Eliminator Rifle: {price: 10, stats: [24", 1, 4/-, -, "Heavy, Suppression, Panic (2), Piercing (5+)"]}
    Laser Cannon: {price: 15, stats: [24", 2, 5/5, -, "Heavy, Anti-Air"]}

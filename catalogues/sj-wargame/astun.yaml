faction: ASTUN
army abilities: [The Technology of the Core]

abilities:
  The Technology of the Core: FS +1 against a target that a friendly unit within 3" has shot at in this phase.

changes:
  - {of: [Plasma Cannon, Heavy Plasma Cannon], price: -15}
  - of: {any: [Weapons, Armour Choices, model], unit: {has: Veteran of the Long Centuries}}
    stats: {Keywords: {append: Ignores Cover}}

options:
  - {to: HQ, choose: Subatmospheric Dispersion Targeting Arrays}
  - {to: unit, choose: Nano-Scale Composite Shielding}

equipment:
  Commander Traits:
    Veteran of the Long Centuries: {gives: {WS: +1, FS: +1, Ld: +1}}
    Core-Born: {text: "Once a round, change the order of a unit in its detachment."}

  Armour Choices:
    every: {categories: [Wargear, Unique], replaces: all Armour Choices}
    Enhanced Power Armour:
      price: 15 per model
      gives: {Sv: 4+, Mv: +1}
      profiles: {Unarmed in Enhanced Power Armour: [-, As SqM, 5/-, -, Melee]}
      text: Cover Saves +1, or 6+ if it has none, unless it digs in.

  Wargear:
    every: {categories: [Unique]}
    Subatmospheric Dispersion Targeting Arrays:
      price: 50
      text: Command wargear. Two enemy units re-roll the Cover Saves that they pass this round.
    Nano-Scale Composite Shielding:
      price: 60
      limit: 3
      text: A fixed Cover Save of 5+. Indirect fire at it has AP 1 worse.

  Weapons:
    every: {categories: [Unique]}
    Plasma Rifle: {price: 10, stats: [4", 1, 2/7, -, "Magnetic Interference, Piercing (5+), Risky (6+)"]}
    Phased-Pulse Beam Rifle:
      price: 30
      stats: [12", 2, 1/8, -, "Magnetic Interference, Risky (3+), Panic (1), Rout, Suppression"]
    Phased-Pulse Beam Cannon:
      price: 40
      stats: [18", 2, 1/10, -, "Heavy, Magnetic Interference, Risky (3+), Panic (2), Rout, Suppression"]

units:
  Elites:
    Mobile Heavy Support Squad:
      categories: [Infantry, Unique]
      model: Mobile Heavy Support Squad
      size: 2-4
      price: 50
      limit: 2
      stats: [6, 3+, 3, 3, 2, 8]
      profiles: {Unarmed in Customized Armour: [-, As SqM, 5/-, -, Melee]}
      abilities: [Relentless, Independent Operators, Overwatch]
      equipment: [2x Plasma Rifle, Customized Armour]
      options:
        - Jetpacks: 20 per model
        - Stabilizers: 20 per model
        - Focus-Lock Rounds: 40
        - Jamming Systems: 70
      model options:
        - choose: [Support Weapons, Heavy Weapons]
        - Two Rocket Sets

  Armour:
    Executioner AB-FSP:
      categories: [Vehicle, Massive, Unique]
      model: Executioner AB-FSP
      size: 1-3
      price: 200
      limit: 1
      stats: [12, 13, 6, 3, 2, 7]
      profiles: {Unarmed Massive Vehicle: [-, 2, 2/5, -, "Melee, Suppression"]}
      abilities: [SHD (3), PD (3), Walker, Thunderous Charge (4)]
      equipment: [2x Executioner Plasma Cannon, Laser Cannon, Micromissile Launcher]

    Parallax Shift Team:
      categories: [Infantry, Unique]
      model: PS-Team
      size: 3-6
      price: 60
      limit: 1
      stats: [3, 2+, 2, 3, 1, 8]
      abilities: [Slow, Relentless, PD (2), Stubborn, Scouts, Tough]
      equipment: [Heavy Coilrifle, Stabilizers, HAST Suits]
      options:
        - Jetpacks: 30 per model
        - Jamming Systems: 25 per model
        - Focus-Lock Rounds: 20 per model
      model options:
        - choose: [Support Weapons, Heavy Weapons, Vehicle Weapons, Phased-Pulse Beam Cannon]

faction: Skinnies
army abilities: [The People's Army, Beat Feet, Hide]

forces:
  Skinny Force:
    slots: {Skinny Militia Unit: any, Skinny Raider Unit: any, Skinny Officer: 0-3}

equipment:
  Skinny Weapons:
    Constrictor Rifle: {stats: [18", D6, Infinite, Piercing/2], text: Cannot harm anything above Size 3.}
    Nerve Beam: {price: 40, stats: [36", D6+1, Infinite, "Accurate, Killshot, LZ (Stream), Ready"]}
    Skinny Shock Stick: {price: 5, stats: [Close Combat, As user, -, "Parry, Piercing/1"]}
    Skinny Shock Sticks: {like: Skinny Shock Stick, price: 5 per model}
    Skinny Bomb: {price: 20, stats: [Placed, 2xD10+2, One-Shot!, 'Flame, LZ (4"), Remote']}

units:
  Skinny Units:
    every: {abilities: [Partially Exothermic], equipment: [Constrictor Rifle]}

    Skinny Militia Unit:
      model: Skinny Militia
      size: 2-5
      price: 20
      stats: [1, 6", D6, 3+, -/6+, 6+, Climb/6"]

    Skinny Raider Unit:
      model: Skinny Raider
      size: 2-5
      price: 30
      stats: [1, 5", D6, 4+, 4+/6+, 6+, Climb/5"]
      options: [Skinny Shock Sticks]
      model options:
        - {choose: Nerve Beam, replaces: Constrictor Rifle, models: 1}
        - {choose: Skinny Bomb, models: 1}

    Skinny Officer:
      price: 100
      stats: [1, 5", D6+1, 4+, 4+/5+, 6+, 'Climb/5", Independent']
      abilities: [Ambush, Infiltrate]
      options: [Skinny Shock Stick, Any Qualities]

rules:
  - id: ST-32
    says: Skinnies are always at Priority Level 1
    section: "Skinny Army List: Priority Level"
    lacks: [Priority Level 2, Priority Level 3]

  - id: ST-33
    says: A Skinny army has at most three officers
    section: Skinny Forces
    covers: too many units

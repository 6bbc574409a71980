# How `catconv roll` makes a squad. Where the book says "pick one", the die is rolled again.
roll:
  - roll: Factions
  - {take: Squad, with: {roll: Squad Size}}

tables:
  Factions:
    dice: D10
    rows:
      1: Colonial Federation
      2: Terran Empire
      3: Andromeda Alliance
      4: Corporate Mercenaries
      5: Fringeworld Pirates
      6: Templars of the Church of Mankind
      7: Independent Warlords
      8: Rebel Worlds
      9: Planetary Defense Forces
      10: NeoHuman Rebellion

  Squad Size:
    dice: D2
    rows:
      1: {roll: Races, times: 2D6}
      2: {roll: Races, times: 3D6}

  # The book gives its races no die. These are its neohumans in order, and only their own faction rolls for them.
  Races:
    dice: D12
    rows:
      1: {take: Evolved Neohuman, with: [{roll: Skills, times: D3}, {roll: Trooper Kit}]}
      2: {take: Transhuman Supersoldier, with: [{roll: Skills, times: D3}, {roll: Trooper Kit}]}
      3: {take: Bioconstruct, with: [{roll: Skills, times: D6}, {roll: Trooper Kit}]}
      4: {take: Bioroid, with: [{roll: Skills, times: D6}, {take: Natural Armor, number: D6}, {roll: Trooper Kit}]}
      5: {take: Clone, with: [{roll: Trooper Kit}]}
      6:
        take: Mutant
        with:
          - {roll: Skills, times: D6}
          - {take: Negative Rolls, with: {roll: Skills, times: D6}}
          - roll: Trooper Kit
      7: {take: Android, with: [{roll: Skills, times: 2D6}, {roll: Trooper Kit}]}
      8: {take: Robot, with: [{roll: Suit Systems, times: 2D6}, {roll: Trooper Kit}]}
      9: {take: Heavy Worlder, with: [{roll: Trooper Kit}]}
      10: {take: Spacer, with: [{roll: Trooper Kit}]}
      11: {take: Cyborg, with: [{roll: Suit Systems, times: D6}, {roll: Trooper Kit}]}
      12: re-roll
    when: {army: NeoHuman Rebellion}
    else: &trooper {take: Trooper, with: [{roll: Trooper Kit}]}
    picks:
      - *trooper
      - {take: Space Dwarf, with: [{roll: Trooper Kit}]}
      - {take: Space Elf, with: [{roll: Trooper Kit}]}
      - {take: Space Orc, with: [{roll: Trooper Kit}]}
      - {take: Supersoldier, with: [{roll: Skills, times: 10}, {roll: Suit Systems, times: 5}, {roll: Trooper Kit}]}
      - {take: Heavy, with: [{roll: Basic Kit}, {roll: Mounts, times: 3}]}
      - Breeder
      - {take: Tyrant, with: {roll: Light Weapon}}

  # The main weapon comes last, since the skills and systems decide whether it may be a heavy one.
  Trooper Kit:
    - roll: Basic Kit
    - roll: Main Weapons

  Basic Kit:
    # The first figure leads. It is a heroic persona, and one of its five systems is the Command Module.
    - when: {force: {lacks: Ranks}}
      do: [Squad Leader, {roll: Skills, when: {lacks: Skills}}, Command Module]
      else: {roll: Suit Systems}
    - {roll: Suit Systems, times: 4}
    - roll: Pistols
    - {roll: Grenades, number: D6}

  # No roll of the book leads to the heavy weapons. Here "pick one" does, for a figure that can carry them.
  Main Weapons:
    dice: D20
    rows:
      1: {roll: Pistols, times: 2}
      2: [{roll: Pistols}, {roll: HTH Weapons}]
      3: {roll: HTH Weapons, times: 2}
      4: Laser Rifle
      5: Blaster Rifle
      6: {take: Bolter Assault Rifle, with: {roll: Bolter Ammo}}
      7: {take: Bolter SMG, with: {roll: Bolter Ammo}}
      8: Laser Sniper Rifle
      9: Plasma Rifle
      10: {take: Bolter Squad Gun, with: {roll: Bolter Ammo}}
      11: {take: Grenade Launcher, with: {roll: Grenades}}
      12: Star Caster
      13: Flamer
      14: Gauss Rifle
      15-20: {roll: Heavy Weapons, only if: {stat: Carry, at least: 1}}

  Light Weapon:
    - {roll: Main Weapons, re-roll: [1-3, 15-20]}

  Mounts:
    dice: D2
    rows:
      1: {roll: Heavy Weapons}
      2: {roll: Light Weapon, times: 2}

  Heavy Weapons:
    dice: D12
    rows:
      1: Continuous Wave Lasgun
      2: {take: Missile Launcher, with: {roll: Missiles}}
      3: {take: Grenade Mortar, with: {roll: Grenades}}
      4: Rail Gun
      5: Plasma Generator
      6: Flame Thrower
      7: Gatling Laser
      8: Chain Gun
      9: Gauss Cannon
      10: Blaster Cannon
      11: Sonic Disrupter
      12: re-roll

  Pistols:
    dice: D10
    rows:
      1: {take: Bolter Pistol, with: {roll: Bolter Ammo}}
      2: Blaster Pistol
      3: Laser Pistol
      4: Flamer Pistol
      5: Plasma Pistol
      6: Gauss Pistol
      7: Needler Pistol
      8: Star Caster Pistol
      9: {take: Twin Bolter Pistol, with: {roll: Bolter Ammo}}
      10: re-roll

  HTH Weapons:
    dice: D6
    rows:
      1: Chain Sword
      2: Power Claw
      3: Power Sword
      4: Power Mace
      5: Shock Whip
      6: Power Glaive
    picks: [Hand Weapon, Pole Arm]

  Grenades:
    dice: D6
    rows:
      1: Offensive Frag Grenade
      2: Incendiary Grenade
      3: Armor Piercing Grenade
      4: Blast Grenade
      5: Smoke Grenade
      6: Defensive Frag Grenade

  Missiles:
    dice: D2
    rows:
      1: Plasma Missile
      2: Armor Piercing Missile

  Bolter Ammo:
    dice: D8
    rows:
      1: Shotgun Shells
      2: Armor-piercing
      3: Hollow Tip
      4: Tracer
      5: Caseless
      6: Large Clip
      7: Flechette
      8: {roll: Super Ammo, number: D6, only if: {unit: {lacks: Super Ammo}}}

  Super Ammo:
    dice: D10
    rows:
      1: Burster
      2: Micro Missile
      3: Hot Flash
      4: Grape Shot
      5: Hunter Seeker
      6: Safe Cracker
      7: Plasma Shell
      8: Screamer
      9: Numb Numb
      10: Brain Bullet

  Suit Systems:
    dice: D20
    rows:
      1: High Density Armor
      2: Reflex Augmentation
      3: Jet Pack
      4: Sensor Suite
      5: Stealth Package
      6: Battle Computer
      7: Advanced Exoskeleton
      8: Targeting Computer
      9: {take: Built in Weapon, with: {roll: Built in Weapons}}
      10: Medtech Kit
      11: Ammo Reserve
      12: Engineering Module
      13: Bionic Integration
      14: Force Field
      15: Gyrostabilizers
      16: Command Module
      17: Stim Injector
      18: Scientific Sampler
      19: Power Amplifier
      20: re-roll

  Built in Weapons:
    dice: D2
    rows:
      1: {roll: Light Weapon}
      2: {roll: Pistols}

  Skills:
    dice: D20
    rows:
      1: Sureshot
      2: Natural Leader
      3: Medic
      4: Mr. Fix It
      5: Strong Man
      6: Brawler
      7: Tough Guy
      8: Athletic
      9: Sentry
      10: Sneaky
      11: Reflexes
      12: [Pack Rat, {roll: Extra Gear, when: {not: Negative Rolls}}]
      13:
        only if: {not: No Psionics}
        do: [Empath, {roll: Psionic Powers, when: {not: Negative Rolls}}]
      14: Trigger Finger
      15+: re-roll

  Psionic Powers:
    dice: D6
    rows:
      1: Teleport
      2: Slow Time
      3: Psionic Blast
      4: Telepathy
      5: Precognition
      6: Fear Projection

  Extra Gear:
    dice: D2
    rows:
      1: {roll: Additional Equipment}
      2: {roll: Suit Systems}

  # The book lists these with no die.
  Additional Equipment:
    dice: D8
    rows:
      1: Explosives
      2: Communications Equipment
      3: Medical Devices
      4: Mine Sweeper
      5: Engineering Tools
      6: Land Mines
      7: Scientific Gear
      8: re-roll

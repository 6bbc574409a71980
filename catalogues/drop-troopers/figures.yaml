option sets:
  Kit:
    - {choose: Ranks, at most: any, once each: true}
    - {choose: Armor, default: Power Armor}
    - {name: Sidearm, choose: Pistols, exactly: 1}
    - {name: Main Weapon, choose: [Light Weapons, Heavy Weapons, Pistols, HTH Weapons], at most: any}
    - {name: Hand Grenades, choose: Grenades, at least: 1, at most: 6}
    - {choose: Suit Systems, at most: any}
    - {choose: Psionic Powers, at most: any}
    - {choose: Additional Equipment, at most: any}
  Any Skills: [{choose: Skills, at most: any}]
  Three Skills: [{choose: Skills, at least: 1, at most: 3}]
  Six Skills: [{choose: Skills, at least: 1, at most: 6}]

changes:
  - {of: Heavy, stats: {Armor: {set: 8}}}
  # The armor sets the stat, so a Space Dwarf's own cannot be in its row.
  - {of: Space Dwarf, stats: {Armor: +1}}
  - of: {is: Figures, has: {all: [Main Weapon, [Heavy Weapons, Bolter Squad Gun]]}}
    stats: {Move: -1, Dodge: -1}
  - {of: {is: unit, has: Tracer}, stats: {Conceal: -2}}
  - of: Main Weapon
    stats: {Damage: {add: {count: Power Amplifier, in: unit}}}
  - of: Weapons
    stats:
      ROF:
        add:
          - {count: {is: Trigger Finger, not: Negative Skills}, in: unit}
          - {count: {all: [Trigger Finger, Negative Skills]}, in: unit, times: -1}

units:
  Figures:
    every:
      categories: [Soldiers]
      # Move, Flight, Accuracy, Dodge, Armor, Carry, Detect, Conceal, Initiative, HTH Damage, HTH To Hit
      stats: [5, -, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      profiles:
        Condition: [☐ Suit damaged ☐ Wounded ☐ Incapacitated ☐ Killed]
        Field attempts: [Revive ☐☐ Repair ☐☐☐]
      abilities: [Damaged Suit]
      options: [Kit]

    Trooper: {options: [Any Skills]}
    Clone: {options: [Any Skills]}
    Cyborg: {options: [Any Skills]}
    Robot: {options: [Any Skills]}
    Supersoldier: {options: [{choose: Skills, exactly: 10}]}
    Heavy: {stats: [5, -, 0, 0, 0, 0, 0, 0, 0, +2, 0], options: [Any Skills]}
    Evolved Neohuman: {options: [Three Skills]}
    Transhuman Supersoldier: {options: [Three Skills]}
    Bioconstruct: {also: [Anthro-synthetic], options: [Six Skills]}
    Android: {options: [{choose: Skills, at least: 2, at most: 12}]}
    Bioroid: {also: [Replicant], options: [Six Skills, {choose: Natural Armor, at least: 1, at most: 6}]}
    Mutant: {also: [Distort], options: [Six Skills, {choose: Negative Rolls, exactly: 1}]}
    Heavy Worlder: {stats: [4, -, 0, 0, 0, +1, 0, 0, 0, +1, 0], options: [Any Skills]}
    Spacer: {stats: [5, -, +1, 0, 0, -1, 0, 0, 0, -1, 0], options: [Any Skills]}
    Space Dwarf: {stats: [4, -, 0, -1, 0, +1, 0, 0, 0, +1, 0], options: [Any Skills]}
    Space Elf: {stats: [6, -, 0, +1, 0, -1, 0, 0, 0, -1, 0], options: [Any Skills]}
    Space Orc: {stats: [5, -, 0, 0, 0, +1, 0, 0, -1, +1, 0], options: [Any Skills]}

  Aliens:
    every:
      categories: [Figures]
      profiles:
        Condition: [☐ Wounded ☐ Incapacitated ☐ Killed]
        Unarmed: {Weapon Accuracy: 0, Damage: 0, Range: 1, Parry: 0}

    Breeder:
      stats: [10, -, 0, +2, +4, 0, 0, 0, 0, +4, +3]
    Tyrant:
      stats: [7, -, 0, 0, 0, 0, 0, 0, 0, +3, 0]
      text: With its four arms it attacks twice a turn.
      options: [{name: Main Weapon, choose: Light Weapons}]

  Vehicles:
    # Move, Armor, Crew, Passengers
    Hover Cycle: {profiles: {Vehicle: [25, -, 1, 0]}, abilities: [Exposed Rider]}
    Ground Bike: {profiles: {Vehicle: [15, -, 1, 0]}, abilities: [Exposed Rider]}
    Hover Pod: {profiles: {Vehicle: [20, -, 1, 1]}, abilities: [Unprotected], options: [Heavy Weapons]}
    Trike: {like: Hover Pod}
    LAV:
      profiles: {Vehicle: [12, +6, 2, 0]}
      options: [{choose: Heavy Weapons, at most: 2}]
    APC:
      profiles: {Vehicle: [10, +8, 1, 7]}
      text: Its turret mounts the weapons as two pairs.
      options: [{choose: Heavy Weapons, at most: 4}]
    Raider:
      profiles: {Vehicle: [10, -, 2, 0]}
      options: [{choose: Heavy Weapons, at most: 5}]
    Medium Tank:
      profiles: {Vehicle: [10, +8, 3, 0]}
      options: [{choose: Heavy Weapons, at most: 3}, Large Weapons]
    Main Battle Tank:
      profiles: {Vehicle: [8, +10, 4, 0]}
      options: [{choose: Heavy Weapons, at most: 4}, {choose: Large Weapons, at most: 2}]
    Battle Walker:
      profiles: {Vehicle: [12, +9, 1, 0], Systems: [-, 0, 0, 0, 0, 0, 0, 0]}
      options: [{name: Main Weapon, choose: Heavy Weapons, at most: 2}, {choose: Suit Systems, exactly: 5}]
    Crawler:
      profiles: {Vehicle: [5, +6, 0, 0]}
      text: It is driven from afar.
      options: [Large Weapons]

abilities:
  Damaged Suit: Move -2, Accuracy -1, Carry -1, Dodge -2 and Armor -1.
  Exposed Rider: Half of all attacks strike the rider, whom it does not protect.
  Unprotected: It does not protect those who ride in it.

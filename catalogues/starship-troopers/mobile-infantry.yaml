faction: Mobile Infantry
also: [MI]
include: [mobile-infantry-equipment.yaml]
army abilities: [Chain of Command, Beat Feet, Stand By]

tallies:
  Support Level:
    - Priority
    - {value: 1, when: {army: {has: {is: SICON Military Intelligence, model: Lieutenant}}}}
  Points of Assets:
    - points: [Assets, {is: Heroic Traits, model: [Corporal, Cap Trooper]}]
    - {points: {bought: any, under: M9 Chickenhawk Marauder Suit}, times: -1}

forces:
  Power Suit Platoon:
    slots:
      Power Suit Lieutenant: 0-1
      Power Suit NCO: 1-2
      Power Suit Squad: {at least: 2, at most: {count: Officers, times: 2}}
      SICON Military Intelligence Agent: {at most: {by: Support Level, rows: {1: 0, 2: 1}}}
      Skinny Advisor: {at most: {by: Support Level, rows: {1: 0, 3: 1}}}
      CHAS Unit: {at most: {by: Support Level, rows: {1: 0, 2: 2, 3: 4}}}
      Skyhook Retrieval Boat: {at most: {by: Support Level, rows: {1: 1, 2: 0}}}
      Viking Landing Boat: {at most: {by: Support Level, rows: {1: 1, 2: 0}}}
      Flamberge Missile: {at most: {by: Support Level, rows: {1: 0, 2: 1}}}
      Sarissa Missile: {at most: {by: Support Level, rows: {1: 0, 3: 1}}}
      Slingshot Drop Boat: {at most: {by: Support Level, rows: {1: 0, 2: 2, 3: 3}}}
      Thunderbolt TAC Fighter: {at most: {by: Support Level, rows: {1: 0, 3: 4}}}
      Reliant Emplacement: 0-4
      Ammo Dump: 0-4
      Bunker: 0-2

  Marauder Platoon:
    slots:
      Marauder Lieutenant: 0-1
      Marauder NCO: 1-2
      Marauder Squad: {at least: 1, at most: {count: Officers}}
      Flamberge Missile: 0-2
      Slingshot Drop Boat: 0-2
      Thunderbolt TAC Fighter: 0-1
      Reliant Emplacement: 0-4
      Ammo Dump: 0-4
      Bunker: 0-2

lists:
  Officers: [Lieutenant, NCO, SICON Military Intelligence Agent]
  Squads: [Power Suit Squad, Marauder Squad]
  Support Units: [Command Assets, Fleet Assets, Emplacement Assets]
  Sprites: [Sprite Reconnaissance Skimmer, Sprite Reconnaissance Skimmers]
  Capsules: [Drop Capsule, Drop Capsules]
  Assets: [Support Units, Sprites, Capsules, Chem Grenade, Marauder Suits, Trench Sweeper Lasers, Atomic Pee-Wee Munition]

changes:
  - {of: {is: Flamberge Missile, force: Marauder Platoon}, price: {set: 100}}
  - {of: {is: Slingshot Drop Boat, force: Marauder Platoon}, price: {set: 225}}
  - {of: {is: Thunderbolt TAC Fighter, force: Marauder Platoon}, price: {set: 200}}

  - of: {is: model, lacks: Marauder Suits, unit: {has: [WASP Pack, WASP Packs]}}
    stats: {Traits.Jump: +6}

  # A suit gives a trooper's profile, and these are what a higher rank has instead.
  - of: {is: [Lieutenant, NCO], has: {bought: M8 Ape Marauder Suit}}
    stats: {Traits: 'Hits/4, Independent, Jump/8", Piercing/1'}
  - of: {is: [Lieutenant, NCO], has: M9 Chickenhawk Marauder Suit}
    stats: {Traits: 'Hits/3, Independent, Jump/10"'}
  - {of: {is: Lieutenant, has: {bought: M8 Ape Marauder Suit}}, stats: {Close Combat: 2xD10+1}}
  - {of: {is: Lieutenant, has: M9 Chickenhawk Marauder Suit}, stats: {Close Combat: D6+1}}

option sets:
  Into a Chickenhawk: [{choose: M9 Chickenhawk Marauder Suit, replaces: all M8 Ape Marauder Suit}]
  Trooper Traits: [Any Qualities, Any Training]

units:
  Basic Units:
    Power Suit Lieutenant:
      also: [M-1A4 Power Suit Lieutenant]
      categories: [Lieutenant]
      price: 120
      stats: [1, 4", D6+1, 4+, 4+/6+, 7+, 'Independent, Jump/12"']
      abilities: [Promote, Retrieval Point]
      equipment: [Morita Assault Rifle, Underslung Grenade Launcher]
      options: &power-suit-officer
        - Lizard Line
        - WASP Pack
        - Shock Stick
        - Frag Grenade
        - Plasma Munition
        - Trench Sweeper Laser
        - Chem Grenade
        - Sprite Reconnaissance Skimmer
        - Drop Capsule
        - {choose: Marauder Suits, price: 105}
        - Atomic Pee-Wee Munition
        - Go Career

    Power Suit NCO:
      also: [M-1A4 Power Suit NCO]
      categories: [NCO]
      price: 105
      stats: [1, 4", D6, 4+, 4+/6+, 7+, 'Independent, Jump/12"']
      equipment: [Morita Assault Rifle, Underslung Grenade Launcher]
      options: *power-suit-officer

    Power Suit Squad:
      also: [M-1A4 Power Suit Squad]
      size: 5-8
      stats: [1, 4", D6, 4+, 4+, 7+, Jump/12"]
      equipment: [Morita Assault Rifle, Underslung Grenade Launcher]
      models:
        Sergeant: {size: 1, price: 100, stats: [1, 4", D6, 4+, 4+/6+, 7+, Jump/12"], options: [Go Career]}
        Corporal: {size: 0-1, price: 80, options: [Trooper Traits]}
        Cap Trooper: {size: 3-7, start: 4, price: 30, options: [Trooper Traits]}
      options:
        - Lizard Lines
        - WASP Packs
        - Shock Sticks
        - Frag Grenades
        - Trench Sweeper Lasers
        - Sprite Reconnaissance Skimmers
        - Drop Capsules
      model options:
        - name: Special Weapon
          choose:
            Morita Sniper Rifle: {price: 5, replaces: Morita Assault Rifle}
            Hel Infantry Flamer: 10
            Triple Thud Grenade Launcher: 20
            Javelin Missile Launcher: 40
            Rapier AA Missile Launcher: 40
          replaces: [Morita Assault Rifle, all Underslung Grenade Launcher]
          models: 2
        - {choose: Marauder Suits, price: 165, models: 2}
        - Atomic Pee-Wee Munition

    Marauder Lieutenant:
      also: [M8 Marauder Lieutenant]
      categories: [Lieutenant]
      price: 225
      stats: [3, 4", 2xD10+1, 7+, 3+, 10+, 'Hits/4, Independent, Jump/8", Piercing/1']
      abilities: [Promote, Retrieval Point]
      equipment: [M8 Ape Marauder Suit]
      options: &marauder-officer [Lizard Line, Into a Chickenhawk, Drop Capsule, Atomic Pee-Wee Munition, Go Career]

    Marauder NCO:
      also: [M8 Marauder NCO]
      categories: [NCO]
      price: 210
      stats: [3, 4", 2xD10, 7+, 3+, 10+, 'Hits/4, Independent, Jump/8", Piercing/1']
      equipment: [M8 Ape Marauder Suit]
      options: *marauder-officer

    Marauder Squad:
      also: [M8 Marauder Squad]
      size: 2-5
      stats: [3, 4", 2xD10, 7+, 3+, 10+, 'Hits/4, Jump/8", Piercing/1']
      equipment: [M8 Ape Marauder Suit]
      models:
        Sergeant: {size: 1, price: 205, options: [Go Career]}
        Corporal: {size: 0-1, price: 200, options: [Trooper Traits]}
        Cap Trooper: {size: 0-4, start: 1, price: 195, options: [Trooper Traits]}
      options: [Lizard Lines, Drop Capsules]
      model options: [Into a Chickenhawk, Atomic Pee-Wee Munition]

  Command Assets:
    SICON Military Intelligence Agent:
      price: 80
      stats: [1, 5", D6, 3+, 6+/4+, 6+, "Independent, No Flinch"]
      abilities: [Officer, Atomic Protocols, Vital Mission]
      equipment: [Morita Carbine]
      options: [Chem Grenade, Atomic Pee-Wee Munition, Go Career]

    CHAS Unit:
      also: [XM-550 CHAS Unit]
      price: 175
      stats: [2, 8", D10+D6, 8+, 6+, 10+, 'Hits/3, Jump/12", Retaliate']
      abilities: [Autoloaders, Alpha Strike, Deathwish Circuit]
      equipment: [Morita Ape Special, Hel Infantry Flamer, Javelin Missile Launcher, Trip Hammer Mortar]
      options:
        - {choose: Rapier AA Missile Launcher, replaces: Javelin Missile Launcher}
        - Atomic Pee-Wee Munition

    Skinny Advisor:
      price: 100
      stats: [1, 5", D6+1, 4+, 4+/5+, 6+, Jump/12"]
      abilities: [Skinny Ambush, Attached, Partially Exothermic]
      equipment: [Constrictor Rifle]
      options:
        - choose:
            Morita Assault Rifle: {equipment: [Underslung Grenade Launcher]}
          replaces: Constrictor Rifle

  Fleet Assets:
    Thunderbolt TAC Fighter:
      also: [F-76 Thunderbolt TAC Fighter]
      price: 250
      stats: [5, "Burn, Cruise", 3xD10, 7+, 5+/4+, 10+, Hits/5]
      abilities: [Linked Ordnance Deployment (4), Linked Rapier Launchers]
      equipment: [Sixgun Rotary Cannon]
      options:
        - name: Payload
          default: Air Superiority
          choose:
            Air Superiority: {equipment: [2x Rapier AA Missile Launcher]}
            Ground Support: {price: 100, equipment: [2x Rapier AA Missile Launcher, 3x Firestorm Bomb, 4x Scatter Bomb]}
            Tactical:
              price: 100
              abilities: [Modular Drop Tanks]
              equipment: [2x Javelin Missile Launcher, 2x Blizzard Missile Pack, 2x Scatter Bomb]
            Atomic: {price: 500, equipment: [2x Rapier AA Missile Launcher, Atomic Ajax Munition]}

    Slingshot Drop Boat:
      also: [Slingshot Drop Ship]
      price: 300
      stats: [6, "Cruise, Loiter, V/STOL", 4xD10, 8+, 4+/5+, 12+, Hits/8]
      abilities: [Countermeasures, Linked Ordnance Deployment (2)]
      options:
        - name: Payload
          default: Standard Air Transport
          choose:
            Standard Air Transport:
              abilities: &slingshot-hold ["Air Transport (20, Size 4)", Ammunition Stocks]
              equipment: [Derringer Light Rotary Cannon]
            Heavenly Mercy: {abilities: [MASH]}
            Ground Support:
              price: 100
              abilities: *slingshot-hold
              equipment: [Derringer Light Rotary Cannon, 6x Firestorm Bomb, 3x Scatter Bomb]
            Tactical:
              price: 100
              abilities: *slingshot-hold
              equipment: [Derringer Light Rotary Cannon, 2x Blizzard Missile Pack, 5x Scatter Bomb]

    Skyhook Retrieval Boat:
      price: 125
      stats: [5, "Loiter, V/STOL", 2xD10, 6+, 5+, 9+, Hits/6]
      abilities: ["Air Transport (12, Size 1)"]
      equipment: [2x Twin .50 Autocannon]

    Viking Landing Boat:
      price: 195
      stats: [7, "Loiter, V/STOL", 4xD10, 7+, 5+, 10+, Hits/8]
      abilities: ["Air Transport (30, Size 2)", Ammunition Stocks]
      equipment: [2x Twin .50 Autocannon]

    Flamberge Missile:
      also: [Flamberge Heavy Ground Attack Missile]
      price: 50
      stats: [3, "Burn, Cruise", 2xD10, 6+, 5+, 8+, Hits/2]
      abilities: [Missile]
      options:
        - {name: Warhead, choose: [Scatter Bomb, Firestorm Bomb: 50, Atomic Pee-Wee Munition], default: Scatter Bomb}

    Sarissa Missile:
      also: [Sarissa Space Combat Missile]
      price: 100
      stats: [4, Burn, 4xD10, 8+, 4+, 10+, Hits/4]
      abilities: [Missile, One Chance]
      options:
        - name: Warhead
          choose: [Scatter Bomb, Firestorm Bomb: 50, Atomic Pee-Wee Munition, Atomic Ajax Munition: 500]
          default: Scatter Bomb

  Emplacement Assets:
    Reliant Emplacement:
      price: 60
      stats: [Steel, 2, 6+, 10+, 3]
      text: A model that touches its rear can fire it. The weapon counts as Crew, and fires to the front.
      options:
        - name: Weapon
          default: Twin .50 Autocannon
          choose:
            - Twin .50 Autocannon
            - Inferno Support Flamer
            - Javelin Missile Launcher: 30
            - Rapier AA Missile Launcher: 30
            - Bugbroom Support Laser: 80
            - Scythe Laser Cannon: 80

    Ammo Dump:
      price: 50
      stats: [Steel, 4, 6+, 10+, 4]
      text: >-
        A unit that touches it has Squad weapons that never run dry, and can Ready to restock One-Shot! weapons but for
        atomics. Destroyed, it rolls 2xD10 against all within 6".

    Bunker:
      price: 100
      stats: [Heavy Steel, 4, 9+, 12+, 6]
      text: Shelters 10 Size points of models of Size 2 or less, with armour saves +3.

rules:
  - id: ST-8
    says: An army has a platoon, and more than one only at one for each 1,000 points of Force Value
    section: Power Suit Platoons; Marauder Platoons
    count: force
    at least: 1
    at most: {by: limit, rows: {0: 1, 2000: {value: limit, per: 1000}}}

  - id: ST-9
    says: Marauder Platoons are not fielded at Priority Level 1
    section: Marauder Platoons
    each: Marauder Platoon
    value: Priority
    at least: 2

  - id: ST-10
    says: Each platoon needs an NCO, and may add a second one and a Lieutenant
    section: Basic Units
    covers: [too few units, too many units]
    of: [Power Suit Lieutenant, Power Suit NCO, Marauder Lieutenant, Marauder NCO]

  - id: ST-11
    says: The smallest platoon is two Power Suit Squads, or one Marauder Squad
    section: Basic Units
    covers: too few units
    of: Squads

  - id: ST-12
    says: An officer leads at most two Power Suit Squads, or one Marauder Squad
    section: Basic Units
    covers: too many units
    of: Squads

  - id: ST-13
    says: Assets cost at most half of the Force Value
    section: "MI Army List: Support"
    value: Points of Assets
    at most: 50%

  - id: ST-14
    says: A platoon has no more of an asset than its support table allows
    section: Platoon Support; Emplacement Assets List
    covers: too many units
    of: Support Units

  - id: ST-15
    says: Emplacements are for an army that defends
    section: Emplacement Assets List
    when: {has: [Attack, Probe]}
    lacks: Emplacement Assets

  - id: ST-16
    says: Sprites, Drop Capsules, Chem Grenades and Marauder suits need support level 2
    section: Power Suit Platoon Support
    each: Power Suit Platoon
    when: {value: Support Level, at most: 1}
    lacks: [Sprites, Capsules, Chem Grenade, Marauder Suits]

  - id: ST-17
    says: At support level 1 a platoon has one Rapier, besides those of its emplacements
    section: Power Suit Platoon Support
    each: Power Suit Platoon
    when: {value: Support Level, at most: 1}
    count: {bought: Rapier AA Missile Launcher, not: {unit: Reliant Emplacement}}
    at most: 1

  - id: ST-6
    says: Only a Power Suit Platoon may put a Rapier on an M9
    section: Marauder Platoon Support
    each: Marauder Platoon
    lacks: {is: Rapier AA Missile Launcher, under: M9 Chickenhawk Marauder Suit}

  - id: ST-18
    says: Trench Sweeper Lasers are for one squad of a platoon at support level 2, and for any at 3
    section: Power Suit Platoon Support
    each: Power Suit Platoon
    count: Trench Sweeper Lasers
    at most: {by: Support Level, rows: {1: 0, 2: 1, 3: any}}

  - id: ST-19
    says: No more models of a platoon carry a Pee-Wee than its support table allows
    section: Platoon Support
    each: Power Suit Platoon
    count: &carried-pee-wee {is: Atomic Pee-Wee Munition, not: Warhead}
    at most: {by: Support Level, rows: {1: 0, 2: 1, 3: 3}}
  - {id: ST-19, each: Marauder Platoon, count: *carried-pee-wee, at most: 1}

  - id: ST-20
    says: Carrying a Pee-Wee takes Atomic Protocols in the same platoon
    section: Atomic Protocols
    each: {is: force, has: *carried-pee-wee}
    has: &protocols {is: Atomic Protocols, unit: [SICON Military Intelligence Agent, Lieutenant]}

  - id: ST-21
    says: An atomic payload or warhead needs Atomic Protocols in the army
    section: Fleet Roster
    when: {has: [Atomic, {all: [Warhead, [Atomic Pee-Wee Munition, Atomic Ajax Munition]]}]}
    has: *protocols

  - id: ST-22
    says: A unit on Sprites has no Marauder suit
    section: Power Suit Platoon Support
    each: {is: unit, has: Sprites}
    lacks: Marauder Suits

  - id: ST-23
    says: A model that takes a Marauder suit gives up its power suit's weapons and pack
    section: Power Suit Platoon Support
    each: {is: model, has: Marauder Suits}
    lacks: [Special Weapon, WASP Pack, Shock Stick, Frag Grenade, Plasma Munition, Trench Sweeper Laser]

  - id: ST-25
    says: Traits are for one Corporal or Cap Trooper of a platoon at support level 2, and of a squad at 3 or in Marauders
    section: Platoon Support
    each: Power Suit Platoon
    count: &trooper-with-traits {is: [Corporal, Cap Trooper], has: Heroic Traits}
    at most: {by: Support Level, rows: {1: 0, 2: 1, 3: any}}
  - {id: ST-25, each: Squads, count: *trooper-with-traits, at most: 1}

  - id: ST-26
    says: A starred trait is not for a model in a Marauder suit
    section: Heroic Traits
    each: {is: model, has: Marauder Suits}
    lacks: Starred Traits

  - id: ST-27
    says: Only a Lieutenant is trained in SICON Military Intelligence
    section: "Heroic Traits: Training"
    each: {is: model, not: Lieutenant}
    lacks: SICON Military Intelligence

  - id: ST-28
    says: A neodog and its handler cannot drop in capsules
    section: "Heroic Traits: Training"
    each: {is: unit, has: K9 Corps}
    lacks: Capsules

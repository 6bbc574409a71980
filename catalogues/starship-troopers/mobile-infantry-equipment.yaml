faction: Mobile Infantry

equipment:
  Weapons:
    # Squad weapons
    Hel Infantry Flamer: {stats: [10", D10+2, Squad, "Flame, LZ (Stream), Retaliate"]}
    Morita Carbine: {stats: [15", 2xD6, Squad, Auto]}
    Morita Sniper Rifle: {stats: [30", D6, Squad, Accurate]}
    Morita Assault Rifle: {stats: [20", 2xD6, Squad, Auto]}
    Underslung Grenade Launcher:
      also: [Grenade Launcher]
      profiles:
        "Grenade Launcher: Flechette": [8", D6+1, Pack, Underslung]
        "Grenade Launcher: Frag": [15", D6, Pack, 'LZ (2"), Underslung']
        "Grenade Launcher: Bugshot": [10", D6+2, Pack, "Ready, Underslung"]
    Trench Sweeper Laser:
      price: 10
      stats: [6", D10+1, Pack, "LZ (Stream), Underslung"]
      replaces: all Underslung Grenade Launcher
    Morita Ape Special: {stats: [20", 2xD6+1, Squad, Auto]}

    # Close combat
    Shock Stick: {price: 5, stats: [Close Combat, As user, -, "Parry, Piercing/1"]}
    Utility Claws: {stats: [Close Combat, 2x as user, -, -]}

    # Support weapons
    Hellseed Y-Rack:
      stats: [Special, D6, Pack, Special]
      text: Attacks everything within 4" of the suit, with no deviation and no Ready action.
    Trip Hammer Mortar: {stats: [36", D6+2, Pack, 'LZ (2"), Ready']}
    Spitball Rocket Launcher: {stats: [12", 2xD10, Pack, Piercing/1]}
    Triple Thud Grenade Launcher: {stats: [15", 3xD10, Pack, Piercing/1]}
    Inferno Support Flamer: {stats: [12", 2xD10+2, Pack, "Flame, LZ (Stream), Retaliate"]}

    # Missiles
    Javelin Missile Launcher:
      profiles:
        "Javelin: Firecracker": [60", 3xD6, Pack, LZ (2")]
        "Javelin: Holepunch": [60", D10, Pack, 'Accurate, LZ (1"), Piercing/2']
    Rapier AA Missile Launcher:
      profiles:
        "Rapier: Birdbolt": [60", D10, Pack, 'AA, Accurate, LZ (2"), Piercing/1, Ready']
    Blizzard Missile Pack: {stats: [60", 2xD10, One-Shot!, 'LZ (3"), Ready']}

    # Autocannon and lasers
    Derringer Light Rotary Cannon: {stats: [20", 4xD6, Squad, "AA, Auto"]}
    Sixgun Rotary Cannon: {stats: [30", 3xD6+1, Squad, "AA, Auto, Piercing/1"]}
    Twin .50 Autocannon: {stats: [30", 4xD6+1, Crew, "AA, Auto, Piercing/1"]}
    Bugbroom Support Laser: {stats: [40", 3xD6+2, Pack, "LZ (Stream), Piercing/1, Ready"]}
    Scythe Laser Cannon: {stats: [36", D10+3, Pack, "LZ (Stream), Piercing/2, Ready"]}

    # Grenades and munitions
    Frag Grenade: {price: 5, stats: [8", D10, Pack, LZ (1")]}
    Chem Grenade: {price: 10, stats: [8", 3xD6, Pack, 'LZ (2"), Persistent']}
    Scatter Bomb: {stats: [Dropped, 3xD6, One-Shot!, LZ (3")]}
    Plasma Munition:
      price: 20
      stats: ['Launched 60", Placed, Thrown 6"', 2xD10, One-Shot!, 'Flame, Killshot, LZ (3"), Persistent, (Remote if Placed)']
      abilities: [Remote]
    Firestorm Bomb: {stats: [Dropped, 2xD10+2, One-Shot!, 'Flame, LZ (4")']}
    Atomic Pee-Wee Munition:
      price: 300
      stats: ['Dropped, Launched 60", Placed', 3xD10+4, One-Shot!, 'Flame, Killshot, LZ (5"), Multihit, (Remote if Placed)']
      abilities: [Remote]
    Atomic Ajax Munition:
      stats: ["Dropped, Placed", 3xD10+4, One-Shot!, 'Flame, Killshot, LZ (7"), Multihit, (Remote if Placed)']
      abilities: [Remote]

  General Issue Equipment:
    Lizard Line:
      price:
        - {pay: 5, per: &power-suit {is: model, lacks: Marauder Suits}}
        - {pay: 10, per: &marauder {is: model, has: Marauder Suits}}
      gives: {Traits: {append: Climb/6"}}
    WASP Pack: {price: 10}  # lengthens a power suit's jump, under `changes`
    Sprite Reconnaissance Skimmer:
      price: 50 per model
      profiles: {Sprite: [2, 6", As rider +1, 6+, As rider/5+, 8+, 'Hover/18", Retaliate']}
      equipment: [Spitball Rocket Launcher]
      text: The rider stays mounted and has no special move but hover. He can fire a Squad weapon in place of the Spitball.
    Drop Capsule:
      price: [{pay: 10, per: *power-suit}, {pay: 25, per: *marauder}]
      profiles: {Model: ["+1", Burn, -, 6+, 3+/5+, 9+, No Flinch]}
      abilities: [Aero-Braking, Quick Delivery, Unit Upgrade]

  # Each is written once, and paid for by every model that can use it.
  Whole-Squad Equipment:
    Lizard Lines: {like: Lizard Line}
    Drop Capsules: {like: Drop Capsule}
    Sprite Reconnaissance Skimmers: {like: Sprite Reconnaissance Skimmer}
    WASP Packs: {like: WASP Pack, price: {pay: 10, per: *power-suit}}
    Shock Sticks: {like: Shock Stick, price: {pay: 5, per: *power-suit}}
    Frag Grenades: {like: Frag Grenade, price: {pay: 5, per: *power-suit}}
    Trench Sweeper Lasers:
      like: Trench Sweeper Laser
      price:
        pay: 10
        per: {is: model, lacks: [Marauder Suits, {is: Special Weapon, not: Morita Sniper Rifle}]}

  Marauder Suits:
    every:
      abilities: [Autoloaders, Lock and Load]
      replaces: [all Morita Assault Rifle, all Underslung Grenade Launcher]

    M8 Ape Marauder Suit:
      gives: {Size: {set: 3}, Move: 4", Close Combat: 2xD10, Target: 7+, Save: 3+, Kill: 10+, Traits: 'Hits/4, Jump/8", Piercing/1'}
      equipment: [Morita Ape Special, Hellseed Y-Rack, Derringer Light Rotary Cannon, Trip Hammer Mortar]

    M9 Chickenhawk Marauder Suit:
      gives: {Size: {set: 3}, Move: 5", Close Combat: D6, Target: 6+, Save: 3+, Kill: 9+, Traits: 'Hits/3, Jump/10"'}
      abilities: [Poor Balance]
      equipment: [Javelin Missile Launcher, Sixgun Rotary Cannon]
      options:
        - Blizzard Missile Pack: 30
        - name: Hard Point 4
          choose:
            Inferno Support Flamer: 20
            Twin .50 Autocannon: {price: 20, equipment: [Utility Claws]}
        - {choose: Rapier AA Missile Launcher, replaces: Javelin Missile Launcher}

faction: Arachnids
also: [Arachnid, Bugs]
army abilities: [Arachnid Unit Leaders, Loss of Brain Bugs, Alarm Screech, Countercharge, Swarms]

forces:
  Arachnid Force:
    slots:
      Warrior Bug Unit: any
      Blaster Bug Unit: {at most: {by: Priority, rows: {1: 1, 2: 2, 3: any}}}
      Blister Bug Unit: {at most: {by: Priority, rows: {1: 1, 2: 2, 3: any}}}
      Firefry Unit: {at most: {by: Priority, rows: {1: 0, 2: 2, 3: any}}}
      Hopper Bug Unit: {at most: {by: Priority, rows: {1: 1, 2: 2, 3: any}}}
      Plasma Bug: {at most: {by: Priority, rows: {1: 0, 2: 1, 3: 3}}}
      Tanker Bug: {at most: {by: Priority, rows: {1: 0, 2: 1, 3: 3}}}
      Brain Bug: {at most: {by: Priority, rows: {1: 0, 2: 1, 3: 3}}}
      Tunnelling Marker: {at most: {by: Priority, rows: {1: 3, 2: 4, 3: any}}}
      Tunnel Entrance: {at most: {by: Priority, rows: {1: 2, 2: 3, 3: 4}}}
      Camouflaged Tunnel Entrance: {at most: {by: Priority, rows: {1: 0, 2: 1, 3: 2}}}
      Nest Entrance: {at most: {by: Priority, rows: {1: 0, 2: 1, 3: 2}}}
      Bug Central: {at most: {by: Priority, rows: {1: 0, 3: 1}}}

options:
  - {to: army, choose: Warrior Options, at most: any, once each: true}

changes:
  - {of: Warrior Bug, when: {army: {has: Workers & Warriors}}, price: -5, stats: {Target: 4+}}
  - {of: Warrior Bug, when: {army: {has: Endless Tide}}, price: +10}
  - {of: {is: Heroic Traits, unit: Brain Bug}, price: {set: 0}}

equipment:
  Warrior Options:
    Workers & Warriors: {text: "Workers swell the ranks, so every Warrior Bug is cheaper and easier to hit."}
    Endless Tide: {text: Fallen Warrior Bugs come back as Reserves in the next turn.}

  Ranged Attacks:
    Blister Bug Acid: {stats: [12", D10, Internal, Piercing/1]}
    Blaster Bug Heat: {stats: [18", D6+1, Internal, Flame]}
    Firefry Flame: {stats: [9", D10, Internal, Flame]}
    Plasma Discharge: {stats: [72", 2xD10+3, Internal, 'AA, Fire Arc: FxR, LZ (3"), Multihit, Ready, Piercing/1']}
    Tanker Spit: {stats: [18", D10+D6, Internal, "Fire Arc: F, Flame, LZ (Stream), Persistent"]}

units:
  Bugs:
    Warrior Bug Unit:
      model: Warrior Bug
      size: 5-15
      price: 15
      stats: [2, 6", 2xD6+1 or D10, 5+, 4+, 8+, 'Climb/6", Piercing/1, Tunnel/6"']

    Blaster Bug Unit:
      model: Blaster Bug
      size: 3-10
      price: 30
      stats: [2, 6", 2xD6, 5+, 4+, 7+, "Ranged Attack, Retaliate"]
      equipment: [Blaster Bug Heat]

    Blister Bug Unit:
      model: Blister Bug
      size: 3-10
      price: 30
      stats: [2, 6", 2xD6, 5+, 4+, 7+, Ranged Attack]
      equipment: [Blister Bug Acid]

    Firefry Unit:
      model: Firefry
      size: 3-10
      price: 20
      stats: [2, 6", D10, 5+, 5+, 6+, 'Jump/12", Ranged Attack']
      equipment: [Firefry Flame]

    Hopper Bug Unit:
      model: Hopper Bug
      size: 3-10
      price: 50
      stats: [2, 6", D10+1, 6+, 5+/5+, 8+, 'Air (Loiter, V/STOL), Hover/24", Piercing/1, Retaliate']

    Plasma Bug:
      price: 300
      stats: [5, 4", 2xD10, 5+, 5+, 9+, "Hits/10, Ranged Attack, Retaliate"]
      abilities: [Focused Fire, Plasma Strikes]
      equipment: [Plasma Discharge]

    Tanker Bug:
      price: 250
      stats: [4, 5", 3xD6+D10, 7+, 3+, 12+, 'Hits/6, Retaliate, Tunnel/6"']
      abilities: [Lumbering]
      equipment: [Tanker Spit]

    Brain Bug:
      price: 300
      stats: [3, 6", D6+3, 4+, 4+, 8+, "Hits/8, Independent"]
      abilities: ["Big, Fat, Smart Bug", Co-ordinate, Brain Suck, Entourage, Flinch, Special Talents, Subterranean]
      options: [Any Talents]

  Tunnel Assets:
    Tunnelling Marker:
      price: 50
      profiles: {Structure: {Target: 8+, Kill: 13+}}
      text: Stands for one unit that is underground.

    Tunnel Entrance:
      price: 50
      stats: [Rock, 4, 8+, 13+, 6]
      text: Lets 10 Size points of models in or out in an action. Gives cover +2.

    Camouflaged Tunnel Entrance:
      like: Tunnel Entrance
      price: 75
      text: A Tunnel Entrance whose place is secret until it is used.

    Nest Entrance:
      like: Tunnel Entrance
      price: 75
      text: Lets 15 Size points of models, Reserves too, in or out in an action, up to 3" away. Gives cover +2.

    Bug Central:
      price: 300
      stats: [Rock, 6, 8+, 13+, 9]
      text: Lets 20 Size points of models, Reserves too, in or out in an action, up to 5" away. Gives cover +2.

rules:
  - id: ST-29
    says: Priority Level 2 opens to Arachnids at a Force Value of 1,000, and level 3 at 2,000
    section: "Arachnid Army List: Force Value & Priority Levels"
    when: {has: Priority Level}
    value: Priority
    at most: {by: limit, rows: {0: 1, 1000: 2, 2000: 3}}

  - id: ST-30
    says: Arachnids have no more of a unit than their Priority Level allows
    section: Arachnid Forces
    covers: too many units

  - id: ST-31
    says: Endless Tide needs Priority Level 3
    section: "Arachnid Army List: Endless Tide"
    when: {has: Endless Tide}
    value: Priority
    at least: 3

# The wargear that statsheets offer, each at its own price.
equipment:
  Armour Choices:
    every: {categories: [Wargear], replaces: all Armour Choices}
    Combat Armour:
      profiles: {Unarmed in Combat Armour: [-, As SqM, -/-, -, Melee]}
    Power Armour:
      gives: {Sv: 4+}
      profiles: {Unarmed in Power Armour: [-, As SqM, 5/-, -, Melee]}
    Customized Armour:
      text: Rules that mention Power Armour apply to it too.
    HAST Suits:
      gives: {Sv: 2+, Mv: -1}
      grants: [Relentless, Slow]
      profiles: {Unarmed in HAST Suits: [-, As SqM, 4/3, -, Melee]}

  Generic Wargear:
    every: {categories: [Wargear]}
    Fire Discipline: {text: The unit can divide its shooting between two targets.}
    Focus-Lock Rounds: {text: A unit that it damages has a Cover Save 1 worse for the rest of the round.}
    Improved Point-Defense: {gives: {PD: +1}}
    Incursion Data-Beam:
      text: >-
        In place of shooting, aim at Vehicles or Drones within 24" and roll FS dice. Each 5+ is a hit at AP 2/9 with
        Magnetic Interference, and the target tests as for Suppression and Stun.
    Inspirational Symbol:
      also: [Inspirational Icon]
      text: While its bearer lives, Ld +1 and one die fewer when falling back.
    Jamming Systems: {text: 'Attackers have FS -1, and must be within 24" unless they fire indirectly.'}
    Logic Plague Caster:
      text: >-
        In place of shooting, aim at Vehicles or Drones within 24" and roll FS dice. Each 5+ costs the target Ld 2 and
        WS, FS and AV 1 through its next activation.
    Jetpacks:
      text: May move 4" further and have Flying this round. Infantry then has FS -1, and no Heavy weapon unless Relentless.
    Medical Gear: {text: "Once a phase, cancels one failed armour save for each of its squads, unless Powerful."}
    Orbital Insertion Backpack: {text: "The unit can Deep Strike, or jump from an Aircraft in flight."}
    PD HISP: {}  # raises PD, under `changes`
    Stabilizers: {text: Take Aim gives one more FS.}
    Improved Communications Systems: {}

  Command Wargear:
    every: {categories: [Wargear]}
    Comms Array:
      text: Marks a visible enemy within 24". Ordnance fires on it at once, and other indirect fire scatters FS less.
    Direct Comms Relay: {text: Any one friendly unit is in Command Range for the round.}
    Orbital Comms Relay: {text: Scatter towards a visible point within 18" can be re-rolled.}
    Radial Scanner:
      text: Friends have FS +1 against one visible enemy. Once a round, a shooting reaction is outside the limit.
    Stabilizer Reinforcement Protocols: {text: "This round the unit's FS suffers no modifier but those of reactions."}
    Targeting Arrays: {text: One friendly unit within 6" has FS +1 for the round.}

  Upgrades:
    Walkers: {grants: Walker, removes: Tracked}

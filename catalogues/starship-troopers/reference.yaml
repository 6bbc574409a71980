# A reminder of the rules of play, in our own words. Traits are on the cards.
quick reference:
  The turn:
    - >-
      You play your units one by one, then the enemy does. A unit has **two actions** of Move, Shoot, Charge and Ready,
      and may repeat one. There are no morale tests.
    - terms:
        Command: >-
          Models begin and end an action within 6" of their leader. Those outside at the start of the turn can only
          react.
        Point blank: A model's Size in inches, to any part of another. Measure all else between centres.

  Actions:
    - terms:
        Move: >-
          Go up to Move, or half in difficult terrain larger than your Size. Pass through friends and smaller foes. To
          cross impassable terrain, which must be smaller than you, go as far as one Close Combat die shows, up to Move.
        Charge: >-
          Move, then share your Close Combat dice among foes at point blank and roll them as damage. Each saves for
          itself, with cover. Nobody strikes back or is locked.
        Ready: >-
          Gives the next action or reaction one of: a Ready weapon, artillery fire, a re-roll of Squad weapons' dice, or
          a special move, during which you may Shoot or Charge.
        Shoot: >-
          One weapon a model, at a target model in range and sight. The **Fire Zone** is 3" around it, or 6" for Auto
          and direct LZ fire. Resolve a smaller zone first. Each further target costs two dice. A Fire Arc is 180°, or
          90° if Fx.

  Damage and saves:
    - steps:
        Roll: 2xD6+1 is two dice, each +1. No roll to hit; a natural 1 always fails, on saves too.
        Compare: Kill or more is a **Kill**; Target or more is a **hit**.
        Allocate: >-
          Work outwards from the attacker, Kills before hits, and go round again only when all have one. If units share
          a zone, even yours, deal each model a die before rolling, and the rest to one unit.
        Save: >-
          Roll a D6; Save reads armour/dodge. A hit allows either, a Kill only dodge. Armour rolls add cover and lose
          Piercing.
        Remove: A model that fails is lost. With Hits/x, a hit costs it one and a Kill two.
        Flinch: >-
          After a passed armour save, go 2" straight back, once an action. Touching cover excuses it, except in close
          combat. A foe whose point blank it enters strikes with one die.
    - >-
      After any action, a model also flinches out of a larger enemy's point blank. One pushed off the table or into
      impassable terrain saves on armour or is lost. **Falls** roll D6 up to 3", D10 up to 6", and beyond that one
      D10+Size for each 6"; 3" less with Climb, Jump or Hover.

  Sight and cover:
    - >-
      Terrain's Size is its height in inches. Anything of the target's Size or more blocks sight; one Size less is
      cover, if it is so for every firer. Ignore the firer's own unit, and terrain at its point blank. Standing on
      terrain adds its Size.
    - table:
        - [Cover, Armour roll (none is 7+)]
        - [In or behind any, +1]
        - [Touching hard cover, +2]
        - [Fortification, +3]

  Lethal Zones:
    when: [Mobile Infantry, {has: [Plasma Bug, Tanker Bug, Ego War, Nerve Beam, Skinny Bomb]}]
    parts:
      - terms:
          Direct: Dice × the LZ radius, into the Fire Zone. A Stream has dice × its bonus, and no bonus.
          Stream: In place of direct fire, roll against each model in a strip 2" wide, out to full Range or impassable terrain.
          Artillery: >-
            After Ready, mark a point at half to full Range; only LOS weapons need sight. Call long or short and odds or
            evens, and roll 2D6. Dice of your call shift it that way in inches, others the opposite way; a double of
            your call is dead on. Roll against each friend or foe in the LZ; they flinch from its centre.

  Reactions:
    - >-
      In the enemy's turn your models are on **Alert Status**. After each enemy action that ends within 10", each
      survivor that close may **Shoot** at that unit. Each natural 1 then puts a firer **Out of Ammo**: no more Shoot
      reactions until your turn. Reacting uses up the unit's Ready.
    - when: [Mobile Infantry, Skinnies]
      terms: {Beat Feet: "Move instead, and react no more this turn."}
    - when: Mobile Infantry
      terms: {Stand By: 'The unit Readies, if all of it is within 10".'}
    - when: Skinnies
      terms: {Hide: All saves +1 for this player turn.}
    - when: Arachnids
      terms:
        Countercharge: The model may Charge instead.
        Alarm Screech: Bugs within 6" of the screecher Move, with it as leader.
    - terms:
        At aircraft: AA weapons react at 20". Other ground fire hits only at V/STOL. For sight, they have Size +10.

  Air phase:
    when: {has: [Fleet Assets, Sprites, Capsules, Hopper Bug Unit]}
    parts:
      - >-
        After both player turns, from turn 2. Air units enter at any edge and never react. Roll off, then take turns to
        give one two actions.
      - steps:
          Fly: Pick a speed, go straight, then turn.
          Then: >-
            Fly again, shoot ahead, bomb (as artillery, a move's distance ahead), charge through Air units (both roll
            Close Combat; a missile bursts on the ground instead), or land (not at Burn).
      - table:
          - [Speed, Move, Turn, Target, Crash]
          - [V/STOL, 0-10", 180°, 5+, D6"]
          - [Loiter, 10-20", 90°, 6+, D10"]
          - [Cruise, 20-40", 45°, 7+, 2D10"]
          - [Burn, 30-60", 45°, 8+, 3D10"]
      - >-
        Use its own Target if that is higher. Off the table, it returns on 4+ in a later phase. On its last hit it must
        land or leave. Destroyed, it crashes ahead, rolling Close Combat at point blank. Landed, a craft has no dodge
        and no bombs; Ready and Move takes off. Passengers Move on or off, and die with it.

  Tunnelling:
    when: {has: Tunnel Assets}
    parts:
      - terms:
          Down: At an entrance, or digging one with Ready and a Tunnel move. The unit becomes a marker.
          Along: Ready and Tunnel any way, or Move straight to or from an entrance or marker. Nothing reacts.
          Up: At an entrance, or with Ready. Roll Close Combat against foes at point blank.
          Meeting: Opposed markers at point blank fight, both at once, until one is wiped out.
          Under fire: >-
            A hit on a marker (8+) rolls a D6 against one model, a Kill (13+) a D10 against each and forces them up. No
            saves.

  Structures:
    when: {has: [Emplacement Assets, Tunnel Assets]}
    parts:
      - >-
        Enter by an opening of your Size, or once it has lost that many hits. Inside: half Move, cover +2, sight D6". A
        structure has no save and loses one hit to a hit, two to a Kill; LZ weapons re-roll. At none left, roll half its
        Size in D10 against each model in or on it, and (not for tunnels) a D10 against each at point blank.

  Setting up:
    - "Priority Levels give your mission, and tactics the deployment:"
    - table:
        - [Level, Enemy 1, Enemy 2, Enemy 3]
        - [You 1, Hold, Delay, Last Stand]
        - [You 2, Overrun, Hold, Delay]
        - [You 3, Annihilate, Overrun, Annihilate]
    - table:
        - [Tactics, Deploy in opposite]
        - [Both Attack or both Probe, Corner quarters]
        - [Just one Probe, Long halves]
        - [Any other pair, Short halves]
    - >-
      A lone Defender picks the side; else roll off. Deploy over 6" from the centre lines. The lower level starts Ready,
      and picks who both deploys and plays first; if equal, roll off, and nobody is Ready.
    - when: {has: Attack}
      terms: {Attack: "Up to half your units may be Reserves, and walk on at your area's edge from turn 2."}
    - when: {has: Probe}
      terms: {Probe: 'Up to half your units may walk on in turn 1, 12" from the enemy.'}

  Winning:
    - >-
      The game lasts 3 turns plus the higher level. Score each unit's value, less spent One-Shot! weapons, as many times
      as shown; "half" is of its models. Units aloft or underground are in no area. The higher total wins.
    - terms:
        Annihilate: "Enemy units: +2 if wiped out, +1 if under half, -1 if over half."
        Delay: "Enemy units: +2 if wiped out, +1 if under half, -1 if in your area. Add 25% if you have survivors."
        Hold: "Enemy units: +1 if under half, -1 if in your area. Yours: +1 if over half."
        Overrun: "Enemy units: +1 if wiped out. Yours: +1 in the enemy's area, -1 in your own."
        Last Stand: >-
          Your units: +2 if over half, +1 if under half, -1 if wiped out. Split them at the start, a third or more in
          each part; a random part arrives in turn 3.

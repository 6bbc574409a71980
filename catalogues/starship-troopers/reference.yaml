# A reminder of the rules of play, in our own words. Traits are on the cards.
quick reference:
  The turn:
    - >-
      You play all your units, then the enemy does. A unit has **two actions** of Move, Shoot, Charge and Ready, and
      may repeat one. There are no morale tests.
    - terms:
        Command: >-
          Models begin and end an action within 6" of their leader. Those outside at the start of the turn can only
          react.
        Point blank: A model's Size in inches.

  Actions:
    - terms:
        Move: >-
          Up to Move; half in difficult terrain above your Size. Impassable terrain below your Size is crossed by the
          roll of one Close Combat die, at most Move.
        Charge: >-
          Move to point blank, share out your Close Combat dice and roll them as damage. Nobody is locked in combat.
        Ready: >-
          Gives the next action or reaction one of: a Ready weapon, artillery fire, a re-roll for Squad weapons, or a
          special move, during which you may Shoot or Charge.
        Shoot: >-
          One weapon a model, at a target model in range and sight. The **Fire Zone** is 3" around it, or 6" for Auto
          and direct LZ fire. Each further zone costs two dice.

  Damage and saves:
    - steps:
        Roll: The damage dice, each with its bonus. No roll to hit; a natural 1 always fails.
        Compare: Kill or more is a **Kill**; Target or more is a **hit**.
        Allocate: >-
          Kills, then hits, nearest model first and one each before any gets two. If units share a zone, deal each
          model a die before rolling, and the rest to one unit.
        Save: >-
          A D6; Save reads armour/dodge. A hit allows either, a Kill only dodge. Armour rolls add cover and lose
          Piercing.
        Remove: Models that fail. With Hits/x, a hit costs one and a Kill two.
        Flinch: After an armour save, go 2" straight back, once an action, unless touching cover.
    - >-
      After any action, a model also flinches out of a larger enemy's point blank. One pushed off the table or into
      impassable terrain saves on armour or is lost. **Falls** roll D6 up to 3", D10 up to 6", and beyond that D10 +
      Size for each 6".

  Sight and cover:
    - >-
      Terrain's Size is its height in inches. Anything of the target's Size or more blocks sight; one Size less is cover,
      if it is so for every firer. Ignore terrain at the firer's point blank.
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
          Stream: Roll against each model in a strip 2" wide, out to full Range.
          Artillery: >-
            After Ready, mark a point at half to full Range; only LOS weapons need sight. Call long or short and odds or
            evens, and roll 2D6. Dice of your call shift it that way in inches, others the opposite way; a double of
            your call is dead on. Roll against each model in the LZ.

  Reactions:
    - >-
      When an enemy ends an action within 10", each model that close may **Shoot**, however often this happens. Each
      natural 1 puts a firer **Out of Ammo**: no more Shoot reactions until your turn. Reacting uses up the unit's Ready.
    - when: [Mobile Infantry, Skinnies]
      terms: {Beat Feet: "Move instead, and react no more this turn."}
    - when: Mobile Infantry
      terms: {Stand By: 'The unit Readies, if all of it is within 10".'}
    - when: Skinnies
      terms: {Hide: All saves +1 for this player turn.}
    - when: Arachnids
      terms:
        Countercharge: Charge instead.
        Alarm Screech: Bugs within 6" of the screecher Move, with it as leader.
    - terms:
        At aircraft: AA weapons react at 20". Others can hit them only at V/STOL.

  Air phase:
    when: {has: [Fleet Assets, Sprites, Capsules, Hopper Bug Unit]}
    parts:
      - >-
        Follows both player turns, from turn 2; alternate units. Pick a speed, fly straight and turn. Then fly again,
        shoot ahead, bomb (as artillery, at a move's distance), ram or land (not at Burn). Use the higher Target. Off the
        table, return on 4+. On its last hit it must land or leave; destroyed, it crashes ahead with its Close Combat dice.
      - table:
          - [Speed, Move, Turn, Target, Crash]
          - [V/STOL, 0-10", 180°, 5+, D6"]
          - [Loiter, 10-20", 90°, 6+, D10"]
          - [Cruise, 20-40", 45°, 7+, 2D10"]
          - [Burn, 30-60", 45°, 8+, 3D10"]

  Tunnelling:
    when: {has: Tunnel Assets}
    parts:
      - >-
        A unit becomes a marker at an entrance, or digs a new one with Ready and a Tunnel move. Markers dig on likewise,
        or Move straight to or from an entrance or marker; they draw no reactions. Surface at an entrance or with Ready,
        and strike foes at point blank. A hit on a marker (8+) rolls D6 at one model, a Kill (13+) D10 at all and forces
        them up; no saves.

  Setting up:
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
      Stay over 6" from the centre lines. The lower level starts Ready, and picks who deploys and plays first.
    - when: {has: Attack}
      terms: {Attack: "Up to half your units may be Reserves, from turn 2."}
    - when: {has: Defend}
      terms: {Defend: You pick the side.}
    - when: {has: Probe}
      terms: {Probe: 'Up to half your units may walk on in turn 1, 12" from the enemy.'}

  Winning:
    - After 3 turns plus the higher level, score the value of units. The higher total wins.
    - terms:
        Annihilate: Enemy wiped out ×2, under half ×1, over half ×-1.
        Delay: Enemy wiped out ×2, under half ×1, in your area ×-1; +25% if you survive.
        Hold: Enemy under half ×1, in your area ×-1; yours over half ×1.
        Overrun: Enemy wiped out ×1; yours in their area ×1, in your own ×-1.
        Last Stand: >-
          Yours over half ×2, under half ×1, wiped out ×-1. Split your force (a third or more each); a random part comes
          in turn 3.

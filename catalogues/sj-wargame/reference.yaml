# A reminder of the rules of play, in our own words. Unit and weapon rules are on the cards.
quick reference:
  The round:
    - >-
      The winner of a roll-off picks who deploys first. Deploy, in Command Range, and play each phase by alternate
      detachments. A **squad** is one Infantry model.
    - steps:
        Command: >-
          Roll off on a d6 for Initiative: its winner starts each phase. Shields refill; units shed 2 Injury Marks.
          Regroup, bring on Reserves (from round 2: the HQ at an edge, the rest within 12" of that edge), give each unit
          an order, use one Command Wargear a unit, then take any Break Test.
        Movement: Each unit moves or charges.
        Shooting: Each unit fires at one target.
        Melee: Take turns to pick a fight.
        Morale: Units with Injury Marks test.

  Orders:
    - terms:
        Move Out: Move or charge, and shoot. The only order outside your HQ's Command Range.
        Take Aim: FS +1, no move.
        Dig In: Cover save +1 (6+ if none), FS -1, no move.
        Advance: Mv +3", Vehicles +6". No shooting, no charge.
        Assault: Mv +3", pile in +1". Must charge; no shooting.

  Movement:
    - >-
      Go up to Mv, staying over 1" from the enemy; a **charge** ends within 1". Stay within 1" of two models of the unit
      (Vehicles 2"). An HQ that close may **join** a unit of its type. Infantry may swap its move or its shooting for a
      mission's **Action**.
    - when: {has: Vehicle}
      terms:
        Run over: >-
          Each charging Vehicle may make one attack now: WS 3 or its own if better, AP 3/4 (Massive 2/5). If the foe
          fails an Ld test, it backs off d6" and takes an Injury Mark, plus one for each loss.
    - when: {has: [Transports, Transport]}
      terms:
        Transports: >-
          Their units deploy aboard. In a round, board from 1" before moving, or get out unless it Advanced; if it
          moved, so have you. In a wreck, each rider takes an AP -/6 hit on 4+, with no cover; test at Ld -1 a loss, or
          have WS and FS -1, half Mv and no reactions. An Aircraft not hovering kills all who lack an Orbital Insertion
          Backpack.
    - when: {has: Orbital Insertion Backpack}
      terms:
        Deep Strike: >-
          From Reserves, pick a spot and scatter 5d6", one die fewer for each round gone (2d6 at least). Land within 2"
          of it, with half Mv left.

  Terrain:
    - table:
        - [Ground, Cover, Movement]
        - [Rough, 6+, Vehicles half]
        - [Forest, 5+, Vehicles half. Sight 3"]
        - [Difficult, 6+ all, Vehicles lose 1 HP on a 1]
        - [City Block, 4+ all, "Infantry half, no Vehicles"]
        - [Dangerous, "-", "Half; each model takes 1 damage on a 6. Infantry has Ld, WS and FS -1"]
        - [Water, "-", "Only Massive, Flying or, as Difficult, Walker (not Small)"]
    - >-
      Cover is for Infantry unless it says "all". A Vehicle that Advances in Forest rolls as for Difficult. Impassable
      terrain stops moves and sight. A **City Block** holds one unit, which can fire out; melee against it is at WS -1,
      and it has Combat Initiative +1.

  Shooting:
    - >-
      You need range and sight; models hide their size or less (Infantry, Vehicle, Massive). A squad fires up to SqM
      weapons, a Vehicle all. Within 1" of a foe, Infantry cannot fire, and Vehicles only at that foe, without Blast.
      When you fire into a melee, each miss hits your own side on 4+.
    - steps:
        Hit: Roll a d6 for each A. It needs 7 minus FS, so FS 6 always hits and FS 0 never.
        Point-defense: >-
          The target rolls a d6 for each hit, up to the total PD of it and of models within 2". A roll of Ev or more
          stops one. Ev "-" cannot be stopped.
        Wound: See Wounds and saves.
        Injury Marks: >-
          Infantry takes one for each squad lost after its first this round, Vehicles one for each HP lost.
    - terms:
        Indirect Fire: >-
          Needs no sight. Aim within 1" of the target and scatter 2d3", or d3" if a friend sees the spot. Units within
          2" of it (or Incineration less 2", if more) are attacked.

  Wounds and saves:
    - "**Infantry** saves each hit on a d6, by cover or armour. The first AP, lower being stronger, affects armour only:"
    - table:
        - [First AP, Armour save]
        - [Under Sv, None]
        - [Same as Sv, 1 worse]
        - ['1 or 2 over, or "-"', Sv]
        - [3 or more over, Automatic; in melee Sv]
    - >-
      **Vehicles** try any cover first; then d6 + the second AP wounds if it reaches AV; AP "-" never does.
    - >-
      A wound takes a shield layer, or else 1 SqM or HP; at 0 the model goes. The defender picks among models in sight
      (in melee, within 1"), damaged ones first.

  Melee:
    - >-
      Foes within 1" are locked: they cannot move, and must fight. No cover, shields or PD. Vehicles may drive off after
      a round; those with no WS are hit without a roll, and lock nobody.
    - steps:
        Combat Initiative: Each unit rolls d6, +1 if it charged. All pile in, then all attack, highest first.
        Pile in: 1" a model, unless in base contact.
        Attack: >-
          Models in base contact, with up to SqM Melee weapons, or unarmed. Hit by your WS less the foe's commonest,
          then wound.
    - table:
        - [WS lead, 3 up, 1-2, "0", "-1", Less]
        - [Hits on, 2+, 3+, 4+, 5+, 6+]
    - >-
      Infantry that lost more squads than its foe tests, at Ld -1 for each that it lost. If it fails, it falls back 1"
      and takes an Injury Mark for each. A unit that did not lose may fall back by winning a Combat Initiative roll.

  Morale:
    - terms:
        Ld test: >-
          Roll 2d6, at or under the unit's best Ld; Ld -1 at half its models or fewer. Add a die out of Command Range.
          Only the two highest dice count.
        Injured (has Marks): >-
          Test on one die, plus one for each Mark. A failure retreats d3" for each Mark, up to twice Mv, towards the
          nearest edge.
        Regroup: >-
          For units that retreated. Automatic in Command Range; else test on a die for each Mark. A pass clears the
          Marks. A failure means half Mv and no shooting, charge or Command Wargear.
    - table:
        - [Pass Ld, 6, 7, 8, 9, 10, 11]
        - [2 dice, 42%, 58%, 72%, 83%, 92%, 97%]
        - [3 dice, 19%, 32%, 48%, 64%, 80%, 93%]
        - [4 dice, 9%, 17%, 31%, 48%, 68%, 87%]
        - [5 dice, 4%, 9%, 19%, 35%, 57%, 80%]

  Reactions:
    - Each detachment has one a turn, and the unit must pass an Ld test. Not Aircraft or Superheavies.
    - terms:
        Reposition: If a foe moves within 6", go up to Mv (Vehicles half).
        Suppressive Fire: If a foe moves within 18", shoot it at FS -2.
        Overwatch Fire: If charged, shoot at FS -2.
        Brace: If charged, deny the foe all bonuses for charging.
        Return Fire: If shot at from within 18", shoot back at FS -1.
        Tactical Withdrawal: Before a fight, win an extra Combat Initiative roll to fall back.

  Winning:
    - terms:
        Objectives: >-
          Held by more Infantry squads within 3", or by a Vehicle if no enemy Infantry is there. Line units outrank all
          others. The mission gives the points.
        Break Test: >-
          Once an HQ is lost (not a Bodyguard), the Commander tests each Command Phase at Ld -2 for each. If the
          Commander is dead, another HQ tests at -2 more; with none left it fails. One failure is Half-Broken, two
          running Broken; the book gives neither an effect.

  Special types:
    - terms:
        Firing at Aircraft: >-
          It takes an Anti-Air weapon, or another Aircraft. Each turn the target has a dodge, worth FS -1, for each full
          10 Mv.
    - when: {has: Aircraft}
      terms:
        Aircraft: >-
          Start in Reserves. Always in command, on Move Out; no cover; keep within 5". Fly half to full Mv ahead with
          one 45° turn, or, with a star by Mv, hover at half Mv to load or unload. No charges by or at them. Fire 20°
          either side of ahead; at flying Aircraft FS -1, or -2 past half Range. Leaving the table, or a failed Injured
          test in flight, means Reserves.
    - when: {has: Massive}
      terms:
        Massive: Moves, sees and is seen over units.
    - when: {has: Ruin-Engine}
      terms:
        Ruin-Engine: >-
          Always in command, on Move Out; no cover. At half strength, the Commander tests Ld each Command Phase. After a
          failure it always attacks the nearest friend or foe.

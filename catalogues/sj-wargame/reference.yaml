# A reminder of the rules of play, in our own words. Unit and weapon rules are on the cards.
quick reference:
  The round:
    - In each phase the side with Initiative starts, and you alternate by detachments.
    - steps:
        Command: >-
          Roll off for Initiative. Shields refill; units shed 2 Injury Marks. Regroup, give orders, use one Command
          Wargear a unit, then any Break Test.
        Movement: Move or charge.
        Shooting: One target a unit.
        Melee: Take turns to pick a fight.
        Morale: Injured units test.

  Orders:
    - terms:
        Move Out: Move, charge, shoot. No other order outside your HQ's Command Range.
        Take Aim: FS +1, no move.
        Dig In: Cover +1 (or 6+), FS -1, no move.
        Advance: Mv +3", Vehicles +6". No shooting, no charge.
        Assault: Mv +3", pile in +1". Must charge; no shooting.

  Movement:
    - >-
      Go up to Mv, staying over 1" from the enemy; a **charge** ends within 1". Keep 1" from two models of the unit
      (Vehicles 2"). Infantry may swap its move or its shooting for an **Action**.
    - when: {has: Vehicle}
      terms:
        Run over: >-
          A charging Vehicle strikes at once, as Thunderous Charge (1) at WS 3 or its own. The foe tests Ld, or gives
          d6" and takes a Mark, plus one for each loss.
    - when: {has: [Transports, Transport]}
      terms:
        Transports: >-
          Board from 1" or get out, not both in a round, nor out after an Advance. Riders count as moved if it has.
          If wrecked, each takes an AP -/6 hit on 4+, then test as for Suppression.
    - when: {has: Orbital Insertion Backpack}
      terms:
        Deep Strike: Scatter 5d6", one die fewer for each round gone (least 2d6), then half Mv.

  Terrain:
    - table:
        - [Ground, Cover, Movement]
        - [Rough, 6+, Vehicles half]
        - [Forest, 5+, Vehicles half. Sight 3"]
        - [Difficult, 6+ all, Vehicles lose 1 HP on a 1]
        - [City Block, 4+ all, "Infantry half, no Vehicles"]
        - [Dangerous, "-", "Half. 1 damage on a 6. Infantry Ld, WS, FS -1"]
        - [Water, "-", "Walker, Massive, Flying"]
    - Only "all" covers Vehicles. A Vehicle that Advances in Forest rolls as for Difficult.

  Shooting:
    - >-
      You need range and sight; models hide those of their size or less. A squad fires up to SqM weapons, a Vehicle
      all. Infantry within 1" of a foe cannot fire. Misses into a melee hit your side on 4+.
    - steps:
        Hit: A d6 for each A, needing 7 - FS.
        Point-defense: >-
          The target rolls a d6 a hit, up to the PD of it and of models within 2". Ev or more stops one; Ev "-" is
          never stopped.
        Wound: As below.
        Injury Marks: >-
          Infantry takes one for each squad lost after its first this round, Vehicles one for each HP lost.

  Wounds and saves:
    - "**Infantry** saves each hit on a d6, by cover or armour. The first AP affects armour only:"
    - table:
        - [AP figure, Armour save]
        - [Under Sv, None]
        - [Same as Sv, 1 worse]
        - ['1-2 over, or "-"', Sv]
        - [3+ over, Automatic; in melee Sv]
    - >-
      **Vehicles** try any cover first; then d6 + the second AP wounds if it reaches AV.
    - >-
      A wound takes a shield layer, or else 1 SqM or HP; at 0 the model goes. The defender picks among models in
      sight, damaged ones first.

  Melee:
    - >-
      Foes within 1" are locked, and must fight. No cover, shields or PD. Vehicles with no WS are hit without a roll,
      and never locked.
    - steps:
        Combat Initiative: d6, +1 if it charged. Highest goes first.
        Pile in: 1" a model.
        Attack: Models in base contact, with up to SqM Melee weapons, or unarmed. Then wound.
    - table:
        - [WS - foe's, +3, "+1, +2", "0", "-1", "-2"]
        - [Hits on, 2+, 3+, 4+, 5+, 6+]
    - >-
      Infantry that lost more squads tests Ld, -1 a squad lost, or falls back 1" with a Mark for each. Any other unit
      may leave by winning a Combat Initiative roll.

  Morale:
    - terms:
        Ld test: >-
          2d6, at or under the unit's best Ld; Ld -1 at half strength. One more die out of Command Range. Count the two
          highest.
        Injured: >-
          Test on 1d6 plus a d6 a Mark, or retreat d3" a Mark (at most 2 × Mv) to the nearest edge.
        Regroup: >-
          Automatic in Command Range; else test on a d6 a Mark. A pass clears the Marks. A failure means half Mv and no
          shooting, charge or Command Wargear.

  Reactions:
    - One a turn for each detachment, after an Ld test. Not Aircraft or Superheavies.
    - table:
        - [The enemy, You may]
        - [Moves in 6", "**Reposition** Mv (Vehicles ½)"]
        - [Moves in 18", "**Suppressive Fire**, FS -2"]
        - [Charges you, "**Overwatch Fire**, FS -2, or **Brace**: no charge bonuses"]
        - [Fires from 18", "**Return Fire**, FS -1"]
        - [Starts a fight, "**Withdraw**, if you win an extra Combat Initiative roll"]

  Winning:
    - terms:
        Objectives: >-
          Held by more Infantry squads within 3", or by a Vehicle if no enemy Infantry is there. Line units outrank all
          others. The mission gives the points.
        Break Test: >-
          Once an HQ is lost, the Commander tests Ld, -2 for each; a stand-in HQ has -2 more, and no HQ fails. One
          failure is Half-Broken, two running Broken.

  Special types:
    - terms:
        Firing at Aircraft: >-
          Anti-Air or Aircraft only. They dodge for FS -1 for each 10 Mv, in all, a turn.
    - when: {has: Aircraft}
      terms:
        Aircraft: >-
          Always on Move Out; keep within 5". Fly half to full Mv ahead with one 45° turn, or hover at half Mv (needed
          to load). Fire 20° either side of ahead; at flying Aircraft FS -1, or -2 past half Range. Leaving the table,
          or a failed Injured test in flight, means Reserves.
    - when: {has: Massive}
      terms:
        Massive: Moves and sees over units.
    - when: {has: Ruin-Engine}
      terms:
        Ruin-Engine: >-
          Always on Move Out; no cover. At half strength, the Commander tests Ld each Command Phase, or from then
          on it attacks whoever is nearest.

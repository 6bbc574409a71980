# A reminder of the rules of play, in our own words. Systems, skills and ammunition are on the cards.
quick reference:
  The turn:
    - steps:
        Initiative: >-
          Each side rolls 1D10. Add 2 if yours is the smaller force, and 3 if your squad's Initiative adds up to more
          than the enemy's. The **lower** side moves all its figures first.
        Action: >-
          Each figure spends one Action Point. There are no reactions, but it may make its attack at any moment, even
          during an enemy's move. All attacks count as simultaneous, so a figure that falls still makes its own.
        Morale: See whether a squad routs; then the next turn begins.
    - totals: {Your squad's Initiative: Initiative}

  One Action Point buys:
    - table:
        - [Action, Effect]
        - [Stand and attack, Accuracy +1]
        - [Move and attack, "Up to Move inches, or Flight"]
        - [Run, Move +5]
        - [Move and take cover, Conceal +1]
        - [Move and evade, Dodge +1]
        - [Observe, Call in indirect fire]
        - [Anything else, "Reload, heal, repair"]

  Opposed rolls:
    - >-
      Roll 1D10 and add the modifier. You succeed by matching or beating a second 1D10. The chances, in percent:
    - table:
        - ["-9", "-8", "-7", "-6", "-5", "-4", "-3", "-2", "-1"]
        - [1, 3, 6, 10, 15, 21, 28, 36, 45]
    - table:
        - ["0", +1, +2, +3, +4, +5, +6, +7, +8, +9]
        - [55, 64, 72, 79, 85, 90, 94, 97, 99, 100]

  Detection:
    - >-
      If in doubt whether a figure sees its target, it needs an opposed roll, with Detect - the target's Conceal, before
      it attacks. One try a turn is free.
    - table:
        - [The target, Roll]
        - [Is airborne, +5]
        - [Attacked lately, +1 or +2]
        - [Stands still, "-1"]
        - [Is behind cover, -1 or -2]
        - [Kneels or lies, -1 or -2]
        - [Is 40" or more away, -1 or -2]

  Attacks:
    - A weapon in Range makes ROF attacks. A built-in weapon may join in, at the same target.
    - steps:
        Hit: Opposed roll, with Accuracy + Weapon Accuracy - the target's Dodge.
        Penetrate: Opposed roll, with Damage - the target's Armor; +2 if it wears none.
        Damage Roll: If it penetrates, 1D8; see Damage.
        Ammo Roll: After attacking, 1D6. At or under the weapon's Ammo it is empty until an action reloads it.
    - table:
        - [The target (agree how much), To hit]
        - [Is behind cover, -1 to -3]
        - [Kneels or lies, -1 or -2]
        - [Is past half Range, -1 to -4]
    - terms:
        Hand to hand: >-
          One attack, within the weapon's Range, by steps 1 to 3. Add HTH To Hit in step 1, and HTH Damage in step 2.
          The target's best Parry adds to its Dodge. A suit's fist has Damage 0, a bare one -2; both have Range 1.
    - when: {has: Gauss}
      terms:
        Gauss: In place of steps 2 and 3, roll 1D6. Up to 4, the suit is damaged.

  Damage:
    - table:
        - [1D8, "The suit is damaged, and the figure is"]
        - [1-2, Unhurt]
        - [3-4, "**Wounded**: fights on only after medical care"]
        - [5-6, "**Incapacitated**: out of this battle"]
        - [7+, "**Killed**: care within 1D6 turns makes it Incapacitated"]
    - terms:
        Damaged suit: Move and Dodge -2; Accuracy, Carry and Armor -1. A heavy weapon needs Carry +1.
    - when: {has: [Medtech Kit, Medical Devices]}
      terms:
        Medical care: An action with medical gear, and 6+ on 1D10. A Killed figure gets two tries.
    - when: {has: [Engineering Module, Engineering Tools]}
      terms:
        Repair: An action with tools, and 6+ on 1D10. Each item gets three tries.

  Area weapons:
    - AOA is the area that an attack affects. A miss lands elsewhere; read 1D12 as a clock face for the direction.
    - table:
        - [Weapon, Thrown, Light, Heavy, Large]
        - [Inches, 1D2, 1D4, 1D8, 1D12]

  Morale:
    - >-
      If any of these is true, roll 1D10 for the squad, less 1 for each that is: half of it has fallen; the enemy has
      twice its numbers or more; it has lost a commander; it has no commander left. On **2 or less** it routs, and loses
      the battle.

  Winning:
    - Achieve the scenario's objective, or rout or wipe out the enemy.

  Off-map strikes:
    - >-
      Where the scenario allows, an action calls one on any spot, and it comes 1D6 turns later. Its attacks fall within
      the spread of each other; a Strafe's lie in a line.
    - table:
        - [Attacks, AOA, Spread, Acc., Dam.]
        - [1× Smart Bomb, 5, "-", +3, +15]
        - [2× Precision, 6, 5, +2, +12]
        - [3× Barrage, 8, 20, 0, +10]
        - [4× Strafe, 4, 10, +1, +8]
        - [5× Saturation, 7, 5, -1, +6]
    - terms:
        Tac Nuke: One attack, with Damage +50 in AOA 10, +10 in 15 and +5 in 20.

  Agree before you play:
    - "The book leaves these open. We suggest:"
    - terms:
        Tied Initiative: Roll again.
        AOA: A radius in inches. Roll to penetrate against everyone in it.
        Grenades: Weapon Accuracy 0, and no Ammo Roll. An area pistol misses as a Light weapon.
        Aliens: With no weapon, they strike at Range 1, Weapon Accuracy 0 and Damage 0.
        Vehicles: Dodge 0, and the same Damage Roll.
        Damaged twice: The suit gets no worse.
        Commanders: Squad Leaders and Officers.

# Reminders only: the book has the full rules.
abilities:
  # Of sub-types, which are categories of units
  Aircraft: >-
    Only Anti-Air weapons and other Aircraft can shoot at it; the latter at FS -1 within half range, else -2. It fires
    within 20° of its front, keeps 5" coherency, can Dodge, and may start in Reserves by itself.
  Command: Heads a detachment, projects its Command Range, and can join a unit of its type.
  Line: Holds an Objective against any enemy that is not Line.
  Massive: Moves over other units and sees past them, but cannot stop on them.
  Ruin-Engine: >-
    Always has Move Out, is never out of command, and has no Cover Save. It can shoot and use one signal weapon too.
    While Half-Functional, the Commander tests Ld each Command Phase, or it goes for the nearest unit of either side.

  # Of units
  Bodyguard: Taken for an HQ, in no slot. While joined by one it re-rolls misses, and shrugs off damage on a 6.
  Close Combat Specialists: Combat Initiative +1.
  Corrosive Armaments: All its weapons have Corrosion.
  Deployable: Each other squad in a transport lets one of these ride for free.
  Drones: Ld 11 inside Command Range.
  Efficient Operators: Can move and shoot after an Action, at FS and WS -1.
  Fast: Advances and charges 2" further, and piles in 1" further.
  Flying: Passes over terrain and units, and has no cover from terrain. Attackers have FS -3.
  Fire Support Craft: No fire arc unless it hovers.
  Independent Operators: Never out of Command Range.
  Nanomantic Manipulation: >-
    Each Command Phase, one of: an enemy within 12" loses 2 Mv and Initiative; Cover Saves +1; double Mv and WS +1.
  Overwatch: Ld +2 to react, and no FS penalty for Suppressive or Return Fire.
  PD (x): Each model has this much point-defense.
  Relentless: Fires Heavy weapons on the move at full FS, and shoots with twice its SqM.
  Repair: An Action, within 2" of friendly Vehicles. Roll a die for each model, and each 6 restores an HP.
  Scavenge: >-
    An enemy unit destroyed within 24" leaves a token. An Action beside it gains a stat, a weapon or the enemy's wargear.
  Scouts: Cover Saves +1, and attackers have FS -1. Deploys anywhere 12" from the enemy, or 18" if seen.
  SHD (x): Each model has this many layers of shield.
  Simple Programming: Passes Leadership Tests but for reactions. Out of Command Range it goes for the nearest enemy.
  Slow: No Advance.
  Small: Has cover from terrain, and rides in a transport as two squads.
  Sniper: Picks targets at twice the Range.
  Stubborn: Its first Injury Mark of a Shooting Phase does not count, and it retreats one die less.
  Support Unit: Can join a unit of its type, as an HQ does.
  Thunderous Charge (x): Each model makes this many unarmed attacks as it charges.
  Tough: Twice the SqM against damage, but Powerful weapons deal two.
  Tracked: Advances through terrain unharmed.
  Transport (x): Each vehicle holds this many squads.
  Walker: Terrain neither slows nor harms it.
  Walking Terror: Enemies in close combat with it have Ld -2.

  # Of weapons
  Annihilation: >-
    Strikes a point, which scatters on a miss: five hits at 1/12 within 6" and two at 2/10 within 12". It wrecks terrain.
  Anti-Air: Can shoot at Aircraft in flight, and has no penalty against Flying.
  Blast: Against Infantry, each hit counts SqM times.
  Bomb: Is fired from any point of this turn's move.
  Corrosion: A wounded unit loses 1 of Sv, of Ld, or of FS and WS, as the attacker likes.
  Dangerous: Whatever lies on the line of fire is hit once.
  Guided: Re-roll to hit.
  Heavy: Infantry that has moved hits only on a 6.
  Ignores Cover: No Cover Saves.
  Incineration (x): Other units within x" of the target take d6 weaker hits on a 4+, Vehicles on a 3+.
  Indirect Fire: Needs no line of sight, but then scatters.
  Lingering Hazard: Ground within 3" of one kill is Difficult for d3 rounds.
  Limited (x): Has x shots a battle.
  Logic Plague Injection: Wounded Vehicles or Drones lose 2 Ld, WS, FS and Mv through their next activation.
  Magnetic Interference: Passes through SHD.
  Melee: For close combat only.
  Neurotoxin: >-
    Infantry has no save and is wounded on 2+; 3+ in Power Armour, 5+ in HAST Suits, 2 harder for Drones. Not at Aircraft.
  Ordnance: Fires indirectly at a target named the round before, and scatters further.
  Panic (x): Tests for its Suppression or Rout are at Ld -x.
  Piercing (x): A hit on Infantry has AP 1 on a roll of x.
  Powerful: Deals two HP to a Vehicle.
  Risky (x): After Infantry fires it, a roll of x hits the bearer.
  Rout: Wounded Infantry tests Ld, or retreats 2d3".
  Stun: A wounded Vehicle has FS and WS -2, and no shooting reactions, through its next activation.
  Suppression: >-
    Wounded Infantry tests Ld, or has WS and FS -1, half its move and no reactions through its next activation. It must
    then test to use Command Wargear, and its foes have Combat Initiative +1 through the next round.
  Very Heavy: Infantry that has moved cannot fire it.

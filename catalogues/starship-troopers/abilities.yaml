# Reminders only: the book has the full rules.
abilities:
  # Traits of models
  Air (x): A hover action takes it aloft, as an Air unit at these speeds.
  Climb/x: After a Ready action, moves x over any terrain.
  Hits/x: Has x hits, and a Kill takes two. It never flinches, and on its last hit has one action a turn.
  Hover/x: After a Ready action, floats x over any terrain.
  Independent: Acts alone, or with a unit that it joins.
  Jump/x: After a Ready action, leaps x over terrain up to 6" high. Reacting enemies have damage +1 against it.
  No Flinch: Never flinches.
  Piercing/x: Armour saves against it are at -x.
  Retaliate: When a Kill removes the model, its dice are rolled against everything at point blank range.
  Tunnel/x: After a Ready action, moves x underground as a Tunnelling Marker.

  # Types and traits of weapons
  Crew: Counts as Squad with a helper at point blank range, and as Pack without.
  Infinite: Never runs out of ammo.
  Internal: Fires once a turn, and not as a reaction.
  One-Shot!: Fires once a game.
  Pack: Fires once a turn, and not as a reaction.
  Squad: Fires freely until it is Out of Ammo.
  AA: Can harm Air units at Loiter speed or faster.
  Accurate: In direct fire, adds the target's Size to damage.
  Auto: Can hit models within 6" of its target.
  "Fire Arc: x": Fires only into these arcs.
  Flame: Allows no dodge save and no cover bonus.
  Killshot: Reaching the Target is a Kill.
  LZ (x): Attacks everything in a Lethal Zone of this radius, or along a stream.
  Multihit: Takes twice as many hits from a multihit model.
  Parry: A charging enemy of up to twice its Size re-rolls one die.
  Persistent: Is rolled again each turn against survivors. A die that shows 1 or 2 is gone.
  Ready: Needs a Ready action just before it fires.
  Remote: One Ready action places it, and another sets it off.
  Underslung: Fires in place of the weapon that carries it.

  # Mobile Infantry
  Chain of Command: A Sergeant leads, or else a Corporal. Command range is 6", and 3" once every officer is lost.
  Promote: A Lieutenant's Ready action makes a leader of a model that is out of command.
  Retrieval Point: A Lieutenant's Ready action sets a marker, towards which models that are out of command may move.
  Beat Feet: A Move as a reaction, once a turn.
  Stand By: A whole unit can Ready as a reaction, if all of it is within 10" of the enemy.
  Autoloaders: Its weapons are Infinite, but for One-Shot! ones.
  Lock and Load: Shoots two weapons in an action.
  Poor Balance: Cannot shoot while jumping.
  Alpha Strike: Shoots all its weapons at once after a Ready action.
  Deathwish Circuit: A Ready action destroys it, with Retaliate.
  Officer: Counts as an officer of its platoon.
  Atomic Protocols: Opens the way to atomic munitions.
  Vital Mission: On a 4+ its player can have one more turn at the end.
  Skinny Ambush: One Power Suit Squad can start hidden in terrain in its own deployment area.
  Attached: Joins a unit at the start, and never leads it.
  Linked Ordnance Deployment (x): Drops up to this many munitions in one action.
  Linked Rapier Launchers: Fires both Rapiers in one Dogfight action.
  Modular Drop Tanks: Can fly at Loiter speed.
  Air Transport (x): Carries this many Size points of models, none of them above the Size given.
  Ammunition Stocks: Mobile Infantry at point blank range never runs out of ammo.
  Countermeasures: Dodges missiles on a 4+.
  MASH: If it has landed and survives, D6+6 power suit casualties do not count at the end.
  Missile: Can only fly and crash, which sets off its warhead.
  One Chance: Never comes back once it leaves the table.
  Aero-Braking: Arrives in the first Air phase, or from the third on a 2+.
  Quick Delivery: Flies in and lands at once. Whoever is in a capsule that is destroyed is lost with it.
  Unit Upgrade: The whole unit drops, as an Air unit until that Air phase ends.
  Caleb Bond: The neodog ranges to twice command range and triggers its handler's reactions. Its loss fells him on a 6.
  Forward Reconnaissance: One unit with no Marauder suit has Pathfinder.

  # Arachnids
  Arachnid Unit Leaders: Any model can lead its unit for an action. Command range is 6".
  Co-ordinate: Each Brain Bug that is not wounded gives one unit a third action each turn.
  Loss of Brain Bugs: When one falls, units have one action and no Alert Status through their next turn.
  Alarm Screech: A reaction that lets bugs within 6" Move at once.
  Countercharge: A Charge as a reaction.
  Swarms: Up to 15 bugs of a species, each at point blank range of another, can act as one unit.
  Big, Fat, Smart Bug: Can Co-ordinate, and lead bugs of any species.
  Brain Suck: Each living enemy that fell in close combat is worth 10 more mission points on a 6.
  Entourage: Each hit that it takes costs 1" of Move and 1 of Close Combat, down to 1" and D6.
  Flinch: Flinches in spite of its hits.
  Special Talents: Its price includes 150 points of Talents, which do not reach between surface and tunnels.
  Subterranean: Travels through existing tunnels, and digs none.
  Focused Fire: Reacts only by shooting at Air units, out to 36".
  Plasma Strikes: Artillery fire at the ground, and direct fire at the air.
  Lumbering: Has no Alert Status.

  # Skinnies
  The People's Army: Any model can take over from a fallen leader. Command range is 6".
  Ambush: When defending, one unit for each officer can start hidden in terrain in its own deployment area.
  Infiltrate: When probing with an officer, nothing reacts to Skinnies in the first turn.
  Hide: A reaction that gives saves +1 for the turn.
  Partially Exothermic: Keeps its dodge save against Flame.

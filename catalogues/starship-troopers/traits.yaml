option sets:
  Any Qualities: [{choose: Qualities, at most: any, once each: true}]
  Any Talents: [{choose: Talents, at most: any, once each: true}]
  Any Training: [{choose: Training, at most: any, once each: true}]
  Go Career: [Any Qualities, Any Talents, Any Training]

lists:
  Starred Traits:
    [Fire King, Heroic Surge!, Jumpball Player!, True Grit, Engineer, Demolitions, K9 Corps, Medic, Pathfinder]

equipment:
  Qualities:
    every: {categories: [Heroic Traits]}
    Dirty Fighter: {price: 15, gives: {Traits: {append: Parry}}}
    Fast Mover: {price: 15, gives: {Move: +1, Traits.Jump: +1, Traits.Climb: +1}}
    Fire King: {price: 100, text: His unit re-rolls damage dice for shooting while in his command range.}
    Heroic Surge!: {price: 30, text: "Once a game, a third action for this model alone."}
    Jumpball Player!: {price: 20, text: "Once a game, dodge saves +2 for a turn."}
    Protagonist!: {price: 20, text: "Once a game, acts or reacts as though readied."}
    Rallying Cry: {price: 10, text: Models in his command range need not flinch.}
    Stay Frosty: {price: 25, text: Reacts out to 12".}
    True Grit: {price: 50, gives: {Target: +1, Kill: +1}}

  Talents:
    every: {categories: [Heroic Traits]}
    Conceal: {price: 30, text: Enemies react to his unit only within 8".}
    Ego War:
      price: 50
      stats: [36", Special, Internal, 'LZ (4"), Special']
      text: Artillery fire that harms no one. Whoever is in the zone neither acts nor reacts for the rest of the turn.
    Id Sending: {price: 20, stats: [36", D6+1, Infinite, Accurate], text: A shot that needs no line of sight.}
    Rupture:
      price: 40
      options: [Enhanced: 20]
      text: "Ready action: roll off on D10s with any enemy model; the loser takes the difference in hits. Enhanced: re-roll."
    Sense Presence:
      price: 40
      options: [Enhanced: 20]
      text: 'Reacts out to 10+D6", and so do friends in his command range. Enhanced: re-roll the D6.'
    Shield!:
      price: 50
      options: [Enhanced: 20]
      text: 'Once a game, a Ready action: soaks up four hits within 6", and then he must save or take a hit. Enhanced: six hits.'
    Suggestion:
      price: 60
      options: [Enhanced: 20]
      text: "Ready action: on a 4+ a unit takes an action that he names; -1 if unseen, -1 if an enemy. Enhanced: re-roll."
    Tremor:
      price: 40
      options: [Enhanced: 20]
      text: 'Ready action: models within 6" flinch, and tunnellers within 12" suffer D6 damage. Enhanced: re-roll.'
    Warning:
      price: 40
      options: [Enhanced: 10]
      text: "Saves +1. Enhanced: for friends in command range too, but each such use costs him a hit on a 4+."

  Enhancements:
    Enhanced: {categories: [Heroic Traits]}

  Training:
    every: {categories: [Heroic Traits]}
    Armourer: {price: 25, text: His unit never runs out of ammo on Alert Status.}
    Artillery Corps: {price: 30, text: His unit can re-roll one deviation die.}
    Close Combat Expert: {price: 15, text: Re-rolls Close Combat dice when he charges.}
    Demolitions: {price: 20, text: Re-rolls the damage of Remote weapons that he placed.}
    Engineer: {price: 25, text: "Ready action: on a 4+, restores a hit to a multihit model at point blank range."}
    Fleet Liaison: {price: 20, text: His player picks who goes first in the Air phase.}
    K9 Corps:
      price: 50
      profiles: {K9 Neodog: [1, 6", D6+1, 2+, -/2+, 3+, -]}
      abilities: [Caleb Bond, Forward Reconnaissance]
    Medic:
      price: 15
      text: "Can rush to a casualty in command range and tend it. Roll each turn: on a 6 it recovers, on a 1 it is lost."
    Pathfinder: {price: 20, text: "In the first turn nothing reacts to his unit, unless it has a Marauder suit."}
    Sniper: {price: 20, text: "Re-rolls one damage die when he shoots, but not for Artillery fire."}
    SICON Military Intelligence:
      price: 50
      abilities: [Atomic Protocols]
      text: The army buys its support as if its Priority Level were one higher.

equipment:
  Ranks:
    Squad Leader: {}
    Officer: {}

  Armor:
    No Armor:
      also: [Nothing]
      gives: {Move: +1, Dodge: +1}
      profiles: &unarmed {Unarmed: {Weapon Accuracy: 0, Damage: -2, Range: 1, Parry: 0}}
      text: Penetration Rolls against the figure are +2.
    Fabrics: {gives: {Armor: {set: 1}}, profiles: *unarmed}
    Vacc Suit: {gives: {Armor: {set: 1}}, profiles: *unarmed}
    Riot Gear: {gives: {Armor: {set: 2}}, profiles: *unarmed}
    Ablation Suit: {gives: {Move: -1, Dodge: -1}, profiles: *unarmed, text: Armor +5 against energy weapons.}
    Exoskeleton: {gives: {Armor: {set: 3}}, profiles: *unarmed}
    Impact Armor: {gives: {Armor: {set: 3}, Move: -1, Dodge: -1}, profiles: *unarmed}
    Battle Rig: {gives: {Armor: {set: 4}}, profiles: *unarmed}
    Power Armor:
      gives: {Armor: {set: 5}}
      profiles: &fist {Power Suit Fist: {Weapon Accuracy: 0, Damage: 0, Range: 1, Parry: 0}}
    Assault Armor: {gives: {Armor: {set: 7}, Move: -1, Dodge: -1}, profiles: *fist}

  Suit Systems:
    High Density Armor: {gives: {Armor: +1}}
    Reflex Augmentation: {gives: {Move: +1, Dodge: +1}}
    Jet Pack: {gives: {Flight: {set: 10, add: 5}, Move: -1}, text: "In flight, Detect +1 and Dodge +1."}
    Sensor Suite: {gives: {Detect: +1}, text: It finds mines too.}
    Stealth Package: {gives: {Conceal: +1}}
    Battle Computer: {gives: {Dodge: +1, Initiative: +1}}
    Advanced Exoskeleton: {gives: {Carry: +1, HTH Damage: +1}}
    Targeting Computer: {gives: {Accuracy: +1}}
    Built in Weapon:
      text: Fires together with a held weapon, at the same target.
      options: [{choose: [Light Weapons, Pistols], exactly: 1}]
    Medtech Kit: {text: An action gives medical care on a 6+ of 1D10.}
    Ammo Reserve: {text: Ammo Rolls +1.}
    Engineering Module: {text: An action makes a repair on a 6+ of 1D10.}
    Bionic Integration: {gives: {Initiative: +1, Move: +1}}
    Force Field: {gives: {Armor: +1, Conceal: -1}}
    Gyrostabilizers: {also: [Gyrostabalizers], gives: {Accuracy: +1, Carry: +1, Dodge: -1}}
    Command Module: {text: An action gives the squad Initiative +2.}
    Stim Injector:
      profiles: {In play: [☐]}
      text: Once a battle, Dodge, Initiative and Move are +1 for 1D6 turns, and -1 from then on.
    Scientific Sampler: {text: An action gives Detect +2.}
    Power Amplifier: {}

  Skills:
    Sureshot: {gives: {Accuracy: +1}}
    Natural Leader: {gives: {Initiative: +1}, text: Morale tests +1.}
    Medic: {text: Healing rolls +1.}
    Mr. Fix It: {text: Repair rolls +1.}
    Strong Man: {gives: {Carry: +1, HTH Damage: +1}}
    Brawler: {gives: {HTH Damage: +1, HTH To Hit: +1}}
    Tough Guy: {gives: {Armor: +1}}
    Athletic: {gives: {Move: +1}}
    Sentry: {gives: {Detect: +1}}
    Sneaky: {gives: {Conceal: +1}}
    Reflexes: {gives: {Dodge: +1}}
    Pack Rat: {}
    Empath: {}
    Trigger Finger: {}

  Heritage:
    Natural Armor: {gives: {Armor: +1}}
    Negative Rolls:
      text: The skills under this count against the figure.
      options: [{name: Negative Skills, choose: Skills, at least: 1, at most: 6, reversed: true}]

  Psionic Powers:
    Teleport: {profiles: {In play: [☐☐☐]}, text: "1D3 times a battle, move to any point of the map."}
    Slow Time: {profiles: {In play: [☐]}, text: "Once a battle, twice the Action Points for 1D6 turns."}
    Psionic Blast:
      profiles: {In play: [☐☐☐]}
      text: 1D3 times a battle, an attack with Range 18 and Damage +1 against which armor does not count.
    Telepathy: {text: "Every 1D3 turns, Initiative and Detect +1D6."}
    Precognition: {like: Telepathy}
    Fear Projection: {profiles: {In play: [☐☐☐☐☐☐]}, text: "1D6 times a battle, an enemy in sight routs for 1D3 turns."}

  Additional Equipment:
    Explosives: {}
    Communications Equipment: {}
    Medical Devices: {text: A bonus to healing.}
    Mine Sweeper: {text: Detect +5 for mines.}
    Engineering Tools: {text: A bonus to repairs.}
    Land Mines: {text: "Damage +3, Conceal +3, AOA 1."}
    Scientific Gear: {text: A bonus to detection.}

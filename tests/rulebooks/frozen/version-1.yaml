# Rulebooks of format 1 must always open, and keep their ids. Never edit this file.
rulebook: 1
name: Frozen
profiles:
  Soldier: [Move, Aim: signed]
forces:
  Band:
    slots: {Troops: 1-2}
units:
  Troops:
    Squad:
      model: Soldier
      size: 2-4
      price: 10
      stats: [6, +1]
      equipment: [Rifle]
      model options:
        - {choose: {Scope: 3}, models: 1 per 2}
equipment:
  Gear:
    Rifle: {}
    Scope: {gives: {Aim: +1}}
rules:
  - {id: F-1, says: One Scope in a band, each: Band, count: Scope, at most: 1}

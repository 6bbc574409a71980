"""A game with allies, a second cost, prices by size and allowances by the points."""

FILES = {
    "rulebook.yaml": """\
rulebook: 2
name: Border War
include: [hill.yaml, marsh.yaml, sea.yaml]
costs: [pts, CP: 4, Fuel]
profiles: {Soldier: [Move, Save]}
forces:
  Host:
    slots: {Leaders: 1-3, Troops: any, Engines: 1 per 200 points}
equipment:
  Gear:
    Shield: {gives: {Save: -1}}
    Axe: {price: 2}
    Horn: {price: 5 pts + 1 CP}
    Charm: {price: 3, limit: 1 per 300 points}
    Banner: {price: {5: 10, 10: 15}}
option sets:
  Relics: [{choose: [Claymore, Trident]}]
units:
  Leaders:
    Chief:
      price: {pts: 40, CP: 1}
      stats: [6, 4+]
      equipment: [Shield]
      options: [Horn, Relics, {choose: Axe, replaces: Shield}, {choose: Charm, at most: 1 per 150 points}]
  Troops:
    Levy:
      model: Peasant
      price: {5: 30, 6-8: 45, 10: 5 per model + 1 CP}
      stats: [5, 6+]
      options: [Banner, Horn, Cart]
  Engines:
    Cart: {price: 20 pts + 2 Fuel, options: [Relics]}
rules:
  - {id: B-1, says: One Horn for every 250 points, count: Horn, at most: 1 per 250 points}
  - {id: B-2, says: Leaders spend half of the CP, points: Leaders, cost: CP, at most: 50%}
  - {id: B-3, says: At most two allied units, count: allies, at most: 2}
""",
    "hill.yaml": """\
faction: Hill Clans
allies: {Marsh Folk: 25%}
equipment: {Relics of the Hills: {Claymore: {price: 6}}}
changes: [{of: Axe, price: -1}, {of: Horn, price: {CP: -1}}, {of: Cart, price: +5}]
units:
  Troops:
    Clansmen: {model: Clansman, size: 2-4, price: [10 per unit, 8 per model], stats: [6, 5+], options: [Axe, Relics]}
""",
    "marsh.yaml": """\
faction: Marsh Folk
equipment: {Relics of the Marsh: {Trident: {price: 4}}}
changes: [{of: Axe, price: +3}, {of: Wader, stats: {Move: +1}}]
rules: [{id: M-1, says: Waders with an Axe need a Horn, each: {is: Waders, has: Axe}, has: Horn}]
units:
  Troops:
    Waders: {model: Wader, size: 3-6, price: {3: 25, 6: 45}, stats: [5, 6+], options: [Axe, Horn, Relics, Cart]}
  Engines:
    Punt: {price: 35 pts + 1 Fuel, limit: 1 per 400 points}
""",
    "sea.yaml": """\
faction: Sea Kings
allies: {from: any, only: Troops, at most: 60}
units:
  Troops:
    Rowers: {model: Rower, size: 2-3, price: 9, stats: [6, 5+]}
""",
}


def write_game(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "rulebook.yaml"

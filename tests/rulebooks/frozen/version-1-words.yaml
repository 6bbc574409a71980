# Words that mean something else from format 2 on, and must keep their meaning here. Never edit this file.
rulebook: 1
name: Frozen Words
profiles:
  Soldier: [Move, Armour]
units:
  Troops:
    Guard: {price: 10, stats: [6, 3], equipment: [Shield], options: [Shield]}
    Mob: {model: Thug, size: 3, price: 2 per model}
    Pack: {model: Hound, size: 3, price: 5 per unit}
equipment:
  Gear:
    Shield: {gives: {Armour: +1}}

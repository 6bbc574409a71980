option sets:
  Bolter Loads:
    - Bolter Ammo
    - {choose: Super Ammo, at most: any}
  Launched Grenades: [{name: Loads, choose: Grenades, at most: any, gives only: true}]

equipment:
  # Weapon Accuracy, Damage, Range, AOA, ROF, Ammo, Reload
  Light Weapons:
    every: {categories: [Weapons]}
    Laser Rifle: {stats: [+2, 0, 24, -, 2, 1, ☐]}
    Blaster Rifle: {stats: [0, +2, 16, -, 1, 2, ☐]}
    Bolter Assault Rifle: {stats: [+1, +1, 20, -, 2, 3, ☐], options: [Bolter Loads]}
    Bolter SMG: {stats: [0, 0, 12, -, 3, 3, ☐], options: [Bolter Loads]}
    Laser Sniper Rifle: {stats: [+3, 0, 36, -, 1, 1, ☐]}
    Plasma Rifle: {stats: [+3, +2, 8, 1, 1, 3, ☐]}
    Bolter Squad Gun: {stats: [+1, +1, 24, -, 3, 4, ☐], options: [Bolter Loads]}
    Grenade Launcher: {stats: [0, "*", 24, "*", 1, 2, ☐], options: [Launched Grenades]}
    Star Caster: {stats: [+1, 0, 16, -, 3, 4, ☐]}
    Flamer: {stats: [+3, 0, 5, 3, 1, 4, ☐]}
    Gauss Rifle: {stats: [+2, "*", 10, -, 1, 3, ☐], abilities: [Gauss]}

  Heavy Weapons:
    every: {categories: [Weapons], abilities: [Heavy Weapon]}
    Continuous Wave Lasgun: {stats: [+2, 0, 18, -, 4, 3, ☐]}
    Missile Launcher:
      stats: [+2, "*", 60, "*", 1, 4, ☐]
      options: [{name: Loads, choose: Missiles, at most: any}]
    Grenade Mortar: {stats: [0, "*", 40, "*", 1, 3, ☐], options: [Launched Grenades]}
    Rail Gun: {stats: [+1, +3, 54, 1, 3, 3, ☐]}
    Plasma Generator: {stats: [+3, +4, 12, 3, 1, 4, ☐]}
    Flame Thrower: {stats: [+4, 0, 6, 4, 1, 4, ☐]}
    Gatling Laser: {stats: [+2, +1, 24, 1, 3, 3, ☐]}
    Chain Gun: {stats: [+2, +2, 20, 1, 3, 4, ☐]}
    Gauss Cannon: {stats: [+3, "*", 16, 2, 1, 3, ☐], abilities: [Gauss]}
    Blaster Cannon: {stats: [+1, +4, 16, 2, 1, 4, ☐]}
    Sonic Disrupter: {stats: [+3, +1, 8, 6, 1, 2, ☐]}

  Large Weapons:
    every: {categories: [Weapons], abilities: [Large Weapon]}
    Missile Racks:
      stats: [0, "*", 240, "*", 1, 5, ☐]
      options:
        - name: Loads
          choose:
            Plasma Missile: {gives: {Damage: {set: 6}, AOA: {set: 7}}}
            Armor Piercing Missile: {gives: {Damage: {set: 15}, AOA: {set: 1}}}
          at most: any
    Magnetic Autocannon:
      stats: [0, "*", 120, "*", 2, 4, ☐]
      options: [{name: Loads, choose: Autocannon Shells, at most: any}]
    Particle Accelerator: {stats: [0, +7, 160, 2, 2, 3, ☐]}
    Plasma Projector: {stats: [0, +10, 40, 3, 1, 4, ☐]}
    High Energy Laser: {stats: [0, +5, 200, 1, 2, 3, ☐]}
    Gaussian Field Emitter: {stats: [0, "*", 60, 5, 1, 4, ☐], abilities: [Gauss]}

  Pistols:
    every: {categories: [Weapons]}
    Bolter Pistol: {stats: [0, 0, 10, -, 2, 2, ☐], options: [Bolter Loads]}
    Blaster Pistol: {stats: [-1, +1, 8, -, 1, 2, ☐]}
    Laser Pistol: {stats: [+1, -1, 12, -, 2, 1, ☐]}
    Flamer Pistol: {stats: [+3, 0, 4, 2, 1, 4, ☐]}
    Plasma Pistol: {stats: [+3, +1, 6, 1, 1, 3, ☐]}
    Gauss Pistol: {stats: [+2, "*", 6, -, 1, 3, ☐], abilities: [Gauss]}
    Needler Pistol: {stats: [+2, -2, 8, -, 3, 3, ☐]}
    Star Caster Pistol: {stats: [+1, -1, 10, -, 3, 4, ☐]}
    Twin Bolter Pistol: {stats: [0, 0, 10, -, 3, 4, ☐], options: [Bolter Loads]}

  # Weapon Accuracy, Damage, Range, Parry
  HTH Weapons:
    every: {categories: [Weapons, HTH Weapon]}
    Hand Weapon: {stats: [0, 0, 1, +1]}
    Pole Arm: {stats: [0, 0, 2, 0], abilities: [Two-handed]}
    Chain Sword: {stats: [+1, +2, 1, +1]}
    Power Claw: {stats: [+2, +3, 1, 0]}
    Power Sword: {stats: [+1, +3, 1, +1]}
    Power Mace: {stats: [0, +4, 1, 0]}
    Shock Whip: {stats: [-1, +1, 2, 0]}
    Power Glaive: {stats: [0, +3, 2, 0], abilities: [Two-handed]}

  # Damage, Range when thrown, AOA. Under a launcher, a grenade gives it its Damage and AOA.
  Grenades:
    every: {profiles: {In play: [☐]}}
    Offensive Frag Grenade: {stats: [0, 5, 3], gives: {Damage: {set: 0}, AOA: {set: 3}}}
    Incendiary Grenade: {stats: [0, 5, 4], gives: {Damage: {set: 0}, AOA: {set: 4}}}
    Armor Piercing Grenade: {stats: [+3, 5, 1], gives: {Damage: {set: 3}, AOA: {set: 1}}}
    Blast Grenade: {stats: [+1, 5, 2], gives: {Damage: {set: 1}, AOA: {set: 2}}}
    Smoke Grenade: {stats: [None, 5, 6], gives: {Damage: None, AOA: {set: 6}}}
    Defensive Frag Grenade: {stats: [0, 5, 5], gives: {Damage: {set: 0}, AOA: {set: 5}}}

  Bolter Ammo:
    every: {categories: [Ammunition]}
    Shotgun Shells: {gives: {Weapon Accuracy: +1, Range: {times: 0.5}}, text: "Penetration Roll -1, Damage Roll +1."}
    Armor-piercing: {also: [AP], text: Penetration Roll +1.}
    Hollow Tip: {text: Damage Roll +1.}
    Tracer: {gives: {Weapon Accuracy: +1}}
    Caseless: {gives: {ROF: +1}}
    Large Clip: {text: Ammo Roll +1.}
    Flechette: {gives: {Range: {times: 1.5}}, text: Penetration Roll -1.}

  Missiles:
    every: {categories: [Ammunition]}
    Plasma Missile: {gives: {Damage: {set: 4}, AOA: {set: 5}}}
    Armor Piercing Missile: {gives: {Damage: {set: 7}, AOA: {set: 1}}}

  Autocannon Shells:
    every: {categories: [Ammunition]}
    Armor Piercing Shell: {gives: {Damage: {set: 12}, AOA: {set: 1}}}
    High Explosive Shell: {gives: {Damage: {set: 5}, AOA: {set: 4}}}

  Super Ammo:
    every: {profiles: {In play: [☐]}}
    Burster: {text: "AOA 3, Damage Roll +1."}
    Micro Missile: {text: "Accuracy +3, Penetration Roll +1."}
    Hot Flash: {text: Damage Roll +4.}
    Grape Shot: {text: "Accuracy +4, Damage Roll +1, half Range."}
    Hunter Seeker: {text: "Accuracy +2, double Range."}
    Safe Cracker: {text: "Penetration Roll +3, Damage Roll +1."}
    Plasma Shell: {text: "AOA 2, Damage Roll +2."}
    Screamer: {text: The target routs for 1D3 turns.}
    Numb Numb: {abilities: [Gauss], text: Accuracy +1.}
    Brain Bullet: {text: "Range 18, Damage +1, and armor does not count."}

abilities:
  Gauss: A hit damages the suit on 1-4 of 1D6.
  Heavy Weapon: A figure needs Carry +1 for it. With an AOA, a miss deviates 1D8".
  Large Weapon: A miss deviates 1D12".
  Two-handed: It is held in both hands.

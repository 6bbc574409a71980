"""For each numbered rule of the bundled games: a list that keeps it, and one much like it that breaks it alone."""

from tests.rulebooks.books import army

ASTUN, COALITION, CELLEAN = "ASTUN", "Coalition Militia", "Cellean Successors"
RIM, CONTRACTORS, MACHINE = "Rim-Bound Frontier", "Military Contractors", "The Machine Empire of Cine"
TRAITS = {
    ASTUN: "Core-Born",
    COALITION: "Steel-Marshall",
    CELLEAN: "The Resurgent",
    RIM: "Lord of the Frost",
    CONTRACTORS: "Merchant Lord",
    MACHINE: "Terrifying Presence",
}
CAPTAIN, LIEUTENANT = "Captain and Command Squad", "Lieutenant and Command Squad"


def items(*parts):
    """These items of a list, without the empty ones."""
    return ", ".join(part for part in parts if part)


def sj(
    units="", faction=ASTUN, *, kit="", hq=CAPTAIN, kind="Line", more="", limit=None, title=None, core="Scout Section"
):
    """A detachment of a Commander with his `kit`, a `core` unit and these units; then `more` of the army."""
    if title is None:
        title = f"Commander, {TRAITS.get(faction)}"
    members = items(f"{hq}: [{items(title, kit)}]", core, units)
    return army(items(f"{kind} Detachment: [{members}]", more), faction, limit)


def line(units):
    return f"Line Detachment: [{LIEUTENANT}, {units}]"


def tanks(guns):
    return f"MBT Formation: [2x Main Battle Tank: [{guns}]]"


SJ_WARGAME = [
    ("SJ-1", sj(limit=90), sj(limit=89)),
    ("SJ-2", sj(), sj(faction="", title="Commander, Core-Born")),
    ("SJ-3", sj(more=line("Scout Section")), sj(title="Jetpacks")),
    ("SJ-3", sj(), sj(more=f"Line Detachment: [{LIEUTENANT}: [Commander, Core-Born], Scout Section]")),
    ("SJ-4", sj(title="Commander, Veteran of the Long Centuries"), sj(kit="Veteran of the Long Centuries")),
    ("SJ-4", sj(), sj(more=f"Line Detachment: [{LIEUTENANT}: [Core-Born], Scout Section]")),
    ("SJ-4", sj(), sj(title="Commander")),
    ("SJ-5", sj(faction=RIM), sj(title="Commander, Lord of the Frost")),
    ("SJ-6", sj(more=line("Scout Section")), sj(LIEUTENANT)),
    ("SJ-6", sj("Gunship"), sj(more="Gunship")),
    ("SJ-7", sj("2x Infantry Platoon"), sj("3x Infantry Platoon")),
    ("SJ-7", sj("3x Scout Fliers", RIM), sj("4x Scout Fliers", RIM)),
    ("SJ-7", sj("2x Scout Fliers"), sj("3x Scout Fliers")),
    ("SJ-8", sj("3x Gunship", kind="Support"), sj(kind="Support")),
    ("SJ-8", sj("Gunship", kind="Support"), sj("Gunship, Destroyer Squad", kind="Support")),
    ("SJ-9", sj("2x Destroyer Squad", kind="Armoured"), sj("3x Destroyer Squad", kind="Armoured")),
    (
        "SJ-10",
        sj(more="Superheavy Detachment: [Judgemental Inferno]"),
        sj(more=f"Superheavy Detachment: [Judgemental Inferno, {LIEUTENANT}]"),
    ),
    ("SJ-11", sj(more="2x Superheavy Detachment: [Mobile Command Center]"), sj("Mobile Command Center")),
    ("SJ-12", sj("2x HAST Squad"), sj("2x HAST Squad", more=line("Scout Section, HAST Squad"))),
    ("SJ-13", sj("Eviscerators", RIM), sj("Eviscerators")),
    ("SJ-13", sj(faction=CONTRACTORS, kit="Bodyguard Squad"), sj(kit="Bodyguard Squad")),
    ("SJ-14", sj("Killbot Group: [9x Killbot Squad]"), sj("Killbot Group: [2x Killbot Squad]")),
    ("SJ-15", sj(kit="APC Group"), sj(kit="APC Group, Truck Squadron")),
    ("SJ-15", sj("Infantry Platoon: [APC Group]"), sj("Destroyer Squad: [APC Group]")),
    (
        "SJ-15",
        sj("Mobile Walker Strike Team: [APC Group: [3x Armoured Personnel Carrier]]"),
        sj("Mobile Walker Strike Team: [Jetpacks, APC Group: [3x Armoured Personnel Carrier]]"),
    ),
    ("SJ-16", sj("Infantry Platoon: [APC Group]"), sj("Infantry Platoon: [Truck Squadron]")),
    (
        "SJ-16",
        sj("Heavy-Duty Killbots: [Truck Squadron: [3x Truck]]"),
        sj("Heavy-Duty Killbots: [Dropship Squadron: [2x Dropship]]"),
    ),
    (
        "SJ-17",
        sj(faction=CONTRACTORS, kit="Truck Squadron, Bodyguard Squad: [Truck Squadron]"),
        sj(faction=CONTRACTORS, kit="2x Bodyguard Squad"),
    ),
    ("SJ-17", sj(faction=CONTRACTORS, kit="Bodyguard Squad"), sj("Bodyguard Squad", CONTRACTORS)),
    ("SJ-18", sj(kit="Railgun"), sj(hq=LIEUTENANT, kit="Railgun")),
    ("SJ-18", sj("Infantry Platoon"), sj("Infantry Platoon: [Core-Born]")),
    (
        "SJ-19",
        sj(faction=CELLEAN, kit="2x Obliterax-Class Rifle, 3x Improved LCBW and Coilpistol"),
        sj(faction=CELLEAN, kit="3x Obliterax-Class Rifle, 3x Improved LCBW and Coilpistol"),
    ),
    ("SJ-19", sj(kit="HAST Suits"), sj(kit="2x HAST Suits")),
    ("SJ-19", sj(kit="4x Improved LCBW and Coilpistol, Mortar"), sj(kit="5x Improved LCBW and Coilpistol, Mortar")),
    ("SJ-19", sj(kit="Radial Scanner, Targeting Arrays"), sj(kit="2x Radial Scanner")),
    (
        "SJ-19",
        sj("HAST Squad: [2x HAST Fireteam: [Railgun, Flamethrower, 2x Disposable Rocket Set]]"),
        sj("HAST Squad: [2x HAST Fireteam: [Railgun, Flamethrower, 3x Disposable Rocket Set]]"),
    ),
    (
        "SJ-19",
        sj("Special Combat Platoon: [6x Special Combat Squad, 2x PD HISP]"),
        sj("Special Combat Platoon: [5x Special Combat Squad, 2x PD HISP]"),
    ),
    (
        "SJ-19",
        sj(faction=COALITION, kit="Arc-Flash Pistol, Improved LCBW and Coilpistol"),
        sj(faction=COALITION, kit="2x Arc-Flash Pistol, Improved LCBW and Coilpistol"),
    ),
    ("SJ-20", sj(tanks("Railcannon")), sj("MBT Formation")),
    (
        "SJ-20",
        sj("Killbot Group: [2x Killbot Squad, Killbot Squad: [Mortar, Railgun]]"),
        sj("Killbot Group: [Mortar]"),
    ),
    (
        "SJ-20",
        sj("Sterilizer Unit: [2x Sterilizer Squad: [3x Mortar]]", MACHINE),
        sj("Sterilizer Unit: [2x Sterilizer Squad: [2x Mortar]]", MACHINE),
    ),
    ("SJ-21", sj(kit="Enhanced Power Armour, Jetpacks"), sj(kit="Enhanced Power Armour, HAST Suits")),
    ("SJ-21", sj(faction=RIM, kit="Jetpacks"), sj(faction=RIM, kit="Heavy Armour, Jetpacks")),
    (
        "SJ-21",
        sj("Scavenger Squad: [Scavenger, Scavenger: [Mortar], Scavenger: [Flamethrower]]", RIM),
        sj("Scavenger Squad: [2x Scavenger, Scavenger: [Mortar, Flamethrower]]", RIM),
    ),
    (
        "SJ-22",
        sj(faction=RIM, kit="Heavy Armour, Orbital Insertion Backpack"),
        sj(faction=CONTRACTORS, kit="HAST Suits, Bodyguard Squad: [Orbital Insertion Backpack]"),
    ),
    (
        "SJ-23",
        sj("Support Weapon Section: [2x Flamethrower]"),
        sj("Support Weapon Section: [Flamethrower, Plasma Rifle]"),
    ),
    ("SJ-24", sj(tanks("Skyshatter Cannon"), COALITION), sj(tanks("Skyshatter Cannon"))),
    ("SJ-24", sj(faction=RIM, kit="Rad-Caster"), sj(kit="Rad-Caster")),
    ("SJ-24", sj(faction=CONTRACTORS, kit="Rad-Caster"), sj(faction=CONTRACTORS, kit="Plasma Rifle")),
    ("SJ-25", sj("Scout Fliers: [Nano-Alloy Construction]", MACHINE), sj(faction=MACHINE, kit="Titan of Steel")),
    ("SJ-25", sj("Infantry Platoon: [Heavy Armour]", RIM), sj("Killbot Group: [Heavy Armour]", RIM)),
    (
        "SJ-25",
        sj(faction=CONTRACTORS, kit="2x Amprhan-Lock Shield, Improved LCBW and Coilpistol, HAST Suits"),
        sj(faction=CONTRACTORS, kit="2x Amprhan-Lock Shield, Improved LCBW and Coilpistol"),
    ),
    (
        "SJ-26",
        sj("2x Infantry Platoon: [Nano-Scale Composite Shielding]", kit="Nano-Scale Composite Shielding"),
        sj("2x HAST Squad: [Nano-Scale Composite Shielding], 2x Killbot Group: [Nano-Scale Composite Shielding]"),
    ),
    (
        "SJ-27",
        sj("2x Logimagi: [Control Node]", MACHINE, more=line("Scout Section: [Control Node]")),
        sj("2x Logimagi: [Control Node]", MACHINE, kit="Truck Squadron: [Control Node]"),
    ),
    (
        "SJ-28",
        sj(faction=CONTRACTORS, kit="Rad-Caster, Bodyguard Squad: [Heavy Armour]"),
        sj(faction=CONTRACTORS, kit="Rad-Caster, Cluster Frag Cannons, Bodyguard Squad: [Heavy Armour]"),
    ),
    (
        "SJ-28",
        sj(faction=CONTRACTORS, kit="Cluster Frag Cannons"),
        sj("Infantry Platoon: [Cluster Frag Cannons]", CONTRACTORS),
    ),
    ("SJ-28", sj(faction=CONTRACTORS, kit="Rad-Caster"), sj(faction=CONTRACTORS, kit="Control Node")),
    ("SJ-28", sj(faction=CONTRACTORS, kit="Rad-Caster"), sj(faction=CONTRACTORS, kit="Titan of Steel")),
]

MI = "Mobile Infantry"
PEE_WEE, APE, HAWK = "Atomic Pee-Wee Munition", "M8 Ape Marauder Suit", "M9 Chickenhawk Marauder Suit"
AGENT, TRAINED = "SICON Military Intelligence Agent", "Power Suit Lieutenant: [SICON Military Intelligence]"
MARAUDERS = "Marauder Platoon: [Marauder NCO, Marauder Squad]"


def mi(units="", level=2, *, nco="", squad="", other="", more="", limit=3000):
    """A Power Suit Platoon of an NCO and two squads, each with these options, and these units; then `more`."""
    basic = (("Power Suit NCO", nco), ("Power Suit Squad", squad), ("Power Suit Squad", other))
    members = [*(f"{name}: [{options}]" if options else name for name, options in basic), units]
    priority = f"Priority Level {level}" if level else ""
    return army(items(priority, f"Power Suit Platoon: [{items(*members)}]", more), MI, limit)


def marauders(units, level=2):
    return army(f"Priority Level {level}, Marauder Platoon: [{units}]", MI, 3000)


def bugs(units, level=1, limit=3000):
    return army(f"Priority Level {level}, Warrior Bug Unit, {units}", "Arachnids", limit)


def skinnies(units):
    return army(f"Skinny Militia Unit, {units}", "Skinnies")


def trooper(options):
    return f"3x Cap Trooper, Cap Trooper: [{options}]"


STARSHIP_TROOPERS = [
    ("ST-1", mi(limit=545), mi(limit=544)),
    ("ST-2", skinnies("Probe"), mi(level=0)),
    ("ST-2", mi(), mi(more="Priority Level 1")),
    ("ST-2", mi("CHAS Unit", squad="Drop Capsules"), mi("CHAS Unit", 0, squad="Drop Capsules")),
    ("ST-2", bugs("Endless Tide, Tanker Bug", 3), army("Endless Tide, Tanker Bug", "Arachnids", 500)),
    ("ST-3", mi(more="Defend"), mi(more="Defend, Attack")),
    ("ST-4", mi("Bunker"), mi(more="Bunker")),
    ("ST-4", bugs("Tunnel Entrance"), bugs("Skinny Officer")),
    ("ST-4", mi(more=MARAUDERS), mi("Marauder Squad")),
    ("ST-4", bugs("Probe", 2), army(f"Priority Level 2, {MARAUDERS}", "Arachnids", 1000)),
    ("ST-4", bugs("Probe"), army("Priority Level 1, 2x Warrior Bug Unit, Tunnel Entrance")),
    ("ST-4", mi(), mi().replace("faction: Mobile Infantry\n", "")),
    ("ST-5", mi(squad="Corporal, 3x Cap Trooper"), mi(squad="3x Cap Trooper")),
    ("ST-5", mi(squad="Corporal"), mi(squad="2x Corporal")),
    (
        "ST-5",
        marauders("Marauder NCO, Marauder Squad: [Corporal, 0x Cap Trooper]"),
        marauders("Marauder NCO, Marauder Squad: [0x Sergeant, 2x Cap Trooper]"),
    ),
    ("ST-6", mi(nco="Warning: [Enhanced]"), mi(nco="Conceal: [Enhanced]")),
    ("ST-6", bugs("Workers & Warriors"), mi(more="Workers & Warriors")),
    (
        "ST-6",
        mi(nco=f"{HAWK}: [Rapier AA Missile Launcher]"),
        marauders(f"Marauder NCO: [{HAWK}: [Rapier AA Missile Launcher]], Marauder Squad"),
    ),
    ("ST-7", mi(nco="Sniper, Medic"), mi(nco="2x Sniper")),
    ("ST-7", mi(squad=f"2x Cap Trooper, 2x Cap Trooper: [{APE}]"), mi(squad=f"Cap Trooper, 3x Cap Trooper: [{APE}]")),
    ("ST-7", mi("Flamberge Missile: [Firestorm Bomb]"), mi("Flamberge Missile: [Firestorm Bomb, Scatter Bomb]")),
    ("ST-7", skinnies("Skinny Raider Unit: [Nerve Beam]"), skinnies("Skinny Raider Unit: [2x Nerve Beam]")),
    ("ST-7", bugs("Endless Tide", 3), bugs("2x Endless Tide", 3)),
    ("ST-8", mi(more=MARAUDERS, limit=2000), mi(more=MARAUDERS, limit=1999)),
    ("ST-8", mi(limit=None), mi(more=MARAUDERS, limit=None)),
    ("ST-8", mi(limit=600), army("Priority Level 1", MI)),
    ("ST-9", mi(level=3, more=MARAUDERS), mi(TRAINED, 1, more=MARAUDERS)),
    ("ST-10", mi("Power Suit NCO"), mi("2x Power Suit NCO")),
    ("ST-10", mi("Power Suit Lieutenant"), mi("2x Power Suit Lieutenant")),
    ("ST-11", marauders("Marauder NCO, Marauder Squad"), marauders("Marauder NCO")),
    ("ST-12", mi(f"{AGENT}, 2x Power Suit Squad"), mi(f"{AGENT}, 3x Power Suit Squad")),
    ("ST-12", marauders("2x Marauder NCO, 2x Marauder Squad"), marauders("Marauder NCO, 2x Marauder Squad")),
    (
        "ST-13",
        mi("2x Slingshot Drop Boat", nco=f"{HAWK}: [Blizzard Missile Pack]", limit=1410),
        mi("2x Slingshot Drop Boat", nco=f"{HAWK}: [Blizzard Missile Pack]", limit=1409),
    ),
    (
        "ST-13",
        mi("2x Slingshot Drop Boat", squad="Sergeant: [Sniper]", limit=1200),
        mi("2x Slingshot Drop Boat", squad=trooper("Sniper"), limit=1200),
    ),
    ("ST-14", mi(f"{TRAINED}, 4x CHAS Unit"), mi("3x CHAS Unit")),
    ("ST-14", mi("Viking Landing Boat", 1), mi(f"{TRAINED}, Viking Landing Boat", 1)),
    ("ST-15", mi("Ammo Dump", more="Defend"), mi("Ammo Dump", more="Probe")),
    ("ST-16", mi(TRAINED, 1, nco="Chem Grenade"), mi(level=1, nco="Chem Grenade")),
    (
        "ST-17",
        mi("Reliant Emplacement: [Rapier AA Missile Launcher]", 1, squad="Rapier AA Missile Launcher"),
        mi(level=1, squad="2x Rapier AA Missile Launcher"),
    ),
    ("ST-18", mi(level=1, nco="Trench Sweeper Laser"), mi(level=1, squad="Trench Sweeper Lasers")),
    ("ST-19", mi(f"{AGENT}, Flamberge Missile: [{PEE_WEE}]", nco=PEE_WEE), mi(AGENT, nco=PEE_WEE, squad=PEE_WEE)),
    ("ST-20", mi(TRAINED, nco=PEE_WEE), mi("Power Suit Lieutenant", nco=PEE_WEE)),
    ("ST-21", mi(f"{AGENT}, Thunderbolt TAC Fighter: [Atomic]", 3), mi("Thunderbolt TAC Fighter: [Atomic]", 3)),
    ("ST-22", mi(nco="Sprite Reconnaissance Skimmer"), mi(nco=f"Sprite Reconnaissance Skimmer, {APE}")),
    ("ST-23", mi(squad=f"{trooper(APE)}, Shock Sticks"), mi(squad=trooper(f"{APE}, Hel Infantry Flamer"))),
    ("ST-24", mi(nco="Suggestion"), mi(nco=f"Suggestion, {APE}")),
    ("ST-24", mi(nco="Sniper, Suggestion: [Enhanced]"), mi(nco="Armourer, Suggestion: [Enhanced]")),
    (
        "ST-24",
        bugs("Brain Bug: [Ego War, Shield!, Conceal, Id Sending]", 2),
        bugs("Brain Bug: [Ego War, Shield!, Suggestion]", 2),
    ),
    (
        "ST-25",
        mi(level=3, squad=trooper("Sniper"), other=trooper("Medic")),
        mi(level=3, squad=f"Corporal: [Medic], {trooper('Sniper')}"),
    ),
    ("ST-25", mi(level=1, squad="Sergeant: [Sniper]"), mi(level=1, squad=trooper("Sniper"))),
    ("ST-26", mi(nco=f"{APE}, Sniper"), mi(nco=f"{APE}, Engineer")),
    ("ST-27", mi(TRAINED), mi(f"{AGENT}: [SICON Military Intelligence]")),
    ("ST-28", mi(nco="K9 Corps", squad="Drop Capsules"), mi("Power Suit Lieutenant: [K9 Corps, Drop Capsule]")),
    ("ST-29", bugs("Probe", 2, 1000), bugs("Probe", 2, 999)),
    ("ST-29", bugs("3x Plasma Bug, 3x Brain Bug, 3x Tunnel Entrance", 3, None), bugs("Probe", 3, None)),
    ("ST-30", bugs("5x Hopper Bug Unit", 3), bugs("3x Hopper Bug Unit", 2)),
    ("ST-31", bugs("Endless Tide", 3), bugs("Endless Tide", 1)),
    ("ST-32", skinnies("Priority Level 1"), skinnies("Priority Level 3")),
    ("ST-33", skinnies("3x Skinny Officer"), skinnies("4x Skinny Officer")),
]


def dt(more="", kind="Trooper", *, main="Flamer", pistol="Laser Pistol", grenades=1, systems=5, others="2x Breeder"):
    """A squad with one figure that has this equipment and `more`."""
    kit = (main, pistol, grenades and f"{grenades}x Smoke Grenade", systems and f"{systems}x Sensor Suite", more)
    return army(f"Squad: [{kind}: [{items(*kit)}], {others}]")


DROP_TROOPERS = [
    ("DT-1", dt(others="17x Breeder, LAV"), dt(others="18x Breeder")),
    ("DT-1", dt(others="Tyrant"), dt(others="LAV")),
    ("DT-2", dt(main="2x Laser Pistol"), dt(main="Laser Pistol")),
    ("DT-2", dt(main="Pole Arm, Power Claw"), dt(main="Flamer, Power Claw")),
    ("DT-3", dt(), dt(pistol="Built in Weapon: [Laser Pistol]", systems=4)),
    ("DT-4", dt(grenades=6, main="Grenade Launcher: [Blast Grenade]"), dt(grenades=0)),
    ("DT-5", dt("Pack Rat", systems=6), dt("Pack Rat", systems=7)),
    ("DT-5", dt(kind="Robot", systems=17), dt(kind="Robot", systems=6)),
    ("DT-5", dt("Fabrics", "Cyborg", systems=1), dt("Fabrics", "Cyborg", systems=0)),
    ("DT-6", dt("Assault Armor"), dt("Assault Armor, Power Armor")),
    ("DT-6", dt("Fabrics", "Cyborg", systems=6), dt("Fabrics", "Cyborg", systems=7)),
    ("DT-6", dt("Fabrics", systems=0), dt("Fabrics, Vacc Suit", systems=0)),
    ("DT-7", dt("Officer, Command Module", systems=4), dt("Officer")),
    ("DT-8", dt("Strong Man", main="Rail Gun"), dt("Strong Man", "Space Elf", main="Rail Gun")),
    (
        "DT-8",
        dt("Strong Man, Negative Rolls: [Sentry]", "Mutant", main="Rail Gun"),
        dt("Strong Man, Negative Rolls: [Strong Man]", "Mutant", main="Rail Gun"),
    ),
    ("DT-9", dt(main="Bolter SMG: [Tracer, Burster]"), dt(main="Bolter SMG: [Tracer, Caseless]")),
    (
        "DT-9",
        dt(main="Grenade Launcher: [2x Blast Grenade]"),
        dt(main="Grenade Launcher: [Blast Grenade, Smoke Grenade]"),
    ),
    ("DT-9", dt(main="Grenade Launcher"), dt(main="Grenade Launcher: [Plasma Missile]")),
    (
        "DT-10",
        dt(main="Bolter SMG: [3x Burster]", pistol="Bolter Pistol: [3x Screamer]"),
        dt(main="Bolter SMG: [4x Burster]", pistol="Bolter Pistol: [3x Screamer]"),
    ),
    ("DT-10", dt(main="Bolter SMG: [Burster]"), dt(main="Flamer: [Burster]")),
    ("DT-11", dt("2x Built in Weapon: [Flamer]", systems=3), dt("Built in Weapon: [2x Flamer]", systems=4)),
    ("DT-11", dt("Built in Weapon: [Gauss Pistol]", systems=4), dt("Built in Weapon", systems=4)),
    ("DT-12", dt(others="Breeder, Crawler: [Missile Racks]"), dt("Missile Racks")),
    ("DT-13", dt("10x Sentry", "Supersoldier", systems=10), dt("9x Sentry", "Supersoldier", systems=10)),
    ("DT-13", dt("Medic, 6x Natural Armor", "Bioroid"), dt("Medic", "Bioroid")),
    ("DT-13", dt("6x Medic, Negative Rolls: [6x Sentry]", "Mutant"), dt("Medic", "Mutant")),
    ("DT-14", dt("2x Empath, Teleport, Slow Time"), dt("2x Empath, Teleport")),
    ("DT-14", dt("Empath, Teleport", "Evolved Neohuman"), dt("Empath, Teleport", "Bioconstruct")),
    ("DT-15", dt("2x Pack Rat, Explosives", systems=6), dt("Pack Rat, Explosives", systems=6)),
    ("DT-16", dt(others="Tyrant: [Flamer]"), dt(others="Tyrant: [2x Flamer]")),
    ("DT-16", dt(others="Breeder"), dt(others="Breeder: [Sneaky]")),
    ("DT-17", dt(kind="Heavy", main="Rail Gun, 4x Flamer"), dt(kind="Heavy", main="Rail Gun, 5x Flamer")),
    ("DT-17", dt(kind="Heavy"), dt(kind="Heavy", main="")),
    ("DT-18", dt(others="Breeder, APC: [4x Chain Gun]"), dt(others="Breeder, APC: [Flamer]")),
    (
        "DT-18",
        dt(others="Breeder, Battle Walker: [5x Force Field]"),
        dt(others="Breeder, Battle Walker: [Force Field]"),
    ),
]

CASES = {"sj-wargame": SJ_WARGAME, "starship-troopers": STARSHIP_TROOPERS, "drop-troopers": DROP_TROOPERS}

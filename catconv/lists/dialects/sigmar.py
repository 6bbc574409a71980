"""The official Age of Sigmar app, and Sigdex. They print no models, and only the weapons that are a choice.

Night Watch 490/500 pts                             General's Regiment
Grand Alliance Order | Wardens | Gate Guard         Warden Captain (120)
General's Handbook 2025-26                          • General
Drops: 1                                            Warden Squad (200)
Spell Lore - Lore of Gates (20 Points)              • Reinforced
"""

from catconv.lists.dialects.record import AMOUNT, CountStyle, Dialect, Layout, Term

_PRICE = rf"(?: \((?P<price>{AMOUNT})(?: ?(?:pts|points))?\))?"

SIGMAR_APP = Dialect(
    "the Age of Sigmar app, or Sigdex",
    signs=(r"Created with (?:Warhammer Age of Sigmar|Sigdex).*", r"General.s Regiment", r"Drops: \d+"),
    habit=r".+ \(\d+\)",
    terms=(
        Term(r"^Battle Tactics? Cards?", "Battle Tactic Cards"),
        Term(r"^(Scourge of (?!the )\w+) (.+?)( \(\d+\))?$", r"\2 (\1)\3"),
    ),
    forms=(
        rf"(?P<title>.*?) ?(?P<total>\d+(?:,\d{{3}})?) ?/ ?(?P<limit>{AMOUNT}) ?pts",
        r"(?:Grand Alliance \w+ \| |Orruk Warclans \| )?(?P<loose>[^|:]+) \| (?P<choice>[^|]+)",
        r"(?P<remark>(?:Drops|Wounds|Auxiliaries|Auxiliary Units): \d+|Army of Renown|• Legends)",
        r"(?P<footer>(?:App|(?:App|Server|Data) Version): .+)",
        rf"(?P<field>\w+ Lore) - (?P<rest>.+?){_PRICE}",
        r"(?P<field>Battle Tactic Cards): (?P<rest>.+)",
        r"(?P<force>General.s Handbook .+|Auxiliary Units)",
        r"(?:General.s )?(?P<force>Regiment)(?: \d+)?",
        r"(?P<remark>Regiments? of Renown|Faction Terrain)",
        rf"(?P<unit>[^•].*) \((?P<price>{AMOUNT})\)",
    ),
    layout=Layout.CHOICES,
    counts=CountStyle.TOTALS,
)

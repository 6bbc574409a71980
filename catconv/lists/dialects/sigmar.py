"""The official Age of Sigmar app, and Sigdex. They print no models, and only the weapons that are a choice.

Night Watch 490/500 pts                             General's Regiment
Grand Alliance Order | Wardens | Gate Guard         Warden Captain (120)
General's Handbook 2025-26                          • General
Drops: 1                                            Warden Squad (200)
Spell Lore - Lore of Gates (20 Points)              • Reinforced
"""

import re
from itertools import pairwise

from catconv.lists.dialects.record import AMOUNT, CountStyle, Dialect, Layout, Substitution
from catconv.lists.model import Line, LineShape

PRICE = rf" ?\((?P<price>{AMOUNT})(?: ?(?:pts?|points?))?\)"
SWITCHES = ("Allow Legends",)
VARIANT = r"\((?:Scourge of \w+|\d+ models?)\)$"
# The headings of the parts of an army, which Listbot has too.
HEADINGS = (
    r"(?P<force>General.?s Handbook .+)",
    r"(?P<force>Auxiliar(?:y|ies)(?: Units?)?):?",
    r"(?P<main_force>Faction Terrain|Regiments? of Renown):?",
)
REGIMENT = "Regiment"

_LORE = "(?:Spell|Prayer|Manifestation) Lore"
# The lores that the data names otherwise. That of an army of renown is called after the army.
LORE_TERMS = (
    Substitution(rf"^({_LORE}(?: [-–]|:) |\[)(.+) ({_LORE})\b", r"\1\3: \2"),
    Substitution(r"\bTwilight Sorcery\b", "Twilit Sorceries"),
)
_ARMY_OF_RENOWN = "army of renown"
_REGIMENTS_OF_RENOWN = re.compile("Regiments? of Renown", re.IGNORECASE)
_AUXILIARIES = re.compile("Auxiliar", re.IGNORECASE)
_BARE_COUNT = re.compile(r"^(\d+) (?![x×] )")


def nest_forces(lines: list[Line]) -> list[Line]:
    """Put every force under the handbook's, and make a force of each priced line among the regiments of renown."""
    nested = []
    is_among_the_renowned = False
    for line in lines:
        if line.shape in (LineShape.FORCE, LineShape.MAIN_FORCE):
            is_among_the_renowned = bool(_REGIMENTS_OF_RENOWN.fullmatch(line.name))
        if line.shape is LineShape.UNIT and line.price and is_among_the_renowned:
            nested.append(line._replace(shape=LineShape.FORCE, depth=1))
        elif line.shape is not LineShape.FORCE:
            nested.append(line)
        elif _AUXILIARIES.match(line.name):
            # The data's own spelling, which is still found if that is mended.
            nested.append(line._replace(name="Auxillary Units", depth=1))
        else:
            nested.append(line._replace(depth=1 if line.name.lower() == REGIMENT.lower() else 0))
    return nested


def add_up_prices(lines: list[Line]) -> list[Line]:
    """Add the price of each option to that of its unit, which is printed without it."""
    added: list[Line] = []
    unit = None
    for line in lines:
        if line.shape is LineShape.UNIT:
            unit = len(added)
        elif line.shape is LineShape.DETAIL and line.price and unit is not None:
            added[unit] = added[unit]._replace(price=(added[unit].price or 0) + line.price)
        elif line.shape not in (LineShape.DETAIL, LineShape.REMARK):
            unit = None
        added.append(line)
    return added


def _join_army_of_renown(lines: list[Line]) -> list[Line]:
    """Make one name of the faction and what stands in its formation's place, if the next line says what that is."""
    for position, line in enumerate(lines[2:], 2):
        if line.shape is LineShape.REMARK and line.name.lower() == _ARMY_OF_RENOWN:
            faction, army = lines[position - 2 : position]
            if faction.shape is LineShape.LOOSE and army.shape in (LineShape.LOOSE, LineShape.CHOICE):
                joined = faction._replace(name=f"{faction.name} - {army.name}")
                return [*lines[: position - 2], joined, *lines[position:]]
    return lines


def _price_the_formation(lines: list[Line]) -> list[Line]:
    """Give the price at the end of `Faction | Formation (20)` to the formation."""
    priced = list(lines)
    for position, (faction, formation) in enumerate(pairwise(lines)):
        if faction.number == formation.number and formation.shape is LineShape.CHOICE:
            priced[position] = faction._replace(price=None)
            priced[position + 1] = formation._replace(price=faction.price)
    return priced


def _mark_count(line: Line) -> Line:
    """Return `2x Hammer` for an option that is printed as `2 Hammer`."""
    if line.shape is not LineShape.DETAIL:
        return line
    return line._replace(name=_BARE_COUNT.sub(r"\1x ", line.name))


def _arrange(lines: list[Line]) -> list[Line]:
    counted = [_mark_count(line) for line in _price_the_formation(lines)]
    return add_up_prices(nest_forces(_join_army_of_renown(counted)))


SIGMAR_APP = Dialect(
    "the Age of Sigmar app, or Sigdex",
    signs=(
        r"Created with (?:Warhammer Age of Sigmar|Sigdex).*",
        r"General.?s (?:Regiment|Handbook \d+-\d+)",
        r"Drops: \d+",
    ),
    habit=r".+ \(\d+\)",
    terms=(
        Substitution(r"^Battle Tactics?(?: Cards?)? ?:", "Battle Tactic Cards:"),
        Substitution(r"^(Scourge of (?!the )\w+)(?::| -)? (.+?)( \(\d+(?: ?pts| points)?\))?$", r"\2 (\1)\3"),
        Substitution(r"^(?:Grand Alliance \w+ \| )?Orruk Warclans \| ", ""),
        Substitution(r"^Grand Alliance \w+ \| ", ""),
        *LORE_TERMS,
    ),
    forms=(
        rf"(?P<title>.*?) ?(?P<total>\d{{1,4}}|\d[,.]\d{{3}}) ?/ ?(?P<limit>{AMOUNT}) ?(?:pts|points)",
        r"(?P<footer>(?:App|(?:App|Server|Data) Version): .+)",
        rf"(?P<loose>[^|:•]+) \| (?P<choice>[^|]+?)(?:{PRICE})?",
        r"(?P<remark>(?:Drops|Wounds|Auxiliaries|Auxiliary Units): \d+(?: \(\+?\d+ ?(?:pts|points)\))?)",
        r"(?P<remark>Army of Renown|Grand Alliance \w+|Orruk Warclans|• Legends)",
        rf"(?P<field>{_LORE})(?: [-–]|:) (?P<rest>.+?)(?:{PRICE})?",
        rf"(?P<remark>{_LORE} [-–])",
        r"(?P<field>Battle Tactic Cards): ?(?P<rest>.*)",
        *HEADINGS,
        rf"(?:General.?s )?(?P<force>{REGIMENT})(?: \d+)?",
        rf"• (?P<detail>.+?){PRICE}",
        rf"(?P<unit>[^•].*?){PRICE}",
    ),
    arrange=_arrange,
    layout=Layout.CHOICES,
    counts=CountStyle.TOTALS,
    priced_forces=True,
    switches=SWITCHES,
    variant=VARIANT,
    names_by_parts=True,
)

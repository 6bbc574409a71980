"""The Warhammer 40,000 app in French and German. Both keep the English names of units and weapons.

Garde de Nuit (500 points)                          Nachtwache (500 Punkte)
Chevaliers Impériaux                                Imperiale Ritter
Gate Guard (3 Points de Détachement)                Gate Guard (3 Kontingentspunkte)
Prendre et Tenir                                    Einnehmen und halten
Force de Frappe (2000 points)                       Einsatzverband (2.000 Punkte)
"""

from collections.abc import Mapping
from itertools import takewhile

from catconv.lists.dialects.record import AMOUNT, Substitution
from catconv.lists.dialects.warhammer_40k import SINCE_11TH_EDITION, SIZES, WARHAMMER_40K_APP
from catconv.lists.model import Line, LineShape

_GAME_POINTS = (1000, 2000, 3000)

# Each is a pattern, under the English words. A faction that is missing here is told by its units.
_FRENCH_WORDS = {
    "Detachment Points": "Points? de Détachement",
    "Strike Force": "Force de Frappe",
    "Warlord": "Seigneur de Guerre",
    "Enhancement": "Optimisations?",
    "Force Dispositions": "Dispositions? des? Forces?",
    "Attached Units": "Unités Attachées",
    r"Attached Unit \1": r"Unité (\d+) Attachée",
    "Leader": "Meneur",
    "Support": "Appui",
    "Bodyguard": "Gardes? du Corps",
    "Attached as": "Attachée? en tant que",
    "Dedicated Transports": "Transports? Assignés?",
    "Other Datasheets": "Autres Fiches Techniques",
    "Allied Units": "Unités Alliées",
    "Take and Hold": "Prendre et Tenir",
    "Purge the Foe": "[ÉE]liminez l.Adversaire",
    "Priority Assets": "Atouts Prioritaires",
    "Disruption": "Perturbation",
    "Exported with App Version": "Exporté avec la Version de l.Appli",
}
_FRENCH_LINES = {
    "Characters": "Personnages?",
    "Battleline": "Ligne",
    "Agents of the Imperium": "Agents (?:Impériaux|de l.Imperium)",
    "Chaos Daemons": "Démons du Chaos",
    "Chaos Knights": "Chevaliers du Chaos",
    "Chaos Space Marines": "Space Marines du Chaos",
    "Genestealer Cults": "Cultes Genestealers?",
    "Grey Knights": "Chevaliers Gris",
    "Imperial Knights": "Chevaliers Impériaux",
    "Leagues of Votann": "Ligues de Votann",
    "T'au Empire": "Empire T.?au",
    "Tyranids": "Tyranides",
}
_GERMAN_WORDS = {
    "Detachment Points": "Kontingentspunkte?",
    "points": "Punkte",
    "Strike Force": "Einsatzverband",
    "Warlord": "Kriegsherr",
    "Enhancement": "Verbesserung(?:en)?",
    "Attached Units": "Angeschlossene Einheiten",
    r"Attached Unit \1": r"Angeschlossene Einheit (\d+)",
    "Leader": "Anführer",
    "Bodyguard": "Leibwächter",
    "Attached as": "Angeschlossen als",
    "Dedicated Transports": "Angeschlossene Transporter",
    "Other Datasheets": "Weitere Datenblätter",
    "Allied Units": "Verbündete Einheiten",
    "Take and Hold": "Einnehmen und halten",
    "Priority Assets": "Prioritätsziele",
    "Exported with App Version": "Exportiert mit App-Version",
}
_GERMAN_LINES = {
    "Characters": "Charaktermodelle",
    "Battleline": "Linientruppen",
    "Agents of the Imperium": "Imperiale Agenten|Agenten des Imperiums",
    "Chaos Daemons": "Chaos-?dämonen",
    "Chaos Knights": "Chaos-?ritter",
    "Genestealer Cults": "Genestealer-?Kulte|Symbiontenkulte",
    "Imperial Knights": "Imperiale Ritter",
    "Leagues of Votann": "(?:Die )?Ligen (?:der|von) Votann",
    "T'au Empire": "Sternenreich der T.?au",
    "Tyranids": "Tyraniden",
}


def _terms(words: Mapping[str, str], whole_lines: Mapping[str, str]) -> tuple[Substitution, ...]:
    terms = [Substitution(rf"\b(?:{foreign})\b", english) for english, foreign in words.items()]
    terms += [Substitution(f"^(?:{foreign})$", english) for english, foreign in whole_lines.items()]
    return (*terms, *WARHAMMER_40K_APP.terms)


def _read_by_place(lines: list[Line]) -> list[Line]:
    """Tell a size by its points and a disposition by its place, where their words are not known.

    Each becomes a heading, which is read if it names a choice, and is otherwise reported without being an error.
    """
    head = list(takewhile(lambda line: line.shape is not LineShape.DETAIL, lines))
    has_its_size = any(line.name in SIZES.split("|") for line in head)
    arranged = list(lines)
    limits = []
    # The last of these is the first unit.
    for position in range(1, len(head) - 1):
        previous, line, following = head[position - 1 : position + 2]
        if line.shape is LineShape.LOOSE and previous.shape is LineShape.CHOICE and following.price in _GAME_POINTS:
            arranged[position] = line._replace(shape=LineShape.HEADING)
        is_below_a_name = previous.shape in (LineShape.LOOSE, LineShape.CHOICE)
        if line.price in _GAME_POINTS and is_below_a_name and not has_its_size:
            arranged[position] = line._replace(shape=LineShape.HEADING, price=None)
            limits.append(line._replace(shape=LineShape.LIMIT, name=str(line.price), price=None))
    return sorted([*arranged, *limits[-1:]], key=lambda line: line.number)


WARHAMMER_40K_APP_IN_FRENCH = WARHAMMER_40K_APP._replace(
    name="the Warhammer 40,000 app, in French",
    signs=(
        r"Exporté avec .+",
        rf"Force de Frappe \({AMOUNT} points\)|.+ Points? de Détachement\)",
        r"(?:• )?Seigneur de Guerre|Personnages|Autres Fiches Techniques|Unités Attachées|Unité \d+ Attachée",
    ),
    terms=_terms(_FRENCH_WORDS, _FRENCH_LINES),
    arrange=_read_by_place,
    attachments=WARHAMMER_40K_APP.attachments._replace(
        sign=rf".+ Points? de Détachement\)|Exporté avec la Version de l.Appli ?: {SINCE_11TH_EDITION}"
    ),
    conjunction=f"et|{WARHAMMER_40K_APP.conjunction}",
)
WARHAMMER_40K_APP_IN_GERMAN = WARHAMMER_40K_APP._replace(
    name="the Warhammer 40,000 app, in German",
    signs=(
        r"Exportiert mit .+",
        rf"Einsatzverband \({AMOUNT} Punkte\)|.+ Kontingentspunkte?\)",
        r"(?:• )?Kriegsherr|Charaktermodelle|Weitere Datenblätter|Angeschlossene Einheit \d+",
    ),
    habit=rf".+ \({AMOUNT} Punkte\)",
    terms=_terms(_GERMAN_WORDS, _GERMAN_LINES),
    arrange=_read_by_place,
    attachments=WARHAMMER_40K_APP.attachments._replace(
        sign=rf".+ Kontingentspunkte?\)|Exportiert mit App-Version:? {SINCE_11TH_EDITION}"
    ),
    conjunction=f"und|{WARHAMMER_40K_APP.conjunction}",
)

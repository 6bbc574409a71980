"""The official Warhammer 40,000 app, of 10th and 11th edition, in English, French and German.

    Night Watch (500 points)                                    Warden Squad (90 Points)
    Wardens                                                       • 1x Warden Sergeant
    Gate Guard and Outriders (3 Detachment Points)                   ◦ 1x Sabre
    Take and Hold                                                 • 4x Warden
    Strike Force (2000 points)                                       ◦ 4x Carbine

Other languages keep the English names of units and weapons.
"""

from catconv.lists.dialects.plain import PLAIN
from catconv.lists.dialects.record import AMOUNT, POINTS, Term

# The app's words in French and German, by the English.
_TRANSLATIONS = {
    "Detachment Points": "Points de Détachement|Kontingentspunkte?",
    "points": "Punkte",
    "Strike Force": "Force de Frappe|Einsatzverband",
    "Warlord": "Seigneur de Guerre|Kriegsherr",
    "Enhancement": "Optimisations?|Verbesserung(?:en)?",
    "Force Dispositions": "Dispositions? des Forces",
    "Attached Units": r"Unités Attachées|Unité \d+ Attachée|Angeschlossene Einheit(?:en| \d+)",
    "Attached as": "Attachée en tant que|Angeschlossen als",
    "Characters": "^Personnages$|^Charaktermodelle$",
    "Battleline": "^Ligne$|^Linientruppen$",
    "Dedicated Transports": "Transports? Assignés?|Angeschlossene Transporter",
    "Other Datasheets": "Autres Fiches Techniques|Weitere Datenblätter",
    "Allied Units": "Unités Alliées|Verbündete Einheiten",
    "Take and Hold": "Prendre et Tenir|Einnehmen und halten",
    "Purge the Foe": "Éliminez l.Adversaire",
    "Priority Assets": "Prioritätsziele",
    "Exported with App Version": "Exporté avec la Version de l.Appli|Exportiert mit App-Version",
    "Agents of the Imperium": "^Imperial Agents$",
}
_SIZES = "Combat Patrol|Incursion|Strike Force|Onslaught"

WARHAMMER_40K_APP = PLAIN._replace(
    name="the Warhammer 40,000 app",
    signs=(
        r"Export.* App.*Version.*|Exporté avec .+",
        rf"(?:{_SIZES}|Force de Frappe|Einsatzverband) \({AMOUNT} (?:points?|Punkte)\)",
    ),
    habit=rf".+ \({AMOUNT} Punkte\)",
    terms=(
        *(Term(rf"\b(?:{foreign})\b", english) for english, foreign in _TRANSLATIONS.items()),
        # The star refers to a line that says which keyword a detachment gives the unit.
        Term(rf"({POINTS}\))\*$", r"\1"),
        *PLAIN.terms,
    ),
    forms=(
        r"(?P<choice>.+) \(\d+(?:/\d+)? Detachment Points?\)",
        # Early versions print all that the detachments offer, and none as chosen.
        r"Force Dispositions? ?: (?P<choice>[^,]+)(?:,.*)?",
        r"(?:• )?(?P<remark>This Datasheet also has .+)",
        *PLAIN.forms,
    ),
)

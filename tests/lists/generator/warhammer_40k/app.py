"""The official app, in its two layouts and three languages."""

from enum import Enum, auto
from typing import NamedTuple

from catconv.engine.attachments import data_has_attachments
from tests.lists.generator.choices import points_of, units_in
from tests.lists.generator.parts import category_names
from tests.lists.generator.warhammer_40k.sheets import attached_units, head_of, is_support, merged, sheet_of


class Bullets(Enum):
    EVERY_LINE = auto()  # `◦` under `•`
    FIRST_OF_A_RUN = auto()


class Wording(NamedTuple):
    points: str = "points"
    thousands: str = ""
    detachment_points: str = "Detachment Points"
    conjunction: str = "and"
    warlord: str = "Warlord"
    enhancement: str = "Enhancement:"
    headings: tuple[str, ...] = ("CHARACTERS", "BATTLELINE", "DEDICATED TRANSPORTS", "OTHER DATASHEETS", "ALLIED UNITS")
    # The heading of attached units, that of each of them, and the lines under a leader, a support and a bodyguard.
    attached: tuple[str, ...] = (
        "Attached Units",
        "Attached Unit {}",
        "Attached as: Leader (Character)",
        "Attached as: Support (Character)",
        "Attached as: Bodyguard",
    )
    footer: str = "Exported with App Version: v2.4.0 (139), Data Version: v925"
    # Only names that the app is known to translate, and how.
    names: tuple[tuple[str, str], ...] = ()

    def translated(self, name):
        return dict(self.names).get(name, name)

    def price(self, points):
        return f"({points:,} {self.points})".replace(",", self.thousands)


ENGLISH = Wording()
CAPITALS = Wording(points="Points", thousands=",", enhancement="Enhancements:")
FRENCH = Wording(
    detachment_points="Points de Détachement",
    conjunction="et",
    warlord="Seigneur de Guerre",
    enhancement="Optimisation\N{NO-BREAK SPACE}:",
    headings=("PERSONNAGES", "LIGNE", "TRANSPORT ASSIGNÉ", "AUTRES FICHES TECHNIQUES", "ALLIED UNITS"),
    attached=(
        "Unités Attachées",
        "Unité {} Attachée",
        "Attachée en tant que : Meneur (Personnage)",
        "Attachée en tant que : Appui (Personnage)",
        "Attachée en tant que : Gardes du Corps",
    ),
    footer="Exporté avec la Version de l'Appli : v2.0.0 (121), Version de Données : v867",
    names=(
        ("Strike Force", "Force de Frappe"),
        ("Take and Hold", "Prendre et Tenir"),
        ("Purge the Foe", "Éliminez l’Adversaire"),
        ("T'au Empire", "Empire T’au"),
    ),
)
GERMAN = Wording(
    points="Punkte",
    thousands=".",
    detachment_points="Kontingentspunkte",
    conjunction="und",
    warlord="Kriegsherr",
    enhancement="Verbesserungen:",
    headings=(
        "CHARAKTERMODELLE",
        "LINIENTRUPPEN",
        "ANGESCHLOSSENE TRANSPORTER",
        "WEITERE DATENBLÄTTER",
        "VERBÜNDETE EINHEITEN",
    ),
    attached=(
        "ANGESCHLOSSENE EINHEITEN",
        "Angeschlossene Einheit {}",
        "Angeschlossen als: Anführer (Charaktermodell)",
        # The app's own word for a support is not known.
        "Angeschlossen als: Unterstützung (Charaktermodell)",
        "Angeschlossen als: Leibwächter",
    ),
    footer="Exportiert mit App-Version v2.6.0 (3), Datenversion: v946",
    names=(
        ("Strike Force", "Einsatzverband"),
        ("Take and Hold", "Einnehmen und halten"),
        ("Priority Assets", "Prioritätsziele"),
        ("Imperial Knights", "Imperiale Ritter"),
    ),
)
_FACTIONS = {"Agents of the Imperium": "Imperial Agents", "Adeptus Astartes": "Space Marines"}
_SECTIONS = ("Character", "Battleline", "Dedicated Transport")


def print_app(roster, wording=ENGLISH, bullets=Bullets.FIRST_OF_A_RUN):
    head = head_of(roster)
    lines = [f"{roster.name} {wording.price(points_of(roster))}", "", *_head(head, wording, bullets), ""]
    groups = groups_in_the_app(roster)
    lines += attached_lines(groups, lambda unit: _unit(sheet_of(unit), wording, bullets), wording)
    alone = [unit for unit in units_in(roster) if not any(unit in group for group in groups)]
    sheets = sorted(map(sheet_of, alone), key=lambda sheet: sheet.name)
    for position, heading in enumerate(wording.headings):
        section = [sheet for sheet in sheets if section_of(sheet) == position]
        if section:
            lines += [heading, ""]
        for sheet in section:
            lines += [*_unit(sheet, wording, bullets), ""]
    return "\n".join(lines).replace("'", "’") + "\n" + wording.footer


def groups_in_the_app(roster):
    """Return the joined units that the app prints. It has some even where the data that is at hand does not."""
    if head_of(roster).disposition and not data_has_attachments(roster):
        return _any_leader_and_bodyguard(roster)
    return attached_units(roster)


def attached_lines(groups, lines_of, wording=ENGLISH):
    """Return the section of attached units. Each group has its bodyguard last."""
    section, heading, leader, support, bodyguard = wording.attached
    lines = [section] if groups else []
    for number, group in enumerate(groups, 1):
        lines += [heading.format(number), ""]
        roles = [support if is_support(holder) else leader for holder in group[:-1]]
        for unit, role in zip(group, [*roles, bodyguard], strict=True):
            first, *others = lines_of(unit)
            lines += [first, f"• {role}", *others, ""]
    return lines


def _any_leader_and_bodyguard(roster):
    """Return one group of a character and a squad, if there are both."""
    infantry = [unit for unit in units_in(roster) if "Infantry" in category_names(unit)]
    leaders = [unit for unit in infantry if "Character" in category_names(unit)]
    squads = [unit for unit in infantry if unit not in leaders]
    return [[leaders[0], squads[0]]] if leaders and squads else []


def section_of(sheet):
    """Return the position of a unit's heading: characters, battleline, transports, the others or allies."""
    if sheet.is_ally:
        return len(_SECTIONS) + 1
    for position, category in enumerate(_SECTIONS):
        if category in sheet.categories:
            return position
    return len(_SECTIONS)


def faction_lines(catalogue):
    """Return a faction's name, and under `Space Marines` its chapter's."""
    names = catalogue.split(" - ")[1:] or [catalogue]
    return list(dict.fromkeys(_FACTIONS.get(name, name) for name in names))


def in_a_sentence(names, conjunction="and"):
    *first, last = names
    if not first:
        return last
    return f"{', '.join(first)} {conjunction} {last}"


def _head(head, wording, bullets):
    faction = [wording.translated(name) for name in faction_lines(head.catalogue)]
    size = f"{wording.translated(head.size)} {wording.price(head.limit)}"
    choices = []
    if head.detachments:
        choices.append(in_a_sentence(head.detachments, wording.conjunction))
    if head.detachment_points:
        choices[0] += f" ({head.detachment_points} {wording.detachment_points})"
    if head.disposition:
        choices.append(wording.translated(head.disposition))
    if bullets is Bullets.FIRST_OF_A_RUN and not head.disposition:
        return [*faction, size, *choices]
    return [*faction, *choices, size]


def _unit(sheet, wording, bullets):
    lines = [f"{sheet.name} {wording.price(sheet.points)}"]
    models = merged(sheet.models)
    if sheet.is_warlord and not any(model.is_warlord for model in models):
        lines.append(f"  • {wording.warlord}")
    lines += [f"  • {label}: {choice}" for label, choice in sheet.labelled]
    lines += _run(sheet.gear, "  • ", bullets)
    inner = "     ◦ " if bullets is Bullets.EVERY_LINE else "    • "
    for model in models:
        lines.append(f"  • {model.number}x {model.name}")
        if model.is_warlord:
            lines.append(inner + wording.warlord)
        lines += _run(model.gear, inner, bullets)
    kind = "" if "Character" in sheet.categories else " (Upgrade)"
    lines += [f"  • {wording.enhancement} {name}{kind}" for name in sheet.enhancements]
    return lines


def _run(gear, bullet, bullets):
    lines = []
    for name in sorted(gear, key=str.casefold):
        lines.append(f"{bullet}{gear[name]}x {name}")
        if bullets is Bullets.FIRST_OF_A_RUN:
            bullet = " " * len(bullet)
    return lines

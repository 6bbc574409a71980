"""WarOrgan, which has a sentence for each loadout and its own letter case."""

from collections import Counter

from tests.lists.generator.choices import points_of, units_in
from tests.lists.generator.warhammer_40k.app import faction_lines, in_a_sentence
from tests.lists.generator.warhammer_40k.sheets import head_of, sheet_of


def print_warorgan(roster):
    head = head_of(roster)
    faction = faction_lines(head.catalogue)[-1].replace("T'au", "Tau")
    lines = [f"{roster.name} [{points_of(roster)} points]", faction]
    lines += [f"Battle Size: {head.size} ({head.limit} point limit)", ""]
    if head.detachments:
        lines.append(f"Detachments: {', '.join(head.detachments)}")
    if head.disposition:
        lines.append(f"Force Disposition: {head.disposition.title()}")
    for sheet in sorted(map(sheet_of, units_in(roster)), key=lambda sheet: sheet.name):
        lines += ["", *_unit(sheet)]
    return "\n".join([*lines, "", "Created with WarOrgan (https://warorgan.com)"]).replace("'", "’")


def _unit(sheet):
    bullets = ["Warlord"] if sheet.is_warlord else []
    own = _gear(sheet.gear) + [choice for _, choice in sheet.labelled]
    own += [f"{name.capitalize()} [+{price} points]" for name, price in sheet.enhancements.items()]
    if own:
        bullets.append(in_a_sentence(own))
    for model in sheet.models:
        each = _gear(Counter({name: total // model.number for name, total in model.gear.items()}))
        bullets.append(f"{model.number} {model.name}" + (f" with {in_a_sentence(each)}" if each else ""))
    return [f"{sheet.name.replace(' with ', ' With ')} [{sheet.points} points]", *(f"\t• {text}" for text in bullets)]


def _gear(gear):
    return [f"{count} {name.capitalize()}".removeprefix("1 ") for name, count in sorted(gear.items())]

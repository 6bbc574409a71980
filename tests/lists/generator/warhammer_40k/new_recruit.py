"""New Recruit's forms for events: GW, WTC, tournament and short. They print the data's names, without its wrappers."""

from collections import Counter, defaultdict
from typing import NamedTuple

from catconv.data.roles import models_of
from catconv.engine.attachments import attachments_of
from catconv.engine.members import SelectionState
from tests.lists.generator.choices import points_of, units_in
from tests.lists.generator.parts import weapons_of
from tests.lists.generator.warhammer_40k.app import attached_lines, section_of
from tests.lists.generator.warhammer_40k.sheets import WARLORD, Sheet, attached_units, head_of, is_enhancement, sheet_of
from tests.lists.generator.warhammer_40k.trees import counted

_RULE = "+" * 47
_HEADINGS = ("CHARACTER", "BATTLELINE", *["OTHER DATASHEETS"] * 3)
FOOTER = "Created with newrecruit.eu v37.14"


class Loadout(NamedTuple):
    """So many models, and what each of them has."""

    number: int
    weapons: Counter
    upgrades: Counter

    def in_words(self):
        return ", ".join(counted(name, count) for name, count in (self.upgrades + self.weapons).items())


class Unit(NamedTuple):
    sheet: Sheet
    tag: str  # `Char1: `
    own: Loadout
    models: dict[str, list[Loadout]]
    selection: SelectionState

    def heading(self):
        return f"{self.sheet.size}x {self.sheet.name} ({self.sheet.points} pts)"

    def enhancements(self, label):
        return [f"{label}{name} (+{price} pts)" for name, price in self.sheet.enhancements.items()]


def print_gw(roster):
    def totals(loadouts, indentation):
        weapons, upgrades = Counter(), Counter()
        for loadout in loadouts:
            weapons.update({name: count * loadout.number for name, count in loadout.weapons.items()})
            upgrades.update({name: count * loadout.number for name, count in loadout.upgrades.items()})
        lines = [f"{indentation}• {count}x {name}" for name, count in weapons.items()]
        if upgrades:
            lines.append(f"{indentation}• {', '.join(counted(*pair) for pair in upgrades.items())}")
        return lines

    def lines_of(unit):
        lines = [unit.heading(), *totals([unit.own], "")]
        for name, loadouts in unit.models.items():
            lines += [_model_line(name, loadouts), *totals(loadouts, "    ")]
        return lines + unit.enhancements("• ")

    return _under_headings(roster, lines_of, attached_units(roster))


def print_wtc(roster):
    def lines_of(unit):
        lines = [unit.tag + unit.heading()]
        if own := unit.own.in_words():
            lines.append(f"• {own}" if unit.models else f"1 with {own}")
        for name, loadouts in unit.models.items():
            lines += [_model_line(name, loadouts), *_loadout_lines(loadouts)]
        return lines + unit.enhancements("Enhancement: ")

    return _under_headings(roster, lines_of)


def print_tournament(roster):
    units = _units(roster)
    lines = _box(roster, units)
    for unit in units:
        lines.append(_followed_by(unit.tag + unit.heading(), unit.own.in_words()))
        for name, loadouts in unit.models.items():
            first, *others = loadouts
            if others:
                lines += [_model_line(name, loadouts), *_loadout_lines(loadouts)]
            elif first.number == 1 or not first.in_words():
                lines.append(_followed_by(_model_line(name, loadouts), first.in_words()))
            else:
                lines.append(f"{_model_line(name, loadouts)}: {first.number} with {first.in_words()}")
        lines += [*unit.enhancements("Enhancement: "), *_attachment_lines(unit.selection, units)]
    return "\n".join([*lines, "", FOOTER])


def _attachment_lines(selection, units):
    lines = []
    for association, target in selection.associations:
        namesakes = [unit.selection for unit in units if unit.sheet.name == target.name]
        number = f"[{namesakes.index(target) + 1}]" if len(namesakes) > 1 else ""
        lines.append(f"{association.name} {target.name}{number}")
    return lines + [f"  Attached to {holder.name}" for holder in attachments_of(selection)]


def print_short(roster):
    lines = []
    for unit in _units(roster):
        options = "" if unit.models else unit.own.in_words()
        lines.append(_followed_by(unit.heading().replace(" pts)", "pts)"), options))
    return "\n".join(lines)


def _followed_by(text, words):
    return f"{text}: {words}" if words else text


def _model_line(name, loadouts):
    return f"• {sum(loadout.number for loadout in loadouts)}x {name}"


def _loadout_lines(loadouts):
    return [f"    {loadout.number} with {loadout.in_words()}" for loadout in loadouts if loadout.in_words()]


def _under_headings(roster, lines_of, groups=()):
    units = _units(roster)
    by_selection = {unit.selection: unit for unit in units}
    lines = [*_box(roster, units), *attached_lines(groups, lambda selection: lines_of(by_selection[selection]))]
    for unit in units:
        if any(unit.selection in group for group in groups):
            continue
        heading = _HEADINGS[section_of(unit.sheet)]
        if heading not in lines:
            lines += [heading, ""]
        lines += [*lines_of(unit), ""]
    return "\n".join(lines)


def _box(roster, units):
    head = head_of(roster)
    lines = [_RULE, f"+ FACTION KEYWORD: {head.catalogue}", f"+ DETACHMENT: {', '.join(head.detachments)}"]
    if head.disposition:
        lines.append(f"+ FORCE DISPOSITION: {head.disposition}")
    lines += [f"+ TOTAL ARMY POINTS: {points_of(roster)}pts", "+"]
    lines += [f"+ WARLORD: {unit.tag}{unit.sheet.name}" for unit in units if unit.sheet.is_warlord]
    enhancements = [f"{name} (on {unit.tag}{unit.sheet.name})" for unit in units for name in unit.sheet.enhancements]
    lines.append("+ ENHANCEMENT: " + "\n& ".join(enhancements))
    characters = sum(bool(unit.tag) for unit in units)
    lines += [f"+ NUMBER OF UNITS: {len(units)}", f"+ SECONDARY: - Assassination: {characters} Characters"]
    return [*lines, _RULE, ""]


def _units(roster):
    units = []
    for unit in sorted(units_in(roster), key=lambda unit: section_of(sheet_of(unit))):
        sheet = sheet_of(unit)
        tag = f"Char{sum(bool(each.tag) for each in units) + 1}: " if "Character" in sheet.categories else ""
        selected_models = [model for model in models_of(unit) if model is not unit]
        models = defaultdict(list)
        for model in selected_models:
            models[model.name.partition(" w/")[0]].append(_loadout(model, selected_models))
        units.append(Unit(sheet, tag, _loadout(unit, selected_models), models, unit))
    return units


def _loadout(bearer, models):
    weapons, upgrades = Counter(), Counter()

    def visit(parent):
        for child in parent.selections:
            if child in models or is_enhancement(child):
                continue
            each = child.number // bearer.number
            if weapons_of(child):
                weapons[child.name] += each
            elif not child.selections or child.name == WARLORD:
                upgrades[child.name] += each
            visit(child)

    visit(bearer)
    return Loadout(bearer.number, weapons, upgrades)

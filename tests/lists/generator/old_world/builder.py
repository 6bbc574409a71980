"""Print an army as Old World Builder does, in its four forms. It prints fixed equipment, and has names of its own."""

import re
from collections import Counter

from catconv.engine.amounts import is_fixed
from tests.lists.generator.choices import points_of
from tests.lists.generator.old_world.parts import is_command, models_in, parts_of_the_unit, sections, size_of

FOOTER = ["---", 'Created with "Old World Builder"', "", "[https://old-world-builder.com]"]
HEADINGS = {"Core": "Core Units", "Special": "Special Units", "Rare": "Rare Units"}
ARMIES = {
    "The Empire of Man": "Empire of Man",
    "Orc and Goblin Tribes": "Orc & Goblin Tribes",
    "Realms of Man - ": "",
    "Royal Host": "Nehekharan Royal Hosts",
    "Mortuary Cult": "Mortuary Cults",
    "Errantry Crusade": "Errantry Crusades",
    "Chracian Warhost": "The Chracian Warhost",
}
# It has no such options: whatever they hold stands in their place.
UNPRINTED = ("Magic Standard", "Unit Options", "Standard Runes")
PROFILE = "M(4) WS(3) BS(3) S(3) T(3) W(1) I(3) A(1) Ld(7)".replace(" ", "\xa0")


def print_regular(roster, *, with_switches=False):
    lines = ["===", *_head(roster), "===", ""]
    for category, units in sections(roster).items():
        lines += [f"++ {_heading(category, units)} ++", ""]
        for unit in units:
            options = _options(unit)
            if with_switches:
                options = [f"{option} [Rulebook p. 213]" for option in options]
            lines += [_priced(unit), *[f"- {piece}" for piece in ", ".join(options).split(", ") if piece]]
            if with_switches:
                lines += ["Special Rules: Close Order, Fly (9), Stomp Attacks (D3+1)", "", f"[Trooper]\xa0{PROFILE}"]
            lines.append("")
    return "\n".join(lines + FOOTER)


def print_with_switches(roster):
    return print_regular(roster, with_switches=True)


def print_compact(roster):
    lines = []
    for category, units in sections(roster).items():
        lines.append(f"++ {_heading(category, units)} ++")
        for unit in units:
            lines += [_priced(unit), f"({', '.join(_options(unit))})".replace("()", ""), ""]
    return "\n".join(lines + FOOTER)


def print_markdown(roster):
    title, army = _head(roster)
    lines = [f"## {title}", army, ""]
    for category, units in sections(roster).items():
        lines.append(f"### {_heading(category, units)}")
        for unit in units:
            lines.append(f"- {_priced(unit)}")
            if options := _options(unit):
                lines.append(f" -# ({', '.join(options)})")
    return "\n".join([*lines, "", '*Created with "Old World Builder"* - https://old-world-builder.com'])


def print_simple(roster):
    lines = [*_head(roster), ""]
    for units in sections(roster).values():
        for unit in units:
            options = [option for option in _options(unit) if not re.fullmatch("Hand weapons?", option)]
            command = [each for each in options if re.search(r"\(champion\)|^Standard bearer|^Musician", each)]
            if len(command) == 3 and sum("(champion)" in each for each in command) == 1:
                options = [each for each in options if each not in command or "[" in each] + ["Full Command"]
            lines.append(f"{', '.join([_name(unit), *options])} - {points_of(unit)}")
    return "\n".join([*lines, "", *FOOTER])


def _head(roster):
    force = roster.forces[0]
    army = force.catalogue.name
    for theirs, ours in ARMIES.items():
        army = army.replace(theirs, ours)
    orders = [each.entry.name for each in roster.below() if each.entry.name.startswith("Order of the")]
    army = army.replace("Knightly Order", orders[0] if orders else "Order of the Knights Panther")
    parts = ["Warhammer: The Old World", *army.split(" - "), force.entry.name[3:]]
    return [f"{roster.name} [{points_of(force)} pts]", ", ".join(parts)]


def _heading(category, units):
    return f"{HEADINGS.get(category, category)} [{sum(map(points_of, units))} pts]"


def _name(unit):
    # A named character has no title.
    name = unit.entry.name.partition(", ")[0]
    return f"{size_of(unit)} {name}" if size_of(unit) > 1 else name


def _priced(unit):
    return f"{_name(unit)} [{points_of(unit)} pts]"


def _options(unit):
    """Return the options of the unit's commonest models, of the unit itself, and then its other models."""
    models = [model for model in models_in(unit) if not is_fixed(model.option)] or models_in(unit)
    kinds = list(dict.fromkeys(model.option for model in models))
    alike = Counter()
    for model in models:
        alike[_with_brackets(model.entry.name, _contents(model))] += model.number
    # A count before an option is of models, so one that is for each model needs the models spelled out.
    has_counts = any(option[0].isdigit() for model in models for option in _contents(model))
    if len(kinds) > 1 or (has_counts and len(alike) > 1):
        own = [f"{number}x {model}" for model, number in alike.items()]
    else:
        own = _options_of_one_kind(models)
    parts = sorted(parts_of_the_unit(unit), key=is_command)
    return own + [option for part in parts for option in _option(part)]


def _options_of_one_kind(models):
    bearers = Counter()
    for model in models:
        options = _contents(model)
        for position, option in enumerate(options):
            # What one of a crew has and another buys is printed twice.
            repeats = 0 if option == "Hand weapon" else options[:position].count(option)
            if repeats or option not in options[:position]:
                bearers[option, repeats] += model.number
    size = sum(model.number for model in models)
    options = []
    for (option, _), number in bearers.items():
        is_of_the_command = re.search(r"\(champion\)|Standard bearer|Musician", option, re.IGNORECASE)
        options.append(option if number == size or is_of_the_command else f"{number}x {option}")
    is_on_foot = size == 1 and not any(each.entry.type == "model" for each in models[0].selections)
    return [*options, "On foot"] if is_on_foot else options


def _contents(parent):
    return [option for selection in parent.selections for option in _option(selection)]


def _option(selection):
    """Return the options that stand for a selection. A crew or a mount that is always there is only its equipment."""
    name = selection.entry.name
    if name in UNPRINTED or (is_fixed(selection.option) and selection.selections):
        return _contents(selection)
    if is_fixed(selection.option) and selection.entry.type == "model":
        return []
    if level := re.fullmatch(r"Wizard Level (\d)", name):
        return [f"Wizard [Level {level[1]} Wizard]"]
    if name.startswith("Mark of"):
        return [f"Mark of Chaos [{name}]"]
    name = name.capitalize()
    if is_command(selection) and not re.search("standard|musician|general|monk|moulder", name, re.IGNORECASE):
        name += " (champion)"
    if selection.amount > 1 and not is_fixed(selection.option):
        name = f"{selection.amount}x {name}"
    chosen = [each for each in selection.selections if not is_fixed(each.option) or each.selections]
    return [_with_brackets(name, list(dict.fromkeys(option for each in chosen for option in _option(each))))]


def _with_brackets(name, options):
    return f"{name} [{' + '.join(options)}]" if options else name

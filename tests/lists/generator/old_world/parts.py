"""What the printers read off an army: its units by category, their models and their options."""

from catconv.engine.amounts import is_fixed
from tests.lists.generator.choices import units_in
from tests.lists.generator.parts import primary_category

CATEGORIES = ("Characters", "Core", "Special", "Rare", "Mercenaries")


def sections(roster):
    """Return the units of each category that has any."""
    found = {category: [] for category in CATEGORIES}
    for unit in units_in(roster):
        found[primary_category(unit).removeprefix("Named ")].append(unit)
    return {category: units for category, units in found.items() if units}


def models_in(unit):
    """Return the selections of a unit that its number counts."""
    models = [each for each in unit.selections if each.entry.type == "model"]
    proper = [each for each in models if each.entry.subtype == "model"]
    return proper or [each for each in models if not each.option.groups]


def size_of(unit):
    return sum(model.number for model in models_in(unit))


def parts_of_the_unit(unit):
    """Return what a unit has besides its models, such as its command."""
    return [each for each in unit.selections if each not in models_in(unit)]


def is_chosen(selection):
    """Return whether a selection, or anything in it, is the player's choice."""
    return not is_fixed(selection.option) or any(map(is_chosen, selection.selections))


def is_command(selection):
    return any(group.name == "Command" for group in selection.option.groups[-1:])

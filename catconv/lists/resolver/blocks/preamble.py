"""Find where a pasted list begins and ends, among a greeting, a title and a signature."""

import re

from catconv.data.catalogue import Catalogue
from catconv.data.options import EntryOption
from catconv.lists.lookup import Lookup, without_remarks
from catconv.lists.model import ArmyList, Line, LineShape

# Only an app writes lines of these shapes.
_MARKED = (LineShape.FIELD, LineShape.CHOICE, LineShape.FORCE, LineShape.FACTION, LineShape.GAME, LineShape.VERSION)
_SIGN_OFF = re.compile(
    r"(?:(?:many |best |kind )?(?:thanks|thank you|regards|wishes)|cheers|see you|good luck|sent from)\b|best,?$",
    re.IGNORECASE,
)


def is_a_sign_off(line: Line) -> bool:
    """Return whether a line ends a letter, as `Cheers,` does."""
    return line.shape is LineShape.LOOSE and bool(_SIGN_OFF.match(line.name))


def start_of(army_list: ArmyList, catalogue: Catalogue, lookup: Lookup) -> int:
    """Return the position of the first line of the list itself. No line that could be a unit is ever above it."""
    lines = army_list.lines
    start = _start_by_headings(army_list, catalogue, lookup)
    for position in range(start):
        if _may_be_a_unit(lines, position, catalogue, lookup):
            return position
    return start


def _start_by_headings(army_list: ArmyList, catalogue: Catalogue, lookup: Lookup) -> int:
    """Return the position of the first line that an app marked, or else of the first choice for the army."""
    lines = army_list.lines
    settings = [_settings_named(line, catalogue, lookup) for line in lines]
    start = next((position for position, line in enumerate(lines) if line.shape in _MARKED), None)
    if start is None:
        return next((position for position, named in enumerate(settings) if named), len(lines))
    # Choices may stand above the faction. One whose setting is named again is a title, as armies are called so.
    named_below = set().union(*settings[start:])
    while start > 0 and settings[start - 1] and named_below.isdisjoint(settings[start - 1]):
        start -= 1
    return start


def _settings_named(line: Line, catalogue: Catalogue, lookup: Lookup) -> set[EntryOption]:
    if line.shape is LineShape.DETAIL or line.shape.is_of_the_header:
        return set()
    choice = without_remarks(line.rest or line.name.rpartition(": ")[2])
    return set(lookup.settings(catalogue.root).find(choice))


def _may_be_a_unit(lines: tuple[Line, ...], position: int, catalogue: Catalogue, lookup: Lookup) -> bool:
    line = lines[position]
    is_priced = line.shape is LineShape.UNIT
    item = line.item.as_meant(lambda name: bool(lookup.find(catalogue.root, name)))
    if lookup.find(catalogue.root, item.name.partition(":")[0]):
        return is_priced or (line.shape is LineShape.LOOSE and ":" in line.name)
    # A misspelt unit must be reported as one, and not be taken for a greeting.
    has_details = position + 1 < len(lines) and lines[position + 1].is_counted
    return is_priced and (has_details or line.is_counted)

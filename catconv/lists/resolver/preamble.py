"""Find where a pasted list begins and ends, among a greeting, a title and a signature."""

import re

from catconv.data.catalogue import Catalogue
from catconv.lists.lookup import Lookup, without_remarks
from catconv.lists.model import ArmyList, Line, LineShape
from catconv.lists.pasted.lines import points_in
from catconv.lists.resolver.factions import catalogue_named, faction_line
from catconv.names import words

# Only an app writes lines of these shapes.
_MARKED = (LineShape.FIELD, LineShape.FORCE, LineShape.FACTION, LineShape.GAME, LineShape.VERSION)
_SIGN_OFF = re.compile(
    r"(?:(?:many |best |kind )?(?:thanks|thank you|regards|wishes)|cheers|see you|good luck|sent from)\b|best,?$",
    re.IGNORECASE,
)


def is_a_sign_off(line: Line) -> bool:
    """Return whether a line ends a letter, as `Cheers,` does."""
    return line.shape is LineShape.LOOSE and bool(_SIGN_OFF.match(line.name))


def without_a_false_title(army_list: ArmyList, catalogue: Catalogue, lookup: Lookup) -> ArmyList:
    """Return the list without its name and total, if the line that gave them is the size of the game.

    A list that has lost its title may begin `Strike Force (2000 points)`, which looks like one.
    """
    priced = [line for line in army_list.lines if line.shape is LineShape.UNIT and line.name == army_list.name]
    # A player may name the army after the size, which then stands there twice.
    if len(priced) != 1 or priced[0].price != army_list.total:
        return army_list
    title = priced[0]
    faction = faction_line(army_list, catalogue.game)
    is_below_the_faction = faction is not None and faction.line.number < title.number
    if is_below_the_faction or _is_a_game_size(title, catalogue, lookup):
        return army_list._replace(name="", total=None)
    return army_list


def _is_a_game_size(line: Line, catalogue: Catalogue, lookup: Lookup) -> bool:
    for setting in lookup.settings(catalogue.root).find(line.name):
        for choice in lookup.find(setting.entry.offer, line.name):
            points = points_in(choice.name)
            # An army is as often named after its detachment, which is a setting too.
            if points == line.price or (points is None and "size" in words(setting.name)):
                return True
    return False


def start_of(army_list: ArmyList, catalogue: Catalogue, lookup: Lookup) -> int:
    """Return the position of the first line of the list itself. No line that could be a unit is ever above it."""
    lines = army_list.lines
    start = _start_by_headings(army_list, catalogue, lookup)
    # The title is the player's own, and may well be the name of a unit.
    has_title = start > 0 and lines[start - 1].name == army_list.name
    for position in range(start - 1 if has_title else start):
        if _may_be_a_unit(lines, position, catalogue, lookup):
            return position
    return start


def _start_by_headings(army_list: ArmyList, catalogue: Catalogue, lookup: Lookup) -> int:
    """Return the position of the first line that an app marked, or else of the faction and the settings around it."""
    lines = army_list.lines
    marked = next((position for position, line in enumerate(lines) if line.shape in _MARKED), None)
    faction = faction_line(army_list, catalogue.game)
    # A faction that stands on a line of its own begins the list, unless the header names one too.
    stands_alone = faction is not None and faction.line.shape is LineShape.LOOSE and not army_list.faction
    if marked is not None and not (faction and stands_alone and faction.line.number < lines[marked].number):
        return marked
    if faction:
        start = lines.index(faction.line)
        while start > 0:
            above = lines[start - 1]
            if above.name == army_list.name or not _is_a_faction_or_setting(above, catalogue, lookup):
                break
            start -= 1
        return start

    for position, line in enumerate(lines):
        if _is_a_faction_or_setting(line, catalogue, lookup):
            return position
    return len(lines)


def _is_a_faction_or_setting(line: Line, catalogue: Catalogue, lookup: Lookup) -> bool:
    choice = without_remarks(line.name.rpartition(": ")[2])
    return bool(lookup.settings(catalogue.root).find(choice) or catalogue_named(line.name, catalogue.game))


def _may_be_a_unit(lines: tuple[Line, ...], position: int, catalogue: Catalogue, lookup: Lookup) -> bool:
    line = lines[position]
    is_priced = line.shape is LineShape.UNIT
    item = line.item.as_meant(lambda name: bool(lookup.find(catalogue.root, name)))
    if lookup.find(catalogue.root, item.name.partition(":")[0]):
        return is_priced or (line.shape is LineShape.LOOSE and ":" in line.name)
    # A misspelt unit must be reported as one, and not be taken for a greeting.
    has_details = position + 1 < len(lines) and lines[position + 1].is_counted
    return is_priced and (has_details or line.is_counted)

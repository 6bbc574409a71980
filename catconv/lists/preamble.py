"""Where a pasted list begins, below its title and whatever greeting came with it."""

from catconv.data.catalogue import Catalogue
from catconv.lists.army_list import ArmyList, Line, Shape
from catconv.lists.factions import catalogue_named, faction_line
from catconv.lists.spellings import Lookup, without_remarks

_MARKED = (Shape.FIELD, Shape.FORCE, Shape.TITLE)


def start_of(army_list: ArmyList, catalogue: Catalogue, lookup: Lookup) -> int:
    """The position of the first line that counts. No line that could be a unit is ever above it."""
    lines = army_list.lines

    def is_of_the_army(line: Line) -> bool:
        name = without_remarks(line.name.rpartition(": ")[2])
        return bool(lookup.settings(catalogue.root).find(name) or catalogue_named(line.name, catalogue.game))

    def is_unit(position: int) -> bool:
        line = lines[position]
        if lookup.find(catalogue.root, line.item.name.partition(":")[0]):
            return line.shape is Shape.PRICED or (line.shape is Shape.LOOSE and ":" in line.name)
        has_details = position + 1 < len(lines) and lines[position + 1].is_counted
        return line.shape is Shape.PRICED and (has_details or line.is_counted)

    start = next((position for position, line in enumerate(lines) if line.shape in _MARKED), None)
    if start is None and (named := faction_line(army_list, catalogue.game)):
        start = lines.index(named[0])
        while start and lines[start - 1].name != army_list.name and is_of_the_army(lines[start - 1]):
            start -= 1
    if start is None:
        start = next((position for position, line in enumerate(lines) if is_of_the_army(line)), len(lines))
    # The title is the player's own, and may well be the name of a unit.
    above = start - 1 if start and lines[start - 1].name == army_list.name else start
    return next((position for position in range(above) if is_unit(position)), start)

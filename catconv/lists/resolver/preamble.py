"""What stands around a pasted list: its title, and whatever greeting and signature came with it."""

import re
from functools import cached_property

from catconv.data.catalogue import Catalogue
from catconv.data.roles import is_setting
from catconv.findings import Severity
from catconv.lists.lookup import Lookup, without_remarks
from catconv.lists.model import ArmyList, Line, LineShape
from catconv.lists.pasted.lines import points_in
from catconv.lists.placement import Placer
from catconv.lists.resolver.factions import catalogue_named, faction_line
from catconv.names import stems

_MARKED = (LineShape.FIELD, LineShape.FORCE, LineShape.TITLE)
_SIGN_OFF = re.compile(
    r"(?:(?:many |best |kind )?(?:thanks|thank you|regards|wishes)|cheers|see you|good luck|sent from)\b|best,?$",
    re.IGNORECASE,
)
_POINTS = re.compile(r"\d+ ?(?:pts?|points?)\b.*", re.IGNORECASE)


def is_a_sign_off(line: Line) -> bool:
    return line.shape is LineShape.LOOSE and bool(_SIGN_OFF.match(line.name))


class Margins:
    """Reports the lines that are not read. The more a line looks like a part of the army, the graver its finding."""

    def __init__(self, catalogue: Catalogue, placer: Placer) -> None:
        self._catalogue = catalogue
        self._placer = placer

    @cached_property
    def _units(self) -> dict[str, str]:
        roots = (option.entry for option in self._catalogue.root.walk())
        return {_spaced(without_remarks(entry.name)): entry.name for entry in roots if not is_setting(entry)}

    def pass_over(self, line: Line, why: str) -> None:
        message, severity = f"{line.written!r} {why}, and was not read", Severity.NOTE
        has_figures = line.is_counted or points_in(line.written) is not None
        text = _spaced(line.name)
        if has_figures and (unit := self._units.get(_spaced(_POINTS.sub("", line.item.name)))):
            message += f"; if it is in the army, write it as '{unit} (N points)' among the other units"
            severity = Severity.ERROR
        elif line.is_counted or text.startswith(" enhancement ") or any(unit in text for unit in self._units):
            severity = Severity.WARNING
        self._placer.report("passed-over", message, line.number, severity)


def _spaced(name: str) -> str:
    """So that one name is found within another only as whole words."""
    return f" {' '.join(stems(name))} "


def start_of(army_list: ArmyList, catalogue: Catalogue, lookup: Lookup) -> int:
    """The position of the first line that counts. No line that could be a unit is ever above it."""
    lines = army_list.lines

    def is_of_the_army(line: Line) -> bool:
        name = without_remarks(line.name.rpartition(": ")[2])
        return bool(lookup.settings(catalogue.root).find(name) or catalogue_named(line.name, catalogue.game))

    def is_unit(position: int) -> bool:
        line = lines[position]
        if lookup.find(catalogue.root, line.item.name.partition(":")[0]):
            return line.shape is LineShape.PRICED or (line.shape is LineShape.LOOSE and ":" in line.name)
        has_details = position + 1 < len(lines) and lines[position + 1].is_counted
        return line.shape is LineShape.PRICED and (has_details or line.is_counted)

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

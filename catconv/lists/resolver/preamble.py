"""Find where a pasted list begins, and report the greeting, the signature and other lines around it."""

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

# Only an app writes lines of these shapes.
_MARKED = (LineShape.FIELD, LineShape.FORCE, LineShape.TITLE)
_SIGN_OFF = re.compile(
    r"(?:(?:many |best |kind )?(?:thanks|thank you|regards|wishes)|cheers|see you|good luck|sent from)\b|best,?$",
    re.IGNORECASE,
)
_FROM_THE_POINTS_ON = re.compile(r"\d+ ?(?:pts?|points?)\b.*", re.IGNORECASE)


def is_a_sign_off(line: Line) -> bool:
    """Return whether a line ends a letter, as `Cheers,` does."""
    return line.shape is LineShape.LOOSE and bool(_SIGN_OFF.match(line.name))


class UnreadLines:
    """Reports the lines that are not read. The more a line looks like a part of the army, the graver its finding."""

    def __init__(self, catalogue: Catalogue, placer: Placer) -> None:
        self._catalogue = catalogue
        self._placer = placer

    @cached_property
    def _units(self) -> dict[str, str]:
        """The name of each unit of the catalogue, by its `_spaced_stems`."""
        units = {}
        for option in self._catalogue.root.walk():
            if not is_setting(option.entry):
                units[_spaced_stems(without_remarks(option.entry.name))] = option.entry.name
        return units

    def report(self, line: Line, why: str) -> None:
        """Report that a line was not read. `why` continues a sentence that begins with the line."""
        message = f"{line.written!r} {why}, and was not read"
        severity = Severity.NOTE
        unit = self._unit_listed_in(line)
        if unit:
            message += f"; if it is in the army, write it as '{unit} (N points)' among the other units"
            severity = Severity.ERROR
        elif line.is_counted or self._mentions_the_army(line):
            severity = Severity.WARNING
        self._placer.report("passed-over", message, line.number, severity)

    def _unit_listed_in(self, line: Line) -> str | None:
        """Return the name of the unit, if the line is just a unit with a count or a price."""
        if not line.is_counted and points_in(line.written) is None:
            return None
        name = _FROM_THE_POINTS_ON.sub("", line.item.name)
        return self._units.get(_spaced_stems(name))

    def _mentions_the_army(self, line: Line) -> bool:
        text = _spaced_stems(line.name)
        return text.startswith(" enhancement ") or any(unit in text for unit in self._units)


def _spaced_stems(name: str) -> str:
    """Return a name's stems between spaces, so that it is found within another only as whole words."""
    return f" {' '.join(stems(name))} "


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
    for position, line in enumerate(lines):
        if line.shape in _MARKED:
            return position

    faction = faction_line(army_list, catalogue.game)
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
    is_priced = line.shape is LineShape.PRICED
    item = line.item.as_meant(lambda name: bool(lookup.find(catalogue.root, name)))
    if lookup.find(catalogue.root, item.name.partition(":")[0]):
        return is_priced or (line.shape is LineShape.LOOSE and ":" in line.name)
    # A misspelt unit must be reported as one, and not be taken for a greeting.
    has_details = position + 1 < len(lines) and lines[position + 1].is_counted
    return is_priced and (has_details or line.is_counted)

"""Decide which lines of a force begin a unit, where their shape alone misleads.

Tank (100 pts)
• Tank (100 pts)                        a second unit, though it has a bullet
Captain (50 pts), Crown (20 pts)        one unit, as the crown is no unit and he can have it
Grinder (180 pts)                       the data's `Red Grinder`
• Allegiance: Red
My left flank                           a heading, in a dialect whose players name them
"""

from collections.abc import Sequence
from itertools import pairwise

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.options import Offer
from catconv.data.roles import is_setting
from catconv.findings import Severity
from catconv.lists.dialects.record import Dialect, Layout
from catconv.lists.loadouts.unit import UnitFiller
from catconv.lists.model import Line, LineShape, ListItem
from catconv.lists.pasted.lines import points_in
from catconv.lists.pasted.phrases import head_and_rest, names_in
from catconv.lists.placement import Placer
from catconv.lists.readings import READ_AS, closest
from catconv.lists.resolver.blocks.asides import is_marked_as_a_remark, may_choose
from catconv.lists.resolver.blocks.preamble import is_a_sign_off
from catconv.lists.resolver.blocks.unread import UnreadLines
from catconv.names import find_named, is_same_name

# How many lines below a unit a part of its name is looked for.
_LABELS_TRIED = 4


class UnitLines:
    """Reshapes the lines of the forces of one list. `offer` is always that of the force."""

    def __init__(
        self, catalogue: Catalogue, dialect: Dialect, placer: Placer, units: UnitFiller, unread: UnreadLines
    ) -> None:
        self._catalogue = catalogue
        self._dialect = dialect
        self._placer = placer
        self._units = units
        self._unread = unread

    def reshape(self, lines: Sequence[Line], offer: Offer) -> list[Line]:
        """Return the lines of a force, in which those of the shape UNIT, and only those, have a unit's price."""
        reshaped: list[Line] = []
        unit: Line | None = None
        for written in self._with_whole_names(lines, offer):
            if unit and self._is_a_remark(written, unit, offer):
                self._unread.report(written, "was taken for a remark", least=Severity.WARNING)
                continue
            line = self._reshaped(written, unit, offer) if unit else written
            if line.shape is LineShape.UNIT:
                unit = line
            elif line.shape is LineShape.FOOTER or is_a_sign_off(line):
                unit = None
            reshaped.append(line)
        return self._without_own_headings(reshaped, offer) if self._dialect.own_headings else reshaped

    def _units_named(self, name: str, offer: Offer) -> list[Entry]:
        options = self._placer.named(offer, ListItem.parse(name)).options
        return [option.entry for option in options if not is_setting(option.entry)]

    def _reshaped(self, line: Line, unit: Line, offer: Offer) -> Line:
        """Return a line with a price as a unit if it names one, and as a detail if it names a part of the one above."""
        if line.shape is LineShape.UNIT and line.part and not self._units_named(line.name, offer):
            if self._has(unit, line.name, offer) and not line.rest and not line.aside:
                return line._replace(shape=LineShape.DETAIL, price=None)
        elif line.shape is LineShape.DETAIL and (price := points_in(line.written)) is not None:
            name, rest = head_and_rest(line.name, lambda name: bool(self._units_named(name, offer)))
            names_two_units = self._units_named(name, offer) and self._units_named(unit.name, offer)
            # Only text that is nested as the data is gives a model a price.
            is_a_copy = is_same_name(name, unit.item.name) and self._dialect.layout is not Layout.NESTED
            if names_two_units and (is_a_copy or not self._has(unit, name, offer)):
                return line._replace(shape=LineShape.UNIT, name=name, rest=rest, price=price)
        return line

    def _is_a_remark(self, line: Line, unit: Line, offer: Offer) -> bool:
        if not is_marked_as_a_remark(line):
            return False
        readers = [self._units.reader(entry) for entry in self._units_named(unit.name, offer)]
        return bool(readers) and not any(may_choose(line.name, reader) for reader in readers)

    def _has(self, unit: Line, label: str, offer: Offer) -> bool:
        """Return whether the unit of a line has a model or an option of some name."""
        name = ListItem.parse(label).name
        readers = map(self._units.reader, self._units_named(unit.name, offer))
        return any(reader.entries_named(name) or reader.models.named(name) for reader in readers)

    def _with_whole_names(self, lines: Sequence[Line], offer: Offer) -> list[Line]:
        """Return the lines, with each labelled option put into the name of its unit if the data has it there."""
        found = list(lines)
        for position, line in enumerate(lines):
            if line.shape is not LineShape.UNIT or self._units_named(line.name, offer):
                continue
            for below in range(position + 1, min(position + 1 + _LABELS_TRIED, len(lines))):
                if lines[below].shape not in (LineShape.DETAIL, LineShape.LOOSE):
                    break
                if name := self._whole_name(line, lines[below], offer):
                    message = f"{line.name!r} with {lines[below].name!r} was read as {name!r}"
                    self._placer.report(READ_AS, message, line.number, Severity.WARNING)
                    found[position] = line._replace(name=name)
                    found[below] = lines[below]._replace(shape=LineShape.REMARK)
                    break
        return found

    def _whole_name(self, unit: Line, detail: Line, offer: Offer) -> str | None:
        label, _, option = detail.name.partition(": ")
        if not option or not self._dialect.is_a_label(label):
            return None
        for name in f"{option} {unit.name}", f"{unit.name} of {option}", f"{unit.name} ({option})":
            if self._units_named(name, offer):
                return name
        return None

    def _without_own_headings(self, lines: Sequence[Line], offer: Offer) -> list[Line]:
        """Return the lines without those that only name the group of units below them, and report each of those."""
        kept: list[Line] = []
        unit: Line | None = None
        for line, following in pairwise(lines):
            if line.shape is LineShape.UNIT and self._units_named(line.name, offer):
                unit = line
            if following.shape is not LineShape.UNIT or not self._is_a_heading(line, unit, offer):
                kept.append(line)
            elif not is_same_name(line.name, following.name):
                self._unread.report(line, "was taken for a heading")
        return [*kept, *lines[-1:]]

    def _is_a_heading(self, line: Line, unit: Line | None, offer: Offer) -> bool:
        """Return whether a line above a unit is neither a category, a choice in the head, nor a part of `unit`."""
        if find_named(line.name, self._catalogue.categories.values()):
            return False
        if line.shape is not LineShape.LOOSE or line.is_counted or ":" in line.name:
            return False
        if unit is None:
            names = self._placer.lookup.settings(offer).names
            parts = names_in(line.name, lambda name: bool(closest(name, names)[1]), self._dialect.conjunction)
            return not any(closest(part, names)[1] for part in parts)
        return not self._has(unit, line.name, offer)

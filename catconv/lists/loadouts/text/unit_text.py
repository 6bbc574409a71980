"""What the text says of one unit: its lines of models, what each of them carries, and what the unit itself has."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.engine.amounts import is_fixed
from catconv.lists.dialects.record import Layout
from catconv.lists.loadouts.counts import WargearCounts
from catconv.lists.loadouts.keys import EntryKeys
from catconv.lists.loadouts.limits import UnitLimits
from catconv.lists.loadouts.text.items import ItemReader
from catconv.lists.model import ListItem
from catconv.names import find_named, singular

# No model has more lines of wargear than this.
LONGEST_RUN = 30


class Reading(NamedTuple):
    """An item that was taken for something else than it says, and the words for what that is."""

    written: ListItem
    meant: str


class Squad:
    """The models of one line, and the `counts` of what they carry between them.

    `models` has each entry that the line can mean, with a penalty for how far it is from the written name.
    """

    def __init__(self, written: ListItem, models: dict[Entry, int]) -> None:
        self.written = written
        self.models = models
        self.counts = WargearCounts()


class UnitText:
    """What the text says of one unit. An `ItemSorter` fills it, and a `Settler` then moves the names."""

    def __init__(self, reader: ItemReader, keys: EntryKeys, limits: UnitLimits) -> None:
        self.unit = reader.unit
        self.models = reader.models.options
        self.squads: list[Squad] = []
        # The counts of the unit itself, and those for which neither it nor a model has a place.
        self.counts = WargearCounts()
        self.unplaceable = WargearCounts()
        # The lines of models that the unit does not have.
        self.unknown_models: list[ListItem] = []
        # The items that are followed by a remark in brackets, as `Banner (Aura)` is.
        self.with_remarks: list[ListItem] = []
        # The items that were moved to another model, or that count once for all the models.
        self.readings: list[Reading] = []
        self.free_gear = {singular(name) for name in reader.dialect.free_gear}
        # Whether the text has a line for each of the unit's models, as the apps print them.
        self.lists_all_models = False
        # The options that are written with `0x`.
        self.declined: list[EntryOption] = []
        # How many of each name are written in all, and how often each is repeated within one line.
        self.written: Counter[str] = Counter()
        self.repeats: Counter[str] = Counter()
        self.reader = reader
        self.keys = keys
        self.limits = limits

    def can_carry(self, entries: Iterable[Entry], key: str) -> bool:
        """Return whether any of some models, or the unit, can have a name."""
        for entry in entries:
            if key in self.keys.keys_below(entry, whole_models=False):
                return True
            if entry is not self.unit and key in self.keys.built_in_gear(entry):
                return True
        return False

    def may_be_guessed(self, line: ListItem) -> bool:
        """Return whether a line's models may be told by their weapons. Whoever types a list can mend the name."""
        return self.reader.dialect.layout is Layout.FLAT and not self.reader.models.is_another_unit(line.name)

    def count_built_in(self, part: str, choice: str) -> int:
        """Return how many of a part a choice always has."""
        for entry in self.reader.entries_named(choice):
            for option in find_named(part, entry.offer.walk()):
                if is_fixed(option):
                    return self.limits.bounds(option.entry).least
        return 0

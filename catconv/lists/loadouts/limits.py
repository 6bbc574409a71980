"""How many of an entry or a group one parent may have, read from its constraints without asking the engine.

An entry with `min 1` and `max 2`, of which a modifier can change the maximum, has the bounds 1 to 2. Its firm bounds,
which hold whatever the modifiers do, are 1 to unlimited.
"""

from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.lists.model import UNLIMITED


class OptionBounds(NamedTuple):
    """The least and the most that one parent may have: as the data writes them, and as far as they are firm."""

    least: int = 0
    most: int = UNLIMITED
    firm_least: int = 0
    firm_most: int = UNLIMITED


class UnitLimits:
    """The bounds of entries. They are kept, since the units of a list share most of their options.

    `learnt` has those that the engine worked out for the unit at hand. They replace the written ones.
    """

    def __init__(self) -> None:
        self.learnt: dict[Entry, OptionBounds] = {}
        self._written: dict[Entry, OptionBounds] = {}

    def bounds(self, entry: Entry) -> OptionBounds:
        """Return the bounds of an entry or a group."""
        if entry in self.learnt:
            return self.learnt[entry]
        if entry not in self._written:
            self._written[entry] = _written_bounds(entry)
        return self._written[entry]

    def learn_most(self, entry: Entry, limit: int) -> None:
        """Take a maximum that the engine worked out, after modifiers, as firm."""
        known = self.bounds(entry)
        self.learnt[entry] = known._replace(most=limit, firm_most=limit, least=min(known.least, limit))

    def learn_least(self, entry: Entry, limit: int) -> None:
        """Take a minimum that the engine worked out, after modifiers, as firm."""
        known = self.bounds(entry)
        self.learnt[entry] = known._replace(least=limit, firm_least=limit, most=max(known.most, limit))


def may_be_hidden(entry: Entry) -> bool:
    """Return whether an entry is hidden as written, or has a modifier that can hide it."""
    return entry.hidden or "hidden" in entry.modifiers


def _written_bounds(entry: Entry) -> OptionBounds:
    least = firm_least = 0
    most = firm_most = UNLIMITED
    for constraint in entry.constraints:
        if not constraint.counts_selections or constraint.value < 0:
            continue
        value = int(constraint.value)
        is_firm = constraint.id not in entry.modifiers
        if constraint.is_min and constraint.scope == "parent":
            least = max(least, value)
            # The minimum of a hidden entry does not apply.
            if is_firm and not may_be_hidden(entry):
                firm_least = max(firm_least, value)
        # A maximum for the force or the roster limits each parent too.
        if constraint.is_max:
            most = min(most, value)
            if is_firm:
                firm_most = min(firm_most, value)
    return OptionBounds(least, most, firm_least, firm_most)

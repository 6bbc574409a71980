"""Tell the parts of a game from the entries that only make the data work: switches, notes and markers."""

from enum import StrEnum

from catconv.data.elements import Element
from catconv.data.entries import Entry
from catconv.data.options import EntryOption

# How far below an entry a profile, a rule or a price still shows that it is a part of the game.
_MOST_LEVELS = 2


class BuiltNote(StrEnum):
    """The comments by which `build` says what an element is for."""

    MARKER = "Only for conditions to count."
    ALLY = "Another faction's unit, taken as an ally."

    def is_on(self, element: Element) -> bool:
        """Return whether an element has this comment."""
        return element.node.text("comment") == self


def has_content(entry: Entry, levels: int = _MOST_LEVELS) -> bool:
    """Return whether an entry, or one a little below it, has a profile, a rule or a price."""
    if entry.infos or entry.modified_costs or any(entry.costs.values()):
        return True
    return levels > 0 and any(has_content(option.entry, levels - 1) for option in entry.offer.walk())


def is_a_switch_or_note(setting: EntryOption) -> bool:
    """Return whether a setting offers nothing, as "Show Legends" does, and is not one of a group of rules to pick."""
    entry = setting.entry
    return not entry.offer.options and not (setting.groups and entry.infos)


def is_a_marker(entry: Entry) -> bool:
    """Return whether an entry is an upgrade that gives nothing: no profile, rule, price, category or choice."""
    if entry.type != "upgrade" or has_content(entry):
        return False
    return not (entry.categories or entry.scoped_modifiers or entry.associations or entry.offer.options)

"""What the data says of a unit's shape before any roster exists: its models, its limits, and the words for its gear."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.roles import is_model
from catconv.lists.lookup import Lookup
from catconv.lists.model import UNLIMITED
from catconv.names import NameIndex, singular

DEEPEST = 12

# The keys of the names that stand for one of an entry in a text, and how many of each.
Sign = tuple[tuple[str, int], ...]

_SEVERAL = re.compile(r"(\d{1,2}|two|three|four)x? (.+)", re.IGNORECASE)
_NUMBERS = {"two": 2, "three": 3, "four": 4}
_JOINED = re.compile(r",? (?:and|&|with|\+) |, | w/ ?", re.IGNORECASE)
_FIRING_MODE = re.compile(r" [-–] .*| \(.*|:.*")


class OptionBounds(NamedTuple):
    """How many of an option one parent takes, as written. A bound that a modifier can change is not firm."""

    least: int = 0
    most: int = UNLIMITED
    firm_least: int = 0
    firm_most: int = UNLIMITED


def profile_names(entry: Entry) -> list[str]:
    return [info.name for info in entry.infos if info.tag == "profile"]


class UnitLimits:
    """Answers are kept, since the units of a list share most of their options."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self.learnt: dict[Entry, OptionBounds] = {}
        self._bounds: dict[Entry, OptionBounds] = {}
        self._signs: dict[Entry, tuple[Sign, ...]] = {}
        self._places: dict[tuple[Entry, bool], Counter[str]] = {}
        self._names: dict[Entry, NameIndex[Entry]] = {}

    def bounds(self, entry: Entry) -> OptionBounds:
        if entry not in self._bounds:
            self._bounds[entry] = _bounds_of(entry)
        return self.learnt.get(entry) or self._bounds[entry]

    def learn(self, entry: Entry, limit: int, is_most: bool) -> None:
        """Take a bound that the engine has worked out, after modifiers, for firm."""
        known = self.bounds(entry)
        if is_most:
            self.learnt[entry] = known._replace(most=limit, firm_most=limit, least=min(known.least, limit))
        else:
            self.learnt[entry] = known._replace(least=limit, firm_least=limit, most=max(known.most, limit))

    def signs(self, entry: Entry, by_token: bool) -> tuple[Sign, ...]:
        """The ways of writing one of an entry, its own name first. With `by_token`, a model has only its token."""
        if by_token and is_model(entry):
            return (((kind_of(token(entry)), 1),),)
        if entry not in self._signs:
            self._signs[entry] = tuple(dict.fromkeys(filter(None, _signs_of(entry, self._lookup.spellings(entry)))))
        return self._signs[entry]

    def places(self, entry: Entry, by_token: bool, level: int = 0) -> Counter[str]:
        """For each key, how many entries below this one it could stand for."""
        found = self._places.get((entry, by_token))
        if found is None:
            # Entered before it is filled, which ends a circle of links.
            found = self._places[entry, by_token] = Counter()
            for child, _ in entry.children if level < 4 * DEEPEST else ():
                if not child.is_group:
                    found.update({key for sign in self.signs(child, by_token) for key, _ in sign})
                if child.children and not (by_token and is_model(child)):
                    found.update(dict(self.places(child, by_token, level + 1)))
        return found

    def names(self, unit: Entry) -> NameIndex[Entry]:
        """Every entry and group at any depth below a unit."""
        if unit not in self._names:
            below = dict.fromkeys(child for child, _ in unit.children)
            pending = list(below)
            for entry in pending:
                pending += [child for child, _ in entry.children if child not in below]
                below.update((child, None) for child, _ in entry.children)
            self._names[unit] = NameIndex((name, entry) for entry in below for name in self._lookup.spellings(entry))
        return self._names[unit]


def token(model: Entry) -> str:
    """A key that no text can hold. It is the same for a model and its copies under other choices of the unit's size."""
    return "\0".join(("", singular(model.name), *sorted(child.name for child, _ in model.children)))


def kind_of(key: str) -> str:
    """A token as far as the model's name, since copies of a model may differ in a detail. Other keys are unchanged."""
    return "\0".join(key.split("\0")[:2])


def _bounds_of(entry: Entry) -> OptionBounds:
    least, most, firm_least, firm_most = OptionBounds()
    may_hide = entry.hidden or "hidden" in entry.modifiers
    for constraint in entry.constraints:
        if not constraint.counts_selections or constraint.value < 0:
            continue
        value, firm = int(constraint.value), constraint.id not in entry.modifiers
        if constraint.is_min and constraint.scope == "parent":
            least = max(least, value)
            firm_least = max(firm_least, value if firm and not may_hide else 0)
        if constraint.is_max:
            most = min(most, value)
            firm_most = min(firm_most, value if firm else UNLIMITED)
    return OptionBounds(least, most, firm_least, firm_most)


def _signs_of(entry: Entry, spellings: list[str]) -> Iterator[Sign]:
    for name in spellings:
        yield ((singular(name), 1),)
    # The official app prints weapons, where the data may have one entry for a pair or a set.
    parts = [_counted(part) for part in _JOINED.split(entry.name) if part.strip()]
    if not any(not child.is_group for child, _ in entry.children):
        yield tuple(parts)
    profiles: dict[str, dict[str, None]] = {}
    for info in entry.infos:
        if info.tag == "profile":
            name = singular(_FIRING_MODE.sub("", info.name))
            profiles.setdefault(info.target.node.get("typeName"), {})[name] = None
    times = parts[0][1] if len(parts) == 1 else 1
    of_every_type = {name: None for names in profiles.values() for name in names}
    for names in *profiles.values(), of_every_type:
        yield tuple((name, times) for name in names)


def _counted(name: str) -> tuple[str, int]:
    if several := _SEVERAL.fullmatch(name.strip()):
        return singular(several[2]), _NUMBERS.get(several[1].lower()) or int(several[1]) or 1
    return singular(name), 1

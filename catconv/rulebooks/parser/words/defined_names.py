"""The names that a rulebook defines: of its entries, lists, tallies, stats and costs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from catconv.findings import Location
from catconv.lists.model import is_points
from catconv.names import did_you_mean, exact_key, singular
from catconv.rulebooks.model.book import BookCost
from catconv.rulebooks.model.language import (
    ALLIES,
    KINDS,
    Is,
    Stat,
    as_printed,
)
from catconv.rulebooks.model.shapes import DICE_PARTS, SPAN_PARTS
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.words.factions import AlliedFactions

_KINDS_BY_KEY = {singular(word): kind for word, kind in KINDS.items()}
_PART_WORDS = (*DICE_PARTS, *SPAN_PARTS)

# Tallies and lists that name each other can spell out more than there is time to evaluate.
_DEEPEST_DEFINITION = 12
_MOST_EXPANSIONS = 100_000


class WrittenTally(NamedTuple):
    """A name for an amount."""

    name: str
    definition: WrittenValue


class DefinedNames:
    """The names that a book defines, and the reader of one name.

    A game's vocabulary knows every name, and refuses any other. A pack's cannot, so it keeps them as `mentions`.
    """

    def __init__(self, fold: Callable[[str], str], version: int, *, is_game: bool) -> None:
        self.fold = fold
        self.version = version
        self.is_game = is_game
        # These four are by folded name.
        self.known: dict[str, str] = {}
        self.stats: dict[str, str] = {}
        self.lists: dict[str, WrittenValue] = {}
        self.tallies: dict[str, WrittenTally] = {}
        # The abilities that have a rating, by key, and those that the change which is being read itself edits.
        self.ratings: dict[str, str] = {}
        self.being_edited: frozenset[str] = frozenset()
        self.mentions: dict[str, Location] = {}
        self.mentioned_stats: dict[str, Location] = {}
        self.points_name = ""
        self.other_costs: dict[str, BookCost] = {}  # by folded name
        self.allies = AlliedFactions(fold)
        self.measured_parts: list[tuple[Stat, Location]] = []
        self._being_expanded: list[str] = []
        self._expansions = 0

    def word(self, written: WrittenValue) -> str:
        """Return a value as the language would spell it. In a pack its words match in any case."""
        if isinstance(written.value, dict | list):
            return ""
        return written.text if self.is_game else exact_key(written.text)

    def learn(self, names: Iterable[str]) -> None:
        """Accept these names from now on."""
        for name in names:
            self.known.setdefault(self.fold(name), name)

    @contextmanager
    def expanding(self, name: WrittenValue) -> Iterator[None]:
        """Guard the reading of a definition that may name others, against a circle or an endless expansion."""
        key = self.fold(name.text)
        self._expansions += 1
        if key in self._being_expanded:
            raise name.error(f"{name.text!r} is defined by itself")
        if len(self._being_expanded) >= _DEEPEST_DEFINITION or self._expansions > _MOST_EXPANSIONS:
            raise name.error(f"definitions rest on one another more than {_DEEPEST_DEFINITION} deep, or too often")
        self._being_expanded.append(key)
        try:
            yield
        finally:
            self._being_expanded.pop()

    def members(self, name: WrittenValue) -> list[WrittenValue]:
        """Return the names in a list, through the lists in it; or the name itself if it is no list."""
        listed = self.lists.get(self.fold(name.text))
        if listed is None:
            return [name]
        members = []
        with self.expanding(name):
            for item in listed.each():
                members += self.members(item)
        return members

    def read_name(self, name: WrittenValue) -> Is:
        """Return the condition that a subject answers to a name, or to any name in the list of that name."""
        if name.text in KINDS:
            return KINDS[name.text]
        if self.allies.factions and name.text in ("ally", "allies"):
            return ALLIES
        if self.fold(name.text) not in self.lists and (kind := self._kind_in_a_pack(name)):
            return kind
        keys = frozenset(map(self._checked_key, self.members(name)))
        return Is(keys.union(map(as_printed, keys & self.being_edited)), name.text)

    def _kind_in_a_pack(self, name: WrittenValue) -> Is | None:
        """Return the kind that `Unit` or `MODELS` stands for. It comes before any category that the data calls so."""
        if self.is_game:
            return None
        return _KINDS_BY_KEY.get(singular(name.text))

    def read_stat(self, name: WrittenValue) -> str:
        """Return a stat's name as its profile type spells it."""
        if not self.is_game:
            self.mentioned_stats.setdefault(name.text, name.location)
            return name.text
        key = self.fold(name.text)
        if key not in self.stats:
            raise name.error(f"no profile has a stat {name.text!r}{did_you_mean(name.text, self.stats.values())}")
        return self.stats[key]

    def find_cost(self, name: str) -> str | None:
        """Return a cost's name as the book spells it, "" for the points, or None if nothing is called so."""
        for key, cost in self.other_costs.items():
            if singular(key) == singular(name):
                return cost.name
        if is_points(name) or singular(name) == singular(self.points_name):
            return ""
        return None

    def read_cost(self, name: WrittenValue) -> str:
        """Return what `find_cost` does, and refuse an unknown name."""
        cost = self.find_cost(name.text)
        if cost is not None:
            return cost
        if not self.is_game:
            raise name.error(f"a pack counts one cost; for {name.text!r}, name it as the `cost` of the whole file")
        known = [self.points_name or "pts", *(each.name for each in self.other_costs.values())]
        advice = did_you_mean(name.text, known) or "; a cost besides the points stands under `costs`"
        raise name.error(f"no cost is called {name.text!r}{advice}")

    def read_stat_part(self, written: WrittenValue) -> Stat:
        """Read the name of a stat or a rating, and after dots those of a part: `Save`, `Save.2`, `Traits.Jump`."""
        names = [name.strip() for name in written.text.split(".")]
        # A stat's own name may have a dot in it, so the longest that is known is meant.
        for length in range(len(names), 0, -1):
            name, part = ".".join(names[:length]), tuple(names[length:])
            if not self.is_game:
                if length == 1 or not (names[length - 1].isdecimal() or names[length - 1] in _PART_WORDS):
                    return Stat(self.read_stat(written.with_value(name) if part else written), part)
            elif self.fold(name) in self.stats:
                return Stat(self.stats[self.fold(name)], part)
            elif self.fold(name) in self.ratings:
                return Stat(self.ratings[self.fold(name)], part, is_rating=True)
        guess = did_you_mean(names[0], [*self.stats.values(), *self.ratings.values()])
        if not guess and self.fold(names[0]) in self.known:
            guess = f"; an ability has a rating if it is explained as `{names[0]} (x)`"
        raise written.error(f"no profile has a stat {written.text!r}{guess}")

    def _checked_key(self, name: WrittenValue) -> str:
        if kind := self._kind_in_a_pack(name):
            (scope,) = kind.names
            return scope
        key = self.fold(name.text)
        if key not in self.known:
            if self.is_game:
                raise name.error(f"nothing is called {name.text!r}{did_you_mean(name.text, self.known.values())}")
            self.mentions.setdefault(name.text, name.location)
        return key

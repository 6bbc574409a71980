"""What a rulebook says, with its files read and its names checked."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from catconv.exact import Number
from catconv.findings import Location
from catconv.rulebooks.model.language import ANYTHING, Amount, Condition, Is, Scope, ValueEdit


class BuiltInCheck(StrEnum):
    """What is checked of every army without a rule being written. A rule `covers` one to lend it an id."""

    POINTS_LIMIT = "points limit"
    NO_FACTION = "no faction"
    OUTSIDE = "unit outside a force"
    UNIT_NOT_OFFERED = "unit not offered"
    FOREIGN_UNIT = "foreign unit"
    TOO_FEW_UNITS = "too few units"
    TOO_MANY_UNITS = "too many units"
    ARMY_LIMIT = "army limit"
    UNIT_SIZE = "unit size"
    OPTION_NOT_OFFERED = "option not offered"
    FOREIGN_OPTION = "foreign option"
    TOO_FEW = "too few"
    TOO_MANY = "too many"


class Charge(NamedTuple):
    """One part of a price: `pay` once, or for each thing that meets `per` where the option stands."""

    pay: Number
    per: Condition | None = None
    location: Location | None = None


class Replacement(NamedTuple):
    """The starting equipment that one pick takes away: `number` of it, or with None all of it."""

    what: Is
    number: int | None


class ProfileType(NamedTuple):
    name: str
    stats: tuple[str, ...]
    signed: frozenset[str]


class BookProfile(NamedTuple):
    """The values are text; that of a signed stat has no plus sign yet."""

    name: str
    type: ProfileType
    values: tuple[str, ...]


class BookSlot(NamedTuple):
    what: Is
    least: Amount | None
    most: Amount | None


@dataclass(eq=False, repr=False)
class BookEntry:
    """An army, a force, a unit, a model or a piece of equipment. A unit of one model is both a unit and a model.

    `key` is unique, and stays through a rename. `names` is all that a condition can call it by.
    """

    name: str
    key: str
    kinds: frozenset[Scope]
    location: Location
    names: frozenset[str] = frozenset()
    faction: str = ""
    aliases: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    text: str = ""
    profiles: tuple[BookProfile, ...] = ()
    gives: dict[str, ValueEdit] = field(default_factory=dict)
    price: tuple[Charge, ...] = ()
    further_price: Number | None = None
    replaces: tuple[Replacement, ...] = ()
    limit: int | None = None
    size: tuple[int, int | None] = (1, 1)
    start: int = 1
    models: list[BookEntry] = field(default_factory=list)
    equipment: list[tuple[int, BookEntry]] = field(default_factory=list)
    offers: list[OptionLine] = field(default_factory=list)
    slots: list[BookSlot] = field(default_factory=list)

    def __repr__(self) -> str:
        return f"<Thing {self.name!r}>"

    @property
    def is_unit(self) -> bool:
        return Scope.UNIT in self.kinds

    @property
    def is_selected(self) -> bool:
        """Whether it is a selection of a roster, and not the army or a force."""
        return not self.kinds & {Scope.ARMY, Scope.FORCE}


class OptionChoice(NamedTuple):
    book_entry: BookEntry
    price: tuple[Charge, ...]
    replaces: tuple[Replacement, ...]


@dataclass(eq=False, repr=False)
class OptionLine:
    """One line of options, written on `owner`. `models` is how many models of the unit may take from it."""

    key: str
    owner: str
    label: str
    location: Location
    choices: list[OptionChoice]
    names: frozenset[str]
    least: Amount | None = None
    most: Amount | None = 1
    models: Amount | None = None
    default: BookEntry | None = None
    once_each: bool = False
    paid_once: bool = False
    reversed: bool = False
    for_every: int = 1


class BookChange(NamedTuple):
    of: Condition
    price: ValueEdit | None
    stats: dict[str, ValueEdit]
    location: Location


class Rule(NamedTuple):
    """One part of a written rule; several may share an id.

    Either each subject that meets `each` must meet `demand`, or the rule `covers` checks that fail for such a subject.
    Without `each` the subject is the army, or for a covered check anything.
    """

    id: str
    says: str
    section: str
    location: Location
    each: Condition | None = None
    demand: Condition = ANYTHING
    by_name: bool = False
    covers: frozenset[BuiltInCheck] = frozenset()
    instead_of: frozenset[str] = frozenset()

    @property
    def citation(self) -> str:
        return self.says + (f" ({self.section})" if self.section else "")


@dataclass(eq=False, repr=False)
class Book:
    """`fold` turns a name into the form that `BookEntry.names` and conditions hold.

    `armies` has the army of each faction by its name, and under "" that of none. `mentions` are the names and stats
    that a rules-only pack expects a game to have.
    """

    name: str
    key: str
    file: str
    fold: Callable[[str], str]
    source: str = ""
    cost: str = ""
    faction_required: bool = False
    profile_types: list[ProfileType] = field(default_factory=list)
    abilities: dict[str, tuple[str, str]] = field(default_factory=dict)
    armies: dict[str, BookEntry] = field(default_factory=dict)
    forces: list[BookEntry] = field(default_factory=list)
    units: list[BookEntry] = field(default_factory=list)
    equipment: list[BookEntry] = field(default_factory=list)
    army_offers: list[OptionLine] = field(default_factory=list)
    changes: list[BookChange] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    mentions: dict[str, Location] = field(default_factory=dict)
    mentioned_stats: dict[str, Location] = field(default_factory=dict)

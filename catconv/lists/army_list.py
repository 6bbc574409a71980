"""An army as a player writes it: names and counts, with the line of each, and nothing of the game's data."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from catconv.exact import Number


class Role(Enum):
    """What pasted text says of a line beyond its name. Every item of a YAML list is a `CHOICE`."""

    CHOICE = auto()
    FORCE = auto()
    UNIT = auto()
    # Stands outside any unit and has no price: a faction, a setting of the army, a heading, or nonsense.
    LOOSE = auto()
    # Stands above the list, where a title or a greeting does no harm.
    PREAMBLE = auto()


class Item(NamedTuple):
    """`3x Name "Custom name"` and what *each* of the three has. `catalogue` is for a force of another faction."""

    name: str
    count: int = 1
    items: tuple["Item", ...] = ()
    custom_name: str = ""
    line: int | None = None
    catalogue: str = ""
    role: Role = Role.CHOICE

    def walk(self) -> Iterator["Item"]:
        yield self
        for item in self.items:
            yield from item.walk()


class ArmyList(NamedTuple):
    """`game` and `faction` are empty where the list does not say. `limit` is in the game's points."""

    file: str
    items: tuple[Item, ...]
    game: str = ""
    name: str = ""
    faction: str = ""
    limit: Number | None = None
    faction_line: int | None = None
    pasted: bool = False

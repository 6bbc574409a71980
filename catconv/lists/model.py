"""An army as a player writes it: names and counts, with the line of each, and nothing of the game's data."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from catconv.engine.members import RosterPart
from catconv.errors import CatconvError
from catconv.exact import Number
from catconv.names import stems

FORMAT_VERSION = 1

_COUNTED = re.compile(r"(\d{1,9}) ?[x×] (.+)", re.IGNORECASE)
_BEGINS_WITH_A_COUNT = re.compile(r"\d+(?: ?[x×]| with) ", re.IGNORECASE)
_CUSTOM_NAMED = re.compile(r'(.+?) ["“„](.*)["”“]')


def check_format(version: int, file: str) -> None:
    if version > FORMAT_VERSION:
        reason = (
            f"is a list of format version {version}, and this catconv reads up to {FORMAT_VERSION}; upgrade catconv"
        )
        raise CatconvError(reason, file)


class ListItem(NamedTuple):
    """`3x Name "Custom name"`, and what *each* of the three has."""

    name: str
    count: int = 1  # type: ignore[assignment]
    items: tuple["ListItem", ...] = ()
    custom_name: str = ""
    line: int | None = None

    @classmethod
    def parse(cls, text: str, line: int | None = None) -> "ListItem":
        name, count, custom_name = " ".join(text.split()), 1, ""
        if counted := _COUNTED.fullmatch(name):
            count, name = int(counted[1]), counted[2]
        if name.endswith(('"', "”", "“")) and (named := _CUSTOM_NAMED.fullmatch(name)):
            name, custom_name = named[1], named[2]
        return cls(name, count, (), custom_name, line)

    @property
    def label(self) -> str:
        """The text that `parse` reads."""
        count = f"{self.count}x " if self.count != 1 or _COUNTED.fullmatch(self.name) else ""
        return count + self.name + (f' "{self.custom_name}"' if self.custom_name else "")

    def walk(self) -> Iterator["ListItem"]:
        yield self
        for item in self.items:
            yield from item.walk()


class LineShape(Enum):
    """What a line of pasted text looks like, before any of its names is looked up."""

    TITLE = auto()
    FIELD = auto()  # `+ KEY: value`, in the box above a list
    FORCE = auto()
    HEADING = auto()
    PRICED = auto()  # A unit, or else a title or the size of the game
    DETAIL = auto()  # Belongs to the unit above
    LOOSE = auto()  # A faction, a setting, a heading, a unit with no price, or nonsense
    FOOTER = auto()


class Line(NamedTuple):
    """`name (price): rest`. Only the game's data can tell where the names in `rest`, or in a detail, end."""

    number: int
    shape: LineShape
    written: str
    name: str
    rest: str = ""
    price: Number | None = None
    depth: int = 0
    bullet: str = ""

    @property
    def item(self) -> ListItem:
        return ListItem.parse(self.name, self.number)

    @property
    def is_counted(self) -> bool:
        """Whether it begins `3x` or `3 with`, as the lines of a list do and those of a letter do not."""
        return bool(_BEGINS_WITH_A_COUNT.match(self.name))


class ArmyList(NamedTuple):
    """A YAML list has `items`, and pasted text has `lines`. `game` and `faction` are empty where it does not say.

    `limit` is in the game's points, and `other_limits` are by the names of its other cost types. `total` is what
    pasted text claims to cost. `app` names the app by whose rules it is to be judged, if not the usual one.
    """

    file: str
    items: tuple[ListItem, ...]
    game: str = ""
    name: str = ""
    faction: str = ""
    limit: Number | None = None
    faction_line: int | None = None
    other_limits: tuple[tuple[str, Number], ...] = ()
    lines: tuple[Line, ...] = ()
    total: Number | None = None
    app: str = ""

    @property
    def pasted(self) -> bool:
        return bool(self.lines)


def is_points(cost_name: str) -> bool:
    return stems(cost_name.replace("(s)", "")) in (("pt",), ("point",))


def points_of(holder: RosterPart) -> Number:
    return holder.total_costs_by_id().get(holder.roster.points_type or "", 0)


UNLIMITED = 10**9

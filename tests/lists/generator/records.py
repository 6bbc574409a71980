"""What the generator must know of a game: how to make its armies, and how each of its apps prints one."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from catconv.data.catalogue import Catalogue
from catconv.data.options import EntryOption
from catconv.engine.roster import RosterState


class Printer(NamedTuple):
    """One way in which an app prints a roster. What the text does not carry is not held against the reader."""

    name: str
    print: Callable[[RosterState], str]
    tells_wargear: bool = True
    # Whether the text holds all that decides the price and the verdict. If not, it must only be read, with its models.
    tells_choices: bool = True
    # Returns the joined units that it prints of a roster, each with its bodyguard last.
    groups_of: Callable | None = None


class Game(NamedTuple):
    """`system` is a pattern that is found in the name of the game system.

    `armies` yields legal rosters of a faction that between them hold the given units, as far as the data allows.
    """

    system: str
    armies: Callable[[Catalogue, Sequence[EntryOption], Random], Iterator[RosterState]]
    printers: Sequence[Printer]

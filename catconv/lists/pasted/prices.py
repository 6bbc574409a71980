"""Tell the prices in a line of pasted text from its other brackets.

Guards [3 PL, 60pts]            a price, in a game that has a cost called PL
Guards [20 models] (60 pts)     only the second is a price
Guards [20 models, 60 pts]      without its price, it is `Guards [20 models]`
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from catconv.lists.dialects.record import AMOUNT, POINTS
from catconv.lists.model import is_points

# What stands in quotes is a name of the player's own, whatever it looks like.
_BRACKET_OR_QUOTE = re.compile(
    rf' "[^"]*"| ?(?:\[(?P<square>[-+]?\d[^\[\]]*)\]|(?P<round>\(\+?-?{POINTS}\)))', re.IGNORECASE
)
_COST = re.compile(rf"[-+]?{AMOUNT} ?(?P<name>(?![x×] )[^\W\d].*)", re.IGNORECASE)
# New Recruit tells units of one name apart so: `Guards[2]`.
_INDEX = re.compile(r"\[\d+\]")


class Price(NamedTuple):
    """A bracket that holds a price, and where it stands. `others` is a bracket with its parts that are no costs."""

    text: str
    start: int
    end: int
    others: str = ""


class Prices(NamedTuple):
    """Finds prices. `is_a_cost` says whether the game has a cost of some name."""

    is_a_cost: Callable[[str], bool]

    def found_in(self, text: str) -> Iterator[Price]:
        """Yield the prices of a text, in order."""
        for found in _BRACKET_OR_QUOTE.finditer(text):
            if found["round"] or _INDEX.fullmatch(found[0]):
                yield Price(found[0], found.start(), found.end())
            elif found["square"]:
                parts = found["square"].split(", ")
                others = [part for part in parts if not self._is_an_amount_of_a_cost(part)]
                if others != parts:
                    yield Price(found[0], found.start(), found.end(), f" [{', '.join(others)}]" if others else "")

    def removed_from(self, text: str, *, keep_indexes: bool = False) -> str:
        """Return a text without its prices, and without the `[2]` of `Guards[2]` unless `keep_indexes`."""
        kept = []
        position = 0
        for price in self.found_in(text):
            if keep_indexes and _INDEX.fullmatch(price.text):
                continue
            kept += [text[position : price.start], price.others]
            position = price.end
        return "".join(kept) + text[position:]

    def _is_an_amount_of_a_cost(self, part: str) -> bool:
        cost = _COST.fullmatch(part.strip())
        return cost is not None and (is_points(cost["name"]) or self.is_a_cost(cost["name"]))


# Until the game is known, any word may be one of its costs.
OF_ANY_GAME = Prices(is_a_cost=lambda _: True)

"""A place for what a higher layer works out from a game's data, so that it lasts just as long as that data."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Self, TypeVar

Kept = TypeVar("Kept")


class Keeper:
    """Keeps what is made from it. A global cache would keep every game alive that was ever read."""

    @cached_property
    def _kept(self) -> dict[object, Any]:
        return {}

    def kept(self, make: Callable[[Self], Kept]) -> Kept:
        """Return `make(self)`, which is called only the first time."""
        if make not in self._kept:
            self._kept[make] = make(self)
        found: Kept = self._kept[make]
        return found

"""A property that is worked out on first use, and is an ordinary attribute from then on."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from functools import cached_property as lazy
else:

    class lazy:
        """`functools.cached_property` without the lock that it takes in Python 3.11, which doubles its cost.

        A list reads some ten thousand parts of the data for the first time.
        """

        def __init__(self, work_out: Callable[[Any], Any]) -> None:
            self._work_out = work_out
            self._name = work_out.__name__
            self.__doc__ = work_out.__doc__

        def __get__(self, instance: object, owner: type | None = None) -> Any:
            if instance is None:
                return self
            value = self._work_out(instance)
            setattr(instance, self._name, value)
            return value


__all__ = ["lazy"]

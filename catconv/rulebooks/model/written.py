"""A value of a rulebook that knows where it was written."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, spelled
from catconv.findings import Location
from catconv.formats.yaml.parser import YamlList, YamlMap


class WrittenValue:
    """A value of a rulebook. Its shape is what the schema allows."""

    __slots__ = ("location", "value")

    def __init__(self, value: Any, location: Location) -> None:
        self.value = value
        self.location = location

    def get(self, key: str) -> WrittenValue | None:
        if not isinstance(self.value, YamlMap) or key not in self.value:
            return None
        return WrittenValue(self.value[key], Location(self.location.file, self.value.lines[key]))

    def __getitem__(self, key: str) -> WrittenValue:
        """The value of a key, which is None if it is absent."""
        return self.get(key) or WrittenValue(None, self.location)

    def items(self) -> Iterator[tuple[str, WrittenValue]]:
        return ((key, self[key]) for key in self.value or ())

    def each(self) -> list[WrittenValue]:
        """The items of a list. One item may be written without the list."""
        if isinstance(self.value, YamlList):
            places = (Location(self.location.file, line) for line in self.value.lines)
            return [WrittenValue(*pair) for pair in zip(self.value, places, strict=True)]
        return [] if self.value is None else [self]

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, int | float)

    @property
    def text(self) -> str:
        if self.is_number:
            return spelled(self.number)
        return "" if self.value is None else " ".join(self.value.split())

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(item.text for item in self.each())

    @property
    def number(self) -> Number:
        number = (
            parse_number(str(self.value)) if not isinstance(self.value, float) or math.isfinite(self.value) else None
        )
        if number is None:
            raise self.error(f"{self.value!r} must be a number")
        return number

    def saying(self, value: object) -> WrittenValue:
        """A key, or a part of this value, as if it were written in its place."""
        return WrittenValue(value, self.location)

    def error(self, reason: str) -> CatconvError:
        return CatconvError(reason, *self.location)

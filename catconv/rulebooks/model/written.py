"""A value of a rulebook that knows where it was written, so that an error in it can name the file and line."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, spelled
from catconv.findings import Location
from catconv.formats.yaml.parser import YamlList, YamlMap


class WrittenValue:
    """A YAML value and its location. Its shape is what the schema allows."""

    __slots__ = ("location", "value")

    def __init__(self, value: Any, location: Location) -> None:
        self.value = value
        self.location = location

    def get(self, key: str) -> WrittenValue | None:
        """Return the value of a key, or None if it is absent or this is no mapping."""
        if not isinstance(self.value, YamlMap) or key not in self.value:
            return None
        return WrittenValue(self.value[key], Location(self.location.file, self.value.lines[key]))

    def __getitem__(self, key: str) -> WrittenValue:
        """Return the value of a key. For an absent key, its `value` is None."""
        return self.get(key) or WrittenValue(None, self.location)

    def has_any(self, *keys: str) -> bool:
        """Return whether this is a mapping with one of these keys."""
        return any(self.get(key) for key in keys)

    def items(self) -> Iterator[tuple[str, WrittenValue]]:
        """Yield the keys and values of a mapping. An absent one has none."""
        for key in self.value or ():
            yield key, self[key]

    def each(self) -> list[WrittenValue]:
        """Return the items of a list. One item may be written without the list."""
        if self.value is None:
            return []
        if not isinstance(self.value, YamlList):
            return [self]
        items = []
        for value, line in zip(self.value, self.value.lines, strict=True):
            items.append(WrittenValue(value, Location(self.location.file, line)))
        return items

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, int | float)

    @property
    def text(self) -> str:
        """The value as one line of text, which is empty if it is absent."""
        if self.value is None:
            return ""
        if self.is_number:
            return spelled(self.number)
        return " ".join(self.value.split())

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(item.text for item in self.each())

    @property
    def number(self) -> Number:
        """The value as an exact number. Anything else is an error."""
        is_finite = not isinstance(self.value, float) or math.isfinite(self.value)
        number = parse_number(str(self.value)) if is_finite else None
        if number is None:
            raise self.error(f"{self.value!r} must be a number")
        return number

    def optional_number(self, key: str) -> Number | None:
        """Return the number under a key, or None if the key is absent."""
        written = self.get(key)
        return written.number if written else None

    def optional_text(self, key: str) -> str | None:
        """Return the text under a key, or None if the key is absent."""
        written = self.get(key)
        return written.text if written else None

    def with_value(self, value: object) -> WrittenValue:
        """Return another value at this location, such as this one's key or a part of its text."""
        return WrittenValue(value, self.location)

    def error(self, reason: str) -> CatconvError:
        """Return an error at this location, for the caller to raise."""
        return CatconvError(reason, *self.location)

"""A value of a rulebook that knows where it was written, so that an error in it can name the file and line."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import Number, parse_amount, parse_limit, parse_number
from catconv.findings import Location
from catconv.formats.yaml.parser import YamlList, YamlMap


class WrittenValue:
    """A YAML value and its location. Its shape is what the schema allows. A number also has its `spelling`."""

    __slots__ = ("location", "spelling", "value")

    def __init__(self, value: Any, location: Location, spelling: str = "") -> None:
        self.spelling = spelling
        self.value = value
        self.location = location

    def get(self, key: str) -> WrittenValue | None:
        """Return the value of a key, or None if it is absent or this is no mapping."""
        if not isinstance(self.value, YamlMap) or key not in self.value:
            return None
        location = Location(self.location.file, self.value.lines[key])
        return WrittenValue(self.value[key], location, self.value.spellings.get(key, ""))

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
        for index, value in enumerate(self.value):
            location = Location(self.location.file, self.value.lines[index])
            items.append(WrittenValue(value, location, self.value.spellings.get(index, "")))
        return items

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_number(self) -> bool:
        """Whether it is an amount, however that is typed."""
        return not isinstance(self.value, dict | list) and parse_amount(self.text) is not None

    @property
    def text(self) -> str:
        """The value as one line of text, spelled as it was typed. It is empty if it is absent."""
        if self.value is None:
            return ""
        return self.spelling or " ".join(self.value.split())

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(item.text for item in self.each())

    @property
    def number(self) -> Number:
        """The value as an amount, in which `2.000` is two thousand. Anything else is an error."""
        number = parse_amount(self.text)
        if number is None:
            raise self.error(f"{self.text!r} must be a number")
        return number

    @property
    def decimal(self) -> Number:
        """The value as a factor or a stat, in which `1.500` is one and a half."""
        number = parse_number(self.text)
        return self.number if number is None else number

    @property
    def limit(self) -> Number:
        """The value as a limit, which may leave no doubt."""
        try:
            return parse_limit(self.text)
        except ValueError as error:
            raise self.error(f"the limit {error}") from None

    def optional_decimal(self, key: str) -> Number | None:
        """Return the factor or stat under a key, or None if the key is absent."""
        written = self.get(key)
        return written.decimal if written else None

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

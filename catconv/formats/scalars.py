"""An attribute's value, between its spelling in XML and its type in JSON."""

import re
from functools import lru_cache
from math import isfinite
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import spelled
from catconv.formats.node import Scalar

JsonScalar = str | bool | int | float

# At most fifteen digits, which a JavaScript number holds exactly.
_PLAIN_NUMBER = re.compile(r"0|(?=.{1,15}\Z)-?(?:[1-9][0-9]*|(?:0|[1-9][0-9]*)\.[0-9]*[1-9])")
_TRAILING_ZEROS = re.compile(r"(-?[0-9]+)(?:\.0+|(\.[0-9]*[1-9])0+)")
_TEXT_FIELDS = ("name", "description", "annotation", "error", "warning", "info")


def as_text(value: Scalar) -> str:
    """A value as XML spells it."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        if "e" not in (text := repr(value)):
            return text
        from decimal import Decimal

        return f"{Decimal(text):f}"
    return spelled(value)


def given_text(value: Scalar) -> str:
    """The same for a value that a program has worked out, in which a whole float is a whole number."""
    if isinstance(value, float) and not isfinite(value):
        raise CatconvError(f"{value} is not a number that a file can hold")
    return as_text(int(value) if isinstance(value, float) and value.is_integer() else value)


@lru_cache(maxsize=4096)
def by_look(text: str) -> JsonScalar:
    """A value as New Recruit types it, but text that would not read back the same, such as `007`, stays text."""
    if text in ("true", "false"):
        return text == "true"
    if _PLAIN_NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return text


@lru_cache(maxsize=4096)
def as_decimal(text: str) -> JsonScalar:
    """The same for an attribute that holds a decimal, in which `5.0` is 5."""
    padded = _TRAILING_ZEROS.fullmatch(text)
    value = by_look(padded[1] + (padded[2] or "") if padded else text)
    return text if isinstance(value, str) else value


def changes_text(modifier: Any) -> bool:
    """Whether a modifier's value is a piece of text, in which `2.0` is not `2`."""
    return modifier.get("type") in ("append", "prepend", "replace") or modifier.get("field") in _TEXT_FIELDS

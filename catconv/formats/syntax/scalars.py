"""An attribute's value, between its spelling in XML and its type in JSON."""

import re
from functools import lru_cache
from math import isfinite
from typing import Any

from catconv.errors import CatconvError, LimitError
from catconv.exact import MAX_DIGITS, Number, is_too_long, parse_number, spelled
from catconv.formats.node import Node, Scalar
from catconv.formats.table import TEXT_FIELDS, TEXT_MODIFIER_TYPES

JsonScalar = str | bool | int | float

# At most fifteen digits, which a JavaScript number holds exactly.
_PLAIN_NUMBER = re.compile(r"0|(?=.{1,15}\Z)-?(?:[1-9][0-9]*|(?:0|[1-9][0-9]*)\.[0-9]*[1-9])")
_TRAILING_ZEROS = re.compile(r"(?P<whole>-?[0-9]+)(?:\.0+|(?P<fraction>\.[0-9]*[1-9])0+)")


def as_text(value: Scalar) -> str:
    """Return a value as XML spells it."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return _without_exponent(value)
    return spelled(value)


def _without_exponent(number: float) -> str:
    text = repr(number)
    if "e" not in text:
        return text
    from decimal import Decimal  # Slow to import, and seldom needed.

    return f"{Decimal(text):f}"


def given_text(value: Scalar) -> str:
    """Return the XML spelling of a value that a program has worked out, in which a whole float is a whole number."""
    if isinstance(value, float):
        if not isfinite(value):
            raise CatconvError(f"{value} is not a number that a file can hold")
        if value.is_integer():
            value = int(value)
    return as_text(value)


@lru_cache(maxsize=4096)
def by_look(text: str) -> JsonScalar:
    """Return a value as New Recruit types it. Text that would not read back the same, such as `007`, stays text."""
    if text in ("true", "false"):
        return text == "true"
    if not _PLAIN_NUMBER.fullmatch(text):
        return text
    if "." in text:
        return float(text)
    return int(text)


@lru_cache(maxsize=4096)
def as_decimal(text: str) -> JsonScalar:
    """Return the value of an attribute that holds a decimal. This is `by_look`, but `5.0` is 5 and `0.50` is 0.5."""
    shortest = text
    padded = _TRAILING_ZEROS.fullmatch(text)
    if padded:
        shortest = padded["whole"] + (padded["fraction"] or "")
    value = by_look(shortest)
    if isinstance(value, str):
        return text
    return value


def number_in(node: Node, name: str) -> Number | None:
    """Return an attribute as a number, or None if it is none. One that is too long is refused, and not taken for 0."""
    text = node.get(name)
    value = parse_number(text)
    if value is None and text and is_too_long(text):
        reason = f"has a {name} past the limit of {MAX_DIGITS} digits, and 2 in an exponent"
        raise LimitError(reason, *node.location)
    return value


def changes_text(modifier: Any) -> bool:
    """Return whether a modifier's value is a piece of text, in which `2.0` is not `2`."""
    return modifier.get("type") in TEXT_MODIFIER_TYPES or modifier.get("field") in TEXT_FIELDS

"""Exact numbers: 0.1 + 0.2 fits a limit of 0.3, and three thirds are one.

A whole value is always an `int`, since `Fraction` is many times slower.
"""

import re
from fractions import Fraction

Number = int | Fraction
# An amount of each cost type, by its name.
Costs = dict[str, Number]

# The bounds on digits keep a value such as 1e999999999 from taking the machine's memory.
_MOST_DIGITS = 40
_DECIMAL = re.compile(r"\s*[-+]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})([eE][-+]?\d{1,2})?\s*", re.ASCII)
_ROUNDED_PLACES = 6


def parse_number(text: str) -> Number | None:
    """Return the value of a decimal such as `5`, `-1.0` or `2.5E3`, or None if the text is not one."""
    # Nearly every number in a game's data is like `5` or `5.0`, and needs neither the pattern nor a fraction.
    if len(text) <= _MOST_DIGITS:
        if text.isdecimal():
            return int(text)
        if text.endswith(".0") and text[:-2].isdecimal():
            return int(text[:-2])
    if _DECIMAL.fullmatch(text):
        return reduced(Fraction(text))
    return None


def reduced(value: Number) -> Number:
    """Return the value as an `int` if it is whole."""
    return value.numerator if value.denominator == 1 else value


def quotient(dividend: Number, divisor: Number) -> Number:
    """Return the exact result of a division, as an `int` if it is whole."""
    whole, rest = divmod(dividend, divisor)
    return Fraction(dividend, divisor) if rest else whole


def spelled(value: Number) -> str:
    """Return a number as a decimal, rounded to six places if it has no exact decimal form."""
    if value.denominator == 1:
        return str(value.numerator)
    places = _decimal_places(value.denominator)
    scaled = round(value * 10**places)
    sign = "-" if scaled < 0 else ""
    whole, part = divmod(abs(scaled), 10**places)
    return f"{sign}{whole}.{part:0{places}}".rstrip("0").rstrip(".")


def _decimal_places(denominator: int) -> int:
    """Return how many places a fraction with this denominator takes: 3 for eighths, and 6 for thirds."""
    for places in range(1, _MOST_DIGITS + 1):
        if 10**places % denominator == 0:
            return places
    return _ROUNDED_PLACES

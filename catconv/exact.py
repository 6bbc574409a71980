"""Exact numbers: 0.1 + 0.2 fits a limit of 0.3, and three thirds are one.

A whole value is always an `int`, since `Fraction` is many times slower.
"""

import re
from fractions import Fraction

Number = int | Fraction

# The bounds on digits keep a value such as 1e999999999 from taking the machine's memory.
_DECIMAL = re.compile(r"\s*[-+]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})([eE][-+]?\d{1,2})?\s*", re.ASCII)


def parse_number(text: str) -> Number | None:
    """The value of a decimal such as `5`, `-1.0` or `2.5E3`, or None if the text is not one."""
    if text.isdecimal() and len(text) <= 40:
        return int(text)
    if text.endswith(".0") and text[:-2].isdecimal() and len(text) <= 40:
        return int(text[:-2])
    return reduced(Fraction(text)) if _DECIMAL.fullmatch(text) else None


def reduced(value: Number) -> Number:
    return value.numerator if value.denominator == 1 else value


def quotient(dividend: Number, divisor: Number) -> Number:
    whole, rest = divmod(dividend, divisor)
    return Fraction(dividend, divisor) if rest else whole


def spelled(value: Number) -> str:
    """A number as a decimal, rounded to six places if it has no exact decimal form."""
    if value.denominator == 1:
        return str(value.numerator)
    places = next((n for n in range(1, 41) if 10**n % value.denominator == 0), 6)
    scaled = round(value * 10**places)
    whole, part = divmod(abs(scaled), 10**places)
    return f"{'-' if scaled < 0 else ''}{whole}.{part:0{places}}".rstrip("0").rstrip(".")


Costs = dict[str, Number]

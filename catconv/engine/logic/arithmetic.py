"""What each type of modifier does to a number or a text.

`increment 2`, applied three times, turns the number 10 into 16 and the text `D6+1` into `D12+7`. A result that cannot
be had, or that would fill the memory, is an `ArithmeticError`.

A new type is declared in `formats.table`, and gets its operation and its stage here.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from fractions import Fraction

from catconv.data.logic import Modifier
from catconv.engine.apps import App
from catconv.exact import Number, parse_number, quotient, reduced, spelled

_MOST_BITS = 512
_MOST_CHARACTERS = 1 << 20
_NUMBER = re.compile(r"-?\d{1,40}(?:\.\d{1,40})?")


def _bits(value: Number) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _bounded(value: Number) -> Number:
    if _bits(value) > _MOST_BITS:
        raise OverflowError
    return reduced(value)


def _power(base: Number, exponent: Number) -> Number:
    # The size is checked first, since working out a huge power would take too long.
    if abs(base) not in (0, 1) and max(exponent, -exponent) * _bits(base) > _MOST_BITS:
        raise OverflowError
    if exponent.denominator == 1:
        return Fraction(base) ** exponent.numerator
    if base < 0:
        raise OverflowError
    # A root has no exact value. Twelve digits leave out the error of floating point.
    return Fraction(f"{float(base) ** float(exponent):.12g}")


def _geometric_series(ratio: Number, terms: Number) -> Number:
    """Return 1 + ratio + ratio² + …, to so many terms."""
    if ratio == 1:
        return terms
    return quotient(_power(ratio, terms) - 1, ratio - 1)


# The result for the current number, the modifier's value and how many times it applies.
OPERATIONS: dict[str, Callable[[Number, Number, Number], Number]] = {
    "set": lambda current, value, times: value,
    "increment": lambda current, value, times: current + value * times,
    "decrement": lambda current, value, times: current - value * times,
    "multiply": lambda current, value, times: current * value * times,
    "divide": lambda current, value, times: quotient(current, value * times),
    "modulo": lambda current, value, times: current % value,
    "power": lambda current, value, times: _power(current, value * times),
    "exponent": lambda current, value, times: current * _power(value, times),
    "triangular": lambda current, value, times: current + quotient(value * times * (times + 1), 2),
    "floor": lambda current, value, times: max(current, value),
    "ceil": lambda current, value, times: min(current, value),
    "cumulative-add": lambda current, value, times: current + quotient(value * (times + 1), 2),
    "cumulative-multiply": lambda current, value, times: current * value * _geometric_series(value, times),
    "cumulative-power": lambda current, value, times: quotient(current * _geometric_series(value, times), times),
}
# New Recruit applies the modifiers of a field stage by stage, and within a stage as listed.
STAGES = {
    **dict.fromkeys(("set", "add", "remove", "set-primary", "unset-primary"), 1),
    **dict.fromkeys(("append", "prepend"), 2),
    **dict.fromkeys(("increment", "decrement", "multiply", "divide", "modulo", "power", "exponent", "triangular"), 3),
    **dict.fromkeys(("floor", "ceil"), 4),
    **dict.fromkeys(("cumulative-add", "cumulative-multiply", "cumulative-power", "replace"), 5),
}
# Condition groups that work out one number from their members' counts.
COMBINATIONS: dict[str, Callable[[Number, Number], Number]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": quotient,
    "modulo": operator.mod,
    "power": _power,
    "min": min,
    "max": max,
}


def combine(group_type: str, values: list[Number]) -> Number:
    """Return the result of an arithmetic condition group, from left to right. That of an empty one is 0."""
    if not values:
        return 0
    operation = COMBINATIONS[group_type]
    result = values[0]
    for value in values[1:]:
        result = _bounded(operation(result, value))
    return result


def modify_number(current: Number, modifier: Modifier, times: Number) -> Number:
    """Return a number after one modifier. A modifier that is for texts, or whose value is no number, leaves it."""
    operation = OPERATIONS.get(modifier.type)
    if operation is None or modifier.number is None:
        return current
    return _bounded(operation(current, modifier.number, times))


def modify_text(current: str, modifier: Modifier, times: Number, app: App) -> str:
    """Return a text after one modifier."""
    if edit := modifier.node.document.text_edits.get(modifier.node):
        return edit(current, times)
    if modifier.type == "set":
        return modifier.value
    if modifier.type in ("append", "prepend"):
        copies = 1 if app.appends_once else max(int(times), 0)
        return _join(current, modifier, copies)
    if modifier.type == "replace":
        return _replace(current, modifier)
    if modifier.type in OPERATIONS and modifier.number is not None:
        return _modify_numbers_in(current, modifier, times, app)
    return current


def _modify_numbers_in(text: str, modifier: Modifier, times: Number, app: App) -> str:
    def modify(digits: str) -> str:
        return spelled(modify_number(parse_number(digits) or 0, modifier, times))

    # `+1` is taken as a text with a number in it, so that it keeps its sign.
    if parse_number(text) is not None and not text.lstrip().startswith("+"):
        return modify(text)
    # BattleScribe has only these two types. The others are New Recruit's, and follow it in any roster.
    if not app.arithmetic_inside_text and modifier.type in ("increment", "decrement"):
        return text
    if text:
        return _substitute(text, _NUMBER, modifier, modify)
    # An empty text counts as 0, but has nothing to keep within a bound.
    if modifier.type in ("floor", "ceil"):
        return text
    return modify("0")


def _join(current: str, modifier: Modifier, copies: int) -> str:
    """Append or prepend the modifier's value so many times."""
    unless_present = modifier.node.get("skipIfPresent")
    if unless_present and unless_present in current:
        return current
    separator = modifier.node.get("join", " ")
    if copies * (len(modifier.value) + len(separator) + 1) > _MOST_CHARACTERS:
        raise OverflowError

    parts = [modifier.value] * copies
    if current and modifier.type == "append":
        parts.insert(0, current)
    elif current:
        parts.append(current)
    return separator.join(parts)


def _replace(current: str, modifier: Modifier) -> str:
    """Replace the modifier's `arg` with its value. Without an `arg`, it only fills an empty text."""
    old = modifier.node.get("arg")
    if not old:
        return current or modifier.value
    if current.count(old) * len(modifier.value) > _MOST_CHARACTERS:
        raise OverflowError
    return _substitute(current, re.compile(re.escape(old)), modifier, lambda _: modifier.value)


def _substitute(text: str, pattern: re.Pattern[str], modifier: Modifier, change: Callable[[str], str]) -> str:
    """Change every match, or the one at the modifier's `position`: 1 is the first and -1 the last."""
    position = int(parse_number(modifier.node.get("position")) or 0)
    if not position:
        return pattern.sub(lambda match: change(match[0]), text)
    matches = list(pattern.finditer(text))
    if abs(position) > len(matches):
        return text
    index = position - 1 if position > 0 else position
    match = matches[index]
    return text[: match.start()] + change(match[0]) + text[match.end() :]

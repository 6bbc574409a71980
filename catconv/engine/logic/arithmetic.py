"""What each type of modifier does to a number or a text. A result that cannot be had is an `ArithmeticError`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import reduce

from catconv.data.logic import Modifier
from catconv.engine.apps import App
from catconv.exact import Number, parse_number, quotient, reduced, spelled

_MOST_BITS = 512
_MOST_CHARACTERS = 1 << 20
_NUMBER = re.compile(r"-?\d{1,40}(?:\.\d{1,40})?")


def _power(base: Number, exponent: Number) -> Number:
    if abs(base) not in (0, 1) and max(exponent, -exponent) * _bits(base) > _MOST_BITS:
        raise OverflowError
    if exponent.denominator == 1:
        return Fraction(base) ** exponent.numerator
    if base < 0:
        raise OverflowError
    return Fraction(f"{float(base) ** float(exponent):.12g}")


def _bits(value: Number) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _series(ratio: Number, terms: Number) -> Number:
    """1 + ratio + ratio² + …"""
    return terms if ratio == 1 else quotient(_power(ratio, terms) - 1, ratio - 1)


# The result for a current value n, the modifier's value v and k applications.
_OPERATIONS: dict[str, Callable[[Number, Number, Number], Number]] = {
    "set": lambda n, v, k: v,
    "increment": lambda n, v, k: n + v * k,
    "decrement": lambda n, v, k: n - v * k,
    "multiply": lambda n, v, k: n * v * k,
    "divide": lambda n, v, k: quotient(n, v * k),
    "modulo": lambda n, v, k: n % v,
    "power": lambda n, v, k: _power(n, v * k),
    "exponent": lambda n, v, k: n * _power(v, k),
    "triangular": lambda n, v, k: n + quotient(v * k * (k + 1), 2),
    "floor": lambda n, v, k: max(n, v),
    "ceil": lambda n, v, k: min(n, v),
    "cumulative-add": lambda n, v, k: n + quotient(v * (k + 1), 2),
    "cumulative-multiply": lambda n, v, k: n * v * _series(v, k),
    "cumulative-power": lambda n, v, k: quotient(n * _series(v, k), k),
}
# The step in which New Recruit applies each type.
STEPS = {
    **dict.fromkeys(("set", "add", "remove", "set-primary", "unset-primary"), 1),
    **dict.fromkeys(("append", "prepend"), 2),
    **dict.fromkeys(("increment", "decrement", "multiply", "divide", "modulo", "power", "exponent", "triangular"), 3),
    **dict.fromkeys(("floor", "ceil"), 4),
    **dict.fromkeys(("cumulative-add", "cumulative-multiply", "cumulative-power", "replace"), 5),
}
# Condition groups that work out one number from their members' counts, from left to right.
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


def _bounded(value: Number) -> Number:
    if _bits(value) > _MOST_BITS:
        raise OverflowError
    return reduced(value)


def combined(kind: str, values: list[Number]) -> Number:
    return reduce(lambda left, right: _bounded(COMBINATIONS[kind](left, right)), values) if values else 0


def changed_number(current: Number, modifier: Modifier, times: Number) -> Number:
    operation = _OPERATIONS.get(modifier.type)
    if operation is None or modifier.number is None:
        return current
    return _bounded(operation(current, modifier.number, times))


def changed_text(current: str, modifier: Modifier, times: Number, app: App) -> str:
    kind = modifier.type
    if kind == "set":
        return modifier.value
    if kind in ("append", "prepend"):
        return _joined(current, modifier, 1 if app.appends_once else max(int(times), 0))
    if kind == "replace":
        return _replaced(current, modifier)
    if kind not in _OPERATIONS or modifier.number is None:
        return current
    if (number := parse_number(current)) is not None and not current.lstrip().startswith("+"):
        return spelled(changed_number(number, modifier, times))
    if not app.arithmetic_inside_text and kind in ("increment", "decrement"):
        return current
    if not current:
        return current if kind in ("floor", "ceil") else spelled(changed_number(0, modifier, times))
    return _substituted(
        current, _NUMBER, modifier, lambda found: spelled(changed_number(parse_number(found) or 0, modifier, times))
    )


def _joined(current: str, modifier: Modifier, copies: int) -> str:
    present = modifier.node.get("skipIfPresent")
    if present and present in current:
        return current
    joint = modifier.node.get("join", " ")
    if copies * (len(modifier.value) + len(joint) + 1) > _MOST_CHARACTERS:
        raise OverflowError
    parts = [current] * bool(current) + [modifier.value] * copies
    return joint.join(parts if modifier.type == "append" else reversed(parts))


def _replaced(current: str, modifier: Modifier) -> str:
    old = modifier.node.get("arg")
    if not old:
        return current or modifier.value
    if current.count(old) * len(modifier.value) > _MOST_CHARACTERS:
        raise OverflowError
    return _substituted(current, re.compile(re.escape(old)), modifier, lambda _: modifier.value)


def _substituted(text: str, pattern: re.Pattern[str], modifier: Modifier, new: Callable[[str], str]) -> str:
    """Change every match, or the one at the modifier's `position`: 1 is the first and -1 the last."""
    position = int(parse_number(modifier.node.get("position")) or 0)
    if not position:
        return pattern.sub(lambda found: new(found[0]), text)
    matches = list(pattern.finditer(text))
    if abs(position) > len(matches):
        return text
    found = matches[position - 1 if position > 0 else position]
    return text[: found.start()] + new(found[0]) + text[found.end() :]

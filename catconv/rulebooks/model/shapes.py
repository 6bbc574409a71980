"""The text of a stat, read into its shape and its parts.

`Hits/4, Jump/8"` is a list of two ratings, whose part `Jump` is the figure `8"`. `d3/d6+4` is a pair, whose part `2` is
dice, whose part `bonus` is `+4`. Each part knows where it stands in the whole text, so that a change to it leaves the
rest as it was typed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from catconv.exact import Number, parse_number
from catconv.names import folded

DICE_PARTS = ("count", "die", "sides", "bonus")
SPAN_PARTS = ("min", "max")

_DIGITS = r"\d{1,40}(?:\.\d{1,40})?"
# What may follow a number: `4+`, `6"`, `5*`, `20 cm`. An `x` is no unit, since `2x` is a factor.
_UNIT = r"(?: ?(?![xX]\b)[^\W\d]{1,6}\b)?[+\"”″'’*%°†]*"
FIGURE_PATTERN = re.compile(rf"(?P<sign>[-+−–]?)(?P<digits>{_DIGITS}){_UNIT}")
_SPAN = re.compile(rf"(?P<min>{_DIGITS}{_UNIT}) ?(?:[-–—]|to) ?(?P<max>{_DIGITS}{_UNIT})")
# German books write `W6`.
DICE_PATTERN = re.compile(
    r"(?P<count>\d{0,9})(?P<times> ?[x×] ?)?(?P<die>[dw](?P<sides>\d{1,9}))"
    rf"(?P<bonus>(?: ?\+ ?\d{{0,9}}[dw]\d{{1,9}}| ?[-+−–] ?{_DIGITS}){{0,9}}){_UNIT}",
    re.IGNORECASE,
)
_ADDED_TO_DICE = re.compile(rf"(?P<sign>[-+−–]) ?(?:(?P<count>\d*)[dDwW](?P<sides>\d+)|(?P<digits>{_DIGITS}))")
_NAME = r"(?P<name>[^\W\d][^(/:]*?)"
_RATINGS = (
    re.compile(rf"{_NAME} ?\((?P<value>.+)\)"),  # PD (2)
    re.compile(rf"{_NAME} ?: ?(?P<value>.+)"),  # Arc: F
    re.compile(rf"{_NAME} ?/ ?(?P<value>[-+]?[dD]?\d.*)"),  # Hits/4
    re.compile(rf"{_NAME} (?P<value>[-+]?[dD]?\d[^ ]*)"),  # Thrown 6"
)
_WITH_A_SECOND = re.compile(r"(?P<first>[^(]+?) ?\((?P<second>[^()]+)\)")  # 3+ (5+)
_NUMBER = re.compile(rf"-?{_DIGITS}")
_NOTHING = re.compile(r"[-–—]*")
# A comma between two digits is part of a number.
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_OR = re.compile(" or ")
_SLASH = re.compile("/")
# No stat is longer, or nested deeper. Such a text is prose, which is not worth the time to search it.
_LONGEST = 1000
_MOST_MARKS = 100


class Shape(StrEnum):
    """What kind of text a stat is."""

    NOTHING = "nothing"  # -
    FIGURE = "a figure"  # 4+
    DICE = "dice"  # 2xD6+1
    SPAN = "a span"  # 12-48"
    PAIR = "a pair"  # 4+/6+, and also three or more
    RATING = "a rating"  # PD (2)
    LIST = "a list"  # Heavy, Piercing/1
    CHOICE = "a choice"  # 2xD6 or D10
    WORDS = "words"  # As user


class StatDice(NamedTuple):
    """`count` dice of so many `sides`, plus a number and `further` dice, each as a count and its sides."""

    count: int  # type: ignore[assignment]  # It hides `tuple.count`.
    sides: int
    bonus: Number = 0
    further: tuple[tuple[int, int], ...] = ()
    is_separate: bool = False  # It is written `2xD6`, and not `2D6`.


class StatValue(NamedTuple):
    """A stat's text, or a part of it that begins at `start`. A rating's `parts` are its name and its value."""

    shape: Shape
    text: str
    start: int = 0
    parts: tuple[StatValue, ...] = ()

    @property
    def name(self) -> str:
        """What it is called as a keyword: `PD` for `PD (2)`, and `Heavy` for `Heavy`."""
        return self.parts[0].text if self.shape is Shape.RATING else self.text

    @property
    def keywords(self) -> tuple[StatValue, ...]:
        """The items of a list. Anything else is a list of one, and a dash of none."""
        if self.shape is Shape.NOTHING:
            return ()
        return self.parts if self.shape is Shape.LIST else (self,)

    @property
    def number(self) -> Number | None:
        """The number of a figure: 4 for `4+`."""
        found = FIGURE_PATTERN.fullmatch(self.text) if self.shape is Shape.FIGURE else None
        return _signed_number(found) if found else None

    @property
    def dice(self) -> StatDice | None:
        """What is rolled, if it is dice."""
        found = DICE_PATTERN.fullmatch(self.text) if self.shape is Shape.DICE else None
        if found is None:
            return None
        bonus: Number = 0
        further = []
        for added in _ADDED_TO_DICE.finditer(found["bonus"]):
            if added["sides"]:
                further.append((int(added["count"] or 1), int(added["sides"])))
            else:
                bonus += _signed_number(added)
        count = int(found["count"] or 1)
        return StatDice(count, int(found["sides"]), bonus, tuple(further), is_separate=bool(found["times"]))

    def part(self, name: str) -> StatValue | None:
        """Return the part of this name, or None if it has none."""
        word = name.casefold()
        if word.isdecimal():
            return self._numbered_part(int(word))
        for keyword in self.keywords:
            if keyword.shape is Shape.RATING and folded(keyword.name) == folded(name):
                return keyword.parts[1]
        if self.shape is Shape.SPAN and word in SPAN_PARTS:
            return self.parts[SPAN_PARTS.index(word)]
        # A plain range reaches from nothing up to its figure.
        if self.shape is Shape.FIGURE and word == "max":
            return self
        if word in DICE_PARTS:
            return self._part_of_dice(word)
        return None

    def at(self, path: Iterable[str]) -> StatValue | None:
        """Return the part of a part, and so on. With no names it is the whole."""
        value: StatValue | None = self
        for name in path:
            value = value.part(name) if value else None
        return value

    def _numbered_part(self, number: int) -> StatValue | None:
        # `As rider/5+` is a pair, though it looks like a rating.
        has_a_slash = self.shape is Shape.RATING and len(_split(self.text, 0, _SLASH)) > 1
        is_divided = has_a_slash or self.shape in (Shape.PAIR, Shape.CHOICE, Shape.LIST, Shape.SPAN)
        parts = self.parts if is_divided else (self,)
        return parts[number - 1] if 1 <= number <= len(parts) else None

    def _part_of_dice(self, word: str) -> StatValue | None:
        """Return a part of dice. One that goes without saying, as the count of `D6` does, has its usual value."""
        found = DICE_PATTERN.fullmatch(self.text) if self.shape is Shape.DICE else None
        if found is None:
            return None
        text = found[word].replace(" ", "") or ("1" if word == "count" else "0")
        if DICE_PATTERN.fullmatch(text.removeprefix("+")):
            text = text.removeprefix("+")
        return _read(text, self.start + found.start(word))


@lru_cache(maxsize=4096)
def shape_of(text: str) -> StatValue:
    """Return the text of a stat or an ability, with its shape and parts."""
    if len(text) > _LONGEST or sum(map(text.count, "(/:")) > _MOST_MARKS:
        return StatValue(Shape.WORDS, text)
    return _read(text, 0)


def number_in(text: str, part: Iterable[str] = ()) -> Number | None:
    """Return the first number in a stat or in a part of it, if it has one: 4 for `4+`, and 6 for its `2` in `4+/6+`."""
    value = shape_of(text).at(part)
    if value is None:
        return None
    whole = parse_number(value.text)
    if whole is not None:
        return whole
    found = _NUMBER.search(value.text)
    return parse_number(found[0]) if found else None


def _read(text: str, start: int) -> StatValue:
    start += len(text) - len(text.lstrip())
    text = text.strip()
    if _NOTHING.fullmatch(text):
        return StatValue(Shape.NOTHING, text, start)
    if DICE_PATTERN.fullmatch(text):
        return StatValue(Shape.DICE, text, start)
    if FIGURE_PATTERN.fullmatch(text):
        return StatValue(Shape.FIGURE, text, start)
    if span := _SPAN.fullmatch(text):
        return StatValue(Shape.SPAN, text, start, _groups(span, start, *SPAN_PARTS))
    for shape, separator in (Shape.LIST, _COMMA), (Shape.CHOICE, _OR):
        if divided := _divided(shape, text, start, separator):
            return divided
    for pattern in _RATINGS:
        rating = pattern.fullmatch(text)
        if rating and not DICE_PATTERN.fullmatch(rating["name"]):
            return StatValue(Shape.RATING, text, start, _groups(rating, start, "name", "value"))
    if pair := _divided(Shape.PAIR, text, start, _SLASH):
        return pair
    if bracketed := _WITH_A_SECOND.fullmatch(text):
        return StatValue(Shape.PAIR, text, start, _groups(bracketed, start, "first", "second"))
    return StatValue(Shape.WORDS, text, start)


def _groups(found: re.Match[str], start: int, *names: str) -> tuple[StatValue, ...]:
    return tuple(_read(found[name], start + found.start(name)) for name in names)


def _divided(shape: Shape, text: str, start: int, separator: re.Pattern[str]) -> StatValue | None:
    pieces = _split(text, start, separator)
    if len(pieces) == 1:
        return None
    return StatValue(shape, text, start, tuple(_read(*piece) for piece in pieces))


def _split(text: str, start: int, separator: re.Pattern[str]) -> list[tuple[str, int]]:
    """Return the pieces between the separators that are outside brackets, each with its start."""
    pieces = []
    begin = 0
    for found in separator.finditer(text):
        if text.count("(", 0, found.start()) <= text.count(")", 0, found.start()):
            pieces.append((text[begin : found.start()], start + begin))
            begin = found.end()
    return [*pieces, (text[begin:], start + begin)]


def _signed_number(found: re.Match[str]) -> Number:
    number = parse_number(found["digits"]) or 0
    return number if found["sign"] in ("", "+") else -number

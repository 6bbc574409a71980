"""Reading conditions, amounts, prices and edits, and checking the names in them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction

from catconv.exact import Number, reduced
from catconv.findings import Location
from catconv.names import did_you_mean
from catconv.rulebooks.model.book import Charge
from catconv.rulebooks.model.language import (
    ANYTHING,
    BOUGHT,
    FOREIGN,
    KINDS,
    LIMIT,
    MODELS,
    UNLIMITED,
    Amount,
    At,
    Compare,
    Condition,
    Is,
    Joined,
    LookupTable,
    Measure,
    Measured,
    Not,
    OnSheet,
    Scaled,
    Scope,
    Stat,
    Sum,
    ValueEdit,
    both,
)
from catconv.rulebooks.model.static import is_on_paper
from catconv.rulebooks.model.written import WrittenValue

_NUMBER = r"(-?\d+(?:\.\d+)?)"
_PERCENT = re.compile(rf"{_NUMBER} ?%")
_PER_MODELS = re.compile(rf"{_NUMBER} per (\d+)(?: models?)?")
_PRICE_PER = re.compile(rf"\+?{_NUMBER} per (.+)")
_STEP = re.compile(r"([-+]\d+(?:\.\d+)?) ?[\"”″%a-z]*")
_RANGE = re.compile(r"(\d{1,9})(?: ?[-–] ?(\d{1,9})|(\+))?")
_SCOPES = {"army": Scope.ARMY, "force": Scope.FORCE, "unit": Scope.UNIT, "model": Scope.MODEL, "parent": Scope.PARENT}
_VALUE_KEYS = (*Measured, "stat", "value", "weights", "by")
_BOUND_KEYS = ("at least", "at most", "exactly")
# Tallies and lists that name each other can spell out more than there is time to evaluate.
_DEEPEST_DEFINITION = 12
_MOST_TERMS = 100_000


class Vocabulary:
    """A `closed` vocabulary knows every name of its game. A pack's is open, and keeps what it was asked for."""

    def __init__(self, fold: Callable[[str], str], closed: bool) -> None:
        self.fold = fold
        self.closed = closed
        self.known: dict[str, str] = {}
        self.stats: dict[str, str] = {}
        self.lists: dict[str, WrittenValue] = {}
        self.tallies: dict[str, tuple[str, WrittenValue]] = {}
        self.mentions: dict[str, Location] = {}
        self.mentioned_stats: dict[str, Location] = {}
        self._open: list[str] = []
        self._terms = 0

    def learn(self, names: Iterable[str]) -> None:
        for name in names:
            self.known.setdefault(self.fold(name), name)

    @contextmanager
    def defining(self, name: WrittenValue) -> Iterator[None]:
        """Guards the reading of something that may name others of its kind."""
        key = self.fold(name.text)
        self._terms += 1
        if key in self._open:
            raise name.error(f"{name.text!r} is defined by itself")
        if len(self._open) >= _DEEPEST_DEFINITION or self._terms > _MOST_TERMS:
            raise name.error(f"definitions rest on one another more than {_DEEPEST_DEFINITION} deep, or too often")
        self._open.append(key)
        try:
            yield
        finally:
            self._open.pop()

    def members(self, name: WrittenValue) -> list[WrittenValue]:
        """The names in a list, through the lists in it; or else the name itself."""
        listed = self.lists.get(self.fold(name.text))
        if listed is None:
            return [name]
        with self.defining(name):
            return [member for item in listed.each() for member in self.members(item)]

    def named(self, name: WrittenValue) -> Is:
        if name.text in KINDS:
            return KINDS[name.text]
        # A pack cannot refuse an unknown name, so `count: models` would count nothing.
        if not self.closed and name.text.removesuffix("s") in KINDS and self.fold(name.text) not in self.lists:
            return KINDS[name.text.removesuffix("s")]
        return Is(frozenset(self._checked(member) for member in self.members(name)), name.text)

    def _checked(self, name: WrittenValue) -> str:
        key = self.fold(name.text)
        if key not in self.known:
            if self.closed:
                raise name.error(f"nothing is called {name.text!r}{did_you_mean(name.text, self.known.values())}")
            self.mentions.setdefault(name.text, name.location)
        return key

    def stat(self, name: WrittenValue) -> str:
        if not self.closed:
            self.mentioned_stats.setdefault(name.text, name.location)
            return name.text
        if self.fold(name.text) not in self.stats:
            raise name.error(f"no profile has a stat {name.text!r}{did_you_mean(name.text, self.stats.values())}")
        return self.stats[self.fold(name.text)]

    def condition(self, written: WrittenValue) -> Condition:
        if isinstance(written.value, list):
            parts = [self.condition(item) for item in written.each()]
            names = [part for part in parts if isinstance(part, Is)]
            if len(names) < len(parts):
                return Joined(False, tuple(parts))
            return Is(frozenset().union(*(each.names for each in names)), " or ".join(each.label for each in names))
        if not written.is_mapping:
            return ANYTHING if written.text == "any" else self.named(written)
        parts = [read(self, value) for key, value in written.items() if (read := _CONDITIONS.get(key))]
        if any(written.get(key) for key in (*_VALUE_KEYS, *_BOUND_KEYS)):
            parts.append(self._comparison(written))
        return both(*parts)

    def _comparison(self, written: WrittenValue) -> Compare:
        value = self._value(written)
        if not any(written.get(key) for key in _BOUND_KEYS):
            raise written.error("this needs a bound: `at least`, `at most` or `exactly`")
        return Compare(value, *self.bounds(written))

    def bounds(self, written: WrittenValue) -> tuple[Amount | None, Amount | None]:
        """`1-3`, `2`, `2+`, `any`, or a mapping with `at least`, `at most` or `exactly`."""
        if not written.is_mapping:
            least, most = self.range(written)
            return least or None, most
        if exactly := written.get("exactly"):
            if written.get("at least") or written.get("at most"):
                raise exactly.error("`exactly` cannot stand with `at least` or `at most`")
            return (amount := self.amount(exactly)), amount
        low, high = (
            self.amount(bound) if (bound := written.get(key)) and bound.value != "any" else None
            for key in ("at least", "at most")
        )
        if isinstance(low, Number) and isinstance(high, Number) and low > high:
            raise written["at least"].error("`at least` is more than `at most`")
        return low, high

    def range(self, written: WrittenValue) -> tuple[int, int | None]:
        if written.value == "any":
            return 0, None
        found = _RANGE.fullmatch(written.text)
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise written.error(f"{written.text!r} must be a number or a range, such as 3, 1-3, 2+ or any")
        return int(found[1]), None if found[3] else int(found[2] or found[1])

    def amount(self, written: WrittenValue) -> Amount:
        if written.is_number:
            return written.number
        if isinstance(written.value, list):
            return Sum(tuple(map(self.amount, written.each())))
        if not written.is_mapping:
            return self._spoken(written)
        value = self._value(written)
        if not any(written.get(key) for key in ("times", "per", "when")):
            return value
        return Scaled(
            value,
            written["times"].number if written.get("times") else 1,
            written["per"].number if written.get("per") else None,
            written["round"].value == "up",
            self.condition(written["when"]) if written.get("when") else None,
        )

    def _spoken(self, written: WrittenValue) -> Amount:
        text = written.text
        if text == "limit":
            return LIMIT
        if found := _PERCENT.fullmatch(text):
            return Scaled(LIMIT, reduced(Fraction(found[1]) / 100))
        if (found := _PER_MODELS.fullmatch(text)) and int(found[2]):
            return Scaled(
                Measure(Measured.COUNT, MODELS, Scope.UNIT, or_here=True),
                written.saying(found[1]).number,
                int(found[2]),
            )
        if self.fold(text) not in self.tallies:
            guess = did_you_mean(text, ["limit", *(name for name, _ in self.tallies.values())])
            raise written.error(f"{text!r} is not a number, `limit`, a percentage, `1 per 3` or a tally{guess}")
        name, definition = self.tallies[self.fold(text)]
        with self.defining(written):
            return Sum((self.amount(definition),), name)

    def _value(self, written: WrittenValue) -> Amount:
        keys = [key for key in _VALUE_KEYS if written.get(key)]
        if len(keys) != 1:
            raise written.error(f"this needs exactly one of {', '.join(f'`{key}`' for key in _VALUE_KEYS)}")
        key, what, scope = keys[0], written[keys[0]], _SCOPES.get(written["in"].value)
        if key == "weights":
            counts = ((self.named(weight.saying(name)), weight.number) for name, weight in what.items())
            parts = tuple(Scaled(Measure(Measured.COUNT, named, scope), weight) for named, weight in counts)
            return Sum(parts, f"the weight of {', '.join(what.value)}")
        if key in list(Measured):
            return Measure(Measured(key), self.condition(what), scope)
        if scope:
            raise written["in"].error(f"`in` cannot stand with `{key}`")
        if key == "by":
            return self._table(what, written["rows"])
        return Stat(self.stat(what)) if key == "stat" else self.amount(what)

    def _table(self, by: WrittenValue, rows: WrittenValue) -> LookupTable:
        if not rows.value:
            raise by.error("`by` needs `rows`, such as {1: 0, 2: 2, 3: any}")
        read = {
            row.saying(key).number: UNLIMITED if row.value == "any" else self.amount(row) for key, row in rows.items()
        }
        return LookupTable(self.amount(by), tuple((key, read[key]) for key in sorted(read)))

    def price(self, written: WrittenValue) -> tuple[Charge, ...]:
        return tuple(self._charge(part)._replace(location=part.location) for part in written.each())

    def _charge(self, written: WrittenValue) -> Charge:
        if written.is_mapping:
            return Charge(written["pay"].number, self.condition(written["per"]) if written.get("per") else None)
        if written.is_number:
            return Charge(written.number)
        if found := _PRICE_PER.fullmatch(written.text):
            return Charge(written.saying(found[1]).number, self.named(written.saying(found[2])))
        raise written.error(f"{written.text!r} is not a price, such as 25 or `10 per model`")

    def edit(self, written: WrittenValue) -> ValueEdit:
        """A bare number is added, also one with a sign and a unit, as in `+1"`. Other bare text is set."""
        if not written.is_mapping:
            if step := _STEP.fullmatch(written.text):
                return ValueEdit(add=written.saying(step[1]).number)
            return ValueEdit(add=written.number) if written.is_number else ValueEdit(set=written.text)

        def number(key: str) -> Number | None:
            return written[key].number if written.get(key) else None

        return ValueEdit(
            written["set"].text if written.get("set") else None,
            written["append"].text if written.get("append") else None,
            self.amount(written["add"]) if written.get("add") else None,
            number("times"),
            number("at least"),
            number("at most"),
            tuple((old, new.text) for old, new in written["replace"].items()),
        )

    def edits(self, written: WrittenValue) -> dict[str, ValueEdit]:
        return {self.stat(edit.saying(name)): self.edit(edit) for name, edit in written.items()}


def _on_sheet(offered: bool, words: Vocabulary, written: WrittenValue) -> Condition:
    inner = words.condition(written)
    if not is_on_paper(inner):
        raise written.error("only names, `not`, `any`, `all`, `starts with` and `offered` can be asked here")
    return _in_a_game(OnSheet(offered, inner), words, written)


def _in_a_game(condition: Condition, words: Vocabulary, written: WrittenValue) -> Condition:
    if not words.closed:
        raise written.error("this asks about a game's statsheets, and a pack of rules has none")
    return condition


def _at(scope: Scope) -> Callable[[Vocabulary, WrittenValue], Condition]:
    return lambda words, written: At(scope, words.condition(written))


_CONDITIONS: dict[str, Callable[[Vocabulary, WrittenValue], Condition]] = {
    "is": Vocabulary.condition,
    "any": Vocabulary.condition,
    "all": lambda words, written: both(*map(words.condition, written.each())),
    "not": lambda words, written: Not(words.condition(written)),
    "has": lambda words, written: Compare(Measure(Measured.COUNT, words.condition(written)), 1, None),
    "lacks": lambda words, written: Compare(Measure(Measured.COUNT, words.condition(written)), None, 0),
    "bought": lambda words, written: both(_in_a_game(BOUGHT, words, written), words.condition(written)),
    "foreign": lambda words, written: both(_in_a_game(FOREIGN, words, written), BOUGHT, words.condition(written)),
    "starts with": lambda words, written: _on_sheet(False, words, written),
    "offered": lambda words, written: _on_sheet(True, words, written),
    "under": _at(Scope.PARENT),
    **{word: _at(_SCOPES[word]) for word in KINDS},
}

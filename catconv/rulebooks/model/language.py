"""The one vocabulary of rules, limits, prices and stats: conditions on a subject, and amounts counted from it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from catconv.exact import Number

# What `any` stands for in a row of a table.
UNLIMITED = 10**12


class Scope(StrEnum):
    """A way up from a subject. As one of its names, a scope also says what kind of subject it is."""

    ARMY = ":army"
    FORCE = ":force"
    UNIT = ":unit"
    MODEL = ":model"
    PARENT = ":parent"


class Measured(StrEnum):
    COUNT = "count"
    KINDS = "kinds"
    POINTS = "points"
    PRINTED_POINTS = "printed points"


@dataclass(frozen=True, eq=False)
class Is:
    """The subject has one of these names. `label` is how they were written."""

    names: frozenset[str]
    label: str


@dataclass(frozen=True, eq=False)
class Not:
    inner: Condition


@dataclass(frozen=True, eq=False)
class Joined:
    """With `every`, all of the parts hold; without, at least one."""

    every: bool
    parts: tuple[Condition, ...]


@dataclass(frozen=True, eq=False)
class At:
    scope: Scope
    inner: Condition


@dataclass(frozen=True, eq=False)
class OnSheet:
    """The book offers such a thing to the subject or, without `offered`, gives it one to start with."""

    offered: bool
    inner: Condition


class Foreign:
    """The subject belongs to a faction other than the army's."""


@dataclass(frozen=True, eq=False)
class Compare:
    value: Amount
    least: Amount | None
    most: Amount | None


Condition = Is | Not | Joined | At | OnSheet | Foreign | Compare


@dataclass(frozen=True, eq=False)
class Measure:
    """Something about whatever meets `of` in a subject: the subject itself and all in it, or its `direct` children.

    With a `scope` it is counted there. Where there is no such place it is 0, `or_here` counted in the subject.
    """

    measured: Measured
    of: Condition
    scope: Scope | None = None
    direct: bool = False
    or_here: bool = False


@dataclass(frozen=True, eq=False)
class Stat:
    name: str


class PointsLimit:
    """The agreed points, or the army's own total where none are agreed."""


@dataclass(frozen=True, eq=False)
class Sum:
    """A tally has a `label`."""

    parts: tuple[Amount, ...]
    label: str = ""


@dataclass(frozen=True, eq=False)
class Scaled:
    """`times` for each full `per` of the amount, while `when` holds."""

    inner: Amount
    times: Number = 1
    per: Number | None = None
    round_up: bool = False
    when: Condition | None = None


@dataclass(frozen=True, eq=False)
class LookupTable:
    """The last row whose key `by` has reached, or else the first."""

    by: Amount
    rows: tuple[tuple[Number, Amount], ...]


Amount = Number | Measure | Stat | PointsLimit | Sum | Scaled | LookupTable

ANYTHING = Joined(True, ())
FOREIGN = Foreign()
LIMIT = PointsLimit()
BOUGHT = Is(frozenset({":bought"}), "options")
KINDS = {
    word: Is(frozenset({scope}), f"{word}s")
    for word, scope in {"army": Scope.ARMY, "force": Scope.FORCE, "unit": Scope.UNIT, "model": Scope.MODEL}.items()
}
MODELS = KINDS["model"]


class ValueEdit(NamedTuple):
    """A change to a stat or a price. Its parts apply in this order."""

    set: str | None = None
    append: str | None = None
    add: Amount | None = None
    times: Number | None = None
    least: Number | None = None
    most: Number | None = None
    replace: tuple[tuple[str, str], ...] = ()


def both(*conditions: Condition) -> Condition:
    parts = tuple(condition for condition in conditions if condition is not ANYTHING)
    return parts[0] if len(parts) == 1 else Joined(True, parts) if parts else ANYTHING


def demands(condition: Condition) -> list[Condition]:
    """The conditions that must all hold for this one to."""
    if isinstance(condition, Joined) and condition.every:
        return [demand for part in condition.parts for demand in demands(part)]
    return [condition]


def can_be_a_force(condition: Condition) -> bool:
    """Forces are counted only when they are asked for by name, and not as `any` or `not` something."""
    if isinstance(condition, Joined):
        return any(map(can_be_a_force, condition.parts))
    return isinstance(condition, Is)


def label(condition: Condition) -> str:
    """A few words for the things that meet a condition."""
    match condition:
        case Is():
            return condition.label
        case Joined(every=False):
            return " or ".join(dict.fromkeys(map(label, condition.parts)))
    names = [part.label for part in demands(condition) if isinstance(part, Is) and part is not BOUGHT]
    held = (
        f" {'with' if part.least == 1 else 'without'} {label(part.value.of)}"
        for part in demands(condition)
        if isinstance(part, Compare) and isinstance(part.value, Measure) and (part.least == 1 or part.most == 0)
    )
    foreign = "foreign " * any(part is FOREIGN for part in demands(condition))
    return foreign + (names[0] if names else "selections") + next(held, "")


def counted_as(amount: Amount) -> str:
    """The words for what an amount counts; none if it has no simple name."""
    match amount:
        case Measure(measured=Measured.COUNT):
            return label(amount.of)
        case Measure(measured=Measured.KINDS):
            return f"kinds of {label(amount.of)}"
        case Measure():
            return "points" if amount.of is ANYTHING else f"points of {label(amount.of)}"
        case Sum():
            return amount.label or (counted_as(amount.parts[0]) if len(amount.parts) == 1 else "")
        case Scaled(times=1, per=None):
            return counted_as(amount.inner)
        case Stat():
            return amount.name
        case PointsLimit():
            return "the points limit"
    return ""

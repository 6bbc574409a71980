"""The dice language: how a game rolls an attack, as its rulebook says it.

`{roll: D6, plus: attacker.FS, needs: 7}` is a `ThrowStep` whose `plus` is `CardValue(AttackSide.ATTACKER, "FS", ())`.

Amounts and conditions are both terms. A term is worth a number or nothing, and a condition holds if it is worth
something. Terms and steps compare by identity, which makes them cheap keys.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from catconv.exact import Number
from catconv.findings import Location
from catconv.rulebooks.model.language import Amount, Condition


class AttackSide(StrEnum):
    """Whose card is asked."""

    ATTACKER = "attacker"
    WEAPON = "weapon"
    TARGET = "target"


class Operator(Enum):
    """What an `Operation` makes of its parts."""

    SUM = auto()
    PRODUCT = auto()
    ROUNDED_DOWN = auto()  # the first part, divided by the second
    ROUNDED_UP = auto()
    HIGHEST = auto()
    LOWEST = auto()
    FIRST = auto()  # the first part that is worth something
    ALL = auto()  # the last part, if each is worth something
    NOT = auto()
    IN_ORDER = auto()  # holds if no part is more than the next
    TABLE = auto()  # the parts are what is looked up, and then each key with its row


@dataclass(frozen=True, eq=False)
class Operation:
    """A term that is made of others."""

    operator: Operator
    parts: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class WrittenDice:
    """Dice that the rulebook itself names, such as `D6`."""

    text: str


@dataclass(frozen=True, eq=False)
class CardValue:
    """A stat, or the rating of an ability, on one side's card. `parts` lead into it, as in `Save.2`."""

    side: AttackSide
    name: str
    parts: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class CardCondition:
    """One side meets a condition of the rulebook's own language. `names` are all that it asks for, folded."""

    side: AttackSide
    condition: Condition
    names: frozenset[str]


@dataclass(frozen=True, eq=False)
class CardAmount:
    """An amount of the rulebook's own language, counted in one side. `names` are all that it asks for, folded."""

    side: AttackSide
    amount: Amount
    names: frozenset[str]


@dataclass(frozen=True, eq=False)
class TargetTotal:
    """A term, added up over all the models of the target."""

    inner: Term


@dataclass(frozen=True, eq=False)
class Situation:
    """A fact of the table that a player may give. As a term it is worth its number, or 1, if it is given."""

    name: str
    says: str
    takes_number: bool = False
    least: int | None = None
    most: int | None = None
    stands_for: Term | None = None  # names the rules that are applied by giving it


@dataclass(frozen=True, eq=False)
class DieMark:
    """What an earlier step has noted on a die."""

    name: str


CardTerm = CardValue | CardCondition | CardAmount
Term = Number | Operation | WrittenDice | CardTerm | TargetTotal | Situation | DieMark


class FaceEffect(StrEnum):
    """What a natural face does, whatever the total."""

    FAILS = "fails"
    PASSES = "passes"


class Rerolled(StrEnum):
    """The dice that a re-roll takes."""

    FAILED = "failed"
    PASSED = "passed"
    ONES = "ones"


@dataclass(frozen=True, eq=False)
class DiceAllowance:
    """So many dice in the whole attack or, if `for_each_weapon`, of each weapon's."""

    most: Term
    for_each_weapon: bool


class Reroll(NamedTuple):
    """A second roll for some dice, while `when` holds."""

    dice: Rerolled
    when: Term
    allowance: DiceAllowance | None


@dataclass(frozen=True, eq=False)
class KeepStep:
    """Each die notes the values of some terms, so that what is rolled for them is rolled once."""

    values: tuple[tuple[DieMark, Term], ...]


@dataclass(frozen=True, eq=False)
class DiceStep:
    """Each die becomes so many."""

    number: Term


@dataclass(frozen=True, eq=False)
class ThrowStep:
    """Each die is tested. One that passes goes on or, if the step `saves`, is removed. With no `needs`, all pass."""

    roll: Term | None
    plus: Term
    needs: Term | None
    saves: bool
    natural: dict[int, FaceEffect | DieMark]  # a face that gives a mark also passes
    marks: tuple[tuple[DieMark, Term], ...]  # each with the total that earns it
    rerolls: tuple[Reroll, ...]
    allowance: DiceAllowance | None  # further dice go on untested


@dataclass(frozen=True, eq=False)
class TakeStep:
    """Each die takes an amount from a track of its model, and is spent. If the track is empty, the die goes on."""

    amount: Term
    track: int


@dataclass(frozen=True, eq=False)
class AttackStep:
    """One action on the dice for which `when` holds. With `counts`, what it lets through or takes is the damage."""

    name: str
    when: Term
    action: KeepStep | DiceStep | ThrowStep | TakeStep
    counts: bool
    location: Location
    terms: tuple[Term, ...]  # all that it may evaluate


class Deal(StrEnum):
    """How the dice of a weapon are given to the target's models."""

    ONE_BY_ONE = "one by one"
    IN_TURN = "in turn"


class Obstacle(NamedTuple):
    """A sentence for the player, and the condition under which it is said."""

    says: str
    when: Term


@dataclass(frozen=True, eq=False)
class AttackKind:
    """One way to attack, for the weapons for which `when` holds.

    The steps from `dealt_at` on are taken by one model. Dice for which `dealt_first` holds are dealt before the others.
    """

    name: str
    location: Location
    when: Term
    forbidden: tuple[Obstacle, ...]
    refused: tuple[Obstacle, ...]
    most_weapons: Term | None  # for one model
    against_each_model: Term | None
    steps: tuple[AttackStep, ...]
    dealt_at: int
    deal: Deal
    dealt_first: Term | None
    terms: tuple[Term, ...]  # all that it may evaluate


@dataclass(frozen=True, eq=False)
class AttackRules:
    """All that a rulebook says under `dice`."""

    location: Location
    weapon_types: frozenset[str]  # the profile types whose rows are weapons
    own_weapons: dict[str, Term]  # attacks that have no row, each with the condition on its model
    situations: dict[str, Situation]
    tracks: dict[str, Term]  # what a model can lose; it is removed when the last is empty
    damage_means: str
    casualties_means: str
    kinds: tuple[AttackKind, ...]


def terms_within(terms: Iterable[Term | None]) -> list[Term]:
    """Return these terms and all that they are made of, each once."""
    found: dict[Term, None] = {}
    pending = list(terms)
    while pending:
        term = pending.pop()
        if term is None or term in found:
            continue
        found[term] = None
        if isinstance(term, Operation):
            pending += term.parts
        elif isinstance(term, TargetTotal):
            pending.append(term.inner)
    return list(found)

"""What `odds` returns."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from catconv.findings import Finding
from catconv.rulebooks.dice.outcome import Volley


class CountOdds(NamedTuple):
    """The exact odds of a count. `chances[n]` is the chance of just n, and `any` that of at least one.

    `counts` says what is counted, in the rulebook's words.
    """

    mean: Fraction
    any: Fraction
    chances: tuple[Fraction, ...]
    counts: str

    @classmethod
    def of(cls, chances: Sequence[Fraction], counts: str) -> "CountOdds":
        """Return the odds that have these chances of 0, of 1 and so on."""
        mean = sum((number * chance for number, chance in enumerate(chances)), Fraction(0))
        return cls(mean, 1 - chances[0], tuple(chances), counts)


class CardRow(NamedTuple):
    """A model or a weapon as its card shows it, and how many there are of it."""

    name: str
    number: int
    stats: Mapping[str, str]


class Combatant(NamedTuple):
    """The attacker or the target. `army` is the faction whose rules it has, if any."""

    name: str
    army: str
    models: Sequence[CardRow]


class RuleHolder(StrEnum):
    """Whose rule it is, in the order in which a report names them."""

    WEAPON = "weapon"
    ATTACKER = "attacker"
    ATTACKERS_ARMY = "attacker's army"
    TARGET = "target"
    TARGETS_ARMY = "target's army"
    OTHER_WEAPON = "other weapons"


class UnappliedRule(NamedTuple):
    """A rule of one of the two cards that the attack takes no account of."""

    name: str
    of: RuleHolder
    text: str


class AttackOdds(NamedTuple):
    """The odds of one attack. `weapons` are the rows that attack, and `working` has the steps of each in turn."""

    game: str
    attacker: Combatant
    target: Combatant
    weapons: Sequence[CardRow]
    situations: Mapping[str, int | None]
    damage: CountOdds
    casualties: CountOdds
    working: Sequence[Volley]
    not_applied: Sequence[UnappliedRule]
    findings: Sequence[Finding]


class SituationOnOffer(NamedTuple):
    """A fact of the table that a game knows. `usage` is `aim` or `cover=N`, and N is from `least` to `most`."""

    name: str
    usage: str
    least: int | None
    most: int | None
    says: str


class AttackTerms(NamedTuple):
    """What an attack can be given: a game's situations, and the weapons of the attacker if one was named."""

    game: str
    situations: Sequence[SituationOnOffer]
    attacker: str | None
    weapons: Sequence[CardRow]
    findings: Sequence[Finding]

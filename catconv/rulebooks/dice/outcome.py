"""What an attack comes to, and how it was worked out."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from catconv.rulebooks.model.attacks import AttackSide


class StepWorking(NamedTuple):
    """One step of an attack. A step that makes different rolls for different dice has a row for each."""

    name: str
    roll: str  # such as `D6+2`; empty if nothing is rolled
    needs: str  # such as `5+`, or `D10` in an opposed roll
    note: str
    dice: float  # how many come to it, on average
    chance: float | None  # that one of them goes on; None if the step tests nothing
    left: float  # how many go on or, in a step that takes from the target, how much is taken
    takes: bool = False  # whether it is such a step


class Volley(NamedTuple):
    """The attacks of all the weapons of one name."""

    weapon: str
    attack: str  # the rulebook's name for the way in which they attack
    number: int  # how many attack
    idle: int  # how many more are carried, but are over a model's limit or forbidden to it
    forbidden: str  # why none may attack; empty if some may
    steps: tuple[StepWorking, ...]


class AttackOutcome(NamedTuple):
    """The odds of an attack. `damage[n]` is the chance of exactly n, and so is `casualties[n]`."""

    damage: tuple[Fraction, ...]
    casualties: tuple[Fraction, ...]
    volleys: tuple[Volley, ...]
    considered: dict[AttackSide, frozenset[str]]  # the `Book.ability_key` of each name that counts on that side's card
    idle_situations: tuple[str, ...]  # given, though these attacks never ask for them
    damage_means: str
    casualties_means: str

"""Which weapons attack, and in which way, when a player names them one after another.

A trooper who may fire one weapon has a Rifle and a Pistol. Drawing `Rifle` gives one; drawing `Pistol` after it gives
none, and one that is idle.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from catconv.errors import CatconvError
from catconv.names import did_you_mean, find_named
from catconv.rulebooks.dice.passage import check_dice
from catconv.rulebooks.dice.sides import CardReader, CarriedWeapon, ModelStack, SideCard
from catconv.rulebooks.dice.values import Scene, TermValues
from catconv.rulebooks.model.attacks import AttackKind


@dataclass(eq=False)
class _Bearer:
    """One model of the attacker, and what it has attacked with so far."""

    card: SideCard
    weapons: list[CarriedWeapon]
    used: Counter[object] = field(default_factory=Counter)  # by piece of equipment


@dataclass
class DrawnWeapons:
    """The weapons of one name. `attacking` has a scene for each one that attacks."""

    name: str
    attack: str = ""
    attacking: dict[AttackKind, list[Scene]] = field(default_factory=dict)
    number: int = 0
    idle: int = 0
    forbidden: str = ""


class Armoury:
    """The attacker's weapons. `nearest` is the model of the target that decides how they attack."""

    def __init__(self, reader: CardReader, stacks: Sequence[ModelStack], values: TermValues, nearest: SideCard) -> None:
        self.rules = reader.rules
        self.values = values
        self.nearest = nearest
        self.kinds_used: set[AttackKind] = set()
        self._bearers: list[_Bearer] = []
        check_dice(sum(stack.number for stack in stacks))
        for stack in stacks:
            weapons = [*stack.weapons, *self._own_weapons(stack, reader)]
            for index in range(stack.number):
                single = stack.single_weapons if index < stack.units else ()
                self._bearers.append(_Bearer(stack.card, [*weapons, *single]))

    def _own_weapons(self, stack: ModelStack, reader: CardReader) -> Iterator[CarriedWeapon]:
        for name, condition in self.rules.own_weapons.items():
            weapon = reader.own_weapon(name, stack)
            has_a_row = any(other.name == name for other in stack.weapons)
            scene = Scene(stack.card, weapon.card, self.nearest)
            if not has_a_row and self.values.holds(condition, scene, self.rules.location):
                yield weapon

    @property
    def names(self) -> list[str]:
        """The name of each row that the attacker can attack with."""
        return list(dict.fromkeys(weapon.name for bearer in self._bearers for weapon in bearer.weapons))

    def draw(self, typed: str) -> DrawnWeapons:
        """Return the weapons of a name that attack, after all that have been drawn before."""
        drawn = DrawnWeapons(self._row_called(typed))
        for bearer in self._bearers:
            for weapon in bearer.weapons:
                if weapon.name == drawn.name:
                    self._draw_from(bearer, weapon, drawn)
        if drawn.number:
            drawn.forbidden = ""
        return drawn

    def _row_called(self, typed: str) -> str:
        if found := find_named(typed, self.names, str):
            return found[0]
        for bearer in self._bearers:
            for weapon in bearer.weapons:
                if find_named(typed, weapon.aliases, str):
                    return weapon.name
        hint = did_you_mean(typed, self.names)
        raise CatconvError(
            f"the attacker has no weapon called {typed!r} (it has {', '.join(self.names) or 'none'}){hint}"
        )

    def _draw_from(self, bearer: _Bearer, weapon: CarriedWeapon, drawn: DrawnWeapons) -> None:
        scene = Scene(bearer.card, weapon.card, self.nearest)
        kind = self._kind_for(scene)
        self.kinds_used.add(kind)
        drawn.attack = kind.name
        number = weapon.number - bearer.used[weapon.piece]
        if kind.most_weapons is not None:
            most = self.values.fixed(kind.most_weapons, scene, kind.location)
            if most is not None:
                number = min(number, max(0, int(most) - bearer.used.total()))
        for obstacle in kind.forbidden:
            if self.values.holds(obstacle.when, scene, kind.location):
                drawn.forbidden = drawn.forbidden or obstacle.says
                number = 0
        bearer.used[weapon.piece] += number
        drawn.number += number
        drawn.idle += weapon.number - number
        check_dice(drawn.number)
        if number:
            drawn.attacking.setdefault(kind, []).extend([scene] * number)

    def _kind_for(self, scene: Scene) -> AttackKind:
        """Return the first kind of attack that is for a weapon, unless the rulebook gives no odds for it."""
        for kind in self.rules.kinds:
            if not self.values.holds(kind.when, scene, kind.location):
                continue
            for obstacle in kind.refused:
                if self.values.holds(obstacle.when, scene, kind.location):
                    raise CatconvError(f"there are no odds for {scene.weapon.name!r}: {obstacle.says}")
            return kind
        reason = f"none of the `attacks` is for {scene.weapon.name!r} against {scene.target.name!r}"
        raise CatconvError(reason, *self.rules.location)

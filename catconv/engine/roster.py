"""A roster: its forces, its cost limits, and what has been worked out about it since its last edit."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from catconv.data.entries import Entry
from catconv.data.game import GameData
from catconv.engine import lookup
from catconv.engine.apps import NEW_RECRUIT, App
from catconv.engine.logic import fixpoint, modifiers
from catconv.engine.members import ForceState, Member, RosterPart, new_id
from catconv.engine.places import Place
from catconv.engine.unevaluated import UnevaluatedLog
from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, reduced

if TYPE_CHECKING:
    pass

_POINTS = re.compile(r"\W*(pts?|points?|point\(s\))\W*", re.IGNORECASE)


class RosterState(RosterPart):
    """An army in one game, judged by the rules of one app."""

    kind = "roster"
    ids = frozenset({"roster"})
    present = True
    forces: list[ForceState]

    def __init__(self, game: GameData, name: str = "New Roster", app: App = NEW_RECRUIT) -> None:
        self.roster = self
        self.game = game
        self.name = name
        self.app = app
        self.id = new_id()
        self.forces = []
        self.cost_types = dict(game.system.cost_types)
        self.cost_limits = {t.id: t.default_limit for t in self.cost_types.values() if t.default_limit is not None}
        self.size = 0
        # What has been worked out. Edits keep the tallies and the senders true, and drop the rest.
        self.tallies: dict[tuple[Place, bool, bool], Counter[str]] = {}
        self.scoped_holders: dict[str, dict[Member, None]] = {}
        self.sent: dict[str, modifiers.ScopedModifiers] = {}
        self.memo: dict[object, Any] = {}
        self.unevaluated = UnevaluatedLog()
        self.costs_were_read = False
        self._settled = self._priced = True

    def __repr__(self) -> str:
        return f"<Roster {self.name!r}>"

    def place_force(self, entry: Entry) -> ForceState:
        return ForceState(self, entry).attach()

    def hides_force(self, entry: Entry) -> bool:
        return ForceState(self, entry).hidden

    def set_cost_limit(self, cost_type: str, limit: Number | Decimal | float | None) -> None:
        """Set the limit of a cost type, given by name or id. None or a negative number means no limit."""
        id = lookup.cost_type(self, cost_type)
        value = -1 if limit is None else limit if isinstance(limit, Number) else parse_number(str(limit))
        if value is None:
            raise CatconvError(f"{limit} is not a cost limit")
        self.cost_limits = {key: old for key, old in {**self.cost_limits, id: value}.items() if old >= 0}
        self.changed()

    def total_costs_by_id(self) -> dict[str, Number]:
        self.price()
        if "totals" not in self.memo:
            self.memo["totals"] = super().total_costs_by_id()
        return dict(self.memo["totals"])

    @property
    def costs(self) -> dict[str, Number]:
        """The totals by name: those that are not 0 or have a limit, or else all that the game shows."""
        totals = self.total_costs_by_id()
        wanted = [id for id in {**self.cost_types, **totals} if id in totals or id in self.cost_limits]
        wanted = wanted or [id for id in self.cost_types if not self.hides_cost(id)]
        return self.by_name({id: totals.get(id, 0) for id in wanted}, zeros=True)

    @property
    def points_type(self) -> str | None:
        """The id of the cost type that a game calls points, or else of its first."""
        shown = sorted(self.cost_types.values(), key=lambda each: (not _POINTS.fullmatch(each.name), each.hidden))
        return shown[0].id if shown else None

    def hides_cost(self, id: str) -> bool:
        """Whether a cost type is kept from view, after modifiers. It is summed and limited all the same."""
        cost_type = self.cost_types[id]
        hiding = [modifier for modifier in cost_type.element.modifiers if modifier.field == "hidden"]
        places: Sequence[Place] = self.forces or (self,)
        steps = (modifiers.applied((modifier, here) for modifier in hiding) for here in places)
        return all(modifiers.flag_after(cost_type.hidden, each) for each in steps)

    def cost_name(self, id: str) -> str:
        return self.cost_types[id].name.strip() or id if id in self.cost_types else id

    def by_name(self, costs: dict[str, Number], zeros: bool = False) -> dict[str, Number]:
        named: dict[str, Number] = {}
        for id, cost in costs.items():
            if cost or zeros:
                named[self.cost_name(id)] = reduced(named.get(self.cost_name(id), 0) + cost)
        return named

    def changed(self) -> None:
        if self.memo or self.sent or self.unevaluated:
            self.memo.clear()
            self.sent.clear()
            self.unevaluated.clear()
        self._settled = self._priced = False

    def settle(self) -> None:
        """Bring the categories up to date."""
        if not self._settled:
            self._settled = True
            fixpoint.settle_categories(self)

    def price(self, how: Callable[[RosterState], None] = fixpoint.settle_costs) -> None:
        """Bring the categories and the costs up to date."""
        self.settle()
        if not self._priced:
            self._priced = True
            how(self)

    def categories_moved(self) -> None:
        self.memo.clear()
        self._priced = False

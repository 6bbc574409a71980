"""What a roster, a force and a selection have in common: a place in a file, notes and costs."""

from __future__ import annotations

import os
from functools import cached_property

from catconv.engine.places import Place
from catconv.exact import Number, reduced
from catconv.formats.document import Form
from catconv.formats.node import Node


def line_in_export(node: Node) -> int | None:
    """New Recruit's JSON is written for programs, and often on one line."""
    return None if node.document.form is Form.NEW_RECRUIT else node.line


def new_id() -> str:
    return os.urandom(8).hex("-", 2)


class Holder(Place):
    present = False  # whether it is in the roster, and not merely on offer or removed
    unit_costs: dict[str, Number] = {}  # noqa: RUF012 (replaced, never changed)
    source: Node | None = None  # where it stands in the export that it was read from
    _line: int | None = None

    @property
    def line(self) -> int | None:
        """The line of the list or export on which it stands."""
        return self._line or (line_in_export(self.source) if self.source else None)

    @line.setter
    def line(self, line: int | None) -> None:
        self._line = line

    @cached_property
    def notes(self) -> str:  # type: ignore[override]
        return self.source.text("customNotes") if self.source else ""

    def costs_by_id(self) -> dict[str, Number]:
        self.roster.price()
        return {id: reduced(cost * self.number) for id, cost in self.unit_costs.items()}

    def total_costs_by_id(self) -> dict[str, Number]:
        self.roster.price()
        totals: dict[str, Number] = {}
        for member in (self, *self.all_forces(), *self.below()):
            for id, cost in member.unit_costs.items():
                if cost:
                    totals[id] = totals.get(id, 0) + cost * member.number
        return {id: reduced(total) for id, total in totals.items()}

    @property
    def total_costs(self) -> dict[str, Number]:
        """What it costs with everything in it, by the name of the cost type."""
        return self.roster.by_name(self.total_costs_by_id())

"""Rules that could not be evaluated. A roster that meets one is never called legal."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from catconv.formats.node import Node

if TYPE_CHECKING:
    from catconv.engine.places import Place


class Unevaluated(NamedTuple):
    code: str
    place: Place
    reason: str


class UnevaluatedLog(dict[Node, Unevaluated]):
    """One for each element of the data, however often it is met."""

    def unknown(self, place: Place, node: Node, what: str) -> None:
        reason = f"the data uses {what}, which this version of catconv does not know"
        self.setdefault(node, Unevaluated("unknown-construct", place, reason))

    def arithmetic(self, place: Place, node: Node, error: ArithmeticError) -> None:
        fault = "divides by zero" if isinstance(error, ZeroDivisionError) else "gives a result that is out of range"
        self.setdefault(node, Unevaluated("arithmetic", place, f"a rule of the data {fault}"))

    def loop(self, place: Place, what: str) -> None:
        assert place.entry is not None
        reason = f"the data makes its {what} depend on their own result, and they never settle"
        self.setdefault(place.entry.node, Unevaluated("unsettled", place, reason))

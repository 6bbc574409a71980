"""Logic that the engine could not work out. A roster that meets any is never called legal."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from catconv.formats.node import Node

if TYPE_CHECKING:
    from catconv.engine.places import Place


class Unevaluated(NamedTuple):
    """One piece of such logic: the code of its finding, where it was met, and what went wrong."""

    code: str
    place: Place
    reason: str


class UnevaluatedLog(dict[Node, Unevaluated]):
    """A roster's unevaluated logic, once for each element of the data however often it is met."""

    def add_unknown(self, place: Place, node: Node, what: str) -> None:
        """Record a type, scope or field that this version does not know."""
        reason = f"the data uses {what}, which this version of catconv does not know"
        self.setdefault(node, Unevaluated("unknown-construct", place, reason))

    def add_arithmetic(self, place: Place, node: Node, error: ArithmeticError) -> None:
        """Record a calculation that has no result."""
        if isinstance(error, ZeroDivisionError):
            reason = "a rule of the data divides by zero"
        else:
            reason = "a rule of the data gives a result that is out of range"
        self.setdefault(node, Unevaluated("arithmetic", place, reason))

    def add_unsettled(self, place: Place, what: str) -> None:
        """Record that a place's `categories` or `costs` reach no fixed point."""
        assert place.entry is not None
        reason = f"the data makes its {what} depend on their own result, and they never settle"
        self.setdefault(place.entry.node, Unevaluated("unsettled", place, reason))

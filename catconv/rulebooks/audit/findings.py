"""The audit's findings. What is wrong on one element is said once, however many units reach it."""

from __future__ import annotations

from enum import StrEnum

from catconv.data.elements import Element
from catconv.findings import Finding, Location, Severity
from catconv.formats.node import Node
from catconv.rulebooks.audit.pairs import Pair
from catconv.rulebooks.audit.trials import TrialArmy

_MOST_EXPLAINED = 8


class Drift(StrEnum):
    PRICE = "drift-price"
    STAT = "drift-stat"
    LIMIT = "drift-limit"
    MISSING = "drift-missing"
    EXTRA = "drift-extra"


def both_sides(theirs: str, ours: str) -> str:
    return f"{theirs} in the catalogue, {ours} in the book"


def for_faction(army: TrialArmy) -> str:
    return f"for {army.faction}, " if army.faction else ""


def written_on(pair: Pair) -> Element:
    return pair.option.entry.link or pair.option.entry.target


class Report:
    def __init__(self) -> None:
        self._units: dict[tuple[Drift, Node, str, str, str], dict[str, Location | None]] = {}

    def add(
        self,
        code: Drift,
        at: Element,
        name: str,
        fact: str,
        *,
        unit: str = "",
        node: Node | None = None,
        source: Location | None = None,
    ) -> None:
        """`node` is the part of the element that is at fault, and `source` where the book says otherwise."""
        key = code, node or at.node, at.file.data_file.file, name.strip(), fact
        self._units.setdefault(key, {}).setdefault(unit.strip(), source)

    def on(self, code: Drift, pair: Pair, fact: str, at: Element | None = None, node: Node | None = None) -> None:
        unit = pair.unit.option.name if pair.unit and pair.unit is not pair else ""
        source = next((site.offer.location for site in pair.sites if site.offer), pair.book_entry.location)
        at = at or written_on(pair)
        self.add(code, at, pair.option.name, fact, unit=unit, node=node, source=source if pair.pieces else None)

    def findings(self) -> list[Finding]:
        found = []
        for (code, node, file, name, fact), places in self._units.items():
            units, source = list(filter(None, places)), next(iter(places.values()))
            is_local = len(places) == 1 and units and units[0] != name
            where = " › ".join(filter(None, (units[0] if is_local else "", name)))
            explanation = [f"the rulebook has it at {source}"] if source else []
            if len(units) > 1:
                more = f" and {len(units) - _MOST_EXPLAINED} more" * (len(units) > _MOST_EXPLAINED)
                explanation.append(f"this concerns {', '.join(units[:_MOST_EXPLAINED])}{more}")
            message = f"{where}: {fact}" if where else fact
            id = node.get("id") or None
            found.append(Finding(code.value, Severity.ERROR, message, file, node.line, id, None, tuple(explanation)))
        return found

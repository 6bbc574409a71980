"""What the names of factions mean in a game that has allies.

In the file of the Hill Clans, `each: Archers` is about the Archers that follow the Hill Clans' rules, and so not about
allied ones. But `each: allies` is about the allies in a Hill Clans army, though those follow another faction's.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from catconv.rulebooks.model.language import ALLIES, At, Condition, Is, Joined, Not, Scope, ally_name
from catconv.rulebooks.model.written import WrittenValue


class AlliedFactions:
    """The factions of a game with allies, and the names of their units. It is empty for any other game."""

    def __init__(self, fold: Callable[[str], str]) -> None:
        self._fold = fold
        # Both are by folded name.
        self.factions: dict[str, str] = {}
        self._owners: dict[str, set[str]] = {}

    def learn(self, pages: list[WrittenValue]) -> None:
        """Note the factions and units of these pages, if any of them has allies."""
        if not any(page["allies"].value for page in pages):
            return
        for page in pages:
            for name in (*page["factions"].texts, *page["faction"].texts):
                self.factions[self._fold(name)] = name
            for name in _unit_names(page):
                self._owners.setdefault(self._fold(name), set()).add(page["faction"].text)

    def as_allies(self, condition: Condition, own: str = "") -> Condition:
        """Return a condition in which the name of a faction, other than `own`, also names its allied units."""
        if not self.factions:
            return condition
        match condition:
            case Is():
                named = {self.factions[key] for key in condition.names & self.factions.keys()} - {own}
                if named:
                    return Is(condition.names.union(map(ally_name, named)), condition.label)
            case Joined() if condition.parts:
                return replace(condition, parts=tuple(self.as_allies(part, own) for part in condition.parts))
            case Not() | At(scope=Scope.UNIT | Scope.PARENT):
                return replace(condition, inner=self.as_allies(condition.inner, own))
        return condition

    def asks_for_allies(self, condition: Condition, faction: str) -> bool:
        """Return whether a condition names allies, or a unit that this faction can only have as an ally."""
        match condition:
            case Is():
                return any(self._is_an_ally_of(name, faction) for name in condition.names)
            case Joined():
                return any(self.asks_for_allies(part, faction) for part in condition.parts)
            case At():
                return self.asks_for_allies(condition.inner, faction)
        return False

    def _is_an_ally_of(self, name: str, faction: str) -> bool:
        if name in self._owners:
            return self._owners[name].isdisjoint(("", faction))
        return name in ALLIES.names or name in map(ally_name, self.factions.values())


def _unit_names(page: WrittenValue) -> list[str]:
    """Return the names of a page's units, of their headings and of their models."""
    names = []
    for heading, table in page["units"].items():
        names.append(heading)
        for name, sheet in table.items():
            names += [name, *sheet["model"].texts, *(sheet["models"].value or ())]
    return names

"""Profiles and rules as an entry holds them: info links followed, info groups flattened."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from catconv.data.elements import Element
from catconv.data.logic import Modifier

if TYPE_CHECKING:
    from catconv.data.catalogue import Catalogue

INFO_CONTAINERS = ("profiles", "rules", "infoLinks", "infoGroups")
# Links between info groups can fan out without end, so one entry shows one group only this often.
_VISITS = 8


class Info:
    """A profile, rule or info group, merged with the link that leads to it."""

    def __init__(self, target: Element, link: Element | None, groups: tuple[Info, ...]) -> None:
        self.target = target
        self.link = link
        self.groups = groups  # the info groups around it, any of which can hide it
        self.elements = (target, link) if link else (target,)
        self.tag = target.node.tag
        self.hidden = any(element.node.flag("hidden") for element in self.elements)

    @property
    def name(self) -> str:
        return self.target.node.get("name")

    @cached_property
    def modifiers(self) -> dict[str, list[Modifier]]:
        """By field, those that change the item itself."""
        found: dict[str, list[Modifier]] = {}
        for element in self.elements:
            for modifier in element.modifiers:
                if modifier.reach is None:
                    found.setdefault(modifier.field, []).append(modifier)
        return found

    @cached_property
    def sent_modifiers(self) -> tuple[Modifier, ...]:
        return tuple(modifier for element in self.elements for modifier in element.modifiers if modifier.reach)


def infos_in(catalogue: Catalogue, holders: Iterable[Element]) -> Iterator[Info]:
    return flattened(catalogue, (item for holder in holders for item in holder.inside(*INFO_CONTAINERS)))


def flattened(catalogue: Catalogue, items: Iterable[Element]) -> Iterator[Info]:
    """The profiles and rules that these profiles, rules, info groups and info links stand for."""
    visits: dict[Element, int] = {}
    pending: list[tuple[Element, tuple[Info, ...]]] = [(item, ()) for item in reversed(list(items))]
    while pending:
        item, groups = pending.pop()
        target = catalogue.target_of(item, "info")
        if target is None:
            continue
        info = Info(target, None if target is item else item, groups)
        if info.tag != "infoGroup":
            yield info
        elif visits.get(target, 0) < _VISITS and all(group.target is not target for group in groups):
            visits[target] = visits.get(target, 0) + 1
            pending.extend((inner, (*groups, info)) for inner in reversed(target.inside(*INFO_CONTAINERS)))

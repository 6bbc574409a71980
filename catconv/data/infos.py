"""Profiles and rules as an entry has them: info links followed, info groups flattened."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from catconv.data.elements import Element, TargetKind
from catconv.data.lazy import lazy
from catconv.data.logic import Modifier, by_field
from catconv.formats.table import DISPLAY_FIELDS, MESSAGE_FIELDS

if TYPE_CHECKING:
    from catconv.data.catalogue import Catalogue

# Links between info groups can fan out without end, so one entry shows one group only this often.
_MOST_VISITS = 8


class Info:
    """A profile, rule or info group, merged with the link that leads to it."""

    def __init__(self, target: Element, link: Element | None, groups: tuple[Info, ...]) -> None:
        self.target = target
        self.link = link
        self.groups = groups  # the info groups around it, any of which can hide it
        self.elements = (target, link) if link else (target,)
        self.tag = target.tag

    @property
    def hidden(self) -> bool:
        """Whether the target or the link is hidden, before modifiers."""
        return self.target.hidden or bool(self.link and self.link.hidden)

    @property
    def name(self) -> str:
        """The target's name, before modifiers."""
        return self.target.name

    @lazy
    def modifiers(self) -> dict[str, list[Modifier]]:
        """The modifiers that change the item itself, by field."""
        return by_field(self._all_modifiers(), scoped=False)

    @lazy
    def scoped_modifiers(self) -> tuple[Modifier, ...]:
        """The modifiers that `scope` or `affects` aims elsewhere."""
        return tuple(modifier for modifier in self._all_modifiers() if modifier.scope)

    @property
    def messages(self) -> list[Modifier]:
        """The modifiers that give an error, a warning or a note: its own, and those of the info groups around it."""
        return [modifier for modifier in self._with_groups() if modifier.field in MESSAGE_FIELDS and not modifier.scope]

    @property
    def modifiers_of_entries(self) -> list[Modifier]:
        """The modifiers, here or on a group around it, that are aimed at more than the looks of a selection."""
        found = []
        for modifier in self._with_groups():
            if modifier.scope and not modifier.scope.shown and modifier.field not in DISPLAY_FIELDS:
                found.append(modifier)
        return found

    @property
    def is_judged(self) -> bool:
        """Whether its modifiers can bear on a verdict."""
        if not self._with_groups():
            return False  # The fast path, for most profiles and rules.
        return bool(self.messages or self.modifiers_of_entries)

    def _with_groups(self) -> tuple[Modifier, ...]:
        modifiers = self._all_modifiers()
        for group in self.groups:
            modifiers += group._all_modifiers()
        return modifiers

    def _all_modifiers(self) -> tuple[Modifier, ...]:
        if self.link:
            return self.target.modifiers + self.link.modifiers
        return self.target.modifiers


def infos_in(catalogue: Catalogue, elements: Iterable[Element]) -> Iterator[Info]:
    """Yield the profiles and rules of these elements."""
    items: list[Element] = []
    for element in elements:
        items += element.infos
    return resolve_infos(catalogue, items)


def resolve_infos(catalogue: Catalogue, items: Sequence[Element]) -> Iterator[Info]:
    """Yield the profiles and rules that these profiles, rules, info groups and info links stand for, in order."""
    visits: dict[Element, int] = {}
    # A stack of items, each with the groups around it. Recursion would fail on a long chain of links.
    pending: list[tuple[Element, tuple[Info, ...]]] = [(item, ()) for item in reversed(items)]
    while pending:
        item, groups = pending.pop()
        target = catalogue.target_of(item, TargetKind.INFO)
        if target is None:
            continue
        link = None if target is item else item
        info = Info(target, link, groups)
        if info.tag != "infoGroup":
            yield info
            continue

        is_inside_itself = any(group.target is target for group in groups)
        if visits.get(target, 0) < _MOST_VISITS and not is_inside_itself:
            visits[target] = visits.get(target, 0) + 1
            for inner in reversed(target.infos):
                pending.append((inner, (*groups, info)))

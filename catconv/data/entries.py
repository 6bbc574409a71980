"""Entries, groups, categories and force entries, each merged with the link that leads to it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from catconv.data.elements import Element
from catconv.data.infos import Info, infos_in
from catconv.data.logic import Association, Constraint, Modifier
from catconv.data.options import Offer
from catconv.exact import Number

if TYPE_CHECKING:
    from catconv.data.catalogue import Catalogue


class Entry:
    """A link and its target act as one entry: the target's parts, then the link's. Each is compiled on first use."""

    def __init__(self, catalogue: Catalogue, target: Element, link: Element | None = None) -> None:
        self.catalogue = catalogue
        self.target = target
        self.link = link
        self.elements = (target, link) if link else (target,)
        self.id = target.id
        self.link_id = link.id if link else None
        self.path = f"{link.id}::{target.id}" if link else target.id
        self.node = (link or target).node
        self.is_group = target.node.tag == "selectionEntryGroup"

    def __repr__(self) -> str:
        return f"<Entry {self.name!r}>"

    def get(self, attribute: str) -> str:
        """The link's attribute if it has one, or else the target's."""
        return self.node.get(attribute) or self.target.node.get(attribute)

    @cached_property
    def name(self) -> str:
        return self.target.node.get("name")

    @cached_property
    def type(self) -> str:
        """`unit`, `model` or `upgrade`; empty for anything but a selection entry."""
        node = self.target.node
        return node.get("type") or "upgrade" if node.tag == "selectionEntry" else ""

    @cached_property
    def subtype(self) -> str:
        """What conditions take for its type: `mount`, `crew` or `unit-group` if it is one of those."""
        return self.target.node.get("subType") or self.type

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(element.id for element in self.elements if element.id)

    @cached_property
    def hidden(self) -> bool:
        return any(element.node.flag("hidden") for element in self.elements)

    @cached_property
    def collective(self) -> bool:
        return any(element.node.flag("collective") for element in self.elements)

    @cached_property
    def costs(self) -> dict[str, Number]:
        """The cost of one, by cost type id, before modifiers."""
        return {**self.target.costs, **self.link.costs} if self.link else self.target.costs

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        return self.target.constraints + self.link.constraints if self.link else self.target.constraints

    @cached_property
    def modifiers(self) -> dict[str, list[Modifier]]:
        """Those that change the entry itself, by field, in the order listed."""
        return self._by_field(sent=False)

    @cached_property
    def sent_modifiers(self) -> dict[str, list[Modifier]]:
        """Those that `scope` or `affects` send elsewhere, by field."""
        return self._by_field(sent=True)

    def _by_field(self, sent: bool) -> dict[str, list[Modifier]]:
        found: dict[str, list[Modifier]] = {}
        for element in self.elements:
            for modifier in element.modifiers:
                if (modifier.reach is not None) is sent:
                    found.setdefault(modifier.field, []).append(modifier)
        return found

    @cached_property
    def modified_costs(self) -> tuple[str, ...]:
        """The cost types that its own modifiers change."""
        return tuple(field for field in self.modifiers if field in self.catalogue.cost_types or field in self.costs)

    @cached_property
    def minimums(self) -> tuple[Constraint, ...]:
        """The constraints that can fail while nothing of the entry is selected."""
        return tuple(
            constraint
            for constraint in self.constraints
            if constraint.is_min and (constraint.scope != "self" or not self.type)
        )

    @cached_property
    def may_be_required(self) -> bool:
        """Whether one of those is above 0, or its own modifiers can raise it."""
        return any(rule.value > 0 or rule.id in self.modifiers for rule in self.minimums)

    @cached_property
    def holds_minimum(self) -> bool:
        """Whether it has such a constraint, or is a group in which something has."""
        return bool(self.minimums) or self._group_holds("holds_minimum")

    @cached_property
    def holds_default(self) -> bool:
        """Whether an app may select it by itself, or it is a group in which something may be."""
        own = self.minimums or self.get("defaultAmount") or "defaultAmount" in self.modifiers
        return bool(own) or self._group_holds("holds_default")

    @cached_property
    def automatic(self) -> tuple[Constraint, ...]:
        """The limits that its amount follows."""
        return tuple(
            each for each in self.constraints if each.automatic and each.counts_selections and each.scope == "parent"
        )

    @cached_property
    def holds_automatic(self) -> bool:
        """Whether it has such a limit, or is a group in which something has."""
        return bool(self.automatic) or self._group_holds("holds_automatic")

    @cached_property
    def holds_unit(self) -> bool:
        return self.type == "unit" or self._group_holds("holds_unit")

    def _group_holds(self, question: str) -> bool:
        self.__dict__[question] = True  # the answer for a group that is met again inside itself
        try:
            return self.is_group and any(getattr(child, question) for child, _ in self.children)
        except RecursionError:
            return True  # It may, and whoever looks inside meets the limit on nesting.

    @cached_property
    def _category_links(self) -> list[Element]:
        return [link for element in self.elements for link in element.inside("categoryLinks")]

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """The ids of its categories, before modifiers."""
        return tuple(dict.fromkeys(link.node.get("targetId") for link in self._category_links))

    @cached_property
    def primary(self) -> str | None:
        for element in reversed(self.elements):
            for link in element.node.children("categoryLinks"):
                if link.flag("primary"):
                    return link.get("targetId")
        return None

    @cached_property
    def slots(self) -> dict[str, Entry]:
        """A force entry's categories by id, each merged with its link, or with the first of several."""
        slots: dict[str, Entry] = {}
        for slot in self._linked_categories:
            slots.setdefault(slot.id, slot)
        return slots

    @cached_property
    def repeated_slots(self) -> tuple[Entry, ...]:
        """Further links to a category that has a slot already. Their constraints hold too."""
        return tuple(slot for slot in self._linked_categories if slot is not self.slots[slot.id])

    @property
    def _linked_categories(self) -> Iterator[Entry]:
        return filter(None, map(self.catalogue.entry, self._category_links))

    @cached_property
    def forces(self) -> tuple[Entry, ...]:
        """The child forces that a force entry offers."""
        children = (child for element in self.elements for child in element.inside("forceEntries", "forceEntryLinks"))
        return tuple(filter(None, map(self.catalogue.entry, children)))

    @cached_property
    def children(self) -> tuple[tuple[Entry, str | None], ...]:
        """The entries and groups directly inside, each with the id of the link that is passed to reach it.

        A child that is written inside the link itself does not lie behind that link.
        """
        return tuple(
            (entry, self.link_id if element is self.target else None)
            for element in self.elements
            for entry in map(self.catalogue.entry, element.entries)
            if entry
        )

    @cached_property
    def offer(self) -> Offer:
        return Offer(self.children)

    @cached_property
    def infos(self) -> tuple[Info, ...]:
        """Its profiles and rules, with links followed and info groups flattened."""
        return tuple(infos_in(self.catalogue, self.elements))

    @cached_property
    def associations(self) -> dict[str, Association]:
        written = (found for element in self.elements for found in element.inside("associations", "associationLinks"))
        targets = (self.catalogue.target_of(element, "association") for element in written)
        return {target.id: Association(target.node) for target in targets if target}

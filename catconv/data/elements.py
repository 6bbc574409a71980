"""A file's elements, indexed by id and read into typed parts. Every catalogue that reaches the file shares them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from catconv.data.logic import Constraint, Modifier, modifiers_of, number_of
from catconv.exact import Number
from catconv.formats.node import Node
from catconv.sources.source import DataFile

# For each kind of link target: the top-level containers in which it is usually found, and its tags.
TARGETS = {
    "entry": (
        ("sharedSelectionEntries", "sharedSelectionEntryGroups", "selectionEntries"),
        ("selectionEntry", "selectionEntryGroup"),
    ),
    "info": (("sharedProfiles", "sharedRules", "sharedInfoGroups", "rules"), ("profile", "rule", "infoGroup")),
    "category": (("categoryEntries",), ("categoryEntry",)),
    "force": (("sharedForceEntries", "forceEntries"), ("forceEntry",)),
    "association": (("sharedAssociations",), ("association",)),
}
_ENTRY_TAGS = ("selectionEntry", "selectionEntryGroup", "entryLink")
_WIDE = ("force", "roster")


class Element:
    """One entry, group, link, category or force entry, as it is written."""

    def __init__(self, node: Node, file: IndexedFile) -> None:
        self.node = node
        self.file = file
        self.id = node.get("id")

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        return tuple(Constraint(node, self.id) for node in self.node.children("constraints"))

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        return tuple(modifiers_of(self.node))

    @cached_property
    def costs(self) -> dict[str, Number]:
        return {cost.get("typeId"): number_of(cost, "value") for cost in self.node.children("costs")}

    @cached_property
    def entries(self) -> tuple[Element, ...]:
        return self.inside("selectionEntries", "selectionEntryGroups", "entryLinks")

    def inside(self, *containers: str) -> tuple[Element, ...]:
        return tuple(self.file.element(node) for container in containers for node in self.node.children(container))


class IndexedFile:
    """A game system or catalogue, parsed when something in it is first asked for."""

    def __init__(self, data_file: DataFile) -> None:
        self.data_file = data_file
        self._elements: dict[Node, Element] = {}
        self._indexes: dict[tuple[str, bool], dict[str, Node]] = {}

    @cached_property
    def root(self) -> Element:
        return Element(self.data_file.document().root, self)

    def element(self, node: Node) -> Element:
        element = self._elements.get(node)
        if element is None:
            element = self._elements[node] = Element(node, self)
        return element

    def index(self, kind: str, nested: bool = False) -> dict[str, Node]:
        """The top-level elements of a kind by id, or with `nested` those at any depth. The first of an id counts."""
        index = self._indexes.get((kind, nested))
        if index is None:
            containers, tags = TARGETS[kind]
            root = self.root.node
            nodes: Iterable[Node] = (
                root.descendants(*tags) if nested else (node for name in containers for node in root.children(name))
            )
            index = self._indexes[kind, nested] = {node.get("id"): node for node in reversed(list(nodes))}
        return index

    @cached_property
    def links_to(self) -> dict[str, list[Node]]:
        """The file's entry links, by the id of their target."""
        found: dict[str, list[Node]] = {}
        for link in self.root.node.descendants("entryLink"):
            found.setdefault(link.get("targetId"), []).append(link)
        return found

    @cached_property
    def holders_of_wide_minimums(self) -> tuple[Element, ...]:
        """The entries, groups and links, at any depth, that have a `min` for a whole force or roster."""
        constraints = self.root.node.descendants("constraint")
        holders = (each.parent for each in constraints if each.get("scope") in _WIDE and each.get("type") != "max")
        return tuple(self.element(node) for node in dict.fromkeys(holders) if node and node.tag in _ENTRY_TAGS)

    @cached_property
    def names(self) -> dict[str, str]:
        """The name of every element, by id."""
        return {node.get("id"): node.get("name") for node in self.root.node.descendants()}

"""Where each element with an id stands in a file, and how to put one in its place among others."""

from collections.abc import Container, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from catconv.formats.comparison.content import LOGIC_TAGS
from catconv.formats.node import Node

OrderedItem = TypeVar("OrderedItem", bound=Hashable)

# Stands for the root's id, which one side may have changed.
ROOT_ID = ""


class ContainerAddress(NamedTuple):
    """One container of one element, named so that it can be found in any version of the file."""

    parent_id: str
    container: str


class PlacedElement(NamedTuple):
    """An element, the container in which it stands, and the ids of all items there, in order."""

    node: Node
    address: ContainerAddress
    sibling_ids: list[str]


class FileLayout:
    """The elements of a file by id.

    `elements` has the first with each id, parents before their children. `repeated_ids` are those that have several.
    """

    def __init__(self, root: Node) -> None:
        self.root = root
        self.elements: dict[str, PlacedElement] = {}
        self.repeated_ids: set[str] = set()
        self._add_below(root, ROOT_ID)

    def _add_below(self, parent: Node, parent_id: str) -> None:
        for container, items in parent.containers().items():
            if items[0].tag in LOGIC_TAGS:
                continue
            address = ContainerAddress(parent_id, container)
            ids = [item.get("id") for item in items]
            for item, id in zip(items, ids, strict=True):
                if not id:
                    continue
                if id in self.elements:
                    self.repeated_ids.add(id)
                else:
                    self.elements[id] = PlacedElement(item, address, ids)
                self._add_below(item, id)

    def __contains__(self, id: str) -> bool:
        return id == ROOT_ID or id in self.elements

    def node(self, id: str) -> Node:
        """Return the element with an id."""
        return self.root if id == ROOT_ID else self.elements[id].node

    def address(self, id: str) -> ContainerAddress:
        """Return the container in which the element with an id stands."""
        return self.elements[id].address

    def ids_above(self, id: str) -> list[str]:
        """Return the ids of an element's parents, from the nearest, without the root."""
        ids = []
        parent_id = self.address(id).parent_id
        while parent_id != ROOT_ID:
            ids.append(parent_id)
            parent_id = self.address(parent_id).parent_id
        return ids

    def insert(self, elements: Iterable[PlacedElement]) -> None:
        """Copy elements of any version into this file, each at its address and after the neighbour that it had."""
        by_address: dict[ContainerAddress, list[PlacedElement]] = {}
        for element in elements:
            by_address.setdefault(element.address, []).append(element)
        for address, newcomers in by_address.items():
            self._insert_at(address, newcomers)

    def _insert_at(self, address: ContainerAddress, elements: list[PlacedElement]) -> None:
        parent = self.node(address.parent_id)
        present = parent.children(address.container)
        copies = [parent.append_copy(address.container, element.node) for element in elements]

        by_id = {node.get("id"): node for node in present + copies}
        wanted_order = [by_id[id] for id in elements[0].sibling_ids if id in by_id]
        order = interleave(present, wanted_order + copies, newcomers=set(copies))
        parent.arrange(address.container, order)

        for copy, element in zip(copies, elements, strict=True):
            self.elements[copy.get("id")] = element._replace(node=copy)
            self._add_below(copy, copy.get("id"))


def interleave(
    order: Sequence[OrderedItem], other_order: Iterable[OrderedItem], newcomers: Container[OrderedItem]
) -> list[OrderedItem]:
    """Return `order` with the newcomers where `other_order` has them: after the same neighbour, or else at the end.

    `a b c` and `a x b y`, with the newcomers `x` and `y`, give `a x b c y`.
    """
    known = set(order)
    seen = set()
    # The newcomers that follow each known item. Those before the first one follow None.
    following: dict[OrderedItem | None, list[OrderedItem]] = {}
    neighbour = None
    for item in other_order:
        if item in known:
            neighbour = item
        elif item in newcomers and item not in seen:
            following.setdefault(neighbour, []).append(item)
        seen.add(item)

    at_the_end = following.pop(neighbour, [])
    merged = following.get(None, [])
    for item in order:
        merged.append(item)
        merged.extend(following.get(item, ()))
    return merged + at_the_end

"""Where each element with an id stands in a file, and how to put one in its place among others."""

from collections.abc import Container, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from catconv.formats.content import LOGIC_TAGS
from catconv.formats.node import Node

Item = TypeVar("Item", bound=Hashable)
# Stands for the root's id, which one side may have changed.
TOP = ""


class ListPlace(NamedTuple):
    parent: str
    container: str


class Spot(NamedTuple):
    node: Node
    place: ListPlace
    siblings: list[str]


class FileLayout:
    """`spots` has the first element with each id, parents before their children. `repeated` ids have several."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.spots: dict[str, Spot] = {}
        self.repeated: set[str] = set()
        self.add_below(root, TOP)

    def add_below(self, node: Node, id: str) -> None:
        for container, items in node.containers().items():
            if items[0].tag not in LOGIC_TAGS:
                place, ids = ListPlace(id, container), [item.get("id") for item in items]
                for item, item_id in zip(items, ids, strict=True):
                    if item_id:
                        if self.spots.setdefault(item_id, Spot(item, place, ids)).node is not item:
                            self.repeated.add(item_id)
                        self.add_below(item, item_id)

    def __contains__(self, id: str) -> bool:
        return id == TOP or id in self.spots

    def node(self, id: str) -> Node:
        return self.root if id == TOP else self.spots[id].node

    def above(self, id: str) -> list[str]:
        """The ids of an element's parents, from the nearest, without the root."""
        found = []
        while (id := self.spots[id].place.parent) != TOP:
            found.append(id)
        return found

    def graft(self, arrivals: Iterable[tuple[Node, Spot]]) -> None:
        """Copy each node to the place of its spot, after the neighbour that it has there."""

        batches: dict[ListPlace, list[tuple[Node, Spot]]] = {}
        for node, spot in arrivals:
            batches.setdefault(spot.place, []).append((node, spot))
        for place, batch in batches.items():
            parent = self.node(place.parent)
            present = parent.children(place.container)
            copies = [parent.append_copy(place.container, node) for node, _ in batch]
            by_id = {node.get("id"): node for node in (*present, *copies)}
            example = [by_id[id] for id in batch[0][1].siblings if id in by_id]
            parent.arrange(place.container, interleaved(present, [*example, *copies], set(copies)))
            for copy, (_, spot) in zip(copies, batch, strict=True):
                self.spots[copy.get("id")] = spot._replace(node=copy)
                self.add_below(copy, copy.get("id"))


def interleaved(order: Sequence[Item], other_order: Iterable[Item], newcomers: Container[Item]) -> list[Item]:
    """`order`, with the newcomers where `other_order` has them: after the same neighbour, or else at the end."""
    known, seen = set(order), set()
    following: dict[Item | None, list[Item]] = {}
    last = None
    for item in other_order:
        if item in known:
            last = item
        elif item in newcomers and item not in seen:
            following.setdefault(last, []).append(item)
        seen.add(item)
    at_the_end = following.pop(last, [])
    merged = following.get(None, [])
    for item in order:
        merged += [item, *following.get(item, ())]
    return merged + at_the_end

"""The circles in a graph.

With the edges a → b, b → a and b → c, the vertices a and b get one leader, and c gets another. So the first two edges
lie on a circle, and the third does not.

This is Kosaraju's algorithm. It has no recursion, since a chain of links may be of any length.
"""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)


def circle_leaders(edges: Mapping[Vertex, Iterable[Vertex]]) -> dict[Vertex, Vertex]:
    """Return a leader for each vertex, which is the same for two exactly when each leads to the other."""
    backwards: dict[Vertex, list[Vertex]] = {}
    for start, ends in edges.items():
        for end in ends:
            backwards.setdefault(end, []).append(start)

    # Taken in this order, a vertex reaches backwards only those that it also reaches forwards, or that have a leader.
    leaders: dict[Vertex, Vertex] = {}
    for leader in reversed(_in_order_of_finishing(edges)):
        pending = [leader]
        while pending:
            vertex = pending.pop()
            if vertex not in leaders:
                leaders[vertex] = leader
                pending += backwards.get(vertex, ())
    return leaders


def _in_order_of_finishing(edges: Mapping[Vertex, Iterable[Vertex]]) -> list[Vertex]:
    """Return the vertices in the order in which a depth-first search is done with them."""
    finished: list[Vertex] = []
    seen: set[Vertex] = set()
    # A vertex is on the stack twice: to be entered, and then under its successors to be left.
    pending = [(vertex, False) for vertex in edges]
    while pending:
        vertex, is_leaving = pending.pop()
        if is_leaving:
            finished.append(vertex)
        elif vertex not in seen:
            seen.add(vertex)
            pending.append((vertex, True))
            pending += [(end, False) for end in edges.get(vertex, ())]
    return finished

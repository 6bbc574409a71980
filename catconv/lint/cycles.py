"""The circles in a graph."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)


def circles(edges: Mapping[Vertex, Iterable[Vertex]]) -> dict[Vertex, Vertex]:
    """A leader for each vertex, which is the same for two exactly when each leads to the other.

    This is Kosaraju's algorithm, without recursion, since a chain of links may be of any length.
    """
    backwards: dict[Vertex, list[Vertex]] = {}
    for start, ends in edges.items():
        for end in ends:
            backwards.setdefault(end, []).append(start)
    leaders: dict[Vertex, Vertex] = {}
    for leader in reversed(_in_order_of_finishing(edges)):
        pending = [leader]
        while pending:
            if (vertex := pending.pop()) not in leaders:
                leaders[vertex] = leader
                pending += backwards.get(vertex, ())
    return leaders


def _in_order_of_finishing(edges: Mapping[Vertex, Iterable[Vertex]]) -> list[Vertex]:
    finished: list[Vertex] = []
    seen: set[Vertex] = set()
    pending = [(vertex, False) for vertex in edges]
    while pending:
        vertex, leaving = pending.pop()
        if leaving:
            finished.append(vertex)
        elif vertex not in seen:
            seen.add(vertex)
            pending.append((vertex, True))
            pending += [(end, False) for end in edges.get(vertex, ())]
    return finished

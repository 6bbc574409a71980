"""Which items of a container in one revision are which in another: by id, and failing that by what they say."""

from collections.abc import Callable, Hashable, Sequence

from catconv.changes.content import LOGIC, content_below, fingerprint, own_content
from catconv.formats import matches
from catconv.formats.node import Node

Likeness = Callable[[Node], Hashable]


def identity(node: Node) -> str:
    return "" if node.tag in LOGIC else matches.identity(node)


class Pairing:
    """`pairs` leads from an old item to its new self. The items in `removed` and `added` have none."""

    __slots__ = ("added", "pairs", "removed")

    def __init__(self, old: Sequence[Node], new: Sequence[Node]) -> None:
        self.pairs: dict[Node, Node] = {}
        self.removed, self.added = list(old), list(new)

    def match(self, likeness: Likeness, sure: Callable[[int, int], bool] = int.__eq__) -> "Pairing":
        """Pair, in order, the items that are alike, if their numbers on the two sides are `sure` to mean that.

        An item whose likeness is None is like no other.
        """
        if self.removed and self.added:
            groups: dict[Hashable, tuple[list[Node], list[Node]]] = {}
            for side, nodes in enumerate((self.removed, self.added)):
                for node in nodes:
                    if (key := likeness(node)) is not None:
                        groups.setdefault(key, ([], []))[side].append(node)
            for old, new in groups.values():
                if sure(len(old), len(new)):
                    self.pairs.update(zip(old, new, strict=False))
            taken = set(self.pairs.values())
            self.removed = [node for node in self.removed if node not in self.pairs]
            self.added = [node for node in self.added if node not in taken]
        return self


def one_each(old: int, new: int) -> bool:
    return old == new == 1


def however_many(old: int, new: int) -> bool:
    return True


def pair_exactly(old: Sequence[Node], new: Sequence[Node]) -> Pairing:
    """Pair by an id that each side has once, and then the items that have the same content."""
    pairing = Pairing(old, new).match(lambda node: identity(node) or None, one_each)
    return pairing.match(lambda node: node.raw(), however_many).match(fingerprint, however_many)


def pair(old: Sequence[Node], new: Sequence[Node]) -> Pairing:
    """Pair as well what has no id, or a repeated one, and was edited."""
    pairing = pair_exactly(old, new)
    for likeness in _LIKENESSES:
        pairing.match(likeness)
    return pairing


def _alike_in(*names: str, below: bool = False) -> Likeness:
    return lambda node: (identity(node), *map(node.get, names), below and repr(content_below(node)))


# From the surest to the loosest. The conditions of a modifier tell it from its neighbours better than its value does.
_LIKENESSES: tuple[Likeness, ...] = (
    _alike_in("name", "type", "field", "scope", "childId", "affects", below=True),
    own_content,
    _alike_in("name", "type", "field", "scope", "childId", "affects"),
    _alike_in("field", "childId"),
    _alike_in("field"),
)

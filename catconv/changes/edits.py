"""Everything in which two revisions of some files differ, element by element."""

from collections import Counter
from collections.abc import Hashable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from catconv.changes import content
from catconv.changes.pairs import Pairing, one_each, pair
from catconv.formats.node import Node

# Editors copy a limit or a category link together with its id, so finding one of those elsewhere is no move.
_MOVABLE = (
    "selectionEntry",
    "selectionEntryGroup",
    "entryLink",
    "profile",
    "rule",
    "infoGroup",
    "infoLink",
    "categoryEntry",
    "forceEntry",
    "profileType",
    "costType",
    "publication",
)


class Act(Enum):
    ADDED = auto()
    REMOVED = auto()
    MOVED = auto()
    CHANGED = auto()
    REORDERED = auto()


class Edit(NamedTuple):
    """What became of `old`, which is now `new`. For an addition or a removal, the missing one of the two is the parent
    on that side, if it has one. `name` is the attribute or text that changed, or the container that was reordered.
    """

    act: Act
    old: Node | None
    new: Node | None
    name: str = ""
    before: str | None = None
    after: str | None = None

    @property
    def subject(self) -> Node:
        node = self.old if self.act is Act.REMOVED else self.new
        assert node is not None
        return node


def edits_between(roots: Iterable[tuple[Node | None, Node | None]]) -> list[Edit]:
    """The edits from each old root to its new one. An element may have moved from one file to another."""
    edits: list[Edit] = []
    for old, new in roots:
        if old and new:
            _compare(old, new, edits)
        else:
            edits.append(Edit(Act.REMOVED if old else Act.ADDED, old, new))
    return _with_moves(edits)


def _compare(old: Node, new: Node, edits: list[Edit]) -> None:
    if old.attributes() != new.attributes():
        edits += _changed(old, new, content.attributes(old), content.attributes(new))
    if (before := content.texts(old)) != (after := content.texts(new)):
        edits += _changed(
            old, new, *({name: "\n".join(each) for name, each in side.items()} for side in (before, after))
        )
    old_containers, new_containers = old.containers(), new.containers()
    for name in {**new_containers, **old_containers}:
        old_items, new_items = old_containers.get(name, []), new_containers.get(name, [])
        pairing = pair(old_items, new_items).match(_purpose, one_each).match(_name, one_each)
        for old_item, new_item in pairing.pairs.items():
            if old_item.raw() != new_item.raw():
                _compare(old_item, new_item, edits)
        edits += [Edit(Act.REMOVED, item, new) for item in pairing.removed]
        edits += [Edit(Act.ADDED, old, item) for item in pairing.added]
        if name in content.MODIFIERS and _order_matters(old_items, new_items, pairing):
            edits.append(Edit(Act.REORDERED, old, new, name))


def _changed(old: Node, new: Node, before: dict[str, str], after: dict[str, str]) -> list[Edit]:
    names = [name for name in after | before if before.get(name) != after.get(name)]
    return [Edit(Act.CHANGED, old, new, name, before.get(name), after.get(name)) for name in names]


def _purpose(node: Node) -> Hashable:
    """With the name, this tells that an element was deleted and made again, which to a player is no new one."""
    if node.tag == "constraint":
        return node.get("type"), node.get("field"), node.get("scope")
    return node.get("targetId") or None


def _name(node: Node) -> Hashable:
    return node.get("name").strip() or None


def _order_matters(old: list[Node], new: list[Node], pairing: Pairing) -> bool:
    as_before = [pairing.pairs[item] for item in old if item in pairing.pairs]
    kept = set(as_before)
    as_now = [item for item in new if item in kept]
    return as_before != as_now and content.meaning_of_order(as_before) != content.meaning_of_order(as_now)


def _with_moves(edits: list[Edit]) -> list[Edit]:
    """Where what was removed in one place was added in another, say so instead, and compare the two."""
    if not {Act.ADDED, Act.REMOVED} <= {edit.act for edit in edits}:
        return edits
    gone, come = _movable(edits, Act.REMOVED), _movable(edits, Act.ADDED)
    moves = {gone[key]: node for key, node in come.items() if key in gone}
    for old, new in moves.items():
        if not _went_with_its_parent(old, new, moves):
            edits.append(Edit(Act.MOVED, old, new))
            _compare(old, new, edits)
    moved = {*moves, *moves.values()}
    return [
        edit for edit in dict.fromkeys(edits) if edit.act not in (Act.ADDED, Act.REMOVED) or edit.subject not in moved
    ]


def _movable(edits: list[Edit], act: Act) -> dict[tuple[str, str], Node]:
    tops = [edit.subject for edit in edits if edit.act is act]
    found = [
        ((node.tag, node.get("id")), node)
        for top in tops
        for node in (top, *top.descendants(*_MOVABLE))
        if node.tag in _MOVABLE and node.get("id")
    ]
    counts = Counter(key for key, _ in found)
    return {key: node for key, node in found if counts[key] == 1}


def _went_with_its_parent(old: Node, new: Node, moves: dict[Node, Node]) -> bool:
    return old.parent is not None and moves.get(old.parent) == new.parent

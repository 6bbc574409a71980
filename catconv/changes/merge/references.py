"""The last step of a merge: the references that one side made to what the other side deleted.

We delete the shared entry `Rifle`, and they give `Squad` a link to it. No element was edited by both, but the result
would have a link to nothing. That is a conflict: if they win `Rifle` comes back, and if we win their link goes.
"""

from collections.abc import Container, Iterator
from typing import NamedTuple

from catconv.changes.merge.conflicts import ConflictKind, ConflictLog, Side
from catconv.changes.merge.layout import FileLayout
from catconv.changes.paths import holder, path_of
from catconv.exact import parse_number
from catconv.formats.node import Node

_REFERRING = ("targetId", "childId", "scope", "field", "value", "defaultSelectionEntryId", "typeId", "publicationId")


class _IdReference(NamedTuple):
    """An attribute that names an id. It is equal for the same reference in any version of the file."""

    holder_id: str
    attribute: str
    target_id: str


def settle_references(root: Node, base: FileLayout, sides: dict[Side, FileLayout], log: ConflictLog) -> None:
    """Record a conflict for each reference in the merged `root` to what one side deleted, and settle it.

    If the side that refers wins, what it needs comes back. If the other does, the links to it go. A condition on what
    is deleted stays: it counts none, whereas a modifier without it would always apply.
    """
    deleters = _deleters_by_id(base, sides)
    if not deleters:
        return
    settled = _left_dangling(sides, deleters)
    result = FileLayout(root)

    # What comes back may itself refer to something that was deleted, so this goes on until nothing is left.
    while True:
        missing_ids = deleters.keys() - result.elements
        dangling = [(reference, node) for reference, node in _references(root, missing_ids) if reference not in settled]
        if not dangling:
            return
        needed_ids = []
        for reference, node in dangling:
            settled.add(reference)
            deleter = deleters[reference.target_id]
            by_side = {deleter: "deleted it", deleter.other: _describe(reference, node)}
            log.record(ConflictKind.LINK, base.node(reference.target_id), by_side)
            if log.winner is not deleter:
                needed_ids.append(reference.target_id)
            elif reference.attribute == "targetId":
                _unlink(node, sides[deleter])
        _restore(result, needed_ids, keeper=sides[log.winner], deleter=sides[log.winner.other])


def _deleters_by_id(base: FileLayout, sides: dict[Side, FileLayout]) -> dict[str, Side]:
    """Return the ids that one side deleted and the other kept, each with the side that deleted it."""
    deleters = {}
    for side in Side:
        for id in base.elements:
            if id not in sides[side] and id in sides[side.other]:
                deleters[id] = side
    return deleters


def _left_dangling(sides: dict[Side, FileLayout], deleters: dict[str, Side]) -> set[_IdReference]:
    """Return the references that a side itself kept to what it deleted, as when it moves an entry to another file."""
    found = set()
    for side in Side:
        for reference, _ in _references(sides[side].root, deleters):
            if deleters[reference.target_id] is side:
                found.add(reference)
    return found


def _references(root: Node, ids: Container[str]) -> Iterator[tuple[_IdReference, Node]]:
    """Yield each reference in a file to one of the ids, with the node that makes it."""
    for node in root.descendants():
        for attribute, value in node.attributes().items():
            if attribute in _REFERRING and value in ids and _needs_its_target(node, attribute):
                yield _IdReference(holder(node).get("id"), attribute, value), node


def _needs_its_target(node: Node, attribute: str) -> bool:
    number = parse_number(node.get("value"))
    if attribute == "value":
        # Only a modifier's value can be an id, and a number that is spelled like one is not.
        return node.tag == "modifier" and number is None
    if node.tag == "cost":
        # Editors write a zero for every cost type.
        return bool(number)
    return True


def _describe(reference: _IdReference, node: Node) -> str:
    where = " > ".join(path_of(node)) or "the file"
    if reference.attribute == "targetId":
        return f"links to it from {where}"
    return f"refers to it in {where}"


def _unlink(link: Node, deleter: FileLayout) -> None:
    """Point a link where the deleting side has it point, or remove it if that side does not have it."""
    id = link.get("id")
    if id and id in deleter:
        for attribute in "targetId", "name", "type":
            link.set(attribute, deleter.node(id).get(attribute) or None)
    else:
        link.remove()


def _restore(result: FileLayout, ids: list[str], keeper: FileLayout, deleter: FileLayout) -> None:
    """Bring elements back with the parents that went with them, but without what was moved out of those."""
    outermost_ids = dict.fromkeys(_outermost_missing(id, result, keeper) for id in ids)
    ids_before = set(result.elements)
    result.insert(keeper.elements[id] for id in outermost_ids)
    for outermost_id in outermost_ids:
        for node in list(result.node(outermost_id).descendants()):
            id = node.get("id")
            was_moved_out = id in ids_before and id in deleter
            if was_moved_out and id not in keeper.repeated_ids:
                node.remove()


def _outermost_missing(id: str, result: FileLayout, keeper: FileLayout) -> str:
    """Return the id of the element itself, or of the nearest one around it whose parent the result has."""
    while keeper.address(id).parent_id not in result:
        id = keeper.address(id).parent_id
    return id

"""After a merge: the references that one side made to what the other side deleted."""

from collections.abc import Container, Iterator

from catconv.changes.merge.conflicts import Disputes, Side
from catconv.changes.merge.layout import FileLayout
from catconv.changes.phrases import holder, path_of
from catconv.exact import parse_number
from catconv.formats.node import Node

_REFERRING = ("targetId", "childId", "scope", "field", "value", "defaultSelectionEntryId", "typeId", "publicationId")


def settle_references(root: Node, base: FileLayout, sides: dict[Side, FileLayout], disputes: Disputes) -> None:
    """If the side that refers wins, what it needs comes back. If the other does, the links to it go.

    A condition on what is deleted stays: it counts none, whereas a modifier without it would always apply.
    """
    deleters = {id: side for side in Side for id in base.spots if id not in sides[side] and id in sides[side.other]}
    if not deleters:
        return
    # What the deleting side itself left dangling, as it does when it moves an entry to another file, is its own affair.
    settled = {key for side in Side for key, _ in _references(sides[side].root, deleters) if deleters[key[-1]] is side}
    result = FileLayout(root)
    while dangling := [found for found in _references(root, deleters.keys() - result.spots) if found[0] not in settled]:
        needed = []
        for key, node in dangling:
            settled.add(key)
            _, name, id = key
            deleter = deleters[id]
            verb = "links to it from" if name == "targetId" else "refers to it in"
            said = {deleter: "deleted it", deleter.other: f"{verb} {' > '.join(path_of(node)) or 'the file'}"}
            if disputes.record("link", base.node(id), None, {**said}) is not deleter:
                needed.append(id)
            elif name == "targetId":
                _unlink(node, sides[deleter])
        _restore(result, needed, sides[disputes.winner], sides[disputes.winner.other])


def _references(root: Node, ids: Container[str]) -> Iterator[tuple[tuple[str, str, str], Node]]:
    for node in root.descendants():
        for name, value in node.attributes().items():
            if name in _REFERRING and value in ids and not _is_idle(node, name):
                yield (holder(node).get("id"), name, value), node


def _is_idle(node: Node, name: str) -> bool:
    """A number that is spelled like an id, or the zero that editors write for every cost type."""
    if name == "value":
        return node.tag != "modifier" or parse_number(node.get("value")) is not None
    return node.tag == "cost" and not parse_number(node.get("value"))


def _unlink(link: Node, deleter: FileLayout) -> None:
    if (id := link.get("id")) and id in deleter:
        for name in "targetId", "name", "type":
            link.set(name, deleter.node(id).get(name) or None)
    else:
        link.remove()


def _restore(result: FileLayout, ids: list[str], keeper: FileLayout, deleter: FileLayout) -> None:
    """Bring elements back with the parents that went with them, but without what was moved out of those."""
    tops = {
        next(each for each in (id, *keeper.above(id)) if keeper.spots[each].place.parent in result): None for id in ids
    }
    present = set(result.spots)
    result.graft((keeper.node(id), keeper.spots[id]) for id in tops)
    for top in tops:
        for node in list(result.node(top).descendants()):
            if (id := node.get("id")) in present and id not in keeper.repeated and id in deleter:
                node.remove()

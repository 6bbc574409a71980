"""The units whose price an edit may have changed, found by following links backwards. Only those need pricing."""

from collections.abc import Iterable

from catconv.changes.edits import Act, Edit
from catconv.changes.wording import lineage
from catconv.data.game import GameData
from catconv.formats.node import Node

_ENTRIES = frozenset({"selectionEntry", "selectionEntryGroup", "entryLink"})
_ONLY_SHOWN = frozenset({"profile", "rule", "infoGroup", "infoLink"})
_LABELS = frozenset({"name", "childName", "comment", "page", "publicationId", "sortIndex", "join", "message"})


def entries_touched(edits: Iterable[Edit]) -> list[Node]:
    """The entries, groups and links of the new revision in which something changed that a price can depend on."""
    touched: dict[Node, None] = {}
    for edit in edits:
        if edit.name not in _LABELS and _ONLY_SHOWN.isdisjoint(node.tag for node in lineage(edit.subject)):
            entry = next((node for node in lineage(edit.new) if node.tag in _ENTRIES), None)
            if entry and not (edit.act is Act.ADDED and entry.parent == entry.document.root == edit.subject.parent):
                touched[entry] = None
    return list(touched)


def tops_reached(game: GameData, entries: Iterable[Node]) -> list[Node]:
    """The top-level entries and links that hold one of the entries, or link to one at any remove."""
    files = [game.system.file, *game.files.values()]
    found = dict.fromkeys(entries)
    pending = list(found)
    tops = []
    for node in pending:
        parent = node.parent
        if parent is None or parent.tag not in _ENTRIES:
            tops.append(node)
        users = [parent] if parent and parent.tag in _ENTRIES else []
        if node.tag != "entryLink":
            id = node.get("id")
            users += [link for file in files for link in file.links_to.get(id, ())]
        pending += [user for user in users if user not in found]
        found.update(dict.fromkeys(users))
    return tops

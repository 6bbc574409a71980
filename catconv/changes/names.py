"""The elements and the names that ids stand for, in one revision of some files."""

from collections.abc import Iterable

from catconv.changes.paths import name_of
from catconv.formats import table
from catconv.formats.document import Document
from catconv.formats.node import Node

# What the editor calls a link until somebody names it.
_UNNAMED_LINK = "New CategoryLink"


class RevisionNames:
    """Looks an id up in its own file, and then in the `others`, each of which is read only if it is needed."""

    def __init__(self, others: Iterable[Document] = ()) -> None:
        self._unread = iter(others)
        self._indexes: dict[Document, dict[str, Node]] = {}
        self._elsewhere: dict[str, Node] = {}

    def find(self, id: str, near: Node) -> Node | None:
        """Return the element that an id means in the file of `near`, or else in another."""
        if not id or id in table.MODIFIED_FIELDS:
            return None
        own = self._index(near.document)
        if id in own:
            return own[id]
        while id not in self._elsewhere:
            document = next(self._unread, None)
            if document is None:
                return None
            for key, node in self._index(document).items():
                self._elsewhere.setdefault(key, node)
        return self._elsewhere[id]

    def _index(self, document: Document) -> dict[str, Node]:
        if document not in self._indexes:
            self._indexes[document] = _elements_by_id(document.root)
        return self._indexes[document]

    def definition(self, node: Node) -> Node | None:
        """Return what a link leads to, if that is known, and any other element itself."""
        if not node.get("targetId"):
            return node
        target = self.find(node.get("targetId"), node)
        if target is None or target.get("targetId"):
            return None
        return target

    def label(self, node: Node) -> str:
        """Return the name that the apps show for an element: a link has that of its target."""
        if node.get("name") == _UNNAMED_LINK:
            return self.name(node.get("targetId"), node)
        return name_of(self.definition(node) or node)

    def name(self, id: str, near: Node) -> str:
        """Return the name of what has an id, or the id itself if nothing has."""
        found = self.find(id, near)
        if found is None:
            return id
        if found.tag == "constraint":
            return f"the {found.get('type')} limit"
        return name_of(found)


def _elements_by_id(root: Node) -> dict[str, Node]:
    """Return the first element with each id. Some stand in for an element that may be in a file which is not here."""
    elements = {root.get("id"): root}
    stand_ins: dict[str, Node] = {}
    for node in root.descendants():
        tag = node.tag
        # A cost or a characteristic bears the name of its type, and these two links that of their target.
        if tag in ("cost", "characteristic"):
            stand_ins.setdefault(node.get("typeId"), node)
        else:
            elements.setdefault(node.get("id"), node)
        if tag in ("categoryLink", "catalogueLink") and node.get("name") != _UNNAMED_LINK:
            stand_ins.setdefault(node.get("targetId"), node)
    return stand_ins | elements

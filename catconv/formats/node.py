"""The one view of an element that the layers above have, whether its file is XML or JSON."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from catconv.exact import Number
from catconv.findings import Location

if TYPE_CHECKING:
    from catconv.formats.document import Document

Scalar = str | bool | Number | float
# An element and all below it, as New Recruit's JSON has it.
Plain = dict[str, Any]


class Node(ABC):
    """An element of a document, such as a `selectionEntry` or a `cost`.

    The plural wrappers of the XML are not nodes: they are the names of a node's containers. Two nodes are equal, and
    hash alike, when they stand for the same element of the same document.
    """

    __slots__ = ()

    document: Document

    @property
    @abstractmethod
    def tag(self) -> str:
        """The element's name, without its namespace: `selectionEntry`, also inside `sharedSelectionEntries`."""

    @abstractmethod
    def get(self, name: str, default: str = "") -> str:
        """An attribute as XML spells it (`true`, `5`), whatever type it has in JSON; `default` if it is absent."""

    @abstractmethod
    def attributes(self) -> dict[str, str]:
        """Every attribute, spelled as by `get`, in the file's order."""

    @abstractmethod
    def names(self) -> Iterable[str]:
        """The names of all that it has directly: attributes, texts, containers and unknown elements, even empty."""

    @abstractmethod
    def text(self, name: str | None = None) -> str:
        """The text of the child `name` (`description`, `comment`, `readme`, `customNotes`), or else the node's own."""

    @abstractmethod
    def texts(self) -> dict[str, list[str]]:
        """The texts of the children that `text` can name. Only `alias` has several."""

    @abstractmethod
    def children(self, container: str) -> list[Node]:
        """The items of one container, such as `costs`; none if it is absent."""

    def children_of_all(self, containers: Sequence[str]) -> list[Node]:
        """The items of several containers, in the order of those."""
        found: list[Node] = []
        for container in containers:
            found += self.children(container)
        return found

    def values_below(self, tag: str, name: str) -> frozenset[str]:
        """The values that an attribute has in the `descendants` with a tag."""
        return frozenset(node.get(name) for node in self.descendants(tag))

    def descendants_with(self, tag: str, name: str, values: Collection[str]) -> list[Node]:
        """The `descendants` with a tag in which an attribute has one of these values."""
        return [node for node in self.descendants(tag) if node.get(name) in values]

    @abstractmethod
    def count_below(self, *tags: str) -> int:
        """The number of `descendants` with these tags. It is much quicker than going through them."""

    @abstractmethod
    def containers(self) -> dict[str, list[Node]]:
        """The items of every container that has any, in the file's order."""

    @abstractmethod
    def descendants(self, *tags: str) -> Iterator[Node]:
        """The nodes at any depth below this one that have one of `tags`, or all of them, in the file's order."""

    @property
    @abstractmethod
    def parent(self) -> Node | None:
        """The node in one of whose containers this one stands."""

    @property
    @abstractmethod
    def line(self) -> int | None:
        """The line of the file on which the node starts. Finding it may be slow: ask only for a finding."""

    @abstractmethod
    def set(self, name: str, value: Scalar | None) -> None:
        """Set an attribute, spelled in the file's style, or remove it with None."""

    @abstractmethod
    def set_text(self, text: str, name: str | None = None) -> None:
        """Set what `text(name)` gives."""

    @abstractmethod
    def set_texts(self, name: str, texts: Sequence[str]) -> None:
        """Replace the text children called `name`; with no texts, remove them."""

    @abstractmethod
    def append(self, container: str, attributes: Mapping[str, Scalar | None]) -> Node:
        """Add an item at the end of a container, which is made if need be. Attributes that are None are left out."""

    @abstractmethod
    def append_copy(self, container: str, original: Node) -> Node:
        """Add a copy of a node of any document, with all that is below it, at the end of a container."""

    @abstractmethod
    def fill(self, plain: Plain) -> None:
        """Add attributes and children that the node does not have yet, given in New Recruit's JSON form."""

    @abstractmethod
    def arrange(self, container: str, order: Sequence[Node]) -> None:
        """Put the items of a container in this order, which must name each of them once."""

    @abstractmethod
    def plain(self) -> Plain:
        """The node and all below it in New Recruit's JSON form. It may be the document's own: do not change it."""

    @abstractmethod
    def raw(self) -> bytes:
        """The node and all below it as stored. Equal bytes mean the same content; unequal ones mean nothing."""

    @abstractmethod
    def unknown(self) -> list[Plain]:
        """The child elements that are neither containers nor texts, as `$elements` holds them in JSON."""

    @abstractmethod
    def set_unknown(self, elements: Sequence[Plain]) -> None:
        """Replace what `unknown` gives."""

    @abstractmethod
    def remarks(self) -> list[str]:
        """The XML comments in the node itself and in its containers. JSON has none."""

    @abstractmethod
    def add_remark(self, text: str, like: Node) -> None:
        """Add one of the XML comments of another revision of this node, above the same item if that is here."""

    @abstractmethod
    def remove(self) -> None:
        """Take the node out of its parent, and with it a container that is left empty."""

    @property
    def location(self) -> Location:
        """Where the node was written: in its own file, or in the one from which its document was compiled."""
        origins = self.document.origins
        node: Node | None = self
        while origins and node:
            if node in origins:
                return origins[node]
            node = node.parent
        return Location(self.document.file, self.line)

    def flag(self, name: str, default: bool = False) -> bool:
        """A boolean attribute; `default` if it is absent or empty."""
        value = self.get(name)
        if not value:
            return default
        return value in ("true", "1")

    def __repr__(self) -> str:
        return f"<{self.tag} {self.get('name') or self.get('id')!r}>"

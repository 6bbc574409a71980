"""A file's elements as plain records, read in one pass.

The checks ask for millions of attributes, and each one costs several times more through a `Node`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from catconv.formats.json_tree import JsonDocument, JsonNode
from catconv.formats.names import TEXT_CHILDREN, item_name, local_name
from catconv.formats.node import Node
from catconv.formats.scalars import as_text
from catconv.formats.table import TAGS, shape
from catconv.formats.xml_tree import XmlDocument, XmlNode
from catconv.repos.sources import DataFile

if TYPE_CHECKING:
    from catconv.lint.game import Game

# What has no name or id of its own that a person could look for.
_PARTS = frozenset(
    {"modifier", "modifierGroup", "condition", "conditionGroup", "localConditionGroup", "repeat", "cost"}
    | {"characteristic", "attribute", "formatRule"}
)
_CONTAINERS = frozenset(name for tag in TAGS for name in shape(tag).containers)


class Item:
    """One element. `raw` is the parser's own object, and `container` the list in which it stands."""

    __slots__ = ("attributes", "children", "container", "file", "parent", "raw", "tag")

    def __init__(
        self, file: Outline, parent: Item | None, container: str, tag: str, attributes: dict[str, str], raw: Any
    ) -> None:
        self.file = file
        self.parent = parent
        self.container = container
        self.tag = tag
        self.attributes = attributes
        self.raw = raw
        self.children: list[Item] | tuple[()] = ()

    def __repr__(self) -> str:
        return f"<{self.tag} {self.name or self.id!r}>"

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.attributes.get(name)
        return value in ("true", "1") if value else default

    @property
    def id(self) -> str:
        return self.attributes.get("id", "")

    @property
    def name(self) -> str:
        return self.attributes.get("name", "")

    def inside(self, *tags: str) -> list[Item]:
        return [child for child in self.children if child.tag in tags]

    def lineage(self) -> Iterator[Item]:
        """The item, and each one around it up to the root."""
        item: Item | None = self
        while item is not None:
            yield item
            item = item.parent

    @property
    def owner(self) -> Item:
        """The entry, link, profile or the like of which a modifier, condition or cost is a part; else the item."""
        item = self
        while item.tag in _PARTS and item.parent is not None:
            item = item.parent
        return item

    @property
    def path(self) -> str:
        """The names that lead to the item: `Squad > Sergeant > Pistol`."""
        names = [item.name.strip() for item in self.owner.lineage() if item.parent is not None]
        return " > ".join(filter(None, reversed(names))) or self.file.root.name.strip()

    @property
    def node(self) -> Node:
        document = self.file.document
        if isinstance(document, XmlDocument):
            return XmlNode(document, self.raw)
        assert isinstance(document, JsonDocument)
        return JsonNode(document, self.raw, self.container, None)


class Outline:
    """A game system or a catalogue.

    `wrappers` has, for each tag and each name of a child that is not an item, the first such child. `misshapen` has
    the keys of JSON objects that hold a list where a single value belongs, or the reverse.
    """

    game: Game

    def __init__(self, source: DataFile) -> None:
        self.source = source
        self.document = document = source.document()
        self.by_tag: defaultdict[str, list[Item]] = defaultdict(list)
        self.wrappers: dict[tuple[str, str], Item] = {}
        self.misshapen: list[tuple[Item, str]] = []
        if isinstance(document, XmlDocument):
            self.root = Item(self, None, document.kind, document.kind, document.root.attributes(), document.element)
            self._read_xml(self.root, _LocalNames(), _SharedAttributes())
        else:
            plain = document.root.plain()
            self.root = Item(self, None, document.kind, document.kind, {}, plain)
            self._read_json(self.root)
        self.by_tag[self.root.tag].append(self.root)

    def __repr__(self) -> str:
        return f"<Outline {self.source.name}>"

    def items(self, *tags: str) -> list[Item]:
        return [item for tag in tags for item in self.by_tag.get(tag, ())]

    @property
    def text_by_lines(self) -> bytes:
        """The file's text, of the same length, with line feeds if its lines end in carriage returns alone."""
        text = self.document.source.text
        is_xml = isinstance(self.document, XmlDocument)
        return text.replace(b"\r", b"\n") if is_xml and b"\n" not in text else text

    def _read_xml(self, parent: Item, names: _LocalNames, alike: _SharedAttributes) -> None:
        by_tag = self.by_tag
        children = parent.children = []
        for wrapper in parent.raw:
            container = names[wrapper.tag]
            if not container:
                continue
            # Old versions write every container, wanted or not, and an empty one does no harm anywhere.
            if (parent.tag, container) not in self.wrappers and (len(wrapper) or container not in _CONTAINERS):
                self.wrappers[parent.tag, container] = Item(self, parent, container, container, {}, wrapper)
            for element in wrapper:
                if tag := names[element.tag]:
                    attributes = alike[tuple(element.items())] if tag in _PARTS else dict(element.items())
                    item = Item(self, parent, container, tag, attributes, element)
                    children.append(item)
                    by_tag[tag].append(item)
                    if len(element):
                        self._read_xml(item, names, alike)

    def _read_json(self, parent: Item) -> None:
        attributes = parent.attributes
        for key, value in parent.raw.items():
            if key in TEXT_CHILDREN or key.startswith("$") or value is None:
                continue
            kind = type(value)
            if kind is list and (value or key in _CONTAINERS) and all(type(each) is dict for each in value):
                self._read_list(parent, key, value)
            elif kind is list or kind is dict or (key in _CONTAINERS and key != "repeats"):  # That is an attribute too.
                self.misshapen.append((parent, key))
            else:
                attributes[key] = value if kind is str else as_text(value)

    def _read_list(self, parent: Item, container: str, objects: list[dict[str, Any]]) -> None:
        if (parent.tag, container) not in self.wrappers:
            self.wrappers[parent.tag, container] = Item(self, parent, container, container, {}, parent.raw)
        tag = item_name(container)
        items = [Item(self, parent, container, tag, {}, each) for each in objects]
        parent.children = [*parent.children, *items]
        for item in items:
            self.by_tag[tag].append(item)
            self._read_json(item)


class _LocalNames(dict[object, str]):
    """lxml's tags without their namespace. That of a comment is empty."""

    def __missing__(self, tag: object) -> str:
        name = self[tag] = local_name(tag) if isinstance(tag, str) else ""
        return name


class _SharedAttributes(dict[tuple[tuple[str, str], ...], dict[str, str]]):
    """Most costs, conditions and characteristics have the same attributes as many others, and can share them."""

    def __missing__(self, pairs: tuple[tuple[str, str], ...]) -> dict[str, str]:
        attributes = self[pairs] = dict(pairs)
        return attributes

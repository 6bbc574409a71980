"""A file's elements as plain records, read in one pass.

The checks ask for millions of attributes, and each one costs several times more through a `Node`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from catconv.data.links import files_in_reach
from catconv.formats.json.tree import JsonDocument, JsonNode
from catconv.formats.kinds import TEXT_CHILDREN, item_name, local_name
from catconv.formats.node import Node
from catconv.formats.scalars import as_text
from catconv.formats.table import TAGS, shape
from catconv.formats.xml.tree import XmlDocument, XmlNode
from catconv.sources.source import DataFile

if TYPE_CHECKING:
    pass
    from catconv.data.game import GameData

# What has no name or id of its own that a person could look for.
_PARTS = frozenset(
    {"modifier", "modifierGroup", "condition", "conditionGroup", "localConditionGroup", "repeat", "cost"}
    | {"characteristic", "attribute", "formatRule"}
)
_CONTAINERS = frozenset(name for tag in TAGS for name in shape(tag).containers)


class IndexedElement:
    """One element. `raw` is the parser's own object, and `container` the list in which it stands."""

    __slots__ = ("attributes", "children", "container", "file", "parent", "raw", "tag")

    def __init__(
        self,
        file: FileIndex,
        parent: IndexedElement | None,
        container: str,
        tag: str,
        attributes: dict[str, str],
        raw: Any,
    ) -> None:
        self.file = file
        self.parent = parent
        self.container = container
        self.tag = tag
        self.attributes = attributes
        self.raw = raw
        self.children: list[IndexedElement] | tuple[()] = ()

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

    def inside(self, *tags: str) -> list[IndexedElement]:
        return [child for child in self.children if child.tag in tags]

    def lineage(self) -> Iterator[IndexedElement]:
        """The item, and each one around it up to the root."""
        item: IndexedElement | None = self
        while item is not None:
            yield item
            item = item.parent

    @property
    def owner(self) -> IndexedElement:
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


class FileIndex:
    """A game system or a catalogue.

    `wrappers` has, for each tag and each name of a child that is not an item, the first such child. `misshapen` has
    the keys of JSON objects that hold a list where a single value belongs, or the reverse.
    """

    game: GameIndex

    def __init__(self, source: DataFile) -> None:
        self.source = source
        self.document = document = source.document()
        self.by_tag: defaultdict[str, list[IndexedElement]] = defaultdict(list)
        self.wrappers: dict[tuple[str, str], IndexedElement] = {}
        self.misshapen: list[tuple[IndexedElement, str]] = []
        if isinstance(document, XmlDocument):
            self.root = IndexedElement(
                self, None, document.kind, document.kind, document.root.attributes(), document.element
            )
            self._read_xml(self.root, _LocalNames(), _SharedAttributes())
        else:
            plain = document.root.plain()
            self.root = IndexedElement(self, None, document.kind, document.kind, {}, plain)
            self._read_json(self.root)
        self.by_tag[self.root.tag].append(self.root)

    def __repr__(self) -> str:
        return f"<Outline {self.source.name}>"

    def items(self, *tags: str) -> list[IndexedElement]:
        return [item for tag in tags for item in self.by_tag.get(tag, ())]

    @property
    def text_by_lines(self) -> bytes:
        """The file's text, of the same length, with line feeds if its lines end in carriage returns alone."""
        text = self.document.source.text
        is_xml = isinstance(self.document, XmlDocument)
        return text.replace(b"\r", b"\n") if is_xml and b"\n" not in text else text

    def _read_xml(self, parent: IndexedElement, names: _LocalNames, alike: _SharedAttributes) -> None:
        by_tag = self.by_tag
        children = parent.children = []
        for wrapper in parent.raw:
            container = names[wrapper.tag]
            if not container:
                continue
            # Old versions write every container, wanted or not, and an empty one does no harm anywhere.
            if (parent.tag, container) not in self.wrappers and (len(wrapper) or container not in _CONTAINERS):
                self.wrappers[parent.tag, container] = IndexedElement(self, parent, container, container, {}, wrapper)
            for element in wrapper:
                if tag := names[element.tag]:
                    attributes = alike[tuple(element.items())] if tag in _PARTS else dict(element.items())
                    item = IndexedElement(self, parent, container, tag, attributes, element)
                    children.append(item)
                    by_tag[tag].append(item)
                    if len(element):
                        self._read_xml(item, names, alike)

    def _read_json(self, parent: IndexedElement) -> None:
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

    def _read_list(self, parent: IndexedElement, container: str, objects: list[dict[str, Any]]) -> None:
        if (parent.tag, container) not in self.wrappers:
            self.wrappers[parent.tag, container] = IndexedElement(self, parent, container, container, {}, parent.raw)
        tag = item_name(container)
        items = [IndexedElement(self, parent, container, tag, {}, each) for each in objects]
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


ENTRIES = ("selectionEntry", "selectionEntryGroup")
INFOS = ("rule", "profile", "infoGroup")
TARGETS = {
    "entryLink": ENTRIES,
    "infoLink": INFOS,
    "categoryLink": ("categoryEntry",),
    "forceEntryLink": ("forceEntry",),
    "associationLink": ("association",),
}
TYPES = ("costType", "profileType", "characteristicType", "attributeType")
DEFINITIONS = (*ENTRIES, *INFOS, "categoryEntry", "forceEntry", "association", *TYPES, "publication")
_INDEXED = (*DEFINITIONS, *TARGETS, "constraint", "catalogue", "gameSystem")


class GameIndex:
    """Ids mean nothing across games. `unread_ids` are those seen in files that failed to parse."""

    def __init__(self, files: list[FileIndex], unread_ids: Collection[str]) -> None:
        self.files = files
        self.unread_ids = unread_ids
        self.system = next((file for file in files if file.root.tag == "gameSystem"), None)
        self.catalogues = {file.root.id: file for file in files if file is not self.system}
        self.reach = {file: self._reach_of(file) for file in files}
        self._index: dict[str, list[IndexedElement]] = {}
        self._targets: dict[IndexedElement, IndexedElement | None] = {}
        self._broken: dict[FileIndex, list[IndexedElement]] = {}
        for file in files:
            file.game = self
            self._add_ids(file)

    def _add_ids(self, file: FileIndex) -> None:
        index = self._index
        for tag in _INDEXED:
            firsts = {item.attributes.get("id"): item for item in reversed(file.by_tag.get(tag, ()))}
            for id, item in firsts.items():
                if id:
                    index.setdefault(id, []).append(item)

    @cached_property
    def data(self) -> GameData | None:
        """The same files, for the engine. It is given none that it could not read."""
        from catconv.data.game import GameData

        catalogues = [file.source for file in self.catalogues.values() if not file.misshapen]
        return GameData(self.system.source, catalogues) if self.system and not self.system.misshapen else None

    def imports(self, file: FileIndex) -> list[FileIndex]:
        found = (self.catalogues.get(link.get("targetId")) for link in file.items("catalogueLink"))
        return [imported for imported in found if imported]

    def _reach_of(self, file: FileIndex) -> dict[FileIndex, int]:
        """The files whose ids a link in this one may name, each with its rank in the order of look-up."""
        return {reached: rank for rank, reached in enumerate(files_in_reach(file, self.system, self.imports))}

    @cached_property
    def company(self) -> dict[FileIndex, set[FileIndex]]:
        """For each file, those that share a force with it: its own reach, and that of whatever imports it."""
        company: dict[FileIndex, set[FileIndex]] = {file: set() for file in self.files}
        for reach in self.reach.values():
            for file in reach:
                company[file].update(reach)
        return company

    def absent_imports(self, file: FileIndex) -> list[IndexedElement]:
        known = {self.system.root.id} if self.system else set()
        links = file.items("catalogueLink")
        return [link for link in links if (id := link.get("targetId")) not in self.catalogues and id not in known]

    @cached_property
    def complete_files(self) -> set[FileIndex]:
        """Those for which every file in reach is at hand, so that an id which is not found is a fault of its own."""
        lacking = {file for file in self.files if self.absent_imports(file)}
        return {file for file in self.files if self.system and lacking.isdisjoint(self.reach[file])}

    @cached_property
    def absent_ids(self) -> set[str]:
        """Ids that are known to stand in a file that is missing or unreadable."""
        imports = (link.get("targetId") for file in self.files for link in self.absent_imports(file))
        return {*imports, *self.unread_ids}

    def named(self, id: str) -> list[IndexedElement]:
        """What has this id, in any file: the first of each tag in each."""
        return self._index.get(id, [])

    def find(self, id: str, tags: Collection[str], file: FileIndex) -> IndexedElement | None:
        """What an id means in a file's reach."""
        reach = self.reach[file]
        best = None
        for item in self._index.get(id, ()):
            if item.tag in tags and item.file in reach and (best is None or reach[item.file] < reach[best.file]):
                best = item
        return best

    def find_in_company(self, id: str, tags: Collection[str], file: FileIndex) -> IndexedElement | None:
        """The same, or else what it means in a force of some catalogue that imports the file."""
        company = self.company[file]
        others = (item for item in self.named(id) if item.tag in tags and item.file in company)
        return self.find(id, tags, file) or next(others, None)

    def target(self, item: IndexedElement) -> IndexedElement | None:
        """Where a link leads. Anything else is its own target."""
        if item.tag not in TARGETS:
            return item
        if item not in self._targets:
            self._targets[item] = self.find(item.attributes.get("targetId", ""), TARGETS[item.tag], item.file)
        return self._targets[item]

    def broken_links(self, file: FileIndex) -> list[IndexedElement]:
        if file not in self._broken:
            self._broken[file] = [
                link for link in file.items(*TARGETS) if not self.target(link) and link.get("targetId")
            ]
        return self._broken[file]

    def merged(self, item: IndexedElement) -> tuple[IndexedElement, ...]:
        """The elements that act as one: a link's target and the link, or the item alone."""
        target = self.target(item)
        return (item,) if target is None or target is item else (target, item)

    def items(self, *tags: str) -> Iterable[IndexedElement]:
        return (item for file in self.files for item in file.items(*tags))

    @cached_property
    def links_to(self) -> dict[str, list[IndexedElement]]:
        """Every link in the game, by the id that it names."""
        links: dict[str, list[IndexedElement]] = {}
        for link in self.items(*TARGETS):
            links.setdefault(link.attributes.get("targetId", ""), []).append(link)
        return links

    @cached_property
    def modifiers_of(self) -> dict[str, list[IndexedElement]]:
        """Every modifier in the game, by its field."""
        modifiers: dict[str, list[IndexedElement]] = {}
        for modifier in self.items("modifier"):
            modifiers.setdefault(modifier.attributes.get("field", ""), []).append(modifier)
        return modifiers


def is_sent(modifier: IndexedElement) -> bool:
    """Whether a modifier acts on something other than the element that holds it."""
    return modifier.get("scope") not in ("", "self") or modifier.get("affects") not in ("", "self")

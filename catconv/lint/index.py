"""A game's elements as plain records, read in one pass, and what each id in it means.

The checks ask for millions of attributes, and each one costs several times more through a `Node`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from catconv.data.links import files_in_reach
from catconv.formats.comparison.content import LOGIC_TAGS
from catconv.formats.json.tree import JsonDocument, JsonNode
from catconv.formats.kinds import TEXT_CHILDREN, item_name, local_name
from catconv.formats.node import Node
from catconv.formats.splices import text_by_lines
from catconv.formats.syntax.scalars import as_text
from catconv.formats.table import TAGS, shape
from catconv.formats.xml.tree import XmlDocument, XmlNode
from catconv.sources.source import DataFile

if TYPE_CHECKING:
    from catconv.data.game import GameData

Shared = TypeVar("Shared")

ENTRIES = ("selectionEntry", "selectionEntryGroup")
OPTIONS = (*ENTRIES, "entryLink")
INFOS = ("rule", "profile", "infoGroup")
# What each kind of link may lead to.
TARGETS = {
    "entryLink": ENTRIES,
    "infoLink": INFOS,
    "categoryLink": ("categoryEntry",),
    "forceEntryLink": ("forceEntry",),
    "associationLink": ("association",),
}
TYPES = ("costType", "profileType", "characteristicType", "attributeType")
DEFINITIONS = (*ENTRIES, *INFOS, "categoryEntry", "forceEntry", "association", *TYPES, "publication")

_FOUND_BY_ID = (*DEFINITIONS, *TARGETS, "constraint", "catalogue", "gameSystem")
# What has no name or id of its own that a person could look for.
_PARTS = LOGIC_TAGS | {"cost", "characteristic", "attribute", "formatRule"}
_CONTAINERS = frozenset[str]().union(*(shape(tag).containers for tag in TAGS))


class IndexedElement:
    """One element. `raw` is the parser's own object, and `container` the name of the list in which it stands."""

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
        # Most elements have no children, and share the empty tuple.
        self.children: list[IndexedElement] | tuple[()] = ()

    def __repr__(self) -> str:
        return f"<{self.tag} {self.name or self.id!r}>"

    def get(self, name: str) -> str:
        """Return an attribute as XML spells it, or an empty text. The hottest loops read `attributes` themselves."""
        return self.attributes.get(name, "")

    def flag(self, name: str, default: bool = False) -> bool:
        """Return a boolean attribute."""
        value = self.attributes.get(name)
        return value in ("true", "1") if value else default

    @property
    def id(self) -> str:
        return self.attributes.get("id", "")

    @property
    def name(self) -> str:
        return self.attributes.get("name", "")

    def inside(self, *tags: str) -> list[IndexedElement]:
        """Return the children that have one of the tags."""
        return [child for child in self.children if child.tag in tags]

    def lineage(self) -> Iterator[IndexedElement]:
        """Yield the element, and each one around it up to the root."""
        element: IndexedElement | None = self
        while element is not None:
            yield element
            element = element.parent

    @property
    def owner(self) -> IndexedElement:
        """The entry, link, profile or the like of which a modifier, condition or cost is a part; else the element."""
        element = self
        while element.tag in _PARTS and element.parent is not None:
            element = element.parent
        return element

    @property
    def path(self) -> str:
        """The names that lead to the element, `Squad > Sergeant > Pistol`, or else the name of its file's root."""
        names: list[str] = []
        for element in self.owner.lineage():
            name = element.name.strip()
            if name and element.parent is not None:
                names.insert(0, name)
        return " > ".join(names) or self.file.root.name.strip()

    @property
    def node(self) -> Node:
        """The same element as the rest of catconv sees it, for its line and its texts."""
        document = self.file.document
        if isinstance(document, XmlDocument):
            return XmlNode(document, self.raw)
        assert isinstance(document, JsonDocument)
        return JsonNode(document, self.raw, self.container, None)


class FileIndex:
    """The elements of a game system or a catalogue.

    `wrappers` has, for each tag and each name of a child such as `costs`, the first such child. `misshapen` has the
    keys of JSON objects that hold a list where a single value belongs, or the reverse.
    """

    game: GameIndex

    def __init__(self, source: DataFile) -> None:
        self.source = source
        self.document = source.document()
        self.by_tag: defaultdict[str, list[IndexedElement]] = defaultdict(list)
        self.wrappers: dict[tuple[str, str], IndexedElement] = {}
        self.misshapen: list[tuple[IndexedElement, str]] = []

        kind = self.document.kind
        if isinstance(self.document, XmlDocument):
            self.root = IndexedElement(self, None, kind, kind, self.document.root.attributes(), self.document.element)
            self._read_xml(self.root, _LocalNames(), _SharedAttributes())
        else:
            self.root = IndexedElement(self, None, kind, kind, {}, self.document.root.plain())
            self._read_json(self.root)
        self.by_tag[kind].append(self.root)

    def __repr__(self) -> str:
        return f"<FileIndex {self.source.name}>"

    def elements(self, *tags: str) -> list[IndexedElement]:
        """Return the elements at any depth that have one of the tags, tag by tag."""
        found: list[IndexedElement] = []
        for tag in tags:
            found += self.by_tag.get(tag, ())
        return found

    @property
    def text_by_lines(self) -> bytes:
        """The file's text, of the same length, with line feeds if its lines end in carriage returns alone."""
        return text_by_lines(self.document)

    def _read_xml(self, parent: IndexedElement, names: _LocalNames, shared: _SharedAttributes) -> None:
        # Most of lint's time is spent in this loop, so its steps are not functions of their own.
        by_tag = self.by_tag
        children = parent.children = []
        for wrapper in parent.raw:
            container = names[wrapper.tag]
            if not container:
                continue
            # Old versions write every container, wanted or not, and an empty one does no harm anywhere.
            if (parent.tag, container) not in self.wrappers and (len(wrapper) or container not in _CONTAINERS):
                self.wrappers[parent.tag, container] = IndexedElement(self, parent, container, container, {}, wrapper)
            for raw in wrapper:
                tag = names[raw.tag]
                if not tag:
                    continue
                attributes = shared[tuple(raw.items())] if tag in _PARTS else dict(raw.items())
                element = IndexedElement(self, parent, container, tag, attributes, raw)
                children.append(element)
                by_tag[tag].append(element)
                if len(raw):
                    self._read_xml(element, names, shared)

    def _read_json(self, parent: IndexedElement) -> None:
        attributes = parent.attributes
        for key, value in parent.raw.items():
            if key in TEXT_CHILDREN or key.startswith("$") or value is None:
                continue
            kind = type(value)
            if kind is list:
                self._read_json_list(parent, key, value)
            # `repeats` is the name of a container and of an attribute.
            elif kind is dict or (key in _CONTAINERS and key != "repeats"):
                self.misshapen.append((parent, key))
            elif kind is str:
                attributes[key] = value
            else:
                attributes[key] = as_text(value)

    def _read_json_list(self, parent: IndexedElement, container: str, values: list[Any]) -> None:
        is_container = bool(values) or container in _CONTAINERS
        if not is_container or not all(type(value) is dict for value in values):
            self.misshapen.append((parent, container))
            return
        if (parent.tag, container) not in self.wrappers:
            self.wrappers[parent.tag, container] = IndexedElement(self, parent, container, container, {}, parent.raw)
        tag = item_name(container)
        elements = [IndexedElement(self, parent, container, tag, {}, value) for value in values]
        parent.children = [*parent.children, *elements]
        for element in elements:
            self.by_tag[tag].append(element)
            self._read_json(element)


class _LocalNames(dict[object, str]):
    """A cache of lxml's tags without their namespace. That of a comment is empty."""

    def __missing__(self, tag: object) -> str:
        self[tag] = local_name(tag) if isinstance(tag, str) else ""
        return self[tag]


class _SharedAttributes(dict[tuple[tuple[str, str], ...], dict[str, str]]):
    """One dictionary for each set of attributes. Most costs, conditions and characteristics are like many others."""

    def __missing__(self, pairs: tuple[tuple[str, str], ...]) -> dict[str, str]:
        attributes = self[pairs] = dict(pairs)
        return attributes


class GameIndex:
    """The files of one game, since ids mean nothing across games. `unread_ids` are those of unreadable files."""

    def __init__(self, files: list[FileIndex], unread_ids: Collection[str]) -> None:
        self.files = files
        self.unread_ids = unread_ids
        self.system = next((file for file in files if file.root.tag == "gameSystem"), None)
        self.catalogues = {file.root.id: file for file in files if file is not self.system}
        self._file_ids = {file.root.id for file in files}
        # For each file, those whose ids a link in it may name, each with its rank in the order of look-up.
        self._reach: dict[FileIndex, dict[FileIndex, int]] = {}
        self._by_id: dict[str, list[IndexedElement]] = {}
        self._targets: dict[IndexedElement, IndexedElement | None] = {}
        self._broken_links: dict[FileIndex, list[IndexedElement]] = {}
        self._shared: dict[object, Any] = {}
        for file in files:
            file.game = self
            reach = files_in_reach(file, self.system, self.imports)
            self._reach[file] = {reached: rank for rank, reached in enumerate(reach)}
            self._add_ids(file)

    def _add_ids(self, file: FileIndex) -> None:
        by_id = self._by_id
        for tag in _FOUND_BY_ID:
            # In reverse, so that the first element with an id is the one that stays.
            firsts = {element.attributes.get("id"): element for element in reversed(file.by_tag.get(tag, ()))}
            for id, element in firsts.items():
                if id:
                    by_id.setdefault(id, []).append(element)

    @cached_property
    def data(self) -> GameData | None:
        """The same files for the engine, without those that it could not read. None without a game system."""
        from catconv.data.game import GameData  # Only `never-legal` and `--rules` need it.

        if self.system is None or self.system.misshapen:
            return None
        catalogues = [file.source for file in self.catalogues.values() if not file.misshapen]
        return GameData(self.system.source, catalogues)

    def shared(self, make: Callable[[GameIndex], Shared]) -> Shared:
        """Return `make(game)`, which is worked out once for all the checks that ask."""
        if make not in self._shared:
            self._shared[make] = make(self)
        result: Shared = self._shared[make]
        return result

    def imports(self, file: FileIndex) -> list[FileIndex]:
        """Return the files that a file's catalogue links name, without those that are missing."""
        ids = [link.get("targetId") for link in file.elements("catalogueLink")]
        return [self.catalogues[id] for id in ids if id in self.catalogues]

    def absent_imports(self, file: FileIndex) -> list[IndexedElement]:
        """Return the catalogue links of a file that name no file of the game."""
        return [link for link in file.elements("catalogueLink") if link.get("targetId") not in self._file_ids]

    @cached_property
    def files_sharing_a_force(self) -> dict[FileIndex, set[FileIndex]]:
        """For each file, those that can be in one force with it: its own reach, and that of whatever imports it."""
        sharing: dict[FileIndex, set[FileIndex]] = {file: set() for file in self.files}
        for reach in self._reach.values():
            for file in reach:
                sharing[file].update(reach)
        return sharing

    @cached_property
    def complete_files(self) -> set[FileIndex]:
        """Those for which every file in reach is at hand, so that an id which is not found is a fault of its own."""
        if self.system is None:
            return set()
        lacking = {file for file in self.files if self.absent_imports(file)}
        return {file for file in self.files if lacking.isdisjoint(self._reach[file])}

    @cached_property
    def absent_ids(self) -> set[str]:
        """Ids that are known to stand in a file that is missing or unreadable."""
        ids = set(self.unread_ids)
        for file in self.files:
            ids.update(link.get("targetId") for link in self.absent_imports(file))
        return ids

    def named(self, id: str) -> list[IndexedElement]:
        """Return what has this id, in any file: the first of each tag in each."""
        return self._by_id.get(id, [])

    def find(self, id: str, tags: Collection[str], file: FileIndex) -> IndexedElement | None:
        """Return the element with one of the tags that an id means in a file's reach."""
        ranks = self._reach[file]
        best = None
        for element in self._by_id.get(id, ()):
            if element.tag not in tags or element.file not in ranks:
                continue
            if best is None or ranks[element.file] < ranks[best.file]:
                best = element
        return best

    def find_in_any_force(self, id: str, tags: Collection[str], file: FileIndex) -> IndexedElement | None:
        """Return the same, or else what the id means in a force of some catalogue that imports the file."""
        found = self.find(id, tags, file)
        if found is not None:
            return found
        for element in self.named(id):
            if element.tag in tags and element.file in self.files_sharing_a_force[file]:
                return element
        return None

    def target(self, element: IndexedElement) -> IndexedElement | None:
        """Return where a link leads. Anything else is its own target."""
        if element.tag not in TARGETS:
            return element
        if element not in self._targets:
            id = element.attributes.get("targetId", "")
            self._targets[element] = self.find(id, TARGETS[element.tag], element.file)
        return self._targets[element]

    def broken_links(self, file: FileIndex) -> list[IndexedElement]:
        """Return the links of a file that name an id and lead nowhere."""
        if file not in self._broken_links:
            links = file.elements(*TARGETS)
            self._broken_links[file] = [link for link in links if not self.target(link) and link.get("targetId")]
        return self._broken_links[file]

    def merged(self, element: IndexedElement) -> tuple[IndexedElement, ...]:
        """Return the elements that act as one: a link's target and the link, or the element alone."""
        target = self.target(element)
        if target is None or target is element:
            return (element,)
        return target, element

    def elements(self, *tags: str) -> Iterator[IndexedElement]:
        """Yield the elements of every file that have one of the tags."""
        for file in self.files:
            yield from file.elements(*tags)

    def all_elements(self) -> Iterator[IndexedElement]:
        """Yield every element of every file."""
        for file in self.files:
            yield from file.elements(*file.by_tag)

    @cached_property
    def links_to(self) -> dict[str, list[IndexedElement]]:
        """Every link in the game, by the id that it names."""
        links: dict[str, list[IndexedElement]] = {}
        for link in self.elements(*TARGETS):
            links.setdefault(link.attributes.get("targetId", ""), []).append(link)
        return links

    @cached_property
    def modifiers_of(self) -> dict[str, list[IndexedElement]]:
        """Every modifier in the game, by its field."""
        modifiers: dict[str, list[IndexedElement]] = {}
        for modifier in self.elements("modifier"):
            modifiers.setdefault(modifier.attributes.get("field", ""), []).append(modifier)
        return modifiers


def is_scoped(modifier: IndexedElement) -> bool:
    """Whether `scope` or `affects` aim a modifier at something other than the element that holds it."""
    return modifier.get("scope") not in ("", "self") or modifier.get("affects") not in ("", "self")

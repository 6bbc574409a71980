"""A catalogue as a force sees it: the file itself, the game system, and every catalogue that it links to."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from catconv.data.elements import Element, IndexedFile
from catconv.data.entries import Entry
from catconv.data.infos import Info, flattened
from catconv.data.logic import number_of
from catconv.data.options import Offer
from catconv.data.requirements import Requirement, requirements_of
from catconv.exact import Number
from catconv.formats.node import Node

if TYPE_CHECKING:
    from catconv.data.game import GameData

_LINK_TARGETS = {"entryLink": "entry", "categoryLink": "category", "forceEntryLink": "force"}


class CostType(NamedTuple):
    id: str
    name: str
    default_limit: Number | None
    hidden: bool
    element: Element


class Catalogue:
    """Entries are merged per catalogue, since where a link leads depends on the files in reach."""

    def __init__(self, game: GameData, file: IndexedFile) -> None:
        header = file.data_file.header
        self.game = game
        self.file = file
        self.id = header.id
        self.name = header.name
        self.revision = header.revision
        self.library = header.library
        self._entries: dict[Element, Entry | None] = {}
        self._offers: dict[bool, Offer] = {}

    def __repr__(self) -> str:
        return f"<Catalogue {self.name!r}>"

    @cached_property
    def reach(self) -> tuple[IndexedFile, ...]:
        """Every file that a force of this catalogue sees, in the order in which ids are looked up."""
        found = {self.file: None, self.game.system.file: None}
        pending = [*reversed(self._links(self.file))]
        while pending:
            _, file = pending.pop()
            if file and file not in found:
                found[file] = None
                pending.extend(reversed(self._links(file)))
        return tuple(found)

    @cached_property
    def missing(self) -> tuple[Node, ...]:
        """The catalogue links in reach whose file is not in the data."""
        links = {link.get("targetId"): link for file in self.reach for link, found in self._links(file) if not found}
        return tuple(links.values())

    def _links(self, file: IndexedFile) -> list[tuple[Node, IndexedFile | None]]:
        return [(link, self.game.files.get(link.get("targetId"))) for link in file.root.node.children("catalogueLinks")]

    def find(self, kind: str, id: str, mentioned_in: IndexedFile | None = None) -> Element | None:
        """The `entry`, `info`, `category`, `force` or `association` with this id."""
        files = (mentioned_in, self.game.system.file, *self.reach) if mentioned_in else self.reach
        for nested in False, True:
            for file in files:
                if node := file.index(kind, nested).get(id):
                    return file.element(node)
        return None

    def target_of(self, element: Element, kind: str) -> Element | None:
        """Where a link leads, if anywhere. Any other element is its own target."""
        if element.node.tag.endswith("Link"):
            return self.find(kind, element.node.get("targetId"), element.file)
        return element

    def entry(self, element: Element) -> Entry | None:
        """The entry that an element stands for; None for a link to nothing, which the apps drop."""
        if element not in self._entries:
            kind = _LINK_TARGETS.get(element.node.tag)
            target = self.target_of(element, kind) if kind else element
            self._entries[element] = Entry(self, target, element if kind else None) if target else None
        return self._entries[element]

    def defines(self, id: str) -> bool:
        return any(id in file.names for file in self.reach)

    def name_of(self, id: str) -> str | None:
        """The name of whatever has this id. The likely places come first, as the last resort reads every element."""
        if catalogue := self.game.catalogue(id):
            return catalogue.name
        for kind in "category", "force", "entry":
            if element := self.find(kind, id):
                return element.node.get("name")
        return next((file.names[id] for file in self.reach if id in file.names), None)

    def _declared(self, *containers: str) -> Iterator[Element]:
        """The top-level elements of every file in reach, the game system's first."""
        for file in dict.fromkeys((self.game.system.file, *self.reach)):
            yield from file.root.inside(*containers)

    @cached_property
    def cost_types(self) -> dict[str, CostType]:
        found: dict[str, CostType] = {}
        for element in self._declared("costTypes"):
            node, limit = element.node, number_of(element.node, "defaultCostLimit", -1)
            default = limit if limit >= 0 else None
            found.setdefault(element.id, CostType(element.id, node.get("name"), default, node.flag("hidden"), element))
        return found

    @cached_property
    def profile_types(self) -> dict[str, Node]:
        return {element.id: element.node for element in self._declared("profileTypes")}

    @cached_property
    def publications(self) -> dict[str, str]:
        return {each.id: each.node.get("name") for file in self.reach for each in file.root.inside("publications")}

    def category(self, id: str) -> Entry | None:
        element = self.find("category", id)
        return self.entry(element) if element else None

    @cached_property
    def categories(self) -> dict[str, Entry]:
        entries = (self.category(element.id) for element in self._declared("categoryEntries"))
        return {entry.id: entry for entry in entries if entry}

    @cached_property
    def limited_categories(self) -> tuple[Entry, ...]:
        """The categories that have constraints."""
        ids = dict.fromkeys(
            id for file in self.reach for id, node in file.index("category").items() if node.children("constraints")
        )
        return tuple(filter(None, map(self.category, reversed(ids))))

    @cached_property
    def requirements(self) -> tuple[Requirement, ...]:
        return tuple(requirements_of(self))

    @cached_property
    def force_entries(self) -> tuple[Entry, ...]:
        """The kinds of force that can stand at the top of a roster."""
        return tuple(filter(None, map(self.entry, self._declared("forceEntries", "forceEntryLinks"))))

    @cached_property
    def infos(self) -> tuple[Info, ...]:
        """The file's own top-level rules, which a force shows with those of the game system."""
        return tuple(flattened(self, self.file.root.inside("rules", "infoLinks")))

    @property
    def root(self) -> Offer:
        """The root entries that a force offers, as New Recruit imports them."""
        return self.root_offer(through_every_link=True)

    def root_offer(self, through_every_link: bool) -> Offer:
        """With `through_every_link`, what a linked catalogue imports is taken whatever the link to it says."""
        if through_every_link not in self._offers:
            own = dict.fromkeys((self.game.system.file, self.file))
            elements = [element for file in own for element in file.root.entries]
            for file in self._imported(through_every_link):
                if file not in own:
                    elements += [element for element in file.root.entries if element.node.flag("import", True)]
            self._offers[through_every_link] = Offer((entry, None) for entry in map(self.entry, elements) if entry)
        return self._offers[through_every_link]

    def _imported(self, through_every_link: bool) -> dict[IndexedFile, None]:
        imported: dict[IndexedFile, None] = {}
        importers = list(self.reach) if through_every_link else [self.file]
        for importer in importers:
            for link, file in self._links(importer):
                if file and link.flag("importRootEntries") and file not in imported:
                    imported[file] = None
                    importers.append(file)
        return imported

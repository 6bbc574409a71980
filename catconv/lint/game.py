"""The files of one game: what each can reach, and where an id leads."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from catconv.lint.outline import Item, Outline

if TYPE_CHECKING:
    from catconv.data.game import GameData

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


class Game:
    """Ids mean nothing across games. `unread_ids` are those seen in files that failed to parse."""

    def __init__(self, files: list[Outline], unread_ids: Collection[str]) -> None:
        self.files = files
        self.unread_ids = unread_ids
        self.system = next((file for file in files if file.root.tag == "gameSystem"), None)
        self.catalogues = {file.root.id: file for file in files if file is not self.system}
        self.reach = {file: self._reach_of(file) for file in files}
        self._index: dict[str, list[Item]] = {}
        self._targets: dict[Item, Item | None] = {}
        self._broken: dict[Outline, list[Item]] = {}
        for file in files:
            file.game = self
            self._add_ids(file)

    def _add_ids(self, file: Outline) -> None:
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

    def imports(self, file: Outline) -> list[Outline]:
        found = (self.catalogues.get(link.get("targetId")) for link in file.items("catalogueLink"))
        return [imported for imported in found if imported]

    def _reach_of(self, file: Outline) -> dict[Outline, int]:
        """The files whose ids a link in this one may name, each with its rank in the order of look-up."""
        pending = [file, self.system] if self.system else [file]
        ranks: dict[Outline, int] = {}
        for reached in pending:
            if reached not in ranks:
                ranks[reached] = len(ranks)
                pending += self.imports(reached)
        return ranks

    @cached_property
    def company(self) -> dict[Outline, set[Outline]]:
        """For each file, those that share a force with it: its own reach, and that of whatever imports it."""
        company: dict[Outline, set[Outline]] = {file: set() for file in self.files}
        for reach in self.reach.values():
            for file in reach:
                company[file].update(reach)
        return company

    def absent_imports(self, file: Outline) -> list[Item]:
        known = {self.system.root.id} if self.system else set()
        links = file.items("catalogueLink")
        return [link for link in links if (id := link.get("targetId")) not in self.catalogues and id not in known]

    @cached_property
    def complete_files(self) -> set[Outline]:
        """Those for which every file in reach is at hand, so that an id which is not found is a fault of its own."""
        lacking = {file for file in self.files if self.absent_imports(file)}
        return {file for file in self.files if self.system and lacking.isdisjoint(self.reach[file])}

    @cached_property
    def absent_ids(self) -> set[str]:
        """Ids that are known to stand in a file that is missing or unreadable."""
        imports = (link.get("targetId") for file in self.files for link in self.absent_imports(file))
        return {*imports, *self.unread_ids}

    def named(self, id: str) -> list[Item]:
        """What has this id, in any file: the first of each tag in each."""
        return self._index.get(id, [])

    def find(self, id: str, tags: Collection[str], file: Outline) -> Item | None:
        """What an id means in a file's reach."""
        reach = self.reach[file]
        best = None
        for item in self._index.get(id, ()):
            if item.tag in tags and item.file in reach and (best is None or reach[item.file] < reach[best.file]):
                best = item
        return best

    def find_in_company(self, id: str, tags: Collection[str], file: Outline) -> Item | None:
        """The same, or else what it means in a force of some catalogue that imports the file."""
        company = self.company[file]
        others = (item for item in self.named(id) if item.tag in tags and item.file in company)
        return self.find(id, tags, file) or next(others, None)

    def target(self, item: Item) -> Item | None:
        """Where a link leads. Anything else is its own target."""
        if item.tag not in TARGETS:
            return item
        if item not in self._targets:
            self._targets[item] = self.find(item.attributes.get("targetId", ""), TARGETS[item.tag], item.file)
        return self._targets[item]

    def broken_links(self, file: Outline) -> list[Item]:
        if file not in self._broken:
            self._broken[file] = [
                link for link in file.items(*TARGETS) if not self.target(link) and link.get("targetId")
            ]
        return self._broken[file]

    def merged(self, item: Item) -> tuple[Item, ...]:
        """The elements that act as one: a link's target and the link, or the item alone."""
        target = self.target(item)
        return (item,) if target is None or target is item else (target, item)

    def items(self, *tags: str) -> Iterable[Item]:
        return (item for file in self.files for item in file.items(*tags))

    @cached_property
    def links_to(self) -> dict[str, list[Item]]:
        """Every link in the game, by the id that it names."""
        links: dict[str, list[Item]] = {}
        for link in self.items(*TARGETS):
            links.setdefault(link.attributes.get("targetId", ""), []).append(link)
        return links

    @cached_property
    def modifiers_of(self) -> dict[str, list[Item]]:
        """Every modifier in the game, by its field."""
        modifiers: dict[str, list[Item]] = {}
        for modifier in self.items("modifier"):
            modifiers.setdefault(modifier.attributes.get("field", ""), []).append(modifier)
        return modifiers


def is_sent(modifier: Item) -> bool:
    """Whether a modifier acts on something other than the element that holds it."""
    return modifier.get("scope") not in ("", "self") or modifier.get("affects") not in ("", "self")

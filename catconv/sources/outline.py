"""What a search through a whole game asks of each file: its links and its names.

Such a search asks nothing else, so a site can publish the answers, and its page need not download the files.
"""

from collections.abc import Callable, Collection
from typing import Any

from catconv.formats.document import Document

_TOP_CONTAINERS = ("selectionEntries", "entryLinks", "sharedSelectionEntries")
_NAMED_TAGS = (
    "selectionEntry",
    "selectionEntryGroup",
    "entryLink",
    "categoryEntry",
    "forceEntry",
    "characteristicType",
)


class Outline:
    """The links and names of one file, read from its document."""

    def __init__(self, document: Callable[[], Document]) -> None:
        self._document = document

    def links(self) -> list[str]:
        """Return the id of each catalogue that the file links to."""
        return [link.get("targetId") for link in self._document().root.children("catalogueLinks")]

    def top_names(self) -> Collection[str]:
        """Return the names of the root entries and the shared entries."""
        return {entry.get("name") for entry in self._document().root.children_of_all(_TOP_CONTAINERS)}

    def names(self, tag: str) -> Collection[str]:
        """Return the names of the elements with a tag, at any depth."""
        assert tag in _NAMED_TAGS, tag
        return self._document().root.values_below(tag, "name")

    def profile_names(self) -> dict[str, Collection[str]]:
        """Return the names of the profiles, at any depth, by the name of their type."""
        found: dict[str, set[str]] = {}
        for profile in self._document().root.descendants("profile"):
            found.setdefault(profile.get("typeName"), set()).add(profile.get("name"))
        return dict(found)

    def as_fields(self) -> dict[str, Any]:
        """Return all of it as plain data, for a `StoredOutline`."""
        return {
            "links": self.links(),
            "topNames": sorted(self.top_names()),
            "names": {tag: sorted(self.names(tag)) for tag in _NAMED_TAGS},
            "profiles": {kind: sorted(names) for kind, names in self.profile_names().items()},
        }


class StoredOutline:
    """The same answers, from what `Outline.as_fields` gave."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._links: list[str] = fields["links"]
        self._top_names: list[str] = fields["topNames"]
        self._names: dict[str, list[str]] = fields["names"]
        self._profiles: dict[str, Collection[str]] = fields["profiles"]

    def links(self) -> list[str]:
        return self._links

    def top_names(self) -> Collection[str]:
        return self._top_names

    def names(self, tag: str) -> Collection[str]:
        return self._names[tag]

    def profile_names(self) -> dict[str, Collection[str]]:
        return self._profiles

"""The names by which a list may mean an entry, and the options of a parent by those names."""

import re
from collections.abc import Iterator, Mapping, Sequence

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.options import EntryOption, Offer
from catconv.engine.members import Member
from catconv.names import NameIndex

_ORDINAL = re.compile(r"\d{1,2}[.)] ")
_REMARK = re.compile(r" ?(?:\[[^\[\]]*\]|\([^()]*\))$")


def without_remarks(name: str) -> str:
    """`2. Strike Force (2000 Point limit)` as people say it: `Strike Force`."""
    ordinal = _ORDINAL.match(name)
    return _REMARK.sub("", name[ordinal.end() if ordinal else 0 :].strip()) or name


def _printed(entry: Entry) -> Iterator[str]:
    """What the apps may print for an entry, besides its name."""
    name = entry.name
    if ordinal := _ORDINAL.match(name):
        yield name[ordinal.end() :]
    if (short := without_remarks(name)) != name:
        yield short
    for modifier in entry.modifiers.get("name", ()):
        join = modifier.node.get("join", " ")
        spelled = {
            "set": modifier.value,
            "append": name + join + modifier.value,
            "prepend": modifier.value + join + name,
            "replace": name.replace(modifier.node.get("arg") or name, modifier.value),
        }
        if spelled.get(modifier.type):
            yield spelled[modifier.type]


class Lookup:
    """Finds options by name. `aliases` are further names, by entry id."""

    def __init__(self, aliases: Mapping[str, Sequence[str]]) -> None:
        self._aliases = aliases
        self._settings: dict[Offer, NameIndex[EntryOption]] = {}
        self._everything: dict[Catalogue, NameIndex[EntryOption]] = {}
        self._indexes: dict[Offer, tuple[NameIndex[EntryOption], NameIndex[EntryOption]]] = {}

    def spellings(self, entry: Entry) -> list[str]:
        """Every name of an entry, its own first."""
        return [entry.name, *(alias for id in entry.ids for alias in self._aliases.get(id, ())), *_printed(entry)]

    def exactly(self, offer: Offer, name: str) -> list[EntryOption]:
        found = self._indexed(offer)[0].exactly(name)
        # Punctuation alone can tell two entries apart, as in `Sword` and `Sword*`.
        return [option for option in found if option.name.casefold().strip() == name.casefold()] or found

    def find(self, offer: Offer, name: str) -> list[EntryOption]:
        """The options of that name, by the closest way of reading it that finds any."""
        own, others = self._indexed(offer)
        found = self.exactly(offer, name) or others.exactly(name) or own.find(name) or others.find(name)
        return list(dict.fromkeys(found))

    def settings(self, root: Offer) -> NameIndex[EntryOption]:
        """The root entries that are choices for the whole army, by the names of what can be chosen in them."""
        if root not in self._settings:
            settings = (option for option in root.walk() if option.entry.type == "upgrade")
            self._settings[root] = NameIndex(
                (name, setting)
                for setting in settings
                if not any(setting.entry.costs.values())
                for choice in setting.entry.offer.walk()
                for name in self.spellings(choice.entry)
            )
        return self._settings[root]

    def anywhere(self, parent: Member, name: str) -> list[EntryOption]:
        """The options of that name in the whole game: first those at the parent's level, and of its catalogue."""
        own = parent.force.catalogue
        catalogues = dict.fromkeys((own, *own.game.catalogues()))
        for catalogue in catalogues:
            if catalogue not in self._everything:
                options = _everything_in(catalogue.root)
                self._everything[catalogue] = NameIndex(
                    (n, each) for each in options for n in self.spellings(each.entry)
                )
        indexes = [self._everything[catalogue] for catalogue in catalogues]
        found = [each for index in indexes for each in index.exactly(name)]
        found = found or [each for index in indexes for each in index.find(name)]
        roots = {each for catalogue in catalogues for each in self.find(catalogue.root, name)}
        return sorted(found, key=lambda option: (option in roots) != (parent.kind == "force"))

    def names(self, offer: Offer) -> list[str]:
        return self._indexed(offer)[0].names

    def _indexed(self, offer: Offer) -> tuple[NameIndex[EntryOption], NameIndex[EntryOption]]:
        if offer not in self._indexes:
            options = list(offer.walk())
            self._indexes[offer] = (
                NameIndex((option.name, option) for option in options),
                NameIndex((name, option) for option in options for name in self.spellings(option.entry)[1:]),
            )
        return self._indexes[offer]


def _everything_in(root: Offer) -> list[EntryOption]:
    found = list(root.walk())
    opened = set()
    for option in found:
        if option.entry not in opened:
            opened.add(option.entry)
            found += option.entry.offer.walk()
    return found

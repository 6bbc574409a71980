"""What a rulebook declares under its headings, and the layers of which each sheet is made."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from catconv.names import did_you_mean
from catconv.rulebooks.model.book import Book, BookEntry
from catconv.rulebooks.model.language import Scope
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.words.expressions import Vocabulary

EQUIPMENT_KINDS = frozenset[Scope]()
_UNIT = frozenset({Scope.UNIT})


class Layer(NamedTuple):
    """One of the mappings that describe an entry: its heading's `every`, what it is `like`, or its own."""

    owner: str  # the start of the keys of the option lines that are written in it
    written: WrittenValue


class LayeredSheet:
    """An entry's layers, the most general first. The last that has a key gives its value, but lists add up."""

    def __init__(self, layers: Iterable[Layer]) -> None:
        self.layers = list(layers)

    def __getitem__(self, key: str) -> WrittenValue:
        for layer in reversed(self.layers):
            if value := layer.written.get(key):
                return value
        return self.layers[-1].written[key]

    def has(self, key: str) -> bool:
        """Return whether a key has a value."""
        return self[key].value is not None

    def each(self, key: str) -> list[WrittenValue]:
        """Return the items of a list, from all layers."""
        items = []
        for layer in self.layers:
            items += layer.written[key].each()
        return items


class Declaration(NamedTuple):
    """A unit or a piece of equipment under its heading, with its own mapping and the heading's `every`."""

    book_entry: BookEntry
    written: WrittenValue
    heading: str
    every: WrittenValue


class Declarations:
    """The units, equipment and option sets of a book, known by name before their sheets are read."""

    def __init__(self, book: Book, vocabulary: Vocabulary) -> None:
        self.book = book
        self.vocabulary = vocabulary
        self._fold = book.fold
        self._keys: set[str] = set()
        # These three are by folded name.
        self.by_name: dict[str, Declaration] = {}
        self.categories: dict[str, list[BookEntry]] = {}
        self.option_sets: dict[str, Layer] = {}

    def declare(self, page: WrittenValue) -> None:
        """Add a page's units and equipment to the book, with nothing but their names."""
        self.book.units += self._declare_section(page, "units", _UNIT)
        self.book.equipment += self._declare_section(page, "equipment", EQUIPMENT_KINDS)
        for name, written in page["option sets"].items():
            if self._fold(name) in self.option_sets:
                raise written.error(f"the option set {name!r} is defined twice")
            self.option_sets[self._fold(name)] = Layer(f"set/{name}", written)

    def new_entry(self, name: str, written: WrittenValue, kinds: frozenset[Scope], owner: str) -> BookEntry:
        """Return an entry with its names and key. The key is made from its oldest name, so a rename keeps its ids."""
        earlier_names = written["was"].texts
        oldest = earlier_names[0] if earlier_names else name
        return BookEntry(
            name,
            self.unique_key(f"{owner}/{self._fold(oldest)}"),
            kinds,
            written.location,
            names=frozenset({self._fold(name), *kinds}),
            aliases=(*written["also"].texts, *earlier_names),
        )

    def _declare_section(self, page: WrittenValue, section: str, kinds: frozenset[Scope]) -> list[BookEntry]:
        entries = []
        for heading, table in page[section].items():
            for name, written in table.items():
                if name == "every":
                    continue
                if earlier := self.by_name.get(self._fold(name)):
                    raise written.error(f"{name!r} is defined twice; the first is at {earlier.book_entry.location}")
                entry = self.new_entry(name, written, kinds, section)
                entry.faction = page["faction"].text
                entries.append(entry)
                self.by_name[self._fold(name)] = Declaration(entry, written, heading, table["every"])
        return entries

    def unique_key(self, key: str) -> str:
        while key in self._keys:
            key += "'"
        self._keys.add(key)
        return key

    def find(self, name: WrittenValue) -> Declaration:
        found = self.by_name.get(self._fold(name.text))
        if found is None:
            guess = did_you_mean(name.text, self.names())
            raise name.error(f"no unit or equipment is called {name.text!r}{guess}")
        return found

    def names(self) -> list[str]:
        return [declaration.book_entry.name for declaration in self.by_name.values()]

    def sheet_of(self, declaration: Declaration) -> LayeredSheet:
        entry = declaration.book_entry
        every = Layer(f"every/{entry.faction}/{declaration.heading}", declaration.every)
        return LayeredSheet([every, *self.layers(entry.key, declaration.written)])

    def layers(self, owner: str, written: WrittenValue) -> list[Layer]:
        """Return the layers of all that a mapping is `like`, and then its own."""
        like = written.get("like")
        if like is None:
            return [Layer(owner, written)]
        base = self.find(like)
        with self.vocabulary.expanding(like):
            return [*self.layers(base.book_entry.key, base.written), Layer(owner, written)]

"""Reading the statsheets of a rulebook: its units, their models, its equipment, and the options that join them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from catconv.lists.model import ListItem
from catconv.names import did_you_mean
from catconv.rulebooks.model.book import (
    Book,
    BookEntry,
    BookProfile,
    OptionChoice,
    OptionLine,
    ProfileType,
    Replacement,
)
from catconv.rulebooks.model.language import Scope
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.expressions import Vocabulary

_ITEM, _UNIT, _MODEL = frozenset[Scope](), frozenset({Scope.UNIT}), frozenset({Scope.MODEL})
# `PD (2)`, `Piercing/1` and `Fire Arc: F` are explained under what stands before the sign.
_PARAMETER = re.compile(r"\s*[(/:].*")


def ability_name(written: str) -> str:
    return _PARAMETER.sub("", written) or written


class Layer(NamedTuple):
    """One of the mappings that say what a thing is: its heading's `every`, what it is `like`, and its own."""

    owner: str
    written: WrittenValue


class Sheet:
    """A thing's layers. The last that has a key gives its value, but lists add up."""

    def __init__(self, layers: Iterable[Layer]) -> None:
        self.layers = list(layers)

    def __getitem__(self, key: str) -> WrittenValue:
        found = (value for layer in reversed(self.layers) if (value := layer.written.get(key)))
        return next(found, self.layers[-1].written[key])

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text for layer in self.layers for text in layer.written[key].texts))

    def each(self, key: str) -> list[WrittenValue]:
        return [item for layer in self.layers for item in layer.written[key].each()]


class Declared(NamedTuple):
    book_entry: BookEntry
    written: WrittenValue
    heading: str
    every: WrittenValue


class Guess(NamedTuple):
    """A row of stats whose profile type was told by its length alone."""

    row: WrittenValue
    name: str
    type: ProfileType
    heading: str
    is_model: bool


class Sheets:
    """Things are declared first and filled in afterwards, so that they may name each other in any order."""

    def __init__(self, book: Book, words: Vocabulary) -> None:
        self.book = book
        self.words = words
        self.declared: dict[str, Declared] = {}
        self.headings: dict[str, list[BookEntry]] = {}
        self.option_sets: dict[str, Layer] = {}
        self._offers: dict[int, list[OptionLine]] = {}
        self._keys: set[str] = set()
        self._guesses: list[Guess] = []

    def declare(self, page: WrittenValue) -> None:
        fold = self.words.fold
        for section, book_entries in ("units", self.book.units), ("equipment", self.book.equipment):
            for heading, table in page[section].items():
                for name, written in table.items():
                    if name == "every":
                        continue
                    if earlier := self.declared.get(fold(name)):
                        raise written.error(f"{name!r} is defined twice; the first is at {earlier.book_entry.location}")
                    book_entry = self.new(name, written, _UNIT if section == "units" else _ITEM, section)
                    book_entry.faction = page["faction"].text
                    book_entries.append(book_entry)
                    self.declared[fold(name)] = Declared(book_entry, written, heading, table["every"])
        for name, written in page["option sets"].items():
            if self.option_sets.setdefault(fold(name), Layer(f"set/{name}", written)).written is not written:
                raise written.error(f"the option set {name!r} is defined twice")

    def new(self, name: str, written: WrittenValue, kinds: frozenset[Scope], owner: str) -> BookEntry:
        was = written["was"].texts
        key = self.unique(f"{owner}/{self.words.fold(was[0] if was else name)}")
        book_entry = BookEntry(name, key, kinds, written.location, aliases=(*written["also"].texts, *was))
        book_entry.names = frozenset({self.words.fold(name), *kinds})
        return book_entry

    def unique(self, key: str) -> str:
        while key in self._keys:
            key += "'"
        self._keys.add(key)
        return key

    def fill(self) -> None:
        sheets = [(declared, self._sheet(declared)) for declared in self.declared.values()]
        for declared, sheet in sheets:
            for category in dict.fromkeys((declared.heading, *sheet.texts("categories"))):
                self.headings.setdefault(self.words.fold(category), []).append(declared.book_entry)
            self._describe(declared.book_entry, sheet, (declared.heading,))
        for declared, sheet in sheets:
            (self._fill_unit if declared.book_entry.is_unit else self._fill_body)(declared.book_entry, sheet)
        for found in self.option_sets.values():
            self._listed(*found)
        _check_guesses(self._guesses)

    def _sheet(self, declared: Declared) -> Sheet:
        every = Layer(f"every/{declared.book_entry.faction}/{declared.heading}", declared.every)
        return Sheet([every, *self._layers(declared.book_entry.key, declared.written)])

    def _layers(self, owner: str, written: WrittenValue) -> list[Layer]:
        like = written.get("like")
        if like is None:
            return [Layer(owner, written)]
        base = self._declared(like)
        with self.words.defining(like):
            return [*self._layers(base.book_entry.key, base.written), Layer(owner, written)]

    def _declared(self, name: WrittenValue) -> Declared:
        found = self.declared.get(self.words.fold(name.text))
        if found is None:
            others = [declared.book_entry.name for declared in self.declared.values()]
            raise name.error(f"no unit or equipment is called {name.text!r}{did_you_mean(name.text, others)}")
        return found

    def _describe(self, book_entry: BookEntry, sheet: Sheet, categories: tuple[str, ...] = ()) -> None:
        """What can be read before any other thing is."""
        book_entry.categories = tuple(dict.fromkeys((*categories, *sheet.texts("categories"))))
        book_entry.abilities = self.abilities(sheet.each("abilities"))
        book_entry.text = sheet["text"].text
        book_entry.limit = sheet["limit"].value
        book_entry.names |= {
            self.words.fold(name) for name in (*book_entry.categories, *map(ability_name, book_entry.abilities))
        }
        book_entry.price = self.words.price(sheet["price"])
        book_entry.replaces = self._replacements(sheet["replaces"])
        book_entry.gives = self.words.edits(sheet["gives"])

    def abilities(self, written: list[WrittenValue]) -> tuple[str, ...]:
        for name in written:
            if self.words.fold(ability_name(name.text)) not in self.book.abilities:
                guess = did_you_mean(name.text, (each for each, _ in self.book.abilities.values()))
                raise name.error(f"{name.text!r} is not under `abilities`{guess}")
        return tuple(dict.fromkeys(name.text for name in written))

    def _fill_unit(self, unit: BookEntry, sheet: Sheet) -> None:
        if sheet["models"].value:
            self._fill_models(unit, sheet)
        elif sheet["model"].value:
            model = self._model(unit, sheet["model"].text, sheet["model"].saying(None), sheet)
            model.price, unit.price, unit.size = unit.price, (), model.size
            self._fill_body(model, sheet, "model options", unit.categories)
        else:
            for key in "size", "further price", "model options":
                if sheet[key].value is not None:
                    raise sheet[key].error(f"`{key}` needs `model`, the name of the unit's models")
            unit.kinds |= _MODEL
            unit.names |= _MODEL
            self._fill_body(unit, sheet)
            return
        unit.offers = self._offers_of(sheet, "options")

    def _fill_models(self, unit: BookEntry, sheet: Sheet) -> None:
        """What the unit's sheet says of stats, equipment and model options holds for each of its kinds of model."""
        for name, written in sheet["models"].items():
            own = Sheet([Layer(f"{unit.key}/{name}", written)])
            model = self._model(unit, name, written, own)
            self._describe(model, own)
            model.price = model.price or unit.price
            self._fill_body(model, Sheet([*sheet.layers, *own.layers]), "model options", unit.categories)
            model.offers += self._offers_of(own, "options")
        unit.price = ()
        unit.size = self.words.range(sheet["size"]) if sheet["size"].value else (0, None)

    def _model(self, unit: BookEntry, name: str, written: WrittenValue, sheet: Sheet) -> BookEntry:
        model = self.new(name, written, _MODEL, unit.key)
        if name == unit.name:
            model.names = frozenset(_MODEL)
        model.faction = unit.faction
        model.size = self.words.range(sheet["size"]) if sheet["size"].value is not None else (1, 1)
        model.start = model.size[0] if sheet["start"].value is None else sheet["start"].value
        model.further_price = None if sheet["further price"].value is None else sheet["further price"].number
        unit.models.append(model)
        return model

    def _fill_body(
        self, book_entry: BookEntry, sheet: Sheet, options: str = "options", categories: tuple[str, ...] = ()
    ) -> None:
        categories = (*categories, *book_entry.categories)
        rows = {name: row for layer in sheet.layers for name, row in layer.written["profiles"].items()}
        named = [(book_entry.name, sheet["stats"])] * (sheet["stats"].value is not None) + list(rows.items())
        book_entry.profiles = tuple(self._profile(book_entry, name, row, categories) for name, row in named)
        for written in sheet.each("equipment"):
            item = ListItem.parse(written.text)
            found = self._declared(written.saying(item.name)).book_entry
            if found.is_unit:
                raise written.error(f"{found.name!r} is a unit, so it cannot be equipment")
            book_entry.equipment.append((item.count, found))
        book_entry.offers = self._offers_of(sheet, options)

    def _profile(self, book_entry: BookEntry, name: str, row: WrittenValue, categories: tuple[str, ...]) -> BookProfile:
        types = self.book.profile_types
        named = [type for type in types if type.name == name]
        if row.is_mapping:
            values = {self.words.stat(value.saying(stat)): value.text for stat, value in row.items()}
            fitting = [type for type in named or types if values.keys() <= set(type.stats)]
        else:
            fitting = [type for type in named or types if len(type.stats) == len(row.each())]
        called = [type for type in types if type.name in categories] if name == book_entry.name else []
        chosen = _sole([type for type in fitting if type in called] if called else fitting)
        if chosen is None:
            raise row.error(_no_profile_type(name, [] if called else fitting, named or called or types))
        if name == book_entry.name and not (called or row.is_mapping):
            self._guesses.append(Guess(row, name, chosen, categories[0] if categories else "", bool(book_entry.kinds)))
        texts = tuple(values.get(stat, "-") for stat in chosen.stats) if row.is_mapping else row.texts
        return BookProfile(book_entry.name if named else name, chosen, texts)

    def _replacements(self, written: WrittenValue) -> tuple[Replacement, ...]:
        found = []
        for each in written.each():
            item = ListItem.parse(each.text.removeprefix("all "))
            number = None if each.text.startswith("all ") else item.count
            found.append(Replacement(self.words.named(each.saying(item.name)), number))
        return tuple(found)

    def _offers_of(self, sheet: Sheet, key: str) -> list[OptionLine]:
        return [offer for owner, written in sheet.layers for offer in self._listed(owner, written[key])]

    def _listed(self, owner: str, written: WrittenValue) -> list[OptionLine]:
        """Read once, so that all that inherit a list of options share its offers."""
        if id(written.value) not in self._offers:
            self._offers[id(written.value)] = [offer for line in written.each() for offer in self.offers(owner, line)]
        return self._offers[id(written.value)]

    def offers(self, owner: str, line: WrittenValue) -> list[OptionLine]:
        if not line.is_mapping and (found := self.option_sets.get(self.words.fold(line.text))):
            with self.words.defining(line):
                return self._listed(found.owner, found.written)
        if line.get("choose") is None:
            return [self._offer(owner, line, line.saying(None))]
        return [self._offer(owner, line["choose"], line)]

    def _offer(self, owner: str, choose: WrittenValue, terms: WrittenValue) -> OptionLine:
        written = [
            pair
            for item in choose.each()
            for pair in (item.items() if item.is_mapping else [(item.text, item.saying(None))])
        ]
        name = terms["name"].text
        first = self.words.fold(name or written[0][0])
        key = self.unique(f"{owner}/offer/{self.declared[first].book_entry.key if first in self.declared else first}")
        choices = {
            choice.book_entry: choice
            for each, details in written
            for choice in self._choices(owner, each, details, terms)
        }
        label = name or " or ".join(each for each, _ in written)
        names = frozenset({key, self.words.fold(name)} - {""})
        offer = OptionLine(key, owner, label, choose.location, list(choices.values()), names)
        if any(terms.get(bound) for bound in ("at least", "at most", "exactly")):
            offer.least, offer.most = self.words.bounds(terms)
        offer.models = self.words.amount(terms["models"]) if terms.get("models") else None
        offer.once_each, offer.paid_once = bool(terms["once each"].value), bool(terms["paid once"].value)
        offer.reversed, offer.for_every = bool(terms["reversed"].value), terms["for every"].value or 1
        if default := terms.get("default"):
            offer.default = self._default(default, list(choices))
            offer.least = offer.least or 1
        return offer

    def _default(self, name: WrittenValue, book_entries: list[BookEntry]) -> BookEntry:
        for book_entry in book_entries:
            if self.words.fold(book_entry.name) == self.words.fold(name.text):
                return book_entry
        guess = did_you_mean(name.text, (book_entry.name for book_entry in book_entries))
        raise name.error(f"the default {name.text!r} is not one of the choices{guess}")

    def _choices(self, owner: str, name: str, details: WrittenValue, terms: WrittenValue) -> list[OptionChoice]:
        if details.is_mapping and details.value.keys() - {"price", "replaces"}:
            book_entries = [self._variant(owner, name, details)]
        else:
            book_entries = [
                book_entry
                for member in self.words.members(details.saying(name))
                for book_entry in self._book_entries(member)
            ]
        price = details["price"] if details.is_mapping else details
        price = terms["price"] if price.value is None else price
        replaces = details.get("replaces") or terms.get("replaces")
        return [
            OptionChoice(
                book_entry,
                book_entry.price if price.value is None else self.words.price(price),
                self._replacements(replaces) if replaces else book_entry.replaces,
            )
            for book_entry in book_entries
        ]

    def _book_entries(self, name: WrittenValue) -> list[BookEntry]:
        key = self.words.fold(name.text)
        if key in self.declared or key in self.headings:
            return [self.declared[key].book_entry] if key in self.declared else self.headings[key]
        others = [declared.book_entry.name for declared in self.declared.values()]
        others += [self.words.known[key] for key in (*self.headings, *self.words.lists, *self.option_sets)]
        raise name.error(
            f"no equipment, unit, heading or list is called {name.text!r}{did_you_mean(name.text, others)}"
        )

    def _variant(self, owner: str, name: str, details: WrittenValue) -> BookEntry:
        """Equipment that is described where it is offered. It adds to any of that name under `equipment`."""
        book_entry = self.new(name, details, _ITEM, owner)
        base = self.declared.get(self.words.fold(name))
        if base and base.book_entry.is_unit:
            raise details.error(f"{name!r} is a unit, so only its price can be given here")
        sheet = Sheet([*(self._sheet(base).layers if base else ()), *self._layers(book_entry.key, details)])
        self._describe(book_entry, sheet, (base.heading,) if base else ())
        with self.words.defining(details.saying(name)):
            self._fill_body(book_entry, sheet)
        if base:
            book_entry.faction, book_entry.aliases = (
                base.book_entry.faction,
                (*book_entry.aliases, *base.book_entry.aliases),
            )
        else:
            book_entry.faction = next((item.faction for _, item in book_entry.equipment if item.faction), "")
        return book_entry


def _check_guesses(guesses: list[Guess]) -> None:
    """A row with a stat too few or too many can fit another type. It then differs from its neighbours."""
    under_heading = Counter((each.heading, each.type) for each in guesses)
    of_kind = Counter((each.is_model, each.type) for each in guesses)
    examples = {(each.heading, each.type): each for each in reversed(guesses)}
    for guess in reversed(guesses):
        alike = under_heading[guess.heading, guess.type]
        rivals = (each for key, each in examples.items() if key[0] == guess.heading and under_heading[key] >= alike)
        other = next((each for each in rivals if each.type is not guess.type), None)
        if other or of_kind[not guess.is_model, guess.type] >= of_kind[guess.is_model, guess.type]:
            said = f"{guess.name!r} has {len(guess.type.stats)} stats, which would make it a {guess.type.name}"
            if other:
                said += f", but {other.name!r} ({other.row.location}) has those of a {other.type.name}"
            raise guess.row.error(
                f"{said}. If that is meant, write `profiles: {{{guess.type.name}: [...]}}` for `stats`"
            )


def _sole(types: list[ProfileType]) -> ProfileType | None:
    return types[0] if len(types) == 1 else None


def _no_profile_type(name: str, fitting: list[ProfileType], types: list[ProfileType]) -> str:
    if fitting:
        which = " or ".join(type.name for type in fitting)
        return f"the stats of {name!r} fit {which}; say which, with a heading or a category of that name"
    listed = "; ".join(f"{type.name} has {len(type.stats)}: {', '.join(type.stats)}" for type in types)
    return f"the stats of {name!r} fit nothing under `profiles`" + (f" ({listed})" if listed else "")

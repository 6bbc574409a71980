"""The statsheets of a rulebook: its units, their models, its equipment, and the options that join them.

    Troops:
      every: {equipment: [Knife]}
      Scout: {price: 10, equipment: [Rifle]}
      Veteran: {like: Scout, price: 15}

The Veteran's sheet has three layers: `every`, Scout and its own. So it costs 15, and has a Knife and a Rifle.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from catconv.lists.model import ListItem
from catconv.names import did_you_mean
from catconv.rulebooks.model.book import Book, BookEntry, Charge, OptionChoice, OptionLine, Replacement, size_rows
from catconv.rulebooks.model.language import Scope
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.edits import explained_ability, read_edits
from catconv.rulebooks.parser.expressions import BOUND_KEYS, Vocabulary, read_range
from catconv.rulebooks.parser.names import describes_a_variant
from catconv.rulebooks.parser.prices import read_further_price, read_price, share_out_price
from catconv.rulebooks.parser.profiles import ProfileReader

_EQUIPMENT = frozenset[Scope]()
_UNIT = frozenset({Scope.UNIT})
_MODEL = frozenset({Scope.MODEL})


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


class SheetReader:
    """Reads statsheets. Entries are declared first and filled in later, so they may name each other in any order."""

    def __init__(self, book: Book, vocabulary: Vocabulary) -> None:
        self.book = book
        self.vocabulary = vocabulary
        self._fold = book.fold
        self._profiles = ProfileReader(book.profile_types, vocabulary)
        self._keys: set[str] = set()
        # These three are by folded name.
        self.declared: dict[str, Declaration] = {}
        self._categories: dict[str, list[BookEntry]] = {}
        self._option_sets: dict[str, Layer] = {}
        # What each model of a unit costs, unless it has a price of its own.
        self._model_prices: dict[BookEntry, tuple[Charge, ...]] = {}
        # By the identity of the YAML value that they were read from.
        self._lines_read: dict[int, list[OptionLine]] = {}

    def declare(self, page: WrittenValue) -> None:
        """Add a page's units and equipment to the book, with nothing but their names."""
        self.book.units += self._declare_section(page, "units", _UNIT)
        self.book.equipment += self._declare_section(page, "equipment", _EQUIPMENT)
        for name, written in page["option sets"].items():
            if self._fold(name) in self._option_sets:
                raise written.error(f"the option set {name!r} is defined twice")
            self._option_sets[self._fold(name)] = Layer(f"set/{name}", written)

    def fill(self) -> None:
        """Read the sheet of everything that was declared."""
        sheets = [(declaration, self._sheet_of(declaration)) for declaration in self.declared.values()]
        for (entry, _, heading, _), sheet in sheets:
            self._describe(entry, sheet, headings=(heading,))
            # Before any line of options copies the price of a unit that it offers.
            if entry.is_unit and (sheet["models"].value or sheet["model"].value):
                entry.price, self._model_prices[entry] = share_out_price(entry.price, self.book.version)
            for category in entry.categories:
                self._categories.setdefault(self._fold(category), []).append(entry)
        for declaration, sheet in sheets:
            if declaration.book_entry.is_unit:
                self._fill_unit(declaration.book_entry, sheet)
            else:
                self._fill_contents(declaration.book_entry, sheet)
        # A set that nothing uses is read for its mistakes.
        for option_set in self._option_sets.values():
            self._shared_lines(option_set.owner, option_set.written)
        self._profiles.check_guesses()

    def new_entry(self, name: str, written: WrittenValue, kinds: frozenset[Scope], owner: str) -> BookEntry:
        """Return an entry with its names and key. The key is made from its oldest name, so a rename keeps its ids."""
        earlier_names = written["was"].texts
        oldest = earlier_names[0] if earlier_names else name
        return BookEntry(
            name,
            self._unique_key(f"{owner}/{self._fold(oldest)}"),
            kinds,
            written.location,
            names=frozenset({self._fold(name), *kinds}),
            aliases=(*written["also"].texts, *earlier_names),
        )

    def read_abilities(self, names: list[WrittenValue]) -> tuple[str, ...]:
        """Return these abilities, each once. One that the book does not explain is an error."""
        for name in names:
            explained_ability(name, self.book)
        return tuple(dict.fromkeys(name.text for name in names))

    # Declarations

    def _declare_section(self, page: WrittenValue, section: str, kinds: frozenset[Scope]) -> list[BookEntry]:
        entries = []
        for heading, table in page[section].items():
            for name, written in table.items():
                if name == "every":
                    continue
                if earlier := self.declared.get(self._fold(name)):
                    raise written.error(f"{name!r} is defined twice; the first is at {earlier.book_entry.location}")
                entry = self.new_entry(name, written, kinds, section)
                entry.faction = page["faction"].text
                entries.append(entry)
                self.declared[self._fold(name)] = Declaration(entry, written, heading, table["every"])
        return entries

    def _unique_key(self, key: str) -> str:
        while key in self._keys:
            key += "'"
        self._keys.add(key)
        return key

    def _find_declared(self, name: WrittenValue) -> Declaration:
        found = self.declared.get(self._fold(name.text))
        if found is None:
            guess = did_you_mean(name.text, self._declared_names())
            raise name.error(f"no unit or equipment is called {name.text!r}{guess}")
        return found

    def _declared_names(self) -> list[str]:
        return [declaration.book_entry.name for declaration in self.declared.values()]

    def _sheet_of(self, declaration: Declaration) -> LayeredSheet:
        entry = declaration.book_entry
        every = Layer(f"every/{entry.faction}/{declaration.heading}", declaration.every)
        return LayeredSheet([every, *self._layers(entry.key, declaration.written)])

    def _layers(self, owner: str, written: WrittenValue) -> list[Layer]:
        """Return the layers of all that a mapping is `like`, and then its own."""
        like = written.get("like")
        if like is None:
            return [Layer(owner, written)]
        base = self._find_declared(like)
        with self.vocabulary.expanding(like):
            return [*self._layers(base.book_entry.key, base.written), Layer(owner, written)]

    # Sheets

    def _describe(self, entry: BookEntry, sheet: LayeredSheet, headings: tuple[str, ...] = ()) -> None:
        """Read the keys that need no other entry to have been read."""
        categories = [category.text for category in sheet.each("categories")]
        entry.categories = tuple(dict.fromkeys((*headings, *categories)))
        entry.abilities = self.read_abilities(sheet.each("abilities"))
        entry.names |= {*map(self._fold, entry.categories), *map(self.book.ability_key, entry.abilities)}
        entry.text = sheet["text"].text
        entry.limit = self.vocabulary.read_limit(sheet["limit"])
        entry.price = read_price(sheet["price"], self.vocabulary)
        entry.replaces = self._read_replacements(sheet["replaces"])
        edits = read_edits(sheet["gives"], sheet.each("grants"), sheet.each("removes"), self.book, self.vocabulary)
        entry.gives, entry.ability_edits = edits

    def _fill_unit(self, unit: BookEntry, sheet: LayeredSheet) -> None:
        if sheet["models"].value:
            self._fill_mixed_unit(unit, sheet)
        elif sheet["model"].value:
            self._fill_uniform_unit(unit, sheet)
        else:
            self._fill_lone_model(unit, sheet)
        _check_sizes_are_priced(unit, sheet["price"])

    def _fill_lone_model(self, unit: BookEntry, sheet: LayeredSheet) -> None:
        """Fill a unit that is its own model."""
        for key in "size", "further price", "model options":
            if sheet.has(key):
                raise sheet[key].error(f"`{key}` needs `model`, the name of the unit's models")
        unit.kinds |= _MODEL
        unit.names |= _MODEL
        self._fill_contents(unit, sheet)

    def _fill_uniform_unit(self, unit: BookEntry, sheet: LayeredSheet) -> None:
        """Fill a unit of one kind of model. The price, stats and equipment on its sheet are each model's."""
        model = self._add_model(unit, sheet["model"].text, sheet["model"].with_value(None), sheet)
        model.price = self._model_prices[unit]
        rows = size_rows(unit.price)
        if rows and not sheet.has("size"):
            model.size = rows[0].least, rows[-1].most
            model.start = rows[0].least
        unit.size = model.size
        self._fill_contents(model, sheet, "model options", unit.categories)
        unit.option_lines = self._lines_on(sheet, "options")

    def _fill_mixed_unit(self, unit: BookEntry, sheet: LayeredSheet) -> None:
        """Fill a unit of several kinds of model. Its stats, equipment and model options hold for each of them."""
        for name, written in sheet["models"].items():
            own = LayeredSheet([Layer(f"{unit.key}/{name}", written)])
            model = self._add_model(unit, name, written, own)
            self._describe(model, own)
            if not size_rows(model.price):
                of_unit, of_model = share_out_price(model.price, self.book.version)
                if of_unit:
                    raise own["price"].error("a price `per unit` belongs on the unit, and not on one of its models")
                model.price = of_model or self._model_prices[unit]
            self._fill_contents(model, LayeredSheet([*sheet.layers, *own.layers]), "model options", unit.categories)
            model.option_lines += self._lines_on(own, "options")
        unit.size = (0, None)
        if sheet["size"].value:
            unit.size = read_range(sheet["size"])
        unit.option_lines = self._lines_on(sheet, "options")

    def _add_model(self, unit: BookEntry, name: str, written: WrittenValue, sheet: LayeredSheet) -> BookEntry:
        model = self.new_entry(name, written, _MODEL, unit.key)
        # A name that the two share means the unit, or a count of it would include every model.
        if name == unit.name:
            model.names = frozenset(_MODEL)
        model.faction = unit.faction
        if sheet.has("size"):
            model.size = read_range(sheet["size"])
        model.start = sheet["start"].value if sheet.has("start") else model.size[0]
        model.further_price = read_further_price(sheet["further price"], self.vocabulary)
        unit.models.append(model)
        return model

    def _fill_contents(
        self, entry: BookEntry, sheet: LayeredSheet, options_key: str = "options", unit_categories: tuple[str, ...] = ()
    ) -> None:
        """Read an entry's profiles, starting equipment and options."""
        further_rows: dict[str, WrittenValue] = {}
        for layer in sheet.layers:
            further_rows.update(layer.written["profiles"].items())
        rows = list(further_rows.items())
        if sheet.has("stats"):
            rows.insert(0, (entry.name, sheet["stats"]))
        categories = (*unit_categories, *entry.categories)
        entry.profiles = tuple(self._profiles.read(entry, name, row, categories) for name, row in rows)

        for written in sheet.each("equipment"):
            item = ListItem.parse(written.text)
            found = self._find_declared(written.with_value(item.name)).book_entry
            if found.is_unit:
                raise written.error(f"{found.name!r} is a unit, so it cannot be equipment")
            entry.equipment.append((item.count, found))
        entry.option_lines = self._lines_on(sheet, options_key)

    def _read_replacements(self, written: WrittenValue) -> tuple[Replacement, ...]:
        """Read `Rifle`, `2x Rifle` or `all Rifle`, or a list of those."""
        replacements = []
        for each in written.each():
            item = ListItem.parse(each.text.removeprefix("all "))
            number = None if each.text.startswith("all ") else item.count
            replacements.append(Replacement(self.vocabulary.read_name(each.with_value(item.name)), number))
        return tuple(replacements)

    # Lines of options

    def read_lines(self, owner: str, written: WrittenValue) -> list[OptionLine]:
        """Read one item of a list of options. The name of an option set gives all the lines of that set."""
        if written.get("choose"):
            return [self._read_line(owner, written["choose"], terms=written)]
        if not written.is_mapping and self._fold(written.text) in self._option_sets:
            option_set = self._option_sets[self._fold(written.text)]
            with self.vocabulary.expanding(written):
                return self._shared_lines(option_set.owner, option_set.written)
        return [self._read_line(owner, written, terms=written.with_value(None))]

    def _lines_on(self, sheet: LayeredSheet, key: str) -> list[OptionLine]:
        lines = []
        for owner, written in sheet.layers:
            lines += self._shared_lines(owner, written[key])
        return lines

    def _shared_lines(self, owner: str, written: WrittenValue) -> list[OptionLine]:
        """Return the lines of a list of options. It is read once, so all that inherit it have the very same lines."""
        identity = id(written.value)
        if identity not in self._lines_read:
            lines = []
            for item in written.each():
                lines += self.read_lines(owner, item)
            self._lines_read[identity] = lines
        return self._lines_read[identity]

    def _read_line(self, owner: str, choose: WrittenValue, terms: WrittenValue) -> OptionLine:
        """Read a line from its choices, and from the mapping `terms` that has its other keys."""
        named_details: list[tuple[str, WrittenValue]] = []
        for item in choose.each():
            if item.is_mapping:
                named_details += item.items()
            else:
                named_details.append((item.text, item.with_value(None)))
        choice_names = [name for name, _ in named_details]

        line_name = terms["name"].text
        key = self._line_key(owner, line_name or choice_names[0])
        # An entry that is named twice, as through its heading and by itself, keeps its last terms.
        choices: dict[BookEntry, OptionChoice] = {}
        for name, details in named_details:
            for choice in self._read_choices(owner, name, details, terms):
                choices[choice.book_entry] = choice

        line = OptionLine(
            key,
            owner,
            label=line_name or " or ".join(choice_names),
            location=choose.location,
            choices=list(choices.values()),
            names=frozenset({key, self._fold(line_name)} - {""}),
            once_each=bool(terms["once each"].value),
            paid_once=bool(terms["paid once"].value),
            reversed=bool(terms["reversed"].value),
            gives_only=bool(terms["gives only"].value),
            for_every=terms["for every"].value or 1,
        )
        if terms.has_any(*BOUND_KEYS):
            line.least, line.most = self.vocabulary.read_bounds(terms)
        if models := terms.get("models"):
            line.models = self.vocabulary.read_amount(models)
        if default := terms.get("default"):
            line.default = self._find_default(default, list(choices))
            line.least = line.least or 1
        return line

    def _line_key(self, owner: str, name: str) -> str:
        # An entry's key, unlike its name, stays through a rename.
        declaration = self.declared.get(self._fold(name))
        stable_name = declaration.book_entry.key if declaration else self._fold(name)
        return self._unique_key(f"{owner}/offer/{stable_name}")

    def _find_default(self, name: WrittenValue, choices: list[BookEntry]) -> BookEntry:
        for entry in choices:
            if self._fold(entry.name) == self._fold(name.text):
                return entry
        guess = did_you_mean(name.text, (entry.name for entry in choices))
        raise name.error(f"the default {name.text!r} is not one of the choices{guess}")

    def _read_choices(self, owner: str, name: str, details: WrittenValue, terms: WrittenValue) -> list[OptionChoice]:
        """Return the choices that one name in a line stands for. `details` is its price, a mapping or nothing."""
        entries = []
        if describes_a_variant(details):
            entries.append(self._read_variant(owner, name, details))
        else:
            for member in self.vocabulary.members(details.with_value(name)):
                entries += self._entries_called(member)

        # What the choice says comes before what the line says, and that before what the entry says.
        price = details["price"] if details.is_mapping else details
        if price.value is None:
            price = terms["price"]
        replaces = details.get("replaces") or terms.get("replaces")
        choices = []
        for entry in entries:
            choice = OptionChoice(entry, entry.price, entry.replaces)
            if price.value is not None:
                choice = choice._replace(price=read_price(price, self.vocabulary))
            if replaces:
                choice = choice._replace(replaces=self._read_replacements(replaces))
            choices.append(choice)
        return choices

    def _entries_called(self, name: WrittenValue) -> list[BookEntry]:
        """Return the entry of this name, or else all those of this heading or category."""
        key = self._fold(name.text)
        if key in self.declared:
            return [self.declared[key].book_entry]
        if key in self._categories:
            return self._categories[key]
        group_keys = (*self._categories, *self.vocabulary.lists, *self._option_sets)
        known = self._declared_names() + [self.vocabulary.known[each] for each in group_keys]
        raise name.error(f"no equipment, unit, heading or list is called {name.text!r}{did_you_mean(name.text, known)}")

    def _read_variant(self, owner: str, name: str, details: WrittenValue) -> BookEntry:
        """Read equipment that is described where it is offered. It adds to any of that name under `equipment`."""
        variant = self.new_entry(name, details, _EQUIPMENT, owner)
        base = self.declared.get(self._fold(name))
        inherited: list[Layer] = []
        headings: tuple[str, ...] = ()
        if base:
            if base.book_entry.is_unit:
                raise details.error(f"{name!r} is a unit, so only its price can be given here")
            inherited = self._sheet_of(base).layers
            headings = (base.heading,)
        sheet = LayeredSheet([*inherited, *self._layers(variant.key, details)])
        self._describe(variant, sheet, headings)
        with self.vocabulary.expanding(details.with_value(name)):
            self._fill_contents(variant, sheet)
        if base:
            variant.faction = base.book_entry.faction
            variant.aliases += base.book_entry.aliases
        else:
            # A set of one faction's weapons is that faction's.
            for item in variant.equipment_entries:
                variant.faction = variant.faction or item.faction
        return variant


def _check_sizes_are_priced(unit: BookEntry, price: WrittenValue) -> None:
    """Refuse a price by size that ends below the unit's greatest size."""
    rows = size_rows(unit.price)
    if not rows:
        return
    if not unit.models:
        raise price.error("a price by size needs `model`, the name of the unit's models")
    of_models = [model.size[1] or inf for model in unit.models]
    greatest = min(unit.size[1] or inf, sum(of_models))
    last = rows[-1].most
    if last is not None and greatest > last and not any(model.further_price for model in unit.models):
        raise price.error(f"{unit.name!r} can have more than {last} models, and the price has no row for that")

"""The statsheets of a rulebook: its units, their models, its equipment, and the options that join them.

    Troops:
      every: {equipment: [Knife]}
      Scout: {price: 10, equipment: [Rifle]}
      Veteran: {like: Scout, price: 15}

The Veteran's sheet has three layers: `every`, Scout and its own. So it costs 15, and has a Knife and a Rifle.
"""

from __future__ import annotations

from math import inf

from catconv.lists.model import ListItem
from catconv.rulebooks.model.book import Book, BookEntry, Charge, size_rows
from catconv.rulebooks.model.language import Scope
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.sheets.declarations import EQUIPMENT_KINDS, Declarations, Layer, LayeredSheet
from catconv.rulebooks.parser.sheets.edits import explained_ability, read_edits
from catconv.rulebooks.parser.sheets.option_lines import OptionLineReader, read_replacements
from catconv.rulebooks.parser.sheets.prices import read_further_price, read_price, share_out_price
from catconv.rulebooks.parser.sheets.profiles import ProfileReader
from catconv.rulebooks.parser.words.expressions import Vocabulary, read_range

_MODEL = frozenset({Scope.MODEL})


class SheetReader:
    """Reads statsheets. Entries are declared first and filled in later, so they may name each other in any order."""

    def __init__(self, book: Book, vocabulary: Vocabulary) -> None:
        self.book = book
        self.vocabulary = vocabulary
        self._fold = book.fold
        self._profiles = ProfileReader(book.profile_types, vocabulary)
        self.declarations = Declarations(book, vocabulary)
        self.options = OptionLineReader(self.declarations, self._read_variant)
        # What each model of a unit costs, unless it has a price of its own.
        self._model_prices: dict[BookEntry, tuple[Charge, ...]] = {}

    def fill(self) -> None:
        """Read the sheet of everything that was declared."""
        sheets = [
            (declaration, self.declarations.sheet_of(declaration)) for declaration in self.declarations.by_name.values()
        ]
        for (entry, _, heading, _), sheet in sheets:
            self._describe(entry, sheet, headings=(heading,))
            # Before any line of options copies the price of a unit that it offers.
            if entry.is_unit and (sheet["models"].value or sheet["model"].value):
                entry.price, self._model_prices[entry] = share_out_price(entry.price, self.book.version)
            for category in entry.categories:
                self.declarations.categories.setdefault(self._fold(category), []).append(entry)
        for declaration, sheet in sheets:
            if declaration.book_entry.is_unit:
                self._fill_unit(declaration.book_entry, sheet)
            else:
                self._fill_contents(declaration.book_entry, sheet)
        # A set that nothing uses is read for its mistakes.
        for option_set in self.declarations.option_sets.values():
            self.options.shared_lines(option_set.owner, option_set.written)
        self._profiles.check_guesses()

    def read_abilities(self, names: list[WrittenValue]) -> tuple[str, ...]:
        """Return these abilities, each once. One that the book does not explain is an error."""
        for name in names:
            explained_ability(name, self.book)
        return tuple(dict.fromkeys(name.text for name in names))

    def _describe(self, entry: BookEntry, sheet: LayeredSheet, headings: tuple[str, ...] = ()) -> None:
        """Read the keys that need no other entry to have been read."""
        categories = [category.text for category in sheet.each("categories")]
        entry.categories = tuple(dict.fromkeys((*headings, *categories)))
        entry.abilities = self.read_abilities(sheet.each("abilities"))
        entry.names |= {*map(self._fold, entry.categories), *map(self.book.ability_key, entry.abilities)}
        entry.text = sheet["text"].text
        entry.limit = self.vocabulary.read_limit(sheet["limit"])
        entry.price = read_price(sheet["price"], self.vocabulary)
        entry.replaces = read_replacements(self.vocabulary, sheet["replaces"])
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
        unit.option_lines = self.options.lines_on(sheet, "options")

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
            model.option_lines += self.options.lines_on(own, "options")
        unit.size = (0, None)
        if sheet["size"].value:
            unit.size = read_range(sheet["size"])
        unit.option_lines = self.options.lines_on(sheet, "options")

    def _add_model(self, unit: BookEntry, name: str, written: WrittenValue, sheet: LayeredSheet) -> BookEntry:
        model = self.declarations.new_entry(name, written, _MODEL, unit.key)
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
            found = self.declarations.find(written.with_value(item.name)).book_entry
            if found.is_unit:
                raise written.error(f"{found.name!r} is a unit, so it cannot be equipment")
            entry.equipment.append((item.count, found))
        entry.option_lines = self.options.lines_on(sheet, options_key)

    def _read_variant(self, owner: str, name: str, details: WrittenValue) -> BookEntry:
        """Read equipment that is described where it is offered. It adds to any of that name under `equipment`."""
        variant = self.declarations.new_entry(name, details, EQUIPMENT_KINDS, owner)
        base = self.declarations.by_name.get(self._fold(name))
        inherited: list[Layer] = []
        headings: tuple[str, ...] = ()
        if base:
            if base.book_entry.is_unit:
                raise details.error(f"{name!r} is a unit, so only its price can be given here")
            inherited = self.declarations.sheet_of(base).layers
            headings = (base.heading,)
        sheet = LayeredSheet([*inherited, *self.declarations.layers(variant.key, details)])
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

"""The lines of options on a statsheet: what each offers, at what price, and within which bounds."""

from __future__ import annotations

from collections.abc import Callable

from catconv.lists.model import ListItem
from catconv.names import did_you_mean
from catconv.rulebooks.model.book import BookEntry, OptionChoice, OptionLine, Replacement
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.sheets.declarations import Declarations, LayeredSheet
from catconv.rulebooks.parser.sheets.prices import read_price
from catconv.rulebooks.parser.words.expressions import BOUND_KEYS, Vocabulary
from catconv.rulebooks.parser.words.names import describes_a_variant

# From the owner of a line, a name and its details, to the equipment that they describe.
VariantReader = Callable[[str, str, WrittenValue], BookEntry]


class OptionLineReader:
    """Reads lists of options, once the categories of all declared entries are known."""

    def __init__(self, declarations: Declarations, read_variant: VariantReader) -> None:
        self.declarations = declarations
        self.vocabulary = declarations.vocabulary
        self._fold = declarations.book.fold
        self._read_variant = read_variant
        # By the identity of the YAML value that they were read from.
        self._lines_read: dict[int, list[OptionLine]] = {}

    def read_lines(self, owner: str, written: WrittenValue) -> list[OptionLine]:
        """Read one item of a list of options. The name of an option set gives all the lines of that set."""
        if written.get("choose"):
            return [self._read_line(owner, written["choose"], terms=written)]
        if not written.is_mapping and self._fold(written.text) in self.declarations.option_sets:
            option_set = self.declarations.option_sets[self._fold(written.text)]
            with self.vocabulary.expanding(written):
                return self.shared_lines(option_set.owner, option_set.written)
        return [self._read_line(owner, written, terms=written.with_value(None))]

    def lines_on(self, sheet: LayeredSheet, key: str) -> list[OptionLine]:
        lines = []
        for owner, written in sheet.layers:
            lines += self.shared_lines(owner, written[key])
        return lines

    def shared_lines(self, owner: str, written: WrittenValue) -> list[OptionLine]:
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
        declaration = self.declarations.by_name.get(self._fold(name))
        stable_name = declaration.book_entry.key if declaration else self._fold(name)
        return self.declarations.unique_key(f"{owner}/offer/{stable_name}")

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
                choice = choice._replace(replaces=read_replacements(self.vocabulary, replaces))
            choices.append(choice)
        return choices

    def _entries_called(self, name: WrittenValue) -> list[BookEntry]:
        """Return the entry of this name, or else all those of this heading or category."""
        key = self._fold(name.text)
        if key in self.declarations.by_name:
            return [self.declarations.by_name[key].book_entry]
        if key in self.declarations.categories:
            return self.declarations.categories[key]
        group_keys = (*self.declarations.categories, *self.vocabulary.lists, *self.declarations.option_sets)
        known = self.declarations.names() + [self.vocabulary.known[each] for each in group_keys]
        raise name.error(f"no equipment, unit, heading or list is called {name.text!r}{did_you_mean(name.text, known)}")


def read_replacements(vocabulary: Vocabulary, written: WrittenValue) -> tuple[Replacement, ...]:
    """Read `Rifle`, `2x Rifle` or `all Rifle`, or a list of those."""
    replacements = []
    for each in written.each():
        item = ListItem.parse(each.text.removeprefix("all "))
        number = None if each.text.startswith("all ") else item.count
        replacements.append(Replacement(vocabulary.read_name(each.with_value(item.name)), number))
    return tuple(replacements)

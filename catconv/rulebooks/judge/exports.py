"""An export that was made on another catalogue of the game, put on the rulebook by its names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from catconv.data.logic import number_of
from catconv.engine.members import line_in_export
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.exact import Number
from catconv.findings import Finding, Severity
from catconv.formats.document import Document
from catconv.formats.node import Node
from catconv.lists.model import ArmyList, ListItem, is_points
from catconv.names import singular
from catconv.rulebooks.aliases import Aliases, ListedEntry, Piece
from catconv.rulebooks.judge.verdict import roster_of
from catconv.rulebooks.model.book import Book, BookEntry, BuiltInCheck
from catconv.rulebooks.model.sites import Site
from catconv.rulebooks.rulebook import Rulebook

_glossary = cache(Aliases)


def roster_of_export(rulebook: Rulebook, export: Document) -> tuple[RosterState, list[Finding]]:
    """The roster by the book, and a finding for each selection that the book has no name for."""
    assert rulebook.sites
    root, reader = export.root, _ExportTranslator(_glossary(rulebook.sites), export.file)
    items = tuple(item for force in _forces(root) for item in reader.force(force))
    if reader.strangers and not reader.is_of_this_game:
        game = root.get("gameSystemName") or "another game"
        raise CatconvError(f"is for {game}, and none of its units is in the rulebook of {rulebook.name}", export.file)
    faction, *others = reader.factions or [""]
    for other in others:
        reader.report(BuiltInCheck.NO_FACTION, f"the army is of both {faction} and {other}", reader.factions[other])
    army_list = ArmyList(export.file, items, name=root.get("name"), faction=faction, limit=_limit(root, rulebook.book))
    roster, findings = roster_of(rulebook, army_list)
    return roster, [*reader.findings, *findings]


def _forces(parent: Node) -> Iterator[Node]:
    """A book's forces stand side by side."""
    for force in parent.children("forces"):
        yield force
        yield from _forces(force)


def _limit(root: Node, book: Book) -> Number | None:
    for limit in root.children("costLimits"):
        name, value = limit.get("name"), number_of(limit, "value", -1)
        if value >= 0 and (is_points(name) or singular(name) == singular(book.cost)):
            return value
    return None


def _listed(parent: Node) -> Iterator[ListedEntry]:
    """An export counts totals. A stack whose contents do not divide evenly becomes several."""
    for node in parent.children("selections"):
        number, totals = int(number_of(node, "number", 1)), list(_listed(node))
        listed = ListedEntry(
            " ".join(node.get("name").split()),
            is_model=node.get("type") == "model",
            is_free=not any(number_of(cost, "value") for cost in node.children("costs")),
            custom_name=node.get("customName"),
            line=line_in_export(node),
            is_upgrade=node.get("type") == "upgrade",
        )
        cuts = sorted({0, number, *(each.count % number for each in totals)}) if number > 0 else []
        for start, end in pairwise(cuts):
            shares = (each._replace(count=each.count // number + (start < each.count % number)) for each in totals)
            yield listed._replace(count=end - start, below=tuple(each for each in shares if each.count))


def _item(listed: ListedEntry, name: str, count: int, items: Iterable[ListItem] = ()) -> ListItem:
    return ListItem(name, count, tuple(items), listed.custom_name, listed.line)


class _ExportTranslator:
    """Writes what a player would have typed: the book's names, and nothing that a model starts with."""

    def __init__(self, glossary: Aliases, file: str) -> None:
        self.glossary = glossary
        self.book = glossary.sites.book
        self.file = file
        self.factions: dict[str, int | None] = {}
        self.findings: list[Finding] = []
        self.is_of_this_game = False
        self.strangers = False

    def report(self, check: BuiltInCheck, fact: str, line: int | None) -> None:
        rule = next((rule for rule in self.book.rules if check in rule.covers and rule.each is None), None)
        message = f"{fact}. {rule.citation}" if rule else fact
        code = check.replace(" ", "-")
        self.findings.append(Finding(code, Severity.ERROR, message, self.file, line, rule=rule.id if rule else None))

    def force(self, node: Node) -> list[ListItem]:
        """A force that only holds the choice of faction, or other forces, is none of the book's."""
        name, line, selections = node.get("name"), line_in_export(node), list(_listed(node))
        if faction := self.glossary.faction(node.get("catalogueName")):
            self.factions.setdefault(faction, line)
        contents = [item for listed in selections for item in self._root(listed)]
        if found := self.glossary.forces.find(name):
            return [ListItem(found[0].name, 1, tuple(contents), node.get("customName"), line)]
        if not contents or len(self.book.forces) == 1 or any(map(self._chooses_faction, selections)):
            return contents
        return [ListItem(name, 1, tuple(contents), node.get("customName"), line)]

    def _chooses_faction(self, listed: ListedEntry) -> bool:
        return any(self.glossary.faction(each.name) for each in (listed, *listed.below))

    def _root(self, listed: ListedEntry) -> list[ListItem]:
        army = self.book.armies[""]
        if units := self.glossary.units.find(listed.name):
            self.is_of_this_game = True
            return [self._holder(units[0], listed, listed.count)]
        if faction := self.glossary.faction(listed.name):
            self.factions.setdefault(faction, listed.line)
        if faction or self._chooses_faction(listed):
            return [item for each in listed.below for item in self._root(each)]
        pieces = self.glossary.pieces(army, [listed])
        if any(piece.sites for piece in pieces):
            return list(self._bought(pieces))
        if self._is_a_setting(listed):
            message = f"{listed.name!r} is not in the book, costs nothing, and was passed over"
            self.findings.append(Finding("passed-over", Severity.NOTE, message, self.file, listed.line))
            return []
        self.strangers = True
        return [_item(listed, listed.name, listed.count)]

    def _is_a_setting(self, listed: ListedEntry) -> bool:
        is_unknown = listed.is_upgrade and listed.is_free and not self.glossary.knows(listed.name)
        return is_unknown and all(map(self._is_a_setting, listed.below))

    def _holder(self, book_entry: BookEntry, listed: ListedEntry, count: int) -> ListItem:
        read = [(self.glossary.model(book_entry, each), each) for each in listed.below]
        models = [(model, each) for model, each in read if model]
        pieces = self.glossary.pieces(book_entry, (each for model, each in read if not model))
        if book_entry.models:
            return _item(listed, book_entry.name, count, self._squad(book_entry, listed, models, pieces))
        if (number := sum(each.count for _, each in models)) > 1:
            self.report(BuiltInCheck.UNIT_SIZE, f"{book_entry.name}: {number} models, at most 1 allowed", listed.line)
        pieces += (piece for _, each in models for piece in self.glossary.kit(book_entry, each))
        if book_entry.equipment and not book_entry.is_unit:
            # A set is taken by its name, whatever the catalogue shows in it.
            pieces = [piece for piece in pieces if piece.sites]
        return _item(listed, book_entry.name, count, self._bought(pieces))

    def _squad(
        self, unit: BookEntry, listed: ListedEntry, models: list[tuple[BookEntry, ListedEntry]], pieces: list[Piece]
    ) -> Iterator[ListItem]:
        common = [piece for piece in pieces if piece.for_each_model]
        own = [piece for piece in pieces if not piece.for_each_model and not self.glossary.shows_a_set(piece)]
        for model, each in models:
            kit = self.glossary.kit(model, each)
            lifted = [piece for piece in kit if piece.sites and all(unit in site.holders for site in piece.sites)]
            own += [piece for piece in lifted if not any(piece.sites == other.sites for other in own)]
            kept = [piece for piece in kit if piece not in lifted]
            yield _item(each, model.name, each.count, self._bought([*kept, *common]))
        # Unless the unit's own price stands for its models, those that are not written are not there.
        if models or listed.is_free:
            written = {model for model, _ in models}
            yield from (ListItem(model.name, 0, line=listed.line) for model in unit.models if model not in written)
        yield from self._bought(own, sum(each.count for _, each in models))

    def _bought(self, pieces: list[Piece], models: int = 1) -> Iterator[ListItem]:
        left = _starting_equipment(pieces, models)
        for piece in sorted(pieces, key=lambda piece: not piece.listed.is_free):
            number, given = piece.number, piece.given
            if given:
                had = min(number, max(left[given], 0)) if piece.bought else number
                left[given] -= had
                number -= had
            if not piece.sites:
                yield self._stray(piece)
            elif number:
                yield self._holder((piece.bought or piece.sites[0]).book_entry, piece.listed, number)

    def _stray(self, piece: Piece) -> ListItem:
        listed = piece.listed
        found = self.glossary.units.find(listed.name) or self.glossary.equipment.find(listed.name)
        return self._holder(found[0], listed, piece.number) if found else _item(listed, listed.name, piece.number)


def _starting_equipment(pieces: list[Piece], models: int) -> Counter[Site]:
    """How many of each the holder still has. Under a unit, a catalogue lists either one model's or those of all."""
    left: Counter[Site] = Counter()
    swaps = [
        (old, piece.number) for piece in pieces if piece.bought and not piece.given for old in piece.bought.replaces
    ]
    for piece in pieces:
        if site := piece.given:
            gone = sum((old.number or site.number) * number for old, number in swaps if old.what.names & site.names)
            of_all = piece.listed.is_free and piece.number == site.number * models - gone
            left[site] = max(left[site], piece.number if of_all else site.number - gone * (models == 1))
    return left

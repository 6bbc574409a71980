"""An export that was made on another catalogue of the game, put on the rulebook by its names.

The export is first turned into the list that a player would have typed. Where the book's Trooper starts with a Rifle
and may take a Flamer, the selections `2x Trooper` with `2x Rifle` and `1x Flamer` in all become one Trooper with a
Flamer, and one with nothing written under it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.exact import Number
from catconv.exports.recorded import RecordedForce, RecordedMember, RecordedRoster
from catconv.exports.strays import stray_findings
from catconv.findings import Bearing, Finding, Severity
from catconv.formats.document import Document
from catconv.lists.dialects.record import TYPED
from catconv.lists.model import ArmyList, ListItem, is_points
from catconv.names import is_same_name
from catconv.rulebooks.aliases import Aliases, ListedEntry, Piece
from catconv.rulebooks.judge.verdict import roster_of
from catconv.rulebooks.model.book import Book, BookEntry, BuiltInCheck
from catconv.rulebooks.model.sites import Site
from catconv.rulebooks.rulebook import Rulebook

# An event has many exports for one book.
_aliases_of = cache(Aliases)


def roster_of_export(rulebook: Rulebook, export: Document) -> tuple[RosterState, list[Finding]]:
    """Return the roster by the book, and a finding for each selection that the book has no name for."""
    assert rulebook.sites
    recorded = RecordedRoster(export.root)
    translator = _ExportTranslator(_aliases_of(rulebook.sites), export.file)
    items = []
    # A book's forces stand side by side.
    for force in recorded.all_forces():
        items += translator.force_items(force)
    if translator.has_unknown_root and not translator.has_known_unit:
        game = recorded.game_name or "another game"
        raise CatconvError(f"is for {game}, and none of its units is in the rulebook of {rulebook.name}", export.file)

    faction, *others = translator.factions or [""]
    for other in others:
        fact = f"the army is of both {faction} and {other}"
        translator.report(BuiltInCheck.NO_FACTION, fact, translator.factions[other])
    limit = _points_limit(recorded, rulebook.book)
    army_list = ArmyList(
        export.file, tuple(items), TYPED, game=recorded.game_name, name=recorded.name, faction=faction, limit=limit
    )
    army_list = army_list._replace(other_limits=tuple(_other_limits(recorded, rulebook.book)))
    roster, findings = roster_of(rulebook, army_list)
    for force in recorded.all_forces():
        findings += _negative_numbers(force, force.name, export.file)
    findings += stray_findings(export.root, export.file)
    return roster, translator.findings + findings


def _points_limit(recorded: RecordedRoster, book: Book) -> Number | None:
    for limit in recorded.limit_items:
        if is_points(limit.name) or is_same_name(limit.name, book.cost):
            return limit.value
    return None


def _other_limits(recorded: RecordedRoster, book: Book) -> Iterator[tuple[str, Number]]:
    for limit in recorded.limit_items:
        for cost in book.other_costs:
            if is_same_name(limit.name, cost.name):
                yield cost.name, limit.value


def _negative_numbers(parent: RecordedMember, path: str, file: str) -> Iterator[Finding]:
    for selection in parent.negative_selections:
        message = f"{path}: the number of {selection.name} is {selection.number}; it cannot be below 0"
        finding = Finding("negative-number", Severity.ERROR, message, file, selection.line, selection.entry_id)
        yield finding._replace(bearing=Bearing.DROPPED, points=0)
    for selection in parent.selections:
        yield from _negative_numbers(selection, f"{path} › {selection.name}", file)


def _listed_entries(parent: RecordedMember) -> list[ListedEntry]:
    """Return the selections in a parent, each with what one of it holds."""
    entries: list[ListedEntry] = []
    for selection in parent.selections:
        listed = ListedEntry(
            " ".join(selection.name.split()),
            count=selection.number,
            is_model=selection.type == "model",
            is_free=not any(cost.value for cost in selection.cost_items),
            custom_name=selection.custom_name,
            line=selection.line,
            is_upgrade=selection.type == "upgrade",
        )
        entries += _share_out(listed, _listed_entries(selection))
    return entries


def _share_out(stack: ListedEntry, totals: list[ListedEntry]) -> Iterator[ListedEntry]:
    """Divide an export's totals among a stack. Where they do not divide evenly, the first of it get one more."""
    remainders = {total.count % stack.count for total in totals}
    for start, end in pairwise(sorted({0, stack.count, *remainders})):
        shares = []
        for total in totals:
            share, remainder = divmod(total.count, stack.count)
            if start < remainder:
                share += 1
            if share:
                shares.append(total._replace(count=share))
        yield stack._replace(count=end - start, below=tuple(shares))


def _list_item(listed: ListedEntry, name: str, count: int, items: Iterable[ListItem] = ()) -> ListItem:
    return ListItem(name, count, tuple(items), listed.custom_name, listed.line)


class _ExportTranslator:
    """Writes what a player would have typed: the book's names, and nothing that a model starts with."""

    def __init__(self, aliases: Aliases, file: str) -> None:
        self.aliases = aliases
        self.book = aliases.sites.book
        self.file = file
        self.factions: dict[str, int | None] = {}  # each with the line that first names it
        self.findings: list[Finding] = []
        self.has_known_unit = False
        self.has_unknown_root = False

    def report(self, check: BuiltInCheck, fact: str, line: int | None) -> None:
        """Note that a built-in check fails in a way that the translated list will not show."""
        finding = Finding(check.code, Severity.ERROR, fact, self.file, line)
        if rule := self.book.general_rule(check):
            finding = finding._replace(message=f"{fact}. {rule.citation}", rule=rule.id)
        self.findings.append(finding)

    def force_items(self, force: RecordedForce) -> list[ListItem]:
        """Return the item of a force, or just its contents if it stands for none of the book's forces."""
        selections = _listed_entries(force)
        if faction := self.aliases.faction(force.catalogue_name):
            self.factions.setdefault(faction, force.line)
        contents = self._root_items(selections)
        name = force.name
        if found := self.aliases.forces.find(name):
            name = found[0].name
        elif not contents or len(self.book.forces) == 1 or any(map(self._chooses_faction, selections)):
            # A catalogue may have a force that only holds other forces, or the choice of faction.
            return contents
        return [ListItem(name, 1, tuple(contents), force.custom_name, force.line)]

    def _chooses_faction(self, listed: ListedEntry) -> bool:
        return any(self.aliases.faction(each.name) for each in (listed, *listed.below))

    def _root_items(self, entries: Iterable[ListedEntry]) -> list[ListItem]:
        items = []
        for listed in entries:
            items += self._items_of_root(listed)
        return items

    def _items_of_root(self, listed: ListedEntry) -> list[ListItem]:
        if units := self.aliases.units.find(listed.name):
            self.has_known_unit = True
            return [self._entry_item(units[0], listed, listed.count)]
        if faction := self.aliases.faction(listed.name):
            self.factions.setdefault(faction, listed.line)
        if self._chooses_faction(listed):
            return self._root_items(listed.below)
        army_choices = self.aliases.pieces(self.book.armies[""], [listed])
        if any(piece.sites for piece in army_choices):
            return list(self._bought_items(army_choices))
        if self._can_be_passed_over(listed):
            message = f"{listed.name!r} is not in the book, costs nothing, and was passed over"
            self.findings.append(Finding("passed-over", Severity.NOTE, message, self.file, listed.line))
            return []
        self.has_unknown_root = True
        return [_list_item(listed, listed.name, listed.count)]

    def _can_be_passed_over(self, listed: ListedEntry) -> bool:
        """Return whether it and all in it are free upgrades that the book does not know, such as a display switch."""
        is_unknown = listed.is_upgrade and listed.is_free and not self.aliases.knows(listed.name)
        return is_unknown and all(map(self._can_be_passed_over, listed.below))

    def _entry_item(self, entry: BookEntry, listed: ListedEntry, count: int) -> ListItem:
        """Return the item of a selection that is known to be this entry, with what it has bought."""
        models = []
        others = []
        for child in listed.below:
            if model := self.aliases.model(entry, child):
                models.append((model, child))
            else:
                others.append(child)
        pieces = self.aliases.pieces(entry, others)
        if entry.models:
            return _list_item(listed, entry.name, count, self._unit_contents(entry, listed, models, pieces))

        # The book's unit is its own model, and the catalogue may show that under it.
        model_count = 0
        for _, child in models:
            model_count += child.count
            pieces += self.aliases.loadout(entry, child)
        if model_count > 1:
            self.report(BuiltInCheck.UNIT_SIZE, f"{entry.name}: {model_count} models, at most 1 allowed", listed.line)
        if entry.equipment and not entry.is_unit:
            # A set is taken by its name, whatever the catalogue shows in it.
            pieces = [piece for piece in pieces if piece.sites]
        return _list_item(listed, entry.name, count, self._bought_items(pieces))

    def _unit_contents(
        self, unit: BookEntry, listed: ListedEntry, models: list[tuple[BookEntry, ListedEntry]], pieces: list[Piece]
    ) -> Iterator[ListItem]:
        """Yield the models of a unit of several, and then the options of the whole unit."""
        of_each_model = []
        of_unit = []
        for piece in pieces:
            if piece.for_each_model:
                of_each_model.append(piece)
            elif not self.aliases.only_shows_a_set(piece):
                of_unit.append(piece)

        model_count = 0
        for model, child in models:
            model_count += child.count
            of_model = []
            already_bought = {piece.sites for piece in of_unit}
            for piece in self.aliases.loadout(model, child):
                # A catalogue may show under each model what the book has the unit buy once.
                is_the_units = bool(piece.sites) and all(unit in site.parents for site in piece.sites)
                if not is_the_units:
                    of_model.append(piece)
                elif piece.sites not in already_bought:
                    of_unit.append(piece)
            yield _list_item(child, model.name, child.count, self._bought_items(of_model + of_each_model))

        # Unless the unit's own price stands for its models, those that are not written are not there.
        if models or listed.is_free:
            written = {model for model, _ in models}
            for model in unit.models:
                if model not in written:
                    yield ListItem(model.name, 0, line=listed.line)
        yield from self._bought_items(of_unit, model_count)

    def _bought_items(self, pieces: list[Piece], model_count: int = 1) -> Iterator[ListItem]:
        """Yield an item for whatever of these pieces is not starting equipment."""
        unclaimed = _starting_equipment(pieces, model_count)
        # What is free has the first claim to be starting equipment.
        for piece in sorted(pieces, key=lambda piece: not piece.listed.is_free):
            if not piece.sites:
                yield self._unoffered_item(piece)
                continue
            number = piece.number
            if piece.given:
                # What cannot be bought here is all taken for starting equipment.
                claimed = min(number, max(unclaimed[piece.given], 0)) if piece.bought else number
                unclaimed[piece.given] -= claimed
                number -= claimed
            if number:
                site = piece.bought or piece.sites[0]
                yield self._entry_item(site.book_entry, piece.listed, number)

    def _unoffered_item(self, piece: Piece) -> ListItem:
        listed = piece.listed
        if found := self.aliases.units.find(listed.name) or self.aliases.equipment.find(listed.name):
            return self._entry_item(found[0], listed, piece.number)
        return _list_item(listed, listed.name, piece.number)


def _starting_equipment(pieces: list[Piece], model_count: int) -> Counter[Site]:
    """Return how many of its starting equipment the parent of these pieces still has, in each site."""
    left: Counter[Site] = Counter()
    for piece in pieces:
        site = piece.given
        if site is None:
            continue
        replaced = _replaced_by(pieces, site)
        # Under a unit, a catalogue lists either one model's equipment or that of all.
        if piece.listed.is_free and piece.number == site.number * model_count - replaced:
            number = piece.number
        elif model_count == 1:
            number = site.number - replaced
        else:
            number = site.number
        left[site] = max(left[site], number)
    return left


def _replaced_by(pieces: list[Piece], equipment: Site) -> int:
    replaced = 0
    for piece in pieces:
        if piece.bought and not piece.given:
            for what, number in piece.bought.replaces:
                if what.names & equipment.names:
                    replaced += (number or equipment.number) * piece.number
    return replaced

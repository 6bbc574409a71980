"""One entry, selected twice in scratch rosters: on the catalogue and on the book. Both sides' modifiers then apply."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.game import GameData
from catconv.data.options import EntryOption
from catconv.engine.apps import NEW_RECRUIT
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.engine.roster import RosterState
from catconv.formats.document import Form
from catconv.names import singular
from catconv.rulebooks.aliases import Aliases
from catconv.rulebooks.audit.pairs import Pair, PairKind, fixed_number
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.sites import Site, SiteRole, Sites

# How far a unit with no greatest size is grown.
_GROWTH = 12
# BattleScribe applies modifiers in the order written, and that is what the authors of its files see.
_IN_WRITTEN_ORDER = NEW_RECRUIT._replace(modifiers_in_steps=False)


class TrialArmy(NamedTuple):
    """One faction, or none, on both sides. `choice` is the way to the entry by which the catalogue chooses it."""

    sites: Sites
    book: GameData
    catalogue: Catalogue
    faction: str
    choice: tuple[EntryOption, ...] = ()

    def admits(self, pair: Pair) -> bool:
        return pair.factions <= {self.faction}

    def force(self, entry: Entry) -> ForceState:
        """An empty force on the catalogue, in a roster of this faction."""
        is_json = self.catalogue.file.data_file.document().form is Form.NEW_RECRUIT
        roster = RosterState(self.catalogue.game, app=NEW_RECRUIT if is_json else _IN_WRITTEN_ORDER)
        roster.cost_limits = {}
        force = roster.place_force(entry)
        parent: Member = force
        for option in self.choice:
            parent = parent.place(option)
        return force

    def book_catalogue(self, faction: str) -> Catalogue:
        return self.book.catalogue(self.sites.id(self.sites.book.armies[faction].key)) or self.book.system

    def book_force(self, force: BookEntry) -> ForceState:
        id = self.sites.id(force.key)
        entries = (
            entry for faction in (self.faction, force.faction) for entry in self.book_catalogue(faction).force_entries
        )
        return RosterState(self.book).place_force(next(entry for entry in entries if entry.id == id))


def armies_of(catalogue: Catalogue, glossary: Aliases, book: GameData) -> list[TrialArmy]:
    """A catalogue is one faction's, or it lets the player choose. The first army is the one that changes least."""
    plain = TrialArmy(glossary.sites, book, catalogue, glossary.faction(catalogue.name))
    chosen: dict[str, TrialArmy] = {}
    for way in _choices(catalogue, glossary) if not plain.faction else ():
        if faction := glossary.faction(way[-1].name):
            chosen.setdefault(faction, plain._replace(faction=faction, choice=way))
    return [plain, *chosen.values()]


def _choices(catalogue: Catalogue, glossary: Aliases) -> Iterator[tuple[EntryOption, ...]]:
    for root in catalogue.root.walk():
        if not glossary.units.find(root.name):
            yield (root,)
            yield from ((root, option) for option in root.entry.offer.walk())


def crew_of(unit: BookEntry, large: bool) -> dict[BookEntry, int]:
    """How many of each model a unit starts with or, if `large`, has at the most."""
    crew = {model: model.start for model in unit.models}
    for model in unit.models if large else ():
        rooms = [_GROWTH]
        for (_, most), had in (model.size, crew[model]), (unit.size, sum(crew.values())):
            rooms += [] if most is None else [most - had]
        crew[model] += max(min(rooms), 0)
    return crew


def can_grow(unit: BookEntry) -> bool:
    return crew_of(unit, True) != crew_of(unit, False)


class Trial:
    """`theirs` is the pair's selection on the catalogue, and `ours` are those of its pieces on the book.

    Each unit on the way has its models and nothing else. One model of each kind stands alone, to take options.
    """

    def __init__(self, army: TrialArmy, pair: Pair, large: bool = False) -> None:
        self.army = army
        self.sites = army.sites
        self._way = pair.lineage
        self.is_large = large
        self.size = 1
        self._unit = pair.unit
        self._held: dict[BookEntry, list[Member]] = {}
        self.models: dict[Pair, SelectionState] = {}
        self.ours: list[SelectionState] = []
        parent: Member = self._forces(self._way[0])
        for step in self._way:
            parent = self.theirs = self._take(step, parent)

    def _forces(self, root: Pair) -> ForceState:
        book, army = self.sites.book, self.army
        forces = (
            root.sites[0].holders if root.kind is PairKind.UNIT and root.sites[0].role is SiteRole.UNIT else book.forces
        )
        force = min(forces, key=lambda force: force.faction not in ("", army.faction))
        self.our_force = army.book_force(force)
        self._held = {each: [self.our_force] for each in (*book.armies.values(), force)}
        primary, name = root.option.entry.primary, singular(force.name)
        entries = army.catalogue.force_entries
        return army.force(min(entries, key=lambda entry: (singular(entry.name) != name, primary not in entry.slots)))

    def _take(self, pair: Pair, parent: Member) -> SelectionState:
        if pair.kind is PairKind.MODEL:
            selection = self.models[pair]
            self._held[pair.book_entry] = self._held.pop(pair.book_entry)
            self.ours = [self.held(pair.book_entry), *self._pieces(pair, skip=1)]
        else:
            selection = parent.place(pair.option)
            self.ours = self._pieces(pair)
        for part in pair.children:
            if part.part and part not in self._way:
                selection.place(part.option, fixed_number(part.option))
        if pair.kind is PairKind.UNIT:
            self._man(pair, selection)
        return selection

    def held(self, book_entry: BookEntry) -> SelectionState:
        selection = self._held[book_entry][0]
        assert isinstance(selection, SelectionState)
        return selection

    def _pieces(self, pair: Pair, skip: int = 0) -> list[SelectionState]:
        placed = []
        for piece in pair.pieces[skip:]:
            site = piece.sites[0]
            holders = self._holders(site)
            made = [
                self._place(each, site, piece.number) for each in (holders if piece.for_each_model else holders[:1])
            ]
            self._hold(site.book_entry, made)
            placed += made
        return placed

    def _hold(self, book_entry: BookEntry, selections: list[SelectionState]) -> None:
        self._held.pop(book_entry, None)
        self._held[book_entry] = [*selections]

    def _holders(self, site: Site) -> list[Member]:
        """The innermost that offers the site. A model that a unit does not start with is added for it."""
        holder = next((book_entry for book_entry in reversed(self._held) if book_entry in site.holders), None)
        if holder is None:
            holder = next(model for unit in reversed(self._held) for model in unit.models if model in site.holders)
            model = self.sites.of[holder][0]
            self._hold(holder, [self._place(self._holders(model)[0], model, 1)])
        return self._held[holder]

    def _place(self, parent: Member, site: Site, number: int) -> SelectionState:
        offer = (
            self.army.book_catalogue(site.book_entry.faction).root if isinstance(parent, ForceState) else parent.offer
        )
        id = self.sites.id(site.key)
        return parent.place((parent.offer.by_id.get(id) or offer.by_id[id])[0], number)

    def _man(self, unit: Pair, selection: SelectionState) -> None:
        plain = unit.plain_models()
        alone = plain | {
            pair.book_entry: pair for pair in self._way if pair.parent is unit and pair.kind is PairKind.MODEL
        }
        crew = crew_of(unit.book_entry, self.is_large and unit is self._unit) or {unit.book_entry: 1}
        self.their_unit, self.our_unit, self.size = selection, self.held(unit.book_entry), sum(crew.values()) or 1
        for model, number in crew.items():
            if not number and alone.get(model) not in self._way:
                continue
            stacks = [1, number - 1] if number > 1 else [1]
            if model is not unit.book_entry:
                self._hold(model, [self._place(self.our_unit, self.sites.of[model][0], each) for each in stacks])
            if model in plain:
                self.models[alone[model]] = selection.place(alone[model].option)
                if number > 1:
                    selection.place(plain[model].option, number - 1)

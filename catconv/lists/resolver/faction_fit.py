"""Choose a list's catalogue: the one that it names, or else the one that its units and choices fit best."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple
from weakref import WeakKeyDictionary

from catconv.data.catalogue import Catalogue
from catconv.data.elements import IndexedFile
from catconv.data.game import GameData
from catconv.engine.amounts import is_out_of_view
from catconv.engine.roster import RosterState
from catconv.lists.dialects.record import Layout
from catconv.lists.lookup import lookup_of, without_remarks
from catconv.lists.model import ArmyList, LineShape, ListItem, unaliased
from catconv.lists.pasted.phrases import names_in
from catconv.lists.resolver.factions import catalogue_named, family_named, named_faction, siblings_of
from catconv.lists.resolver.forces import implicit_force
from catconv.names import singular, stems

# Choices stand at the top of a list, and its first units tell its faction as well as all of them.
_MOST_NAMES = 100
# Finding a catalogue's settings is slow, and a unit for hire is offered by a hundred of them.
_MOST_TIED = 16
# The title's and the size's.
_PRICES_OF_A_HEAD = 2
_MAY_CHOOSE = (LineShape.LOOSE, LineShape.CHOICE, LineShape.FIELD)

_root_names: WeakKeyDictionary[IndexedFile, frozenset[str]] = WeakKeyDictionary()


class _Fit(NamedTuple):
    """How well a catalogue fits a list's units. The larger is the better."""

    units_offered: int
    # Of the options on the units' own lines. An ally may lack some.
    options_offered: int
    # Catalogues import each other's units, so the one wins whose own file or library has them, and then the smallest.
    ownership: Fraction
    minus_files: int


def faction_of(army_list: ArmyList, game: GameData) -> Catalogue | None:
    """Return the catalogue that the list names or, if it names none, the one that offers most of its units."""
    named = named_faction(army_list, game)
    if army_list.pasted and army_list.dialect.layout is not Layout.EXACT:
        if named:
            return _Evidence(army_list, game).best_branch(named.catalogue)
        candidates = family_named(army_list.faction, game) if army_list.faction else game.catalogues()
        return _Evidence(army_list, game).best_of(candidates)
    if named or army_list.faction:
        return named.catalogue if named else None
    catalogues = game.catalogues()
    if len(catalogues) == 1:
        return catalogues[0]
    # In a game where factions are optional, the catalogue for those who have none bears the game's name.
    return catalogue_named(game.name, game)


def may_be_for(army_list: ArmyList, game: GameData) -> bool:
    """Return False for a typed list that names no game or faction, and none of whose units or forces a game has."""
    if army_list.game or army_list.faction or army_list.aliases or not army_list.items:
        return True
    catalogue = faction_of(army_list, game)
    if catalogue is None:
        return True
    known = {singular(force.name) for force in catalogue.force_entries}
    known.update(*map(_names_at_the_top, catalogue.reach))
    return any(not known.isdisjoint(_keys_of(item)) for item in army_list.items[:_MOST_NAMES])


class _Evidence:
    """The units and choices of pasted text, by which catalogues are compared."""

    def __init__(self, army_list: ArmyList, game: GameData) -> None:
        self._list = army_list
        self._lookup = lookup_of(game)
        priced = [line for line in army_list.lines if line.shape is LineShape.UNIT]
        loose = [line for line in army_list.lines if line.shape is LineShape.LOOSE and not line.is_counted]
        # A title and the size of the game each have a large share of all the prices, and are no units.
        total = sum(line.price or 0 for line in priced)
        units = [line for line in priced if 4 * (line.price or 0) < total] or priced
        self._fewest_units = max((min(len(units), _MOST_NAMES) + 1) // 2, 1)
        # Among units with a price, one without is as a rule hired from another faction.
        has_its_prices = len(priced) > _PRICES_OF_A_HEAD
        self._lines = (priced if has_its_prices else priced + loose)[:_MOST_NAMES]
        if army_list.aliases:
            self._lines = [line._replace(name=unaliased(line.item.name, army_list.aliases)) for line in self._lines]

    def best_of(self, candidates: Sequence[Catalogue]) -> Catalogue | None:
        """Return the catalogue that fits best, if it offers at least half of the units."""
        names = [_keys_of(line.item) for line in self._lines]
        seen = {}
        for catalogue in candidates:
            in_reach = frozenset().union(*map(_names_at_the_top, catalogue.reach))
            seen[catalogue] = sum(not keys.isdisjoint(in_reach) for keys in names)
        # Compiling a catalogue is slow, so only those are tried whose files hold the most names. One may be chance.
        most = max(seen.values(), default=0)
        fits = {each: self._fit(each) for each in candidates if seen[each] >= max(most - 1, 1)}
        ranked = sorted(fits, key=lambda catalogue: fits[catalogue], reverse=True)
        if not ranked or fits[ranked[0]].units_offered < self._fewest_units:
            return None
        tied = [each for each in ranked if fits[each].units_offered == fits[ranked[0]].units_offered]
        return max(tied[:_MOST_TIED], key=lambda catalogue: sum(self._choices_in_view(catalogue)))

    def best_branch(self, named: Catalogue) -> Catalogue:
        """Return the named catalogue, or a branch that builds on it and has units or choices which it lacks."""
        siblings = siblings_of(named)
        is_a_branch = any(sibling.file in named.reach for sibling in siblings)
        if not siblings or is_a_branch or self._explains_all(named):
            return named
        branches = [sibling for sibling in siblings if named.file in sibling.reach]
        # Of equals the first is taken.
        return max((named, *branches), key=self._units_and_choices)

    def _units_and_choices(self, catalogue: Catalogue) -> tuple[int, int]:
        return self._fit(catalogue).units_offered, sum(self._choices_in_view(catalogue))

    def _explains_all(self, catalogue: Catalogue) -> bool:
        """Return whether a catalogue has every priced line below the title, and hides none of the choices."""
        settings = self._lookup.settings(catalogue.root)
        for line in self._list.lines:
            is_a_unit = line.shape is LineShape.UNIT and line.name != self._list.name
            if is_a_unit and not (settings.find(line.name) or self._lookup.find(catalogue.root, line.item.name)):
                return False
        return all(self._choices_in_view(catalogue))

    def _fit(self, catalogue: Catalogue) -> _Fit:
        offered = options_offered = 0
        own = Fraction(0)
        for line in self._lines:
            meant = line.item.as_meant(lambda name: bool(self._lookup.find(catalogue.root, name)))
            options = self._lookup.find(catalogue.root, meant.name)
            if options:
                offered += 1
                names = line.rest.split(", ") if line.rest else []
                options_offered += sum(bool(self._lookup.find(options[0].entry.offer, name)) for name in names)
                own += _likeness(options[0].entry.elements[-1].file.data_file.header.name, catalogue.name)
        return _Fit(offered, options_offered, own, -len(catalogue.reach))

    def _choices_in_view(self, catalogue: Catalogue) -> Iterator[bool]:
        """Yield for each choice of the army that a catalogue has whether it is in view. Branches hide each other's."""
        lines = [line for line in self._list.lines[:_MOST_NAMES] if line.shape in _MAY_CHOOSE]
        if not lines or not catalogue.force_entries:
            return
        settings = self._lookup.settings(catalogue.root)
        roster = RosterState(catalogue.game)
        force = roster.place_force(implicit_force(roster, catalogue, ()))
        for line in lines:
            text = without_remarks(line.rest or line.name)
            for name in names_in(text, lambda name: bool(settings.find(name)), self._list.dialect.conjunction):
                for option in settings.find(name)[:1]:
                    setting = force.place(option)
                    yield not all(is_out_of_view(setting, each) for each in self._lookup.find(setting.offer, name))
                    setting.detach()


def _likeness(name: str, other: str) -> Fraction:
    """Return the share of their words that two names have in common. A faction's library is named after it."""
    ours, theirs = set(stems(name)), set(stems(other))
    return Fraction(len(ours & theirs), max(len(ours | theirs), 1))


def _keys_of(item: ListItem) -> set[str]:
    return {singular(without_remarks(reading.name)) for reading in (item, *item.other_readings())}


def _names_at_the_top(file: IndexedFile) -> frozenset[str]:
    """Return the keys of the names of a file's root entries and shared entries, without compiling any."""
    if file not in _root_names:
        names = file.data_file.outline().top_names()
        _root_names[file] = frozenset(singular(without_remarks(name)) for name in names)
    return _root_names[file]

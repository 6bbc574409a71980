"""Every unit of a game, with its links resolved."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from typing import NamedTuple

from catconv.bundled import path_or_bundled
from catconv.data.catalogue import Catalogue
from catconv.data.elements import Element, IndexedFile
from catconv.data.entries import Entry
from catconv.data.game import GameData, games_in
from catconv.data.options import EntryOption, name_key
from catconv.engine.logic import fixpoint, modifiers
from catconv.engine.members import SelectionState
from catconv.engine.profiles import profiles_of, rule_texts_of
from catconv.engine.sizes import UnitPricer
from catconv.errors import CatconvError, MissingDataError
from catconv.exact import Costs, Number
from catconv.exports.recorded import Profile, RuleText
from catconv.names import did_you_mean
from catconv.sources.source import open_source

_DEEPEST_OPTION = 5


class UnitOption(NamedTuple):
    """A choice under a unit, or a group of them, whose `type` is `group`. The limits are for one of its parent."""

    name: str
    id: str
    type: str
    minimum: Number
    maximum: Number | None
    selected: Number
    costs: Costs
    profiles: tuple[Profile, ...]
    options: tuple["UnitOption", ...]


class Unit(NamedTuple):
    """`sizes` has the costs by number of models. The rest describes the unit as an app would first add it."""

    name: str
    id: str
    game: str
    catalogue: str
    offered_by: tuple[str, ...]
    role: str
    categories: tuple[str, ...]
    sizes: dict[int, Costs]
    open_ended: bool
    profiles: tuple[Profile, ...]
    rules: tuple[RuleText, ...]
    options: tuple[UnitOption, ...]

    @property
    def costs(self) -> Costs:
        """Those of the smallest size."""
        return next(iter(self.sizes.values()))


class UnitList(NamedTuple):
    """`errors` are the files that could not be read and the units that could not be built."""

    units: list[Unit]
    errors: list[CatconvError]


class _Listing(NamedTuple):
    pricer: UnitPricer
    option: EntryOption
    catalogue: str


def list_units(
    data: str | PathLike[str],
    *,
    catalogues: str | Sequence[str] = (),
    categories: str | Sequence[str] = (),
    names: str | Sequence[str] = (),
    options: bool = True,
) -> UnitList:
    """The units of every game in `data`, or those that its one file offers. It may name a bundled game.

    Each unit is listed once, under the file that has its root entry. With `catalogues`, it is listed for each of them
    that offers it, at that faction's price. Catalogues and names match by a part, and categories as a whole.
    """
    catalogues, categories, names = (
        [each] if isinstance(each, str) else each for each in (catalogues, categories, names)
    )
    source = open_source(path_or_bundled(data))
    games = games_in(source.current())
    if not games:
        raise source.unreadable[0] if source.unreadable else MissingDataError("has no game system", source.name)
    found = UnitList([], list(source.unreadable))
    chosen = _chosen(games, catalogues)
    if source.chosen and source.chosen.header.kind == "catalogue" and not catalogues:
        chosen = list(filter(None, (game.catalogue(source.chosen.header.id) for game in games)))
    for game in games:
        wanted = [catalogue for catalogue in chosen if catalogue.game is game]
        offers = _offers(wanted if chosen else game.catalogues(libraries=True), found.errors)
        for listing, offered_by in _listings(offers, each_faction=bool(chosen)):
            if not names or any(name_key(name) in name_key(listing.option.name) for name in names):
                try:
                    found.units.extend(_described(listing, offered_by, categories, options))
                except CatconvError as error:
                    place = listing.option.entry.node.location
                    found.errors.append(CatconvError(f"{listing.option.name}: {error.reason}", *place))
    if categories and not found.errors:
        _check_categories(categories, chosen or [each for game in games for each in game.catalogues(libraries=True)])
    found.units.sort(key=lambda unit: (unit.game, unit.catalogue, unit.name.casefold()))
    return found


def _chosen(games: list[GameData], wanted: Sequence[str]) -> list[Catalogue]:
    """A whole name means that catalogue alone, and a part means each faction that has it, or else each library."""
    every = [catalogue for game in games for catalogue in game.catalogues(libraries=True)]
    chosen: list[Catalogue] = []
    for name in wanted:
        alike = [catalogue for catalogue in every if name_key(name) in name_key(catalogue.name)]
        exact = [catalogue for catalogue in alike if name_key(name) == name_key(catalogue.name)]
        if not alike:
            parts = [part for each in every for part in (each.name, *each.name.split(" - "))]
            raise CatconvError(f"no catalogue is called {name!r}{did_you_mean(name, parts)}")
        chosen += exact or [catalogue for catalogue in alike if not catalogue.library] or alike
    return list(dict.fromkeys(chosen))


def _check_categories(wanted: Sequence[str], catalogues: list[Catalogue]) -> None:
    known = {
        name_key(each.name): each.name.strip() for catalogue in catalogues for each in catalogue.categories.values()
    }
    for name in wanted:
        if name_key(name) not in known:
            raise CatconvError(f"no category is called {name!r}{did_you_mean(name, known.values())}")


def _offers(catalogues: Iterable[Catalogue], errors: list[CatconvError]) -> dict[Catalogue, list[EntryOption]]:
    offers = {}
    for catalogue in catalogues:
        try:
            roots = list(catalogue.root.walk())
            offers[catalogue] = roots + _attached(roots, UnitPricer(catalogue))
        except CatconvError as error:
            if str(error) not in map(str, errors):
                errors.append(error)
    return offers


def _attached(roots: list[EntryOption], pricer: UnitPricer) -> list[EntryOption]:
    """The units that are only ever taken for another, such as transports."""
    known = {root.entry.target for root in roots}
    found: dict[Element, EntryOption] = {}
    for root in roots:
        for option in root.entry.offer.units():
            entry = option.entry
            if entry.link and entry.target not in known and _has_models(entry):
                found.setdefault(entry.target, option)
    return [option for option in found.values() if _is_in_view(option, pricer)]


def _has_models(entry: Entry) -> bool:
    return any(option.entry.type == "model" for option in entry.offer.walk())


def _is_in_view(option: EntryOption, pricer: UnitPricer) -> bool:
    with pricer.selected(option) as selection:
        return not selection.hidden


def _written(option: EntryOption) -> Element:
    return option.entry.link or option.entry.target


def _listings(
    offers: dict[Catalogue, list[EntryOption]], each_faction: bool
) -> Iterator[tuple[_Listing, tuple[str, ...]]]:
    """Each unit with the pricer of the faction that it is most at home in, and the factions that offer it."""
    pricers = {catalogue: UnitPricer(catalogue) for catalogue in offers}
    offered: dict[Element, dict[Catalogue, EntryOption]] = {}
    for catalogue, options in offers.items():
        for option in options:
            offered.setdefault(_written(option), {})[catalogue] = option
    for element, by_catalogue in offered.items():
        factions = tuple(catalogue.name for catalogue in by_catalogue if not catalogue.library)
        homes = by_catalogue if each_faction else [min(by_catalogue, key=lambda each: _distance(each, element.file))]
        for home in homes:
            if pricers[home].is_unit(by_catalogue[home]):
                name = home.name if each_faction else element.file.data_file.header.name
                yield _Listing(pricers[home], by_catalogue[home], name), factions


def _distance(catalogue: Catalogue, file: IndexedFile) -> tuple[bool, bool, int]:
    """A library's units are priced for a faction, the one whose name is most like the library's."""
    words = set(catalogue.name.split()) & set(file.data_file.header.name.split())
    return catalogue.library, catalogue.file is not file, -len(words)


def _described(
    listing: _Listing, offered_by: tuple[str, ...], categories: Sequence[str], options: bool
) -> Iterator[Unit]:
    pricer, option, catalogue = listing
    with pricer.selected(option) as selection:
        entry = option.entry
        found = filter(None, map(entry.catalogue.category, dict.fromkeys((*entry.categories, *selection.category_ids))))
        has = {category.id: category.name.strip() for category in found if category.id in selection.category_ids}
        if categories and not {*map(name_key, categories)} & {*map(name_key, has.values())}:
            return
        members = selection, *selection.below()
        unit = Unit(
            name=entry.name.strip(),
            id=option.path,
            game=pricer.catalogue.game.name,
            catalogue=catalogue,
            offered_by=offered_by,
            role=has.get(entry.primary or "") or has.get(selection.primary or "", ""),
            categories=tuple(has.values()),
            sizes={},
            open_ended=False,
            profiles=tuple(dict.fromkeys(profile for member in members for profile in _profiles(member))),
            rules=tuple(
                dict.fromkeys(
                    RuleText(rule.name.strip(), rule.description.strip()) for rule in rule_texts_of(selection)
                )
            ),
            options=tuple(_options(selection, selection.offer.options, set(), _DEEPEST_OPTION)) if options else (),
        )
        has_models = any(member.type == "model" for member in members)
    sizes = pricer.sizes(option)
    # Some data gives its settings the type `unit`.
    if has_models or unit.profiles or any(sizes.costs.values()):
        yield unit._replace(sizes=sizes.costs, open_ended=sizes.open_ended)


def _profiles(selection: SelectionState) -> Iterator[Profile]:
    for profile in profiles_of(selection):
        cells = tuple((cell.name.strip(), cell.value.strip()) for cell in profile.characteristics)
        yield Profile(profile.name.strip(), profile.type_name.strip(), cells)


def _options(
    parent: SelectionState, options: Iterable[EntryOption], opened: set[Entry], depth: int
) -> Iterator[UnitOption]:
    """Those in view. What lies under an entry is given only where the unit first meets it, so links cannot fan out."""
    for option in options:
        entry = option.entry
        chosen = [each for each in parent.selections if each.option is option or option in each.option.groups]
        place = chosen[-1] if chosen and not entry.is_group else parent.at(option)
        if modifiers.is_hidden(place):
            continue
        is_new = entry not in opened and depth > 0
        opened.add(entry)
        inner: Iterable[UnitOption] = ()
        costs: Costs = {}
        profiles: tuple[Profile, ...] = ()
        if isinstance(place, SelectionState):
            costs, profiles = parent.roster.by_name(fixpoint.unit_costs(place)), tuple(_profiles(place))
            inner = _options(place, place.offer.options, opened, depth - 1) if is_new else ()
        elif is_new:
            inner = _options(parent, option.members, opened, depth - 1)
        amount = sum(each.amount for each in chosen)
        kind = entry.type or "group"
        yield UnitOption(
            entry.name.strip(), entry.id, kind, *parent.limits(option), amount, costs, profiles, tuple(inner)
        )

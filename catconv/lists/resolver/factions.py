"""Which catalogue a list is made from."""

from collections.abc import Iterator

from catconv.data.catalogue import Catalogue
from catconv.data.game import GameData
from catconv.lists.lookup import Lookup
from catconv.lists.model import ArmyList, Line, LineShape
from catconv.lists.pasted.parser import Dialect, dialect_of
from catconv.lists.pasted.phrases import bracketed
from catconv.names import folded, singular


def catalogue_named(name: str, game: GameData, libraries: bool = False) -> Catalogue | None:
    """By its whole name, or by the last part of it: `Legion` is `Empire - Legion`."""
    catalogues = game.catalogues(libraries)
    for key in folded, singular, _last_part:
        if found := [catalogue for catalogue in catalogues if key(catalogue.name) == key(name)]:
            return found[0]
    return None


def _last_part(name: str) -> str:
    return singular(name.rpartition(" - ")[2])


def faction_of(army_list: ArmyList, game: GameData) -> Catalogue | None:
    """The catalogue that the list names or, if it names none, the one that offers most of its units."""
    return named_faction(army_list, game) or (None if army_list.faction else _likeliest(army_list, game))


def named_faction(army_list: ArmyList, game: GameData) -> Catalogue | None:
    if army_list.faction:
        return catalogue_named(army_list.faction, game) or catalogue_named(bracketed(army_list.faction)[0], game)
    found = faction_line(army_list, game)
    return found[1] if found else None


def faction_line(army_list: ArmyList, game: GameData) -> tuple[Line, Catalogue] | None:
    """The last line above the units that names a faction, since a faction may be followed by its branch."""
    found = None
    has_units = False
    for line in army_list.lines:
        if has_units and line.is_counted:
            break
        has_units = has_units or line.shape is LineShape.PRICED
        if catalogue := next(filter(None, (catalogue_named(name, game) for name in _factions_in(line))), None):
            found = line, catalogue
        if line.shape is LineShape.FORCE and found:
            break
    return found


def _factions_in(line: Line) -> Iterator[str]:
    if line.shape is LineShape.LOOSE:
        yield line.name
    elif line.shape is LineShape.FORCE:
        yield bracketed(line.name)[1]
    elif line.shape is LineShape.PRICED and line.name.endswith(" -"):
        # `Catalogue - title -`, where either may hold a dash of its own.
        parts = line.name.removesuffix(" -").split(" - ")[:6]
        yield from (" - ".join(parts[:end]) for end in range(max(len(parts) - 1, 1), 0, -1))


def _likeliest(army_list: ArmyList, game: GameData) -> Catalogue | None:
    catalogues = game.catalogues()
    if not army_list.pasted or dialect_of(army_list.lines) is Dialect.OURS:
        # In a game where factions are optional, the catalogue for those who have none bears the game's name.
        return catalogues[0] if len(catalogues) == 1 else catalogue_named(game.name, game)
    lookup = Lookup({})
    units = [line.item.name for line in army_list.lines if line.shape is LineShape.PRICED]

    def fit(catalogue: Catalogue) -> tuple[int, int, int]:
        found = [options[0] for name in units if (options := lookup.find(catalogue.root, name))]
        own = sum(option.entry.elements[-1].file is catalogue.file for option in found)
        return len(found), own, -len(catalogue.reach)

    best = max(catalogues, key=fit)
    return best if 2 * fit(best)[0] >= max(len(units), 1) else None

"""Which of the games at hand a list is for."""

from collections.abc import Sequence

from catconv.data.game import GameData
from catconv.errors import CatconvError, MissingDataError
from catconv.findings import Severity
from catconv.lists.model import ArmyList
from catconv.lists.resolver.army import no_faction, resolve
from catconv.lists.resolver.factions import faction_of, named_faction
from catconv.names import folded


def choose_game(army_list: ArmyList, games: Sequence[GameData]) -> GameData:
    """The game that the list names, or else the one that has its faction. Of two editions, the one that it fits."""
    named = [
        game for game in games if army_list.game and folded(army_list.game) in (folded(game.name), folded(game.id))
    ]
    if named:
        return named[0]
    if not games:
        wanted = army_list.game or army_list.faction
        raise MissingDataError(f"needs the data of {repr(wanted) if wanted else 'its game'}", army_list.file)
    found = [game for game in games if named_faction(army_list, game)]
    found = found or [game for game in games if faction_of(army_list, game)]
    if not found:
        raise no_faction(army_list, games)
    return found[0] if len(found) == 1 else _best_fitting(army_list, found)


def _best_fitting(army_list: ArmyList, games: list[GameData]) -> GameData:
    def misfit(game: GameData) -> tuple[int, int]:
        severities = [finding.severity for finding in resolve(army_list, game)[1]]
        return severities.count(Severity.ERROR), severities.count(Severity.WARNING)

    (best, game), (second, other), *_ = sorted(((misfit(game), game) for game in games), key=lambda pair: pair[0])
    if best == second:
        reason = f"fits both {game.name} and {other.name}; give the data of only the game that it is for"
        raise CatconvError(reason, army_list.file)
    return game

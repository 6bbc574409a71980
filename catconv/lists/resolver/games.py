"""Choose which of the games at hand a list is for."""

from collections.abc import Sequence

from catconv.data.game import GameData
from catconv.errors import CatconvError, MissingDataError
from catconv.findings import Severity
from catconv.lists.model import ArmyList
from catconv.lists.resolver.army import no_faction, resolve
from catconv.lists.resolver.faction_fit import faction_of
from catconv.lists.resolver.factions import named_faction
from catconv.names import find_named, folded


def choose_game(army_list: ArmyList, games: Sequence[GameData]) -> GameData:
    """Return the game that the list names, or else the one that has its faction. Of several, the one it fits best."""
    if army_list.game:
        # The id of a bundled game is a short name, which people type as they like.
        named = [game for game in games if folded(game.id) == folded(army_list.game)]
        named = named or find_named(army_list.game, games)
        if named:
            return named[0]
    if not games:
        wanted = army_list.game or army_list.faction
        what = repr(wanted) if wanted else "its game"
        raise MissingDataError(f"needs the data of {what}", army_list.file)

    found = [game for game in games if named_faction(army_list, game)]
    if not found:
        found = [game for game in games if faction_of(army_list, game)]
    if not found:
        raise no_faction(army_list, games)
    if len(found) == 1:
        return found[0]
    return _game_with_fewest_findings(army_list, found)


def _game_with_fewest_findings(army_list: ArmyList, games: list[GameData]) -> GameData:
    """Return the game on which reading the list gives the fewest errors, and then warnings. A tie is an error."""
    counts = [_count_errors_and_warnings(army_list, game) for game in games]
    fewest = min(counts)
    best = [game for game, count in zip(games, counts, strict=True) if count == fewest]
    if len(best) > 1:
        reason = f"fits both {best[0].name} and {best[1].name}; give the data of only the game that it is for"
        raise CatconvError(reason, army_list.file)
    return best[0]


def _count_errors_and_warnings(army_list: ArmyList, game: GameData) -> tuple[int, int]:
    _, findings = resolve(army_list, game)
    severities = [finding.severity for finding in findings]
    return severities.count(Severity.ERROR), severities.count(Severity.WARNING)

"""Write a sheet's prices into the data, by changing values that are there already.

One change can clear the way for another, as when it gives a unit the same prices in two factions. So the sheet is
planned again on the changed data, in memory, until nothing moves. The files are then written once.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from catconv.data.game import GameData
from catconv.exact import Number, reduced
from catconv.formats.node import Node
from catconv.prices.apply.files import RepricedFile, game_with, originals_of, reprice, write_repriced
from catconv.prices.apply.formulas import Moves, movement, value_of
from catconv.prices.apply.plan import plan_moves
from catconv.prices.apply.proof import ChangedGame, strays
from catconv.prices.apply.reasons import why_astray, why_left
from catconv.prices.apply.survey import PriceSurvey
from catconv.prices.apply.traces import UnitKey, UnitTrace, key_of
from catconv.prices.model import AppliedChange, PriceUpdate, WantedPrice
from catconv.sources.source import Source
from catconv.units.listings import UnitListing


class _Proven(NamedTuple):
    """The changes that hold on the engine, and the game with them. `withdrawn` values would have sent a unit astray."""

    moves: Moves
    changed: ChangedGame
    withdrawn: dict[Node, UnitTrace]


class _PricedUnit(NamedTuple):
    """A unit of the sheet that a changed value prices, with a size whose price moved."""

    name: str
    models: int


def write_prices(
    source: Source, wanted: Sequence[WantedPrice], contradicted: Collection[UnitListing], *, force: bool
) -> PriceUpdate:
    """Give the data each wanted price that a change of values can reach. `contradicted` units keep all theirs."""
    by_game: dict[GameData, list[WantedPrice]] = {}
    for price in wanted:
        by_game.setdefault(price.listing.pricer.catalogue.game, []).append(price)

    applied: list[AppliedChange] = []
    left: dict[WantedPrice, str] = {}
    files: list[RepricedFile] = []
    for game, prices in by_game.items():
        moves, update = _settle(game, prices, set(map(key_of, contradicted)))
        files += reprice(game, moves)
        applied += update.applied
        left.update(update.left)
    write_repriced(source, files, force=force)
    applied.sort(key=lambda change: (change.file, change.line or 0))
    return PriceUpdate(applied, left)


def _settle(
    game: GameData, wanted: Sequence[WantedPrice], contradicted: Collection[UnitKey]
) -> tuple[Moves, PriceUpdate]:
    """Return how far the game's values move in all, and what that does to the sheet's prices.

    It ends, since each round that moves a value meets another row, and a row that is met stays so.
    """
    moves: dict[Node, Number] = {}
    priced: dict[tuple[Node, str], _PricedUnit] = {}
    latest = game
    prices = {price: price for price in wanted}  # Each as it stands in the latest game.
    while True:
        survey = PriceSurvey(latest, prices.values(), contradicted)
        proven = _prove(latest, survey, plan_moves(survey))
        originals = originals_of(proven.moves, game)
        for node, distance in proven.moves.items():
            moves[originals[node]] = reduced(moves.get(originals[node], 0) + distance)
        for (node, id), unit in _priced_units(survey, proven.moves).items():
            priced.setdefault((originals[node], id), unit)
        reasons = dict(_left(survey, proven))
        left = {price: reasons[now] for price, now in prices.items() if now in reasons}
        if not left or not proven.moves:
            break
        prices = {price: _after(now, survey, proven) for price, now in prices.items()}
        latest = proven.changed.game

    moves = {node: distance for node, distance in moves.items() if distance}
    applied = []
    for (node, _), unit in priced.items():
        if node in moves:
            old = value_of(node)
            new = reduced(old + moves[node])
            applied.append(AppliedChange(unit.name, unit.models, node.document.file, node.line, old, new))
    return moves, PriceUpdate(applied, left)


def _after(price: WantedPrice, survey: PriceSurvey, proven: _Proven) -> WantedPrice:
    """Return a price of the sheet as it stands in the changed game."""
    old = price.old
    if trace := survey.traces.get(key_of(price.listing)):
        old = reduced(old + movement(trace.formula_for(price), proven.moves))
    return price._replace(listing=proven.changed.find(price.listing) or price.listing, old=old)


def _prove(game: GameData, survey: PriceSurvey, groups: list[Moves]) -> _Proven:
    """Try the planned changes on the engine, and take back those that a stray unit has a part in, until all hold."""
    withdrawn: dict[Node, UnitTrace] = {}
    while groups:
        moves: dict[Node, Number] = {}
        for group in groups:
            moves.update(group)
        changed = ChangedGame(game_with(game, reprice(game, moves)))
        astray = list(strays(survey, moves, changed))
        if not astray:
            return _Proven(moves, changed, withdrawn)
        for trace in astray:
            for group in _suspects(trace, groups):
                withdrawn.update(dict.fromkeys(group, trace))
        groups = [group for group in groups if withdrawn.keys().isdisjoint(group)]
    return _Proven({}, ChangedGame(game), withdrawn)


def _suspects(stray: UnitTrace, groups: list[Moves]) -> list[Moves]:
    """Return the changes that are in a unit's prices or options, or else all."""
    values = stray.values().union(stray.own)
    for option in stray.options:
        values.update(option.values)
    return [group for group in groups if not values.isdisjoint(group)] or groups


def _priced_units(survey: PriceSurvey, moves: Moves) -> dict[tuple[Node, str], _PricedUnit]:
    """Return the units of the sheet that each changed value prices, by the value and the unit's id."""
    listed: dict[tuple[Node, str], _PricedUnit] = {}
    for key in survey.asked:
        trace = survey.traces[key]
        moved = [row for row in survey.rows[key] if movement(trace.formula_for(row), moves)]
        if not moved:
            continue
        # The values of the other factions are those that changed so that the unit keeps its price there.
        for namesake in survey.namesakes(key):
            for node in namesake.own:
                if node in moves and (namesake is trace or namesake.key not in survey.asked):
                    priced = [row for row in moved if node in trace.formula_for(row)]
                    listed.setdefault((node, key.id), _PricedUnit(trace.name, (priced or moved)[0].models))
    return listed


def _left(survey: PriceSurvey, proven: _Proven) -> Iterator[tuple[WantedPrice, str]]:
    for key in survey.asked:
        for price in survey.rows[key]:
            formula = survey.traces[key].formula_for(price)
            if not price.differs or movement(formula, proven.moves):
                continue
            withdrawn = [node for node in formula if node in proven.withdrawn]
            if withdrawn:
                yield price, why_astray(proven.withdrawn[withdrawn[0]], price, withdrawn[0])
            else:
                yield price, why_left(survey, price)

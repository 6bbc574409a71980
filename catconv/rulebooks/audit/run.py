"""A game's catalogues compared with its rulebook: what differs, what is missing and what is extra."""

from __future__ import annotations

from catconv.data.catalogue import Catalogue
from catconv.data.elements import Element
from catconv.data.game import GameData
from catconv.data.options import EntryOption
from catconv.errors import CatconvError
from catconv.findings import Finding
from catconv.rulebooks.aliases import Aliases
from catconv.rulebooks.audit.findings import Drift, DriftLog
from catconv.rulebooks.audit.forces import compare_forces
from catconv.rulebooks.audit.limits import LimitAudit
from catconv.rulebooks.audit.pairs import Pair, Pairer, walk_pairs
from catconv.rulebooks.audit.presence import PresenceAudit
from catconv.rulebooks.audit.prices import PriceAudit
from catconv.rulebooks.audit.stats import StatAudit, log_missing_stats
from catconv.rulebooks.audit.trials import TrialArmy, armies_of
from catconv.rulebooks.compiler.game import compile_game
from catconv.rulebooks.rulebook import Rulebook


def audit(rulebook: Rulebook, game: GameData) -> list[Finding]:
    """Return the drift of a game from its book. Each finding is on the element that would have to change."""
    if rulebook.sites is None:
        raise CatconvError("is a pack of rules, and has no units to hold a catalogue against", rulebook.file)
    aliases = Aliases(rulebook.sites)
    log = DriftLog()
    catalogues = [catalogue for catalogue in game.catalogues() if catalogue.force_entries]
    if not any(_offers_a_known_unit(catalogue, aliases) for catalogue in catalogues):
        fact = f"no force of it offers any unit of the rulebook of {rulebook.name}"
        log.add(Drift.MISSING, game.system.file.root, game.name, fact)
        return log.findings()

    book_game = _book_game_for(game, rulebook)
    armies = {catalogue: armies_of(catalogue, aliases, book_game) for catalogue in catalogues}
    presence = PresenceAudit(aliases, log)
    roots: dict[Catalogue, list[Pair]] = {catalogue: [] for catalogue in catalogues}
    for sharers, options in _root_entries(catalogues).items():
        sharing_armies = []
        for catalogue in sharers:
            sharing_armies += armies[catalogue]
        pairs = Pairer(aliases).pair_roots(options, {army.faction for army in sharing_armies})
        for catalogue in sharers:
            roots[catalogue] += pairs
        # An army of no faction comes first, since it shows the values as they are printed.
        sharing_armies.sort(key=lambda army: bool(army.faction))
        presence.compare(sharing_armies, pairs)
        _compare_values(sharing_armies, pairs, log)
    for catalogue in catalogues:
        compare_forces(armies[catalogue], roots[catalogue], aliases, log)
        presence.compare_roots(armies[catalogue], roots[catalogue])
    log_missing_stats(game, rulebook.book, log)
    presence.finish(game.system.file.root)
    return log.findings()


def _offers_a_known_unit(catalogue: Catalogue, aliases: Aliases) -> bool:
    return any(aliases.units.find(option.name) for option in catalogue.root.walk())


def _root_entries(catalogues: list[Catalogue]) -> dict[tuple[Catalogue, ...], list[EntryOption]]:
    """Return the root entries by the catalogues that offer them, so that one which all have is compared once."""
    offered_by: dict[tuple[Element, ...], dict[Catalogue, EntryOption]] = {}
    for catalogue in catalogues:
        for option in catalogue.root.walk():
            offered_by.setdefault(option.entry.elements, {})[catalogue] = option
    by_sharers: dict[tuple[Catalogue, ...], list[EntryOption]] = {}
    for options in offered_by.values():
        sharers = tuple(options)
        by_sharers.setdefault(sharers, []).append(options[sharers[0]])
    return by_sharers


def _compare_values(armies: list[TrialArmy], roots: list[Pair], log: DriftLog) -> None:
    prices = [PriceAudit(armies, cost, log) for cost in armies[0].sites.book.costs]
    stats = StatAudit(armies, log)
    limits = LimitAudit(armies, log)
    for pair in walk_pairs(roots):
        for of_one_cost in prices:
            of_one_cost.compare(pair)
        stats.compare(pair)
        limits.compare(pair)


def _book_game_for(game: GameData, rulebook: Rulebook) -> GameData:
    """Return the compiled book that a game is compared with."""
    assert rulebook.sites
    if game.id == rulebook.game_id:
        # Built files are not blamed for the stats that BattleScribe cannot work out, which `build` has named.
        return compile_game(rulebook.sites, for_the_apps=True)
    assert rulebook.game
    return rulebook.game

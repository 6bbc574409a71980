"""A game's catalogues held against its rulebook: what differs, what is missing and what is extra."""

from __future__ import annotations

from catconv.data.catalogue import Catalogue
from catconv.data.elements import Element
from catconv.data.game import GameData
from catconv.data.options import EntryOption
from catconv.errors import CatconvError
from catconv.findings import Finding
from catconv.rulebooks.aliases import Aliases
from catconv.rulebooks.audit.findings import Drift, Report
from catconv.rulebooks.audit.forces import compare_forces
from catconv.rulebooks.audit.limits import Limits
from catconv.rulebooks.audit.offers import Offers
from catconv.rulebooks.audit.pairs import Pair, Pairer
from catconv.rulebooks.audit.prices import Prices
from catconv.rulebooks.audit.stats import Stats, report_missing_stats
from catconv.rulebooks.audit.trials import TrialArmy, armies_of
from catconv.rulebooks.compiler.entries import Compiler
from catconv.rulebooks.rulebook import Rulebook
from catconv.sources.source import DataFile


def audit(rulebook: Rulebook, game: GameData) -> list[Finding]:
    """Each finding stands on the element of the data that would have to change."""
    if rulebook.sites is None:
        raise CatconvError("is a pack of rules, and has no units to hold a catalogue against", rulebook.file)
    glossary, report = Aliases(rulebook.sites), Report()
    catalogues = [catalogue for catalogue in game.catalogues() if catalogue.force_entries]
    if not any(glossary.units.find(option.name) for each in catalogues for option in each.root.walk()):
        fact = f"no force of it offers any unit of the rulebook of {rulebook.name}"
        report.add(Drift.MISSING, game.system.file.root, game.name, fact)
        return report.findings()
    book, offers = _book_for(game, rulebook), Offers(glossary, report)
    armies = {catalogue: armies_of(catalogue, glossary, book) for catalogue in catalogues}
    roots: dict[Catalogue, list[Pair]] = {catalogue: [] for catalogue in catalogues}
    for sharers, options in _root_entries(catalogues).items():
        pairs = Pairer(glossary).roots(options)
        _compare(sorted((army for each in sharers for army in armies[each]), key=_is_a_factions), pairs, offers, report)
        for catalogue in sharers:
            roots[catalogue] += pairs
    for catalogue in catalogues:
        compare_forces(armies[catalogue], roots[catalogue], glossary, report)
        offers.compare_roots(armies[catalogue], roots[catalogue])
    report_missing_stats(game, rulebook.book, report)
    offers.finish(game.system.file.root)
    return report.findings()


def _root_entries(catalogues: list[Catalogue]) -> dict[tuple[Catalogue, ...], list[EntryOption]]:
    """By the catalogues that offer them, so that a unit which every faction has is gone through once."""
    sharers: dict[tuple[Element, ...], dict[Catalogue, EntryOption]] = {}
    for catalogue in catalogues:
        for option in catalogue.root.walk():
            sharers.setdefault(option.entry.elements, {})[catalogue] = option
    found: dict[tuple[Catalogue, ...], list[EntryOption]] = {}
    for options in sharers.values():
        found.setdefault(tuple(options), []).append(next(iter(options.values())))
    return found


def _is_a_factions(army: TrialArmy) -> bool:
    return bool(army.faction)


def _compare(armies: list[TrialArmy], roots: list[Pair], offers: Offers, report: Report) -> None:
    prices, stats, limits = Prices(armies, report), Stats(armies, report), Limits(armies, report)
    offers.compare(armies, roots)
    for pair in (each for root in roots for each in root.walk()):
        prices.compare(pair)
        stats.compare(pair)
        limits.compare(pair)


def _book_for(game: GameData, rulebook: Rulebook) -> GameData:
    """Built files are not blamed for the stats that BattleScribe cannot work out, which `build` has named."""
    assert rulebook.sites
    if game.id != rulebook.game_id and rulebook.game:
        return rulebook.game
    compiler = Compiler(rulebook.sites, for_the_apps=True)
    compiler.write()
    system, *catalogues = map(DataFile.of, compiler.finish())
    return GameData(system, catalogues)

"""Units, models and options that only one side has, or that the catalogue opens to other factions than the book."""

from __future__ import annotations

from collections.abc import Iterator

from catconv.data.elements import Element
from catconv.engine.members import Member
from catconv.rulebooks.aliases import Aliases
from catconv.rulebooks.audit.findings import Drift, Report
from catconv.rulebooks.audit.pairs import Pair, PairKind
from catconv.rulebooks.audit.trials import Trial, TrialArmy
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.sites import Site, SiteRole

_LACKS = {SiteRole.MODEL: "this model", SiteRole.EQUIPMENT: "this starting equipment", SiteRole.OPTION: "this option"}


class Offers:
    """What is missing is reported by `finish`, so that a thing which no catalogue has is named once."""

    def __init__(self, glossary: Aliases, report: Report) -> None:
        self.glossary = glossary
        self.sites = glossary.sites
        self.report = report
        self._found: set[BookEntry] = set()
        self._factions: set[str] = set()
        self._lacking: list[tuple[Site, Element, str]] = []

    def compare_roots(self, armies: list[TrialArmy], roots: list[Pair]) -> None:
        """Those of one catalogue."""
        factions = {army.faction for army in armies}
        self._factions |= factions
        had = {site.book_entry for root in roots for pair in _through(root) for site in pair.sites}
        for site in self.sites.all:
            is_root = site.role is SiteRole.UNIT or site.is_for_the_army
            if is_root and site.book_entry not in had and site.book_entry.faction in {"", *factions}:
                self._lacking.append((site, armies[0].catalogue.file.root, ""))

    def compare(self, armies: list[TrialArmy], roots: list[Pair]) -> None:
        factions = {army.faction for army in armies}
        self._in_view(armies, roots)
        for pair in (each for root in roots for each in root.walk()):
            self._found.update(site.book_entry for site in pair.sites)
            self._found.update(self.glossary.equipment.find(pair.option.name))
            if not pair.repeat and not pair.part:
                self._in_view(armies, pair.children)
                if pair.kind in (PairKind.UNIT, PairKind.BOUGHT):
                    self._missing(pair, factions)

    def _missing(self, holder: Pair, factions: set[str]) -> None:
        book_entry, pairs = holder.book_entry, [each for child in holder.children for each in _through(child)]
        sites = [site for pair in pairs for piece in pair.pieces for site in piece.sites]
        had = {(site.book_entry, site.role) for site in sites} | {
            (site.book_entry, SiteRole.EQUIPMENT) for site in sites
        }
        # A catalogue may leave the models of a unit of one size unwritten.
        has_models = any(pair.kind is PairKind.MODEL for pair in pairs) or book_entry.size[0] != book_entry.size[1]
        models = [site for site in self.sites.children[book_entry] if site.role is SiteRole.MODEL and has_models]
        for site in *models, *self.glossary.around(book_entry):
            is_open = site.role is not SiteRole.OPTION or site.book_entry.faction in {
                "",
                *(holder.factions or factions),
            }
            is_shown = holder.kind is PairKind.UNIT or site.role is SiteRole.OPTION
            if (site.book_entry, site.role) not in had and is_open and is_shown:
                self._lacking.append((site, holder.option.entry.target, holder.option.name))

    def _in_view(self, armies: list[TrialArmy], pairs: list[Pair]) -> None:
        """Only what a player can pick counts, since catalogues share lists and hide what does not apply."""
        doubtful = [pair for pair in pairs if pair.kind is PairKind.EXTRA or _owner(pair)]
        parent = doubtful[0].parent if doubtful else None
        for army in [army for army in armies if army.faction] or armies:
            if not doubtful or (parent and not army.admits(parent)):
                continue
            holder = Trial(army, parent).theirs if parent else None
            for pair in doubtful:
                owner = _owner(pair)
                if owner == army.faction != "" or (owner and not army.faction):
                    continue
                if not _is_hidden(holder or Trial(army, pair).theirs.parent, pair):
                    fact = (
                        f"other factions can take it, and the book keeps it for {owner}" if owner else self._extra(pair)
                    )
                    self.report.on(Drift.EXTRA, pair, fact)

    def _extra(self, pair: Pair) -> str:
        if self.glossary.knows(pair.option.name):
            return "the book does not offer it here"
        return f"the book has no such {'option' if pair.parent else 'unit'}"

    def finish(self, system: Element) -> None:
        book = self.sites.book
        for army in book.armies.values():
            if army.faction not in {"", *self._factions}:
                self.report.add(
                    Drift.MISSING, system, army.name, "the catalogue lacks this faction", source=army.location
                )
        absent: set[str] = set()
        for site, at, holder in self._lacking:
            book_entry = site.book_entry
            what = "this unit" if book_entry.is_unit else _LACKS[site.role]
            if book_entry in self._found or site.role is SiteRole.MODEL or not holder:
                source = (
                    site.offer.location if site.offer else site.holders[0].location if holder else book_entry.location
                )
                self.report.add(
                    Drift.MISSING, at, book_entry.name, f"the catalogue lacks {what}", unit=holder, source=source
                )
            elif book_entry.name not in absent:
                absent.add(book_entry.name)
                places = dict.fromkeys(
                    name for other, _, name in self._lacking if other.book_entry.name == book_entry.name
                )
                for name in places:
                    fact = "the catalogue lacks it altogether"
                    self.report.add(
                        Drift.MISSING, at.file.root, book_entry.name, fact, unit=name, source=book_entry.location
                    )


def _through(pair: Pair) -> Iterator[Pair]:
    """A pair, and those under it that belong to the same holder in the book."""
    yield pair
    for child in pair.children if pair.kind in (PairKind.MODEL, PairKind.WRAPPER) else ():
        yield from _through(child)


def _owner(pair: Pair) -> str:
    """The faction that it belongs to, unless what it stands in does too."""
    return next(iter(sorted(pair.factions - (pair.parent.factions if pair.parent else set()))), "")


def _is_hidden(parent: Member, pair: Pair) -> bool:
    return parent.hides(pair.option) or parent.limits(pair.option)[1] == 0

"""Units, models and options that only one side has, or that the catalogue opens to other factions than the book."""

from __future__ import annotations

from collections.abc import Iterator

from catconv.data.elements import Element
from catconv.engine.members import Member
from catconv.rulebooks.aliases import Glossary
from catconv.rulebooks.audit.findings import Drift, Report
from catconv.rulebooks.audit.pairs import Kind, Pair
from catconv.rulebooks.audit.trials import Army, Scene
from catconv.rulebooks.model.book import Thing
from catconv.rulebooks.model.sites import Role, Site

_LACKS = {Role.MODEL: "this model", Role.EQUIPMENT: "this starting equipment", Role.OPTION: "this option"}


class Offers:
    """What is missing is reported by `finish`, so that a thing which no catalogue has is named once."""

    def __init__(self, glossary: Glossary, report: Report) -> None:
        self.glossary = glossary
        self.sites = glossary.sites
        self.report = report
        self._found: set[Thing] = set()
        self._factions: set[str] = set()
        self._lacking: list[tuple[Site, Element, str]] = []

    def compare_roots(self, armies: list[Army], roots: list[Pair]) -> None:
        """Those of one catalogue."""
        factions = {army.faction for army in armies}
        self._factions |= factions
        had = {site.thing for root in roots for pair in _through(root) for site in pair.sites}
        for site in self.sites.all:
            is_root = site.role is Role.UNIT or site.is_for_the_army
            if is_root and site.thing not in had and site.thing.faction in {"", *factions}:
                self._lacking.append((site, armies[0].catalogue.file.root, ""))

    def compare(self, armies: list[Army], roots: list[Pair]) -> None:
        factions = {army.faction for army in armies}
        self._in_view(armies, roots)
        for pair in (each for root in roots for each in root.walk()):
            self._found.update(site.thing for site in pair.sites)
            self._found.update(self.glossary.equipment.find(pair.option.name))
            if not pair.repeat and not pair.part:
                self._in_view(armies, pair.children)
                if pair.kind in (Kind.UNIT, Kind.BOUGHT):
                    self._missing(pair, factions)

    def _missing(self, holder: Pair, factions: set[str]) -> None:
        thing, pairs = holder.thing, [each for child in holder.children for each in _through(child)]
        sites = [site for pair in pairs for piece in pair.pieces for site in piece.sites]
        had = {(site.thing, site.role) for site in sites} | {(site.thing, Role.EQUIPMENT) for site in sites}
        # A catalogue may leave the models of a unit of one size unwritten.
        has_models = any(pair.kind is Kind.MODEL for pair in pairs) or thing.size[0] != thing.size[1]
        models = [site for site in self.sites.children[thing] if site.role is Role.MODEL and has_models]
        for site in *models, *self.glossary.around(thing):
            is_open = site.role is not Role.OPTION or site.thing.faction in {"", *(holder.factions or factions)}
            is_shown = holder.kind is Kind.UNIT or site.role is Role.OPTION
            if (site.thing, site.role) not in had and is_open and is_shown:
                self._lacking.append((site, holder.option.entry.target, holder.option.name))

    def _in_view(self, armies: list[Army], pairs: list[Pair]) -> None:
        """Only what a player can pick counts, since catalogues share lists and hide what does not apply."""
        doubtful = [pair for pair in pairs if pair.kind is Kind.EXTRA or _owner(pair)]
        parent = doubtful[0].parent if doubtful else None
        for army in [army for army in armies if army.faction] or armies:
            if not doubtful or (parent and not army.admits(parent)):
                continue
            holder = Scene(army, parent).theirs if parent else None
            for pair in doubtful:
                owner = _owner(pair)
                if owner == army.faction != "" or (owner and not army.faction):
                    continue
                if not _is_hidden(holder or Scene(army, pair).theirs.parent, pair):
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
            thing = site.thing
            what = "this unit" if thing.is_unit else _LACKS[site.role]
            if thing in self._found or site.role is Role.MODEL or not holder:
                source = site.offer.location if site.offer else site.holders[0].location if holder else thing.location
                self.report.add(
                    Drift.MISSING, at, thing.name, f"the catalogue lacks {what}", unit=holder, source=source
                )
            elif thing.name not in absent:
                absent.add(thing.name)
                places = dict.fromkeys(name for other, _, name in self._lacking if other.thing.name == thing.name)
                for name in places:
                    fact = "the catalogue lacks it altogether"
                    self.report.add(Drift.MISSING, at.file.root, thing.name, fact, unit=name, source=thing.location)


def _through(pair: Pair) -> Iterator[Pair]:
    """A pair, and those under it that belong to the same holder in the book."""
    yield pair
    for child in pair.children if pair.kind in (Kind.MODEL, Kind.WRAPPER) else ():
        yield from _through(child)


def _owner(pair: Pair) -> str:
    """The faction that it belongs to, unless what it stands in does too."""
    return next(iter(sorted(pair.factions - (pair.parent.factions if pair.parent else set()))), "")


def _is_hidden(parent: Member, pair: Pair) -> bool:
    return parent.hides(pair.option) or parent.limits(pair.option)[1] == 0

"""Units, models and options that only one side has, or that the catalogue opens to other factions than the book."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from catconv.data.elements import Element
from catconv.data.options import EntryOption
from catconv.engine.members import Member
from catconv.rulebooks.aliases import Aliases
from catconv.rulebooks.audit.findings import Drift, DriftLog
from catconv.rulebooks.audit.pairs import Pair, PairKind, walk_pairs
from catconv.rulebooks.audit.trials import Trial, TrialArmy
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.sites import Site, SiteRole

_NOUNS = {SiteRole.MODEL: "this model", SiteRole.EQUIPMENT: "this starting equipment", SiteRole.OPTION: "this option"}


class _MissingSite(NamedTuple):
    """A site that the catalogue lacks, and the element that should offer it. A root entry has no `parent_name`."""

    site: Site
    element: Element
    parent_name: str = ""


class PresenceAudit:
    """Logs what is extra at once, and what is missing in `finish`, so that what no catalogue has is named once."""

    def __init__(self, aliases: Aliases, log: DriftLog) -> None:
        self.aliases = aliases
        self.sites = aliases.sites
        self.log = log
        self._entries_seen: set[BookEntry] = set()
        self._factions_seen: set[str] = set()
        self._missing: list[_MissingSite] = []

    def compare_roots(self, armies: list[TrialArmy], roots: list[Pair]) -> None:
        """Note the root entries that one catalogue lacks."""
        factions = {army.faction for army in armies}
        self._factions_seen |= factions
        present: set[BookEntry] = set()
        for pair in _with_same_book_parent(roots):
            present |= pair.book_entries
        for site in self.sites.all:
            if site.is_root and site.book_entry not in present and site.faction in {"", *factions}:
                self._missing.append(_MissingSite(site, armies[0].catalogue.file.root))

    def compare(self, armies: list[TrialArmy], roots: list[Pair]) -> None:
        """Log what is extra among and under these root entries, and note what is missing under them."""
        factions = {army.faction for army in armies}
        self._log_extras(armies, None, roots)
        for pair in walk_pairs(roots):
            self._entries_seen |= pair.book_entries
            self._entries_seen.update(self.aliases.equipment.find(pair.option.name))
            if pair.is_repeat or pair.is_part:
                continue
            self._log_extras(armies, pair, pair.children)
            if pair.kind in (PairKind.UNIT, PairKind.BOUGHT):
                self._note_missing(pair, pair.factions or factions)

    def finish(self, system: Element) -> None:
        """Log all that is missing. A missing faction is put on the game system."""
        for army in self.sites.book.armies.values():
            if army.faction and army.faction not in self._factions_seen:
                self.log.add(Drift.MISSING, system, army.name, "the catalogue lacks this faction", source=army.location)
        logged_as_absent: set[str] = set()
        for missing in self._missing:
            entry = missing.site.book_entry
            if entry in self._entries_seen or missing.site.role is SiteRole.MODEL or not missing.parent_name:
                self._log_missing_here(missing)
            elif entry.name not in logged_as_absent:
                logged_as_absent.add(entry.name)
                self._log_missing_everywhere(entry, missing.element.file.root)

    def _note_missing(self, parent: Pair, factions: set[str]) -> None:
        entry = parent.book_entry
        pairs = list(_with_same_book_parent(parent.children))
        present: set[tuple[BookEntry, SiteRole]] = set()
        for pair in pairs:
            for piece in pair.pieces:
                for site in piece.sites:
                    present.add((site.book_entry, site.role))
                    # A catalogue may make a choice of what the book starts with.
                    present.add((site.book_entry, SiteRole.EQUIPMENT))

        expected = list(self.aliases.sites_around(entry))
        # A catalogue may leave the models of a unit of one size unwritten.
        least, most = entry.size
        if least != most or any(pair.kind is PairKind.MODEL for pair in pairs):
            expected = self.sites.children_as(entry, SiteRole.MODEL) + expected
        for site in expected:
            if site.role is SiteRole.OPTION:
                is_due = site.book_entry.faction in {"", *factions}
            else:
                # A catalogue need not show what a set is made of.
                is_due = parent.kind is PairKind.UNIT
            if is_due and (site.book_entry, site.role) not in present:
                self._missing.append(_MissingSite(site, parent.option.entry.target, parent.option.name))

    def _log_missing_here(self, missing: _MissingSite) -> None:
        site = missing.site
        entry = site.book_entry
        if site.option_line:
            source = site.option_line.location
        elif missing.parent_name:
            source = site.parents[0].location
        else:
            source = entry.location
        noun = "this unit" if entry.is_unit else _NOUNS[site.role]
        fact = f"the catalogue lacks {noun}"
        self.log.add(Drift.MISSING, missing.element, entry.name, fact, unit=missing.parent_name, source=source)

    def _log_missing_everywhere(self, entry: BookEntry, file_root: Element) -> None:
        fact = "the catalogue lacks it altogether"
        for missing in self._missing:
            if missing.site.book_entry.name == entry.name:
                self.log.add(
                    Drift.MISSING, file_root, entry.name, fact, unit=missing.parent_name, source=entry.location
                )

    def _log_extras(self, armies: list[TrialArmy], parent: Pair | None, pairs: list[Pair]) -> None:
        """Log the pairs that a player can pick and the book does not allow.

        What is hidden does not count, since catalogues share lists and hide what does not apply.
        """
        doubtful = [pair for pair in pairs if pair.kind is PairKind.EXTRA or _owning_faction(pair)]
        if not doubtful:
            return
        with_a_faction = [army for army in armies if army.faction]
        for army in with_a_faction or armies:
            if parent and not army.admits(parent):
                continue
            selection = Trial(army, parent).selection if parent else None
            for pair in doubtful:
                owner = _owning_faction(pair)
                if owner and army.faction_of(pair) in ("", owner):
                    continue
                member = selection or Trial(army, pair).selection.parent
                if _can_pick(member, pair.option):
                    self.log.add_for(Drift.EXTRA, pair, self._extra_fact(pair, owner))

    def _extra_fact(self, pair: Pair, owner: str) -> str:
        if owner:
            return f"other factions can take it, and the book keeps it for {owner}"
        if self.aliases.knows(pair.option.name):
            return "the book does not offer it here"
        if pair.parent:
            return "the book has no such option"
        return "the book has no such unit"


def _with_same_book_parent(pairs: list[Pair]) -> Iterator[Pair]:
    """Yield these pairs, and those under their models and wrappers, which the book may offer in the same place."""
    for pair in pairs:
        yield pair
        if pair.kind in (PairKind.MODEL, PairKind.WRAPPER):
            yield from _with_same_book_parent(pair.children)


def _owning_faction(pair: Pair) -> str:
    """Return the faction that a pair belongs to, or "" if it has none or what it stands in has the same."""
    factions = pair.factions
    if pair.parent:
        factions -= pair.parent.factions
    return min(factions, default="")


def _can_pick(parent: Member, option: EntryOption) -> bool:
    if parent.hides(option):
        return False
    _, most = parent.limits(option)
    return most != 0

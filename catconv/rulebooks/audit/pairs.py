"""Each entry that a catalogue offers, beside what it is in the book."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from catconv.data.options import EntryOption
from catconv.engine.amounts import is_fixed
from catconv.rulebooks.aliases import Aliases, ListedEntry, Piece
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.sites import Site, SiteRole

# How many entries that the book has no name for are looked through, one inside the other.
_DEEPEST = 2


class PairKind(Enum):
    UNIT = auto()
    MODEL = auto()
    GIVEN = auto()  # starting equipment
    BOUGHT = auto()
    WRAPPER = auto()  # stands for nothing, but holds things that do
    EXTRA = auto()


@dataclass(eq=False, repr=False)
class Pair:
    """`book_entry` is what the entries under it are read against, and `pieces` all that taking it means in the book.

    A `part` comes with its parent and is priced with it. Of a `repeat`, the contents have been paired elsewhere.
    """

    option: EntryOption
    parent: Pair | None
    kind: PairKind
    book_entry: BookEntry
    pieces: list[Piece] = field(default_factory=list)
    children: list[Pair] = field(default_factory=list)
    part: bool = False
    repeat: bool = False

    @property
    def lineage(self) -> list[Pair]:
        """From the root entry down to this one."""
        return [*self.parent.lineage, self] if self.parent else [self]

    @property
    def unit(self) -> Pair | None:
        return next((pair for pair in reversed(self.lineage) if pair.kind is PairKind.UNIT), None)

    @property
    def sites(self) -> list[Site]:
        return [piece.sites[0] for piece in self.pieces]

    @property
    def factions(self) -> set[str]:
        """Those whose own it is, or stands in. Starting equipment is anyone's."""
        sites = (site for pair in self.lineage if not pair.part for site in pair.sites)
        return {site.book_entry.faction for site in sites if site.role is not SiteRole.EQUIPMENT} - {""}

    def walk(self) -> Iterator[Pair]:
        yield self
        for child in self.children:
            yield from child.walk()

    def plain_models(self) -> dict[BookEntry, Pair]:
        """For each of a unit's models, the entry that comes nearest to having no options."""
        models = [child for child in self.children if child.kind is PairKind.MODEL]
        ranked = sorted(models, key=lambda pair: (len(pair.pieces), not is_start(pair.option), len(pair.children)))
        return {pair.book_entry: pair for pair in reversed(ranked)}


def is_default(option: EntryOption) -> bool:
    id = option.entry.link_id or option.entry.id
    return any(group.entry.minimums and group.entry.get("defaultSelectionEntryId") == id for group in option.groups)


def is_start(option: EntryOption) -> bool:
    return is_default(option) or any(rule.value > 0 for rule in option.entry.minimums if rule.scope == "parent")


def fixed_number(option: EntryOption) -> int:
    """How many of it come with its parent, if there is no choice."""
    return int(max(rule.value for rule in option.entry.minimums)) if is_fixed(option) else 0


def _listed(option: EntryOption, count: int = 1, depth: int = _DEEPEST) -> ListedEntry:
    entry = option.entry
    fixed = [each for each in entry.offer.walk() if is_fixed(each)] if depth else []
    below = tuple(_listed(each, fixed_number(each), depth - 1) for each in fixed)
    names = [
        modifier.value for modifier in entry.modifiers.get("name", ()) if modifier.type == "set" and not modifier.gates
    ]
    return ListedEntry(
        [entry.name, *names][-1].strip(), count, below, entry.type == "model", link_id=entry.link_id or ""
    )


class Pairer:
    def __init__(self, glossary: Aliases) -> None:
        self.glossary = glossary
        self.sites = glossary.sites
        self._seen: set[tuple[object, ...]] = set()

    def roots(self, options: list[EntryOption]) -> list[Pair]:
        """All but the choice of a faction."""
        return [self._filled(self._root(option)) for option in options if not self._chooses_faction(option)]

    def _chooses_faction(self, option: EntryOption) -> bool:
        named = any(self.glossary.faction(each.name) for each in (option, *option.entry.offer.walk()))
        return named and not self.glossary.units.find(option.name)

    def _root(self, option: EntryOption) -> Pair:
        army, listed = self.sites.book.armies[""], _listed(option)
        units = self.glossary.units.find(listed.name)
        sites = [site for unit in units for site in self.sites.of[unit] if site.role is SiteRole.UNIT]
        if sites and not any(piece.sites for piece in self.glossary.pieces(army, [listed._replace(below=())])):
            return Pair(option, None, PairKind.UNIT, sites[0].book_entry, [Piece(listed, (sites[0],), 1)])
        return self._pair(option, None, army)

    def _pair(self, option: EntryOption, parent: Pair | None, holder: BookEntry) -> Pair:
        listed = _listed(option)
        if parent and parent.kind is PairKind.UNIT and (model := self.glossary.model(holder, listed)):
            own = [] if model is holder else [Piece(listed, (self.sites.of[model][0],), 1)]
            kit = [_as(piece, SiteRole.OPTION) for piece in self.glossary.kit(model, listed) if not piece.given]
            return Pair(option, parent, PairKind.MODEL, model, [*own, *(piece for piece in kit if own and piece.sites)])
        if holder.models and is_fixed(option):
            shown = self.glossary.pieces(holder, [listed._replace(count=fixed_number(option), is_free=True)])
            if any(map(self.glossary.shows_a_set, shown)):
                return Pair(option, parent, PairKind.WRAPPER, holder)
        pieces = self.glossary.pieces(holder, [listed])
        if all(piece.sites for piece in pieces):
            role = SiteRole.EQUIPMENT if is_start(option) else SiteRole.OPTION
            pieces = [_as(piece, role) for piece in pieces]
            site = pieces[0].sites[0]
            kind = (
                PairKind.UNIT
                if site.book_entry.is_unit
                else PairKind.GIVEN
                if site.role is SiteRole.EQUIPMENT
                else PairKind.BOUGHT
            )
            return Pair(option, parent, kind, site.book_entry, pieces)
        wraps = not self.glossary.knows(listed.name) and any(
            piece.sites for each in option.entry.offer.walk() for piece in self.glossary.pieces(holder, [_listed(each)])
        )
        depth = sum(pair.kind is PairKind.WRAPPER for pair in parent.lineage) if parent else 0
        return Pair(option, parent, PairKind.WRAPPER if wraps and depth < _DEEPEST else PairKind.EXTRA, holder)

    def _filled(self, pair: Pair) -> Pair:
        if pair.kind is PairKind.EXTRA:
            return pair
        entry = pair.option.entry
        key = (entry.target, pair.book_entry, frozenset(pair.factions), *(child for child, _ in entry.children))
        pair.repeat = key in self._seen or bool(pair.parent and pair.parent.repeat)
        self._seen.add(key)
        is_kit = pair.kind in (PairKind.BOUGHT, PairKind.GIVEN) or (
            pair.kind is PairKind.MODEL and len(pair.pieces) > 1
        )
        for option in entry.offer.walk():
            child = (
                self._part(option, pair) if is_kit and is_fixed(option) else self._pair(option, pair, pair.book_entry)
            )
            if not pair.repeat or child.part or child.kind is PairKind.MODEL:
                pair.children.append(child if child.part else self._filled(child))
        return pair

    def _part(self, option: EntryOption, parent: Pair) -> Pair:
        """It is paired with what its parent's set holds or its parent's model takes, so that its stats are compared."""
        listed = _listed(option)
        for holder in reversed([site.book_entry for site in parent.sites]):
            for piece in self.glossary.pieces(holder, [listed._replace(below=())]):
                if piece.bought and parent.kind is not PairKind.MODEL and not piece.given:
                    return self._pair(option, parent, holder)
                if piece.bought and not piece.given:
                    return Pair(option, parent, PairKind.BOUGHT, piece.bought.book_entry, [piece], part=True)
                if piece.given:
                    return Pair(
                        option,
                        parent,
                        PairKind.GIVEN,
                        piece.given.book_entry,
                        [_as(piece, SiteRole.EQUIPMENT)],
                        part=True,
                    )
        return Pair(option, parent, PairKind.WRAPPER, parent.book_entry, part=True)


def _as(piece: Piece, role: SiteRole) -> Piece:
    """With only the sites of one role: this one, if it has any."""
    return piece._replace(sites=tuple(site for site in piece.sites if site.role is role) or piece.sites)

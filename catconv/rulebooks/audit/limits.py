"""Limits that differ: in an army, on a unit's size, on a line of options, and on starting equipment."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from math import inf
from typing import NamedTuple

from catconv.data.options import EntryOption
from catconv.engine.amounts import is_fixed
from catconv.engine.logic.constraints import bounds, limit_of
from catconv.engine.members import Member
from catconv.formats.node import Node
from catconv.rulebooks.audit.findings import Drift, Report, both_sides
from catconv.rulebooks.audit.pairs import Pair, PairKind, is_default
from catconv.rulebooks.audit.trials import Trial, TrialArmy, can_grow, crew_of
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.subjects import by_the_book
from catconv.rulebooks.model.book import BookEntry, OptionLine
from catconv.rulebooks.model.language import Compare, Is, Measure, demands
from catconv.rulebooks.model.sites import Site, SiteRole


class AllowedRange(NamedTuple):
    least: float
    most: float


def in_words(limit: float) -> str:
    return "unlimited" if limit == inf else str(int(limit))


def span(parent: Member, wanted: Collection[EntryOption], options: Iterable[EntryOption] | None = None) -> AllowedRange:
    """The fewest and the most of these options, taken together, that the limits on them and their groups allow."""
    groups = {group for option in wanted for group in option.groups}
    least, most = 0.0, 0.0
    for option in parent.offer.options if options is None else options:
        if option in wanted or option in groups:
            fewest, cap = bounds(parent.at(option))
            inner = span(parent, wanted, option.members) if option in groups else AllowedRange(0, inf)
            is_whole = option in wanted or all(each in wanted for each in option.walk())
            least += max(inner.least, float(fewest) if is_whole else 0)
            most += min(inner.most, inf if cap is None else float(cap))
    return AllowedRange(least, most)


def _cap_in_unit(trial: Trial, wanted: Collection[EntryOption]) -> float:
    """The most that limits on the whole unit allow, wherever in it the options stand."""
    scopes, caps = {"unit", "root-entry", *trial.their_unit.entry.ids}, {}
    for option in wanted:
        limits = [
            (float(limit), each)
            for each in (*option.groups, option)
            for rule in each.entry.constraints
            if rule.is_max and rule.counts_selections and rule.scope in scopes
            if (limit := limit_of(rule, trial.theirs.at(each))) is not None
        ]
        cap, holder = min(limits, key=lambda each: each[0], default=(inf, option))
        caps[holder] = cap
    return sum(caps.values())


def _constraint(options: list[EntryOption], type: str) -> Node | None:
    """The innermost that holds for all of these options, or else one that holds for some."""
    holders = Counter(each for option in options for each in (option, *reversed(option.groups)))
    rules = (rule for each, _ in holders.most_common() for rule in each.entry.constraints)
    return next((rule.node for rule in rules if rule.type == type and rule.scope == "parent"), None)


class Limits:
    def __init__(self, armies: list[TrialArmy], report: Report) -> None:
        self.armies = armies
        self.army = armies[0]
        self.sites = self.army.sites
        self.report = report
        self._limited: set[tuple[object, ...]] = set()
        # `build` enforces how many models take an option by a notice, which is no limit that could be read here.
        self._is_built = self.army.catalogue.game.id == self.army.book.id

    def compare(self, pair: Pair) -> None:
        if pair.kind in (PairKind.UNIT, PairKind.BOUGHT) and len(pair.pieces) == 1:
            self._in_an_army(pair)
        if pair.kind is PairKind.UNIT and not pair.repeat:
            self._size(pair)
            self._options(pair)
            self._starting_equipment(pair)

    def _in_an_army(self, pair: Pair) -> None:
        entry, book_entry = pair.option.entry, pair.book_entry
        rules = [
            rule for rule in entry.constraints if rule.is_max and rule.counts_selections and rule.scope == "roster"
        ]
        key = book_entry, entry.target, *rules
        if key in self._limited or not (rules or book_entry.limit is not None):
            return
        self._limited.add(key)
        place = Trial(self.army, pair).theirs
        limits = [(float(limit), rule.node) for rule in rules if (limit := limit_of(rule, place)) is not None]
        theirs, node = min(limits, key=lambda each: each[0], default=(inf, None))
        ours = inf if book_entry.limit is None else book_entry.limit
        if theirs != ours and not (book_entry.limit is None and self._is_counted_by_a_rule(book_entry)):
            fact = f"the most in an army is {both_sides(in_words(theirs), in_words(ours))}"
            self.report.add(Drift.LIMIT, entry.target, entry.name, fact, node=node, source=book_entry.location)

    def _is_counted_by_a_rule(self, book_entry: BookEntry) -> bool:
        name = self.sites.book.fold(book_entry.name)
        compared = (
            each for rule in self.sites.book.rules for each in demands(rule.demand) if isinstance(each, Compare)
        )
        counted = (each.value.of for each in compared if each.most is not None and isinstance(each.value, Measure))
        return any(isinstance(part, Is) and name in part.names for each in counted for part in demands(each))

    def _size(self, unit: Pair) -> None:
        models = [child for child in unit.children if child.kind is PairKind.MODEL]
        if not models:
            return
        trial, kinds = Trial(self.army, unit), unit.book_entry.models
        for some in [kinds, *([kind] for kind in kinds if len(kinds) > 1)]:
            options = [model.option for model in models if model.book_entry in some or not kinds]
            theirs = span(trial.theirs, options)
            ours = span(trial.our_unit, self._ours(trial.our_unit, [self.sites.of[kind][0] for kind in some]))
            what = f"number of {some[0].name}" if len(some) < len(kinds) else "number of models"
            for type, word, had, due in zip(
                ("min", "max"), ("least", "greatest"), theirs, ours if kinds else (1, 1), strict=True
            ):
                if had != due and options:
                    fact = f"the {word} {what} is {both_sides(in_words(had), in_words(due))}"
                    self.report.on(Drift.LIMIT, unit, fact, unit.option.entry.target, _constraint(options, type))

    def _ours(self, parent: Member, sites: Iterable[Site]) -> list[EntryOption]:
        return [option for site in sites for option in parent.offer.by_id.get(self.sites.id(site.key), ())]

    def _holders(self, unit: Pair) -> list[Pair]:
        return [unit, *(child for child in unit.children if child.kind is PairKind.MODEL)]

    def _options(self, unit: Pair) -> None:
        """Each line of the book, over the choices that both sides have, in the smallest and in the largest unit."""
        holders = self._holders(unit)
        takers = list(dict.fromkeys(child for holder in holders for child in holder.children if not child.part))
        sizes = (False, True) if can_grow(unit.book_entry) else (False,)
        trials = [{holder: Trial(self.army, holder, large) for holder in holders} for large in sizes]
        for line in dict.fromkeys(
            offer for holder in (unit.book_entry, *unit.book_entry.models) for offer in holder.offers
        ):
            book_entries = {choice.book_entry for choice in line.choices}
            offered = [pair for pair in takers if book_entries & _bought(pair)]
            pairs = self._in_one_army(offered)
            # Entries that stand for several picks at once, or for the whole unit's, cannot be counted against a line.
            if pairs and not line.paid_once and all(map(_is_one_pick, pairs)):
                book_entries &= {book_entry for pair in pairs for book_entry in _bought(pair)}
                spans = [
                    (
                        each[unit].size,
                        AllowedRange(self._theirs(unit, offered, each).least, self._theirs(unit, pairs, each).most),
                        self._line(unit, book_entries, each[unit]),
                    )
                    for each in trials
                ]
                self._say(unit, line, pairs, spans)

    def _in_one_army(self, pairs: list[Pair]) -> list[Pair]:
        """Those that one faction can take together. Of two entries for one thing, a hidden one does not count."""
        army = max(self.armies, key=lambda army: sum(map(army.admits, pairs)))
        pairs = [pair for pair in pairs if army.admits(pair)]
        twins = Counter((pair.parent, pair.book_entry) for pair in pairs)
        return [
            pair
            for pair in pairs
            if twins[pair.parent, pair.book_entry] == 1
            or not (pair.parent and Trial(army, pair.parent).theirs.hides(pair.option))
        ]

    def _theirs(self, unit: Pair, pairs: list[Pair], trials: dict[Pair, Trial]) -> AllowedRange:
        least, most = 0.0, 0.0
        whole = trials[unit]
        crew = crew_of(unit.book_entry, whole.is_large)
        for holder, trial in trials.items():
            if options := [pair.option for pair in pairs if pair.parent is holder]:
                each, fewest, takers = span(trial.theirs, options), 1.0, 1.0
                if holder is not unit and crew:
                    fewest = crew[holder.book_entry] * (holder is unit.plain_models()[holder.book_entry])
                    takers = min(span(whole.theirs, [holder.option]).most, crew[holder.book_entry])
                elif crew and all(pair.kind is PairKind.MODEL for pair in pairs):
                    each = each._replace(most=min(each.most, whole.size))
                least += each.least * fewest
                most += min(each.most * takers if takers else 0, _cap_in_unit(trial, options))
        return AllowedRange(least, most)

    def _line(self, unit: Pair, book_entries: set[BookEntry], trial: Trial) -> AllowedRange:
        least, most = 0.0, 0.0
        for holder, number in {unit.book_entry: 1, **crew_of(unit.book_entry, trial.is_large)}.items():
            for offer in dict.fromkeys(holder.offers) if number else ():
                if sites := [site for site in self.sites.offered(holder, offer) if site.book_entry in book_entries]:
                    parent = trial.held(holder)
                    fewest = span(parent, self._ours(parent, self.sites.offered(holder, offer))).least
                    cap = span(parent, self._ours(parent, sites)).most
                    if not self._is_built:
                        cap = min(cap, max(_replaceable(site, holder) for site in sites))
                    takers = (
                        number if offer.models is None or self._is_built else min(number, self._takers(offer, trial))
                    )
                    least, most = least + fewest * number, most + (cap * takers if takers else 0)
        return AllowedRange(least, most)

    def _takers(self, offer: OptionLine, trial: Trial) -> int:
        assert offer.models is not None
        roster = trial.our_unit.roster
        unit = next(each for each in by_the_book(roster, self.sites).walk() if each.holder is trial.our_unit)
        return int(Evaluator(roster, self.sites.id("cost")).amount(offer.models, unit))

    def _say(
        self, unit: Pair, line: OptionLine, pairs: list[Pair], spans: list[tuple[int, AllowedRange, AllowedRange]]
    ) -> None:
        for side, (type, word) in enumerate((("min", "fewest"), ("max", "most"))):
            limits = [(size, theirs[side], ours[side]) for size, theirs, ours in spans]
            for size, had, due in [each for each in limits if each[1] != each[2]][:1]:
                when = f"with {size} model{'s' * (size != 1)}, " * (len({each[1:] for each in limits}) > 1)
                fact = f"{when}the {word} is {both_sides(in_words(had), in_words(due))}"
                node = _constraint([pair.option for pair in pairs], type)
                name, at = unit.option.name, unit.option.entry.target
                self.report.add(Drift.LIMIT, at, line.label, fact, unit=name, node=node, source=line.location)

    def _starting_equipment(self, unit: Pair) -> None:
        """Under a unit, a catalogue may list what one model has, or what all have together."""
        for holder in unit, *unit.plain_models().values():
            trial, numbers = Trial(self.army, holder), dict[Site, list[tuple[Pair, float]]]()
            for pair, number in _starting(holder, trial):
                numbers.setdefault(pair.sites[0], []).append((pair, number))
            for site, found in numbers.items():
                theirs, (pair, _) = sum(number for _, number in found), found[0]
                if theirs and theirs not in (site.number, site.number * (trial.size if holder is unit else 1)):
                    fact = f"starts with {both_sides(in_words(theirs), str(site.number))}"
                    self.report.on(Drift.LIMIT, pair, fact, node=_constraint([pair.option], "min"))


def _starting(holder: Pair, trial: Trial) -> Iterator[tuple[Pair, float]]:
    for pair in holder.children:
        option = pair.option
        if pair.kind is PairKind.GIVEN and not pair.part and not option.entry.offer.options:
            limited = [option] if is_fixed(option) else option.groups if is_default(option) else []
            least = max((bounds(trial.theirs.at(each))[0] for each in limited), default=0)
            yield pair, float(least * pair.pieces[0].number)


def _bought(pair: Pair) -> set[BookEntry]:
    return {site.book_entry for site in pair.sites if site.role is SiteRole.OPTION}


def _is_one_pick(pair: Pair) -> bool:
    pieces = [piece for piece in pair.pieces if piece.sites[0].role is SiteRole.OPTION]
    return len(pieces) == 1 and pieces[0].number == 1 and not pieces[0].for_each_model


def _replaceable(site: Site, holder: BookEntry) -> float:
    """How many picks the holder's starting equipment is enough for."""
    assert site.offer
    stocks = (
        (sum(number for number, item in holder.equipment if item.names & old.what.names), old.number)
        for old in site.replaces
    )
    return min((had // each * site.offer.for_every for had, each in stocks if each and had), default=inf)

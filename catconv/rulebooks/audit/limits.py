"""Limits that differ: in an army, on a unit's size, on a line of options, and on starting equipment."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from math import inf
from typing import NamedTuple

from catconv.data.options import Option
from catconv.engine.logic.constraints import bounds, limit_of
from catconv.engine.members import Member
from catconv.formats.node import Node
from catconv.lists.starting import is_fixed
from catconv.rulebooks.audit.findings import Drift, Report, both_sides
from catconv.rulebooks.audit.pairs import Kind, Pair, is_default
from catconv.rulebooks.audit.trials import Army, Scene, can_grow, crew_of
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.subjects import by_the_book
from catconv.rulebooks.model.book import Offer, Thing
from catconv.rulebooks.model.language import Compare, Is, Measure, demands
from catconv.rulebooks.model.sites import Role, Site


class Span(NamedTuple):
    least: float
    most: float


def in_words(limit: float) -> str:
    return "unlimited" if limit == inf else str(int(limit))


def span(parent: Member, wanted: Collection[Option], options: Iterable[Option] | None = None) -> Span:
    """The fewest and the most of these options, taken together, that the limits on them and their groups allow."""
    groups = {group for option in wanted for group in option.groups}
    least, most = 0.0, 0.0
    for option in parent.offer.options if options is None else options:
        if option in wanted or option in groups:
            fewest, cap = bounds(parent.at(option))
            inner = span(parent, wanted, option.members) if option in groups else Span(0, inf)
            is_whole = option in wanted or all(each in wanted for each in option.walk())
            least += max(inner.least, float(fewest) if is_whole else 0)
            most += min(inner.most, inf if cap is None else float(cap))
    return Span(least, most)


def _cap_in_unit(scene: Scene, wanted: Collection[Option]) -> float:
    """The most that limits on the whole unit allow, wherever in it the options stand."""
    scopes, caps = {"unit", "root-entry", *scene.their_unit.entry.ids}, {}
    for option in wanted:
        limits = [
            (float(limit), each)
            for each in (*option.groups, option)
            for rule in each.entry.constraints
            if rule.is_max and rule.counts_selections and rule.scope in scopes
            if (limit := limit_of(rule, scene.theirs.at(each))) is not None
        ]
        cap, holder = min(limits, key=lambda each: each[0], default=(inf, option))
        caps[holder] = cap
    return sum(caps.values())


def _constraint(options: list[Option], type: str) -> Node | None:
    """The innermost that holds for all of these options, or else one that holds for some."""
    holders = Counter(each for option in options for each in (option, *reversed(option.groups)))
    rules = (rule for each, _ in holders.most_common() for rule in each.entry.constraints)
    return next((rule.node for rule in rules if rule.type == type and rule.scope == "parent"), None)


class Limits:
    def __init__(self, armies: list[Army], report: Report) -> None:
        self.armies = armies
        self.army = armies[0]
        self.sites = self.army.sites
        self.report = report
        self._limited: set[tuple[object, ...]] = set()
        # `build` enforces how many models take an option by a notice, which is no limit that could be read here.
        self._is_built = self.army.catalogue.game.id == self.army.book.id

    def compare(self, pair: Pair) -> None:
        if pair.kind in (Kind.UNIT, Kind.BOUGHT) and len(pair.pieces) == 1:
            self._in_an_army(pair)
        if pair.kind is Kind.UNIT and not pair.repeat:
            self._size(pair)
            self._options(pair)
            self._starting_equipment(pair)

    def _in_an_army(self, pair: Pair) -> None:
        entry, thing = pair.option.entry, pair.thing
        rules = [
            rule for rule in entry.constraints if rule.is_max and rule.counts_selections and rule.scope == "roster"
        ]
        key = thing, entry.target, *rules
        if key in self._limited or not (rules or thing.limit is not None):
            return
        self._limited.add(key)
        place = Scene(self.army, pair).theirs
        limits = [(float(limit), rule.node) for rule in rules if (limit := limit_of(rule, place)) is not None]
        theirs, node = min(limits, key=lambda each: each[0], default=(inf, None))
        ours = inf if thing.limit is None else thing.limit
        if theirs != ours and not (thing.limit is None and self._is_counted_by_a_rule(thing)):
            fact = f"the most in an army is {both_sides(in_words(theirs), in_words(ours))}"
            self.report.add(Drift.LIMIT, entry.target, entry.name, fact, node=node, source=thing.location)

    def _is_counted_by_a_rule(self, thing: Thing) -> bool:
        name = self.sites.book.fold(thing.name)
        compared = (
            each for rule in self.sites.book.rules for each in demands(rule.demand) if isinstance(each, Compare)
        )
        counted = (each.value.of for each in compared if each.most is not None and isinstance(each.value, Measure))
        return any(isinstance(part, Is) and name in part.names for each in counted for part in demands(each))

    def _size(self, unit: Pair) -> None:
        models = [child for child in unit.children if child.kind is Kind.MODEL]
        if not models:
            return
        scene, kinds = Scene(self.army, unit), unit.thing.models
        for some in [kinds, *([kind] for kind in kinds if len(kinds) > 1)]:
            options = [model.option for model in models if model.thing in some or not kinds]
            theirs = span(scene.theirs, options)
            ours = span(scene.our_unit, self._ours(scene.our_unit, [self.sites.of[kind][0] for kind in some]))
            what = f"number of {some[0].name}" if len(some) < len(kinds) else "number of models"
            for type, word, had, due in zip(
                ("min", "max"), ("least", "greatest"), theirs, ours if kinds else (1, 1), strict=True
            ):
                if had != due and options:
                    fact = f"the {word} {what} is {both_sides(in_words(had), in_words(due))}"
                    self.report.on(Drift.LIMIT, unit, fact, unit.option.entry.target, _constraint(options, type))

    def _ours(self, parent: Member, sites: Iterable[Site]) -> list[Option]:
        return [option for site in sites for option in parent.offer.by_id.get(self.sites.id(site.key), ())]

    def _holders(self, unit: Pair) -> list[Pair]:
        return [unit, *(child for child in unit.children if child.kind is Kind.MODEL)]

    def _options(self, unit: Pair) -> None:
        """Each line of the book, over the choices that both sides have, in the smallest and in the largest unit."""
        holders = self._holders(unit)
        takers = list(dict.fromkeys(child for holder in holders for child in holder.children if not child.part))
        sizes = (False, True) if can_grow(unit.thing) else (False,)
        scenes = [{holder: Scene(self.army, holder, large) for holder in holders} for large in sizes]
        for line in dict.fromkeys(offer for holder in (unit.thing, *unit.thing.models) for offer in holder.offers):
            things = {choice.thing for choice in line.choices}
            offered = [pair for pair in takers if things & _bought(pair)]
            pairs = self._in_one_army(offered)
            # Entries that stand for several picks at once, or for the whole unit's, cannot be counted against a line.
            if pairs and not line.paid_once and all(map(_is_one_pick, pairs)):
                things &= {thing for pair in pairs for thing in _bought(pair)}
                spans = [
                    (
                        each[unit].size,
                        Span(self._theirs(unit, offered, each).least, self._theirs(unit, pairs, each).most),
                        self._line(unit, things, each[unit]),
                    )
                    for each in scenes
                ]
                self._say(unit, line, pairs, spans)

    def _in_one_army(self, pairs: list[Pair]) -> list[Pair]:
        """Those that one faction can take together. Of two entries for one thing, a hidden one does not count."""
        army = max(self.armies, key=lambda army: sum(map(army.admits, pairs)))
        pairs = [pair for pair in pairs if army.admits(pair)]
        twins = Counter((pair.parent, pair.thing) for pair in pairs)
        return [
            pair
            for pair in pairs
            if twins[pair.parent, pair.thing] == 1
            or not (pair.parent and Scene(army, pair.parent).theirs.hides(pair.option))
        ]

    def _theirs(self, unit: Pair, pairs: list[Pair], scenes: dict[Pair, Scene]) -> Span:
        least, most = 0.0, 0.0
        whole = scenes[unit]
        crew = crew_of(unit.thing, whole.is_large)
        for holder, scene in scenes.items():
            if options := [pair.option for pair in pairs if pair.parent is holder]:
                each, fewest, takers = span(scene.theirs, options), 1.0, 1.0
                if holder is not unit and crew:
                    fewest = crew[holder.thing] * (holder is unit.plain_models()[holder.thing])
                    takers = min(span(whole.theirs, [holder.option]).most, crew[holder.thing])
                elif crew and all(pair.kind is Kind.MODEL for pair in pairs):
                    each = each._replace(most=min(each.most, whole.size))
                least += each.least * fewest
                most += min(each.most * takers if takers else 0, _cap_in_unit(scene, options))
        return Span(least, most)

    def _line(self, unit: Pair, things: set[Thing], scene: Scene) -> Span:
        least, most = 0.0, 0.0
        for holder, number in {unit.thing: 1, **crew_of(unit.thing, scene.is_large)}.items():
            for offer in dict.fromkeys(holder.offers) if number else ():
                if sites := [site for site in self.sites.offered(holder, offer) if site.thing in things]:
                    parent = scene.held(holder)
                    fewest = span(parent, self._ours(parent, self.sites.offered(holder, offer))).least
                    cap = span(parent, self._ours(parent, sites)).most
                    if not self._is_built:
                        cap = min(cap, max(_replaceable(site, holder) for site in sites))
                    takers = (
                        number if offer.models is None or self._is_built else min(number, self._takers(offer, scene))
                    )
                    least, most = least + fewest * number, most + (cap * takers if takers else 0)
        return Span(least, most)

    def _takers(self, offer: Offer, scene: Scene) -> int:
        assert offer.models is not None
        roster = scene.our_unit.roster
        unit = next(each for each in by_the_book(roster, self.sites).walk() if each.holder is scene.our_unit)
        return int(Evaluator(roster, self.sites.id("cost")).amount(offer.models, unit))

    def _say(self, unit: Pair, line: Offer, pairs: list[Pair], spans: list[tuple[int, Span, Span]]) -> None:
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
            scene, numbers = Scene(self.army, holder), dict[Site, list[tuple[Pair, float]]]()
            for pair, number in _starting(holder, scene):
                numbers.setdefault(pair.sites[0], []).append((pair, number))
            for site, found in numbers.items():
                theirs, (pair, _) = sum(number for _, number in found), found[0]
                if theirs and theirs not in (site.number, site.number * (scene.size if holder is unit else 1)):
                    fact = f"starts with {both_sides(in_words(theirs), str(site.number))}"
                    self.report.on(Drift.LIMIT, pair, fact, node=_constraint([pair.option], "min"))


def _starting(holder: Pair, scene: Scene) -> Iterator[tuple[Pair, float]]:
    for pair in holder.children:
        option = pair.option
        if pair.kind is Kind.GIVEN and not pair.part and not option.entry.offer.options:
            limited = [option] if is_fixed(option) else option.groups if is_default(option) else []
            least = max((bounds(scene.theirs.at(each))[0] for each in limited), default=0)
            yield pair, float(least * pair.pieces[0].number)


def _bought(pair: Pair) -> set[Thing]:
    return {site.thing for site in pair.sites if site.role is Role.OPTION}


def _is_one_pick(pair: Pair) -> bool:
    pieces = [piece for piece in pair.pieces if piece.sites[0].role is Role.OPTION]
    return len(pieces) == 1 and pieces[0].number == 1 and not pieces[0].for_each_model


def _replaceable(site: Site, holder: Thing) -> float:
    """How many picks the holder's starting equipment is enough for."""
    assert site.offer
    stocks = (
        (sum(number for number, item in holder.equipment if item.names & old.what.names), old.number)
        for old in site.replaces
    )
    return min((had // each * site.offer.for_every for had, each in stocks if each and had), default=inf)

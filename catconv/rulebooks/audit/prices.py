"""Prices that differ: as printed, for a larger unit, or for one faction."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from catconv.data.elements import Element
from catconv.engine.members import RosterPart
from catconv.engine.roster import RosterState
from catconv.exact import Number, quotient, spelled
from catconv.names import singular
from catconv.rulebooks.audit.findings import Drift, Report, both_sides, for_faction, written_on
from catconv.rulebooks.audit.pairs import Pair, PairKind
from catconv.rulebooks.audit.trials import Trial, TrialArmy, can_grow


class Quote(NamedTuple):
    """What something costs on each side in a unit of so many models. `inside` is the share of its parts."""

    theirs: Number
    ours: Number
    models: int
    inside: Number = 0

    @property
    def gap(self) -> Number:
        return self.theirs - self.ours


class Prices:
    def __init__(self, armies: list[TrialArmy], report: Report) -> None:
        self.armies = armies
        self.report = report
        self.our_points = armies[0].sites.id("cost")
        roster = RosterState(armies[0].catalogue.game)
        roster.cost_types.update(armies[0].catalogue.cost_types)
        name = singular(armies[0].sites.book.cost)
        named = (id for id, type in roster.cost_types.items() if singular(type.name) == name)
        self.their_points = next(named, roster.points_type or "")

    def compare(self, pair: Pair) -> None:
        if pair.kind is PairKind.UNIT:
            self._unit(pair)
        elif pair.kind not in (PairKind.MODEL, PairKind.EXTRA) and not pair.part:
            self._option(pair)

    def _unit(self, unit: Pair) -> None:
        """Where the totals agree, it does not matter how a catalogue shares them out between a unit and its models."""
        totals = self._differences(unit, self._total)
        plain = unit.plain_models()
        if totals and not unit.book_entry.models:
            model = plain.get(unit.book_entry)
            self._say(model if model and any(model.option.entry.costs.values()) else unit, totals)
            return
        explained = set()
        for model in (child for child in unit.children if child.kind is PairKind.MODEL and child.pieces):
            base = plain[model.book_entry]
            if totals or model is not base or not model.book_entry.start:
                found = self._differences(model, self._own if totals or model is base else self._surcharge)
                self._say(model, found)
                explained |= {army.faction for army, _ in found if model is base}
        if self.armies[0].faction not in explained:
            self._say(unit, [each for each in totals if each[0].faction not in explained])

    def _option(self, pair: Pair) -> None:
        """Of several lines of the book that offer it, the catalogue may mean any."""
        found = self._differences(pair, self._own)
        for site in pair.pieces[0].sites[1:] if found and len(pair.pieces) == 1 else ():
            other = Pair(pair.option, pair.parent, pair.kind, site.book_entry, [pair.pieces[0]._replace(sites=(site,))])
            other.children = pair.children
            if not self._differences(other, self._own):
                return
        self._say(pair, found)

    def _differences(self, pair: Pair, quote: Callable[[Trial, Pair], Quote]) -> list[tuple[TrialArmy, list[Quote]]]:
        """A faction is listed only if it is out by another amount than the printed price is."""
        first, *others = self.armies
        trial = Trial(first, pair)
        varies = self._varies(pair, trial)
        printed = [quote(trial, pair)]
        if varies and pair.unit and can_grow(pair.unit.book_entry):
            large = quote(Trial(first, pair, large=True), pair)
            printed += [large] if large[:2] != printed[0][:2] else []
        admitting = [
            (army, [quote(Trial(army, pair, large), pair) for large in (False, True)[: len(printed)]])
            for army in others
            if varies and army.admits(pair)
        ]
        if pair.factions and admitting and not any(each.gap for _, found in admitting for each in found):
            return []
        gaps = [each.gap for each in printed]
        changed = [(army, found) for army, found in admitting if [each.gap for each in found] != gaps]
        return [(army, found) for army, found in ((first, printed), *changed) if any(each.gap for each in found)]

    def _varies(self, pair: Pair, trial: Trial) -> bool:
        """Whether a price can depend on anything, on either side."""
        entries = [each.option.entry for each in (pair, *pair.children) if each is pair or each.part]
        if any(piece.for_each_model for piece in pair.pieces):
            return True
        if pair.kind in (PairKind.UNIT, PairKind.MODEL) or any(entry.modified_costs for entry in entries):
            return True
        return any(site.offer and site.offer.paid_once for site in pair.sites) or any(
            each.entry.modified_costs for each in trial.ours
        )

    def _total(self, trial: Trial, unit: Pair) -> Quote:
        theirs, ours = _cost(trial.theirs, self.their_points), _cost(trial.ours[0], self.our_points)
        return Quote(theirs, ours, trial.size)

    def _own(self, trial: Trial, pair: Pair) -> Quote:
        """What a unit pays once for its models' option is on the unit, and counts as the option's price."""
        theirs = _cost(trial.theirs, self.their_points)
        inside = theirs - _own_cost(trial.theirs, self.their_points)
        ours = sum(_own_cost(each, self.our_points) for each in trial.ours)
        if pair.parent and pair.unit and any(site.offer and site.offer.paid_once for site in pair.sites):
            bare = Trial(trial.army, pair.unit, trial.is_large)
            theirs += _own_cost(trial.their_unit, self.their_points) - _own_cost(bare.their_unit, self.their_points)
            ours += _own_cost(trial.our_unit, self.our_points) - _own_cost(bare.our_unit, self.our_points)
        return Quote(theirs, ours, trial.size, inside)

    def _surcharge(self, trial: Trial, model: Pair) -> Quote:
        """The book's price of a model with options, on top of what the catalogue asks for one without."""
        assert model.parent
        base = model.parent.plain_models()[model.book_entry]
        quote = self._own(trial, model)
        return quote._replace(ours=quote.ours + self._own(Trial(trial.army, base, trial.is_large), base).gap)

    def _say(self, pair: Pair, found: list[tuple[TrialArmy, list[Quote]]]) -> None:
        for army, quotes in found:
            faction = for_faction(army) if army is not self.armies[0] else ""
            at = self._blamed(pair)
            if at is not written_on(pair):
                self.report.add(
                    Drift.PRICE, at, pair.option.name, faction + _fact(quotes), source=pair.book_entry.location
                )
            elif pair.kind is PairKind.MODEL and pair.unit and pair.unit.parent:
                # The price of a transport may depend on whom it is taken for.
                name, outer = f"{pair.unit.option.name} › {pair.option.name}", pair.lineage[0].option.name
                self.report.add(
                    Drift.PRICE, at, name, faction + _fact(quotes), unit=outer, source=pair.book_entry.location
                )
            else:
                self.report.on(Drift.PRICE, pair, faction + _fact(quotes))

    def _blamed(self, pair: Pair) -> Element:
        """The shared entry, if the catalogue's price comes from it and the book's is the thing's usual one."""
        entry = pair.option.entry
        link = entry.link
        if link is None or link.costs or any(modifier.field == self.their_points for modifier in link.modifiers):
            return written_on(pair)
        usual = all(site.price == site.book_entry.price and pair.kind is not PairKind.GIVEN for site in pair.sites)
        return entry.target if usual and pair.pieces else link


def _cost(holder: RosterPart, points: str) -> Number:
    return holder.total_costs_by_id().get(points, 0)


def _own_cost(holder: RosterPart, points: str) -> Number:
    return holder.costs_by_id().get(points, 0)


def _fact(quotes: list[Quote]) -> str:
    small, large = quotes[0], quotes[-1]
    quote = small if small.gap else large
    theirs, ours = spelled(quote.theirs), spelled(quote.ours)
    if quote.inside:
        theirs += f" ({spelled(quote.theirs - quote.inside)}, and {spelled(quote.inside)} for what it holds)"
    if small[:2] == large[:2]:
        return f"costs {both_sides(theirs, ours)}"
    each = [(quotient(q.theirs, q.models), quotient(q.ours, q.models)) for q in quotes]
    if each[0] == each[-1]:
        return f"for each model, costs {both_sides(spelled(each[0][0]), spelled(each[0][1]))}"
    return f"with {quote.models} model{'s' * (quote.models != 1)}, costs {both_sides(theirs, ours)}"

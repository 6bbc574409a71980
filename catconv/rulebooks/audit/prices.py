"""Prices that differ: as printed, for a larger unit, or for one faction.

The book's Shields cost `2 per model`, and the catalogue's a flat 10. In a unit of 5 the two agree, so the option is
also tried in the largest unit. The finding is "with 10 models, costs 10 in the catalogue, 20 in the book".
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from catconv.data.catalogue import Catalogue
from catconv.engine.members import RosterPart
from catconv.engine.roster import RosterState
from catconv.exact import Number, quotient, spelled
from catconv.names import find_named
from catconv.rulebooks.audit.findings import Drift, DriftLog, both_sides, for_faction, with_models
from catconv.rulebooks.audit.pairs import Pair, PairKind
from catconv.rulebooks.audit.trials import Trial, TrialArmy, can_grow
from catconv.rulebooks.model.book import Book, size_rows


class Quote(NamedTuple):
    """What something costs on each side, in a unit of so many models."""

    in_catalogue: Number
    in_book: Number
    models: int
    for_parts: Number = 0  # the share of the catalogue's price that is on the selections under it

    @property
    def gap(self) -> Number:
        return self.in_catalogue - self.in_book

    def has_same_prices(self, other: Quote) -> bool:
        """Return whether neither side's price differs from that in another quote."""
        return self.in_catalogue == other.in_catalogue and self.in_book == other.in_book


class ArmyQuotes(NamedTuple):
    """One army's quote for the smallest unit and, if the printed price depends on size, for the largest."""

    army: TrialArmy
    quotes: list[Quote]

    @property
    def gaps(self) -> list[Number]:
        return [quote.gap for quote in self.quotes]


class PriceAudit:
    """Compares one cost of the pairs that these armies share. The first army's prices are taken as the printed ones."""

    def __init__(self, armies: list[TrialArmy], cost: str, log: DriftLog) -> None:
        self.armies = armies
        self.log = log
        self._cost = cost
        self._book_cost_id = armies[0].sites.cost_id(cost)
        self._catalogue_cost_id = _cost_type(armies[0].catalogue, cost, armies[0].sites.book)

    def compare(self, pair: Pair) -> None:
        """Log each price of a pair that differs. A model is compared with its unit, and a part with its parent."""
        if pair.kind is PairKind.UNIT:
            self._compare_unit(pair)
        elif pair.kind not in (PairKind.MODEL, PairKind.EXTRA) and not pair.is_part:
            self._compare_option(pair)

    def _compare_unit(self, unit: Pair) -> None:
        # Where the totals agree, it does not matter how a catalogue shares them out between a unit and its models.
        wrong_totals = self._differences(unit, self._quote_total)
        plain = unit.plain_models()
        if wrong_totals and not unit.book_entry.models:
            # The book's unit is its own model, and the catalogue may have the price on either.
            own_model = plain.get(unit.book_entry)
            if own_model and any(own_model.option.entry.costs.values()):
                self._log(own_model, wrong_totals)
            else:
                self._log(unit, wrong_totals)
            return

        # The factions whose wrong total a plain model's price accounts for.
        explained: set[str] = set()
        for model in unit.models:
            if not model.pieces:
                continue
            is_plain = model is plain[model.book_entry]
            is_in_the_total = is_plain and model.book_entry.start > 0
            if is_in_the_total and not wrong_totals:
                continue
            quote = self._quote_own if wrong_totals or is_plain else self._quote_with_options
            differences = self._differences(model, quote)
            self._log(model, differences)
            if is_plain:
                explained |= {each.army.faction for each in differences}
        if self.armies[0].faction not in explained:
            self._log(unit, [each for each in wrong_totals if each.army.faction not in explained])

    def _compare_option(self, pair: Pair) -> None:
        differences = self._differences(pair, self._quote_own)
        if differences and not self._agrees_with_another_line(pair):
            self._log(pair, differences)

    def _agrees_with_another_line(self, pair: Pair) -> bool:
        """Return whether the price is right for another line of the book that offers it, which may be the one meant."""
        if len(pair.pieces) != 1:
            return False
        (piece,) = pair.pieces
        for site in piece.sites[1:]:
            pieces = [piece._replace(sites=(site,))]
            other = Pair(pair.option, pair.parent, pair.kind, site.book_entry, pieces, pair.children)
            if not self._differences(other, self._quote_own):
                return True
        return False

    def _differences(self, pair: Pair, quote: Callable[[Trial, Pair], Quote]) -> list[ArmyQuotes]:
        """Return the quotes that differ: the printed ones, and a faction's if it is out by another amount."""
        first, *others = self.armies
        trial = Trial(first, pair)
        can_vary = _can_vary(pair, trial)
        printed = ArmyQuotes(first, [quote(trial, pair)])
        up_to = None
        if can_vary and pair.unit and can_grow(pair.unit.book_entry):
            up_to = self._wrong_size(pair, quote)
            large = quote(Trial(first, pair, large=True, up_to=up_to), pair)
            if not large.has_same_prices(printed.quotes[0]):
                printed.quotes.append(large)

        by_faction = []
        for army in others:
            if can_vary and army.admits(pair):
                quotes = [quote(Trial(army, pair), pair)]
                if len(printed.quotes) > 1:
                    quotes.append(quote(Trial(army, pair, large=True, up_to=up_to), pair))
                by_faction.append(ArmyQuotes(army, quotes))
        # A faction's own entry may be printed with that faction's changes in its price.
        wrong = [each for each in by_faction if any(each.gaps)]
        if pair.factions and by_faction and not wrong:
            return []
        differences = [each for each in wrong if each.gaps != printed.gaps]
        if any(printed.gaps):
            differences.insert(0, printed)
        return differences

    def _wrong_size(self, pair: Pair, quote: Callable[[Trial, Pair], Quote]) -> int | None:
        """Return the first size at either end of a row of a price by size at which the two sides differ."""
        for site in pair.sites:
            for row in size_rows(site.price):
                for size in row.least, row.most:
                    if quote(Trial(self.armies[0], pair, large=True, up_to=size), pair).gap:
                        return size
        return None

    def _quote_total(self, trial: Trial, unit: Pair) -> Quote:
        """Quote a unit with its models."""
        in_catalogue = _total_cost(trial.selection, self._catalogue_cost_id)
        in_book = _total_cost(trial.book_selections[0], self._book_cost_id)
        return Quote(in_catalogue, in_book, trial.size)

    def _quote_own(self, trial: Trial, pair: Pair) -> Quote:
        """Quote a model or an option with its parts."""
        in_catalogue = _total_cost(trial.selection, self._catalogue_cost_id)
        for_parts = in_catalogue - _own_cost(trial.selection, self._catalogue_cost_id)
        in_book = sum(_own_cost(selection, self._book_cost_id) for selection in trial.book_selections)
        # What a unit pays once for its models' option is on the unit, and counts as the option's price.
        if pair.parent and pair.unit and pair.is_paid_once:
            without = Trial(trial.army, pair.unit, large=trial.is_large, up_to=trial.up_to)
            in_catalogue += _own_cost(trial.catalogue_unit, self._catalogue_cost_id)
            in_catalogue -= _own_cost(without.catalogue_unit, self._catalogue_cost_id)
            in_book += _own_cost(trial.book_unit, self._book_cost_id)
            in_book -= _own_cost(without.book_unit, self._book_cost_id)
        return Quote(in_catalogue, in_book, trial.size, for_parts)

    def _quote_with_options(self, trial: Trial, model: Pair) -> Quote:
        """Quote a model with options. The book's price of them goes on top of the catalogue's for a plain model."""
        assert model.parent
        plain = model.parent.plain_models()[model.book_entry]
        quote = self._quote_own(trial, model)
        plain_quote = self._quote_own(Trial(trial.army, plain, large=trial.is_large, up_to=trial.up_to), plain)
        return quote._replace(in_book=quote.in_book + plain_quote.gap)

    def _log(self, pair: Pair, differences: list[ArmyQuotes]) -> None:
        source = pair.book_entry.location
        for army, quotes in differences:
            fact = _price_fact(quotes)
            if self._cost:
                fact = f"in {self._cost}, {fact}"
            if army is not self.armies[0]:
                fact = for_faction(army.faction) + fact
            if self._is_wrong_on_shared_entry(pair):
                self.log.add(Drift.PRICE, pair.option.entry.target, pair.option.name, fact, source=source)
            elif pair.kind is PairKind.MODEL and pair.unit and pair.unit.parent:
                # The price of a transport may depend on whom it is taken for.
                name = f"{pair.unit.option.name} › {pair.option.name}"
                self.log.add(Drift.PRICE, pair.element, name, fact, unit=pair.lineage[0].option.name, source=source)
            else:
                self.log.add_for(Drift.PRICE, pair, fact)

    def _is_wrong_on_shared_entry(self, pair: Pair) -> bool:
        """Return whether the catalogue's price comes from the link's target, and the book's is the usual one."""
        link = pair.option.entry.link
        if link is None or not pair.pieces or pair.kind is PairKind.GIVEN:
            return False
        link_changes_price = any(modifier.field == self._catalogue_cost_id for modifier in link.modifiers)
        if link.costs or link_changes_price:
            return False
        return all(site.price == site.book_entry.price for site in pair.sites)


def _cost_type(catalogue: Catalogue, cost: str, book: Book) -> str:
    """Return the id of the catalogue's cost type that has the book's name for a cost. The points may have another."""
    roster = RosterState(catalogue.game)
    roster.cost_types.update(catalogue.cost_types)
    named = find_named(cost or book.cost, roster.cost_types, name_of=lambda id: roster.cost_types[id].name)
    if named:
        return named[0]
    if cost:
        return ""
    return roster.points_type or ""


def _can_vary(pair: Pair, trial: Trial) -> bool:
    """Return whether a price can depend on anything, on either side. If not, one trial is enough."""
    if pair.kind in (PairKind.UNIT, PairKind.MODEL):
        return True
    if any(piece.for_each_model for piece in pair.pieces) or pair.is_paid_once:
        return True
    entries = [pair.option.entry]
    entries += [part.option.entry for part in pair.parts]
    entries += [selection.entry for selection in trial.book_selections]
    return any(entry.modified_costs for entry in entries)


def _total_cost(part: RosterPart, cost_id: str) -> Number:
    return part.total_costs_by_id().get(cost_id, 0)


def _own_cost(part: RosterPart, cost_id: str) -> Number:
    return part.costs_by_id().get(cost_id, 0)


def _price_fact(quotes: list[Quote]) -> str:
    small = quotes[0]
    large = quotes[-1]
    wrong = small if small.gap else large
    in_catalogue = spelled(wrong.in_catalogue)
    if wrong.for_parts:
        own = wrong.in_catalogue - wrong.for_parts
        in_catalogue += f" ({spelled(own)}, and {spelled(wrong.for_parts)} for what it holds)"
    fact = f"costs {both_sides(in_catalogue, spelled(wrong.in_book))}"
    if small.has_same_prices(large):
        return fact
    each = _per_model(small)
    if each.has_same_prices(_per_model(large)):
        return f"for each model, costs {both_sides(spelled(each.in_catalogue), spelled(each.in_book))}"
    return with_models(wrong.models) + fact


def _per_model(quote: Quote) -> Quote:
    return Quote(quotient(quote.in_catalogue, quote.models), quotient(quote.in_book, quote.models), models=1)

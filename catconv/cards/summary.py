"""A saved roster, read into its summary and cards."""

from collections.abc import Hashable, Iterator

from catconv.cards.deck import Card, Deck, ForceSummary, SummaryLine
from catconv.cards.shapes import Sighting, profile_types
from catconv.cards.units import CardPart, card_of, costs_of, part_of, selections_of, summed
from catconv.exact import parse_number
from catconv.exports.recorded import Profile, RuleText
from catconv.formats.document import Document
from catconv.formats.node import Node


def deck_of(document: Document, trust_types: bool = False) -> Deck:
    """The cards for what the document records. Unless its types are trusted, whatever has a stat line is a model."""
    roster = document.root
    contents = {force: (part_of(force), selections_of(force)) for force in roster.descendants("force")}
    types = profile_types(_sightings([part for own, roots in contents.values() for part in (*roots, own)]))
    dealer = _Dealer(contents, {name for name, kind in types.items() if kind.describes_a_model and not trust_types})
    forces = tuple(map(dealer.summary, roster.children("forces")))
    limits = {limit.get("name").strip(): parse_number(limit.get("value")) for limit in roster.children("costLimits")}
    return Deck(
        file=document.file,
        name=roster.get("customName").strip() or roster.get("name").strip(),
        game=roster.get("gameSystemName").strip(),
        notes=roster.text("customNotes").strip(),
        costs=costs_of(roster.children("costs")) or summed(force.costs for force in forces),
        limits={name: limit for name, limit in limits.items() if limit is not None and limit >= 0},
        forces=forces,
        cards=tuple(dealer.cards),
        shapes={name: kind.shape for name, kind in types.items()},
    )


def _sightings(roots: list[CardPart]) -> Iterator[Sighting]:
    for unit, root in enumerate(roots):
        for part in root.walk():
            bearer = f"{root.name} {part.name}" if part is root or part.is_figure_or_unit else ""
            for profile in part.profiles:
                yield Sighting(profile, unit, bearer)


class _Dealer:
    """Goes through the forces, giving equal units one card."""

    def __init__(self, contents: dict[Node, tuple[CardPart, tuple[CardPart, ...]]], model_types: set[str]) -> None:
        self.cards: list[Card] = []
        self._contents = contents
        self._model_types = model_types
        self._places: dict[Hashable, int] = {}
        self._on_forces: set[Profile | RuleText] = set()

    def summary(self, force: Node) -> ForceSummary:
        own, roots = self._contents[force]
        self._deal_force(own)
        lines: dict[Hashable, SummaryLine] = {}
        for root in roots:
            card = card_of(root, self._model_types)
            key = _likeness(card)
            place = self._deal(card, key) if card.is_unit or card.profiles or card.rules else None
            lines[key] = SummaryLine(card, card.copies + (lines[key].copies if key in lines else 0), place)
        forces = tuple(map(self.summary, force.children("forces")))
        costs = [own.costs, *(part.costs for root in roots for part in root.walk()), *(below.costs for below in forces)]
        catalogue = force.get("catalogueName").strip()
        return ForceSummary(own.title, catalogue, own.notes, summed(costs), tuple(lines.values()), forces)

    def _deal(self, card: Card, key: Hashable) -> int:
        place = self._places.setdefault(key, len(self.cards))
        if place == len(self.cards):
            self.cards.append(card)
        else:
            self.cards[place] = card._replace(copies=self.cards[place].copies + card.copies)
        return place

    def _deal_force(self, force: CardPart) -> None:
        """Every force of a faction repeats the faction's rules, which need one card."""
        profiles = {profile: 1 for profile in force.profiles if profile not in self._on_forces}
        rules = tuple(rule for rule in force.rules if rule not in self._on_forces)
        self._on_forces.update(profiles, rules)
        if profiles or rules:
            self.cards.append(Card(force.title, force.name, False, 1, "", "", {}, 0, (), (), profiles, rules, {}, ()))


def _likeness(card: Card) -> tuple[object, ...]:
    """What two cards must share to be one. The order of selections in the file is no part of it."""
    models = frozenset((model.name, model.number, frozenset(model.equipment)) for model in card.models)
    holders = frozenset((held, frozenset(names)) for held, names in card.holders.items())
    unordered = card.costs.items(), card.options, card.profiles.items(), card.rules, card.keywords
    return card.name, card.entry, card.role, card.notes, models, holders, *map(frozenset, unordered)

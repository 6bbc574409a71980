"""A deck laid out: its summary, the faces of its cards, and a glossary that holds each shared rule once."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from catconv.cards.blocks import CardBlock, blocks_of
from catconv.cards.choices import CardsFormat, Paper, Size, Theme
from catconv.cards.deck import Card, Deck, ForceSummary, ProfileShape, SummaryLine
from catconv.cards.faces import (
    Face,
    FaceSettings,
    Labelled,
    Paragraph,
    face_of,
    list_equipment,
    paragraph_of,
    with_number,
)
from catconv.cards.tables import find_text_columns
from catconv.exact import spelled
from catconv.exports.recorded import Profile, RuleText
from catconv.findings import Severity, Verdict
from catconv.output.markup import unmarked
from catconv.output.values import priced

# An ability stays on its cards if it is brief, or until its repeats take more than this many characters.
_LONGEST_BRIEF_ABILITY = 150
_MOST_REPEATED = 600
_MOST_PROBLEMS = 12
# An index needs so many abilities, and so many on average under each of its headings.
_LEAST_INDEXED = 8
_LEAST_UNDER_A_HEADING = 1.5
_LONGEST_INDEX_HEADING = 75
_VERDICTS = {
    Verdict.LEGAL: "Legal",
    Verdict.ILLEGAL: "Not legal",
    Verdict.UNCLEAR: "Needs a look",
    Verdict.NONE: "No verdict",
}

# The cards that have each ability, by the ability's name.
_CardsByAbility = dict[str, list[Card]]


class Design(NamedTuple):
    """How cards are printed. `width` is the terminal's. `template` is a style sheet to add, or a Jinja template."""

    form: CardsFormat = CardsFormat.HTML
    paper: Paper = Paper.A4
    size: Size = Size.SHEET
    theme: Theme = Theme.COLOUR
    font_size: float | None = None
    template: Path | None = None
    tick: Collection[str] = ()
    width: int = 100
    quick_reference: bool = True
    colour: str | None = None


class SummaryRow(NamedTuple):
    """A row of the summary. `place` is the position of the unit's card in the deck."""

    name: str
    role: str
    models: str
    price: str
    place: int | None

    @property
    def cells(self) -> list[str]:
        """The texts under `SUMMARY_HEADER`."""
        return [self.name, self.role, self.models, self.price]


SUMMARY_HEADER = ("Unit", "Role", "Models", "Cost")


class ForceRows(NamedTuple):
    """A force in the summary: a row for each thing with a price or with models, and one text for its settings."""

    depth: int
    name: str
    notes: str
    price: str
    rows: tuple[SummaryRow, ...]
    settings: str


class Index(NamedTuple):
    """Abilities by the value of their first field, such as the phase in which they are used."""

    field: str
    entries: tuple[Labelled, ...]


class DeckLayout(NamedTuple):
    """All that a writer prints. The names of these fields are the variables of a user's template."""

    deck: Deck
    points: str
    verdict: str
    problems: tuple[str, ...]
    forces: tuple[ForceRows, ...]
    units: tuple[Face, ...]
    blocks: tuple[CardBlock, ...]
    army: tuple[Face, ...]
    glossary: tuple[Paragraph, ...]
    indexes: tuple[Index, ...]


def lay_out(
    deck: Deck, width: int, tick: Collection[str] = (), fits: Callable[[Face], bool] | None = None
) -> DeckLayout:
    """Lay out a deck for tables of `width` characters.

    With `fits`, a unit's longest abilities go to the glossary until its face passes that test.
    """
    profiles: set[Profile] = set()
    for card in deck.cards:
        profiles.update(card.profiles)
    labelled_types = {profile.type for profile in profiles if len(profile.characteristics) > 1}
    titles = [card.title for card in deck.cards]
    settings = FaceSettings(deck.shapes, labelled_types, find_text_columns(profiles), width, tick, titles, deck.colours)
    in_glossary = _shared_texts(deck)
    if fits is not None:
        _move_to_glossary_until_cards_fit(deck, settings, in_glossary, fits)

    units = []
    army = []
    for position, card in enumerate(deck.cards):
        face = face_of(card, position, settings, in_glossary)
        if card.is_unit:
            units.append(face)
        elif face.prose or face.joins or card.profiles:
            army.append(face)
    forces: list[ForceRows] = []
    for force in deck.forces:
        forces += _force_rows(deck, force)
    return DeckLayout(
        deck=deck,
        points=_points(deck),
        verdict=_verdict(deck),
        problems=_problems(deck),
        forces=tuple(forces),
        units=tuple(units),
        blocks=blocks_of(units),
        army=tuple(army),
        glossary=_glossary(in_glossary, settings),
        indexes=tuple(_indexes(deck)),
    )


def _abilities(deck: Deck, card: Card) -> list[Profile]:
    """Return the profiles of a card that read as text."""
    return [profile for profile in card.profiles if deck.shapes[profile.type] is ProfileShape.PROSE]


def _length(profile: Profile) -> int:
    return sum(len(value) for _, value in profile.characteristics)


def _shared_texts(deck: Deck) -> set[Profile | RuleText]:
    """Return what goes to the glossary: the rules of units, other rules that recur, and long abilities that do."""
    cards_with_ability: Counter[Profile] = Counter()
    cards_with_rule: Counter[RuleText] = Counter()
    shared: set[Profile | RuleText] = set(deck.mentioned_rules)
    for card in deck.cards:
        cards_with_ability.update(_abilities(deck, card))
        cards_with_rule.update(card.rules)
        if card.is_unit:
            shared.update(card.rules)
    shared.update(rule for rule, cards in cards_with_rule.items() if cards > 1)
    for ability, cards in cards_with_ability.items():
        length = _length(ability)
        if length > _LONGEST_BRIEF_ABILITY and length * (cards - 1) > _MOST_REPEATED:
            shared.add(ability)
    return shared


def _move_to_glossary_until_cards_fit(
    deck: Deck, settings: FaceSettings, in_glossary: set[Profile | RuleText], fits: Callable[[Face], bool]
) -> None:
    for position, card in enumerate(deck.cards):
        if not card.is_unit:
            continue
        movable = sorted(_abilities(deck, card), key=_length)
        while movable and not fits(face_of(card, position, settings, in_glossary)):
            # Several at a time, or a card with very many abilities would be laid out as many times.
            for _ in range(1 + len(movable) // 20):
                in_glossary.add(movable.pop())


def _glossary(items: Iterable[Profile | RuleText], settings: FaceSettings) -> tuple[Paragraph, ...]:
    """Return the entries by name. Rules with one text, as saves of 5+ and 6+ may have, share an entry."""
    names_by_text: dict[tuple[Labelled, ...], set[str]] = {}
    colours = {}
    for item in items:
        fields: tuple[Labelled, ...] = ()
        if isinstance(item, Profile):
            fields = paragraph_of(item, 1, settings).fields
            colours[fields] = settings.colours.get(item, "")
        elif item.text:
            fields = (Labelled("", item.text),)
        if fields:
            names_by_text.setdefault(fields, set()).add(item.name)
    entries = []
    for fields, names in names_by_text.items():
        entries.append(Paragraph(" / ".join(sorted(names)), fields, colours.get(fields, "")))
    entries.sort(key=lambda entry: (unmarked(entry.name).casefold(), entry))
    return tuple(entries)


def _points(deck: Deck) -> str:
    """Return the totals with their limits, such as `1995 / 2000 pts, 3 CP`."""
    # A limit of 0 on what nothing costs is not worth showing.
    limits = {name: limit for name, limit in deck.limits.items() if limit or name in deck.costs}
    texts = []
    for name in dict.fromkeys([*deck.costs, *limits]):
        amount = spelled(deck.costs.get(name, 0))
        if name in limits:
            amount += f" / {spelled(limits[name])}"
        texts.append(f"{amount} {name}")
    return ", ".join(texts)


def _verdict(deck: Deck) -> str:
    if not deck.recomputed:
        return "Not checked: printed as the export recorded it, without the game's data"
    return _VERDICTS[deck.verdict]


def _problems(deck: Deck) -> tuple[str, ...]:
    """Return the messages of the first errors, and then of the warnings."""
    errors = [finding.public_message for finding in deck.findings if finding.severity is Severity.ERROR]
    warnings = [finding.public_message for finding in deck.findings if finding.severity is Severity.WARNING]
    messages = list(dict.fromkeys(errors + warnings))
    shown = messages[:_MOST_PROBLEMS]
    if len(messages) > len(shown):
        shown.append(f"and {len(messages) - len(shown)} more, which catconv validate lists")
    return tuple(shown)


def _force_rows(deck: Deck, force: ForceSummary, depth: int = 0, parent_catalogue: str = "") -> Iterator[ForceRows]:
    """Yield the summary of a force, and then those of its child forces."""
    name = force.name
    if force.catalogue not in ("", parent_catalogue):
        name += f" ({force.catalogue})"
    rows = []
    settings = []
    for line in force.lines:
        if line.content.is_unit or line.content.costs:
            rows.append(_summary_row(deck, line))
        else:
            settings.append(_describe_choice(line))
    # A force may bear a cost that only steers the app, and that the roster's totals leave out.
    costs = {cost_name: value for cost_name, value in force.costs.items() if cost_name in deck.costs}
    yield ForceRows(depth, name, force.notes, priced(costs), tuple(rows), "; ".join(settings))
    for child in force.forces:
        yield from _force_rows(deck, child, depth + 1, force.catalogue)


def _describe_choice(line: SummaryLine) -> str:
    """Return what is chosen in something that is no unit, such as `Battle Size: Large`."""
    card = line.content
    options = card.options
    if card.profiles and len(options) > 2:
        # A card follows, which lists all that comes with the first choice.
        options = options[:1]
    text = with_number(line.copies, card.name)
    if options:
        text += f": {list_equipment(options)}"
    if card.notes and not card.profiles:
        text += f" ({card.notes})"
    return text


def _summary_row(deck: Deck, line: SummaryLine) -> SummaryRow:
    card = line.content
    price = priced({name: value * line.copies for name, value in card.costs.items()})
    if not card.is_unit:
        return SummaryRow(_describe_choice(line), role="", models="", price=price, place=None)
    name = card.title
    if card.entry != card.name:
        name += f" ({card.entry})"
    if card.attached_to_cards:
        units = [deck.cards[position].title for position in card.attached_to_cards]
        name += f", attached to {', '.join(units)}"
    if card.taken_for_card is not None:
        name += f", for {deck.cards[card.taken_for_card].title}"
    models = str(card.size) if card.size > 1 else ""
    return SummaryRow(with_number(line.copies, name), card.role, models, price, line.card)


def _indexes(deck: Deck) -> Iterator[Index]:
    """Yield an index for each first field of abilities whose values recur."""
    for field, by_heading in _abilities_by_first_field(deck).items():
        abilities = sum(map(len, by_heading.values()))
        if abilities < _LEAST_INDEXED or abilities < _LEAST_UNDER_A_HEADING * len(by_heading):
            continue
        # By the last words, which keeps one phase together, whoever's turn it is.
        headings = sorted(by_heading, key=lambda heading: heading.casefold().split()[::-1])
        entries = [Labelled(heading, _index_text(by_heading[heading])) for heading in headings]
        yield Index(field, tuple(entries))


def _abilities_by_first_field(deck: Deck) -> dict[str, dict[str, _CardsByAbility]]:
    """Return the abilities with several fields, by the name of the first field and then by its value."""
    fields: dict[str, dict[str, _CardsByAbility]] = {}
    for card in deck.cards:
        for ability in _abilities(deck, card):
            if len(ability.characteristics) <= 2:
                continue
            field, value = ability.characteristics[0]
            # What stands before a comma only qualifies the value: `Once Per Battle, Your Hero Phase`.
            words = unmarked(value).rpartition(",")[2].split()
            heading = " ".join(words)
            if len(words) > 1 and len(heading) <= _LONGEST_INDEX_HEADING:
                under_heading = fields.setdefault(field, {}).setdefault(heading, {})
                under_heading.setdefault(ability.name, []).append(card)
    return fields


def _index_text(abilities: _CardsByAbility) -> str:
    texts = []
    for name, cards in abilities.items():
        card_names = dict.fromkeys(card.title for card in cards)
        texts.append(f"{name} ({', '.join(card_names)})")
    return "; ".join(texts)

"""A deck laid out: its summary, the faces of its cards, and a glossary that holds each shared rule once."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from catconv.cards.deck import Card, Deck, ForceSummary, ProfileShape, SummaryLine
from catconv.cards.faces import Face, FaceSettings, Labelled, Paragraph, face_of, listed, paragraph_of, times
from catconv.cards.tables import text_columns
from catconv.exact import spelled
from catconv.exports.recorded import Profile, RuleText
from catconv.findings import Severity
from catconv.output.markup import unmarked
from catconv.output.values import priced

# An ability stays on its cards until its repeats take more than this many characters.
_MOST_REPEATED = 600
_BRIEF = 150
_MOST_PROBLEMS = 12
_LEAST_INDEXED = 8


class SummaryRow(NamedTuple):
    """`place` is that of the unit's card in the deck."""

    name: str
    role: str
    models: str
    price: str
    place: int | None


class ForceRows(NamedTuple):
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
    deck: Deck
    points: str
    verdict: str
    problems: tuple[str, ...]
    forces: tuple[ForceRows, ...]
    units: tuple[Face, ...]
    army: tuple[Face, ...]
    glossary: tuple[Paragraph, ...]
    indexes: tuple[Index, ...]


def lay_out(
    deck: Deck, width: int, tick: Collection[str] = (), fits: Callable[[Face], bool] = lambda face: True
) -> DeckLayout:
    """`width` is in characters. A unit's longest abilities go to the glossary until its face `fits`."""
    profiles = {profile for card in deck.cards for profile in card.profiles}
    labelled_types = {profile.type for profile in profiles if len(profile.characteristics) > 1}
    setting = FaceSettings(deck.shapes, labelled_types, text_columns(profiles), width, tick)
    in_glossary = _shared(deck)
    for place, card in enumerate(deck.cards):
        movable = sorted((p for p in card.profiles if deck.shapes[p.type] is ProfileShape.PROSE), key=_length)
        while card.is_unit and movable and not fits(face_of(card, place, setting, in_glossary)):
            # Several at a time, or a card with very many abilities would be laid out as many times.
            in_glossary.update(movable.pop() for _ in range(1 + len(movable) // 20))
    faces = [face_of(card, place, setting, in_glossary) for place, card in enumerate(deck.cards)]
    return DeckLayout(
        deck,
        _points(deck),
        _verdict(deck),
        _problems(deck),
        tuple(_force_rows(deck)),
        tuple(face for face in faces if face.card.is_unit),
        tuple(face for face in faces if not face.card.is_unit and (face.prose or face.card.profiles)),
        _glossary(in_glossary, setting),
        tuple(_indexes(deck)),
    )


def _length(profile: Profile) -> int:
    return sum(len(value) for _, value in profile.characteristics)


def _shared(deck: Deck) -> set[Profile | RuleText]:
    profiles = Counter(p for card in deck.cards for p in card.profiles if deck.shapes[p.type] is ProfileShape.PROSE)
    rules = Counter(rule for card in deck.cards for rule in card.rules)
    return {
        *(p for p, cards in profiles.items() if _length(p) > _BRIEF and _length(p) * (cards - 1) > _MOST_REPEATED),
        *(rule for card in deck.cards for rule in card.rules if card.is_unit or rules[rule] > 1),
    }


def _glossary(items: Iterable[Profile | RuleText], setting: FaceSettings) -> tuple[Paragraph, ...]:
    """Rules with one text, as a save of 5+ and of 6+ may have, share an entry."""
    names: dict[tuple[Labelled, ...], set[str]] = {}
    for item in items:
        if isinstance(item, Profile):
            fields = paragraph_of(item, 1, setting).fields
        else:
            fields = (Labelled("", item.text),) if item.text else ()
        if fields:
            names.setdefault(fields, set()).add(item.name)
    entries = [Paragraph(" / ".join(sorted(named)), fields) for fields, named in names.items()]
    return tuple(sorted(entries, key=lambda entry: (unmarked(entry.name).casefold(), entry)))


def _points(deck: Deck) -> str:
    limits = {name: f" / {spelled(limit)}" for name, limit in deck.limits.items() if limit or name in deck.costs}
    names = dict.fromkeys([*deck.costs, *limits])
    return ", ".join(f"{spelled(deck.costs.get(name, 0))}{limits.get(name, '')} {name}" for name in names)


def _verdict(deck: Deck) -> str:
    if not deck.recomputed:
        return "Not checked: printed as the export recorded it, without the game's data"
    return {True: "Legal", False: "Not legal", None: "No verdict"}[deck.legal]


def _problems(deck: Deck) -> tuple[str, ...]:
    grave = [f.message for kind in (Severity.ERROR, Severity.WARNING) for f in deck.findings if f.severity is kind]
    grave = list(dict.fromkeys(grave))
    if len(grave) > _MOST_PROBLEMS:
        return *grave[:_MOST_PROBLEMS], f"and {len(grave) - _MOST_PROBLEMS} more, which catconv validate lists"
    return tuple(grave)


def _force_rows(deck: Deck) -> Iterator[ForceRows]:
    def rows(force: ForceSummary, depth: int, catalogue: str) -> Iterator[ForceRows]:
        name = force.name if force.catalogue in ("", catalogue) else f"{force.name} ({force.catalogue})"
        units = [line for line in force.lines if line.content.is_unit or line.content.costs]
        settings = [_choice(line) for line in force.lines if not (line.content.is_unit or line.content.costs)]
        # A force may bear a cost that only steers the app, and that the roster's totals leave out.
        price = priced({kind: value for kind, value in force.costs.items() if kind in deck.costs})
        yield ForceRows(depth, name, force.notes, price, tuple(map(_row, units)), "; ".join(settings))
        for child in force.forces:
            yield from rows(child, depth + 1, force.catalogue)

    for force in deck.forces:
        yield from rows(force, 0, "")


def _choice(line: SummaryLine) -> str:
    card = line.content
    name = times(line.copies, card.name)
    # Where a card follows, it lists all that comes with the first choice.
    options = card.options[:1] if card.profiles and len(card.options) > 2 else card.options
    chosen = f"{name}: {listed(options)}" if options else name
    return f"{chosen} ({card.notes})" if card.notes and not card.profiles else chosen


def _row(line: SummaryLine) -> SummaryRow:
    card = line.content
    price = priced({name: value * line.copies for name, value in card.costs.items()})
    if not card.is_unit:
        return SummaryRow(_choice(line), "", "", price, None)
    name = card.name if card.name == card.entry else f"{card.name} ({card.entry})"
    return SummaryRow(times(line.copies, name), card.role, str(card.size) if card.size > 1 else "", price, line.card)


def _indexes(deck: Deck) -> Iterator[Index]:
    """One for each first field whose values recur. What stands before a comma only qualifies the value."""
    fields: dict[str, dict[str, dict[str, list[Card]]]] = {}
    for card in deck.cards:
        for profile in card.profiles:
            if deck.shapes[profile.type] is ProfileShape.PROSE and len(profile.characteristics) > 2:
                field, value = profile.characteristics[0]
                key = " ".join(unmarked(value).rpartition(",")[2].split())
                if len(key.split()) > 1 and len(key) <= _BRIEF // 2:
                    fields.setdefault(field, {}).setdefault(key, {}).setdefault(profile.name, []).append(card)
    for field, values in fields.items():
        if sum(map(len, values.values())) >= max(_LEAST_INDEXED, 1.5 * len(values)):
            # By the last words, which keeps one phase together whoever's it is.
            keys = sorted(values, key=lambda key: key.casefold().split()[::-1])
            yield Index(field, tuple(Labelled(key, _index_text(values[key])) for key in keys))


def _index_text(abilities: dict[str, list[Card]]) -> str:
    return "; ".join(
        f"{name} ({', '.join(dict.fromkeys(card.name for card in cards))})" for name, cards in abilities.items()
    )


class Design(NamedTuple):
    """How cards are printed. `width` is the terminal's. `template` is a style sheet to add, or a Jinja template."""

    form: str = "html"
    paper: str = "a4"
    size: str = "sheet"
    theme: str = "colour"
    font_size: float | None = None
    template: Path | None = None
    tick: Collection[str] = ()
    width: int = 100

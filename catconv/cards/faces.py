"""What stands on one card, in the order in which a player looks for it."""

import re
from collections.abc import Collection, Container, Iterable, Iterator
from typing import NamedTuple

from catconv.cards.deck import BOX, Card, Equipment, ProfileShape
from catconv.cards.tables import ProfileTable, repeated_boxes, tables
from catconv.exact import Number, spelled
from catconv.exports.recorded import Profile, RuleText
from catconv.output.markup import unmarked
from catconv.output.values import priced

_MODE = re.compile(" [-–] ")  # Between a weapon and one of its ways of firing.
_ROLL = re.compile(r"(?<![\w+-])\d{1,2}\+(?!\w)")
_BRIEF = 100
_MOST_TICK_ROWS = 30
_MOST_WOUNDS = 60


class Labelled(NamedTuple):
    label: str
    text: str


class Paragraph(NamedTuple):
    name: str
    fields: tuple[Labelled, ...]


class Prose(NamedTuple):
    """The profiles of one type that read as text. `names` are those with no text, or with theirs in the glossary."""

    type: str
    paragraphs: tuple[Paragraph, ...]
    names: tuple[str, ...]


class Face(NamedTuple):
    """`place` is the card's in the deck. `rolls` repeat, by the stat line, the saves that the data gives as prose."""

    card: Card
    place: int
    stat_lines: tuple[ProfileTable, ...]
    rolls: tuple[str, ...]
    tables: tuple[ProfileTable, ...]
    composition: tuple[Labelled, ...]
    prose: tuple[Prose, ...]
    footer: tuple[Labelled, ...]
    ticks: tuple[tuple[Labelled, ...], ...]

    @property
    def subtitle(self) -> str:
        card = self.card
        size = f"{card.size} models" if card.size > 1 else ""
        return " · ".join(filter(None, (card.entry if card.entry != card.name else "", card.role, size)))

    @property
    def price(self) -> str:
        price = priced(self.card.costs)
        return f"{price} each" if price and self.card.copies > 1 else price


class FaceSettings(NamedTuple):
    """What all the faces of a deck have in common. `width` is that of a table, in characters."""

    shapes: dict[str, ProfileShape]
    labelled_types: Container[str]
    text_columns: Container[tuple[str, str]]
    width: int
    tick: Collection[str]


def times(number: Number, name: str) -> str:
    return name if number == 1 else f"{spelled(number)}× {name}"


def listed(items: Iterable[Equipment]) -> str:
    return ", ".join(times(item.number, item.name) for item in items)


def paragraph_of(profile: Profile, number: int, setting: FaceSettings) -> Paragraph:
    labelled = profile.type in setting.labelled_types
    fields = tuple(
        Labelled(name if labelled else "", repeated_boxes(value, number))
        for name, value in profile.characteristics
        if value not in ("", "-")
    )
    return Paragraph(profile.name, fields)


def face_of(card: Card, place: int, setting: FaceSettings, in_glossary: Container[Profile | RuleText]) -> Face:
    by_type: dict[str, dict[Profile, int]] = {}
    for profile, number in card.profiles.items():
        by_type.setdefault(profile.type, {})[profile] = number
    shaped: dict[ProfileShape, list[dict[Profile, int]]] = {shape: [] for shape in ProfileShape}
    for name, shape in setting.shapes.items():
        if name in by_type:
            shaped[shape].append(by_type[name])
    stat_lines, others = (
        tuple(
            table
            for group in shaped[shape]
            for table in tables(
                group, shape is ProfileShape.STAT_LINE, setting.text_columns, setting.width, card.copies
            )
        )
        for shape in (ProfileShape.STAT_LINE, ProfileShape.TABLE)
    )
    prose = [_prose(card, group, setting, in_glossary) for group in shaped[ProfileShape.PROSE]]
    own_rules = [Paragraph(r.name, (Labelled("", r.text),)) for r in card.rules if r.text and r not in in_glossary]
    return Face(
        card,
        place,
        stat_lines,
        tuple(dict.fromkeys(_rolls(shaped[ProfileShape.PROSE]))) if stat_lines else (),
        others,
        tuple(_composition(card)),
        (*prose, Prose("Rules", tuple(own_rules), ())) if own_rules else tuple(prose),
        tuple(_footer(card, others, {paragraph.name for paragraph in own_rules})),
        _ticks(card, shaped, setting.tick),
    )


def _prose(
    card: Card, profiles: dict[Profile, int], setting: FaceSettings, in_glossary: Container[Profile | RuleText]
) -> Prose:
    paragraphs: list[Paragraph] = []
    names: list[str] = []
    referred: list[str] = []
    for profile, number in profiles.items():
        paragraph = paragraph_of(profile, number, setting)._replace(name=_with_holders(card, profile))
        if paragraph.fields and profile not in in_glossary:
            paragraphs.append(paragraph)
        else:
            (referred if paragraph.fields else names).append(paragraph.name)
    names += [f"{', '.join(referred)} (see glossary)"] if referred else []
    return Prose(next(iter(profiles)).type, tuple(paragraphs), tuple(dict.fromkeys(names)))


def _with_holders(card: Card, held: Profile | RuleText) -> str:
    holders = card.holders.get(held, ())
    return held.name if _names_them(held, holders) else f"{held.name} ({', '.join(holders)})"


def _names_them(held: Profile | RuleText, holders: Iterable[str]) -> bool:
    return all(name.partition(" ")[0] in held.name for name in holders)


def _rolls(groups: list[dict[Profile, int]]) -> Iterator[str]:
    """Abilities that come down to one roll, such as a save of 4+."""
    for profile in (profile for group in groups for profile in group if len(profile.characteristics) == 1):
        text = profile.characteristics[0][1]
        if _ROLL.search(profile.name):
            yield profile.name
        elif len(text) <= _BRIEF and len(rolls := _ROLL.findall(text)) == 1 and _restates(text, profile.name):
            yield f"{profile.name} {rolls[0]}"


def _restates(text: str, name: str) -> bool:
    return name.casefold() in text.casefold() or bool(_ROLL.fullmatch(text))


def _composition(card: Card) -> Iterator[Labelled]:
    """Who carries what. For a lone model, only what the card does not show already."""
    shown = {_bare(name) for item in card.profiles for name in (item.name, _MODE.split(item.name)[0])}
    for model in card.models:
        if len(card.models) > 1 or model.number > 1 or model.name not in (card.name, card.entry):
            each = "each with " if model.number > 1 and model.equipment else ""
            yield Labelled(times(model.number, model.name), each + listed(model.equipment))
        elif rest := [item for item in model.equipment if _bare(item.name) not in shown]:
            yield Labelled("With", listed(rest))
    if options := [option for option in card.options if card.is_unit or _bare(option.name) not in shown]:
        yield Labelled("Options", listed(options))


def _bare(name: str) -> str:
    """A name without the sign that data puts before a weapon's profile."""
    return " ".join(re.findall(r"\w+", name.casefold()))


def _footer(card: Card, weapons: Iterable[ProfileTable], explained: Container[str]) -> Iterator[Labelled]:
    """The names of the rules, less those that a weapon's row names already, and the keywords."""
    rows = [row for table in weapons for row in table.rows]
    in_tables = unmarked(" ".join(text for row in rows for text in (*row.cells, *dict(row.notes).values()))).casefold()
    models = {model.name for model in card.models}
    names: dict[tuple[str, ...], dict[str, None]] = {(): {}}
    for rule in card.rules:
        holders = card.holders.get(rule, ())
        if rule.name not in explained and (not holders or models & {*holders} or _stem(rule.name) not in in_tables):
            names.setdefault(() if _names_them(rule, holders) else holders, {})[rule.name] = None
    groups = [
        ", ".join(rules) + (f" ({', '.join(holders)})" if holders else "") for holders, rules in names.items() if rules
    ]
    if groups:
        yield Labelled("Rules", "; ".join(groups))
    if card.is_unit and card.keywords:
        yield Labelled("Keywords", ", ".join(card.keywords))


def _stem(name: str) -> str:
    """`Rending (X)` is `Rending (6+)` on a weapon, and `Piercing/x` is `Piercing/1`."""
    return re.sub(r"(?<![a-z])[xX]$", "", unmarked(name).partition("(")[0].strip()).strip().casefold()


def _ticks(
    card: Card, shaped: dict[ProfileShape, list[dict[Profile, int]]], tick: Collection[str]
) -> tuple[tuple[Labelled, ...], ...]:
    """A row of boxes for each of the units that share the card."""
    row = [
        Labelled(profile.name, " ".join(repeated_boxes(value, number) for _, value in profile.characteristics if value))
        for group in shaped[ProfileShape.BOXES]
        for profile, number in group.items()
    ]
    for group in shaped[ProfileShape.STAT_LINE]:
        row += _counters(group, card.size, {name.casefold() for name in tick})
    return (tuple(row),) * min(card.copies, _MOST_TICK_ROWS) if row else ()


def _counters(stat_lines: dict[Profile, int], size: int, wanted: Container[str]) -> Iterator[Labelled]:
    for profile, number in stat_lines.items():
        # A stat line that is written once, on the unit, is that of every model without one of its own.
        models = size if len(stat_lines) == 1 else number
        for name, value in profile.characteristics:
            if name.casefold() in wanted and value.isdecimal() and len(value) <= 2 and 0 < int(value) <= _MOST_WOUNDS:
                label = name if len(stat_lines) == 1 else f"{profile.name} {name}"
                yield Labelled(label, repeated_boxes(BOX * int(value), max(models, 1)))

"""Edits to stats and abilities, as wargear and changes write them.

    Jetpack: {gives: {Move: +4, Save.2: 5+, Shield: +1}, grants: Flying, removes: Small}

edits two stats, one of them in its second part, and three abilities, of which `Shield (x)` has a rating.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from catconv.names import did_you_mean
from catconv.rulebooks.model.book import AbilityEdit, Book, StatEdits
from catconv.rulebooks.model.language import Amount, ValueEdit
from catconv.rulebooks.model.shapes import Shape, shape_of
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.words.expressions import Vocabulary

_SIGNED_STEP = re.compile(r"([-+]\d+(?:\.\d+)?) ?[\"”″%a-z]*")  # +1"


class WrittenEdits(NamedTuple):
    """All that a piece of wargear or a change does to stats and to abilities."""

    stats: StatEdits
    abilities: tuple[AbilityEdit, ...]


def read_edits(
    stats: WrittenValue,
    grants: Iterable[WrittenValue],
    removes: Iterable[WrittenValue],
    book: Book,
    vocabulary: Vocabulary,
) -> WrittenEdits:
    """Read the edits to some stats and ratings, and the abilities that are granted and removed."""
    by_stat: StatEdits = {}
    abilities = []
    for name in grants:
        abilities.append(AbilityEdit(explained_ability(name, book), name.location, grants=name.text))
    for name in removes:
        key = explained_ability(name, book)
        if any(edit.key == key and edit.grants for edit in abilities):
            raise name.error(f"{name.text!r} is both granted and removed; to change its rating, only grant it")
        abilities.append(AbilityEdit(key, name.location, removes=True))
    for label, written in stats.items():
        stat = vocabulary.read_stat_part(written.with_value(label))
        edit = _read_edit(written, vocabulary)._replace(part=stat.part, location=written.location)
        if not stat.is_rating:
            by_stat[stat.name] = (*by_stat.get(stat.name, ()), edit)
            continue
        rating = edit._replace(part=(stat.name, *stat.part))
        abilities.append(AbilityEdit(book.ability_key(stat.name), written.location, rating=rating))
    book.changing_abilities.update(edit.key for edit in abilities)
    return WrittenEdits(by_stat, tuple(abilities))


def explained_ability(name: WrittenValue, book: Book) -> str:
    """Return the key of an ability. One that the book does not explain is an error."""
    key = book.ability_key(name.text)
    if key not in book.abilities:
        guess = did_you_mean(name.text, (ability.name for ability in book.abilities.values()))
        raise name.error(f"{name.text!r} is not under `abilities`{guess}")
    return key


def _read_edit(written: WrittenValue, vocabulary: Vocabulary) -> ValueEdit:
    """Read an edit. A bare number is added, and so are `+1"` and `+D3`; other text is set."""
    if written.is_mapping:
        edit = ValueEdit(
            set=written.optional_text("set"),
            append=written.optional_text("append"),
            remove=written["remove"].texts,
            times=written.optional_decimal("times"),
            least=written.optional_decimal("at least"),
            most=written.optional_decimal("at most"),
            replace=tuple((old, new.text) for old, new in written["replace"].items()),
        )
        add = written.get("add")
        if add is None:
            return edit
        if dice := _dice_in(add):
            return edit._replace(add_dice=dice)
        return edit._replace(add=_read_step(add, vocabulary))
    if step := _SIGNED_STEP.fullmatch(written.text):
        return ValueEdit(add=written.with_value(step[1]).decimal)
    # In quotes, a number is a text like any other.
    if written.is_number and written.spelling:
        return ValueEdit(add=written.decimal)
    if written.text.startswith("+") and (dice := _dice_in(written)):
        return ValueEdit(add_dice=dice)
    return ValueEdit(set=written.text)


def _dice_in(written: WrittenValue) -> str | None:
    if not isinstance(written.value, str):
        return None
    value = shape_of(written.text.removeprefix("+"))
    return value.text.rstrip('"”″') if value.shape is Shape.DICE else None


def _read_step(written: WrittenValue, vocabulary: Vocabulary) -> Amount:
    return written.decimal if written.is_number else vocabulary.read_amount(written)

"""Conditions that the statsheets settle by themselves, with no army at hand."""

from __future__ import annotations

from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.language import At, Condition, Is, Joined, Not, OnSheet, Scope
from catconv.rulebooks.model.written import WrittenValue


class _NeedsAnArmyError(Exception):
    pass


def on_paper(condition: Condition, book_entry: BookEntry, unit: BookEntry | None, written: WrittenValue) -> bool:
    try:
        return _holds(condition, book_entry, unit)
    except _NeedsAnArmyError:
        raise written.error(
            "only names, `not`, `any`, `all`, `unit`, `starts with` and `offered` can be asked here; "
            "what depends on the army is a rule"
        ) from None


def on_sheet(condition: OnSheet, book_entry: BookEntry) -> bool:
    """A unit's sheet includes those of its models."""
    holders = (book_entry, *book_entry.models)
    if condition.offered:
        listed = [choice.book_entry for holder in holders for offer in holder.offers for choice in offer.choices]
    else:
        listed = [item for holder in holders for _, item in holder.equipment]
    return any(_holds(condition.inner, item, None) for item in listed)


def is_on_paper(condition: Condition) -> bool:
    match condition:
        case Not() | OnSheet():
            return is_on_paper(condition.inner)
        case Joined():
            return all(map(is_on_paper, condition.parts))
    return isinstance(condition, Is)


def _holds(condition: Condition, book_entry: BookEntry, unit: BookEntry | None) -> bool:
    match condition:
        case Is():
            return not condition.names.isdisjoint(book_entry.names)
        case Not():
            return not _holds(condition.inner, book_entry, unit)
        case Joined():
            return (all if condition.every else any)(_holds(part, book_entry, unit) for part in condition.parts)
        case OnSheet():
            return on_sheet(condition, book_entry)
        case At(scope=Scope.UNIT):
            return unit is not None and _holds(condition.inner, unit, unit)
    raise _NeedsAnArmyError

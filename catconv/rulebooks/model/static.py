"""Static conditions: those that the statsheets settle by themselves, with no roster at hand."""

from __future__ import annotations

from catconv.rulebooks.model.book import BookEntry, entries_offered
from catconv.rulebooks.model.language import At, Condition, Is, Joined, Not, OnSheet, Scope
from catconv.rulebooks.model.written import WrittenValue


class _NeedsARosterError(Exception):
    """The condition is not static."""


def holds_statically(condition: Condition, entry: BookEntry, unit: BookEntry | None, written: WrittenValue) -> bool:
    """Return whether an entry in this unit meets a condition. One that needs a roster is an error at `written`."""
    try:
        return _holds(condition, entry, unit)
    except _NeedsARosterError:
        raise written.error(
            "only names, `not`, `any`, `all`, `unit`, `starts with` and `offered` can be asked here; "
            "what depends on the army is a rule"
        ) from None


def is_on_sheet(condition: OnSheet, entry: BookEntry) -> bool:
    """Return whether an entry's statsheet has what the condition asks for. A unit's sheet includes its models'."""
    listed = []
    for parent in (entry, *entry.models):
        if condition.offered:
            listed += entries_offered(parent.option_lines)
        else:
            listed += parent.equipment_entries
    return any(_holds(condition.inner, item, None) for item in listed)


def is_static(condition: Condition) -> bool:
    """Return whether a condition asks only about the subject's own names and statsheet."""
    match condition:
        case Not() | OnSheet():
            return is_static(condition.inner)
        case Joined():
            return all(map(is_static, condition.parts))
    return isinstance(condition, Is)


def _holds(condition: Condition, entry: BookEntry, unit: BookEntry | None) -> bool:
    match condition:
        case Is():
            return not condition.names.isdisjoint(entry.names)
        case Not():
            return not _holds(condition.inner, entry, unit)
        case Joined(every=True):
            return all(_holds(part, entry, unit) for part in condition.parts)
        case Joined():
            return any(_holds(part, entry, unit) for part in condition.parts)
        case OnSheet():
            return is_on_sheet(condition, entry)
        case At(scope=Scope.UNIT):
            return unit is not None and _holds(condition.inner, unit, unit)
    raise _NeedsARosterError

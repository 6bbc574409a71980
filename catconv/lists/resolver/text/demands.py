"""Meet the minimums inside a unit that depend on the rest of the army, once all of that stands.

A Captain must be the warlord unless another is        he is not made one beside that other
The relic `Old Scope` needs `Old Scope upgrade`        a gun that can have it gets that marker, which no app prints
"""

from collections.abc import Iterable, Iterator

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_setting
from catconv.engine.amounts import is_out_of_view, lack_of
from catconv.engine.logic.constraints import count_for, limit_of
from catconv.engine.logic.scopes import scope_of
from catconv.engine.members import Member, SelectionState
from catconv.engine.roster import RosterState
from catconv.findings import Severity
from catconv.lists.placement import ASSUMED, Placer
from catconv.names import singular

_ARMY_SCOPES = ("force", "roster")


def settle_demands(roster: RosterState, placer: Placer) -> None:
    """Take back the defaults that the finished army does not demand, and add the markers that it does."""
    for unit in list(roster.below(deep=False)):
        if is_setting(unit.entry):
            continue
        for selection in list(unit.selections):
            if not placer.filler.is_written(selection) and _depends_on_the_army(selection.entry):
                _drop_unless_demanded(selection, placer)
        _add_markers(unit, placer)


def _depends_on_the_army(entry: Entry) -> bool:
    """Return whether an entry is optional but for a modifier that looks beyond its unit."""
    if any(minimum.value > 0 for minimum in entry.minimums):
        return False
    modifiers = [modifier for minimum in entry.minimums for modifier in entry.modifiers.get(minimum.id, ())]
    return any(query.scope in _ARMY_SCOPES for modifier in modifiers for query in modifier.queries)


def _drop_unless_demanded(default: SelectionState, placer: Placer) -> None:
    """Remove a default, and let the unit have it again only if the army as it now stands asks for it."""
    unit, option, amount = default.parent, default.option, int(default.amount)
    default.detach()
    unit.roster.settle()
    if _is_lacking(unit, option) or any(lack_of(unit, group) for group in option.groups):
        placer.finish(placer.new(unit, option, amount))


def _add_markers(unit: SelectionState, placer: Placer) -> None:
    """Give each marker that the unit lacks to the first of its selections that can have it.

    A marker's name is that of something which the unit has, and one word more.
    """
    chosen = {singular(selection.entry.name) for selection in unit.below()}
    for bearer in list(unit.below()):
        for option in _markers_in(bearer.offer.defaulted):
            if singular(option.name.rpartition(" ")[0]) not in chosen:
                continue
            if not _is_lacking(bearer, option) or is_out_of_view(bearer, option):
                continue
            if bearer.amount > 1:
                placer.split(bearer, kept=1)
            placer.new(bearer, option, 1)
            unit.roster.settle()
            message = f"{unit.entry.name}: {option.name!r} was taken to be on its {bearer.entry.name!r}"
            placer.report(ASSUMED, message, unit.line, Severity.NOTE)


def _markers_in(options: Iterable[EntryOption]) -> Iterator[EntryOption]:
    """Yield the options that are free and empty, and that only a modifier can demand."""
    for option in options:
        entry = option.entry
        if entry.is_group:
            yield from _markers_in(option.defaulted)
        elif any(minimum.id in entry.modifiers for minimum in entry.minimums) and _is_free_and_empty(entry):
            yield option


def _is_free_and_empty(entry: Entry) -> bool:
    return not (entry.children or entry.infos or any(entry.costs.values()) or entry.modified_costs)


def _is_lacking(bearer: Member, option: EntryOption) -> bool:
    """Return whether a minimum of an option is not met."""
    candidate = bearer.candidate(option)
    for minimum in option.entry.minimums:
        limit = limit_of(minimum, candidate)
        scope = scope_of(candidate, minimum.scope) if limit else None
        if limit and scope is not None and (count_for(minimum, candidate, scope) or 0) < limit:
            return True
    return False

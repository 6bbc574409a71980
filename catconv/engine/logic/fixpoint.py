"""Categories and costs, which conditions read and modifiers change: evaluated until they stop moving."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from catconv.data.entries import Entry
from catconv.engine.logic.modifiers import Applied, applied, applied_to, held, number_after
from catconv.exact import Number

if TYPE_CHECKING:
    from catconv.engine.members import ForceState, SelectionState
    from catconv.engine.roster import RosterState

_MOST_PASSES = 100


def settle_categories(roster: RosterState) -> None:
    everyone = "category" in roster.scoped_holders
    pending = [s for s in roster.below() if everyone or s.option.has_category_modifiers or s.recategorised]
    for _ in range(_MOST_PASSES):
        moved = [selection for selection in pending if categorise(selection)]
        if not moved:
            return
        roster.sent.clear()
    roster.unevaluated.loop(moved[0], "categories")


def categorise(selection: SelectionState) -> bool:
    """Work out one selection's categories from the roster as it stands, and say whether they changed."""
    before = selection.category_ids, selection.primary
    categories, primary = _modified(selection.entry, selection.entry.primary, _category_steps(selection))
    for option in reversed(selection.option.groups):
        steps = applied_to(selection.parent.group(option), "category") if "category" in option.entry.modifiers else ()
        categories.update(_modified(option.entry, None, steps)[0])
    after = tuple(categories), primary
    if after != (selection.category_ids, selection.primary):
        selection.recategorise(*after)
    return after != before


def _category_steps(selection: SelectionState) -> list[Applied]:
    """A modifier such as "become the leader if there is none yet" would undo itself, so it does not see its own work.

    The selection's other modifiers do: they may well ask whether it is the leader.
    """
    modifiers = held(selection, "category")
    current, primary, written = selection.category_ids, selection.primary, selection.option.categories
    circular = [item for item in modifiers if item[0].is_circular]
    own_work = {modifier.value for modifier, _ in circular}.intersection(set(current).symmetric_difference(written))
    if not own_work:
        return applied(modifiers)
    undone = tuple(id for id in dict.fromkeys((*current, *written)) if id in (written if id in own_work else current))
    selection.recategorise(undone, selection.entry.primary if primary in own_work else primary)
    decided = {item: applied([item]) for item in circular}
    selection.recategorise(current, primary)
    return [step for item in modifiers for step in (decided[item] if item in decided else applied([item]))]


def _modified(entry: Entry, primary: str | None, steps: Iterable[Applied]) -> tuple[dict[str, None], str | None]:
    categories = dict.fromkeys(entry.categories)
    for modifier, _, _ in steps:
        kind, id = modifier.type, modifier.value
        if kind in ("add", "set-primary"):
            categories[id] = None
        elif kind == "remove":
            categories.pop(id, None)
        if kind == "set-primary":
            primary = id
        elif kind in ("remove", "unset-primary") and primary == id:
            primary = None
    return categories, primary


def settle_costs(roster: RosterState) -> None:
    """Start from the data's costs and go on to a fixed point.

    Each pass reads only the pass before it, so the order of the selections does not matter.
    """
    members: list[ForceState | SelectionState] = [*roster.all_forces(), *roster.below()]
    for member in members:
        member.unit_costs = member.entry.costs
    sent = _sent_cost_types(roster)
    pending = [member for member in members if sent or member.entry.modified_costs]
    for _ in range(_MOST_PASSES):
        roster.costs_were_read = False
        priced = [(member, unit_costs(member, sent)) for member in pending]
        moved = [(member, costs) for member, costs in priced if costs != member.unit_costs]
        for member, costs in moved:
            member.unit_costs = costs
        if moved and roster.costs_were_read:
            roster.memo.clear()
        else:
            return
    roster.unevaluated.loop(moved[0][0], "costs")


def reprice_once(roster: RosterState) -> None:
    """BattleScribe's one pass after an edit: in order, children first, reading the costs as they stand."""
    sent = _sent_cost_types(roster)
    for member in (member for force in roster.all_forces() for member in _children_first(force)):
        costs = unit_costs(member, sent)
        if costs != member.unit_costs:
            member.unit_costs = costs
            roster.memo.clear()


def _children_first(parent: ForceState | SelectionState) -> Iterator[ForceState | SelectionState]:
    for selection in parent.selections:
        yield from _children_first(selection)
    yield parent


def _sent_cost_types(roster: RosterState) -> tuple[str, ...]:
    return tuple(field for field in roster.scoped_holders if field in roster.cost_types)


def unit_costs(member: ForceState | SelectionState, sent: tuple[str, ...] = ()) -> dict[str, Number]:
    """The cost of one, after modifiers. A cost that the entry lacks starts at 0."""
    costs = written = member.entry.costs
    for cost_type in (*member.entry.modified_costs, *sent):
        if steps := applied_to(member, cost_type):
            costs = {**costs, cost_type: number_after(written.get(cost_type, 0), steps)}
    return costs

"""Work out categories and costs. Conditions read them and modifiers change them, so they may depend on each other.

The answer is a fixed point: the modifiers are evaluated again and again, until a pass changes nothing.

A Tank costs 40 pts, and has "set pts to 60". A Crew costs 10, and has "set pts to 5 if the force has at least 50 pts
of Tank". Every pass starts each cost from the written one, and its conditions read the costs of the pass before:

              Tank   Crew
    written    40     10
    pass 1     60     10     the Crew saw a Tank of 40
    pass 2     60      5     the Crew saw a Tank of 60
    pass 3     60      5     nothing changed, so the total is 65

No pass sees its own results, so the order of the selections does not matter. If no condition reads a cost, as in most
rosters, one pass is enough. That is New Recruit's way. After an edit BattleScribe makes a single pass in order
(`reprice_once`), so there the order can matter.

Categories are settled first, in passes too, but there a change is seen at once by the selections that follow. So if two
Heroes each have "become the Leader if there is no Leader", the first becomes it and the second does not. If
a category's condition reads a cost, the roster is priced with the categories as they stand, and again once they change.

Some logic has no fixed point, such as "set pts to 0 if I cost at least 10" on a cost of 10. After 100 passes it is
recorded as unevaluated: the costs of the last pass stay, and the roster is not legal.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from catconv.budget import spend
from catconv.data.entries import Entry
from catconv.engine.logic.modifiers import AppliedModifier, applicable, applied_to, modifiers_on, number_after
from catconv.engine.places import SLOT, Place
from catconv.exact import Number

if TYPE_CHECKING:
    from catconv.engine.members import Member, SelectionState
    from catconv.engine.roster import RosterState

_MOST_PASSES = 100


def settle_categories(roster: RosterState) -> None:
    """Work out the categories of every selection, until none changes."""
    selections = roster.below()
    # A scoped modifier can change any selection's categories. Without one, few selections need a look.
    if "category" not in roster.scoped_holders:
        selections = [each for each in selections if each.option.has_category_modifiers or each.recategorised]

    for _ in range(_MOST_PASSES):
        changed = []
        for selection in selections:
            if categorise(selection):
                changed.append(selection)
        if not changed:
            return
        # A scope can be a category, so the origins of scoped modifiers may have moved.
        roster.scoped_by_origin.clear()
    roster.unevaluated.add_unsettled(changed[0], "categories")


def categorise(selection: SelectionState) -> bool:
    """Work out one selection's categories from the roster as it stands, and return whether they changed."""
    spend(10)
    own_steps = _category_steps(selection)
    if not (own_steps or selection.recategorised or selection.option.has_category_modifiers):
        return False
    categories, primary = _categories_after(selection.entry, own_steps)
    for group in reversed(selection.option.groups):
        steps: Iterable[AppliedModifier] = ()
        if "category" in group.entry.modifiers:
            steps = applied_to(selection.parent.group(group), "category")
        # A group gives its categories to what is chosen from it, but never a primary one.
        inherited, _ = _categories_after(group.entry, steps)
        categories.update(inherited)

    category_ids = tuple(categories)
    if category_ids == selection.category_ids and primary == selection.primary:
        return False
    selection.recategorise(category_ids, primary)
    return True


def _category_steps(selection: SelectionState) -> list[AppliedModifier]:
    """Return the modifiers of a selection's categories whose conditions pass.

    A circular one, such as "become the Leader if there is no Leader", would see its own result and undo it on every
    pass. So it is evaluated with that result taken back. The others see the selection as it is: they may well ask
    whether it is the Leader.
    """
    modifiers = modifiers_on(selection, "category")
    if not modifiers:
        return []
    circular = [(modifier, holder) for modifier, holder in modifiers if modifier.is_circular]
    current = selection.category_ids
    changed_ids = set(current).symmetric_difference(selection.option.categories)
    own_results = {modifier.value for modifier, _ in circular if modifier.value in changed_ids}
    if not own_results:
        return applicable(modifiers)

    primary = selection.primary
    _take_back(selection, own_results)
    circular_steps = {placed: applicable([placed]) for placed in circular}
    selection.recategorise(current, primary)

    steps = []
    for placed in modifiers:
        if placed in circular_steps:
            steps += circular_steps[placed]
        else:
            steps += applicable([placed])
    return steps


def _take_back(selection: SelectionState, changed_ids: set[str]) -> None:
    """Undo these changes to a selection's categories: drop those that it gained, and restore those that it lost."""
    kept = [id for id in selection.category_ids if id not in changed_ids]
    restored = [id for id in selection.option.categories if id in changed_ids]
    primary = selection.primary
    if primary in changed_ids:
        primary = selection.entry.primary
    selection.recategorise((*kept, *restored), primary)


def _categories_after(entry: Entry, steps: Iterable[AppliedModifier]) -> tuple[dict[str, None], str | None]:
    """Return an entry's category ids, in order, and its primary one, after these modifiers."""
    categories = dict.fromkeys(entry.categories)
    primary = entry.primary
    for modifier, _, _ in steps:
        id = modifier.value
        if modifier.type == "add":
            categories[id] = None
        elif modifier.type == "set-primary":
            categories[id] = None
            primary = id
        elif modifier.type == "remove":
            categories.pop(id, None)
            if primary == id:
                primary = None
        elif modifier.type == "unset-primary" and primary == id:
            primary = None
    return categories, primary


def has_modified_costs(roster: RosterState) -> bool:
    """Return whether any modifier in a roster can change a cost."""
    if _scoped_cost_types(roster):
        return True
    return any(member.entry and member.entry.modified_costs for member in roster.priced_below())


def settle_costs(roster: RosterState) -> None:
    """Work out the costs of every force, slot and selection, starting from the written ones, until none changes."""
    scoped_types = _scoped_cost_types(roster)
    members = []
    for member in roster.priced_below():
        assert member.entry is not None
        member.unit_costs = member.entry.costs
        # A scoped modifier can change any member's costs. Without one, few members need a look.
        if scoped_types or member.entry.modified_costs:
            members.append(member)

    for _ in range(_MOST_PASSES):
        roster.costs_were_read = False
        changes = []
        for member in members:
            costs = unit_costs(member, scoped_types)
            if costs != member.unit_costs:
                changes.append((member, costs))
        # Stored only now, so that every condition of this pass has read the pass before.
        for member, costs in changes:
            member.unit_costs = costs
        if not changes or not roster.costs_were_read:
            return
        roster.clear_memo()
    unsettled, _ = changes[0]
    roster.unevaluated.add_unsettled(unsettled, "costs")


def reprice_once(roster: RosterState) -> None:
    """Make BattleScribe's one pass after an edit: in order, children first, each reading the costs as they stand."""
    scoped_types = _scoped_cost_types(roster)
    for force in roster.all_forces():
        for member in _children_first(force):
            costs = unit_costs(member, scoped_types)
            if costs != member.unit_costs:
                member.unit_costs = costs
                roster.clear_memo()


def _children_first(parent: Member) -> Iterator[Place]:
    for selection in parent.selections:
        yield from _children_first(selection)
    yield from parent.priced_slots
    yield parent


def _scoped_cost_types(roster: RosterState) -> tuple[str, ...]:
    """Return the ids of the cost types that a scoped modifier in the roster changes."""
    return tuple(field for field in roster.scoped_holders if field in roster.cost_types)


def unit_costs(member: Place, scoped_types: tuple[str, ...] = ()) -> dict[str, Number]:
    """Return the cost of one of a member after modifiers, by id. A cost that the entry lacks starts at 0."""
    assert member.entry is not None
    written = member.entry.costs
    costs = written
    for cost_type in member.entry.modified_costs + scoped_types:
        steps = cost_steps(member, cost_type)
        if steps:
            # A new dictionary, since the written one belongs to the entry.
            costs = costs | {cost_type: number_after(written.get(cost_type, 0), steps)}
    return costs


def cost_steps(place: Place, cost_type: str) -> Sequence[AppliedModifier]:
    """Return the modifiers that change one cost of a place as the roster stands, in order."""
    steps = applied_to(place, cost_type)
    if place.kind is SLOT:
        # A scoped modifier that names the category is for the selections which have it.
        return [step for step in steps if not step.modifier.scope]
    return steps

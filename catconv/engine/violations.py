"""Every rule of the data that a roster breaks, with its evidence."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.logic import Association, Constraint, Modifier
from catconv.data.options import EntryOption
from catconv.engine.logic import counts
from catconv.engine.logic.conditions import located, passes
from catconv.engine.logic.constraints import count_for, is_plainly_kept, limit_of, scope_for
from catconv.engine.logic.modifiers import applied_to, is_hidden
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.engine.places import Group, Place, Slot
from catconv.engine.roster import RosterState
from catconv.exact import Number

MESSAGE_FIELDS = ("error", "warning", "info")


class Violation(NamedTuple):
    """One broken rule.

    `kind` is `min`, `max`, `hidden`, `cost-limit`, `association`, or the `error`, `warning` or `info` of a modifier.
    `holder` is the place that has the rule: a selection (of number 0 if it is only on offer), group, slot, force or
    the roster. `scope` is the place in which the `actual` count was taken, or for `hidden` the place that is hidden.
    `overlooked` marks a rule that the data states and that the roster's app does not enforce.
    """

    kind: str
    holder: Place
    scope: Place
    rule: Constraint | Modifier | Association | None = None
    limit: Number = 0
    actual: Number = 0
    cost_type: str = ""
    overlooked: bool = False

    @property
    def is_error(self) -> bool:
        return not self.overlooked and self.kind not in ("warning", "info")


def violations(roster: RosterState) -> list[Violation]:
    """In the order of the roster. Rules that could not be evaluated are left in `roster.troubles`."""
    inspection = _Inspection(roster)
    totals = roster.total_costs_by_id()
    for cost_type, limit in roster.cost_limits.items():
        if (total := totals.get(cost_type, 0)) > limit:
            inspection.found[cost_type] = Violation("cost-limit", roster, roster, None, limit, total, cost_type)
    inspection.forces(roster)
    return list(inspection.found.values())


def violations_in(selection: SelectionState) -> list[Violation]:
    """Those that one selection, the groups around it and everything in it hold."""
    inspection = _Inspection(selection.roster)
    for group in selection.option.groups:
        inspection.holder(selection.parent.group(group))
    inspection.selection(selection)
    return list(inspection.found.values())


class _Inspection:
    """One walk over a roster. A constraint is reported once for each scope, not once for each selection."""

    def __init__(self, roster: RosterState) -> None:
        roster.price()
        self.app = roster.app
        self.scoped_holders = roster.scoped_holders
        self.found: dict[object, Violation] = {}
        self.messages_are_sent = any(field in roster.scoped_holders for field in MESSAGE_FIELDS)

    def forces(self, parent: RosterState | ForceState) -> None:
        for force in parent.forces:
            if is_hidden(force):
                self.found["hidden", force] = Violation("hidden", force, force, overlooked=True)
            self.holder(force)
            self.slots(force)
            self.contents(force)
            if self.app.checks_absent_forces_and_deep_minimums:
                self.deep_minimums(force)
            self.forces(force)
        self.absent_forces(parent)

    def absent_forces(self, parent: RosterState | ForceState) -> None:
        offered: Iterable[Entry] = parent.entry.forces if parent.entry else parent.roster.game.system.force_entries
        if parent.entry is None and parent.forces:
            offered = (entry for force in parent.forces for entry in force.catalogue.force_entries)
        present = {force.entry.path for force in parent.forces}
        for entry in dict.fromkeys(offered):
            if entry.minimums and entry.path not in present:
                absent = ForceState(parent, entry)
                rules = (rule for rule in entry.minimums if rule.field == "forces")
                overlooked = not self.app.checks_absent_forces_and_deep_minimums
                self.constraints(absent, rules, selected=False, overlooked=overlooked)

    def slots(self, force: ForceState) -> None:
        for entry in (*force.entry.slots.values(), *force.entry.repeated_slots):
            if entry.constraints or entry.modifiers:
                slot = Slot(force, entry.id, entry) if entry in force.entry.repeated_slots else force.slot(entry.id)
                if not is_hidden(slot) or slot.selections:
                    self.holder(slot)
                else:  # Selections that stand elsewhere may still have the category.
                    self.constraints(slot, (rule for rule in entry.constraints if rule.is_max), overlooked=True)
        present = counts.tally_of(force.roster, deep=True, child_forces=True)
        for category in force.catalogue.limited_categories:
            if category.id in force.entry.slots:
                continue
            if category.minimums or category.id in present:
                wide = (rule for rule in category.constraints if rule.scope in ("force", "roster"))
                self.constraints(force.slot(category.id), wide, can_hide=False)

    def contents(self, parent: Member) -> None:
        selected: set[EntryOption] = set()
        for selection in parent.selections:
            for group in selection.option.groups:
                if group not in selected:
                    selected.add(group)
                    self.holder(parent.group(group))
            selected.add(selection.option)
            self.selection(selection)
        if watched := parent.offer.watched:
            self.unselected(parent, watched, selected, set())

    def selection(self, selection: SelectionState) -> None:
        self.hidden(selection)
        self.holder(selection)
        if selection.associations:
            self.associations(selection)
        self.contents(selection)

    def holder(self, place: Place) -> None:
        entry = place.entry
        assert entry is not None
        if entry.constraints:
            self.constraints(place, entry.constraints)
        if self.messages_are_sent or not entry.modifiers.keys().isdisjoint(MESSAGE_FIELDS):
            for field in MESSAGE_FIELDS:
                for step in applied_to(place, field):
                    self.found[step.modifier, place] = Violation(field, place, step.holder, step.modifier)

    def unselected(
        self, parent: Member, options: Iterable[EntryOption], selected: set[EntryOption], seen: set[Entry]
    ) -> None:
        for option in options:
            entry = option.entry
            if option in selected:
                if entry.is_group:
                    self.unselected(parent, option.watched, selected, seen)
            elif not entry.is_group:
                if entry.may_be_required or any(rule.id in self.scoped_holders for rule in entry.minimums):
                    self.offered(parent.candidate(option))
            elif entry not in seen and not is_hidden(group := parent.group(option)):
                seen.add(entry)
                self.constraints(group, entry.minimums, selected=False, can_hide=False)
                self.unselected(parent, option.watched, selected, seen)

    def offered(self, candidate: SelectionState) -> None:
        if candidate.parent is not candidate.force or _is_offered_at_root(candidate):
            self.constraints(candidate, candidate.entry.minimums, selected=False)

    def deep_minimums(self, force: ForceState) -> None:
        """A minimum for the whole force or roster holds even if nothing above its entry is selected."""
        for requirement in force.catalogue.requirements:
            rule = requirement.constraint
            scope = force if rule.scope == "force" else force.roster
            if not requirement.modified and counts.total(rule, scope, requirement.entry_id) >= rule.value:
                continue
            for way in requirement.ways(force.offer):
                if holder := _end_of(way, force):
                    self.constraints(holder, (rule,), selected=False)
                    break

    def hidden(self, selection: SelectionState) -> None:
        """Each app minds either a hidden group or a hidden slot, and overlooks the other."""
        parent, by_group = selection.parent, self.app.hides_by_group_not_slot
        root = parent is selection.force
        if is_hidden(selection) or (root and selection.has_lost_its_slot):
            self.hides(selection, selection, True)
        for option in selection.option.groups:
            if is_hidden(group := parent.group(option)):
                self.hides(group, selection, by_group)
        if root and in_hidden_slot(selection):
            self.hides(selection.force.slot(selection.primary), selection, not by_group)

    def hides(self, culprit: Place, selection: SelectionState, minded: bool) -> None:
        overlooked = not minded or self.is_unchecked(selection)
        self.report(("hidden", selection), Violation("hidden", selection, culprit, overlooked=overlooked))

    def report(self, key: object, violation: Violation) -> None:
        """The first for a key stands, unless it is overlooked and a later one is not."""
        if key not in self.found or (self.found[key].overlooked and not violation.overlooked):
            self.found[key] = violation

    def is_unchecked(self, place: Place) -> bool:
        """BattleScribe looks at root entries slot by slot, and so misses those without a category."""
        uncategorised = isinstance(place, SelectionState) and place.parent is place.force and not place.category_ids
        return uncategorised and not self.app.checks_uncategorised_entries

    def constraints(
        self,
        holder: Place,
        rules: Iterable[Constraint],
        selected: bool = True,
        can_hide: bool = True,
        overlooked: bool = False,
    ) -> None:
        for rule in rules:
            limit = limit_of(rule, holder)
            if limit is None or (limit <= 0 and not rule.is_max and rule.field == "selections"):
                continue
            if is_plainly_kept(rule, holder, limit):
                continue
            scope = scope_for(rule, holder)
            kind = self.breach(rule, holder, scope, limit, selected, can_hide, overlooked)
            if not kind and not rule.shared and selected and not rule.is_min and self.app.unshared_narrows_scope:
                self.breach(rule, holder, located(rule, holder), limit, selected, can_hide, True)

    def breach(
        self,
        rule: Constraint,
        holder: Place,
        scope: Place | None,
        limit: Number,
        selected: bool,
        can_hide: bool,
        overlooked: bool,
    ) -> str | None:
        count = None if scope is None else count_for(rule, holder, scope)
        if scope is None or count is None:
            return None
        if count < limit and rule.is_min:
            if can_hide and is_hidden(holder):
                return None
            kind = "min"
        elif count > limit and rule.is_max and selected:
            kind = "max"
            if holder.kind == "selection" and not self.app.checks_maximum_of_hidden and is_hidden(holder):
                overlooked = True
        else:
            return None
        if rule.scope == "parent" and self.is_unchecked(holder):
            overlooked = True
        if rule.field == "forces" and holder.kind == "selection" and self.app.defaults_from_forces_minimum:
            overlooked = True
        key = rule, scope, None if rule.shared or holder.kind == "slot" else holder.entry_id
        self.report(key, Violation(kind, holder, scope, rule, limit, count, overlooked=overlooked))
        return kind

    def associations(self, holder: SelectionState) -> None:
        """An export need not say whom it points at, so only the targets that it names are judged."""
        for id, rule in holder.entry.associations.items():
            targets = [target for named, target in holder.associations if named == id]
            too_many = rule.most is not None and 0 <= rule.most * holder.number < len(targets)
            unfit = next((target for target in targets if not _fits(rule, holder, target)), None)
            if unfit or too_many or 0 < len(targets) < rule.fewest:
                limit = rule.most if too_many and rule.most is not None else rule.fewest
                self.found[rule, holder] = Violation("association", holder, unfit or holder, rule, limit, len(targets))


def _fits(rule: Association, holder: SelectionState, target: SelectionState) -> bool:
    scope = located(rule, holder)
    return (
        scope is not None
        and target in _candidates(rule, scope)
        and (rule.child or "any") in target.ids
        and not is_hidden(target)
        and all(passes(test, holder if rule.from_holder else target, holder) for test in rule.tests)
    )


def _candidates(rule: Association, scope: Place) -> set[SelectionState]:
    memo = scope.roster.memo
    if (rule, scope) not in memo:
        memo[rule, scope] = set(scope.below(*counts.depth_of(rule, scope)))
    found: set[SelectionState] = memo[rule, scope]
    return found


def in_hidden_slot(selection: SelectionState) -> bool:
    force = selection.force
    has_slot = selection.parent is force and selection.primary in force.entry.slots
    return has_slot and is_hidden(force.slot(selection.primary))


def _is_offered_at_root(candidate: SelectionState) -> bool:
    slot = candidate.force.slot(candidate.primary)
    return candidate.force.has_slot_for(candidate) and not (is_hidden(slot) and not slot.selections)


def _end_of(way: tuple[EntryOption, ...], force: ForceState) -> Group | SelectionState | None:
    """The place at the end of a chain of options, unless something on the way is hidden."""
    parent: Member = force
    place: Group | SelectionState | None = None
    for option in way:
        place = parent.at(option)
        if is_hidden(place):
            return None
        if isinstance(place, SelectionState):
            if parent is force and not _is_offered_at_root(place):
                return None
            parent = place
    return place

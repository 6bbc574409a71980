"""Say whether a roster breaks a rule, by walking its tree. It uses none of the engine's scopes, tallies or checks.

Where the apps count in different ways, it takes the count that is kinder to the roster.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from catconv.engine.apps import NEW_RECRUIT
from catconv.engine.logic.constraints import limit_of
from catconv.engine.logic.modifiers import is_hidden
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.engine.places import Slot
from catconv.engine.roster import RosterState
from tests.engine.sweep.rules import Counted, Holder

TYPES = {"unit": {"unit"}, "model": {"model"}, "upgrade": {"upgrade"}, "model-or-unit": {"model", "unit"}}


class Scope(NamedTuple):
    """What stands directly in a scope. `owner` is the roster, force or selection in which that is."""

    owner: RosterState | Member
    selections: Sequence[SelectionState]
    forces: Sequence[ForceState] = ()


def whole(owner):
    return Scope(owner, owner.selections, owner.forces)


def lineage(member):
    """Yield a member, then those above it and the roster."""
    while member is not None:
        yield member
        member = member.parent


def with_descendants(selections):
    for selection in selections:
        yield selection
        yield from with_descendants(selection.selections)


def forces_below(forces):
    for force in forces:
        yield force
        yield from forces_below(force.forces)


def selections_in(roster):
    for force in forces_below(roster.forces):
        yield from with_descendants(force.selections)


def is_a(member, id):
    """Return whether a force or selection is what an id or a word means."""
    if id == "any" or id in member.entry.ids:
        return True
    if isinstance(member, ForceState):
        return False
    in_group = any(group.entry.id == id for group in member.option.groups)
    return in_group or id in member.category_ids or member.entry.type in TYPES.get(id, ())


def associated_with(selection):
    """Return the selections at which it points, and those that point at it."""
    found = [target for _, target in selection.associations]
    for other in selections_in(selection.roster):
        if any(target is selection for _, target in other.associations):
            found.append(other)
    return found


def joined_unit(selection):
    joined = [selection]
    for member in joined:
        joined += [other for other in associated_with(member) if other not in joined]
    return joined


class Site:
    """A rule in one place of a roster.

    `parent` has the entry or group on offer, or holds the force; for a category it is the force, or the selection that
    the rule names as its scope.
    """

    def __init__(self, target, parent):
        self.target = target
        self.rule = target.rule
        self.entry = target.entry
        self.parent = parent
        self.roster = parent.roster
        self.is_new_recruit = self.roster.app is NEW_RECRUIT
        self.of_category = self.rule.kind.holder in (Holder.CATEGORY, Holder.CATEGORY_LINK)
        self.of_force = self.rule.kind.holder is Holder.FORCE
        self.option = None
        if not self.of_category and not self.of_force:
            self.option = target.route[-1]

    def instances(self):
        """Return the forces or selections in the parent that are of the rule's entry, or from its group."""
        if self.of_force:
            return [force for force in self.parent.forces if force.entry.path == self.entry.path]
        if self.of_category:
            return []
        return [each for each in self.parent.selections if self.option in (each.option, *each.option.groups)]

    def itself(self):
        """Return the force or selection that carries the rule, if there is one."""
        if self.entry.is_group:
            return None
        return next(iter(self.instances()), None)

    def scope(self):
        """Return the rule's scope, or None if the roster has no such place."""
        name = self.rule.scope
        itself = self.itself()
        chain = list(lineage(itself or self.parent))
        if name == "roster":
            return whole(self.roster)
        if name == "parent":
            return whole(self.parent)
        if name == "self" and self.entry.is_group:
            return Scope(self.parent, self.instances())
        if name == "self" and self.of_category:
            return self._slot(self.entry.id)
        if name == "self":
            return itself and whole(itself)
        if name == "primary-category" and self.of_category:
            return self._slot(self.entry.id)

        selections = [each for each in chain if isinstance(each, SelectionState)]
        forces = [each for each in chain if isinstance(each, ForceState)]
        if name in ("force", "primary-catalogue"):
            return whole(forces[0]) if forces else None
        if name == "root-entry":
            return whole(selections[-1]) if selections else None
        if name == "primary-category":
            return self._slot(selections[-1].primary) if selections else None
        if name in TYPES:
            typed = [each for each in selections if each is not itself and each.entry.subtype in TYPES[name]]
            return whole(typed[0]) if typed else None
        return self._scope_with_id(name, chain[:-1])

    def _scope_with_id(self, id, members):
        # Each member with the groups in it through which the way leads down to the rule.
        groups = ()
        if self.option:
            groups = (*self.option.groups, self.option) if self.entry.is_group else self.option.groups
        for member in members:
            if member is not self.itself():
                for group in groups:
                    if id in group.entry.ids:
                        return Scope(member, [each for each in member.selections if group in each.option.groups])
            is_selection = isinstance(member, SelectionState)
            if id in member.entry.ids or (is_selection and id in member.category_ids):
                return whole(member)
            groups = member.option.groups if is_selection else ()
        if self.parent.force and id in self.parent.force.entry.slots:
            return self._slot(id)
        return None

    def _slot(self, id):
        force = self.parent.force
        return Scope(force, [each for each in force.selections if each.primary == id])

    def counted(self):
        """Return the forces or selections that the rule counts, or whose costs it sums."""
        scope = self.scope()
        counted = self.rule.kind.counted
        child = self.rule.node.get("childId")
        if scope is None:
            return []
        if counted is Counted.TARGETS:
            return [target for association, target in self.itself().associations if association.node == self.rule.node]
        if counted is Counted.ASSOCIATIONS:
            return [each for each in associated_with(scope.owner) if is_a(each, child or "any")]
        if counted is Counted.FORCES:
            return [force for force in self._forces_seen(scope) if is_a(force, child or self.entry.id)]

        matches = [each for each in self._selections_seen(scope) if self._is_subject(each)]
        descends = self.is_new_recruit or self.rule.is_min or self.rule.node.flag("includeChildSelections")
        if self.sums_costs and descends:
            return list(dict.fromkeys(with_descendants(matches)))
        return matches

    @property
    def sums_costs(self):
        return self.rule.node.get("field") not in ("selections", "forces", "associations", "")

    def _forces_seen(self, scope):
        if self.rule.node.flag("includeChildForces"):
            return list(forces_below(scope.forces))
        forces = list(scope.forces)
        if scope.owner is self.roster and self.is_new_recruit:
            for force in scope.forces:
                forces += force.forces
        return forces

    def _selections_seen(self, scope):
        node = self.rule.node
        is_deep = node.flag("includeChildSelections")
        selections = list(scope.selections)
        if node.flag("traverseAssociationGroup"):
            for other in joined_unit(scope.owner)[1:]:
                selections += other.selections

        forces = ()
        if scope.owner is self.roster:
            forces = scope.forces
        implies_forces = is_deep and self.is_new_recruit and scope.owner is self.roster
        if node.flag("includeChildForces") or implies_forces:
            forces = forces_below(scope.forces)
        for force in forces:
            selections += force.selections

        if self.sums_costs and self.is_new_recruit:
            is_deep = True
        elif self.of_force and not self.sums_costs and not self.is_new_recruit:
            is_deep = False
        return list(with_descendants(selections)) if is_deep else selections

    def _is_subject(self, selection):
        node = self.rule.node
        if node.get("childId"):
            return is_a(selection, node.get("childId"))
        is_narrowed = not node.flag("shared", default=True) and not self.rule.is_min
        if self.of_force:
            if is_narrowed:
                return selection.force is self.itself()
            return any(is_a(each, self.entry.id) for each in lineage(selection.force) if each is not self.roster)
        if self.rule.scope == "self":
            return True
        if is_narrowed and self.option:
            return selection in self.instances()
        return is_a(selection, self.entry.id)

    def count(self):
        """Return what the rule compares with its limit, or None if it has nothing to compare."""
        self.roster.price()
        scope = self.scope()
        if scope is None:
            return None
        counted = self.rule.kind.counted
        cost_limit = self.roster.cost_limits.get(self.rule.cost_type)
        if counted is Counted.COST_LIMIT:
            return cost_limit
        if counted in (Counted.TARGETS, Counted.ASSOCIATIONS, Counted.FORCES):
            return len(self.counted())

        total = self._sum(self.counted())
        if counted is not Counted.SHARE:
            return Fraction(total, scope.owner.number)
        if self.rule.node.get("field").startswith("limit::"):
            return Fraction(100 * total, cost_limit) if cost_limit else None
        everything = self._sum(self._selections_seen(scope))
        return Fraction(100 * total, everything) if everything else 0

    def _sum(self, selections):
        return sum(map(self.amount_of, selections))

    def amount_of(self, member):
        """Return what a counted member adds to the count."""
        if self.sums_costs and self.rule.kind.counted is not Counted.TARGETS:
            return member.unit_costs.get(self.rule.cost_type, 0) * member.number
        return member.number

    def place(self):
        """Return the engine's place for the rule's holder, at which modifiers are evaluated."""
        if self.of_category:
            force = self.parent.force
            if self.rule.kind.holder is Holder.CATEGORY:
                return force.slot(self.entry.id)
            return Slot(force, self.entry.id, self.entry)
        if self.of_force:
            return self.itself() or ForceState(self.parent, self.entry)
        return self.itself() or self.parent.at(self.option)

    def limit(self):
        """Return the limit, or None for none. Only a modified one is asked of the engine."""
        if not self.target.is_modified:
            return self.rule.value
        self.roster.price()
        place = self.place()
        for constraint in place.entry.constraints:
            if constraint.node == self.rule.node:
                return limit_of(constraint, place)
        return None

    def is_broken(self):
        count, limit = self.count(), self.limit()
        if count is None or limit is None:
            return False
        return count < limit if self.rule.is_min else count > limit

    def is_binding(self):
        """Return whether the roster must keep the rule. What is hidden need not be taken."""
        place = self.place()
        if self.of_force:
            if self.itself() is None:
                return self.rule.kind.counted is Counted.FORCES and self.is_new_recruit and not is_hidden(place)
            return not self.rule.is_min or not is_hidden(place)
        if self.of_category:
            has_slot = self.entry.id in self.parent.force.entry.slots
            return not has_slot or not is_hidden(place)

        is_root = self.parent is self.parent.force
        if is_root and not self.entry.is_group and not self.is_new_recruit and not place.category_ids:
            return False  # BattleScribe goes slot by slot.
        if not self.rule.is_min:
            return bool(self.instances()) and (self.is_new_recruit or not is_hidden(place))
        if is_hidden(place) or self.parent.hides(self.option):
            return False
        if is_root and not self.entry.is_group:
            has_slot = place.primary is None or place.primary in self.parent.entry.slots
            return has_slot and not is_hidden(self.parent.slot(place.primary))
        return True

"""Edit a copy of a legal roster until one rule is broken, and no further."""

from itertools import cycle, islice
from math import floor

from catconv.engine import defaults, edits
from catconv.engine.attachments import attach, attaching_associations
from catconv.engine.logic.associations import Pointer
from catconv.engine.logic.targets import may_point_at
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from tests.engine.sweep.counts import Site, forces_below, lineage, selections_in
from tests.engine.sweep.rules import Counted
from tests.engine.sweep.targets import routes_from
from tests.lists.generator.choices import mend

MOST_LOOKS = 25
MOST_TRIES = 4
MOST_STEPS = 40
MOST_AT_ONCE = 5000
MOST_IDLE_STEPS = 4
MOST_CHOICES = 12
MOST_ROUTES = 400


def copy_of(roster):
    """Return a roster that is like this one, and shares no member with it."""
    twin = RosterState(roster.game, roster.name, roster.app)
    twin.cost_limits = dict(roster.cost_limits)
    twins = {roster: twin}
    for force in forces_below(roster.forces):
        twins[force] = twins[force.parent].place_force(force.entry)
    for selection in selections_in(roster):
        twins[selection] = SelectionState(twins[selection.parent], selection.option, selection.number).attach()
    for selection in selections_in(roster):
        for association, target in selection.associations:
            _associate(twins[selection], association, twins[target])
    return twin


def _associate(holder, association, target):
    holder.point((*holder.associations, Pointer(association, target)))


class Breaker:
    """Breaks the rules of one faction in copies of one roster."""

    def __init__(self, roster, faction, random):
        self.roster = roster
        self.faction = faction
        self.random = random

    def broken_sites(self, targets, most):
        """Return the sites of up to `most` of the targets, each in a copy of the roster that breaks it.

        What the roster has in view comes first, as that can be broken with nothing else wrong.
        """
        in_view = filter(self._is_in_view, targets[: MOST_LOOKS * most])
        plain = map(self._site_broken, islice(in_view, MOST_TRIES * most))
        sites = list(islice(filter(None, plain), most))
        if sites:
            return sites
        provoked = map(self._site_provoked, islice(cycle(targets), MOST_TRIES * most))
        return list(islice(filter(None, provoked), most))

    def _is_in_view(self, target):
        """Return whether the roster has a target's force, and hides nothing on the way from there."""
        if target.forces:
            return any(force.entry.path == target.forces[-1].path for force in forces_below(self.roster.forces))
        parent = self._force_for(self.roster, target.route)
        if parent is None:
            return False
        for option in target.route:
            if parent.hides(option):
                return False
            if not option.entry.is_group:
                parent = next(iter(_selected(parent, option)), None) or parent.candidate(option)
        return True

    def _site_provoked(self, target):
        """Break a rule that may apply only with a certain force or selection, after adding some that it asks about."""
        ids = target.ids_asked_about()
        forces = [self.faction.forces_by_id[id] for id in ids if id in self.faction.forces_by_id]
        if not target.forces:
            target = target._replace(forces=self.random.choice([(), *forces, *forces]))
        return self._site_broken(target, [id for id in ids if self.random.random() < 0.7])

    def _add_near(self, site, id):
        """Select the entry with an id: in the unit of a site if that offers it, or else in its force."""
        if id not in self.faction.routes_by_id or site.parent.force is None:
            return
        parent, route = site.parent.force, self.faction.routes_by_id[id]
        innermost = site.itself() or site.parent
        for member in lineage(innermost):
            if isinstance(member, SelectionState):
                routes = islice(routes_from(member.offer.options, self.random), MOST_ROUTES)
                found = next((each for each in routes if id in each[-1].entry.ids), None)
                if found:
                    parent, route = member, found
                    break
        if route[-1].entry.is_group:
            route = (*route[:-1], *islice(route[-1].walk(), 1))
        for option in route:
            parent = next(iter(_selected(parent, option)), None) or _add(parent, option)

    def _site_broken(self, target, ids_to_add=()):
        """Return the site of a target in a copy of the roster that breaks it, or None if no way was found."""
        site = self._site(copy_of(self.roster), target)
        if site is None:
            return None
        for id in ids_to_add:
            self._add_near(site, id)
        step = self._lower if target.rule.is_min else self._raise
        idle_steps = 0
        for _ in range(MOST_STEPS):
            if site.is_broken():
                return site if site.is_binding() else None
            before = site.count()
            if before is None or site.limit() is None or not step(site) or not site.parent.present:
                return None
            idle_steps += site.count() == before
            if idle_steps > MOST_IDLE_STEPS:
                return None
        return None

    def _site(self, roster, target):
        """Give the roster the forces and selections under which a rule applies, and return its site."""
        rule = target.rule
        if rule.kind.counted is Counted.SHARE and rule.cost_type not in roster.cost_limits:
            roster.set_cost_limit(rule.cost_type, roster.total_costs_by_id().get(rule.cost_type))
        parent = roster
        for entry in target.forces:
            present = [force for force in parent.forces if force.entry.path == entry.path]
            parent = present[0] if present else parent.place_force(entry)
        if target.forces and target.entry is target.forces[-1]:
            return Site(target, parent.parent)
        if not target.forces:
            parent = self._force_for(roster, target.route)
        if parent is None:
            return None

        route = target.route
        is_about_option = bool(route) and target.entry is route[-1].entry
        if not is_about_option:
            return Site(target, self._follow(parent, [option for option in route if not option.entry.is_group]))
        site = Site(target, self._follow(parent, route[:-1]))
        is_about_contents = rule.scope == "self" or rule.kind.counted is not Counted.SELECTIONS
        if not target.entry.is_group and (is_about_contents or not rule.is_min):
            self._follow(site.parent, route[-1:])
        return site

    def _force_for(self, roster, route):
        """Return a force of the faction with a place for the start of a route: best one that has it or shows it."""
        forces = [force for force in forces_below(roster.forces) if force.offer is self.faction.offer]
        self.random.shuffle(forces)
        if not route:
            return forces[0]
        root = route[0]
        roster.settle()
        forces = [force for force in forces if root.entry.is_group or force.has_slot_for(force.candidate(root))]
        forces.sort(key=lambda force: (not _selected(force, root), force.hides(root)))
        return next(iter(forces), None)

    def _follow(self, parent, route):
        """Return the selection at the end of a route, and add those that are lacking, as legal as they can be made."""
        added = []
        for option in route:
            present = _selected(parent, option)
            parent = present[0] if present else _add(parent, option)
            if not present:
                added.append(parent)
        if added and added[0].parent is parent.force and len(added) == 1:
            mend(parent, self.random)
        return parent

    def _lower(self, site):
        """Take away a part of what a rule counts, and return whether there was any."""
        rule = site.rule
        if rule.kind.counted is Counted.COST_LIMIT:
            site.roster.set_cost_limit(rule.cost_type, max(site.limit() - 1, 0))
            return True
        above = set(lineage(site.parent))
        counted = [each for each in site.counted() if each not in above and site.amount_of(each) > 0]
        if not counted:
            return False
        member = self.random.choice(counted)
        if isinstance(member, SelectionState) and member.amount > 1:
            surplus = 1
            if rule.kind.counted is Counted.SELECTIONS:
                surplus = min(floor(site.count() - site.limit()) + 1, floor(member.amount) - 1)
            member.renumber(member.number - max(surplus, 1) * member.parent.number)
        else:
            edits.remove(member)
        return True

    def _raise(self, site):
        """Add to what a rule counts, and return whether a way was found."""
        rule = site.rule
        counted = rule.kind.counted
        if counted is Counted.COST_LIMIT:
            site.roster.set_cost_limit(rule.cost_type, site.limit() + 1)
            return True
        if counted is Counted.FORCES:
            return site.of_force and bool(site.parent.place_force(site.entry))
        if counted is Counted.TARGETS:
            return self._attach_to_another(site)
        if counted in (Counted.ASSOCIATIONS, Counted.JOINED_COST):
            return self._attach_a_leader(site)

        adding = [each for each in site.counted() if site.amount_of(each) > 0]
        if not adding:
            return self._add_something_counted(site)
        member = self.random.choice(adding)
        lacking = 1
        if counted is not Counted.SHARE:
            each_adds = site.amount_of(member) / member.amount / site.scope().owner.number
            lacking = floor((site.limit() - site.count()) / each_adds) + 1
        if lacking > MOST_AT_ONCE:
            return False
        if member.parent is member.force and lacking < MOST_STEPS // 2 and counted is Counted.SELECTIONS:
            _add(member.parent, member.option)
        else:
            member.renumber(member.number + lacking * member.parent.number)
        return True

    def _add_something_counted(self, site):
        """Add the first selection that a rule would count."""
        rule = site.rule
        if site.of_force:
            parent = site.instances()[0]
            options = parent.offer.options
        elif site.of_category:
            parent = site.parent
            options = parent.offer.options
        elif site.entry.is_group:
            parent = site.parent
            options = site.option.members
        elif rule.scope == "self" or site.sums_costs:
            parent = self._follow(site.parent, [site.option])
            options = parent.offer.options
        else:
            return bool(_add(site.parent, site.option))

        routes = islice(routes_from(options, self.random), MOST_ROUTES)
        if options is self.faction.offer.options:
            routes = self.faction.routes
        route = self._choose(parent, (route for route in routes if _may_count(site, route)))
        if route:
            _add(self._follow(parent, route[:-1]), route[-1])
        return bool(route)

    def _choose(self, parent, routes):
        """Return one of the first few routes; one that starts in view, if any does."""
        routes = list(islice(routes, MOST_CHOICES))
        self.random.shuffle(routes)
        in_view = (route for route in routes if not parent.hides(route[0]))
        return next(in_view, next(iter(routes), None))

    def _attach_to_another(self, site):
        """Attach the rule's character to one more unit: one that it may join, if there is one."""
        holder = site.instances()[0]
        (association,) = [each for each in holder.option.associations if each.node == site.rule.node]
        for option in self._roots():
            unit = holder.force.place(option)
            holder.roster.price()
            is_fit = may_point_at(association, holder, unit)
            unit.detach()
            if is_fit:
                _associate(holder, association, self._add_mended(holder.force, option))
                return True
        return False

    def _attach_a_leader(self, site):
        """Attach a new character to the rule's unit, with something of the cost that the rule limits, if it does."""
        unit = site.scope().owner
        child = site.rule.node.get("childId")
        options = [option for option in self._roots() if any(each.attaches for each in option.associations)]
        if not site.sums_costs:
            options = [option for option in options if child in (*option.ids, *option.categories)]
        if not options:
            return False
        fit = (option for option in options if _may_join(option, unit))
        leader = self._add_mended(unit.force, next(fit, options[0]))
        attach(leader, unit)
        if site.sums_costs:
            routes = islice(routes_from(leader.offer.options, self.random), MOST_ROUTES)
            route = self._choose(leader, (route for route in routes if _costs(site, route[-1])))
            if route:
                _add(self._follow(leader, route[:-1]), route[-1])
        return True

    def _roots(self):
        options = list(self.faction.offer.walk())
        return self.random.sample(options, len(options))

    def _add_mended(self, force, option):
        root = _add(force, option)
        mend(root, self.random)
        return root


def _may_join(option, unit):
    leader = unit.force.place(option)
    unit.roster.price()
    is_fit = any(may_point_at(association, leader, unit) for association in attaching_associations(leader))
    leader.detach()
    return is_fit


def _costs(site, option):
    return not option.entry.is_group and option.entry.costs.get(site.rule.cost_type, 0) > 0


def _may_count(site, route):
    """Return whether the end of a route, as it is written, adds to a rule's count."""
    option = route[-1]
    if option.entry.is_group or (site.sums_costs and not _costs(site, option)):
        return False
    if site.sums_costs:
        return not site.of_category or any(site.entry.id in each.categories for each in route)
    if len(route) > 1 and not site.rule.node.flag("includeChildSelections"):
        return False
    subject = site.rule.node.get("childId")
    if site.of_category:
        subject = site.entry.id
    return not subject or subject in option.ids or subject in option.categories


def _selected(parent, option):
    return [each for each in parent.selections if each.option is option]


def _add(parent, option):
    parent.roster.settle()
    return defaults.add(parent, option, 1)

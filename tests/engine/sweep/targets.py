"""Find each rule that a faction can meet, with the forces and options that lead to it."""

from collections import defaultdict, deque
from typing import NamedTuple

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from tests.engine.sweep.rules import AN_ID, Rule, modified_in, rules_on


class Target(NamedTuple):
    """A rule on `entry`. `forces` leads down to its force, if it needs a certain one, and `route` from there on.

    The route of a category's rule leads to the selection that is its scope, if one is.
    """

    rule: Rule
    entry: Entry
    is_modified: bool
    forces: tuple[Entry, ...] = ()
    route: tuple[EntryOption, ...] = ()

    def ids_asked_about(self):
        """Return the ids in the conditions that change the rule's limit, or hide something on the way to it."""
        entries = [self.entry]
        for option in self.route:
            entries += [each.entry for each in (*option.groups, option)]
        ids = []
        for entry in entries:
            for modifier in (*entry.modifiers.get(self.rule.id, ()), *entry.modifiers.get("hidden", ())):
                ids += [query.child for query in modifier.queries]
        return list(dict.fromkeys(ids))


def routes_from(options, random):
    """Yield a route to each entry and group among and under these options, the nearest first."""
    seen = set()
    pending = deque([((), options)])
    while pending:
        above, offered = pending.popleft()
        for option in random.sample(offered, len(offered)):
            if option.entry in seen:
                continue
            seen.add(option.entry)
            route = (*above, option)
            yield route
            if option.entry.is_group:
                pending.appendleft((above, option.members))
            else:
                pending.append((route, option.entry.offer.options))


def _force_routes(entries, above=()):
    for entry in entries:
        if entry not in above:
            yield (*above, entry)
            yield from _force_routes(entry.forces, (*above, entry))


class Faction:
    """The targets of one catalogue, by kind and by whether a modifier changes their limit."""

    def __init__(self, force, random):
        catalogue = force.catalogue
        self.offer = force.offer
        self.targets = defaultdict(list)
        self.routes = list(routes_from(force.offer.options, random))
        self._modified_ids = modified_in(catalogue.reach)

        self.routes_by_id = {}
        for route in self.routes:
            self._add(route[-1].entry, route=route)
            for id in route[-1].entry.ids:
                self.routes_by_id.setdefault(id, route)

        self.forces_by_id = {}
        for forces in _force_routes(catalogue.force_entries):
            self.forces_by_id[forces[-1].id] = forces
            self._add(forces[-1], forces=forces)
            for slot in catalogue.entries_for(forces[-1].target.inside("categoryLinks")):
                for rule in rules_on(slot.link.node):
                    self._add_rule(rule, slot, forces, self.routes_by_id.get(rule.scope, ()))

        for category in catalogue.categories.values():
            for rule in rules_on(category.node):
                is_found = rule.scope in self.forces_by_id or rule.scope in self.routes_by_id
                if is_found or rule.kind.scope != AN_ID:
                    forces = self.forces_by_id.get(rule.scope, ())
                    self._add_rule(rule, category, forces, self.routes_by_id.get(rule.scope, ()))

    def _add(self, entry, forces=(), route=()):
        for element in entry.elements:
            for rule in rules_on(element.node):
                self._add_rule(rule, entry, forces, route)

    def _add_rule(self, rule, entry, forces, route):
        if rule.is_breakable(self._modified_ids):
            is_modified = rule.id in self._modified_ids
            self.targets[rule.kind, is_modified].append(Target(rule, entry, is_modified, forces, route))

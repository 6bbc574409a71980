"""Whether a modifier applies, and how many times."""

from __future__ import annotations

import operator
from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate, pairwise

from catconv.data.logic import Condition, ConditionGroup, LocalGroup, Modifier, Query, Test, queries_in
from catconv.engine.logic import arithmetic, counts
from catconv.engine.logic.scopes import is_unknown_word, scope_of
from catconv.engine.places import Place
from catconv.exact import Number, reduced

Comparison = Callable[[Number, Number], bool]

COMPARISONS: dict[str, Comparison] = {
    "atLeast": operator.ge,
    "atMost": operator.le,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "always": lambda _count, _value: True,
    "never": lambda _count, _value: False,
}
# Groups that compare their members' counts, each with the next.
_COMPARING_GROUPS: dict[str, Comparison] = {
    "greater": operator.gt,
    "greaterOrEqual": operator.ge,
    "less": operator.lt,
    "lessOrEqual": operator.le,
    "equal": operator.eq,
    "notEqual": operator.ne,
}


def times(modifier: Modifier, here: Place) -> Number:
    """How many times the modifier applies: 0 if a condition fails, and otherwise what its repeats make it."""
    if not modifier.is_force_wide:
        return _times(modifier, here)
    # Thousands of modifiers ask a force the same question, from each of its selections.
    memo, key = here.roster.memo, (modifier, here.force)
    applications: Number | None = memo.get(key)
    if applications is None:
        applications = memo[key] = _times(modifier, here)
    return applications


def _times(modifier: Modifier, here: Place) -> Number:
    applications: Number = 1
    for gate in modifier.gates:
        for test in gate.tests:
            if not passes(test, here):
                return 0
        if gate.repeats:
            repeats: Number = 0
            for repeat in gate.repeats:
                if repeat.value and (found := count_of(repeat, here)):
                    repeats += (
                        -(-found // repeat.value) if repeat.round_up else found // repeat.value
                    ) * repeat.repeats
            applications = reduced(applications * repeats)
    return applications


def passes(test: Test, here: Place, holder: Place | None = None) -> bool:
    """Inside a local group, `here` is the selection on trial, and `holder` the place whose modifier asks."""
    if isinstance(test, ConditionGroup):
        return _group_passes(test, here, holder)
    if holder is not None and test.from_holder:
        here = holder
    kind = test.type
    if kind == "instanceOf":
        return _is_instance(test, here)
    if kind == "notInstanceOf":
        return not _is_instance(test, here)
    compare = COMPARISONS.get(kind)
    if compare is None:
        if kind == "before":
            return holder is not None and _position(here) < _position(holder)
        here.roster.unevaluated.unknown(here, test.node, f"the condition {kind!r}")
        return False
    found = count_of(test, here)
    if found is None:
        return kind == "always"
    if not found and kind == "atLeast" and test.scope == "self":
        return False
    return compare(found, test.value)


def _group_passes(group: ConditionGroup, here: Place, holder: Place | None) -> bool:
    kind, tests = group.type, group.tests
    if kind == "and" or kind == "not":
        for test in tests:
            if not passes(test, here, holder):
                return kind == "not"
        return kind == "and" or not tests
    if kind == "or":
        for test in tests:
            if passes(test, here, holder):
                return True
        return not tests
    if kind == "count":
        passing = sum(passes(test, here, holder) for test in tests)
        return group.fewest <= passing and (group.most is None or group.most < 0 or passing <= group.most)
    if kind in _COMPARING_GROUPS:
        return all(_COMPARING_GROUPS[kind](*pair) for pair in pairwise(_value_of(test, here, holder) for test in tests))
    if kind in arithmetic.COMBINATIONS:
        return not tests or _value_of(group, here, holder) != 0
    here.roster.unevaluated.unknown(here, group.node, f"the condition group {kind!r}")
    return False


def _value_of(test: Test, here: Place, holder: Place | None) -> Number:
    """A member of an arithmetic or comparing group, as a number."""
    if not isinstance(test, ConditionGroup):
        return int(passes(test, here, holder)) if test.type not in COMPARISONS else count_of(test, here) or 0
    if test.type not in arithmetic.COMBINATIONS:
        return int(passes(test, here, holder))
    try:
        return arithmetic.combined(test.type, [_value_of(member, here, holder) for member in test.tests])
    except ArithmeticError as error:
        here.roster.unevaluated.arithmetic(here, test.node, error)
        return 0


def _is_instance(test: Query, here: Place) -> bool:
    if test.scope == "ancestor":
        place: Place | None = here
        while place is not None and test.child not in place.ids:
            place = place.above
        return place is not None
    scope = located(test, here)
    return scope is not None and test.child in scope.ids and not _is_unshared(test, scope)


def _is_unshared(query: Query, place: Place) -> bool:
    """BattleScribe does not know a linked entry by its own id when the query is not shared."""
    if query.shared or place.roster.app.conditions_ignore_unshared or place.entry is None:
        return False
    return place.entry.link is not None and place.entry.id == query.child


def located(query: Query, here: Place) -> Place | None:
    scope = scope_of(here, query.scope)
    if scope is None and is_unknown_word(here, query.scope):
        here.roster.unevaluated.unknown(here, query.node, f"the scope {query.scope!r}")
    return scope


def count_of(query: Query, here: Place) -> Number | None:
    """The count that a condition or repeat works on; None where the app has no answer, which fails a condition."""
    app = here.roster.app
    if query.scope == "ancestor":
        if not app.counts_in_ancestors:
            return None
        chain = [place for place in here.lineage() if place.kind in ("selection", "force")]
        return sum(_count_in(query, here, place) or 0 for place in chain)
    scope = located(query, here)
    return 0 if scope is None else _count_in(query, here, scope)


def _count_in(query: Query, here: Place, scope: Place) -> Number | None:
    app, child = here.roster.app, query.child
    if isinstance(query, LocalGroup):
        return _local_count(query, here, scope)
    if not child:
        if not app.counts_without_child_id:
            return None
        if scope.kind == "selection" and scope.parent and query.field == "selections":
            return counts.per_scope(scope.number, scope.parent)
        child = "any"
    if query.shared or app.conditions_ignore_unshared or query.field != "selections":
        return counts.measure(query, scope, child) or 0
    found = counts.total(query, scope, child)
    if found:
        found = reduced(found - counts.per_scope(_linked(query, scope), scope))
    return counts.share(query, scope, found) if query.percent else found


def _linked(query: Query, scope: Place) -> int:
    """How many of those counted are of the query's entry only by way of a link."""
    memo = scope.roster.memo
    if (query, scope) not in memo:
        members = scope.below(*counts.depth_of(query, scope))
        memo[query, scope] = sum(member.number for member in members if _is_unshared(query, member))
    linked: int = memo[query, scope]
    return linked


class _Shortlist:
    """The selections that pass those tests of a local group that do not mention the holder: one answer for all."""

    def __init__(self, group: LocalGroup, holder: Place, scope: Place) -> None:
        personal = [test for test in group.tests if _mentions_holder(test)]
        general = [test for test in group.tests if test not in personal]
        self.tests = [test for test in personal if not _is_before(test)]
        self.only_earlier = len(self.tests) < len(personal)
        self.members = [
            member
            for member in scope.below(*counts.depth_of(group, scope))
            if (not group.child or group.child in member.ids) and all(passes(test, member, holder) for test in general)
        ]
        self.parts = [
            member.number if group.field == "selections" else member.total_costs_by_id().get(group.field, 0)
            for member in self.members
        ]
        self.sums = [0, *accumulate(self.parts)]

    def count_for(self, holder: Place) -> Number:
        end = bisect_left(self.members, _position(holder), key=_position) if self.only_earlier else len(self.members)
        if not self.tests:
            return self.sums[end]
        fits = (n for n in range(end) if all(passes(test, self.members[n], holder) for test in self.tests))
        return sum(self.parts[n] for n in fits)


def _local_count(group: LocalGroup, holder: Place, scope: Place) -> Number:
    roster = holder.roster
    if group.field != "selections":
        roster.costs_were_read = True
    shortlist: _Shortlist | None = roster.memo.get((group, scope))
    if shortlist is None:
        shortlist = roster.memo[group, scope] = _Shortlist(group, holder, scope)
    return counts.per_scope(shortlist.count_for(holder), scope)


def _is_before(test: Test) -> bool:
    return isinstance(test, Condition) and test.type == "before" and not test.from_holder


def _mentions_holder(test: Test) -> bool:
    return any(
        isinstance(query, Condition) and (query.type == "before" or query.from_holder) for query in queries_in((test,))
    )


def _position(place: Place) -> int:
    """Where a selection stands in the roster. One that is only on offer would come last."""
    memo = place.roster.memo
    if "positions" not in memo:
        memo["positions"] = {selection: position for position, selection in enumerate(place.roster.below())}
    positions: dict[Place, int] = memo["positions"]
    return positions.get(place, len(positions))

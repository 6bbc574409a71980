"""One cause, one violation: leave out those that mending another would mend too."""

from __future__ import annotations

from collections.abc import Iterator

from catconv.data.logic import Constraint
from catconv.engine.logic.constraints import counted
from catconv.engine.places import Place
from catconv.engine.violations import Violation
from catconv.exact import Number


def root_causes(violations: list[Violation]) -> list[Violation]:
    """Only an error stands in for an error, so the verdict never changes."""
    if len(violations) < 2:
        return violations
    hidden = {each.holder for each in violations if each.kind == "hidden" and each.is_error}
    counts = [each for each in violations if isinstance(each.rule, Constraint) and each.rule.counts_selections]
    forbidden = {each.holder for each in counts if each.kind == "max" and each.is_error and not each.limit}
    following = {
        *(each for each in violations if each.kind == "hidden" and each.overlooked and each.scope in forbidden),
        *(each for each in violations if each.kind == "hidden" and hidden.intersection(_parents(each.holder))),
        *_following_excesses([each for each in counts if each.kind == "max"], hidden),
        *_following_shortfalls([each for each in counts if each.kind == "min"]),
    }
    return [each for each in violations if each not in following]


def _parents(place: Place) -> Iterator[Place]:
    while place.parent is not None:
        yield (place := place.parent)


def _gap(violation: Violation) -> Number:
    """How many selections there are too many, or too few."""
    over = (violation.actual - violation.limit) * max(violation.scope.number, 1)
    return max(over, -over)


class _Excess:
    def __init__(self, violation: Violation) -> None:
        assert isinstance(violation.rule, Constraint)
        self.violation = violation
        self.gap = _gap(violation)
        self.members = dict(counted(violation.rule, violation.holder, violation.scope))
        self.holders = {place for member in self.members for place in (member, *_parents(member))}

    def precedence(self) -> tuple[bool, int, int, Number, bool]:
        """Units before their wargear, and the narrowest rule first."""
        depth = min((len(list(_parents(member))) for member in self.members), default=0)
        return self.violation.overlooked, depth, len(self.members), -self.gap, self.violation.holder.kind != "selection"

    def follows_from(self, other: _Excess) -> bool:
        """Whether any of the other's selections that is taken away takes one of these with it, and that is enough."""
        return other.gap >= self.gap and self.holders.issuperset(other.members)


def _following_excesses(violations: list[Violation], hidden: set[Place]) -> Iterator[Violation]:
    causes: dict[Place, list[_Excess]] = {}
    for excess in sorted(map(_Excess, violations), key=_Excess.precedence):
        lost = sum(part for member, part in excess.members.items() if hidden.intersection((member, *_parents(member))))
        related = {cause for holder in excess.holders for cause in causes.get(holder, ())}
        if lost >= excess.gap or any(map(excess.follows_from, related)):
            yield excess.violation
        elif excess.members:
            causes.setdefault(next(iter(excess.members)), []).append(excess)


def _following_shortfalls(violations: list[Violation]) -> Iterator[Violation]:
    """What an entry lacks would also count for the groups around it, and for its categories."""

    def precedence(each: Violation) -> tuple[bool, bool, int, Number]:
        return each.overlooked, each.holder.kind != "selection", -len(list(each.holder.lineage())), -_gap(each)

    asked: dict[tuple[Place, str], Number] = {}
    for violation in sorted(violations, key=precedence):
        holder, scope = violation.holder, violation.scope
        if scope is holder and holder.kind in ("selection", "force"):
            continue
        assert holder.entry is not None and holder.parent is not None
        scope = holder.parent if scope is holder else scope
        if asked.get((scope, holder.entry.id), 0) >= _gap(violation):
            yield violation
            continue
        groups = (place for place in holder.lineage() if place.kind == "group" and place.parent is holder.parent)
        for id in holder.ids.union(*(group.ids for group in groups)):
            for place in (scope, *_parents(scope)):
                asked[place, id] = asked.get((place, id), 0) + _gap(violation)

"""What BattleScribe can ask of a roster: tests of one count, and sums of counts. Also how they are written."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from catconv.exact import Number, reduced
from catconv.findings import Location
from catconv.formats.node import Node, Scalar

# Each doubles the size of a comparison.
_MOST_CASES = 6
_OPPOSITES = {"atLeast": "lessThan", "atMost": "greaterThan", "instanceOf": "notInstanceOf"}
_OPPOSITES |= {opposite: test for test, opposite in _OPPOSITES.items()}


class InexpressibleError(Exception):
    """BattleScribe's conditions cannot say this. The argument says what."""


class CountQuery(NamedTuple):
    scope: str
    child: str
    field: str = "selections"
    deep: bool = False


class Test(NamedTuple):
    type: str
    query: CountQuery
    value: Number = 0


class TestGroup(NamedTuple):
    every: bool
    parts: tuple[Formula, ...]


Formula = bool | Test | TestGroup


class Term(NamedTuple):
    """`factor`, or with a query `factor` for each `per` that it counts, while `when` holds."""

    factor: Number
    when: Formula = True
    query: CountQuery | None = None
    per: Number | None = None
    round_up: bool = False
    origin: Location | None = None


def id_key(formula: Formula) -> str:
    """Spell a formula for the key from which an id derives. Saved rosters hold such ids, so the spelling is fixed."""
    if isinstance(formula, Test):
        scope, child, field, deep = formula.query
        query = f"Query(scope={scope!r}, child={child!r}, field={field!r}, deep={deep})"
        return f"Test(type={formula.type!r}, query={query}, value={formula.value!r})"
    if isinstance(formula, TestGroup):
        return f"Group(every={formula.every}, parts=({', '.join(map(id_key, formula.parts))}))"
    return str(formula)


def joined(every: bool, formulas: Iterable[Formula]) -> Formula:
    parts: dict[Formula, None] = {}
    for formula in formulas:
        if formula is (not every):
            return formula
        if isinstance(formula, TestGroup) and formula.every is every:
            parts |= dict.fromkeys(formula.parts)
        elif formula is not every:
            parts[formula] = None
    if any(negated(part) in parts for part in parts if isinstance(part, Test)):
        return not every
    return TestGroup(every, tuple(parts)) if len(parts) > 1 else next(iter(parts), every)


def all_of(*formulas: Formula) -> Formula:
    return joined(True, formulas)


def any_of(*formulas: Formula) -> Formula:
    return joined(False, formulas)


def negated(formula: Formula) -> Formula:
    if isinstance(formula, Test):
        return formula._replace(type=_OPPOSITES[formula.type])
    if isinstance(formula, TestGroup):
        return TestGroup(not formula.every, tuple(map(negated, formula.parts)))
    return not formula


def instance_of(scope: str, id: str) -> Test:
    return Test("instanceOf", CountQuery(scope, id))


def scaled(terms: Iterable[Term], factor: Number, when: Formula = True) -> list[Term]:
    found = (term._replace(factor=reduced(term.factor * factor), when=all_of(term.when, when)) for term in terms)
    return [term for term in found if term.factor and term.when is not False]


def not_negative(terms: list[Term]) -> Formula:
    """Whether a sum is at least 0. Terms that come and go are taken case by case."""
    cases = list(dict.fromkeys(term.when for term in terms if term.when is not True))
    if not cases:
        return _not_negative(terms)
    if all(term.factor > 0 for term in terms):
        return True
    if len(cases) > _MOST_CASES:
        raise InexpressibleError("a comparison with too many cases")
    case = cases[0]
    settled = (case, negated(case))
    holding, failing = (
        not_negative([term._replace(when=True) if term.when == met else term for term in terms if term.when != unmet])
        for met, unmet in (settled, settled[::-1])
    )
    if holding == failing:
        return holding
    if holding is True or failing is True:
        return any_of(case, failing) if holding is True else any_of(negated(case), holding)
    return any_of(all_of(case, holding), all_of(negated(case), failing))


def _not_negative(terms: list[Term]) -> Formula:
    constant = sum(term.factor for term in terms if term.query is None)
    counts = [term for term in terms if term.query]
    rising = [term.factor > 0 for term in counts]
    if not counts or (all(rising) and constant >= 0) or (not any(rising) and constant < 0):
        return constant >= 0
    if len(counts) > 1 and not (
        all(term.factor + constant >= 0 for term in counts)
        if all(rising)
        else not any(rising) and all(term.factor + constant < 0 for term in counts)
    ):
        raise InexpressibleError("a condition that compares one count with another")
    return joined(not rising[0], (_reached(term, Fraction(-constant) / term.factor) for term in counts))


def _reached(term: Term, bound: Fraction) -> Formula:
    """Whether a rising term's count is at least the bound, or a falling one's at most."""
    assert term.query
    rising = term.factor > 0
    if term.per is None and term.query.field not in ("selections", "forces"):
        return Test("atLeast" if rising else "atMost", term.query, reduced(bound))
    steps = math.ceil(bound) if rising else math.floor(bound) + 1
    per = term.per or 1
    reached = (
        Test("greaterThan", term.query, (steps - 1) * per)
        if term.round_up
        else Test("atLeast", term.query, steps * per)
    )
    return reached if rising else negated(reached)


def named(id: str, name: str, **more: Scalar | None) -> dict[str, Scalar | None]:
    """The attributes of a visible element."""
    return {"id": id, "name": name, "hidden": False, **more}


def selectable(id: str, name: str, **more: Scalar | None) -> dict[str, Scalar | None]:
    """The attributes of an entry, a group or a link to one."""
    return named(id, name, **{"collective": False, "import": True}, **more)


def add_modifier(node: Node, type: str, field: str, value: Scalar, when: Formula, **extra: Scalar) -> Node | None:
    if when is False:
        return None
    modifier = node.append("modifiers", {"type": type, "field": field, "value": value, **extra})
    for part in when.parts if isinstance(when, TestGroup) and when.every else (when,):
        _add_condition(modifier, part)
    return modifier


def add_term(node: Node, field: str, term: Term) -> None:
    type, value = ("increment", term.factor) if term.factor > 0 else ("decrement", -term.factor)
    modifier = add_modifier(node, type, field, value, term.when)
    if modifier and term.origin:
        modifier.document.origins[modifier] = term.origin
    if modifier and term.query:
        modifier.append("repeats", {**_asked(term.query, term.per or 1), "repeats": 1, "roundUp": term.round_up})


def _add_condition(node: Node, formula: Formula) -> None:
    if isinstance(formula, Test):
        node.append("conditions", {**_asked(formula.query, formula.value), "type": formula.type})
    elif isinstance(formula, TestGroup):
        group = node.append("conditionGroups", {"type": "and" if formula.every else "or"})
        for part in formula.parts:
            _add_condition(group, part)


def _asked(query: CountQuery, value: Number) -> Mapping[str, Scalar]:
    return {
        "field": query.field,
        "scope": query.scope,
        "value": value,
        "shared": True,
        "includeChildSelections": query.deep,
        "childId": query.child,
    }


def add_constraint(
    node: Node, id: str, type: str, value: Number, scope: str = "parent", field: str = "selections"
) -> None:
    node.append(
        "constraints",
        {
            "field": field,
            "scope": scope,
            "value": value,
            # Shared, a link's limit would also count the same weapon taken through another line of options.
            "shared": node.tag != "entryLink",
            "includeChildSelections": scope == "roster",
            "id": id,
            "type": type,
        },
    )

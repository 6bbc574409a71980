"""Formulas and terms, written as BattleScribe's elements.

The limit `at most: 1 per 5` has the one term `Term(1, query=models, per=5)`. `add_term` writes it as

    <modifier type="increment" field="(the constraint's id)" value="1">
      <repeats><repeat value="5" repeats="1" childId="(the models' id)" roundUp="false" ... /></repeats>
    </modifier>
"""

from __future__ import annotations

from collections.abc import Collection

from catconv.exact import Number
from catconv.formats.node import Node, Scalar
from catconv.rulebooks.compiler.logic.formulas import (
    CountQuery,
    Formula,
    Term,
    Test,
    TestGroup,
    all_of,
    any_of,
    negate,
    split_constant,
    with_scope,
)
from catconv.rulebooks.model.language import UNLIMITED


def visible_attributes(id: str, name: str, **more: Scalar | None) -> dict[str, Scalar | None]:
    """Return the attributes of an element that is not hidden."""
    return {"id": id, "name": name, "hidden": False, **more}


def entry_attributes(id: str, name: str, **more: Scalar | None) -> dict[str, Scalar | None]:
    """Return the attributes of an entry, a group or a link to one."""
    return {**visible_attributes(id, name), "collective": False, "import": True, **more}


def add_modifier(
    node: Node, type: str, field: str, value: Scalar, when: Formula = True, **extra: Scalar
) -> Node | None:
    """Add a modifier that applies while `when` holds, and return it. One that could never apply is left out."""
    if when is False:
        return None
    modifier = node.append("modifiers", {"type": type, "field": field, "value": value, **extra})
    if when is not True:
        when = with_scope(when, *_scope_of_target(node))
    # All the conditions of a modifier must hold, so an outer "and" needs no group.
    if isinstance(when, TestGroup) and when.every:
        for part in when.parts:
            _add_condition(modifier, part)
    else:
        _add_condition(modifier, when)
    return modifier


def hide_when(node: Node, when: Formula) -> None:
    """Add a modifier that hides an element while a formula holds."""
    add_modifier(node, "set", "hidden", value=True, when=when)


def add_term(node: Node, field: str, term: Term) -> Node | None:
    """Add a modifier that adds a term to a cost, a stat or a constraint, and return it."""
    term = term.in_whole_steps()
    if term.factor > 0:
        modifier = add_modifier(node, "increment", field, term.factor, term.when)
    else:
        modifier = add_modifier(node, "decrement", field, -term.factor, term.when)
    if modifier is None:
        return None
    if term.origin:
        modifier.document.origins[modifier] = term.origin
    if query := term.with_scope(*_scope_of_target(node)).query:
        attributes = _query_attributes(query, term.per or 1)
        modifier.append("repeats", {**attributes, "repeats": 1, "roundUp": term.round_up})
    return modifier


def add_constraint(
    node: Node, id: str, type: str, value: Number, scope: str = "parent", field: str = "selections"
) -> Node:
    """Add a `min` or a `max` to an element, and return it."""
    attributes: dict[str, Scalar] = {
        "field": field,
        "scope": scope,
        "value": value,
        # Shared, a link's limit would also count the same weapon taken through another line of options.
        "shared": node.tag != "entryLink",
        "includeChildSelections": scope == "roster",
        "id": id,
        "type": type,
    }
    return node.append("constraints", attributes)


def add_limit(
    node: Node, id: str, type: str, terms: Collection[Term], when: Formula = True, scope: str = "parent"
) -> Node:
    """Add a constraint that holds while `when` does, with a modifier for each term that varies, and return it."""
    is_unlimited = any_of(*(term.when for term in terms if term.factor >= UNLIMITED))
    constant, varying = split_constant(term for term in terms if term.factor < UNLIMITED)
    is_limited = all_of(when, negate(is_unlimited))
    # To the apps, -1 is no limit.
    if when is True:
        constraint = add_constraint(node, id, type, constant, scope)
        add_modifier(node, "set", id, -1, is_unlimited)
    else:
        no_limit = -1 if type == "max" else 0
        constraint = add_constraint(node, id, type, no_limit, scope)
        if constant != no_limit:
            add_modifier(node, "set", id, constant, is_limited)
    for term in varying:
        add_term(node, id, term._replace(when=all_of(term.when, is_limited)))
    return constraint


def _scope_of_target(node: Node) -> tuple[str, str]:
    """Return the id of a link's target and the link's own, by which its modifiers must name that selection.

    New Recruit's editor takes an entry's id for a scope only at or below that entry, which a link is not.
    """
    return node.get("targetId"), node.get("id")


def _add_condition(node: Node, formula: Formula) -> None:
    if isinstance(formula, Test):
        node.append("conditions", {**_query_attributes(formula.query, formula.value), "type": formula.type})
    elif isinstance(formula, TestGroup):
        group = node.append("conditionGroups", {"type": "and" if formula.every else "or"})
        for part in formula.parts:
            _add_condition(group, part)


def _query_attributes(query: CountQuery, value: Number) -> dict[str, Scalar]:
    return {
        "field": query.field,
        "scope": query.scope,
        "value": value,
        "shared": True,
        "includeChildSelections": query.deep,
        "childId": query.child,
    }

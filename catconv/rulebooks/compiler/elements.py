"""Formulas and terms, written as BattleScribe's elements.

The limit `at most: 1 per 5` has the one term `Term(1, query=models, per=5)`. `add_term` writes it as

    <modifier type="increment" field="(the constraint's id)" value="1">
      <repeats><repeat value="5" repeats="1" childId="(the models' id)" roundUp="false" ... /></repeats>
    </modifier>
"""

from __future__ import annotations

from catconv.exact import Number
from catconv.formats.node import Node, Scalar
from catconv.rulebooks.compiler.formulas import CountQuery, Formula, Term, Test, TestGroup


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
    if term.factor > 0:
        modifier = add_modifier(node, "increment", field, term.factor, term.when)
    else:
        modifier = add_modifier(node, "decrement", field, -term.factor, term.when)
    if modifier is None:
        return None
    if term.origin:
        modifier.document.origins[modifier] = term.origin
    if term.query:
        attributes = _query_attributes(term.query, term.per or 1)
        modifier.append("repeats", {**attributes, "repeats": 1, "roundUp": term.round_up})
    return modifier


def add_constraint(
    node: Node, id: str, type: str, value: Number, scope: str = "parent", field: str = "selections"
) -> None:
    """Add a `min` or a `max` to an element."""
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
    node.append("constraints", attributes)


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

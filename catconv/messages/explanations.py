"""The lines of `--explain`: what the data says and where, the modifiers that changed it, and what was counted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from catconv.data.entries import Entry
from catconv.data.logic import Association, Constraint, Modifier
from catconv.engine.logic.conditions import count_of, repeats_of
from catconv.engine.logic.constraints import as_counted, counted_parts, subject_of
from catconv.engine.logic.fixpoint import cost_steps
from catconv.engine.logic.modifiers import AppliedModifier, applied_to, number_after
from catconv.engine.members import Member
from catconv.engine.places import Place
from catconv.engine.violations import Violation, ViolationKind
from catconv.exact import Number, spelled
from catconv.formats.node import Node
from catconv.messages.constraints import subject_name
from catconv.messages.labels import cost_name, in_words, label, path_to, quantity, scope_name


def explanation_of(violation: Violation) -> tuple[str, ...]:
    """Return the lines that explain a violation."""
    rule = violation.rule
    if isinstance(rule, Constraint):
        return tuple(_explain_constraint(violation, rule))
    if isinstance(rule, Modifier):
        return (f"rule: the data gives this message{_when(rule, violation.scope)} ({rule.node.location})",)
    if isinstance(rule, Association):
        return (f"rule: the association {rule.name!r} ({rule.node.location})",)
    if violation.kind is ViolationKind.ASSOCIATION:
        return (f"rule: the data gives {label(violation.holder)} no association by which to join a unit",)
    if violation.kind is ViolationKind.HIDDEN:
        return tuple(_explain_hidden(violation.scope))
    return tuple(_explain_cost_limit(violation))


def _explain_cost_limit(violation: Violation) -> Iterator[str]:
    roster = violation.holder.roster
    name = roster.cost_name(violation.cost_type)
    yield f"rule: at most {spelled(violation.limit)} {name} in all, the limit set for this roster"
    for force in roster.all_forces():
        parts: list[tuple[Member, Number]] = [(force, force.costs.get(name, 0))]
        for unit in force.selections:
            parts.append((unit, unit.total_costs.get(name, 0)))
        for member, cost in parts:
            if cost:
                yield f"counted: {path_to(member)}, {spelled(cost)} {name}"


def _explain_constraint(violation: Violation, constraint: Constraint) -> Iterator[str]:
    holder = violation.holder
    yield f"rule: {_statement(violation, constraint)} ({constraint.node.location})"
    yield from _explain_changes("limit", constraint.value, applied_to(holder, constraint.id))
    parts = counted_parts(constraint, holder, violation.scope)
    for member, amount in parts:
        yield f"counted: {path_to(member)}, {spelled(amount)}"
    if not parts:
        yield f"counted: nothing in {path_to(violation.scope)}"


def _statement(violation: Violation, constraint: Constraint) -> str:
    """Return a constraint as it is written: `at most 0 Launcher in each Squad, before modifiers`."""
    holder = violation.holder
    scope = violation.scope
    bound = "at least" if violation.kind is ViolationKind.MIN else "at most"
    limit = spelled(constraint.value)
    if constraint.percent:
        limit += "%"
    subject = "of anything"
    if subject_of(constraint, holder, scope) != "any":
        subject = subject_name(constraint, holder)
    if constraint.field == "associations":
        subject += " attached"
    elif constraint.field not in ("selections", "forces"):
        subject = f"{cost_name(constraint, holder)} on {subject.removeprefix('of ')}"
    within = "the roster" if scope is holder.roster else f"each {label(scope)}"

    clauses = [f"{bound} {limit} {subject} in {within}"]
    if as_counted(constraint, holder).deep:
        clauses.append("at any depth")
    if violation.limit != constraint.value:
        clauses.append("before modifiers")
    if constraint.attached:
        clauses.append("attached units included")
    if constraint.child_forces:
        clauses.append("child forces included")
    if not constraint.shared:
        clauses.append("counting only those that came by this link")
    return ", ".join(clauses)


def _explain_hidden(place: Place) -> Iterator[str]:
    entry = place.entry
    assert entry is not None
    written = "hidden" if entry.hidden else "shown"
    yield f"rule: what is hidden cannot be taken; {label(place)} is {written} as written ({entry.node.location})"
    for modifier, holder, _ in applied_to(place, "hidden"):
        result = "hidden" if modifier.value == "true" else "shown"
        yield f"changed: {result}{_when(modifier, holder)} ({modifier.node.location})"
    if entry.hidden:
        for modifier in entry.modifiers.get("hidden", ()):
            if modifier.value != "true":
                yield f"not met: it is shown{_when(modifier, place)} ({modifier.node.location})"


def cost_explanation(member: Member) -> tuple[str, ...]:
    """Return the lines that say where each of a force's or selection's own costs comes from."""
    member.roster.price()
    lines = list(_explain_costs(member, ""))
    for slot in member.priced_slots:
        lines += _explain_costs(slot, f" for {label(slot)}")
    return tuple(lines)


def _explain_costs(place: Place, purpose: str) -> Iterator[str]:
    assert place.entry is not None
    for id, cost in place.unit_costs.items():
        steps = cost_steps(place, id)
        written = place.entry.costs.get(id, 0)
        is_waived = steps and written
        if cost == 0 and not is_waived:
            continue
        name = place.roster.cost_name(id)
        yield f"written: {spelled(written)} {name}{purpose} ({_cost_node(place.entry, id).location})"
        yield from _explain_changes(name, written, steps)
        if place.number > 1:
            yield f"total: {place.number} × {spelled(cost)} = {spelled(cost * place.number)} {name}"


def _cost_node(entry: Entry, cost_type: str) -> Node:
    """Return the last `cost` of a type in an entry and its link, as that one counts; or else the entry's own node."""
    found = entry.node
    for element in entry.elements:
        for cost in element.node.children("costs"):
            if cost.get("typeId") == cost_type:
                found = cost
    return found


def _explain_changes(what: str, value: Number, steps: Iterable[AppliedModifier]) -> Iterator[str]:
    for step in steps:
        before = value
        value = number_after(before, [step])
        modifier = step.modifier
        how = f"{modifier.type} {modifier.value}{_when(modifier, step.holder)}"
        yield f"changed: {what} {spelled(before)} → {spelled(value)}, by {how} ({modifier.node.location})"


def _when(modifier: Modifier, holder: Place) -> str:
    """Return a modifier's repeats and conditions: ` for every 5 models in Squad (there are 7) when it is Elite`."""
    repeats = []
    clauses = []
    for gate in modifier.gates:
        for repeat in repeats_of(gate, holder):
            step = quantity(repeat, holder, repeat.value)
            found = spelled(count_of(repeat, holder) or 0)
            repeats.append(f" for every {step} in {scope_name(holder, repeat.scope)} (there are {found})")
        for test in gate.tests:
            clauses.append(in_words(test, holder))
    text = " and".join(repeats)
    if clauses:
        text += " when " + " and ".join(clauses)
    return text

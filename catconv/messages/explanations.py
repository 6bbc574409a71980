"""Why the data says so: the rule in words, its file and line, the modifiers that changed it and what was counted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from catconv.data.logic import Constraint, Modifier
from catconv.engine.logic import counts
from catconv.engine.logic.conditions import count_of
from catconv.engine.logic.constraints import counted, subject_of
from catconv.engine.logic.modifiers import Applied, applied_to, number_after
from catconv.engine.members import Member
from catconv.engine.places import Place
from catconv.engine.violations import Violation
from catconv.exact import Number, spelled
from catconv.messages.labels import id_name, in_words, label, path_to, quantity, scope_name


def explanation_of(violation: Violation) -> tuple[str, ...]:
    rule, holder = violation.rule, violation.holder
    if isinstance(rule, Constraint):
        return tuple(_of_constraint(violation, rule))
    if isinstance(rule, Modifier):
        return (f"rule: the data gives this message{_when(rule, violation.scope)} ({rule.node.location})",)
    if rule is not None:
        return (f"rule: the association {rule.name!r} ({rule.node.location})",)
    if violation.kind == "hidden":
        return tuple(_of_hidden(violation.scope))
    name = holder.roster.cost_name(violation.cost_type)
    units = (unit for force in holder.all_forces() for unit in (force, *force.selections))
    parts = ((unit, (unit.total_costs if unit.kind == "selection" else unit.costs).get(name)) for unit in units)
    return (
        f"rule: at most {spelled(violation.limit)} {name} in all, the limit set for this roster",
        *(f"counted: {path_to(unit)}, {spelled(cost)} {name}" for unit, cost in parts if cost),
    )


def _of_constraint(violation: Violation, rule: Constraint) -> Iterator[str]:
    holder, scope = violation.holder, violation.scope
    cost_type = holder.roster.cost_name(rule.field.removeprefix(counts.LIMIT))
    subject = subject_of(rule, holder, scope)
    what = "of anything" if subject == "any" else id_name(holder, rule.child) if rule.child else label(holder)
    bound = f"{'at least' if violation.kind == 'min' else 'at most'} {spelled(rule.value)}{'%' * rule.percent}"
    reach = [
        words
        for words, holds in (
            ("at any depth", rule.deep),
            ("before modifiers", violation.limit != rule.value),
            ("child forces included", rule.child_forces),
            ("counting only those that came by this link", not rule.shared),
        )
        if holds
    ]
    measure = "" if rule.field in ("selections", "forces") else f"{cost_type} on "
    within = "the roster" if scope is holder.roster else f"each {label(scope)}"
    statement = ", ".join([f"{bound} {measure}{what} in {within}", *reach])
    yield f"rule: {statement} ({rule.node.location})"
    yield from _changes("limit", rule.value, applied_to(holder, rule.id))
    members = counted(rule, holder, scope)
    for member, part in members:
        yield f"counted: {path_to(member)}, {spelled(part)}"
    if not members:
        yield f"counted: nothing in {path_to(scope)}"


def _of_hidden(culprit: Place) -> Iterator[str]:
    assert culprit.entry is not None
    written = "hidden" if culprit.entry.hidden else "shown"
    location = culprit.entry.node.location
    yield f"rule: what is hidden cannot be taken; {label(culprit)} is {written} as written ({location})"
    for modifier, holder, _ in applied_to(culprit, "hidden"):
        verb = "hidden" if modifier.value == "true" else "shown"
        yield f"changed: {verb}{_when(modifier, holder)} ({modifier.node.location})"
    if culprit.entry.hidden:
        for modifier in culprit.entry.modifiers.get("hidden", ()):
            if modifier.value != "true":
                yield f"not met: it is shown{_when(modifier, culprit)} ({modifier.node.location})"


def cost_explanation(member: Member) -> tuple[str, ...]:
    """Where each of a force's or selection's own costs comes from."""
    lines = []
    entry = member.entry
    for id, total in member.costs_by_id().items():
        steps, written = applied_to(member, id), entry.costs.get(id, 0)
        if total or (steps and written):
            name = member.roster.cost_name(id)
            nodes = (cost for element in entry.elements for cost in element.node.children("costs"))
            node = {cost.get("typeId"): cost for cost in nodes}.get(id, entry.node)
            lines.append(f"written: {spelled(written)} {name} ({node.location})")
            lines += _changes(name, written, steps)
            if member.number > 1:
                lines.append(f"total: {member.number} × {spelled(member.unit_costs[id])} = {spelled(total)} {name}")
    return tuple(lines)


def _changes(what: str, value: Number, steps: Iterable[Applied]) -> Iterator[str]:
    for step in steps:
        modifier, before, value = step.modifier, value, number_after(value, [step])
        how = f"{modifier.type} {modifier.value}{_when(modifier, step.holder)}"
        yield f"changed: {what} {spelled(before)} → {spelled(value)}, by {how} ({modifier.node.location})"


def _when(modifier: Modifier, here: Place) -> str:
    repeats = [
        f" for every {quantity(repeat, here, repeat.value)} in {scope_name(here, repeat.scope)}"
        f" (there are {spelled(count_of(repeat, here) or 0)})"
        for gate in modifier.gates
        for repeat in gate.repeats
    ]
    tests = [in_words(test, here) for gate in modifier.gates for test in gate.tests]
    return " and".join(repeats) + (" when " + " and ".join(tests) if tests else "")

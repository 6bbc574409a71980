"""Violations as findings: where it is, what the list has, and what the rule allows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable

from catconv.data.logic import Association, Constraint, LocalGroup, Modifier, Query, Repeat
from catconv.engine.logic import counts
from catconv.engine.logic.conditions import COMPARISONS, count_of, passes
from catconv.engine.logic.constraints import counted, subject_of
from catconv.engine.logic.modifiers import Applied, applied_to, held
from catconv.engine.members import RosterPart, SelectionState
from catconv.engine.places import Place
from catconv.engine.roster import RosterState
from catconv.engine.violations import Violation, violations
from catconv.exact import Number, quotient, spelled
from catconv.findings import Finding, Severity, has_errors
from catconv.messages.causes import root_causes
from catconv.messages.labels import id_name, label, numbered, path_to, quantity, scope_name

_SEVERITIES = {"warning": Severity.WARNING, "info": Severity.NOTE}
_APP_NAMES = {"newrecruit": "New Recruit", "battlescribe": "BattleScribe"}
_MOST_NAMED = 6


def findings_of(
    roster: RosterState, file: str | None = None, *, broken: Iterable[Violation] | None = None, explain: bool = False
) -> list[Finding]:
    """What the data says is wrong with a roster, one finding a cause; or with only those of its violations `broken`."""
    found = [
        _finding(each, file, explain) for each in root_causes(violations(roster) if broken is None else list(broken))
    ]
    return found + unevaluated_findings(roster, file)


def empty_roster(roster: RosterState, others: list[Finding], file: str | None = None) -> list[Finding]:
    """A roster with no forces is not legal, even where no rule says so."""
    if roster.forces or has_errors(others):
        return []
    return [Finding("empty-roster", Severity.ERROR, "the roster has no forces", file)]


def unevaluated_findings(roster: RosterState, file: str | None) -> list[Finding]:
    found = []
    for node, trouble in list(roster.unevaluated.items()):
        message = f"{path_to(trouble.place)}: {trouble.reason} ({node.location})"
        found.append(
            Finding(trouble.code, Severity.ERROR, message, file, line_of(trouble.place), node.get("id") or None)
        )
    return found


def line_of(place: Place) -> int | None:
    """The line of the nearest force or selection that stands in the file."""
    lines = (each.line for each in place.lineage() if isinstance(each, RosterPart) and each.present)
    return next(filter(None, lines), None)


def _finding(violation: Violation, file: str | None, explain: bool) -> Finding:
    rule, holder = violation.rule, violation.holder
    id = holder.entry.id if holder.entry else violation.cost_type
    if isinstance(rule, Constraint):
        measure = rule.field if rule.field in ("selections", "forces") else "cost"
        code, id, message = f"{violation.kind}-{measure}", rule.id, _about_limit(violation, rule)
    elif isinstance(rule, Modifier):
        code, message = (
            f"data-{violation.kind}",
            f"{path_to(holder)}: {_own_words(rule.value, {'this': label(holder)})}",
        )
    elif isinstance(rule, Association):
        code, message = "association", _about_association(violation, rule)
    elif violation.kind == "hidden":
        code, message = "hidden", _about_hidden(violation)
    else:
        code, message = "cost-limit", _about_total(violation)
    severity = Severity.WARNING if violation.overlooked else _SEVERITIES.get(violation.kind, Severity.ERROR)
    if violation.overlooked:
        message += f" ({_APP_NAMES[holder.roster.app.name]} overlooks this)"
    finding = Finding(code, severity, message, file, line_of(holder), id)
    if explain:
        from catconv.messages.explanations import explanation_of

        return finding._replace(explanation=explanation_of(violation))
    return finding


def _about_total(violation: Violation) -> str:
    name, over = violation.holder.roster.cost_name(violation.cost_type), violation.actual - violation.limit
    return f"Roster: {spelled(violation.actual)} {name}, {spelled(over)} over the limit of {spelled(violation.limit)}"


def _about_hidden(violation: Violation) -> str:
    selection, culprit = violation.holder, violation.scope
    assert selection.parent is not None
    start = f"{path_to(selection.parent)}: {numbered(selection)} cannot be taken"
    if isinstance(culprit, SelectionState) and culprit.has_lost_its_slot:
        category = id_name(culprit, culprit.primary) if culprit.primary else "uncategorised entries"
        return f"{start}: this force has no place for {category}"
    basis = _basis(applied_to(culprit, "hidden")[-1:]) or _wanting(culprit, "hidden", _shows)
    return start + (basis or " here") + ("" if culprit is selection else f": nothing from {label(culprit)} can")


def _about_association(violation: Violation, rule: Association) -> str:
    where = path_to(violation.holder)
    if violation.scope is not violation.holder:
        return f"{where}: cannot be attached to {label(violation.scope)}"
    bound = "at most" if violation.actual > violation.limit else "at least"
    return f"{where}: attached to {violation.actual} for {rule.name}, {bound} {spelled(violation.limit)}"


def _about_limit(violation: Violation, rule: Constraint) -> str:
    holder, scope = violation.holder, violation.scope
    where = path_to(scope)
    if text := rule.node.get("message"):
        return f"{where}: {_own_words(text, _placeholders(violation, rule))} ({_has(violation, rule)})"
    each = " each" if scope.number > 1 else ""
    limit = spelled(violation.limit) + "%" * rule.percent + each
    if violation.kind == "min":
        allowed = f"at least {limit} needed"
    else:
        allowed = f"at most {limit} allowed" if violation.limit else "none allowed"
    basis = _basis(applied_to(holder, rule.id))
    if not basis and violation.kind == "max" and not violation.limit:
        basis = _wanting(holder, rule.id, _raises)
    return f"{where}: {_has(violation, rule)}, {allowed}{basis}"


def _has(violation: Violation, rule: Constraint) -> str:
    holder, scope, actual = violation.holder, violation.scope, violation.actual
    name = id_name(holder, rule.child) if rule.child else label(holder)
    everything = subject_of(rule, holder, scope) == "any" and holder.kind in ("selection", "force")
    if rule.percent:
        return _share(violation, rule, name)
    if rule.field.startswith(counts.LIMIT):
        return f"{name} with {quantity(rule, holder, actual)}"
    if rule.field not in ("selections", "forces"):
        return f"{spelled(actual)} {holder.roster.cost_name(rule.field)}" + ("" if everything else f" on {name}")
    if everything and rule.field == "forces":
        return f"{spelled(actual)} force{'' if actual == 1 else 's'}"
    if everything or (holder.kind == "force" and rule.field == "selections"):
        inside = "" if everything else f" in {name}"
        return f"{spelled(actual)} selection{'' if actual == 1 else 's'}{inside}{_which(violation, rule, name)}"
    if holder.kind == "group":
        return f"{spelled(actual) if actual else 'nothing'} chosen from {name}{_which(violation, rule, name)}"
    return f"{spelled(actual)}× {name}{_which(violation, rule, name)}" if actual else f"no {name}"


def _share(violation: Violation, rule: Constraint, name: str) -> str:
    whole = counts.whole_of(rule, violation.scope) or 0
    part = spelled(quotient(violation.actual * whole, 100))
    share = spelled(quotient(round(violation.actual * 100), 100))
    if rule.field in ("selections", "forces"):
        return f"{part}× {name} is {share}% of {spelled(whole)} {rule.field}"
    cost_type = violation.holder.roster.cost_name(rule.field.removeprefix(counts.LIMIT))
    base = f"the limit of {spelled(whole)}" if rule.field.startswith(counts.LIMIT) else f"the {spelled(whole)} spent"
    return f"{part} {cost_type} on {name} is {share}% of {base}"


def _which(violation: Violation, rule: Constraint, name: str) -> str:
    """What was counted, where the holder's name does not say it: a group's choices, or the units that carry an item."""
    holder, scope = violation.holder, violation.scope
    if not violation.actual or rule.field == "forces" or (holder.kind == "selection" and scope is holder.parent):
        return ""
    names: Counter[str] = Counter()
    for member, _ in counted(rule, holder, scope):
        unit = member
        while unit.parent is not None and unit.parent.kind == "selection" and scope.kind in ("force", "roster", "slot"):
            unit = unit.parent
        own = "" if label(member) == name else label(member)
        names[f"{own} on {numbered(unit)}".strip() if unit is not member else own] += member.number
    parts = [text if number == 1 else f"{number}× {text}" for text, number in names.items() if text]
    more = [f"and {len(parts) - _MOST_NAMED} more"] * (len(parts) > _MOST_NAMED)
    return f" ({', '.join(parts[:_MOST_NAMED] + more)})" if parts else ""


def _basis(steps: Iterable[Applied]) -> str:
    """What in the list made a limit what it is: ` for 5 models`, ` with 1× Strike Force`."""
    reasons = dict.fromkeys(
        filter(None, (_reason(query, step.holder) for step in steps for query in step.modifier.queries))
    )
    return "".join(list(reasons)[:1]) + "".join(f" and{reason}" for reason in list(reasons)[1:2])


def _wanting(place: Place, field: str, helps: Callable[[Modifier], bool]) -> str:
    """What the list lacks for a modifier that would allow it: ` without Strike Force or Onslaught`."""
    assert place.force is not None
    queries = ((query, here) for change, here in held(place, field) if helps(change) for query in change.queries)
    ids = dict.fromkeys(query.child for query, here in queries if _asks_for_one(query) and count_of(query, here) == 0)
    lacking = sorted({id_name(place, id) for id in ids if id and place.force.catalogue.name_of(id)})
    return " without " + " or ".join(lacking) if 0 < len(lacking) <= _MOST_NAMED else ""


def _asks_for_one(query: Query) -> bool:
    if isinstance(query, LocalGroup) or query.field not in ("selections", "forces"):
        return False
    if isinstance(query, Repeat):
        return query.value == 1
    return (query.type, query.value) in (("atLeast", 1), ("equalTo", 1), ("greaterThan", 0))


def _shows(modifier: Modifier) -> bool:
    return modifier.value.lower() == "false"


def _raises(modifier: Modifier) -> bool:
    return modifier.type in ("set", "increment") and bool(modifier.number)


def _reason(query: Query, here: Place) -> str | None:
    if not isinstance(query, Repeat) and query.type not in COMPARISONS:
        return None
    found = count_of(query, here)
    if found is None or not (isinstance(query, Repeat) or passes(query, here)):  # type: ignore[arg-type]
        return None
    if not found:
        return None if query.child in ("", "any") else f" without {id_name(here, query.child)}"
    if isinstance(query, Repeat) or query.child in ("model", "any") or query.field != "selections":
        return f" for {quantity(query, here, found)}"
    return f" with {id_name(here, query.child) if found == 1 else quantity(query, here, found)}"


def _placeholders(violation: Violation, rule: Constraint) -> dict[str, str]:
    holder = violation.holder
    gap: Number = violation.actual - violation.limit
    places = {id: label(place) for place in reversed(list(holder.lineage())) for id in (place.kind, *place.ids)}
    return {
        **places,
        "value": spelled(rule.value),
        "total": spelled(violation.limit),
        "current": spelled(violation.actual),
        "difference": spelled(max(gap, -gap)),
        "this": label(holder),
        "self": label(holder),
        "parent": label(holder.parent or holder),
        "of": id_name(holder, rule.child) if rule.child else label(holder),
        "scope": scope_name(holder, rule.scope),
        "field": holder.roster.cost_name(rule.field.removeprefix(counts.LIMIT)),
        "%": "%" * rule.percent,
    }


def _own_words(text: str, placeholders: dict[str, str]) -> str:
    """A message that the data's author wrote."""
    return " ".join(re.sub(r"\{([^{}]*)\}", lambda found: placeholders.get(found[1], found[0]), text).split())

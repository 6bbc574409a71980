"""What a broken rule says to the player: where, what was found, what was allowed, and on whose word."""

from __future__ import annotations

import re
from collections.abc import Iterable

from catconv.exact import spelled
from catconv.findings import Finding, Severity
from catconv.rulebooks.judge.evaluator import Evaluator, outermost
from catconv.rulebooks.judge.subjects import Subject
from catconv.rulebooks.model.book import Rule
from catconv.rulebooks.model.language import (
    Compare,
    Measure,
    counted_as,
)

_MOST_EXPLAINED = 20
_MOST_NAMED = 4


def finding(code: str, subject: Subject, fact: str, rule: Rule | None, evidence: Iterable[Subject] = ()) -> Finding:
    counted = list(evidence)
    said = ". ".join(filter(None, (fact, rule and rule.citation)))
    place = " › ".join(subject.path)
    lines = [
        f"{each.number} × {' › '.join(each.path)}" + (f" (line {each.line})" if each.line else "")
        for each in counted[:_MOST_EXPLAINED]
    ]
    if len(counted) > _MOST_EXPLAINED:
        lines.append(f"and {len(counted) - _MOST_EXPLAINED} more")
    entry = subject.holder.entry if subject.holder else None
    return Finding(
        code,
        Severity.ERROR,
        f"{place}: {said}" if place else said,
        line=subject.line or (counted[-1].line if counted else None),
        id=entry.id if entry else None,
        rule=rule.id if rule and rule.id else None,
        explanation=tuple(lines),
    )


def listed(subjects: Iterable[Subject]) -> str:
    names = list(dict.fromkeys(subject.name for subject in subjects))
    return ", ".join(names[:_MOST_NAMED]) + f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)


def comparison(compare: Compare, subject: Subject, evaluator: Evaluator) -> str:
    """`3 Heavy Weapons, at most 2 allowed`"""
    over = evaluator.excess(compare, subject) > 0
    bound = compare.most if over else compare.least
    assert bound is not None
    value, allowed = evaluator.amount(compare.value, subject), evaluator.amount(bound, subject)
    what = counted_as(compare.value)
    if (cost := evaluator.roster.cost_name(evaluator.cost_id)).casefold() != "pts":
        what = re.sub(r"^points\b", lambda _: cost, what)
    counts = isinstance(compare.value, Measure)
    if counts and over and allowed == 0:
        return f"{listed(outermost(evaluator.evidence(compare.value, subject)))} not allowed"
    if counts and not over and (value, allowed) == (0, 1):
        return f"no {what}"
    found = f"{spelled(value)} {what}" if counts else f"{what or 'the total'} is {spelled(value)}"
    return f"{found}, at most {spelled(allowed)} allowed" if over else f"{found}, at least {spelled(allowed)} needed"

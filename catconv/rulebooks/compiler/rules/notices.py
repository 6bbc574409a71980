"""Notices: what is left of a demand that no plain limit can say.

A notice is an empty group, or in a force an empty category, whose name says what is wrong. It is hidden until the
demand is broken, and then asks for a selection, so the apps show its name in their error.

    - {id: R1, says: A seat for each model, each: Squad, count: model, at most: {count: Truck, times: 5}}

could give the Squad the group `Breaks rule R1: A seat for each model`, with a minimum of `models - 5 * trucks`. No
condition compares two counts, so it is shown case by case: with no Truck and a model, with one Truck and 6, and so on.
"""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from catconv.exact import Number
from catconv.rulebooks.compiler.elements import add_constraint, add_modifier, add_term, entry_attributes
from catconv.rulebooks.compiler.logic.formulas import (
    Formula,
    InexpressibleError,
    Term,
    all_of,
    any_of,
    negate,
    not_negative,
    scale,
    split_constant,
    tests_in,
)
from catconv.rulebooks.compiler.structure.files import Compiler
from catconv.rulebooks.model.book import BookEntry

# The values of one count that are told apart.
_MOST_STEPS = 8
# How finely a sum is taken apart: the first of these that needs no more than so many tests.
_CASES = (60, 30, 16, 8, 4, 0)
_MOST_TESTS = 100
# An allowance is taken apart in full if it can be filled in no more than so many ways.
_MOST_WAYS = 300


class Shortfall(NamedTuple):
    """While `when` holds, a demand is broken if the sum of `terms` is above 0. That can be so only while `shown`."""

    when: Formula
    terms: list[Term]
    shown: Formula


def shortfall_while(broken: Formula) -> Shortfall:
    """Return the shortfall of a demand that a formula can test."""
    return Shortfall(broken, [Term(1)], broken)


def shortfall_of(margin: list[Term], when: Formula) -> Shortfall:
    """Return the shortfall of a sum that must not be negative while a formula holds."""
    exact = _overdrawn(margin)
    if exact is not None:
        return Shortfall(when, scale(margin, -1), all_of(when, exact))
    for cases in _CASES:
        shown = _may_be_negative(margin, cases)
        if len(list(tests_in(shown))) <= _MOST_TESTS:
            break
    return Shortfall(when, scale(margin, -1), all_of(when, shown))


def add_notice(compiler: Compiler, holder: BookEntry, name: str, comment: str, shortfalls: list[Shortfall]) -> None:
    """Add one notice to an entry or a force. `comment` is for its constraints."""
    key = f"{holder.key}/notice/{name}"
    parent = compiler.nodes[holder]
    if holder.is_selected:
        node = parent.append("selectionEntryGroups", entry_attributes(compiler.id(key), name))
    else:
        node = compiler.add_category(parent, key, name)
    node.set("hidden", value=True)
    add_modifier(node, "set", "hidden", value=False, when=any_of(*(shortfall.shown for shortfall in shortfalls)))
    for number, shortfall in enumerate(shortfalls):
        id = compiler.id(f"{key}/min/{number}")
        add_constraint(node, id, "min", 0).set_text(comment, "comment")
        # What is hidden has no minimum, so a single one needs no conditions of its own.
        for term in scale(shortfall.terms, when=len(shortfalls) == 1 or shortfall.when):
            add_term(node, id, term)


def _overdrawn(margin: list[Term]) -> Formula | None:
    """Return the formula that some counts take more than a fixed allowance, or None if there is no such short one."""
    allowance, terms = split_constant(margin)
    if not terms or not all(term.factor < 0 and _is_in_whole_steps(term) for term in terms):
        return None
    terms.sort(key=lambda term: term.factor)
    # The last term needs one test, however much is left for it.
    ways = [allowance]
    for term in terms[:-1]:
        further: list[Number] = []
        for left in ways:
            further += [left + step * term.factor for step in islice(_steps_within(left, term), _MOST_WAYS + 1)]
            if len(further) > _MOST_WAYS:
                return None
        ways = further
    return _exceeds(allowance, terms)


def _steps_within(allowance: Number, term: Term) -> range:
    """Return how many times a falling term can be taken from an allowance: 0, 1 and so on."""
    most = int(allowance // -term.factor)
    return range((most if term.query else min(most, 1)) + 1)


def _exceeds(allowance: Number, terms: list[Term]) -> Formula:
    """Return the formula that some falling terms together take more than an allowance."""
    if not terms:
        return allowance < 0
    first, *rest = terms
    steps = _steps_within(allowance, first)
    cases = [_reaches(first, steps.stop)]
    if rest:
        for step in steps:
            cases.append(all_of(_reaches(first, step), _exceeds(allowance + step * first.factor, rest)))
    return any_of(*cases)


def _may_be_negative(terms: list[Term], cases: int) -> Formula:
    """Return a formula that holds whenever a sum is negative, and as seldom otherwise as so many cases allow."""
    try:
        return negate(not_negative(terms))
    except InexpressibleError:
        pass
    constant, varying = split_constant(terms)
    if cases < 2:
        return constant < 0 or any_of(*(_reaches(term, 1) for term in varying if term.factor < 0))

    # The heaviest term settles the sum in the fewest steps.
    term = max(varying, key=lambda each: (max(each.factor, -each.factor), each.factor))
    varying.remove(term)
    last_step = min(_MOST_STEPS, cases - 1) if term.query else 1
    found = []
    for step in range(last_step + 1):
        rest = _may_be_negative([Term(constant + step * term.factor), *varying], cases // 2 - step)
        # The last case stands for all further steps too.
        is_last = step == last_step
        if term.factor > 0:
            found.append(all_of(is_last or negate(_reaches(term, step + 1)), rest))
        else:
            found.append(all_of(_reaches(term, step), (is_last and term.query is not None) or rest))
        if rest is (term.factor < 0):
            break
    return any_of(*found)


def _reaches(term: Term, steps: int) -> Formula:
    """Return the formula that a term adds its factor at least so many times."""
    return not_negative([term._replace(factor=1), Term(-steps)])


def _is_in_whole_steps(term: Term) -> bool:
    """Return whether a term adds a whole multiple of its factor, which one of costs need not."""
    return term.query is None or term.per is not None or term.query.field in ("selections", "forces")

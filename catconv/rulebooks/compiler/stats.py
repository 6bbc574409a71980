"""Stats as characteristics and modifiers: in full for our own engine, and as far as BattleScribe 2.03 goes.

A model with the Save `4+` may buy one of

    Shield: {gives: {Save: -1}}

For our engine that is "decrement Save by 1, with a Shield". BattleScribe cannot do arithmetic on the text `4+`, so
the built files have the result: "set Save to `3+`, with a Shield".
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, spelled
from catconv.formats.node import Node
from catconv.rulebooks.compiler.elements import add_modifier, add_term
from catconv.rulebooks.compiler.expressions import Translator
from catconv.rulebooks.compiler.formulas import (
    Formula,
    InexpressibleError,
    Term,
    at_least_one,
    combinations_of,
    constant_terms,
    scale,
)
from catconv.rulebooks.compiler.markers import mark_always
from catconv.rulebooks.compiler.viewpoints import Viewpoint
from catconv.rulebooks.model.book import BookChange, BookEntry
from catconv.rulebooks.model.language import NUMBER_IN_TEXT, ValueEdit, first_number
from catconv.rulebooks.model.sites import Site

# Each condition doubles the number of texts to work out.
_MOST_CASES = 7


class StatOperation(StrEnum):
    """The types of modifier, in the order in which New Recruit applies them.

    Written in this order, they mean the same to BattleScribe.
    """

    SET = "set"
    APPEND = "append"
    ADD = "add"
    MULTIPLY = "multiply"
    FLOOR = "floor"
    CEIL = "ceil"
    REPLACE = "replace"


_ORDER = list(StatOperation)
_TEXT_OPERATIONS = (StatOperation.SET, StatOperation.APPEND, StatOperation.REPLACE)


class StatStep(NamedTuple):
    """One modifier of a stat. It applies while `term.when` holds; `ADD` adds the term, and the rest use `value`."""

    operation: StatOperation
    term: Term
    value: str = ""
    old: str = ""  # the text that `REPLACE` looks for


class StatPlan(NamedTuple):
    """One stat of one profile: the id of its type, its printed text, and the steps that change it."""

    name: str
    field: str
    printed: str
    steps: list[StatStep]
    signed: bool


def steps_of(translator: Translator, entry: BookEntry, stat: str) -> list[StatStep]:
    """Return what options and the book's changes do to one stat of an entry, in the order in which they apply."""
    here = translator.within(entry)
    location = entry.location
    translator.stats_in_progress.add((entry, stat))
    try:
        steps = list(_steps_from_options(translator, entry, stat, here))
        for change in translator.sites.book.changes:
            if stat not in change.stats:
                continue
            location = change.location
            when = translator.formula(change.of, here)
            if when is not False:
                steps += _steps_of_edit(change.stats[stat], when, [Term(1, when)], translator, here)
    except InexpressibleError as error:
        raise CatconvError(f"the {stat} of {entry.name!r} cannot depend on {error}", *location) from None
    finally:
        translator.stats_in_progress.remove((entry, stat))
    return sorted(steps, key=lambda step: _ORDER.index(step.operation))


def _steps_from_options(translator: Translator, entry: BookEntry, stat: str, here: Viewpoint) -> Iterator[StatStep]:
    """Yield the steps of what options give. One changes all that it stands under; a unit's changes each model."""
    sites = translator.sites
    sources = [(here, sites.options_with_edits(entry, deep=True))]
    if unit := sites.unit_of(entry):
        sources.append((translator.within(unit), sites.options_with_edits(unit, deep=False)))
    for buyer, options in sources:
        by_option: dict[tuple[BookEntry, bool], list[Site]] = {}
        for site in options:
            if stat in site.book_entry.gives:
                by_option.setdefault((site.book_entry, site.is_reversed), []).append(site)
        for (option, is_reversed), option_sites in by_option.items():
            times = translator.count_terms(mark_always(option_sites), buyer, option.name)
            is_taken = at_least_one(times)
            # A condition, unlike a repeat, lets `write_for_the_apps` work out the text beforehand.
            if sites.has_at_most_one(buyer.entries[0], option_sites):
                times = [Term(1, is_taken)]
            times = scale(times, -1 if is_reversed else 1)
            yield from _steps_of_edit(option.gives[stat], is_taken, times, translator, here)


def _steps_of_edit(
    edit: ValueEdit, when: Formula, times: list[Term], translator: Translator, here: Viewpoint
) -> Iterator[StatStep]:
    """Yield the steps of an edit that applies while `when` holds. A plain number is added `times` over."""
    once = Term(1, when)
    if edit.set is not None:
        yield StatStep(StatOperation.SET, once, edit.set)
    if edit.append is not None:
        yield StatStep(StatOperation.APPEND, once, edit.append)
    if edit.times is not None:
        yield StatStep(StatOperation.MULTIPLY, once, spelled(edit.times))
    if edit.least is not None:
        yield StatStep(StatOperation.FLOOR, once, spelled(edit.least))
    if edit.most is not None:
        yield StatStep(StatOperation.CEIL, once, spelled(edit.most))
    for old, new in edit.replace:
        yield StatStep(StatOperation.REPLACE, once, new, old)
    if edit.add is None:
        return
    if isinstance(edit.add, Number):
        added = scale(times, edit.add)
    else:
        added = scale(translator.terms(edit.add, here), when=when)
    for term in added:
        yield StatStep(StatOperation.ADD, term)


def check_changes(translator: Translator) -> None:
    """Refuse a change to a stat that reaches no profile. Most often it names a unit in place of its models."""
    for change in translator.sites.book.changes:
        for stat in change.stats:
            if not _reaches_a_profile(change, stat, translator):
                hint = "for the models of a unit, write `of: {unit: NAME}`"
                raise CatconvError(f"nothing that fits this `of` has the stat {stat!r}; {hint}", *change.location)


def _reaches_a_profile(change: BookChange, stat: str, translator: Translator) -> bool:
    for entry in translator.sites.of:
        has_the_stat = any(stat in profile.type.stats for profile in entry.profiles)
        if has_the_stat and translator.formula(change.of, translator.within(entry)) is not False:
            return True
    return False


def stat_terms(translator: Translator, entry: BookEntry, stat: str) -> list[Term]:
    """Return a stat as a sum, for a rule that tests it."""
    for profile in entry.profiles:
        if stat not in profile.type.stats:
            continue
        printed = first_number(profile.values[profile.type.stats.index(stat)])
        if printed is None:
            continue
        if (entry, stat) in translator.stats_in_progress:
            raise InexpressibleError(f"its {stat}, as that would then depend on itself")
        steps = steps_of(translator, entry, stat)
        if any(step.operation is not StatOperation.ADD for step in steps):
            raise InexpressibleError(f"the {stat} of a model, which is not a plain sum")
        return constant_terms(printed) + [step.term for step in steps]
    return []


def write_exactly(profile: Node, plan: StatPlan) -> str:
    """Add a stat's modifiers, with New Recruit's extensions, and return the characteristic's text."""
    if not plan.steps:
        return _with_sign(plan.printed, signed=plan.signed)
    plan = _without_plus_signs(plan)

    # Arithmetic leaves a leading plus sign alone, so every number gets one and the wrong ones go at the end.
    def with_plus(text: str) -> str:
        if plan.signed and parse_number(text) is not None:
            return f"+{text}"
        return text

    for step in plan.steps:
        if step.operation is StatOperation.SET:
            step = step._replace(value=with_plus(step.value))
        _add_step(profile, plan.field, step)
    if plan.signed:
        add_modifier(profile, "replace", plan.field, "-", arg="+-")
        add_modifier(profile, "replace", plan.field, "0", arg="+0")
    return with_plus(plan.printed)


def write_for_the_apps(profile: Node, plan: StatPlan) -> tuple[str, str]:
    """Add the modifiers that BattleScribe 2.03 has. Return the characteristic's text, and what is lost, if anything."""
    plan = _without_plus_signs(plan)
    steps = plan.steps
    texts = [plan.printed, *(step.value for step in steps if step.operation is StatOperation.SET)]
    # A dash has no number to add to, in either app, until something sets one.
    with_numbers = [text for text in texts if NUMBER_IN_TEXT.search(text)]
    if not with_numbers:
        steps = [step for step in steps if step.operation in _TEXT_OPERATIONS]

    # BattleScribe can set any text, but add only to a bare number.
    supported = {StatOperation.SET}
    if all(parse_number(text) is not None for text in with_numbers):
        supported.add(StatOperation.ADD)
    kept = [step for step in steps if step.operation in supported]

    conditions = {step.term.when for step in steps}
    can_list_cases = len(conditions - {True}) <= _MOST_CASES and not any(step.term.query for step in steps)
    gains_by_cases = plan.signed or kept != steps or True in conditions
    if can_list_cases and gains_by_cases:
        return _write_cases(profile, plan._replace(steps=steps)), ""

    adds = any(step.operation is StatOperation.ADD for step in kept)
    keeps_sign = plan.signed and not adds
    for step in kept:
        _add_step(profile, plan.field, step._replace(value=_with_sign(step.value, signed=keeps_sign)))
    lost = ""
    if kept != steps:
        lost = f"{plan.name} does not show all of its changes"
    elif plan.signed and adds:
        lost = "a signed stat that is added up has no plus sign"
    return _with_sign(plan.printed, signed=keeps_sign), lost


def _without_plus_signs(plan: StatPlan) -> StatPlan:
    """Return a plan that counts with bare numbers. A stat that is typed `+1` is signed, so that 2 less is not `+-1`."""
    has_arithmetic = any(step.operation not in _TEXT_OPERATIONS for step in plan.steps)
    if not plan.steps or not (has_arithmetic or plan.signed):
        return plan
    steps = []
    for step in plan.steps:
        if step.operation is StatOperation.SET:
            step = step._replace(value=_without_plus(step.value))
        steps.append(step)
    printed = _without_plus(plan.printed)
    return plan._replace(printed=printed, steps=steps, signed=plan.signed or printed != plan.printed)


def _without_plus(text: str) -> str:
    return text if parse_number(text) is None else text.removeprefix("+")


def _write_cases(profile: Node, plan: StatPlan) -> str:
    """Add a `set` for each combination of changes that needs one, and return the text for when none applies."""
    written: dict[frozenset[Formula], str] = {}
    for holding, when in combinations_of([step.term.when for step in plan.steps]):
        text = plan.printed
        for step in plan.steps:
            if step.term.when in holding:
                text = _apply_step(text, step)
        text = _with_sign(text, signed=plan.signed)
        if not written:
            written[holding] = text
            continue
        # The modifiers of its subsets apply too, and the last of them wins.
        last_subset = next(subset for subset in reversed(written) if subset < holding)
        if text != written[last_subset]:
            add_modifier(profile, "set", plan.field, text, when)
            written[holding] = text
    return next(iter(written.values()))


def _apply_step(text: str, step: StatStep) -> str:
    match step.operation:
        case StatOperation.SET:
            return step.value
        case StatOperation.APPEND:
            return f"{text}, {step.value}"
        case StatOperation.REPLACE:
            return text.replace(step.old, step.value)
    whole = parse_number(text)
    if whole is not None:
        return spelled(_apply_arithmetic(whole, step))
    return NUMBER_IN_TEXT.sub(lambda found: spelled(_apply_arithmetic(parse_number(found[0]) or 0, step)), text)


def _apply_arithmetic(number: Number, step: StatStep) -> Number:
    operand = parse_number(step.value) or 0
    match step.operation:
        case StatOperation.ADD:
            return number + step.term.factor
        case StatOperation.MULTIPLY:
            return number * operand
        case StatOperation.FLOOR:
            return max(number, operand)
    return min(number, operand)


def _add_step(profile: Node, field: str, step: StatStep) -> None:
    match step.operation:
        case StatOperation.ADD:
            add_term(profile, field, step.term)
        case StatOperation.APPEND:
            add_modifier(profile, "append", field, step.value, step.term.when, join=", ")
        case StatOperation.REPLACE:
            add_modifier(profile, "replace", field, step.value, step.term.when, arg=step.old)
        case _:
            add_modifier(profile, step.operation.value, field, step.value, step.term.when)


def _with_sign(text: str, *, signed: bool) -> str:
    """Return the text of a stat, with a plus sign if the stat is signed and the text a positive number."""
    if signed and (parse_number(text) or 0) > 0 and not text.startswith("+"):
        return f"+{text}"
    return text

"""Stats as characteristics and modifiers: in full for our own engine, and as far as BattleScribe 2.03 goes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, spelled
from catconv.formats.node import Node
from catconv.rulebooks.compiler.expressions import Here, Translator
from catconv.rulebooks.compiler.formulas import (
    Formula,
    InexpressibleError,
    Term,
    add_modifier,
    add_term,
    not_negative,
    scaled,
)
from catconv.rulebooks.compiler.prices import cases
from catconv.rulebooks.model.book import BookEntry
from catconv.rulebooks.model.language import Scope, ValueEdit
from catconv.rulebooks.model.sites import Site

NUMBER_IN_TEXT = re.compile(r"-?\d{1,40}(?:\.\d{1,40})?")
# The order in which New Recruit applies modifiers. Written in it, they mean the same to BattleScribe.
_ORDER = ("set", "append", "add", "multiply", "floor", "ceil", "replace")
_MOST_CASES = 7
_NOT_ALL = "{stat} does not show all of its changes"
_UNSIGNED = "a signed stat that is added up has no plus sign"


class Step(NamedTuple):
    """One modifier of a stat. An `add` is its `term`, and any other type has a `value`."""

    type: str
    term: Term
    value: str = ""
    old: str = ""


def steps_of(words: Translator, book_entry: BookEntry, stat: str) -> list[Step]:
    here = words.within(book_entry)
    try:
        steps = list(_given(words, book_entry, stat, here))
        for change in words.sites.book.changes:
            if stat in change.stats and (when := words.formula(change.of, here)) is not False:
                steps += _steps(change.stats[stat], when, [Term(1, when)], words, here)
    except InexpressibleError as error:
        raise CatconvError(
            f"the {stat} of {book_entry.name!r} cannot depend on {error}", *book_entry.location
        ) from None
    return sorted(steps, key=lambda step: _ORDER.index(step.type))


def _given(words: Translator, book_entry: BookEntry, stat: str, here: Here) -> Iterator[Step]:
    """An option changes whatever it stands under; that of a whole unit changes each of its models."""
    sites = words.sites
    sources = [(here, sites.giving(book_entry, True))]
    if Scope.MODEL in book_entry.kinds and not book_entry.is_unit:
        unit = sites.of[book_entry][0].holders[0]
        sources.append((words.within(unit), sites.giving(unit, False)))
    for there, inside in sources:
        givers: dict[tuple[BookEntry, bool], list[Site]] = {}
        for site in inside:
            if site.offer and stat in site.book_entry.gives:
                givers.setdefault((site.book_entry, site.offer.reversed), []).append(site)
        for (giver, reverse), places in givers.items():
            count = words.counted(dict.fromkeys(places, True), there, giver.name)
            had = not_negative([*count, Term(-1)])
            once = len(places) == 1 and places[0] in sites.children[there.book_entries[0]] and _at_most_once(places[0])
            times = scaled([Term(1, had)] if once else count, -1 if reverse else 1)
            yield from _steps(giver.gives[stat], had, times, words, here)


def _at_most_once(site: Site) -> bool:
    return site.offer is not None and (site.offer.once_each or site.offer.most == 1)


def _steps(edit: ValueEdit, when: Formula, times: list[Term], words: Translator, here: Here) -> Iterator[Step]:
    values = {"set": edit.set, "append": edit.append, "multiply": edit.times, "floor": edit.least, "ceil": edit.most}
    for type, value in values.items():
        if value is not None:
            yield Step(type, Term(1, when), value if isinstance(value, str) else spelled(value))
    for old, new in edit.replace:
        yield Step("replace", Term(1, when), new, old)
    if edit.add is not None:
        added = (
            scaled(times, edit.add) if isinstance(edit.add, Number) else scaled(words.terms(edit.add, here), 1, when)
        )
        yield from (Step("add", term) for term in added)


def check_changes(words: Translator) -> None:
    """A change to a stat that reaches no profile is a mistake, most often a unit named in place of its models."""
    for change in words.sites.book.changes:
        for stat in change.stats:
            having = (
                book_entry
                for book_entry in words.sites.of
                if any(stat in each.type.stats for each in book_entry.profiles)
            )
            if all(words.formula(change.of, words.within(book_entry)) is False for book_entry in having):
                hint = "for the models of a unit, write `of: {unit: NAME}`"
                raise CatconvError(f"nothing that fits this `of` has the stat {stat!r}; {hint}", *change.location)


def stat_terms(words: Translator, book_entry: BookEntry, stat: str) -> list[Term]:
    """A stat as a sum, for a rule that tests it."""
    for profile in book_entry.profiles:
        if stat in profile.type.stats and (
            found := NUMBER_IN_TEXT.search(profile.values[profile.type.stats.index(stat)])
        ):
            steps = steps_of(words, book_entry, stat)
            if any(step.type != "add" for step in steps):
                raise InexpressibleError(f"the {stat} of a model, which is not a plain sum")
            return [*scaled([Term(1)], parse_number(found[0]) or 0), *(step.term for step in steps)]
    return []


def write_exactly(profile: Node, field: str, printed: str, steps: list[Step], signed: bool) -> str:
    """Add the modifiers, with New Recruit's extensions, and return the characteristic's text."""
    if not steps:
        return _spelled(printed, signed)

    # Arithmetic leaves a leading plus sign alone, so every number gets one and the wrong ones go at the end.
    def marked(text: str) -> str:
        return f"+{text}" if signed and parse_number(text) is not None else text

    for step in steps:
        _add(profile, field, step._replace(value=marked(step.value)) if step.type == "set" else step)
    for old, new in (("+-", "-"), ("+0", "0")) if signed else ():
        add_modifier(profile, "replace", field, new, True, arg=old)
    return marked(printed)


def write_for_the_apps(profile: Node, field: str, printed: str, steps: list[Step], signed: bool) -> tuple[str, str]:
    """Add the modifiers that BattleScribe 2.03 has. Returns the characteristic's text, and what is lost."""
    values = [printed, *(step.value for step in steps if step.type == "set")]
    if not any(NUMBER_IN_TEXT.search(value) for value in values):
        steps = [step for step in steps if step.type in ("set", "append", "replace")]
    # A dash has no number to add to, in either app, until something sets one.
    plain = all(parse_number(value) is not None or not NUMBER_IN_TEXT.search(value) for value in values)
    kept = [step for step in steps if step.type == "set" or (step.type == "add" and plain)]
    conditions = [step.term.when for step in steps]
    countless = not any(step.term.query for step in steps)
    if countless and len(set(conditions) - {True}) <= _MOST_CASES and (signed or kept != steps or True in conditions):
        return _write_cases(profile, field, printed, steps, signed), ""
    adds = any(step.type == "add" for step in kept)
    for step in kept:
        _add(profile, field, step._replace(value=_spelled(step.value, signed and not adds)))
    lost = _NOT_ALL if kept != steps else _UNSIGNED if signed and adds else ""
    return _spelled(printed, signed and not adds), lost


def _write_cases(profile: Node, field: str, printed: str, steps: list[Step], signed: bool) -> str:
    """Set the text for each combination of changes in which the modifiers before would leave it wrong."""
    written: dict[frozenset[Formula], str] = {}
    for met, when in cases([step.term.when for step in steps]):
        text = _spelled(reduce(_applied, (step for step in steps if step.term.when in met), printed), signed)
        if text != next((written[less] for less in reversed(written) if less < met), None):
            if written:
                add_modifier(profile, "set", field, text, when)
            written[met] = text
    return next(iter(written.values()))


def _applied(text: str, step: Step) -> str:
    if step.type in ("set", "append", "replace"):
        changed = {"set": step.value, "append": f"{text}, {step.value}", "replace": text.replace(step.old, step.value)}
        return changed[step.type]
    value = parse_number(step.value) or 0

    def changed_number(found: re.Match[str]) -> str:
        old = parse_number(found[0]) or 0
        results = {"add": old + step.term.factor, "multiply": old * value, "floor": max(old, value)}
        return spelled(results.get(step.type, min(old, value)))

    return NUMBER_IN_TEXT.sub(changed_number, text)


def _add(profile: Node, field: str, step: Step) -> None:
    if step.type == "add":
        add_term(profile, field, step.term)
    else:
        extra = {"append": {"join": ", "}, "replace": {"arg": step.old}}.get(step.type, {})
        add_modifier(profile, step.type, field, step.value, step.term.when, **extra)


def _spelled(text: str, signed: bool) -> str:
    return f"+{text}" if signed and (parse_number(text) or 0) > 0 and text[0] != "+" else text

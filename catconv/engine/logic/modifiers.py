"""The value of a field after modifiers: a place's own, and those that `scope` and `affects` send to it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from catconv.data.logic import Modifier, ModifierScope
from catconv.engine.logic import arithmetic, associations
from catconv.engine.logic.conditions import times
from catconv.engine.logic.scopes import is_unknown_word, scope_of
from catconv.engine.places import Place
from catconv.exact import Number, parse_number

HeldModifier = tuple[Modifier, Place]  # a modifier, and the place from which its conditions are asked
ScopedModifiers = dict[Place, list[HeldModifier]]  # by the place at which they start


class Applied(NamedTuple):
    modifier: Modifier
    holder: Place
    times: Number


def held(place: Place, field: str) -> list[HeldModifier]:
    """Every modifier that would change this field of the place, if its conditions passed."""
    found = [(modifier, place) for modifier in place.entry.modifiers.get(field, ())] if place.entry else []
    if field in place.roster.scoped_holders:
        found += (item for item in reaching(place, sent(place, field)) if not reach_of(item[0]).shown)
    return found


def applied(modifiers: Iterable[HeldModifier]) -> list[Applied]:
    """Those whose conditions pass, in the order in which the app applies them."""
    found = []
    for modifier, holder in modifiers:
        if applications := times(modifier, holder):
            if modifier.type in arithmetic.STEPS:
                found.append(Applied(modifier, holder, applications))
            else:
                holder.roster.unevaluated.unknown(holder, modifier.node, f"the modifier {modifier.type!r}")
    if len(found) > 1 and found[0].holder.roster.app.modifiers_in_steps:
        found.sort(key=lambda step: arithmetic.STEPS[step.modifier.type])
    return found


def applied_to(place: Place, field: str) -> Sequence[Applied]:
    if (place.entry is None or field not in place.entry.modifiers) and field not in place.roster.scoped_holders:
        return ()
    return applied(held(place, field))


def number_after(value: Number, steps: Iterable[Applied]) -> Number:
    for modifier, holder, applications in steps:
        try:
            value = arithmetic.changed_number(value, modifier, applications)
        except ArithmeticError as error:
            holder.roster.unevaluated.arithmetic(holder, modifier.node, error)
    return value


def text_after(text: str, steps: Iterable[Applied]) -> str:
    name_is_number = False
    for modifier, holder, applications in steps:
        app = holder.roster.app
        if name_is_number and modifier.type == "append" and app.append_drops_a_set_number:
            text = ""
        try:
            text = arithmetic.changed_text(text, modifier, applications, app)
        except ArithmeticError as error:
            holder.roster.unevaluated.arithmetic(holder, modifier.node, error)
        name_is_number = modifier.type == "set" and modifier.field == "name" and parse_number(text) is not None
    return text


def flag_after(flag: bool, steps: Iterable[Applied]) -> bool:
    for step in steps:
        if step.modifier.type == "set":
            flag = step.modifier.value.lower() == "true"
    return flag


def is_hidden(place: Place) -> bool:
    """Whether the place's own entry is hidden. What is around it may hide it too."""
    entry = place.entry
    if entry is None or ("hidden" not in entry.modifiers and "hidden" not in place.roster.scoped_holders):
        return entry is not None and entry.hidden
    return flag_after(entry.hidden, applied(held(place, "hidden")))


def attribute(place: Place, name: str) -> str:
    """An attribute of the place's entry, such as `page` or `defaultAmount`."""
    return text_after(place.entry.get(name), applied_to(place, name)) if place.entry else ""


def name_of(place: Place) -> str:
    if place.entry is None:
        return ""
    return annotated(text_after(place.entry.name, applied_to(place, "name")), applied_to(place, "annotation"))


def annotated(name: str, steps: Iterable[Applied]) -> str:
    annotation = text_after("", steps)
    return f"{name} ({annotation})" if annotation else name


def reach_of(modifier: Modifier) -> ModifierScope:
    assert modifier.reach is not None
    return modifier.reach


def sent(place: Place, field: str) -> ScopedModifiers:
    """The modifiers of one field that the roster's forces and selections send, indexed once for all who ask."""
    roster = place.roster
    if field not in roster.sent:
        scoped_holders = (item for sender in roster.scoped_holders.get(field, ()) for item in sender.sends(field))
        roster.sent[field] = by_start(dict.fromkeys(scoped_holders))
    return roster.sent[field]


def by_start(modifiers: Iterable[HeldModifier]) -> ScopedModifiers:
    found: ScopedModifiers = {}
    for modifier, holder in modifiers:
        reach = reach_of(modifier)
        start = scope_of(holder, reach.scope)
        if start is None:
            if is_unknown_word(holder, reach.scope):
                holder.roster.unevaluated.unknown(holder, modifier.node, f"the scope {reach.scope!r}")
            continue
        for place in associations.attached_group(start) if reach.attached else (start,):
            found.setdefault(place, []).append((modifier, holder))
    return found


def reaching(target: Place, index: ScopedModifiers) -> list[HeldModifier]:
    """The sent modifiers that arrive at the target, or at its profiles or rules."""
    found = []
    nested = foreign = False  # whether a selection, or a child force, stands between the start and the target
    for start in target.lineage():
        for modifier, holder in index.get(start, ()):
            reach = reach_of(modifier)
            if start is target:
                arrives = reach.start
            elif target.kind == "force":
                arrives = reach.forces and (reach.recursive or target.parent is start)
            else:
                arrives = (
                    reach.entries
                    and (target.kind == "selection" or bool(reach.only))
                    and (reach.recursive or not (nested or foreign))
                    and (reach.forces or not foreign)
                )
            if arrives and target.ids.issuperset(reach.only):
                found.append((modifier, holder))
        nested = nested or (start.kind == "selection" and start is not target)
        foreign = foreign or (start.kind == "force" and start.parent is not start.roster)
    return found

"""Find a subject's stat, wherever the data has put the profile.

One catalogue gives a Squad the profile `Trooper`, another gives it to each Trooper, and a third to an upgrade under
them. In all three, both the Squad and its Troopers have that profile's Toughness.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from catconv.engine.members import SelectionState
from catconv.engine.profiles import profiles_of
from catconv.exact import Number
from catconv.names import singular, stems
from catconv.rulebooks.judge.subjects import Subject
from catconv.rulebooks.model.language import Scope, first_number

# What a mount adds to its rider's stat.
_BONUS = re.compile(r"\(\+\d+\)")


class _Value(NamedTuple):
    """The first number of a stat, and the name of the profile that has it."""

    profile: str
    number: Number


def stat_values(name: str, subject: Subject) -> list[Number]:
    """Return the numbers that a subject has for a stat, or just 0 if it has none."""
    return [value.number for value in _stat_of(name, subject)] or [0]


def has_stat(name: str, subject: Subject) -> bool:
    """Return whether a subject has a number for a stat."""
    return bool(_stat_of(name, subject))


def _stat_of(name: str, subject: Subject) -> list[_Value]:
    own = _values_of(name, [subject])
    if subject.site:
        # A rulebook gives each stat to the entry that has it.
        found = own[:1]
    elif not subject.is_selection:
        # The army, a force, or all units of one name.
        found = _values_of(name, subject.inside)
    elif subject.is_unit:
        found = own + _values_of(name, filter(_is_model, subject.inside))
        found = found or _values_of(name, subject.inside)
    elif _is_model(subject):
        found = own or _values_from_above(name, subject) or _values_of(name, subject.inside)
    else:
        found = own
    return found


def _is_model(subject: Subject) -> bool:
    return Scope.MODEL in subject.names


def _values_from_above(name: str, model: Subject) -> list[_Value]:
    """Return the values that a model's unit holds for it: those of the profile that is named most like it, or all."""
    holders = [above for above in model.ancestors() if above.is_selection]
    values = _values_of(name, holders)
    words = set(stems(model.name))
    named = [value for value in values if words.issuperset(stems(value.profile))]
    if named:
        return [max(named, key=lambda value: len(value.profile))]
    return values


def _values_of(name: str, subjects: Iterable[Subject]) -> list[_Value]:
    key = singular(name)
    values = []
    for subject in subjects:
        if not isinstance(subject.part, SelectionState):
            continue
        for profile in profiles_of(subject.part):
            for characteristic in profile.characteristics:
                number = first_number(characteristic.value)
                if number is None or singular(characteristic.name) != key:
                    continue
                rider = subject.parent
                if _BONUS.fullmatch(characteristic.value.strip()) and rider and not rider.site and _is_model(rider):
                    number += max((value.number for value in _values_of(name, [rider])), default=0)
                values.append(_Value(profile.name, number))
    return values

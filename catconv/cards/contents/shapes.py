"""Decide how each type of profile is printed, by what a roster's profiles hold. No game is named.

`Boy: M 6", T 5, W 1` on the model `Boy` is a stat line, as it has short values and is called after its model.
`Slugga: Range 12", A 1, S 4` on the same model is a row of a table. `Waaagh!: Once per battle, ...` is prose.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import chain
from typing import NamedTuple

from catconv.cards.deck import BOX, ProfileShape
from catconv.data.roles import share_a_word
from catconv.exports.recorded import Profile

# In characters.
_LONGEST_SHORT_VALUE = 12
_LONGEST_PHRASE = 40
_DIGIT = re.compile(r"\d")


class ProfileOnUnit(NamedTuple):
    """A profile on one unit. `bearer` names the model or unit that holds it, and is empty for equipment."""

    profile: Profile
    unit: Hashable
    bearer: str


class ProfileTypeUse(NamedTuple):
    """How a roster uses one type of profile. `units` is how many of them have one."""

    shape: ProfileShape
    units: int
    numeric_columns: int

    @property
    def describes_a_model(self) -> bool:
        # A caster's or a base's profile is also named after its model, but has few numbers.
        return self.shape is ProfileShape.STAT_LINE and self.numeric_columns >= 3


def classify_profile_types(profiles: Iterable[ProfileOnUnit]) -> dict[str, ProfileTypeUse]:
    """Return the use of every type by its name, in the order of printing."""
    by_type: dict[str, list[ProfileOnUnit]] = defaultdict(list)
    for found in profiles:
        by_type[found.profile.type].append(found)
    uses = {name: _classify(of_type) for name, of_type in by_type.items()}
    names = sorted(uses, key=lambda name: _printing_order(uses[name]))
    return {name: uses[name] for name in names}


def _printing_order(use: ProfileTypeUse) -> tuple[int, tuple[int, ...]]:
    within_shape: tuple[int, ...] = ()
    if use.shape is ProfileShape.STAT_LINE:
        within_shape = not use.describes_a_model, -use.units, -use.numeric_columns
    elif use.shape is ProfileShape.TABLE:
        # A range is one number more, which puts shooting before fighting, as in a turn.
        within_shape = (-use.numeric_columns,)
    return list(ProfileShape).index(use.shape), within_shape


def _classify(of_type: list[ProfileOnUnit]) -> ProfileTypeUse:
    columns = _filled_columns({found.profile for found in of_type})
    shape = _shape_of(columns)
    is_one_number = shape is ProfileShape.PROSE and len(columns) == 1 and all(map(_is_number, columns[0]))
    if (shape is ProfileShape.TABLE or is_one_number) and _are_named_after_bearers(of_type):
        shape = ProfileShape.STAT_LINE
    units = {found.unit for found in of_type}
    return ProfileTypeUse(shape, len(units), numeric_columns=sum(map(_is_numeric_column, columns)))


def _filled_columns(profiles: Iterable[Profile]) -> list[list[str]]:
    """Return the values of each characteristic, without the empty ones."""
    columns: dict[str, list[str]] = defaultdict(list)
    for profile in profiles:
        for name, value in profile.characteristics:
            if value:
                columns[name].append(value)
    return list(columns.values())


def _shape_of(columns: list[list[str]]) -> ProfileShape:
    values = list(chain.from_iterable(columns))
    if values and all(BOX in value for value in values):
        return ProfileShape.BOXES
    if sum(map(_is_short_column, columns)) >= 3:
        return ProfileShape.TABLE
    if len(columns) >= 2 and all(len(value) <= _LONGEST_PHRASE for value in values):
        return ProfileShape.TABLE
    return ProfileShape.PROSE


def _is_number(value: str) -> bool:
    return len(value) <= _LONGEST_SHORT_VALUE and bool(_DIGIT.search(value))


def _is_numeric_column(values: list[str]) -> bool:
    return sum(map(_is_number, values)) >= len(values) / 2


def _is_short_column(values: list[str]) -> bool:
    short = [value for value in values if len(value) <= _LONGEST_SHORT_VALUE]
    return len(short) > len(values) / 2


def _are_named_after_bearers(of_type: list[ProfileOnUnit]) -> bool:
    """Return whether more than a third are. A weapon may be written on its model too, but is not called after it."""
    named = [found for found in of_type if share_a_word(found.profile.name, found.bearer)]
    return 3 * len(named) > len(of_type)

"""Tells stat lines, weapon tables and prose apart by what a roster's profiles hold, so that no game is named."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from catconv.cards.deck import BOX, ProfileShape
from catconv.exports.recorded import Profile

_SHORT_VALUE = 12
_PHRASE = 40
_WORD = re.compile(r"[^\W\d_]{3,}")
_DIGIT = re.compile(r"\d")


class Sighting(NamedTuple):
    """A profile on one unit. `bearer` names the model or unit that holds it, and is empty for equipment."""

    profile: Profile
    unit: int
    bearer: str


class ProfileTypeUse(NamedTuple):
    shape: ProfileShape
    units: int
    numeric_columns: int

    @property
    def describes_a_model(self) -> bool:
        # A caster's or a base's profile is also named after its model, but has few numbers.
        return self.shape is ProfileShape.STAT_LINE and self.numeric_columns >= 3


def profile_types(sightings: Iterable[Sighting]) -> dict[str, ProfileTypeUse]:
    """Every type by name, in the order of printing."""
    by_type: dict[str, list[Sighting]] = defaultdict(list)
    for sighting in sightings:
        by_type[sighting.profile.type].append(sighting)
    types = {name: _classified(seen) for name, seen in by_type.items()}
    return dict(sorted(types.items(), key=lambda pair: _rank(pair[1])))


def _rank(kind: ProfileTypeUse) -> tuple[int, ...]:
    place = list(ProfileShape).index(kind.shape)
    if kind.shape is ProfileShape.STAT_LINE:
        return place, not kind.describes_a_model, -kind.units, -kind.numeric_columns
    # A range is one number more, which puts shooting before fighting, as in a turn.
    return place, -kind.numeric_columns if kind.shape is ProfileShape.TABLE else 0


def _classified(sightings: list[Sighting]) -> ProfileTypeUse:
    columns: dict[str, list[str]] = defaultdict(list)
    for profile in {sighting.profile for sighting in sightings}:
        for name, value in profile.characteristics:
            if value:
                columns[name].append(value)
    filled = list(columns.values())
    shape = _shape(filled)
    is_one_figure = shape is ProfileShape.PROSE and len(filled) == 1 and all(map(_is_figure, filled[0]))
    if (shape is ProfileShape.TABLE or is_one_figure) and _named_after_bearers(sightings):
        shape = ProfileShape.STAT_LINE
    numeric = sum(2 * sum(map(_is_figure, values)) >= len(values) for values in filled)
    return ProfileTypeUse(shape, len({sighting.unit for sighting in sightings}), numeric)


def _is_figure(value: str) -> bool:
    return len(value) <= _SHORT_VALUE and bool(_DIGIT.search(value))


def _shape(columns: list[list[str]]) -> ProfileShape:
    if columns and all(BOX in value for values in columns for value in values):
        return ProfileShape.BOXES
    short = sum(2 * sum(len(value) <= _SHORT_VALUE for value in values) > len(values) for values in columns)
    brief = all(len(value) <= _PHRASE for values in columns for value in values)
    return ProfileShape.TABLE if short >= 3 or (brief and len(columns) >= 2) else ProfileShape.PROSE


def _named_after_bearers(sightings: list[Sighting]) -> bool:
    """A weapon may be written on its model too, but is not called after it."""
    named = sum(bool(_stems(sighting.profile.name) & _stems(sighting.bearer)) for sighting in sightings)
    return 3 * named > len(sightings)


def _stems(name: str) -> set[str]:
    folded = name.casefold()
    return {word[:4] for word in _WORD.findall(folded)} or set(folded.split())

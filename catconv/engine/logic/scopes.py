"""From the place that holds a rule to the place in which it counts."""

from __future__ import annotations

import re
from collections.abc import Callable

from catconv.engine.places import Place


def _type_of(place: Place) -> str:
    return place.entry.type if place.entry else ""


# Each means the nearest such place above the holder; with `-self`, the holder is a candidate too.
_NEAREST: dict[str, Callable[[Place], bool]] = {
    "unit": lambda place: _type_of(place) == "unit",
    "model": lambda place: _type_of(place) == "model",
    "upgrade": lambda place: _type_of(place) == "upgrade",
    "model-or-unit": lambda place: _type_of(place) in ("model", "unit"),
    "non-upgrade-entry": lambda place: _type_of(place) in ("model", "unit") or place.parent is None,
    "group": lambda place: place.kind == "group",
    "link": lambda place: place.entry is not None and place.entry.link is not None,
}
_FIXED = ("self", "parent", "force", "primary-catalogue", "roster", "primary-category", "ancestor", "root-entry")
SCOPES = frozenset(name + ending for name in (*_FIXED, *_NEAREST) for ending in ("", "-self"))

# Words, as opposed to ids, which have digits or are hexadecimal.
_WORD = re.compile(r"(?![a-f-]*$)[a-z]+(-[a-z]+)*")


def scope_of(here: Place, scope: str) -> Place | None:
    if scope == "parent":
        return here.parent
    if scope == "force" or scope == "primary-catalogue":
        return here.force
    if scope == "roster":
        return here.roster
    if scope == "self" or scope == "ancestor":
        return here
    if scope not in SCOPES:
        return _by_id(here, scope)
    name = scope.removesuffix("-self")
    if name in _NEAREST:
        fits = _NEAREST[name]
        place = here.above if name == scope else here
        while place is not None and not fits(place):
            place = place.above
        return place
    if name == "root-entry":
        return _root_of(here)
    if name == "primary-category":
        return next((place for place in here.lineage() if place.kind == "slot"), None)
    return scope_of(here, name)


def _root_of(here: Place) -> Place | None:
    place = here
    while place.parent is not None and place.parent.kind == "selection":
        place = place.parent
    return place if place.kind == "selection" else None


def _by_id(here: Place, id: str) -> Place | None:
    for place in here.lineage():
        if place.is_named(id):
            return place
    if here.force is not None and id in here.force.entry.slots:
        return here.force.slot(id)
    return None


def is_unknown_word(here: Place, name: str) -> bool:
    """Whether a scope or field that led nowhere is a word of a newer format, and not an id that dangles."""
    return (
        name not in SCOPES and bool(_WORD.fullmatch(name)) and not (here.force and here.force.catalogue.defines(name))
    )

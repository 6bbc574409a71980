"""Find the place that a scope names, starting from the holder of a condition, constraint or modifier.

A Rifle stands at Army › Squad › Trooper › Guns › Rifle, where Guns is a group. From the Rifle:

    self, upgrade-self     the Rifle
    group                  Guns
    parent, model          the Trooper, since a group is never a parent
    unit, root-entry       the Squad
    force                  the Army
    upgrade                nothing, since no upgrade is above the Rifle
    the Squad's id         the Squad

`formats/table` lists the words that a scope can be. Anything else is an id.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from catconv.engine.places import GROUP, SELECTION, SLOT, Place
from catconv.formats import table


def _type_of(place: Place) -> str:
    return place.entry.type if place.entry else ""


# What each of `table.NEAREST_SCOPES` looks for.
_NEAREST: dict[str, Callable[[Place], bool]] = {
    "unit": lambda place: _type_of(place) == "unit",
    "model": lambda place: _type_of(place) == "model",
    "upgrade": lambda place: _type_of(place) == "upgrade",
    "model-or-unit": lambda place: _type_of(place) in ("model", "unit"),
    "non-upgrade-entry": lambda place: _type_of(place) in ("model", "unit") or place.parent is None,
    "group": lambda place: place.kind is GROUP,
    "link": lambda place: place.entry is not None and place.entry.link is not None,
}

# Words, as opposed to ids, which have digits or are hexadecimal.
_WORD = re.compile(r"(?![a-f-]*$)[a-z]+(-[a-z]+)*")


def scope_of(here: Place, scope: str) -> Place | None:
    """Return the place that a scope names from here, or None if there is no such place."""
    # The commonest scopes come first.
    if scope == "parent":
        return here.parent
    if scope == "force" or scope == "primary-catalogue":
        return here.force
    if scope == "roster":
        return here.roster
    # `ancestor` is a chain of places. This is its start, from which `conditions` walks up.
    if scope == "self" or scope == "ancestor":
        return here
    if scope not in table.SCOPES:
        return _by_id(here, scope.removesuffix(table.SELF_SUFFIX))

    if scope in _NEAREST:
        return _nearest(here.above, _NEAREST[scope])
    if scope == "root-entry":
        return _root_selection(here)
    if scope == "primary-category":
        return _nearest(here, lambda place: place.kind is SLOT)

    # With `-self`, a search starts at the holder. Any other scope names the same place as without.
    base = scope.removesuffix(table.SELF_SUFFIX)
    assert base != scope, f"the format table has the scope {scope!r}, and the engine does not"
    if base in _NEAREST:
        return _nearest(here, _NEAREST[base])
    return scope_of(here, base)


def _nearest(start: Place | None, fits: Callable[[Place], bool]) -> Place | None:
    place = start
    while place is not None and not fits(place):
        place = place.above
    return place


def _root_selection(here: Place) -> Place | None:
    place = here
    while place.parent is not None and place.parent.kind is SELECTION:
        place = place.parent
    return place if place.kind is SELECTION else None


def _by_id(here: Place, id: str) -> Place | None:
    """Return the nearest place, this one included, that has the id; or else the force's slot of that category."""
    for place in here.lineage():
        if place.is_named(id):
            return place
    if here.force is not None and id in here.force.entry.slots:
        return here.force.slot(id)
    return None


def is_unknown_word(here: Place, name: str) -> bool:
    """Return whether a scope or field that led nowhere is a word of a newer format, and not an id of nothing."""
    if name in table.SCOPES or not _WORD.fullmatch(name):
        return False
    # An author may have given something an id that looks like a word.
    return not (here.force and here.force.catalogue.defines(name.removesuffix(table.SELF_SUFFIX)))

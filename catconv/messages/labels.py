"""Places, ids and conditions in a player's words."""

from __future__ import annotations

from catconv.data.logic import ConditionGroup, LocalGroup, Query, Test
from catconv.engine.logic import counts
from catconv.engine.logic.modifiers import name_of
from catconv.engine.members import Member
from catconv.engine.places import NO_CATEGORY, Place, Slot
from catconv.engine.roster import RosterState
from catconv.exact import Number, spelled

_KINDS = {"any": "selection", "model": "model", "unit": "unit", "upgrade": "upgrade", "": "selection"}
_COMPARISONS = {
    "atLeast": "at least",
    "atMost": "at most",
    "greaterThan": "more than",
    "lessThan": "fewer than",
    "equalTo": "exactly",
    "notEqualTo": "other than",
}
_SCOPES = {
    "self": "itself",
    "primary-catalogue": "the faction",
    "ancestor": "something above it",
}


def label(place: Place) -> str:
    """A place's name, with the player's own name for it."""
    memo = place.roster.memo
    if ("label", place) not in memo:
        if isinstance(place, RosterState):
            name = "Roster"
        elif isinstance(place, Slot) and place.entry is None:
            name = NO_CATEGORY
        else:
            name = " ".join(name_of(place).split())
        custom = place.custom_name if isinstance(place, Member) else ""
        memo["label", place] = f'{name} "{custom}"' if custom else name
    found: str = memo["label", place]
    return found


def numbered(place: Place) -> str:
    """Its label, and which one it is where its parent has several of the entry."""
    parent, memo = place.parent, place.roster.memo
    if parent is None or not isinstance(place, Member) or place.custom_name:
        return label(place)
    if ("twins", parent) not in memo:
        twins: dict[str, list[Place]] = {}
        for sibling in (*parent.forces, *parent.selections):
            twins.setdefault(sibling.entry.id, []).append(sibling)
        memo["twins", parent] = {
            twin: position for alike in twins.values() if len(alike) > 1 for position, twin in enumerate(alike, 1)
        }
    position = memo["twins", parent].get(place)
    return f"{label(place)} #{position}" if position else label(place)


def path_to(place: Place) -> str:
    """`Force › Unit › Model`: the forces and selections down to a place."""
    members = [each for each in place.lineage() if isinstance(each, Member)]
    return " › ".join(map(numbered, reversed(members))) or "Roster"


def id_name(here: Place, id: str) -> str:
    """The name of the entry, category, force or catalogue with this id."""
    if id in _KINDS:
        return _KINDS[id]
    catalogue = here.force.catalogue if here.force else here.roster.game.system
    return " ".join((catalogue.name_of(id) or id).split())


def quantity(query: Query, here: Place, number: Number) -> str:
    """So much of what a condition or repeat counts: `5 models`, `2× Chainsword`, `500 pts`."""
    child, roster = query.child, here.roster
    if query.field.startswith(counts.LIMIT) and not query.percent:
        return f"a limit of {spelled(number)} {roster.cost_name(query.field.removeprefix(counts.LIMIT))}"
    if query.percent:
        return f"{spelled(number)}% {id_name(here, child)}"
    if query.field not in ("selections", "forces", "associations"):
        of = "" if child in ("", "any") else f" of {id_name(here, child)}"
        return f"{spelled(number)} {roster.cost_name(query.field)}{of}"
    if child in _KINDS:
        noun = "force" if query.field == "forces" else _KINDS[child]
        return f"{spelled(number)} {noun}{'' if number == 1 else 's'}"
    return f"{spelled(number)}× {id_name(here, child)}"


def scope_name(here: Place, scope: str) -> str:
    if scope == "parent" and here.parent is not None:
        return label(here.parent)
    if scope in _SCOPES:
        return _SCOPES[scope]
    name = id_name(here, scope) if any(sign.isdigit() for sign in scope) else scope
    return name if name != scope else "the " + scope.removesuffix("-self").replace("-", " ")


def in_words(test: Test, here: Place) -> str:
    """A condition as a clause: `there are at least 6 models in Boyz`."""
    if isinstance(test, ConditionGroup):
        members = [in_words(member, here) for member in test.tests]
        if test.type in ("and", "or"):
            return members[0] if len(members) == 1 else "(" + f" {test.type} ".join(members) + ")"
        return f"{test.type} ({'; '.join(members)})"
    scope = scope_name(here, test.scope)
    if test.type in ("instanceOf", "notInstanceOf"):
        negation = "" if test.type == "instanceOf" else " not"
        return f"{'it' if test.scope == 'self' else scope} is{negation} {id_name(here, test.child)}"
    if test.type not in _COMPARISONS:
        return "it comes earlier in the roster" if test.type == "before" else test.type
    clause = (
        f"{'it' if test.scope == 'self' else scope} has {_COMPARISONS[test.type]} {quantity(test, here, test.value)}"
    )
    if isinstance(test, LocalGroup) and test.tests:
        clause += " where " + " and ".join(in_words(member, here) for member in test.tests)
    return clause

"""One constraint at one place: its limit after modifiers, its scope, and what it counts there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from catconv.data.logic import Constraint
from catconv.engine.logic import counts
from catconv.engine.logic.conditions import located
from catconv.engine.logic.modifiers import applied_to, number_after
from catconv.engine.places import Group, Place
from catconv.exact import Number, reduced

if TYPE_CHECKING:
    from catconv.engine.members import SelectionState

_NARROWED = ("parent", "force", "primary-catalogue", "primary-category")


def limit_of(constraint: Constraint, holder: Place) -> Number | None:
    """The limit after modifiers; None for no limit. Until then -1 is a plain number: with 2 added it is 1."""
    limit = constraint.value
    if steps := applied_to(holder, constraint.id):
        limit = number_after(limit, steps)
    if limit < 0 and not constraint.negative and (limit == -1 or holder.roster.app.any_negative_is_no_limit):
        return None
    return limit


def bounds(holder: Place, scopes: tuple[str, ...] = ("parent",)) -> tuple[Number, Number | None]:
    """The fewest and the most of an entry or group that its constraints in these scopes allow."""
    fewest: Number = 0
    most: Number | None = None
    for constraint in holder.entry.constraints if holder.entry else ():
        own = constraint.scope in scopes or (constraint.scope == "self" and holder.kind == "group")
        if own and constraint.counts_selections and (limit := limit_of(constraint, holder)) is not None:
            if constraint.is_min:
                fewest = max(fewest, limit)
            if constraint.is_max:
                most = limit if most is None else min(most, limit)
    return fewest, most


def is_plainly_kept(constraint: Constraint, holder: Place, limit: Number) -> bool:
    """A short cut for nine constraints in ten: so many of an option in its parent, and within the limit."""
    parent = holder.parent
    if not constraint.counts_in_parent or parent is None or parent.kind != "selection" or holder.entry is None:
        return False
    count, limit = counts.selections_in(parent, holder.entry.id, constraint.deep), limit * (parent.number or 1)
    return not ((count < limit and constraint.is_min) or (count > limit and constraint.is_max))


def scope_for(constraint: Constraint, holder: Place) -> Place | None:
    """The place in which the app counts. New Recruit narrows it for a constraint that is not shared."""
    if not constraint.shared and holder.roster.app.unshared_narrows_scope:
        if constraint.scope in _NARROWED and holder.kind != "force":
            return holder if holder.kind == "group" else holder.above
        if constraint.scope == "roster" and holder.kind == "force":
            return holder
    return located(constraint, holder)


def subject_of(constraint: Constraint, holder: Place, scope: Place) -> str:
    """The id that the constraint counts: its holder's, or anything below the holder if that is the scope."""
    assert holder.entry is not None
    if constraint.child:
        return constraint.child
    if scope is holder and (constraint.scope == "self" or (holder.kind == "force" and constraint.field != "forces")):
        return "any"
    return holder.entry.id


def count_for(constraint: Constraint, holder: Place, scope: Place) -> Number | None:
    """What the roster has, to be held against the limit; None for a share of a limit that is not set."""
    subject = subject_of(constraint, holder, scope)
    if constraint.field.startswith(counts.LIMIT) and not constraint.percent:
        return counts.measure(constraint, scope, subject)
    if _is_plain(constraint, holder, subject):
        return counts.measure(constraint, scope, subject)
    key, memo = (constraint, scope, holder.entry_id), holder.roster.memo
    if key not in memo:
        memo[key] = reduced(sum(amount for _, amount in counted(constraint, holder, scope)))
    found = counts.per_scope(memo[key], scope)
    return counts.share(constraint, scope, found) if constraint.percent else found


def _is_plain(constraint: Constraint, holder: Place, subject: str) -> bool:
    """Whether the tallies answer it. They know neither by which link a selection came, nor all its forces."""
    if holder.kind == "force":
        return constraint.field != "selections" or subject == "any" or bool(constraint.child)
    return constraint.shared or holder.kind == "slot" or subject == "any" or constraint.field == "forces"


def counted(constraint: Constraint, holder: Place, scope: Place) -> list[tuple[Place, Number]]:
    """The selections or forces that make up the count, each with its part."""
    subject = subject_of(constraint, holder, scope)
    plain = _is_plain(constraint, holder, subject)
    if constraint.field == "forces":
        return [(force, 1) for force in counts.forces_in(constraint, scope, subject)]
    if constraint.field != "selections":
        priced = counts.priced_in(constraint, scope)
        return [(item, cost) for item, cost, ids in priced if subject in ids and (plain or _lies_in(item, holder))]
    members = scope.below(*counts.depth_of(constraint, scope))
    if holder.kind == "force" and not plain:
        return [(member, member.number) for member in members if subject in member.force.ids]
    return [(item, item.number) for item in members if subject in item.ids and (plain or _came_by(item, holder))]


def _lies_in(item: Place, holder: Place) -> bool:
    return any(_is_same_offer(place, holder) for place in item.lineage())


def _came_by(selection: SelectionState, holder: Place) -> bool:
    if isinstance(holder, Group):
        return any(_is_same_offer(selection.parent.group(option), holder) for option in selection.option.groups)
    return _is_same_offer(selection, holder)


def _is_same_offer(place: Place, holder: Place) -> bool:
    """Whether two places came by one link (New Recruit), or by one whole path of links (BattleScribe)."""
    if place.entry is None or holder.entry is None or place.entry.ids != holder.entry.ids:
        return False
    return holder.roster.app.unshared_narrows_scope or place.entry_id == holder.entry_id

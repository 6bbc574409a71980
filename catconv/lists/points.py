"""The cost type that a list means by its points."""

from catconv.engine.roster import Holder, Roster
from catconv.exact import Number
from catconv.lists.names import singular


def points_type(roster: Roster) -> str | None:
    """The id of the type that is called points, or else of the first that is shown."""
    types = sorted(roster.cost_types.values(), key=lambda cost_type: cost_type.hidden)
    called = [each for each in types if singular(each.name) in ("pt", "point")]
    return next((each.id for each in called or types), None)


def points_of(holder: Holder) -> Number:
    return holder.total_costs_by_id().get(points_type(holder.roster) or "", 0)

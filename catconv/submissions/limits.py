"""Cost limits that replace a list's own: those of an event's file, of `--limit`, and of `limit=` in Python."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from catconv.data.game import GameData
from catconv.engine import lookup
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.exact import Number, spelled
from catconv.findings import Bearing, Finding, Location, Severity

# As a caller gives it: in the game's points, or by the name of a cost type.
Limit = Number | Mapping[str, Number] | None

# In place of the name of a cost type: whichever of them the game counts as its points.
POINTS = ""


class CostLimit(NamedTuple):
    """A limit on the cost type of that name. A `value` below 0 lifts it. `location` is its place in an event's file."""

    cost: str
    value: Number
    location: Location | None = None


def cost_limits(limit: Limit) -> tuple[CostLimit, ...]:
    """Return the limits that a caller's `limit` stands for."""
    if limit is None:
        return ()
    if isinstance(limit, Mapping):
        return tuple(CostLimit(cost, value) for cost, value in limit.items())
    return (CostLimit(POINTS, limit),)


def set_limits(roster: RosterState, limits: Iterable[CostLimit]) -> None:
    """Set the limits in order, so that the last on a cost type counts. Raise if the game has no such cost type."""
    for limit in limits:
        try:
            roster.set_cost_limit(_cost_type(roster, limit), limit.value)
        except CatconvError as error:
            if limit.location is None:
                raise
            raise CatconvError(f"limit: {error.reason}", *limit.location) from error


def unagreed_limits(roster: RosterState, limits: Iterable[CostLimit], file: str) -> list[Finding]:
    """Return an error for each cost besides the points that is above the game's usual limit, where none was agreed.

    Only the list itself allows that much then. A larger game may well do so too, so the verdict is left open.
    """
    agreed = {roster.points_type, *(_cost_type(roster, limit) for limit in limits)}
    findings = []
    for cost_type in roster.cost_types.values():
        usual = cost_type.default_limit
        # Much data has 0 for no limit.
        if cost_type.id in agreed or not usual:
            continue
        total = roster.total_costs_by_id().get(cost_type.id, 0)
        if usual < total <= roster.cost_limits.get(cost_type.id, total):
            message = f"the army has {spelled(total)} {roster.cost_name(cost_type.id)}, and the game's usual limit is "
            message += f"{spelled(usual)}; the event's limit on that cost would settle it"
            finding = Finding("unagreed-limit", Severity.ERROR, message, file, id=cost_type.id)
            findings.append(finding._replace(bearing=Bearing.UNEVALUATED))
    return findings


def points_limit(game: GameData, limits: Sequence[CostLimit]) -> Number | None:
    """Return the limit that these put on a game's points, or None if they put none."""
    empty = RosterState(game)
    for limit in reversed(limits):
        try:
            is_on_points = _cost_type(empty, limit) == empty.points_type
        except CatconvError:
            # The cost type may be a catalogue's own. If it is not, `set_limits` says so.
            continue
        if is_on_points:
            return limit.value if limit.value >= 0 else None
    return None


def _cost_type(roster: RosterState, limit: CostLimit) -> str:
    """Return the id of the cost type that a limit is on."""
    if limit.cost != POINTS:
        return lookup.cost_type(roster, limit.cost)
    if not roster.points_type:
        raise CatconvError(f"{roster.game.name} has no points to set a limit on")
    return roster.points_type

"""Assume the points of a game whose rules are shares of them, where the text prints only the army's total.

With no limit, `at most a quarter for rare units` could not be checked, and `one for every 1,000 points` would allow
none. A list of 1,940 points is taken to be for 2,000, or for 1,950 if it keeps more rules then.
"""

from collections.abc import Callable
from math import ceil

from catconv.engine.roster import RosterState
from catconv.exact import Number, spelled
from catconv.findings import Severity
from catconv.lists.placement import ASSUMED, Placer
from catconv.lists.resolver.blocks.slots import Faults, faults_of

# Players agree on a multiple of one of these. The commonest stands first.
_STEPS = (250, 50, 100, 500, 1000)


def usual_limits(points: Number) -> list[Number]:
    """Return the limits that an army of so many points may be made for, the likeliest first."""
    limits: list[Number] = [max(ceil(points / step), 1) * step for step in _STEPS]
    return list(dict.fromkeys(limits))


def assume_a_limit(roster: RosterState, points: Number, placer: Placer, rearrange: Callable[[], None]) -> None:
    """Set the usual limit under which an army has the fewest faults, and report it. `rearrange` fits it to a limit."""
    points_type = roster.points_type
    if points_type is None:
        rearrange()
        return

    def faults_under(limit: Number) -> Faults:
        roster.set_cost_limit(points_type, limit)
        rearrange()
        return faults_of(roster)

    broken = {}
    for limit in usual_limits(points):
        broken[limit] = faults_under(limit).broken
        if not broken[limit]:
            break
    best = min(broken, key=lambda each: broken[each])
    if best != limit:
        faults_under(best)
    message = f"the list does not say its limit, which was taken to be {spelled(best)} points; --limit gives another"
    placer.report(ASSUMED, message, None, Severity.NOTE)

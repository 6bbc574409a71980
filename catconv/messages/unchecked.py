"""Report what the data's rules do not reach in a roster, so that it is never called legal without a word."""

from __future__ import annotations

from collections.abc import Iterator

from catconv.data.machinery import BuiltNote
from catconv.data.roles import is_unit
from catconv.engine.roster import RosterState
from catconv.exact import spelled
from catconv.findings import Bearing, Finding, Severity
from catconv.messages.labels import id_name, label, path_to

NO_LIMIT = "no-limit"
NO_SLOT = "no-slot"


def missing_limit_findings(roster: RosterState, file: str | None) -> Iterator[Finding]:
    """Yield a warning for each cost limit that rules of the data ask for, and that the roster does not have."""
    names_by_cost: dict[str, dict[str, None]] = {}
    # A copy, since naming a place evaluates modifiers, and that may add to the log.
    for place, cost_type in list(roster.missing_limits):
        names_by_cost.setdefault(cost_type, {})[label(place)] = None
    for cost_type, names in names_by_cost.items():
        cost = roster.cost_name(cost_type)
        outcome = "were not checked"
        if _takes_own_total(roster, cost_type):
            total = roster.total_costs_by_id().get(cost_type, 0)
            outcome = f"were checked against its own total of {spelled(total)} {cost}"
        message = (
            f"the list has no limit on {cost}, so the rules that depend on it {outcome} "
            f"for {', '.join(names)}; give one with --limit"
        )
        yield Finding(NO_LIMIT, Severity.WARNING, message, file, id=cost_type)


def _takes_own_total(roster: RosterState, cost_type: str) -> bool:
    """Return whether the data was built from a rulebook, whose rules fall back on the total of this cost."""
    return cost_type in roster.cost_types and BuiltNote.OWN_TOTAL.is_on(roster.cost_types[cost_type].element)


def no_slot_findings(roster: RosterState, file: str | None) -> Iterator[Finding]:
    """Yield a finding for each unit in a force that has no slot for it, and so no limit on it.

    No app offers the unit there, so a list cannot have it. The apps do keep one that a saved roster has.
    """
    for force in roster.all_forces():
        if not force.entry.slots:
            continue
        for unit in force.selections:
            if force.has_slot_for(unit) or unit.has_lost_its_slot or not is_unit(unit.entry):
                continue
            assert unit.primary is not None
            is_written = unit.source is None and bool(unit.line)
            severity = Severity.ERROR if is_written else Severity.WARNING
            category = id_name(unit, unit.primary)
            message = f"{path_to(force)}: {label(unit)} is not offered here: this force has no place for {category}"
            yield Finding(NO_SLOT, severity, message, file, unit.line, unit.entry.id, bearing=Bearing.MENDABLE)

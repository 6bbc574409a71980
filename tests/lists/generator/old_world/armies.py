"""Deal a faction's units out to legal armies: each unit once as it starts, and once with other sizes and options."""

from math import ceil

from catconv.engine import edits
from catconv.engine.roster import RosterState
from tests.lists.generator.choices import (
    add,
    attempt,
    errors_of,
    in_view,
    is_legal,
    mend,
    points_of,
    resize,
    units_in,
    vary,
)

MOST_UNITS = 14
MOST_STARTS = 4
MOST_FILLERS = 6
STEP = 250
GENERAL = "General"


def armies(catalogue, units, random):
    """Yield legal armies until each unit has been in one, or has failed to start one."""
    pending = [(option, is_varied) for option in units for is_varied in (False, True)]
    random.shuffle(pending)
    while pending:
        first = pending.pop()
        for _ in range(MOST_STARTS):
            roster = RosterState(catalogue.game, "My army")
            force = edits.add_force(roster, catalogue.force_entries[0], catalogue)
            for demanded in units_in(roster):
                demanded.detach()
            if _add_general(force, random) and _add_and_balance(force, first, random):
                for wanted in pending[:-MOST_UNITS:-1]:
                    if len(units_in(roster)) < MOST_UNITS and _add_and_balance(force, wanted, random):
                        pending.remove(wanted)
                yield roster
                break


def _offered_as(force, category):
    names = {category.id: category.name for category in force.catalogue.categories.values()}
    return in_view(force, [option for option in force.offer.walk() if names.get(option.entry.primary) == category])


def _add_general(force, random):
    unit = add(force, random.choice(_offered_as(force, "Characters")))
    for model in unit.selections:
        if any(each.entry.name == GENERAL for each in model.selections):
            return mend(unit, random)
        for option in in_view(model, model.options()):
            if option.name == GENERAL:
                add(model, option)
                return mend(unit, random)
    return False


def _add_and_balance(force, wanted, random):
    """Add a unit, and the core units that the army then needs. If it is not legal, take them away and return False."""
    option, is_varied = wanted
    if force.hides(option):
        return False
    limit = force.roster.cost_limits[force.roster.points_type]
    added = [add(force, option)]
    if mend(added[0], random):
        if is_varied:
            added = [vary(added[0], random)]
        for _ in range(MOST_FILLERS):
            # No limit is printed, so the army is one for the smallest usual game that holds it.
            force.roster.set_cost_limit(force.roster.points_type, ceil(points_of(force) / STEP) * STEP)
            if is_legal(force.roster):
                return True
            added += _add_filler(force, random)
    for unit in added:
        unit.detach()
    force.roster.set_cost_limit(force.roster.points_type, limit)
    return False


def _add_filler(force, random):
    """Add a unit that the army must have, or else a large core unit. Return it, unless it breaks a rule itself."""
    offered = _offered_as(force, "Core")
    for error in errors_of(force.roster):
        option = getattr(error.holder, "option", None)
        if error.kind == "min" and error.holder.parent is force and option:
            offered = [option]
    if not offered:
        return []
    unit = add(force, random.choice(offered))
    if mend(unit, random):
        return [attempt(unit, resize, random)]
    unit.detach()
    return []

"""Deal a faction's units out to legal armies: each unit once as it starts, and once with other sizes and options."""

import re
from typing import NamedTuple

from catconv.data.options import EntryOption
from catconv.engine import edits
from catconv.engine.attachments import attach, attached_to, attaching_associations, detach
from catconv.engine.logic.targets import may_point_at
from catconv.engine.roster import RosterState
from tests.lists.generator.choices import (
    add,
    attempt,
    errors_of,
    in_view,
    is_legal,
    mend,
    points_of,
    stack_alike,
    units_in,
    vary,
)
from tests.lists.generator.parts import file_of
from tests.lists.generator.warhammer_40k.sheets import WARLORD, head_of, is_enhancement

MOST_UNITS = 12
MOST_SETTINGS = 30
MOST_STARTS = 5
MOST_LEADERS = 6
MOST_FAILURES_IN_A_ROW = 12


class Wanted(NamedTuple):
    option: EntryOption
    is_varied: bool


def armies(catalogue, units, random):
    """Yield legal armies until each unit has been in one, or has failed to start one."""
    pending = [Wanted(option, is_varied) for option in units for is_varied in (False, True)]
    random.shuffle(pending)
    leaders = [option for option in catalogue.root.walk() if _can_be_warlord(option.entry)]
    failed_in_a_row = 0
    # Some catalogues allow no legal army at all.
    while pending and failed_in_a_row < MOST_FAILURES_IN_A_ROW:
        first = pending.pop()
        force = _army_around(first, catalogue, leaders, random)
        if force is None:
            failed_in_a_row += 1
            pending = [wanted for wanted in pending if wanted.option is not first.option]
            continue
        failed_in_a_row = 0
        _fill(force, pending, random)
        for unit in units_in(force.roster):
            if attaching_associations(unit) and not attached_to(unit) and random.random() < 0.8:
                _join_a_unit(unit, random)
        yield force.roster


def _army_around(wanted, catalogue, leaders, random):
    """Return a legal force with a unit in it, if one is found. Some units are in view with only one detachment."""
    starts = 0
    for _ in range(MOST_SETTINGS):
        force = _empty_army(catalogue, random)
        if force.hides(wanted.option):
            continue
        if _start(force, wanted, leaders, random):
            return force
        starts += 1
        if starts == MOST_STARTS:
            break
    return None


def _empty_army(catalogue, random):
    """Return a force with a battle size, detachments and its other settings."""
    roster = RosterState(catalogue.game, "My army")
    force = edits.add_force(roster, catalogue.force_entries[0], catalogue)
    # Each setting can decide what the next offers.
    for setting in sorted(force.selections, key=lambda root: ("Size" not in root.name, "Detach" not in root.name)):
        if re.search("Size|Detach|Disposition", setting.name):
            for default in list(setting.selections):
                default.detach()
        if "Size" in setting.name:
            sizes = [option for option in in_view(setting, setting.options()) if re.search(r"\d000", option.name)]
            usual = [option for option in sizes if "2000" in option.name]
            add(setting, random.choice(sizes + usual * 6))
        mend(setting, random)
        if "Detach" in setting.name:
            _add_detachments(setting, random)
    return force


def _add_detachments(setting, random):
    """Add further detachments, where the edition allows several."""
    for _ in range(random.choice((0, 3, 6))):
        taken = [selection.option for selection in setting.selections]
        offered = [option for option in in_view(setting, setting.options()) if option not in taken]
        before = len(errors_of(setting.roster))
        if offered:
            added = add(setting, random.choice(offered))
            if len(errors_of(setting.roster)) > before:
                added.detach()


def _start(force, wanted, leaders, random):
    """Add the first unit, and a warlord. Return whether the army is then legal."""
    unit = _add_unit(force, wanted, random)
    if unit is None:
        return False
    if attaching_associations(unit):
        _add_a_unit_to_join(unit, random)
    if _is_fit(force) or _make_warlord(unit):
        return True
    # An ally cannot lead, so those of the unit's file are tried, and then those of the faction's.
    leaders = random.sample(leaders, len(leaders))
    leaders.sort(key=lambda option: file_of(option) != file_of(wanted.option))
    own = [option for option in leaders if file_of(option) == force.catalogue.name]
    for option in leaders[:MOST_LEADERS] + own[:MOST_LEADERS]:
        leader = _add_unit(force, Wanted(option, is_varied=False), random)
        if leader is None:
            continue
        if _is_fit(force) or _make_warlord(leader):
            return True
        leader.detach()
    return False


def _may_join(holder, unit):
    return any(may_point_at(association, holder, unit) for association in attaching_associations(holder))


def _join_a_unit(holder, random):
    """Attach a character to a unit of its army that has room for it, if there is one."""
    units = [unit for unit in units_in(holder.roster) if _may_join(holder, unit)]
    before = len(errors_of(holder.roster))
    for unit in random.sample(units, len(units)):
        attach(holder, unit)
        if len(errors_of(holder.roster)) <= before:
            return
        detach(holder)


def _add_a_unit_to_join(holder, random):
    """Add two of a unit that a character may join, so that its name alone does not tell which, and join one."""
    force = holder.force
    options = in_view(force, force.options())
    for option in random.sample(options, len(options)):
        trial = force.place(option)
        force.roster.settle()
        fits = _may_join(holder, trial)
        trial.detach()
        if fits and _add_unit(force, Wanted(option, is_varied=False), random):
            before = len(errors_of(force.roster))
            second = _add_unit(force, Wanted(option, is_varied=True), random)
            if second and len(errors_of(force.roster)) > before:
                second.detach()
            _join_a_unit(holder, random)
            return


def _can_be_warlord(entry):
    """Return whether an entry, or a model in it, offers to be the warlord."""
    options = list(entry.offer.walk())
    inner = [each for option in options if option.entry.type == "model" for each in option.entry.offer.walk()]
    return any(option.name == WARLORD for option in options + inner)


def _make_warlord(unit):
    """Make a unit the warlord if the army is then legal, and return whether it is."""
    for parent in (unit, *unit.below()):
        for option in parent.options():
            if option.name == WARLORD and not parent.hides(option):
                warlord = add(parent, option)
                if _is_fit(unit.force):
                    return True
                warlord.detach()
    return False


def _fill(force, pending, random):
    """Move units from the end of `pending` into a legal army, as long as it stays legal."""
    for wanted in pending[: -2 * MOST_UNITS : -1]:
        if len(units_in(force.roster)) >= MOST_UNITS or points_of(force) > head_of(force.roster).limit - 60:
            return
        unit = _add_unit(force, wanted, random)
        if unit is None:
            continue
        if _is_fit(force):
            pending.remove(wanted)
        else:
            unit.detach()


def _add_unit(force, wanted, random):
    """Add a unit that keeps its own limits, and return it, or else None."""
    if force.hides(wanted.option):
        return None
    unit = add(force, wanted.option)
    # What is free is a token or a campaign's adversary, and no part of a list.
    if not mend(unit, random) or not points_of(unit):
        unit.detach()
        return None
    if wanted.is_varied:
        unit = vary(unit, random)
        if random.random() < 0.5:
            unit = attempt(unit, _take_an_enhancement, random)
    stack_alike(unit)
    if any(association.fewest for association in attaching_associations(unit)):
        _join_a_unit(unit, random)
    return unit


def _take_an_enhancement(unit, random):
    offered = [option for option in unit.options() if is_enhancement(unit.candidate(option))]
    if offered := in_view(unit, offered):
        add(unit, random.choice(offered))


def _is_fit(force):
    return points_of(force) <= head_of(force.roster).limit and is_legal(force.roster)

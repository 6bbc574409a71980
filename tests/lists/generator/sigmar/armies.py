"""Deal a faction's units out to the regiments of legal armies, and hire each regiment of renown that it may."""

import re
from typing import NamedTuple

from catconv.data.options import EntryOption
from catconv.data.roles import is_unit
from catconv.engine import edits
from catconv.engine.lookup import force_entries
from catconv.engine.members import ForceState
from catconv.engine.roster import RosterState
from tests.lists.generator.choices import add, attempt, errors_of, in_view, is_legal, mend, points_of, take_an_option
from tests.lists.generator.sigmar.sheets import AUXILIARIES, GENERAL, LIMIT, REGIMENT, REINFORCED, has_category

RENOWNED = "Regiments of Renown"
MOST_LEADERS_TRIED = 8
MOST_UNITS_TRIED = 16


class Wanted(NamedTuple):
    option: EntryOption
    is_varied: bool


def armies(catalogue, units, random):
    """Yield legal armies until each unit has been in one, or has failed to start one."""
    if RENOWNED in catalogue.name:
        yield from _armies_that_hire(catalogue, units, random)
        return
    pending = [Wanted(option, is_varied) for option in units for is_varied in (False, True)]
    random.shuffle(pending)
    while pending:
        main = _army_with_a_general(catalogue, random)
        if main is None:
            return
        before = len(pending)
        for wanted in pending[: -MOST_UNITS_TRIED - 1 : -1]:
            if _add_anywhere(main, wanted, random):
                pending.remove(wanted)
            elif len(pending) == before:
                # It does not even fit beside a lone general.
                pending.remove(wanted)
                before -= 1
        yield main.roster


def _armies_that_hire(renowned, units, random):
    """Yield an army for each regiment of renown that holds one of the units, of a faction that may hire it."""
    factions = [each for each in renowned.game.catalogues() if each is not renowned and " - " not in each.name]
    handbook = _handbooks(renowned)[-1]
    for entry in handbook.forces:
        if not any(entry.costs.values()):
            continue
        asked_about = {query.child for modifier in entry.modifiers.get("hidden", ()) for query in modifier.queries}
        hirers = [faction for faction in factions if faction.id in asked_about]
        for faction in random.sample(hirers, min(len(hirers), 3)):
            main = _army_with_a_general(faction, random, handbooks=1)
            if main and _hire(main, entry, renowned, units, random):
                yield main.roster
                break


def _hire(main, entry, renowned, units, random):
    force = edits.add_force(main, entry, renowned)
    for unit in force.selections:
        mend(unit, random)
    names = {option.name for option in units}
    return any(unit.option.name in names for unit in force.selections) and _is_fit(main)


def _handbooks(catalogue):
    """Return the handbooks that have battle tactics, the oldest first."""
    found = [entry for entry in catalogue.force_entries if re.search(r"Handbook 20(?!24)", entry.name)]
    return sorted(found, key=lambda entry: entry.name[-7:])


def _army_with_a_general(catalogue, random, handbooks=2):
    """Return the main force of a legal army that has its settings and a general, or None."""
    for _ in range(4):
        roster = RosterState(catalogue.game, "My army")
        roster.cost_limits = {}
        handbook = random.choice(_handbooks(catalogue)[-handbooks:])
        main = edits.add_force(roster, handbook, catalogue)
        for setting in list(main.selections):
            if is_unit(setting.entry):
                continue
            if "Lore" in setting.name and random.random() < 0.7:
                setting = attempt(setting, _choose_a_lore, random)
            mend(setting, random)
        heroes = _heroes(main)
        for option in random.sample(heroes, min(len(heroes), MOST_LEADERS_TRIED)):
            regiment = _child(main, REGIMENT)
            general = _add_unit(regiment, Wanted(option, is_varied=random.random() < 0.5), random)
            if general and _take(general, GENERAL) and _is_fit(main):
                return main
            regiment.detach()
    return None


def _choose_a_lore(setting, random):
    if offered := in_view(setting, setting.options()):
        for chosen in list(setting.selections):
            chosen.detach()
        add(setting, random.choice(offered))


def _heroes(main):
    return [option for option in main.offer.walk() if has_category(option, "HERO")]


def _child(main, name):
    entry = next(each for each in force_entries(main, main.catalogue) if re.fullmatch(name, each.name))
    return ForceState(main, entry).attach()


def _add_anywhere(main, wanted, random):
    """Add a unit to a legal army so that it stays legal: as terrain, in a regiment, leading one, or as an auxiliary."""
    if main.has_slot_for(main.candidate(wanted.option)):
        return has_category(wanted.option, "FACTION TERRAIN") and _add_to(main, wanted, random)
    regiments = [force for force in main.forces if force.name == REGIMENT]
    if any(_add_to(regiment, wanted, random) for regiment in regiments):
        return True
    if has_category(wanted.option, "HERO") and _add_to_a_new(main, REGIMENT, wanted, random):
        return True
    auxiliaries = [force for force in main.forces if force.name != REGIMENT]
    if auxiliaries:
        return _add_to(auxiliaries[0], wanted, random)
    return _add_to_a_new(main, AUXILIARIES, wanted, random)


def _add_to_a_new(main, name, wanted, random):
    force = _child(main, name)
    if _add_to(force, wanted, random):
        return True
    force.detach()
    return False


def _add_to(force, wanted, random):
    earlier = list(force.selections)
    if _add_unit(force, wanted, random):
        _add_companions(force, random)
        if _is_fit(force.roster.forces[0]):
            return True
    for unit in force.selections[::-1]:
        if unit not in earlier:
            unit.detach()
    return False


def _add_companions(force, random):
    """Add the further parts of a unit that comes as several."""
    for violation in errors_of(force.roster):
        option = getattr(violation.holder, "option", None)
        is_lacking = violation.kind.name == "MIN" and violation.holder.parent is force
        if is_lacking and option and not option.entry.is_group and is_unit(option.entry):
            _add_unit(force, Wanted(option, is_varied=False), random)


def _add_unit(force, wanted, random):
    """Add a unit that keeps its own limits, and return it, or else None."""
    if force.hides(wanted.option):
        return None
    unit = add(force, wanted.option)
    if wanted.is_varied and random.random() < 0.6:
        _take(unit, REINFORCED)
    if not mend(unit, random):
        unit.detach()
        return None
    for _ in range(random.randint(1, 3) if wanted.is_varied else 0):
        unit = attempt(unit, take_an_option, random)
    return unit


def _take(unit, name):
    for option in in_view(unit, unit.options()):
        if option.name == name:
            return any(each.option is option for each in unit.selections) or add(unit, option)
    return None


def _is_fit(main):
    return points_of(main) <= LIMIT and is_legal(main.roster)

"""Read a printed roster back, and say how the result differs from the roster."""

import re
from collections import Counter
from typing import NamedTuple

from catconv.data.roles import is_unit, models_of
from catconv.engine import edits
from catconv.engine.attachments import attachments_of
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.findings import Verdict, errors_in
from catconv.messages.violations import findings_of
from catconv.submissions.model import Submission
from catconv.submissions.reader import parse_submission
from catconv.validation.run import judge_army
from tests.lists.generator.choices import points_of, units_in
from tests.lists.generator.parts import weapons_of

MODELS, POINTS, WARGEAR, ATTACHMENTS, REFUSED = "models", "points", "wargear", "attachments", "refused"


class Reading(NamedTuple):
    """`faults` has a sentence for each kind of difference. A kind is one of the five above, or an error's code."""

    text: str
    faults: dict[str, str]
    verdict: Verdict = Verdict.NONE
    is_all_read: bool = False

    @property
    def is_same(self):
        """Whether the models, the attachments, the points and the verdict are the roster's."""
        return set(self.faults) <= {WARGEAR}


def read_back(roster, printer, context):
    """Print a roster, and judge the text as `validate` does. An error that the roster itself has is no fault."""
    text = printer.print(roster)
    submission = Submission(text.encode(), "list.txt")
    try:
        army = context.assemble(submission, parse_submission(submission))
        report = judge_army(army, context)
    except CatconvError as error:
        return Reading(text, {REFUSED: str(error)})

    errors = errors_in(report.findings)
    is_all_read = not any(error.bearing.leaves_out for error in errors)
    faults = {}
    own = {finding.id for finding in errors_in(findings_of(roster))} if errors else set()
    for error in errors:
        if error.bearing.leaves_out or (printer.tells_choices and error.id not in own):
            faults[error.code] = f"{faults.get(error.code, '')} [{error.line}] {error.message}".strip()
    if difference := _difference(_models(roster), _models(army.roster)):
        faults[MODELS] = difference
    if printer.tells_choices and points_of(army.roster) != points_of(roster):
        faults[POINTS] = f"costs {points_of(army.roster)}, not {points_of(roster)}"
    if printer.tells_wargear and (difference := _difference(_wargear(roster), _wargear(army.roster))):
        faults[WARGEAR] = difference
    if printer.groups_of:
        groups = [[*attachments_of(unit), unit] for unit in units_in(army.roster) if attachments_of(unit)]
        if difference := _difference(_attachments(printer.groups_of(roster)), _attachments(groups)):
            faults[ATTACHMENTS] = difference
    return Reading(text, faults, report.verdict, is_all_read)


def _models(roster):
    found = Counter()
    for unit in units_in(roster):
        size = sum(model.number for model in models_of(unit))
        found[f"{unit.entry.name} of {size}"] += 1
    return found


def _attachments(groups):
    found = Counter()
    for *holders, unit in groups:
        size = sum(model.number for model in models_of(unit))
        found[f"{unit.entry.name} of {size} with {sorted(holder.entry.name for holder in holders)}"] += 1
    return found


def _wargear(roster):
    found = Counter()
    for unit in units_in(roster):
        for selection in (unit, *unit.below()):
            for name, number in weapons_of(selection).items():
                found[f"{unit.entry.name}: {re.sub('s$', '', name.casefold())}"] += number
    return found


def _difference(printed, read):
    if printed == read:
        return ""
    return f"lost {dict(printed - read)}, gained {dict(read - printed)}"


def smallest_failures(roster, printer, context, reading):
    """Yield the units that have a kind of fault of the army's reading when they are alone in it, each with its own.

    Only units that the faults name are tried. If they name none, the first unit that fails stands for all.
    """
    said = " ".join(reading.faults.values())
    named = [unit for unit in units_in(roster) if unit.entry.name in said]
    for unit in named or units_in(roster):
        alone = read_back(with_only(roster, unit), printer, context)
        if set(alone.faults) & set(reading.faults):
            yield unit, alone
            if not named:
                return


def with_only(roster, unit):
    """Return a copy of a roster with its settings and one of its units."""
    twin = RosterState(roster.game, roster.name, roster.app)
    twin.cost_limits = dict(roster.cost_limits)

    def copy_force(force, parent):
        copied = parent.place_force(force.entry)
        for root in force.selections:
            if root is unit or not is_unit(root.entry):
                edits.copy(root, copied)
        for child in force.forces:
            if unit in child.below(deep=False):
                copy_force(child, copied)

    for force in roster.forces:
        copy_force(force, twin)
    return twin

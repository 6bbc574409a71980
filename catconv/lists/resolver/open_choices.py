"""Make the choices for the whole army that the data demands and an app does not print."""

from collections.abc import Sequence

from catconv.data.options import EntryOption
from catconv.data.roles import is_setting
from catconv.engine.amounts import is_out_of_view, lack_of
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.engine.violations import violations
from catconv.findings import Severity
from catconv.lists.placement import ASSUMED, Placer
from catconv.names import is_same_name


def settle_open_choices(roster: RosterState, unprinted: Sequence[str], placer: Placer) -> None:
    """Give each of these settings that lacks a choice the one that the army fits best, and report it."""
    for name in unprinted:
        for setting in list(roster.below(deep=False)):
            if not (is_same_name(name, setting.entry.name) and is_setting(setting.entry)):
                continue
            roster.settle()
            options = [option for option in setting.offer.walk() if _is_wanted(setting, option)]
            if options:
                chosen = select_best(setting, options, placer)
                report_assumed(setting, chosen, placer)


def _is_wanted(setting: SelectionState, option: EntryOption) -> bool:
    """Return whether an option is in view, in a group that lacks a choice."""
    return any(lack_of(setting, group) for group in option.groups) and not is_out_of_view(setting, option)


def select_best(setting: SelectionState, options: Sequence[EntryOption], placer: Placer) -> EntryOption:
    """Select and return the first of the options with which the army breaks the fewest rules."""
    errors: dict[EntryOption, int] = {}
    for option in options:
        trial = placer.new(setting, option, 1)
        placer.finish(trial)
        if len(options) == 1:
            return option
        errors[option] = sum(violation.is_error for violation in violations(setting.roster))
        if not errors[option]:
            return option
        trial.detach()
    best = min(errors, key=lambda option: errors[option])
    placer.finish(placer.new(setting, best, 1))
    return best


def report_assumed(
    setting: SelectionState, chosen: EntryOption, placer: Placer, severity: Severity = Severity.NOTE, why: str = ""
) -> None:
    """Report what a setting that the text leaves open was taken to be."""
    message = f"the list does not say its {setting.entry.name}, which was taken to be {chosen.name!r}{why}"
    placer.report(ASSUMED, message, None, severity)

"""What one list has that the rules across a team count. It is noted while the roster is at hand.

Take `Captain [Hero]`, `Warden Squad` and the setting `Detachment Choice › Gate Guard`. For `each name: unit` the list
holds Captain and Warden Squad, for `each name: Hero` the Captain, and for `each name: Detachment` Gate Guard.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from catconv.data.roles import is_setting
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.findings import Finding, Verdict, errors_in
from catconv.lists.placement import ASSUMED
from catconv.lists.resolver.open_choices import is_written
from catconv.names import singular, stems
from catconv.rulebooks.judge.evaluator import outermost
from catconv.rulebooks.judge.house_rules import unknown_names
from catconv.rulebooks.judge.named import subjects_by_name, title_names
from catconv.rulebooks.judge.subjects import Subject
from catconv.rulebooks.model.language import Scope
from catconv.validation.events.teams.rules import Counted, TeamRule
from catconv.validation.results import Holding, RosterReport, by_gravity

# These words are no names of the game.
_KINDS = {singular(scope.word): scope for scope in (Scope.FORCE, Scope.UNIT, Scope.MODEL)}


def with_holdings(report: RosterReport, roster: RosterState, rules: Sequence[TeamRule]) -> RosterReport:
    """Return a report with what each rule counts in its list, or with no verdict if the game lacks a rule's name."""
    if report.verdict is Verdict.NONE:
        return report
    army = subjects_by_name(roster)
    unknown = _unknown_names(rules, army, roster)
    if unknown:
        return replace(report, verdict=Verdict.NONE, failed=True, findings=by_gravity([*unknown, *report.findings]))
    return replace(report, holdings=tuple(_holding(rule, army, roster, report.findings) for rule in rules))


def _unknown_names(rules: Sequence[TeamRule], army: Subject, roster: RosterState) -> list[Finding]:
    known = set(_KINDS)
    for subject in army.walk():
        known |= subject.names
    unseen = {}
    for rule in rules:
        for name, location in rule.mentions.items():
            if singular(name) not in known and not any(_is_menu_of(each, [name]) for each in army.walk()):
                unseen[name] = location
    return unknown_names(unseen, roster)


def _holding(rule: TeamRule, army: Subject, roster: RosterState, findings: Sequence[Finding]) -> Holding:
    if rule.counted is Counted.ALL:
        return Holding({}, is_whole=True)
    if rule.counted is Counted.EACH_FACTION:
        return _faction_held(rule, roster)

    excepted = _keys(rule.excepted)
    lines: dict[str, int | None] = {}
    is_guessed = False
    for subject in _named(rule, army):
        if _was_assumed(subject, findings):
            is_guessed = True
        elif excepted.isdisjoint(subject.names):
            lines.setdefault(_counted_as(rule, subject.name, subject.names), subject.line)
    if is_guessed:
        return Holding(lines, is_whole=False)

    left_out = [error for error in errors_in(findings) if error.bearing.leaves_out]
    menus = [subject for subject in army.walk() if _is_menu_of(subject, rule.names)]
    if menus and rule.counted is Counted.EACH_NAME:
        # What has a price, or stands in a unit, is no choice for the whole army. Some dialects do not print the choice.
        may_be_a_choice = any(not (error.points or error.unit_line) for error in left_out)
        return Holding(lines, is_whole=not may_be_a_choice and any(menu.children for menu in menus))
    return Holding(lines, is_whole=not left_out)


def _was_assumed(subject: Subject, findings: Sequence[Finding]) -> bool:
    """Whether a subject is a choice for the army that the list leaves open, and that was made for it."""
    selection = subject.part
    if not isinstance(selection, SelectionState) or subject.nearest(Scope.UNIT):
        return False
    return not is_written(selection) and any(finding.code == ASSUMED and not finding.line for finding in findings)


def _faction_held(rule: TeamRule, roster: RosterState) -> Holding:
    faction = _faction_of(roster)
    keys = _keys(title_names(faction))
    if not faction or not keys.isdisjoint(_keys(rule.excepted)):
        return Holding({}, is_whole=bool(faction))
    return Holding({_counted_as(rule, faction, keys): None}, is_whole=True)


def _faction_of(roster: RosterState) -> str:
    """Return the faction on which a list spends the most points. Allies do not count, wherever they stand."""
    points: Counter[str] = Counter()
    for force in roster.forces:
        points[force.catalogue.name.strip()] += int(force.total_costs_by_id().get(roster.points_type or "", 0))
    return max(points, key=points.__getitem__, default="")


def _counted_as(rule: TeamRule, name: str, keys: Collection[str]) -> str:
    """Return the name under which something is counted, which `as one` may give it by any of its keys."""
    for key, other in rule.as_one.items():
        if key in keys:
            return other
    return name


def _named(rule: TeamRule, army: Subject) -> list[Subject]:
    """Return all that answers to one of a rule's names. A setting that offers a choice stands for what is chosen."""
    wanted = _keys(rule.names)
    found = []
    for subject in army.walk():
        if rule.counted is Counted.EACH_NAME and _is_menu_of(subject, rule.names):
            found += subject.children
        # The army answers to the faction of each of its forces, and so do their units.
        elif subject is not army and not wanted.isdisjoint(subject.names):
            found.append(subject)
    # A model may have the keywords of its unit, and is no second thing.
    return outermost(found)


def _keys(names: Iterable[str]) -> set[str]:
    """Return the keys by which subjects answer to these names. `unit` and the like stand for their kind."""
    return {_KINDS.get(key, key) for key in map(singular, names)}


def _is_menu_of(subject: Subject, names: Sequence[str]) -> bool:
    """Whether a subject is a setting that offers a choice of one of these kinds, as `Detachment Choice` does."""
    selection = subject.part
    if not isinstance(selection, SelectionState) or selection.parent is not selection.force:
        return False
    if not is_setting(selection.entry) or not selection.entry.children:
        return False
    title = set(stems(subject.name))
    return any(singular(name) not in _KINDS and title.issuperset(stems(name)) for name in names)

"""Break rules of each kind in each army, ask for the verdict, and count what it says."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from catconv.exports.reader import load_export
from catconv.exports.remainder import saved_document
from catconv.findings import Verdict, errors_in
from catconv.lists.model import ArmyList
from catconv.submissions.context import Context, Settings
from catconv.submissions.games import open_data
from catconv.submissions.model import Army, OnData
from catconv.submissions.provenance import Provenance
from catconv.validation.run import judge_army
from tests.engine.sweep.armies import exported_army, legal_exports, made_army
from tests.engine.sweep.breaks import Breaker, copy_of
from tests.engine.sweep.counts import forces_below, selections_in
from tests.engine.sweep.rules import Counted, Kind, census
from tests.engine.sweep.targets import Faction

# This share of the rosters is judged as an export.
SHARE_REOPENED = 0.1


class Outcome(StrEnum):
    # The list is illegal, and the rule's id is that of its only error, or of one of several.
    ALONE = "alone"
    AMONG_OTHERS = "among others"
    # The list is illegal by an error whose mending would mend this rule too. `--explain` has a note with the id.
    FOLLOWS = "follows"
    MISSED = "missed"


class Trial(NamedTuple):
    game: str
    kind: Kind
    is_modified: bool
    outcome: Outcome


@dataclass
class Results:
    trials: Counter = field(default_factory=Counter)
    armies: Counter = field(default_factory=Counter)
    # By game, how many rules of each kind its data has.
    in_data: dict[str, Counter] = field(default_factory=lambda: defaultdict(Counter))
    misses: list[str] = field(default_factory=list)

    def reached(self, game=None):
        return {trial.kind for trial in self.trials if game in (None, trial.game)}


def report_on(roster, *, explain=False):
    """Return what `validate` reports on a list that it has put together as this roster."""
    army_list = ArmyList("roster", items=(), dialect=None)
    army = Army("roster", army_list, OnData(roster, None, (), Provenance("data")), None)
    return judge_army(army, Context(Settings(explain=explain)))


def reopened(roster):
    """Return the roster that is read from a saved copy of this one."""
    return load_export(saved_document(roster), roster.game, roster.app).roster


def outcome_of(site, roster):
    """Return what is said of a site's rule in the report on a roster, which is the site's or like it."""
    report = report_on(roster)
    if report.verdict is not Verdict.ILLEGAL:
        return Outcome.MISSED
    errors = errors_in(report.findings)
    if any(_names(error, site) for error in errors):
        return Outcome.ALONE if len(errors) == 1 else Outcome.AMONG_OTHERS
    for finding in report_on(roster, explain=True).findings:
        if finding.code == "follows" and finding.id == site.rule.id:
            return Outcome.FOLLOWS
    return Outcome.MISSED


def _names(finding, site):
    # An association seldom has an id, so its entry's stands for it.
    if site.rule.kind.counted is Counted.TARGETS:
        return finding.code == "association" and finding.id == site.entry.id
    return finding.id == site.rule.id


def _described(site, roster):
    rule = site.rule
    said = [finding.message for finding in report_on(roster).findings]
    how = roster.app.name if roster is site.roster else f"{roster.app.name}, reopened"
    return (
        f"{' / '.join(rule.kind)}: {rule.id} on {site.entry.name!r} in {site.parent!r} ({rule.node.location}), "
        f"by {how}: counted {site.count()} against {site.limit()}, and the report has {said[:3]}"
    )


def sweep_army(game_name, roster, random, results, breaks_of_a_kind=1):
    """Break rules of each kind that a roster's factions have. A roster that is not legal is passed over."""
    if report_on(copy_of(roster)).verdict is not Verdict.LEGAL:
        return
    results.armies[game_name] += 1
    in_use = {selection.option for selection in selections_in(roster)}
    forces = {force.offer: force for force in forces_below(roster.forces)}
    for force in forces.values():
        faction = Faction(force, random)
        breaker = Breaker(roster, faction, random)
        for (kind, is_modified), targets in faction.targets.items():
            sites = breaker.broken_sites(_in_order_of_trial(targets, in_use, random), breaks_of_a_kind)
            for site in sites:
                judged = reopened(site.roster) if random.random() < SHARE_REOPENED else site.roster
                outcome = outcome_of(site, judged)
                results.trials[Trial(game_name, kind, is_modified, outcome)] += 1
                if outcome is Outcome.MISSED:
                    results.misses.append(f"{game_name}: {_described(site, judged)}")


def _in_order_of_trial(targets, in_use, random):
    """Return the targets in turns: one under selections that the roster has, and one that needs more of them."""
    near, far = [], []
    for target in random.sample(targets, len(targets)):
        is_near = in_use.issuperset(target.route[:-1])
        (near if is_near else far).append(target)
    return [each for turn in zip_longest(near, far) for each in turn if each is not None]


def sweep_game(game, unpacked, seed, results, breaks_of_a_kind):
    """Sweep a game's exports and an army of each of its factions, by turns. It yields after each, to be stopped."""
    random = Random(f"{seed} {game.name}")
    kinds = {}
    for data in open_data(unpacked(game.archive) / game.folder).games:
        by_file = census(data)
        for found in by_file.values():
            results.in_data[game.name].update(found)
        for catalogue in data.catalogues():
            kinds[catalogue] = {kind for file in catalogue.reach for kind in by_file[file]}
    factions = random.sample(list(kinds), len(kinds))
    exports = legal_exports(game)
    random.shuffle(exports)

    while factions or exports:
        if exports:
            sweep_army(game.name, exported_army(exports.pop(), unpacked), random, results, breaks_of_a_kind)
            yield
        if factions:
            reached = results.reached(game.name)
            catalogue = max(factions, key=lambda each: len(kinds[each] - reached))
            factions.remove(catalogue)
            roster = made_army(game, catalogue, random)
            if roster:
                sweep_army(game.name, roster, random, results, breaks_of_a_kind)
            yield

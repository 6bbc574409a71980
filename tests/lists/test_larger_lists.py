"""Raising a count, or adding a unit or a weapon, anywhere in a real list changes what is reported of it.

`EDITS=50` tries every real list, with that many edits of each kind, and `EDITS_SEED` chooses other edits.
"""

import functools
import os
from itertools import islice
from random import Random

import pytest
import yaml

from catconv.errors import CatconvError
from catconv.submissions.context import Context, Settings
from catconv.submissions.model import Submission
from catconv.submissions.reader import parse_submission
from catconv.validation.run import judge_army
from tests.lists.edits import additions, raised_counts
from tests.lists.legion import shape
from tests.shared import shared

EDITS = int(os.environ.get("EDITS", "0"))
SEED = os.environ.get("EDITS_SEED", "0")
SAMPLE = (
    "wild/40k11/app-tau-august",
    "wild/40k11/nr-tournament-tau-august",
    "wild/40k11/warorgan-tau-august",
    "wild/aos4/listbot-dok-013",
    "wild/tow/owb-wood-elves",
    "text/battlescribe-guard",
)
EDITS_IN_THE_SAMPLE = 8


def real_lists():
    """The folder of each list's archives and its data there, by the list's name. Lists on one data set are together."""
    found = {}
    for folder, archives in ("wild", "rosters/wild/data"), ("text", "rosters/data"):
        for name, case in yaml.safe_load(shared(f"rosters/{folder}/cases.yaml").read_bytes()).items():
            found[f"{folder}/{name}"] = (archives, case["data"])
    return dict(sorted(found.items(), key=lambda each: each[1][::-1]))


LISTS = real_lists()


@pytest.fixture(scope="module")
def context_for(unpacked):
    @functools.lru_cache(maxsize=1)
    def context(archives, data):
        archive, _, folder = data.partition("/")
        if folder:
            return Context(Settings(data=unpacked(f"{archives}/{archive}.tar.xz") / folder))
        return Context(Settings(data=shared("catalogues") / data))

    return context


def assembled(text, context):
    submission = Submission(text.encode(), "list")
    return context.assemble(submission, parse_submission(submission))


def reported(text, context):
    """All that a list's report and its cards show, but for the numbers of its lines, which any new line changes."""
    try:
        army = assembled(text, context)
    except CatconvError as error:
        return error.reason
    report = judge_army(army, context)
    findings = sorted((each.code, each.severity, each.message) for each in report.findings)
    units = [shape(root) for root in army.roster.below() if root.parent is root.force]
    return report.verdict, report.name, report.player, report.team, report.costs, findings, units


@pytest.mark.parametrize("name", [name for name in LISTS if EDITS or name in SAMPLE])
def test_one_more_model_weapon_or_unit_anywhere_changes_the_report(context_for, name):
    context = context_for(*LISTS[name])
    text = shared(f"rosters/{name}.txt").read_text(encoding="utf-8")
    lines, random, most = text.split("\n"), Random(f"{name} {SEED}"), EDITS or EDITS_IN_THE_SAMPLE

    army_list = parse_submission(Submission(text.encode(), "list"))
    raised = list(raised_counts(lines, army_list))
    edits = random.sample(raised, min(most, len(raised)))
    edits += islice(additions(lines, army_list, assembled(text, context).roster, random), most)

    before = reported(text, context)
    assert [edit for edit in edits if reported(edit.applied_to(lines), context) == before] == []

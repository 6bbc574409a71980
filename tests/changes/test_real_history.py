"""Revisions and merges from the history of public repositories."""

import json

import pytest

from catconv.changes.diff.run import diff
from catconv.changes.merge.run import merge
from tests.shared import shared

DIFFS = json.loads(shared("catalogues/cases/diff.json").read_bytes())
MERGES = json.loads(shared("catalogues/cases/merge.json").read_bytes())["real"]


def sides(folder, *names):
    return [next((folder / name).iterdir()) for name in names]


@pytest.mark.parametrize("case", DIFFS, ids=lambda case: case["name"])
def test_a_real_commit_has_its_known_changes(unpacked, case):
    found = diff(*sides(unpacked("catalogues/cases/diff.tar.xz") / case["name"], "old", "new")).changes
    assert (found == []) == ("same" in case)
    told = {(change.kind, change.id, change.old, change.new) for change in found}
    for key, kind in ("costs", "cost"), ("renamed", "renamed"):
        assert {(kind, each["id"], each["old"], each["new"]) for each in case.get(key, [])} <= told
    assert {change.id for change in found}.isdisjoint(case.get("untouched", []))


@pytest.mark.parametrize("case", MERGES, ids=lambda case: case["name"])
def test_a_real_merge_ends_as_its_maintainer_ended_it(unpacked, tmp_path, case):
    folder = unpacked("catalogues/cases/merge.tar.xz") / case["name"]
    report = merge(*sides(folder, "base", "ours", "theirs"), output=tmp_path / "merged")
    if "conflict" in case:
        assert [{each.ours, each.theirs} for each in report.conflicts] == [set(case["conflict"])]
    else:
        assert report.conflicts == []
        assert {change.kind for change in diff(*sides(folder, "committed"), tmp_path / "merged").changes} <= {
            "revision"
        }

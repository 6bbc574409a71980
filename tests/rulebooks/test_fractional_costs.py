"""A rule that adds up costs which are not whole numbers has one verdict: by the book and by the built files."""

import pytest

from catconv.findings import errors_in
from catconv.rulebooks.build import build
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, by_the_apps, judged

BOOK = """\
rulebook: 2
name: Reef
units:
  Troops:
    Diver:
      price: 5
      options: [{choose: Gun, at most: 9}, {choose: Net, at most: 9}, {choose: Flag, at most: 9}]
equipment:
  Arms: {Gun: {price: 0.5}, Net: {price: 0.25}, Flag: {price: 1}}
"""
HALVED = BOOK.replace("0.5", "1").replace("0.25", "1") + "changes: [{of: [Gun, Net], price: {times: 0.5}}]\n"
BOTH = "value: [{points: Gun}, {points: Net}]"


@pytest.mark.parametrize("app", ["newrecruit", "battlescribe"])
@pytest.mark.parametrize(
    ("book", "demand", "keeping", "breaking"),
    [
        (BOOK, f"{BOTH}, at most: 2", "3x Gun, 2x Net", "3x Gun, 3x Net"),
        (BOOK, f"{BOTH}, at most: 0.5", "2x Net", "Gun, Net"),
        (BOOK, f"{BOTH}, at least: 1", "Gun, 2x Net", "Gun, Net"),
        (BOOK, f"{BOTH}, at most: {{count: Flag}}", "Gun, 2x Net, Flag", "Gun, 3x Net, Flag"),
        (BOOK, "points: Gun, at most: {points: Net}", "Gun, 2x Net", "Gun, Net"),
        (BOOK, "points: Gun, at least: {points: Net}", "Gun, 2x Net", "Gun, 3x Net"),
        (HALVED, f"{BOTH}, at most: 2", "3x Gun, Net", "3x Gun, 3x Net"),
    ],
    ids=["sum", "under a point", "least", "varying bound", "at most a cost", "at least a cost", "halved"],
)
def test_parts_of_a_point_count(tmp_path, app, book, demand, keeping, breaking):
    path = tmp_path / "book.yaml"
    path.write_text(f"{book}rules: [{{id: R1, says: Travel light, each: Diver, {demand}}}]\n", encoding="utf-8")
    build(path, tmp_path / "built")
    for items, rules in (keeping, set()), (breaking, {"R1"}):
        verdict = judged(load_rulebook(path), army(f"Diver: [{items}]"))
        report, _ = by_the_apps(tmp_path / "built", verdict.roster, app)
        assert verdict.rules == rules
        assert {error.rule for error in errors_in(report.findings)} == rules

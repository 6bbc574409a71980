"""A comparison of two rosters shows what became of their attachments."""

import json

import pytest

import catconv
from catconv.changes.diff.report import comparison_as_json, comparison_as_markdown, comparison_as_text
from tests.exports.joined import saved_leader, saved_squad
from tests.exports.samples import export


@pytest.fixture
def compare(tmp_path):
    def run(old, new):
        (tmp_path / "old.json").write_bytes(export(*old))
        (tmp_path / "new.json").write_bytes(export(*new))
        return catconv.diff(tmp_path / "old.json", tmp_path / "new.json")

    return run


def said(comparison):
    return [f"{change.path[0]}: {change.message}" for change in comparison.changes]


def led(to, squads="ab"):
    return [saved_leader("Captain", to), *map(saved_squad, squads)]


def test_an_attachment_is_made_removed_or_moved(compare):
    assert said(compare(led(None, "a"), led("a", "a"))) == ["Captain: attached to Squad"]
    assert said(compare(led("b"), led(None))) == ["Captain: no longer attached to Squad #2"]
    assert said(compare(led("a"), led("b"))) == ["Captain: moved from Squad #1 to Squad #2"]


def test_a_move_between_units_of_one_name_shows_though_every_id_is_new(compare):
    new = [saved_leader("Captain", "y"), saved_squad("x"), saved_squad("y", size=10)]
    old = [saved_leader("Captain", "a"), saved_squad("a"), saved_squad("b", size=10)]
    assert said(compare(old, new)) == ["Captain: moved from Squad #1 to Squad #2"]


def test_another_order_with_new_ids_is_no_change(compare):
    old = [saved_leader("Captain", "a", id="1"), saved_leader("Captain", "b", id="2"), saved_leader("Medic", "a")]
    new = [saved_leader("Captain", "x", id="3"), saved_leader("Captain", "y", id="4"), saved_leader("Medic", "y")]
    assert said(compare([*old, *map(saved_squad, "abc")], [*new, *map(saved_squad, "zxy")])) == []


def test_a_leader_stays_with_a_unit_that_grows(compare):
    new = [saved_leader("Captain", "y"), saved_squad("x"), saved_squad("y", size=10)]
    assert said(compare(led("a"), new)) == ["Squad: 5 → 10"]


def test_of_equal_units_the_one_without_a_leader_is_taken_to_be_removed(compare):
    assert said(compare(led("b"), led("x", "x"))) == ["Squad: removed"]


def test_a_unit_or_a_leader_that_comes_or_goes_takes_its_attachment_along(compare):
    both = led("a", "a")
    assert said(compare(both, led(None, ""))) == ["Squad: removed", "Captain: no longer attached to Squad (removed)"]
    assert said(compare([saved_squad("a")], both)) == ["Captain: added", "Captain: attached to Squad"]
    assert said(compare(both, [saved_squad("a")])) == ["Captain: removed", "Captain: no longer attached to Squad"]


def test_every_format_shows_a_move(compare):
    comparison = compare(led("a"), led("b"))
    assert "  Attachments\n    Captain: moved from Squad #1 to Squad #2\n" in comparison_as_text(comparison)
    assert r"- **Captain**: moved from Squad \#1 to Squad \#2" in comparison_as_markdown(comparison)
    (change,) = json.loads(comparison_as_json(comparison))["changes"]
    assert (change["kind"], change["field"]) == ("attachment", "attached_to")
    assert (change["old"], change["new"]) == ("Squad #1", "Squad #2")

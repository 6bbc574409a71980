"""House rules, applied by name to a roster of any game."""

import pytest

from catconv.rulebooks.judge.verdict import check
from catconv.rulebooks.rulebook import load_rulebook
from tests.builders import catalogue, entry, profile, system, write_game
from tests.rulebooks.books import army, judged


@pytest.fixture
def findings(book, tmp_path):
    game = book("factions: [Reds, Blues]")

    def by_pack(rule, items, limit=None, head=""):
        (tmp_path / "pack.yaml").write_text(f"{head}rules:\n  - {{id: H, says: So it is, {rule}}}\n", encoding="utf-8")
        return check(
            load_rulebook(tmp_path / "pack.yaml"), judged(game, army(items, "Reds", limit)).roster, "list.yaml"
        )

    return by_pack


@pytest.mark.parametrize(
    ("rule", "keeping", "breaking", "message"),
    [
        ("points: any, at most: 30", "Chief, Gang", "Chief, Gang: [Gun]", "33 points, at most 30 allowed"),
        (
            "each name: unit, count: unit, at most: 2",
            "2x Chief, 2x Gang",
            "Chief, 3x Gang",
            "Gang: 3 units, at most 2 allowed",
        ),
        (
            "each name: unit, points: any, at most: 20",
            "Chief, 2x Gang",
            "2x Chief",
            "Chief: 40 points, at most 20 allowed",
        ),
        ("lacks: leader", "Gang", "Chief", "Chief not allowed"),
        (
            "each: unit, points: any, at most: 25%",
            "Chief: [Boots]",
            "Chief: [Flag]",
            "Army › Chief: 30 points, at most 25 allowed",
        ),
        ("when: Reds, count: model, at most: 2", "Gang", "Gang, Chief", "3 models, at most 2 allowed"),
        ("lacks: {stat: move, at least: 7}", "Chief", "Chief: [Boots]", "Chief not allowed"),
    ],
)
def test_a_house_rule_is_kept_by_one_roster_and_broken_by_another(findings, rule, keeping, breaking, message):
    assert findings(rule, keeping, 100) == []
    assert [each.message for each in findings(rule, breaking, 100)] == [f"{message}. So it is"]


def test_a_name_that_the_game_lacks_is_an_error_on_its_line(findings):
    (finding,) = findings("lacks: [Flags, Botts]", "Gang")
    assert (finding.severity, finding.line, finding.file[-9:]) == ("error", 2, "pack.yaml")
    assert finding.message.startswith("nothing in Raid is called 'Botts'")
    assert finding.message.endswith("did you mean 'Boots'?")


def test_a_tag_in_brackets_is_a_name(book, tmp_path):
    (tmp_path / "pack.yaml").write_text("rules: [{id: H, says: No Legends, lacks: Legends}]", encoding="utf-8")
    game = book("units: {Leaders: {'Old Chief [Legends]': {like: Chief}}}")
    rosters = (judged(game, army(items)).roster for items in ("Chief", "'Old Chief [Legends]'"))
    assert [[each.rule for each in check(load_rulebook(tmp_path / "pack.yaml"), roster)] for roster in rosters] == [
        [],
        ["H"],
    ]


def test_a_cost_that_the_game_lacks_passes_no_roster(findings):
    (finding,) = findings("points: any, at most: 1", "Gang", head="cost: ducats\n")
    assert (finding.severity, finding.message) == ("error", "pack counts 'ducats', which is no cost of Raid")


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("each name: unit, count: unit, at most: 2", "Warriors: 3 units, at most 2 allowed"),
        ("count: model, at most: 2", "3 models, at most 2 allowed"),
    ],
)
def test_a_unit_whose_entry_has_the_type_upgrade_is_counted(cli, tmp_path, rule, message):
    warriors = entry("Warriors", profile("Warriors", Move="6", Quality="4+", Defense="4+"), pts=100)
    data = write_game(tmp_path / "data", system(), catalogue("Guilds", warriors, entry("Battle Size")))
    (tmp_path / "pack.yaml").write_text(f"rules: [{{id: H, says: So it is, {rule}}}]", encoding="utf-8")

    def messages(items):
        (tmp_path / "list.yaml").write_text(army(items, "Guilds"), encoding="utf-8")
        outcome = cli(
            "validate", tmp_path / "list.yaml", "--data", data, "--rules", tmp_path / "pack.yaml", "--format", "json"
        )
        return [finding["message"] for finding in outcome.json["rosters"][0]["findings"]]

    assert messages("2x Warriors, 3x Battle Size") == []
    assert messages("3x Warriors") == [f"{message}. So it is"]

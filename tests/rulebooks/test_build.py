"""`catconv build`, and exports that are made on its files."""

import pytest

from catconv.rulebooks.build import build
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, by_the_apps, judged
from tests.rulebooks.conftest import BASE

REDS = "faction: Reds\nunits: {Troops: {Red Gang: {like: Gang, price: %d}}}"


def revisions(report):
    return [(file.revision, file.changed) for file in report.files]


def test_a_starter_checks_a_list_and_builds(cli, tmp_path):
    assert cli("build", tmp_path / "game", "--new", "-o", tmp_path / "data").status == 0
    (tmp_path / "list.yaml").write_text(army("Captain: [Sword], Rifle Squad: [6x Rifleman, Machine Gun]"))
    (report,) = cli("validate", tmp_path / "list.yaml", "--rules", tmp_path / "game", "--format", "json").json[
        "rosters"
    ]
    assert (report["legal"], report["costs"]) == (True, {"pts": 120})
    assert sorted(file.name for file in (tmp_path / "data").iterdir()) == ["My Game.cat", "My Game.gst"]
    assert cli("lint", tmp_path / "data", "--format", "json").json["findings"] == []


def test_a_starter_never_replaces_a_rulebook(cli, write):
    path = write()
    before = path.read_bytes()
    outcome = cli("build", path, "--new")
    assert (outcome.status, path.read_bytes()) == (2, before)
    assert "is a rulebook or an event's file, and is left as it is" in outcome.err


def test_the_revision_rises_only_in_a_file_whose_content_changes(write, tmp_path):
    data = tmp_path / "data"
    assert revisions(build(write(REDS % 5), data)) == [(1, True), (1, True)]
    assert revisions(build(write(REDS % 5), data)) == [(1, False), (1, False)]
    assert revisions(build(write(REDS % 6), data)) == [(2, True), (2, True)]
    cheaper = REDS % 6 + "\nchanges: [{of: Red Gang, price: -1}]"
    assert revisions(build(write(cheaper), data)) == [(2, False), (3, True)]


def test_check_tells_stale_files_and_writes_nothing(cli, write, tmp_path):
    assert cli("build", write(), "-o", tmp_path / "data", "--check").status == 1
    assert not (tmp_path / "data").exists()
    cli("build", write(), "-o", tmp_path / "data")
    assert cli("build", write(), "-o", tmp_path / "data", "--check").status == 0


def test_a_saved_roster_opens_after_a_rename_and_a_new_option(write, tmp_path):
    old = judged(load_rulebook(write("faction: Reds")), army("Chief: [Boots], Gang: [Gun]", "Reds")).roster
    build(tmp_path, tmp_path / "data")
    renamed = (
        BASE.replace("    Gang:\n", "    Mob:\n      was: Gang\n")
        .replace("Gun: {", "Pistol: {was: Gun, ")
        .replace("choose: Gun", "choose: [Flag, Pistol]")
    )
    build(write("faction: Crimsons\nwas: Reds", renamed), tmp_path / "data")
    new = judged(load_rulebook(tmp_path), army("Chief: [Boots], Gang: [Gun]", "Reds")).roster
    assert sorted(file.name for file in (tmp_path / "data").iterdir()) == ["Crimsons.cat", "Raid.gst"]
    assert [each.entry_id for each in new.below()] == [each.entry_id for each in old.below()]
    assert by_the_apps(tmp_path / "data", old)[0].legal


def test_another_games_file_is_not_overwritten(cli, write, tmp_path):
    build(write("faction: Reds"), tmp_path / "data")
    before = (tmp_path / "data/Reds.cat").read_bytes()
    outcome = cli("build", write("faction: Reds", BASE.replace("Raid", "Siege")), "-o", tmp_path / "data")
    assert (outcome.status, (tmp_path / "data/Reds.cat").read_bytes()) == (2, before)
    assert not (tmp_path / "data/Siege.gst").exists()


def test_a_rule_that_constraints_cannot_say_is_named_and_still_enforced(cli, write, tmp_path):
    path = write("rules:\n  - {id: Q, says: No unit is half the army, each: unit, points: any, at most: 50%}")
    outcome = cli("build", path, "-o", tmp_path / "data")
    assert outcome.status == 0
    assert "more.yaml:2: warning: the apps do not enforce this rule (Chief, Gang), since it needs" in outcome.out
    (tmp_path / "list.yaml").write_text(army("Chief, Gang"))
    assert cli("convert", tmp_path / "list.yaml", tmp_path / "list.rosz", "--rules", path).status == 0
    (report,) = cli("validate", tmp_path / "list.rosz", "--data", tmp_path / "data", "--format", "json").json["rosters"]
    assert (report["verdict"], [finding["code"] for finding in report["findings"]]) == ("unclear", ["not-built"])
    for flags in [], ["--data", tmp_path / "data"]:
        (report,) = cli("validate", tmp_path / "list.rosz", "--rules", path, *flags, "--format", "json").json["rosters"]
        assert [finding["rule"] or finding["code"] for finding in report["findings"]] == ["Q", "no-limit"]


@pytest.mark.parametrize(("units", "verdict"), [("Gang", "legal"), ("Chief, Gang", "unclear")])
@pytest.mark.parametrize("folder", ["data", "site", "json"])
def test_a_rule_that_was_not_built_leaves_only_its_own_units_in_doubt(units, verdict, folder, cli, write, tmp_path):
    build(write("rules: [{id: Q, says: A modest chief, each: Chief, points: any, at most: 90%}]"), tmp_path / "data")
    cli("publish", tmp_path / "data", "-o", tmp_path / "site", "--url", "https://example.org/")
    cli("convert", tmp_path / "data", tmp_path / "json", "--to", "newrecruit")
    (tmp_path / "list.yaml").write_text(army(units))
    outcome = cli("validate", tmp_path / "list.yaml", "--data", tmp_path / folder, "--format", "json")
    assert outcome.json["rosters"][0]["verdict"] == verdict


def test_a_faction_that_returns_has_a_higher_revision_than_it_ever_had(write, tmp_path):
    def revision_of_reds(more):
        report = build(write(more, blues="faction: Blues"), tmp_path / "data")
        return next(file.revision for file in report.files if file.file.endswith("Reds.cat"))

    for discount in 1, 2, 3:
        assert revision_of_reds(REDS % 6 + f"\nchanges: [{{of: Red Gang, price: -{discount}}}]") == discount
    revision_of_reds("")
    assert revision_of_reds(REDS % 7) == 5


def test_an_export_of_a_bundled_game_gets_its_written_rules_with_no_flag(cli, tmp_path):
    (tmp_path / "list.yaml").write_text("game: drop-troopers\n" + army("Breeder"))
    assert cli("convert", tmp_path / "list.yaml", tmp_path / "list.rosz").status == 0
    (report,) = cli("validate", tmp_path / "list.rosz", "--format", "json").json["rosters"]
    assert [finding["rule"] for finding in report["findings"]] == ["DT-1"]


def test_a_pack_has_nothing_to_build(cli, tmp_path):
    (tmp_path / "pack.yaml").write_text("rules: [{id: A, says: No flags, lacks: Flag}]")
    outcome = cli("build", tmp_path / "pack.yaml", "-o", tmp_path / "data")
    assert outcome.status == 2
    assert "is a pack of rules" in outcome.err

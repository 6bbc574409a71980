"""Two factions with one id are named by every command that would lose one. A stale copy is not."""

import json

import pytest

import catconv
from tests.builders import catalogue, system, unit, write_game

SAID = "'Wanderers' has the same id as 'Farmers' (Farmers.json), which counts instead; give each its own id"


def farmers(folder):
    return write_game(folder, system(), catalogue("Farmers", unit("Reaper", pts=10)))


def with_wanderers(folder, pts=20):
    return write_game(farmers(folder), catalogue("Wanderers", unit("Scout", pts=pts), id="Farmers"))


@pytest.mark.parametrize("flags", [(), ("--dry-run",)])
@pytest.mark.parametrize("is_first", [True, False])
def test_sync_names_the_hidden_faction_once(cli, tmp_path, flags, is_first):
    command = "sync", farmers(tmp_path / "data"), tmp_path / "synced"
    if not is_first:
        cli(*command)
    with_wanderers(tmp_path / "data")

    outcome = cli(*command, *flags)
    [finding] = json.loads(cli(*command, *flags, "--format", "json").out)["findings"]

    assert (outcome.status, (outcome.out + outcome.err).count(SAID)) == (0, 1)
    assert (finding["code"], finding["message"]) == ("duplicate-file-id", SAID)


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_units_names_the_hidden_faction(cli, tmp_path, form):
    outcome = cli("units", with_wanderers(tmp_path), "--format", form)
    assert (outcome.status, SAID in outcome.err, "Reaper" in outcome.out) == (2, True, True)


def test_publish_stops(cli, tmp_path):
    outcome = cli(
        "publish", with_wanderers(tmp_path / "data"), "-o", tmp_path / "out", "--url", "https://example.org/data/"
    )
    assert (outcome.status, "has the same id as Farmers.json" in outcome.err) == (2, True)
    assert not (tmp_path / "out").exists()


def test_diff_names_a_hidden_faction_only_if_it_has_changed(cli, tmp_path):
    old = with_wanderers(tmp_path / "old")
    assert cli("diff", old, with_wanderers(tmp_path / "same")).status == 0
    outcome = cli("diff", old, with_wanderers(tmp_path / "new", pts=25))
    assert (outcome.status, SAID in outcome.err) == (2, True)


def test_options_refuses_a_list_of_the_hidden_faction(cli, tmp_path):
    typed = tmp_path / "list.yaml"
    typed.write_text("game: Game\nfaction: Wanderers\narmy: [Scout]\n", encoding="utf-8")
    outcome = cli("options", typed, "--data", with_wanderers(tmp_path / "data"))
    assert (outcome.status, SAID in outcome.err) == (2, True)


@pytest.mark.parametrize("old_name", ["Farmers", "Peasants"])
def test_a_stale_zip_is_no_second_faction(cli, tmp_path, old_name):
    data = farmers(tmp_path / "data")
    earlier = write_game(tmp_path / "earlier", catalogue(old_name, id="Farmers"))
    catconv.convert(earlier / f"{old_name}.json", data / "Farmers.catz")

    for outcome in cli("units", data), cli("sync", data, tmp_path / "synced"):
        assert (outcome.status, "same id" in outcome.out + outcome.err) == (0, False)


def with_namesake(folder, pts):
    other = write_game(folder.parent / "other", catalogue("Farmers", unit("Reaper", pts=pts)))
    (other / "Farmers.json").rename(farmers(folder) / "Farmers of the North.json")
    return folder


@pytest.mark.parametrize(("pts", "is_named"), [(10, False), (20, True)])
def test_a_file_of_the_same_id_name_and_revision_is_named_if_it_differs(cli, tmp_path, pts, is_named):
    data = with_namesake(tmp_path / "data", pts)
    for command in ("units", data), ("units", data, "--catalogue", "Farmers"), ("sync", data, tmp_path / "synced"):
        outcome = cli(*command)
        assert ("has the same id as 'Farmers'" in outcome.out + outcome.err) == is_named


def test_a_list_is_still_judged_beside_a_namesake(cli, tmp_path):
    typed = tmp_path / "list.yaml"
    typed.write_text("game: Game\nfaction: Farmers\narmy: [Reaper]\n", encoding="utf-8")
    outcome = cli("validate", typed, "--data", with_namesake(tmp_path / "data", pts=20))
    assert (outcome.status, "10 pts" in outcome.out, "has the same id" in outcome.out) == (0, True, True)


def test_naming_one_of_two_namesakes_settles_it(cli, tmp_path):
    outcome = cli("units", with_namesake(tmp_path / "data", pts=20) / "Farmers of the North.json")
    assert (outcome.status, outcome.err) == (0, "")


def test_lint_takes_a_zip_of_another_faction_for_no_copy(cli, tmp_path):
    data = with_wanderers(tmp_path / "data")
    catconv.convert(data / "Wanderers.json", data / "Wanderers.catz")
    (data / "Wanderers.json").unlink()
    outcome = cli("lint", data, "--no-engine")
    assert (outcome.status, "duplicate-file-id" in outcome.out) == (1, True)

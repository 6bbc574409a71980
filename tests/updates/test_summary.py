import json
import shutil

import pytest

import catconv
from tests.distribution.games import cat, commit, fill, held
from tests.updates.games import everything_in, game


@pytest.fixture(autouse=True)
def dearer_boss(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CATCONV_HOME", str(tmp_path / "home"))
    commit(tmp_path / "orks", game())
    catconv.sync((tmp_path / "orks").as_uri())
    commit(tmp_path / "orks", game(2, Boss=75))
    lists = {
        "tight.yaml": b"faction: Orks\nlimit: 120\narmy: [Boss, Mob]\n",
        "untouched.yaml": b"faction: Orks\narmy: [Mob]\n",
        "other-game.yaml": b"faction: Elves\narmy: [Archer]\n",
    }
    fill(tmp_path / "lists", lists)


def test_an_update_ends_with_the_prices_that_moved(cli):
    result = cli("sync", "home/orks")
    assert result.status == 0
    assert result.out.splitlines()[2:] == [
        "",
        "Orks.cat",
        "  Points",
        "    Boss: 60 → 75 pts",
        "",
        "1 change in 1 file.",
    ]


def test_only_the_lists_that_it_affects_are_named(cli):
    result = cli("sync", "--all", "--rosters", "lists")
    assert (result.status, result.err) == (1, "")
    assert "tight.yaml: 110 → 125 pts, legal → illegal" in result.out
    assert "untouched" not in result.out


def test_a_dry_run_says_the_same_and_writes_nothing(cli, tmp_path):
    before = everything_in(tmp_path)
    dry = json.loads(cli("sync", "--all", "--dry-run", "--rosters", "lists", "--format", "json").out)
    assert cli("sync", "orks", "new", "--dry-run").status == 0
    assert everything_in(tmp_path) == before
    real = json.loads(cli("sync", "--all", "--rosters", "lists", "--format", "json").out)
    assert dry["games"] == [{**real["games"][0], "dry_run": True}]
    assert [change["message"] for change in real["games"][0]["summary"]["changes"]] == ["60 → 75 pts"]


def test_a_source_that_fails_does_not_stop_the_next(cli, tmp_path):
    catconv.sync(fill(tmp_path / "gone", game()))
    shutil.rmtree(tmp_path / "gone")
    result = cli("sync", "--all")
    assert (result.status, "gone" in result.err) == (2, True)
    assert held(tmp_path / "home" / "orks") == game(2, Boss=75)


def test_a_summary_that_fails_leaves_the_sync_done_and_told(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("catconv.updates.summary.compare_sources", lambda *_: 1 / 0)
    result = cli("sync", "home/orks")
    assert (result.status, result.out.splitlines()[0]) == (0, "updated   Orks.cat (revision 1 → 2)")
    assert "could not be worked out" in result.err
    assert held(tmp_path / "home" / "orks") == game(2, Boss=75)


def test_a_long_update_shows_the_points_first_and_counts_the_rest(cli, tmp_path):
    commit(tmp_path / "orks", game(3, Boss=75, **{f"Added{number}": 5 for number in range(100)}))
    short = cli("sync", "home/orks", "--dry-run").out
    assert "Boss: 60 → 75 pts" in short
    assert short.splitlines()[-3:] == ["Not shown without --full: added 51.", "", "101 changes in 1 file."]
    assert cli("sync", "home/orks", "--full").out.count("added (5 pts)") == 100


def test_many_files_are_counted_and_not_listed(cli, tmp_path):
    commit(tmp_path / "orks", game() | {f"{number}.cat": cat(f"Clan{number}", game="game") for number in range(21)})
    assert ": 21 added; 23 files" in cli("sync", "home/orks", "--dry-run").out.splitlines()[0]
    assert cli("sync", "home/orks", "--full").out.splitlines()[0] == "added     0.cat (revision 1)"


@pytest.mark.parametrize(
    "arguments", ["", "--all orks", "--all --rosters nowhere", "--all --prefer ours", "--all --merge --locked"]
)
def test_a_slip_in_the_arguments_updates_nothing(arguments, cli, tmp_path):
    assert cli("sync", *arguments.split()).status == 2
    assert held(tmp_path / "home" / "orks") == game()


def test_a_folder_without_lists_is_refused_before_the_summary_is_lost(cli, tmp_path):
    (tmp_path / "empty").mkdir()
    result = cli("sync", "home/orks", "--rosters", "empty")
    assert (result.status, result.err) == (2, "catconv: empty: holds no rosters\n")
    assert "Boss: 60 → 75 pts" in cli("sync", "home/orks").out


def test_a_file_that_could_not_be_compared_is_not_called_unchanged(cli, tmp_path):
    edited = tmp_path / "home" / "orks" / "Orks.cat"
    edited.write_bytes(edited.read_bytes() + b"<oops")
    result = cli("sync", "home/orks", "--force", "--rosters", "lists")
    assert "No change that a player sees, as far as could be read." in result.out


def test_force_replaces_an_edited_file_that_the_source_has_renamed(tmp_path):
    folder = tmp_path / "home" / "orks"
    (folder / "Orks.cat").write_bytes(game(9, Boss=1)["Orks.cat"])
    renamed = game(2, Boss=75)
    renamed["Greenskins.cat"] = renamed.pop("Orks.cat")
    commit(tmp_path / "orks", renamed)
    catconv.sync(folder, force=True)
    assert held(folder) == renamed

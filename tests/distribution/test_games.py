"""Listing and removing games, and their names in place of data."""

import os
import shutil
from pathlib import Path

import pytest

import catconv
from catconv.sources.journal import open_transaction
from tests.distribution.games import FIRST, SECOND, cat, commit, fill, held

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish"
BUNDLED = ["drop-troopers", "sj-wargame", "starship-troopers"]
needs_links = pytest.mark.skipif(os.name == "nt", reason="Windows lets few users make links")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CATCONV_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def tiny(tmp_path):
    """The folder of a game that is synced from git."""
    commit(tmp_path / "upstream" / "tiny", FIRST)
    return catconv.sync((tmp_path / "upstream" / "tiny").as_uri()).folder


@pytest.fixture
def wardens(tmp_path):
    shutil.copy(SKIRMISH / "legal.ros", "army.ros")
    return catconv.sync(shutil.copytree(SKIRMISH / "data", tmp_path / "upstream" / "wardens-data")).folder


def names():
    return [game.name for game in catconv.list_games().games]


def test_synced_games_are_listed_before_the_bundled(cli, tmp_path, home):
    source = tmp_path / "upstream" / "tiny"
    head = commit(source, FIRST, tag="v1")
    catconv.sync(source.as_uri(), ref="v1")
    first, *rest = cli("games", "--format", "json").json["games"]
    assert "upstream" in first.pop("source")
    assert first == {
        "name": "tiny",
        "game": "Game",
        "folder": str(home / "tiny"),
        "ref": "v1",
        "commit": head,
        "tag": None,
    }
    assert [(game["name"], game["source"]) for game in rest] == [(name, None) for name in BUNDLED]
    assert f"at v1 ({head[:10]})" in cli("games").out.splitlines()[2]


def test_listing_makes_no_data_folder(cli, home):
    assert cli("games").out.splitlines()[-1] == "To add a game: catconv sync SOURCE"
    assert not home.exists()


def test_a_damaged_lock_is_reported_beside_the_other_games(cli, tiny, wardens):
    (tiny / "catconv.lock").write_text("{")
    listed = cli("games")
    assert (listed.status, "wardens-data" in listed.out, "catconv.lock: is damaged" in listed.err) == (2, True, True)


def test_a_first_sync_is_one_line_with_the_name(cli, tmp_path, home):
    source = fill(tmp_path / "upstream" / "tiny", FIRST)
    assert cli("sync", source).out == f"tiny: fetched 4 files from {source} into {home / 'tiny'}\n"
    assert cli("sync", source, "mine").out == f"mine: fetched 4 files from {source}\n"


def test_no_two_games_get_one_name(tmp_path):
    for path in "a/tiny", "b/TINY", "c/Drop-Troopers":
        catconv.sync(fill(tmp_path / path, FIRST))
    assert set(names()) == {"tiny", "TINY-2", "Drop-Troopers-2", *BUNDLED}


@pytest.mark.parametrize("name", ["wardens-data", "Wardens-DATA"])
@pytest.mark.parametrize(
    "line",
    [
        "validate army.ros --data NAME",
        "points army.ros --data NAME",
        "cards army.ros --data NAME",
        "convert army.ros new.ros --data NAME",
        "convert NAME out --to normalized",
        "convert NAME game.bsr",
        "units NAME",
        "lint NAME",
        "diff NAME NAME",
        "diff army.ros army.ros --data NAME",
        "publish NAME -o out --url https://example.org/",
        "sync NAME",
        "sync NAME copy",
    ],
)
def test_a_name_stands_for_the_data(cli, wardens, line, name):
    outcome = cli(*line.replace("NAME", name).split())
    assert (outcome.status, outcome.err) == (0, "")


@pytest.mark.parametrize("line", ["units NAME", "lint NAME", "diff NAME NAME", "convert NAME game.bsr"])
def test_a_bundled_name_stands_for_its_data(cli, line):
    assert cli(*line.replace("NAME", "Drop-Troopers").split()).status == 0


def test_python_takes_a_name(wardens):
    assert catconv.load_game("wardens-data").name == "Skirmish"


def test_a_path_wins_over_a_name(cli, tmp_path, wardens):
    fill(tmp_path / "wardens-data", FIRST)
    assert catconv.load_game("wardens-data").name == "Game"


def test_an_event_names_a_game_unless_a_folder_beside_it_has_the_name(cli, wardens):
    Path("event").mkdir()
    Path("event/open.yaml").write_text("name: Open\ndata: Wardens-Data\n")

    def folder():
        report = cli("validate", "army.ros", "--rules", "event/open.yaml", "--format", "json").json["rosters"][0]
        return Path(report["data"]["folder"])

    assert folder() == wardens
    shutil.copytree(SKIRMISH / "data", "event/Wardens-Data")
    assert folder() == Path("event/Wardens-Data")


@pytest.mark.parametrize("typed", ["warden-data", "Skirmish"])
@pytest.mark.parametrize("line", ["units NAME", "lint NAME", "diff NAME NAME", "games --remove NAME", "sync NAME"])
def test_a_near_name_or_a_title_gets_the_name(cli, wardens, line, typed):
    outcome = cli(*line.replace("NAME", typed).split())
    assert (outcome.status, "did you mean 'wardens-data'?" in outcome.err) == (2, True)


def test_a_name_alone_updates_that_game(tmp_path, tiny):
    commit(tmp_path / "upstream" / "tiny", SECOND)
    fill(tmp_path / "tiny", {"Other.cat": cat("Other")})
    assert catconv.sync("tiny").folder == tiny
    assert held(tiny) == SECOND


def test_a_bundled_game_is_neither_synced_nor_removed(cli):
    assert "is a bundled game, which has no source" in cli("sync", "drop-troopers").err
    assert "only a synced game can be removed" in cli("games", "--remove", "drop-troopers", "--force").err


def test_removing_deletes_the_folder_of_that_game_alone(cli, home, tiny, wardens):
    (tiny / ".DS_Store").write_bytes(b"litter")
    (tiny / "Orks.cat").unlink()
    assert cli("games", "--remove", "TINY").out == f"tiny: removed {tiny}\n"
    assert list(home.iterdir()) == [wardens]


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("Orks.cat", "you have edited 'Orks.cat'"),
        ("notes.txt", "no sync wrote 'notes.txt'"),
        ("lists/army.yaml", "no sync wrote 'lists'"),
        (".git/HEAD", "no sync wrote '.git'"),
        ("catconv.lock", "catconv.lock cannot be read"),
    ],
)
def test_work_is_deleted_only_with_force(cli, tiny, file, reason):
    (tiny / file).parent.mkdir(exist_ok=True)
    (tiny / file).write_text("mine")
    refused = cli("games", "--remove", "tiny")
    assert (refused.status, reason in refused.err) == (2, True)
    assert ((tiny / file).read_text(), held(tiny)["Game.gst"]) == ("mine", FIRST["Game.gst"])
    assert cli("games", "--remove", "tiny", "--force").status == 0
    assert not tiny.exists()


def test_a_file_that_was_there_before_the_first_sync_is_the_users(tmp_path, home):
    fill(home / "tiny", {"Orks.cat": FIRST["Orks.cat"]})
    catconv.sync(fill(tmp_path / "upstream" / "tiny", FIRST))
    with pytest.raises(catconv.CatconvError, match=r"no sync wrote 'Orks\.cat'"):
        catconv.remove_game("tiny")


def test_a_read_only_lock_protects_the_game(tiny):
    (tiny / "catconv.lock").chmod(0o444)
    with pytest.raises(catconv.CatconvError, match="write-protected"):
        catconv.remove_game("tiny")


def test_a_game_is_not_removed_during_a_sync(tiny):
    with open_transaction(tiny, 1), pytest.raises(catconv.CatconvError, match="still running"):
        catconv.remove_game("tiny", force=True, timeout=0)
    assert held(tiny) == FIRST


@pytest.mark.parametrize("typed", ["mine", "", ".", "..", "home", "../mine"])
def test_a_folder_of_the_users_is_neither_listed_nor_removed(cli, tmp_path, tiny, typed):
    catconv.sync(tmp_path / "upstream" / "tiny", "mine")
    assert cli("games", "--remove", typed, "--force").status == 2
    assert (names(), held(tmp_path / "mine")) == (["tiny", *BUNDLED], FIRST)


@needs_links
def test_removing_follows_no_link(tmp_path, home, tiny):
    mine = tmp_path / "mine"
    catconv.sync(tmp_path / "upstream" / "tiny", mine)
    (home / "linked").symlink_to(mine)
    (tiny / "inner").symlink_to(mine)
    assert catconv.remove_game("linked").kept == mine
    catconv.remove_game("tiny", force=True)
    assert (names(), held(mine)) == (BUNDLED, FIRST)


def test_a_locked_sync_of_a_whole_folder_hashes_each_file_once(tiny, monkeypatch):
    hashed = []
    for module in "sources.journal", "distribution.synced.line_ends":
        monkeypatch.setattr(f"catconv.{module}.read_file", lambda path: hashed.append(path.name) or path.read_bytes())
    catconv.sync("tiny", locked=True)
    assert sorted(hashed) == ["Elves.cat", "Game.gst", "Orks.cat", "Squats.cat"]


def test_other_line_ends_are_no_edit_that_keeps_a_game_from_removal(tiny):
    (tiny / "Orks.cat").write_bytes(FIRST["Orks.cat"].replace(b"\n", b"\r\n"))
    catconv.remove_game("tiny")
    assert not tiny.exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows quotes otherwise")
def test_an_advised_sync_quotes_a_folder_with_a_space(cli, tmp_path):
    catconv.sync(fill(tmp_path / "first", FIRST), "my game")
    catconv.sync(SKIRMISH / "data", "other")
    assert "`catconv sync 'my game'`" in cli("sync", "my game", "other").err

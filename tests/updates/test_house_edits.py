import json
import shutil

import pytest

import catconv
from tests.distribution.games import commit, fill, held, zip_of
from tests.updates.games import SYSTEM, everything_in, game, orks


@pytest.fixture
def data(tmp_path):
    """A synced folder in which the user has made the Mob cheaper."""
    catconv.sync(fill(tmp_path / "source", game()), tmp_path / "data")
    (tmp_path / "data" / "Orks.cat").write_bytes(orks(Mob=40))
    return tmp_path / "data"


def release(kind, folder, files):
    if kind == "git":
        commit(folder, files)
        return folder.as_uri()
    if kind == "zip":
        return fill(folder, {"game.zip": zip_of(files)}) / "game.zip"
    if kind == "index":
        catconv.publish(fill(folder, files), folder.with_name("site"), url="https://example.org/game")
        return folder.with_name("site") / "index.bsi"
    return fill(folder, files)


@pytest.mark.parametrize("kind", ["folder", "zip", "git", "index"])
def test_an_edit_outlives_every_merge_and_a_plain_sync_refuses_to_lose_it(kind, tmp_path):
    source, data = tmp_path / "source", tmp_path / "data"
    catconv.sync(release(kind, source, game()), data)
    (data / "Orks.cat").write_bytes(orks(Mob=40))

    for revision, price in (2, 75), (3, 80), (4, 60):
        release(kind, source, game(revision, Boss=price))
        with pytest.raises(catconv.CatconvError, match="--merge"):
            catconv.sync(data)
        report = catconv.sync(data, merge=True)
        assert (data / "Orks.cat").read_bytes() == orks(revision, Boss=price, Mob=40)
        assert [(change.name, change.new) for change in report.summary.changes if not change.minor] == [("Boss", price)]
        assert report.edited == ["Orks.cat"]

    assert catconv.sync(data).changes == []
    with pytest.raises(catconv.CatconvError, match="differs from its lock"):
        catconv.sync(data, locked=True)
    assert len(list((data / ".catconv" / "originals").iterdir())) == 2


def test_a_conflict_is_named_and_changes_no_file(data, cli):
    fill(data.with_name("source"), {**game(2, Mob=55), "Game.gst": SYSTEM.replace(b'"1"', b'"2"')})
    before = held(data), (data / "catconv.lock").read_bytes()
    result = cli("sync", data, "--merge")
    assert result.status == 1
    assert result.out.splitlines() == ["Orks.cat: conflict in Mob: pts", "  ours:   40", "  theirs: 55", "  before: 50"]
    [conflict] = json.loads(cli("sync", data, "--merge", "--force", "--format", "json").out)["conflicts"]
    assert (conflict["file"], conflict["id"], conflict["ours"]) == ("Orks.cat", "Mob", "40")
    assert (held(data), (data / "catconv.lock").read_bytes()) == before


@pytest.mark.parametrize(("side", "price"), [("ours", 40), ("theirs", 55)])
def test_a_preferred_side_settles_a_conflict(side, price, data):
    fill(data.with_name("source"), game(2, Boss=75, Mob=55))
    assert len(catconv.sync(data, merge=True, prefer=side).conflicts) == 1
    assert (data / "Orks.cat").read_bytes() == orks(2, Boss=75, Mob=price)


def test_a_read_only_edit_is_merged_only_by_force(data):
    fill(data.with_name("source"), game(2, Boss=75))
    (data / "Orks.cat").chmod(0o444)
    with pytest.raises(catconv.CatconvError, match="is read-only, and is left as it is; --force replaces it"):
        catconv.sync(data, merge=True)
    catconv.sync(data, merge=True, force=True)
    assert (data / "Orks.cat").read_bytes() == orks(2, Boss=75, Mob=40)


def test_an_edit_follows_its_file_to_a_new_name(data):
    fill(data.with_name("source"), game(2, "Greenskins.cat", Boss=75))
    with pytest.raises(catconv.CatconvError, match="--merge"):
        catconv.sync(data)
    catconv.sync(data, merge=True)
    assert held(data) == game(2, "Greenskins.cat", Boss=75, Mob=40)


def test_an_edit_follows_its_file_from_xml_to_json(data, tmp_path):
    source = fill(data.with_name("source"), {"Game.gst": SYSTEM})
    catconv.convert(fill(tmp_path / "xml", game(2, Boss=75)) / "Orks.cat", source / "Orks.json", to="newrecruit")
    catconv.sync(data, merge=True)
    assert sorted(held(data)) == ["Game.gst", "Orks.json"]
    assert [(change.name, change.old, change.new) for change in catconv.diff(source, data).changes] == [("Mob", 50, 40)]


@pytest.mark.parametrize(("side", "left"), [("ours", ["Game.gst", "Orks.cat"]), ("theirs", ["Game.gst"])])
def test_the_removal_of_an_edited_file_is_a_conflict(side, left, data, cli):
    fill(data.with_name("source"), {"Game.gst": SYSTEM})
    result = cli("sync", data, "--merge")
    assert (result.status, "theirs: removed the file" in result.out) == (1, True)
    catconv.sync(data, merge=True, prefer=side)
    assert sorted(held(data)) == left


def test_a_deleted_file_comes_back_and_an_added_one_stays(data):
    (data / "Game.gst").unlink()
    mine = orks().replace(b"orks", b"mine")
    (data / "Mine.cat").write_bytes(mine)
    fill(data.with_name("source"), game(2, Boss=75))
    catconv.sync(data, merge=True)
    assert held(data) == {**game(2, Boss=75, Mob=40), "Mine.cat": mine}


def test_a_dry_run_of_a_merge_writes_nothing(data):
    fill(data.with_name("source"), game(2, Boss=75))
    before = everything_in(data)
    report = catconv.sync(data, merge=True, dry_run=True)
    assert ([change.action for change in report.changes], report.edited) == (["merged"], ["Orks.cat"])
    assert everything_in(data) == before


def test_git_gives_the_base_that_a_folder_has_not_kept(tmp_path):
    source, data = tmp_path / "source", tmp_path / "data"
    catconv.sync(release("git", source, game()), data)
    shutil.rmtree(data / ".catconv" / "originals")
    (data / "Orks.cat").write_bytes(orks(Mob=40))
    commit(source, game(2, Boss=75))
    catconv.sync(data, merge=True)
    assert held(data) == game(2, Boss=75, Mob=40)


def test_without_a_base_nothing_is_guessed(data):
    shutil.rmtree(data / ".catconv")
    fill(data.with_name("source"), game(2, Boss=75))
    with pytest.raises(catconv.CatconvError, match="no copy of revision 1"):
        catconv.sync(data, merge=True)
    assert held(data) == game(Mob=40)


def test_a_verdict_on_merged_data_names_no_commit(tmp_path, cli):
    source, data = tmp_path / "source", tmp_path / "data"
    catconv.sync(release("git", source, game()), data)
    (data / "Orks.cat").write_bytes(orks(Mob=40))
    head = commit(source, game(2, Boss=75))
    catconv.sync(data, merge=True)
    (tmp_path / "army.yaml").write_text("faction: Orks\narmy: [Boss, Mob]\n")
    assert head not in cli("validate", tmp_path / "army.yaml", "--data", data, "--format", "json").out
    catconv.sync(data, locked=True, force=True)
    assert head in cli("validate", tmp_path / "army.yaml", "--data", data, "--format", "json").out

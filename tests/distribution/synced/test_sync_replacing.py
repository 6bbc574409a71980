"""What a sync replaces only with `--force`."""

import shutil

import pytest

from catconv.distribution.synced.sync import sync
from catconv.sources.replacement import RefusedWriteError
from tests.distribution.games import FIRST, SECOND, cat, commit, fill, gst, held

# A new edition, whose catalogue has kept its id and its name.
SIEGE = {"Siege.gst": gst("Siege"), "Orks.cat": cat("Orks", 5, game="Siege")}
MINE = cat("Orks", note="House rules")


def state(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def synced(tmp_path, name, files):
    return sync(fill(tmp_path / "sources" / name, files), tmp_path / "games" / name).folder


@pytest.mark.parametrize("files", [SIEGE, SECOND], ids=["another game", "a fork"])
def test_two_synced_folders_are_not_a_source_and_its_folder(files, cli, tmp_path):
    first, second = synced(tmp_path, "a", FIRST), synced(tmp_path, "b", files)
    before = state(second)
    outcome = cli("sync", first, second)
    assert (outcome.status, state(second)) == (2, before)
    assert f"Update one at a time: `catconv sync {first}`" in outcome.err
    assert (cli("sync", first, second, "--force").status, held(second)) == (0, FIRST)


def test_a_synced_folder_is_not_poured_into_a_folder_of_the_user_s_data(tmp_path):
    mine = fill(tmp_path / "games" / "mine", {"Siege.gst": gst("Siege")})
    with pytest.raises(RefusedWriteError, match="holds data of its own"):
        sync(synced(tmp_path, "a", FIRST), mine)
    assert list(state(mine)) == ["Siege.gst"]


def test_a_synced_folder_may_be_the_source_of_a_copy(folder, tmp_path):
    first = synced(tmp_path, "a", FIRST)
    sync(first, folder)
    synced(tmp_path, "a", SECOND)
    sync(first, folder)
    assert held(folder) == SECOND


@pytest.mark.parametrize("source", ["sources/a", "elsewhere"])
@pytest.mark.parametrize("stray", [{}, {"Elves.cat": cat("Elves")}])
def test_another_game_replaces_a_folder_s_own_only_by_force(source, stray, tmp_path):
    folder = synced(tmp_path, "a", FIRST)
    before = state(folder)
    with pytest.raises(RefusedWriteError, match="holds 'Game', and the source has another game, 'Siege'"):
        sync(fill(tmp_path / source, SIEGE | stray), folder)
    assert state(folder) == before
    sync(tmp_path / source, folder, force=True)
    assert held(folder) == SIEGE | stray


def test_catalogues_alone_are_a_game_too(tmp_path):
    folder = synced(tmp_path, "a", {"Orks.cat": cat("Orks")})
    with pytest.raises(RefusedWriteError, match="another game"):
        sync(fill(tmp_path / "elsewhere", {"Orks.cat": SIEGE["Orks.cat"]}), folder)


def test_a_lock_alone_is_not_replaced_by_another_game_s(folder, tmp_path):
    shutil.copy(synced(tmp_path, "a", FIRST) / "catconv.lock", fill(folder, {}))
    with pytest.raises(RefusedWriteError, match="another game"):
        sync(fill(tmp_path / "elsewhere", {"Siege.gst": gst("Siege")}), folder)
    sync(fill(tmp_path / "elsewhere", SECOND), folder)
    assert held(folder) == SECOND


def test_only_a_folder_s_own_source_may_drop_one_of_two_games(tmp_path):
    folder = synced(tmp_path, "a", FIRST | {"Siege.gst": gst("Siege")})
    with pytest.raises(RefusedWriteError, match="holds 'Siege'"):
        sync(fill(tmp_path / "elsewhere", FIRST), folder)
    assert held(synced(tmp_path, "a", FIRST)) == FIRST


def test_what_a_sync_wrote_follows_the_source_and_the_ref_to_a_lower_revision(folder, tmp_path):
    synced(tmp_path, "a", SECOND)
    assert held(synced(tmp_path, "a", FIRST)) == FIRST
    commit(tmp_path / "source", FIRST, tag="v1")
    commit(tmp_path / "source", SECOND)
    sync((tmp_path / "source").as_uri(), folder)
    sync(folder, ref="v1")
    assert held(folder) == FIRST


@pytest.mark.parametrize(("orks", "cause"), [(cat("Orks"), "has revision 2"), (cat("Goffs", 3), "is a catalogue")])
def test_a_file_that_was_there_before_gives_way_only_to_its_own_later_form(orks, cause, folder, tmp_path):
    sync(fill(tmp_path / "source", SECOND), fill(folder, SECOND))
    fill(tmp_path / "source", SECOND | {"Orks.cat": orks})
    with pytest.raises(RefusedWriteError, match=cause):
        sync(folder)
    assert held(folder) == SECOND


@pytest.mark.parametrize("name", ["Orks.cat", "Squats.cat", "catconv.lock"], ids=["updated", "removed", "lock"])
def test_a_read_only_file_stops_the_whole_update(name, cli, tmp_path):
    folder = synced(tmp_path, "a", FIRST)
    fill(tmp_path / "sources" / "a", SECOND)
    (folder / name).chmod(0o444)
    before = state(folder)
    outcome = cli("sync", folder)
    assert (outcome.status, state(folder)) == (2, before)
    assert f"{name}: is read-only" in outcome.err
    assert (cli("sync", folder, "--force").status, held(folder)) == (0, SECOND)


def test_force_replaces_only_the_edits_that_are_in_the_way(tmp_path):
    folder = synced(tmp_path, "a", FIRST)
    fill(tmp_path / "sources" / "a", SECOND)
    kept = {"Game.gst": gst(revision=9), "Squats.cat": cat("Squats", 9), "Mine.cat": cat("Mine")}
    fill(folder, FIRST | kept | {"Orks.cat": MINE, "Tau.cat": MINE})
    sync(folder, force=True)
    assert held(folder) == SECOND | kept


def test_locked_takes_an_edit_back_only_by_force(tmp_path):
    folder = synced(tmp_path, "a", FIRST)
    (folder / "Orks.cat").write_bytes(MINE)
    assert sync(folder, locked=True, force=True).changes == [("restored", "Orks.cat", "Orks", None, 1)]
    assert held(folder) == FIRST


def test_locked_keeps_a_file_that_is_saved_during_the_download(tmp_path):
    folder = synced(tmp_path, "a", FIRST)
    (folder / "Orks.cat").unlink()
    with pytest.raises(RefusedWriteError, match="your own version"):
        sync(folder, locked=True, progress=lambda *_: (folder / "Orks.cat").write_bytes(MINE))
    assert held(folder)["Orks.cat"] == MINE

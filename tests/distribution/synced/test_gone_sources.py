import re
import shlex
import shutil
import socket

import pytest

import catconv
from catconv.errors import SourceGoneError
from tests.distribution.games import FIRST, SECOND, commit, fill, held


def advised(message, source):
    """The arguments of the command that a message ends with."""
    command = re.search(r"`catconv (sync NEW-SOURCE .*)`", message)[1]
    return [source if word == "NEW-SOURCE" else word for word in shlex.split(command)]


@pytest.mark.parametrize("spelled", [str, lambda path: path.as_uri()], ids=["folder", "git"])
def test_the_command_for_a_source_that_moved_points_the_copy_at_the_new_one(cli, tmp_path, spelled):
    old, new, copy = tmp_path / "old", tmp_path / "new", tmp_path / "Anna's $games"
    commit(old, FIRST)
    cli("sync", spelled(old), copy)
    commit(old, SECOND)
    old.rename(new)

    outcome = cli("sync", copy)
    assert (outcome.status, held(copy)) == (2, FIRST)
    assert "the source is gone" in outcome.err

    assert cli(*advised(outcome.err, spelled(new))).status == 0
    assert held(copy) == SECOND
    assert cli("sync", copy).status == 0


def test_a_frozen_copy_stays_frozen_at_its_new_source(cli, tmp_path, folder):
    old, new = tmp_path / "old", tmp_path / "new"
    commit(old, FIRST, tag="v1")
    commit(old, SECOND)
    cli("sync", old, folder, "--ref", "v1")
    old.rename(new)

    assert cli(*advised(cli("sync", folder).err, new)).status == 0
    assert held(folder) == FIRST


@pytest.mark.parametrize(("status", "is_gone"), [(404, True), (410, True), (403, False), (503, False)])
def test_only_404_and_410_say_that_an_index_is_gone(cli, site, folder, status, is_gone):
    site.release(FIRST)
    cli("sync", f"{site.url}/index.bsi", folder)
    site.faults["index.bsi"] = [(status, {})] * 4

    outcome = cli("sync", folder)
    assert (outcome.status, "the source is gone" in outcome.err, held(folder)) == (2, is_gone, FIRST)


def test_an_index_that_lacks_one_file_is_not_gone(cli, site, folder):
    site.release(FIRST)
    cli("sync", f"{site.url}/index.bsi", folder)
    site.release(SECOND)
    del site.files["Tau.catz"]

    outcome = cli("sync", folder)
    assert (outcome.status, "is gone" in outcome.err) == (2, False)


@pytest.mark.parametrize("asks_for_a_password", [True, False])
def test_a_repository_that_is_not_found_or_asks_for_a_password_is_gone(site, tmp_path, folder, asks_for_a_password):
    commit(tmp_path / "game", FIRST)
    site.repository(tmp_path / "game")
    catconv.sync(f"{site.url}/game.git", folder)
    site.files = {}
    site.admits = lambda _request: not asks_for_a_password

    with pytest.raises(SourceGoneError, match="Your copy is kept"):
        catconv.sync(folder)


def test_a_host_that_does_not_answer_is_not_gone(cli, folder):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        outcome = cli("sync", f"http://127.0.0.1:{unanswered.getsockname()[1]}/game.git", folder)

    assert "cannot be reached, so you may be offline" in outcome.err
    assert "is gone" not in outcome.err


def test_a_first_sync_that_finds_nothing_names_the_command_for_the_same_place(cli, site, folder):
    address = f"{site.url}/index.bsi"
    site.files = {}

    assert advised(cli("sync", address, folder).err, "new") == ["sync", "new", str(folder)]
    assert "If it has moved: `catconv sync NEW-SOURCE`" in cli("sync", address).err


def test_a_mistyped_new_source_does_not_call_the_old_one_gone(cli, site, tmp_path, folder):
    cli("sync", fill(tmp_path / "game", FIRST), folder)
    shutil.rmtree(tmp_path / "game")

    outcome = cli("sync", f"{site.url}/index.bsi", folder)
    assert (outcome.status, "the source is gone" in outcome.err) == (2, False)

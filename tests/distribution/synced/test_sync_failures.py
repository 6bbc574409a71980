"""Whatever goes wrong, the old data stays whole, and so does the user's own work."""

import errno
import itertools
import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from catconv.distribution.synced.sync import sync
from catconv.errors import CatconvError, LimitError
from catconv.sources.source import open_source
from tests.distribution.games import FIRST, SECOND, cat, commit, fill, gst, held, ros, zip_of

MINE = cat("Orks", note="House rules")


@pytest.fixture
def behind(site, folder):
    """A folder with the first release, whose index now lists the second."""
    site.release(FIRST)
    sync(f"{site.url}/index.bsi", folder)
    site.release(SECOND)
    return folder


@pytest.fixture
def behind_a_folder(folder, tmp_path):
    sync(fill(tmp_path / "source", FIRST), folder)
    fill(tmp_path / "source", SECOND)
    return folder


def refused(cli, folder, *options):
    """The complaint of a sync that fails and changes nothing."""
    before = held(folder), (folder / "catconv.lock").read_bytes()
    outcome = cli("sync", folder, *options)
    assert (outcome.status, (held(folder), (folder / "catconv.lock").read_bytes())) == (2, before)
    return outcome.err


def as_read(folder):
    return {file.name: file.content() for file in open_source(folder).files}


def times_asked(site, name):
    return [when for asked, when in site.asked if asked == name]


def test_a_connection_that_is_always_cut_changes_nothing(cli, site, behind):
    site.faults["Tau.catz"] = ["cut"] * 4
    assert "Tau.catz: cannot be downloaded in 4 attempts: the connection failed" in refused(cli, behind)
    assert (cli("sync", behind).status, held(behind)) == (0, SECOND)


def test_a_silent_server_times_out(cli, site, behind):
    site.faults["index.bsi"] = ["stall"] * 4
    assert "silent for 0.1 seconds" in refused(cli, behind, "--timeout", "0.1")


def test_passing_failures_are_tried_again(site, behind):
    site.faults["Tau.catz"] = ["cut", (500, {}), (429, {})]
    sync(folder=behind)
    assert (len(times_asked(site, "Tau.catz")), held(behind)) == (4, SECOND)


def test_a_missing_file_is_not_asked_for_again(cli, site, behind):
    del site.files["Tau.catz"]
    assert "Tau.catz: cannot be downloaded: the server answered 404 Not Found" in refused(cli, behind)
    assert len(times_asked(site, "Tau.catz")) == 1


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_obeyed(as_date, site, behind):
    start, until = time.monotonic(), formatdate(time.time() + 2, usegmt=True)
    site.faults["index.bsi"] = [(503, {"Retry-After": until if as_date else "1"})]
    sync(folder=behind)
    _, again = times_asked(site, "index.bsi")
    assert again - start >= 1


def test_a_long_retry_after_is_reported_and_not_waited_for(cli, site, behind):
    site.faults["index.bsi"] = [(403, {"Retry-After": "3600"})]
    assert "try again in 60 minutes" in refused(cli, behind)


def test_git_tries_again_when_the_server_fails(site, folder):
    site.faults["game.git/info/refs"] = [(503, {})] * 9
    with pytest.raises(CatconvError, match="503"):
        sync(f"{site.url}/game.git", folder)
    assert len(times_asked(site, "game.git/info/refs")) == 4


def test_a_download_past_the_limit_is_refused_unread(site, behind):
    site.faults["Tau.catz"] = [(200, {"Content-Length": 300 << 20})]
    with pytest.raises(LimitError, match="256 MiB"):
        sync(folder=behind)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("Tau.catz", zip_of({"Tau.cat": cat("Tau")})[:-40], "zip"),
        ("Tau.catz", zip_of({"Tau.cat": cat("Tau")[:-8]}), "XML"),
        ("Tau.catz", b"<!DOCTYPE html><html>Sign in</html>", "web page"),
        ("Tau.catz", b"", "empty"),
        ("Tau.catz", cat("Elves"), "its id is 'Elves', not 'Tau'"),
        ("index.bsi", b"<!DOCTYPE html><html>Sign in</html>", "web page"),
        ("index.bsi", b'<dataIndex name="Game"/>', "lists no game system or catalogue"),
        ("index.bsi", ros(), "is a roster"),
        ("index.bsi", b'// Mine\n{"repositoryFiles": []}', "not valid JSON"),
        ("index.bsi", b'{"repositoryFiles": [{"id": ', "not valid JSON"),
        ("index.bsi", b'{"repositoryFiles": [{"id": "a", "fileUrl": "file:///a.cat"}]}', "no web address"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_corrupt_file_changes_nothing(name, content, cause, cli, site, behind):
    site.files[name] = content
    complaint = refused(cli, behind)
    assert name in complaint
    assert cause in complaint


@pytest.mark.parametrize("files", [SECOND | {"Orks.cat": b""}, SECOND | {"Orks.cat": cat("Orks", 2)[:-8]}, {}])
def test_a_broken_or_empty_commit_changes_nothing(files, cli, folder, tmp_path):
    commit(tmp_path / "source", FIRST)
    sync((tmp_path / "source").as_uri(), folder)
    commit(tmp_path / "source", files)
    assert ("Orks.cat" if files else "holds no game system") in refused(cli, folder)


def test_a_first_sync_that_fails_leaves_no_folder(cli, site, folder):
    assert (cli("sync", f"{site.url}/gone.bsi", folder).status, folder.exists()) == (2, False)


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_disk_that_fills_at_any_step_changes_nothing(call, behind_a_folder, monkeypatch):
    real, lock = getattr(os, call), (behind_a_folder / "catconv.lock").read_bytes()

    def failing_at(step):
        calls = itertools.count()

        def failing(*arguments):
            if next(calls) == step:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments)

        return failing

    for step in itertools.count():
        monkeypatch.setattr(os, call, failing_at(step))
        try:
            sync(folder=behind_a_folder)
            break
        except CatconvError as error:
            assert "No space left" in error.reason
            assert (held(behind_a_folder), (behind_a_folder / "catconv.lock").read_bytes()) == (FIRST, lock)
    assert step > 8
    assert held(behind_a_folder) == SECOND


def states_during_sync(folder, monkeypatch):
    """Copies of the folder as a kill would leave it, before each file is renamed or deleted."""
    states = []

    def copying_first(real):
        def step(*arguments, **options):
            states.append(shutil.copytree(folder, folder.with_name(f"state-{len(states)}")))
            return real(*arguments, **options)

        return step

    with monkeypatch.context() as patch:
        for call in "replace", "unlink":
            patch.setattr(os, call, copying_first(getattr(os, call)))
        sync(folder=folder)
    return states


def test_after_a_kill_at_any_step_the_data_is_all_old_or_all_new(behind_a_folder, monkeypatch):
    states = states_during_sync(behind_a_folder, monkeypatch)
    assert any(held(state) not in (FIRST, SECOND) for state in states)
    for state in states:
        read = as_read(state)
        assert read in (FIRST, SECOND)
        assert (sync(folder=state, locked=True).changes, held(state)) == ([], read)
        sync(folder=state)
        assert held(state) == SECOND


def test_an_edit_made_after_a_kill_is_not_undone(behind_a_folder, monkeypatch):
    state = next(each for each in states_during_sync(behind_a_folder, monkeypatch) if held(each) == SECOND)
    (state / "Orks.cat").write_bytes(MINE)
    with pytest.raises(CatconvError, match="your own version"):
        sync(folder=state)
    assert held(state) == FIRST | {"Orks.cat": MINE}


def test_a_process_killed_in_a_download_leaves_the_old_data_and_blocks_nothing(site, behind):
    site.faults["Tau.catz"] = ["stall"]
    with subprocess.Popen([sys.executable, "-m", "catconv", "sync", behind]) as process:
        is_downloading = site.stalling.wait(30)
        process.kill()
    assert (is_downloading, held(behind)) == (True, FIRST)
    sync(folder=behind)
    assert held(behind) == SECOND


def test_the_locks_of_a_killed_git_block_nothing(folder, tmp_path):
    commit(tmp_path / "source", FIRST)
    sync((tmp_path / "source").as_uri(), folder)
    (folder / ".catconv/git/.git/shallow.lock").touch()
    commit(tmp_path / "source", SECOND)
    sync(folder=folder)
    assert held(folder) == SECOND


def test_a_second_sync_waits_for_the_first_or_gives_up(cli, site, behind):
    site.faults["Tau.catz"] = ["stall"]
    with ThreadPoolExecutor() as pool:
        first = pool.submit(sync, folder=behind)
        assert site.stalling.wait(30)
        second = pool.submit(sync, folder=behind)
        complaint = refused(cli, behind, "--timeout", "0.1")
        site.resume.set()
    assert "another sync" in complaint
    assert (len(first.result().changes), second.result().changes, held(behind)) == (4, [], SECOND)


@pytest.mark.parametrize("name", ["Orks.cat", "Tau.cat"])
def test_an_update_that_would_overwrite_the_user_s_file_is_refused(name, cli, behind):
    (behind / name).write_bytes(MINE)
    assert f"would overwrite your own version of '{name}'" in refused(cli, behind)
    (behind / name).unlink()
    assert (cli("sync", behind).status, held(behind)) == (0, SECOND)


def test_an_edit_made_during_the_download_is_not_overwritten(behind):
    with pytest.raises(CatconvError, match="your own version"):
        sync(folder=behind, progress=lambda *_: (behind / "Elves.cat").write_bytes(MINE))
    assert held(behind) == FIRST | {"Elves.cat": MINE}


def test_edits_and_files_that_are_in_nobody_s_way_are_kept_and_named(cli, behind_a_folder):
    mine = {"Game.gst": gst(revision=99), "Squats.cat": cat("Squats", 2), "Mine.cat": cat("Mine"), "notes.txt": b"Ten"}
    for name, content in mine.items():
        (behind_a_folder / name).write_bytes(content)
    outcome = cli("sync", behind_a_folder)
    assert (outcome.status, held(behind_a_folder)) == (0, SECOND | mine)
    assert [line for line in outcome.out.splitlines() if line.startswith("kept")] == [
        "kept      Game.gst (you have edited it)",
        "kept      Mine.cat (not from this source)",
        "kept      Squats.cat (not from this source)",
    ]


def test_files_that_were_there_before_are_updated_but_never_deleted(folder, tmp_path):
    assert sync(fill(tmp_path / "source", FIRST), fill(folder, FIRST)).changes == []
    sync(fill(tmp_path / "source", SECOND), folder)
    assert held(folder) == FIRST | SECOND


def test_a_link_in_the_folder_is_not_written_through(cli, behind, tmp_path):
    (behind / "Orks.cat").rename(tmp_path / "Orks.cat")
    (behind / "Orks.cat").symlink_to(tmp_path / "Orks.cat")
    assert "Orks.cat" in refused(cli, behind)


@pytest.mark.parametrize("entry", ["index.bsi", "catpkg.json", "game.bsr"])
@pytest.mark.parametrize("prefix", ["../", "a/../../", "..\\", "{root}/", "C:\\"])
def test_no_name_leads_outside_the_folder(entry, prefix, site, tmp_path):
    name = prefix.format(root=tmp_path) + "Orks.cat"
    site.release({"Game.gst": gst(), name: cat("Orks")})
    for path in "Orks.catz", "C:/Orks.catz", name[1:] + "z":
        site.files[path] = cat("Orks")
    sync(f"{site.url}/{entry}", tmp_path / "a" / "data")
    assert list(tmp_path.rglob("*Orks*")) == [tmp_path / "a" / "data" / "Orks.cat"]


def test_an_index_on_the_disk_does_not_read_outside_its_folder(site, folder, tmp_path):
    site.release({"../Orks.cat": cat("Orks")})
    with pytest.raises(CatconvError, match="outside its folder"):
        sync(fill(tmp_path / "source", site.files) / "index.bsi", folder)


def test_a_lock_cannot_have_a_file_outside_the_folder_deleted(cli, behind, tmp_path):
    (tmp_path / "Orks.cat").write_bytes(FIRST["Orks.cat"])
    lock = json.loads((behind / "catconv.lock").read_bytes())
    lock["files"]["../Orks.cat"] = lock["files"]["Orks.cat"]
    (behind / "catconv.lock").write_text(json.dumps(lock))
    assert "'../Orks.cat' is not the name of a data file" in refused(cli, behind)
    assert (tmp_path / "Orks.cat").exists()

"""Fetching and updating from each kind of source."""

import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from catconv.distribution.synced.sync import sync
from catconv.errors import CatconvError
from catconv.sources.home import synced_folders
from tests import builders
from tests.distribution.games import FIRST, SECOND, cat, commit, fill, git, gst, held, zip_of

ON_THE_WEB = ["index.bsi", "catpkg.json", "game.bsr", "game.zip"]


def offer(kind, files, site, tmp_path):
    if kind == "folder":
        return fill(tmp_path / "source", files)
    if kind == "git":
        commit(tmp_path / "source", files)
        return (tmp_path / "source").as_uri()
    site.release(files)
    if kind.startswith("local "):
        return fill(tmp_path / "source", site.files) / kind.removeprefix("local ")
    return f"{site.url}/{kind}"


@pytest.mark.parametrize("kind", ["git", "folder", *ON_THE_WEB, *(f"local {name}" for name in ON_THE_WEB)])
def test_a_folder_follows_its_source(kind, site, folder, tmp_path):
    sync(offer(kind, FIRST, site, tmp_path), folder)
    assert held(folder) == FIRST
    offer(kind, SECOND, site, tmp_path)
    assert sync(folder=folder).changes == [
        ("updated", "Elves.cat", "Elves", 1, 2),
        ("updated", "Orks.cat", "Orks", 1, 2),
        ("removed", "Squats.cat", "Squats", 1, None),
        ("added", "Tau.cat", "Tau", None, 1),
    ]
    assert held(folder) == SECOND
    (folder / "Tau.cat").unlink()
    assert sync(folder=folder).changes == [("restored", "Tau.cat", "Tau", None, 1)]
    assert (sync(folder=folder).changes, held(folder)) == ([], SECOND)


@pytest.mark.parametrize("listing", ["index.bsi", "catpkg.json"])
def test_only_the_files_that_changed_are_downloaded(listing, site, folder):
    site.release(FIRST)
    sync(f"{site.url}/{listing}", folder)
    site.release(SECOND)
    sync(folder=folder)
    assert sorted(site.sent) == ["Elves.catz", "Orks.catz", "Tau.catz", listing]


def test_an_archive_that_has_not_changed_is_not_downloaded(site, folder):
    site.release(FIRST)
    sync(f"{site.url}/game.bsr", folder)
    lock = (folder / "catconv.lock").read_bytes()
    sync(folder=folder)
    assert (site.sent, held(folder), (folder / "catconv.lock").read_bytes()) == (["game.bsr"], FIRST, lock)


def test_a_package_s_hash_shows_an_edit_without_a_new_revision(site, folder, cli):
    site.release(FIRST)
    sync(f"{site.url}/catpkg.json", folder)
    site.release(FIRST | {"Orks.cat": cat("Orks", note="Errata")})
    assert "updated   Orks.cat (still revision 1)" in cli("sync", folder).out


@pytest.mark.parametrize("listing", ["index.bsi", "catpkg.json"])
def test_a_file_that_is_older_than_it_is_listed_is_refused_or_if_forced_asked_for_again(listing, cli, site, folder):
    site.release(SECOND)
    site.files["Orks.catz"] = FIRST["Orks.cat"]
    outcome = cli("sync", f"{site.url}/{listing}", folder)
    assert (outcome.status, folder.exists()) == (2, False)
    assert "Orks.catz: has revision 1, and is listed with 2" in outcome.err
    sync(f"{site.url}/{listing}", folder, force=True)
    assert held(folder)["Orks.cat"] == FIRST["Orks.cat"]
    site.release(SECOND)
    sync(folder=folder)
    assert held(folder) == SECOND


def test_listed_files_are_looked_for_where_the_index_was_asked_for(site, folder):
    files = {"Game.gst": gst(), "Орки #1 100%.cat": cat("Orks")}
    site.release(files)
    site.files["signed/blob"] = site.files["index.bsi"]
    site.faults["index.bsi"] = [(302, {"Location": "/signed/blob"})]
    sync(f"{site.url}/index.bsi", folder)
    assert held(folder) == files


@pytest.mark.parametrize("name", ["index.bsi", "catpkg.json", "game.zip", "catpkg.json.gz"])
def test_content_decides_what_an_address_without_an_extension_is(name, site, folder):
    site.release(FIRST)
    site.files["latest"] = site.files.get(name) or gzip.compress(site.files["catpkg.json"])
    sync(f"{site.url}/latest", folder)
    assert held(folder) == FIRST


def test_an_address_that_has_only_a_page_is_tried_with_git(site, folder, tmp_path):
    head = commit(tmp_path / "source", FIRST)
    git(tmp_path / "source", "update-server-info")
    inside = tmp_path / "source" / ".git"
    stored = [path for path in inside.rglob("*") if path.is_file()]
    site.files = {f"game/{path.relative_to(inside).as_posix()}": path.read_bytes() for path in stored}
    site.files["game"] = b"<!DOCTYPE html><html><body>A repository</body></html>"
    assert (sync(f"{site.url}/game", folder).commit, held(folder)) == (head, FIRST)


def test_owner_and_repository_mean_github(folder, tmp_path, monkeypatch):
    commit(tmp_path / "Org" / "game.git", FIRST)
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{tmp_path.as_uri()}/.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/")
    assert (sync("Org/game", folder).source, held(folder)) == ("https://github.com/Org/game.git", FIRST)


def test_only_the_current_data_is_taken_unzipped_and_side_by_side(folder, tmp_path):
    recruits = json.dumps(builders.catalogue("Recruits")).encode()
    files = {
        "Game.gst": gst(revision=2),
        "Game.gstz": zip_of({"Game.gst": gst()}),
        "a/Orks.catz": zip_of({"Orks.cat": cat("Orks")}),
        "b/orks.cat": cat("Orks", game="Other"),
        "Recruits.json": recruits,
        "README.md": b"# Game",
    }
    sync(fill(tmp_path / "source", files), folder)
    assert held(folder) == {
        "Game.gst": gst(revision=2),
        "Orks.cat": cat("Orks"),
        "orks-2.cat": cat("Orks", game="Other"),
        "Recruits.json": recruits,
    }


def test_a_name_that_changes_only_in_case_is_the_same_file(folder, tmp_path):
    sync(fill(tmp_path / "source", {"orks.cat": cat("Orks")}), folder)
    sync(fill(tmp_path / "source", {"Orks.cat": cat("Orks", 2)}), folder)
    assert held(folder) == {"orks.cat": cat("Orks", 2)}


def test_a_folder_inside_its_source_is_not_its_own_source(folder):
    sync(fill(folder, FIRST), folder / "copy")
    sync(fill(folder, SECOND), folder / "copy")
    assert held(folder / "copy") == SECOND
    with pytest.raises(CatconvError, match="into itself"):
        sync(folder, folder)


def test_a_new_source_replaces_the_old_one(site, folder, tmp_path):
    commit(tmp_path / "source", FIRST, tag="v1")
    sync(tmp_path / "source", folder, ref="v1")
    site.release(SECOND)
    report = sync(f"{site.url}/index.bsi", folder)
    assert (report.ref, report.commit, held(folder)) == (None, None, SECOND)


def test_without_a_folder_each_source_gets_its_own_in_the_data_folder(cli, tmp_path):
    first, second = fill(tmp_path / "a" / "game", FIRST), fill(tmp_path / "b" / "game", SECOND)
    assert [cli("sync", source).status for source in (first, second, first)] == [0, 0, 0]
    home = Path(os.environ["CATCONV_HOME"])
    assert {path: held(path) for path in synced_folders()} == {home / "game": FIRST, home / "game-2": SECOND}


def test_a_password_is_neither_shown_nor_recorded(cli, site, folder):
    site.release(FIRST)
    address = site.url.replace("://", "://user:secret@")
    done, failed = (cli("sync", f"{address}/{name}", folder) for name in ("index.bsi", "gone.bsi"))
    assert (done.status, failed.status) == (0, 2)
    assert "secret" not in done.out + failed.err + (folder / "catconv.lock").read_text()


def test_the_summary_says_what_changed(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sync(fill(tmp_path / "source", FIRST), "data")
    fill(tmp_path / "source", SECOND)
    assert cli("sync", "data").out.splitlines()[:5] == [
        "updated   Elves.cat (revision 1 → 2)",
        "updated   Orks.cat (revision 1 → 2)",
        "removed   Squats.cat (revision 1)",
        "added     Tau.cat (revision 1)",
        f"data: 1 added, 2 updated, 1 removed; 4 files from {tmp_path / 'source'}",
    ]
    Path("data/Tau.cat").unlink()
    assert cli("sync", "data", "--format", "json").json == {
        "folder": "data",
        "source": str(tmp_path / "source"),
        "ref": None,
        "commit": None,
        "files": ["Elves.cat", "Game.gst", "Orks.cat", "Tau.cat"],
        "changes": [{"action": "restored", "file": "Tau.cat", "name": "Tau", "old_revision": None, "new_revision": 1}],
        "edited": [],
        "untracked": [],
        "findings": [],
        "withheld": False,
        "dry_run": False,
        "conflicts": [],
        "summary": None,
        "name": None,
        "is_first": False,
        "tag": None,
    }


def test_progress_is_shown_on_a_terminal(site, folder):
    site.release(FIRST)
    ours, theirs = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "catconv", "sync", f"{site.url}/index.bsi", folder]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, check=True, env={**os.environ, "TERM": "xterm"})
    os.write(theirs, b".")
    shown = os.read(ours, 1 << 16)
    for end in ours, theirs:
        os.close(end)
    assert b"Downloading" in shown


def test_a_program_updates_a_synced_folder_by_naming_it_alone(tmp_path):
    folder = sync(fill(tmp_path / "source", FIRST), tmp_path / "data").folder
    fill(tmp_path / "source", SECOND)
    assert sync(folder).folder == folder
    assert (held(folder), synced_folders()) == (SECOND, [])

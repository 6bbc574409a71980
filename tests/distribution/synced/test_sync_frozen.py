"""`--ref`, `--locked` and the lock file."""

import shutil

import pytest

from catconv.distribution.synced.sync import sync
from catconv.errors import CatconvError
from tests.distribution.games import FIRST, SECOND, cat, commit, fill, git, held

VERSION_1 = """{
  "formatVersion": 1,
  "source": "https://example.invalid/game.git",
  "ref": "v1",
  "commit": "0123456789abcdef0123456789abcdef01234567",
  "files": {
    "Orks.cat": {
      "name": "Orks",
      "revision": 1,
      "sha256": "3adfe7755a252aeedfd40276770987b10e92639dadd52b40ed8f064e35beba46"
    }
  }
}
"""


@pytest.fixture
def repository(tmp_path):
    """`v1` and the branch `stable` have the first release, and `main` the second."""
    source = tmp_path / "source"
    commit(source, FIRST, tag="v1")
    git(source, "branch", "stable")
    commit(source, SECOND)
    return source


@pytest.mark.parametrize("spelling", ["v1", "stable", "{commit}", "{commit:.8}", "main~1"])
def test_a_ref_is_fetched_and_remembered(spelling, cli, repository, folder):
    first = git(repository, "rev-parse", "stable")
    sync(repository.as_uri(), folder)
    assert cli("sync", folder, "--ref", spelling.format(commit=first)).status == 0
    assert (sync(folder=folder).commit, held(folder)) == (first, FIRST)


def test_a_branch_is_followed_and_head_lifts_the_ref(repository, folder):
    sync(repository, folder, ref="stable")
    git(repository, "branch", "--force", "stable", "main")
    assert (sync(repository, folder).ref, held(folder)) == ("stable", SECOND)
    commit(repository, FIRST)
    assert (sync(folder=folder, ref="HEAD").ref, held(folder)) == (None, FIRST)


@pytest.mark.parametrize(
    ("ref", "cause"), [("v9", "has no branch, tag or commit 'v9'"), ("--all", "not the name"), ("a:b", "not the name")]
)
def test_a_ref_that_the_repository_lacks_is_named(ref, cause, repository, folder):
    with pytest.raises(CatconvError, match=cause):
        sync(repository.as_uri(), folder, ref=ref)


def test_only_git_has_refs(site, folder, tmp_path):
    for source in f"{site.url}/index.bsi", fill(tmp_path / "source", FIRST):
        with pytest.raises(CatconvError, match="is not a git repository"):
            sync(source, folder, ref="v1")


def test_locked_needs_no_source_when_the_folder_is_whole(cli, repository, folder):
    sync(repository, folder, ref="v1")
    repository.rename(repository.with_name("gone"))
    assert cli("sync", folder, "--locked").status == 0
    assert (sync(repository, folder, ref="v1", locked=True).changes, held(folder)) == ([], FIRST)


def test_the_lock_alone_brings_back_its_commit(repository, folder, tmp_path):
    sync(repository.as_uri(), folder)
    commit(repository, FIRST)
    copy = fill(tmp_path / "copy", {})
    shutil.copy(folder / "catconv.lock", copy)
    sync(folder=copy, locked=True)
    assert (held(copy), (copy / "catconv.lock").read_bytes()) == (SECOND, (folder / "catconv.lock").read_bytes())


@pytest.mark.parametrize("entry", ["index.bsi", "game.bsr"])
def test_locked_takes_from_a_newer_release_only_what_has_the_locked_hash(entry, cli, site, folder):
    site.release(FIRST)
    sync(f"{site.url}/{entry}", folder)
    site.release(SECOND)
    (folder / "Game.gst").unlink()
    assert (cli("sync", folder, "--locked").status, held(folder)) == (0, FIRST)
    (folder / "Orks.cat").unlink()
    outcome = cli("sync", folder, "--locked")
    assert (outcome.status, (folder / "Orks.cat").exists()) == (2, False)
    assert "no longer has what the lock records for 'Orks.cat'" in outcome.err


@pytest.mark.parametrize(("name", "cause"), [("Orks.cat", "differs from its lock"), ("New.cat", "would count instead")])
def test_locked_refuses_data_that_is_not_what_was_locked(name, cause, folder, tmp_path):
    sync(fill(tmp_path / "source", FIRST), folder)
    (folder / name).write_bytes(cat("Orks", 2))
    with pytest.raises(CatconvError, match=cause):
        sync(folder=folder, locked=True)
    assert (folder / name).read_bytes() == cat("Orks", 2)


def test_locked_refuses_another_source_or_ref_and_a_folder_without_a_lock(repository, folder, tmp_path):
    with pytest.raises(CatconvError, match=r"has no catconv\.lock"):
        sync(repository, folder, locked=True)
    locked_commit = sync(repository, folder, ref="v1").commit
    with pytest.raises(CatconvError, match="is locked to v1, not to main"):
        sync(repository, folder, ref="main", locked=True)
    with pytest.raises(CatconvError, match=r"is locked to .*source, not to .*other"):
        sync(tmp_path / "other", folder, locked=True)
    assert sync(repository, folder, ref=locked_commit[:8], locked=True).ref == "v1"


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_lock_of_version_1_opens(encoding, newline, cli, folder):
    fill(folder, {"Orks.cat": b'<catalogue id="Orks" name="Orks" revision="1"/>'})
    (folder / "catconv.lock").write_text(VERSION_1, encoding=encoding, newline=newline)
    summary = "nothing changed; 1 file from https://example.invalid/game.git at v1 (0123456789)"
    assert cli("sync", folder, "--locked").out == f"{folder}: {summary}\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"formatVersion": 2}', "is a lock of format version 2, and this catconv reads up to 1; upgrade catconv"),
        (VERSION_1[:-20], "is damaged"),
        (
            VERSION_1.replace('"revision": 1', '"revision": []'),
            "files.Orks.cat.revision: must be a whole number, not a list",
        ),
        ("[]", "is damaged"),
        (VERSION_1.replace('"commit": "', '"commit": "--'), "commit: must match the pattern"),
    ],
    ids=["newer", "cut short", "wrong type", "no object", "no commit id"],
)
def test_a_lock_that_cannot_be_trusted_is_refused(text, cause, cli, folder):
    outcome = cli("sync", fill(folder, {"catconv.lock": text.encode()}), "--locked")
    assert outcome.status == 2
    assert cause in outcome.err

"""Which repository and revision a sync takes: from a page's address, and by `latest-release`."""

from pathlib import Path

import pytest

from catconv import sync
from catconv.distribution.remote.origins import OriginKind, origin_of
from catconv.distribution.remote.refs import newest_release
from catconv.errors import CatconvError
from tests.distribution.games import FIRST, SECOND, commit, git, held

GITHUB = "https://github.com/BSData/game"


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    """A local repository, for which git takes the address on GitHub."""
    monkeypatch.chdir(tmp_path)
    repository = tmp_path / "upstream"
    commit(repository, FIRST, "v1.9.0")
    Path("gitconfig").write_text(f'[url "{repository.as_uri()}"]\ninsteadOf = {GITHUB}.git\n')
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    return repository


@pytest.mark.parametrize(
    ("page", "revision"),
    [
        ("?tab=readme-ov-file#readme", None),
        ("/releases", None),
        ("/issues/12", None),
        ("/tree/next/", "next"),
        ("/blob/main/Dark%20Elves.cat?plain=1#L3", "main/Dark Elves.cat"),
        ("/releases/tag/v1.0%2B2", "v1.0+2"),
        ("/releases/latest", "latest-release"),
        ("/commit/0a1b2c3?diff=split", "0a1b2c3"),
        ("/pull/7/files", "refs/pull/7/head"),
    ],
)
def test_a_page_on_github_names_its_repository_and_revision(page, revision):
    for start in GITHUB, "www.github.com/BSData/game":
        assert origin_of(start + page) == (OriginKind.GIT, f"{GITHUB}.git", revision)


@pytest.mark.parametrize("page", ["org/game/-/tree/next?ref_type=heads", "org/game/src/branch/next"])
def test_pages_of_other_hosts_are_known_by_their_paths(page):
    assert origin_of(f"https://example.org/{page}") == (OriginKind.GIT, "https://example.org/org/game.git", "next")


@pytest.mark.parametrize(
    "path",
    ["releases/latest/download/a.bsi", "releases/download/v1/a.bsr", "archive/main.zip", "blob/a/b.cat?raw=true"],
)
def test_a_download_on_github_is_no_page(path):
    assert origin_of(f"{GITHUB}/{path}") == (OriginKind.WEB, f"{GITHUB}/{path}", None)


def test_the_page_of_an_index_means_the_index():
    assert origin_of(f"{GITHUB}/blob/main/index.bsi") == (OriginKind.WEB, f"{GITHUB}/raw/main/index.bsi", None)


def test_a_branch_with_a_slash_is_told_from_the_path_after_it(upstream):
    git(upstream, "branch", "fix/orks")
    commit(upstream, SECOND)
    assert sync(f"{GITHUB}/blob/fix/orks/Orks.cat", "data").ref == "fix/orks"
    assert sync("data").changes == []
    assert held(Path("data")) == FIRST
    assert sync(f"{GITHUB}/tree/fix/orks", "data", ref="main").ref == "main"


@pytest.mark.parametrize(
    ("tags", "newest"),
    [
        ("v1.9.0 v1.10.0 v1.2.11", "v1.10.0"),
        ("v1.0.0 v2.0.0-rc1 v3.0.0.beta backup-9 wip 77 2025.03.01 v20250301", "v1.0.0"),
        ("v1.9 2.0.0", "2.0.0"),
        ("v1.9 v2", "v2"),
        ("2024.12.01 2025.3.1", "2025.3.1"),
        ("nightly v1.0.0-alpha", None),
    ],
)
def test_the_newest_release_is_the_highest_version(tags, newest):
    assert newest_release(["refs/heads/v99.0", *(f"refs/tags/{tag}" for tag in tags.split())]) == newest


def test_latest_release_follows_the_tags_and_not_the_branch(upstream, cli):
    commit(upstream, SECOND, "v2.0.0-rc1")
    assert "at v1.9.0, its latest release" in cli("sync", "BSData/game", "data", "--ref", "latest-release").out
    assert held(Path("data")) == FIRST
    git(upstream, "tag", "v1.10.0")
    assert sync("data", locked=True).tag == "v1.9.0"
    assert sync("data").tag == "v1.10.0"
    assert held(Path("data")) == SECOND


def test_a_repository_without_a_release_says_so(upstream):
    git(upstream, "tag", "--delete", "v1.9.0")
    with pytest.raises(CatconvError, match=r"has no release: .* --ref HEAD"):
        sync(f"{GITHUB}/releases/latest", "data")
    assert not Path("data").exists()


def test_a_folder_named_like_the_owner_is_not_in_the_way(upstream):
    Path("BSData").mkdir()
    assert sync("BSData/game", "data").source == f"{GITHUB}.git"
    with pytest.raises(CatconvError, match=r"no such file or folder; .* give https://github\.com/data/game"):
        sync("data/game", "other")


@pytest.mark.parametrize("default", ["sha1", "sha256"])
def test_the_cache_names_objects_as_its_source_does(default, upstream, monkeypatch):
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    long_id = commit(Path("newer"), SECOND)
    monkeypatch.setenv("GIT_DEFAULT_HASH", default)
    assert len(sync("BSData/game", "data").commit) == 40
    assert sync("newer", "data", ref="main").commit == long_id
    assert len(sync("BSData/game", "data").commit) == 40


def test_a_tag_of_thousands_of_digits_is_no_version():
    assert newest_release(["refs/tags/v1.0", "refs/tags/v2." + "9" * 5000]) == "v1.0"

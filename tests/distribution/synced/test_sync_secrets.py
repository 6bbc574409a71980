"""A secret in an address is used, and is neither shown nor stored."""

import base64
import json
import logging
import os
from pathlib import Path

import pytest

from catconv.addresses import public_address
from catconv.distribution.synced.sync import sync
from catconv.errors import CatconvError
from catconv.sources.git import GitError
from tests.distribution.games import FIRST, SECOND, commit, held

SECRET = "ghp_hushhushhush"
FORMS = {
    "password": "http://judge:{secret}@{host}/{name}",
    "user": "http://{secret}@{host}/{name}",
    "query": "http://{host}/{name}?ref=main&private_token={secret}",
    "unknown parameter": "http://{host}/{name}?share={secret}",
    "bare query": "http://{host}/{name}?{secret}",
    "fragment": "http://{host}/{name}#{secret}",
    "path": "http://{host}/{secret}/{name}",
}


def address(form, site, name, secret=SECRET):
    return FORMS.get(form, form).format(secret=secret, host=site.url.removeprefix("http://"), name=name)


def knows_the_secret(request):
    login = base64.b64decode(request.headers.get("Authorization", "").removeprefix("Basic "))
    return b"hush" in login or "hush" in request.path


def leaks(root):
    """The files and folders whose name or content has the secret."""
    found = []
    for path in root.rglob("*"):
        if "hush" in path.name or (path.is_file() and b"hush" in path.read_bytes()):
            found.append(path)
    return found


@pytest.mark.parametrize("name", ["game.bsr", "index.bsi", "gone.bsi", "gone", "gone.git"])
@pytest.mark.parametrize("form", FORMS)
def test_a_secret_is_in_no_output_file_name_or_log(form, name, cli, site, caplog):
    caplog.set_level(logging.INFO)
    site.release(FIRST)
    site.files |= {f"{SECRET}/{path}": content for path, content in site.files.items()}
    outcome = cli("sync", address(form, site, name, SECRET if form == "path" else "hushhush"), "--format", "json")
    assert outcome.status == (2 if name.startswith("gone") else 0)
    assert "hush" not in outcome.out + outcome.err + caplog.text
    assert leaks(Path(os.environ["CATCONV_HOME"])) == []


@pytest.mark.parametrize(
    "source",
    [
        "http://judge:hush/hush@{host}/a.bsr",
        "http://judge:hush#hush@{host}/a.git",
        "http://judge:[hush@{host}/a",
        "http://hush@[{host}/a",
        "htps://judge:hush@{host}/a.bsr",
        "judge:hush@{host}/a.bsr",
        "{host}/a.bsr?token=hush",
    ],
)
def test_a_mistyped_address_is_not_quoted_whole(source, cli, site, folder, tmp_path):
    site.release(FIRST)
    sync(f"{site.url}/game.bsr", folder)
    for options in [], ["--locked"]:
        outcome = cli("sync", address(source, site, ""), folder, *options)
        assert outcome.status == 2
        assert "hush" not in outcome.err


def test_no_folder_is_named_after_an_address(cli, site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    site.release(FIRST)
    outcome = cli("sync", f"{site.url}/game.bsr", address("password", site, "game.bsr"))
    assert (outcome.status, leaks(tmp_path)) == (2, [])
    assert "the source comes first" in outcome.err


@pytest.mark.parametrize("name", ["index.bsi", "catpkg.json"])
@pytest.mark.parametrize("form", ["password", "user", "query"])
def test_credentials_open_the_files_of_the_same_server(form, name, site, folder):
    site.release(FIRST)
    site.admits = knows_the_secret
    sync(address(form, site, name), folder)
    assert held(folder) == FIRST


@pytest.mark.parametrize("form", ["password", "query"])
@pytest.mark.parametrize("by_redirect", [False, True])
def test_credentials_go_to_no_other_server(form, by_redirect, site, other_site, folder):
    other_site.release(FIRST)
    site.files = other_site.files
    name = "catpkg.json"
    if by_redirect:
        name = "index.bsi"
        site.faults[name] = [(302, {"Location": f"{other_site.url}/index.bsi"})]
    sync(address(form, site, name), folder)
    assert (held(folder), len(site.requests)) == (FIRST, 1)
    assert not any(map(knows_the_secret, other_site.requests))


@pytest.mark.parametrize("form", ["password", "query", "unknown parameter"])
@pytest.mark.parametrize("options", [[], ["--locked"]])
def test_a_later_sync_asks_for_the_whole_address(form, options, cli, site, folder):
    site.release(FIRST)
    site.admits = knows_the_secret
    whole = address(form, site, "game.bsr")
    assert f"To update: `catconv sync ADDRESS {folder}`" in cli("sync", whole, folder).out
    assert cli("sync", folder, "--locked").status == 0
    (folder / "Orks.cat").unlink()
    outcome = cli("sync", folder, *options)
    assert outcome.status == 2
    assert f"give it whole: `catconv sync ADDRESS {folder}`" in outcome.err
    assert (cli("sync", whole, folder, *options).status, held(folder)) == (0, FIRST)


def test_a_query_that_is_no_secret_is_asked_again(site, folder):
    site.release(FIRST)
    sync(address("query", site, "game.bsr"), folder)
    site.release(SECOND)
    assert (sync(folder).source, held(folder)) == (f"{site.url}/game.bsr?ref=main", SECOND)
    assert site.requests[-1].path == "/game.bsr?ref=main"


def test_a_new_token_is_the_same_source_and_another_masked_value_is_not(site, folder):
    site.release(FIRST)
    sync(f"{site.url}/game.bsr?pick=spring&token=first", folder)
    assert sync(f"{site.url}/game.bsr?pick=spring&token=second", folder, locked=True).changes == []
    with pytest.raises(CatconvError, match="is locked to"):
        sync(f"{site.url}/game.bsr?pick=autumn&token=first", folder, locked=True)


@pytest.mark.parametrize("locked", [False, True])
def test_an_older_lock_s_secret_is_used_once_more_and_dropped(locked, cli, site, folder):
    site.release(FIRST)
    sync(f"{site.url}/game.bsr", folder)
    lock = json.loads((folder / "catconv.lock").read_bytes())
    del lock["etagOf"]
    (folder / "catconv.lock").write_text(json.dumps(lock | {"source": address("query", site, "game.bsr")}))
    (folder / "Orks.cat").unlink()
    site.admits = knows_the_secret
    outcome = cli("sync", folder, *(["--locked"] if locked else []))
    assert (outcome.status, held(folder), leaks(folder)) == (0, FIRST, [])
    assert "hush" not in outcome.out


@pytest.mark.parametrize("ref", [None, "main"])
def test_git_uses_a_password_and_keeps_it_nowhere(ref, site, folder, tmp_path, monkeypatch):
    commit(tmp_path / "source", FIRST)
    site.repository(tmp_path / "source")
    site.admits = knows_the_secret
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", "credential.helper")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", f"store --file={(tmp_path / 'credentials').as_posix()}")
    sync(address("password", site, "game.git"), folder, ref=ref)
    assert (held(folder), leaks(tmp_path)) == (FIRST, [])


def test_git_keeps_no_token_of_a_path(site, folder, tmp_path):
    commit(tmp_path / "source", FIRST)
    site.repository(tmp_path / "source")
    site.files = {f"{SECRET}/{path}": content for path, content in site.files.items()}
    sync(address("path", site, "game.git"), folder, ref="main")
    assert (held(folder), leaks(folder)) == (FIRST, [])


def test_what_ssh_says_of_a_user_is_masked(cli, folder, monkeypatch):
    def refuse(*_arguments, **_options):
        raise GitError("git: 0f3ahush77d2e1@127.0.0.1: Permission denied")

    monkeypatch.setattr("catconv.distribution.remote.git.run_git", refuse)
    outcome = cli("sync", "0f3ahush77d2e1@127.0.0.1:game.git", folder)
    assert "***@127.0.0.1:game.git: git: ***@127.0.0.1: Permission denied" in outcome.err


@pytest.mark.parametrize("ending", ["/raid.bsr;token=%s", "/raid.bsr&api_key=%s", "/Token=%s/raid.bsr"])
def test_what_a_path_calls_a_secret_is_masked(ending):
    address = "https://example.org" + ending
    assert public_address(address % "hunter22") == address % "***"


@pytest.mark.parametrize(
    "arguments",
    [
        ["<https://judge:hunter22@example.invalid/raid.bsr>"],
        ["'https://example.invalid/raid.bsr?token=hunter22'"],
        ["one", "two", "https://judge:my hunter22@example.invalid/raid.bsr"],
    ],
)
def test_an_address_in_quotes_or_out_of_place_is_not_repeated_whole(arguments, cli):
    outcome = cli("sync", *arguments)
    assert (outcome.status, "hunter22" in outcome.err) == (2, False)

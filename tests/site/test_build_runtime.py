"""Fetching and checking the runtime, with a script in place of npm and pip."""

import hashlib
import re
import sys
from pathlib import Path

import pytest

from catconv.errors import CatconvError
from catconv.site import runtime as module
from catconv.site.runtime import PYODIDE, RPDS, locate_runtime


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CATCONV_CACHE", "cache")


@pytest.fixture
def tools(monkeypatch):
    """Pin both files to the content `good`, and have a script fetch them."""
    for name, pinned in ("PYODIDE", PYODIDE), ("RPDS", RPDS):
        monkeypatch.setattr(module, name, pinned._replace(sha256=hashlib.sha256(b"good").hexdigest()))

    def use(script):
        monkeypatch.setattr(module, "_program", lambda pinned: [sys.executable, "-c", script, pinned.name])

    return use


def test_a_file_is_fetched_once_and_again_if_it_is_damaged(tools):
    tools("import sys; open(sys.argv[1], 'w').write('good')")
    fetched = []
    folder = locate_runtime(fetched.append)
    locate_runtime(fetched.append)
    (folder / PYODIDE.name).write_text("damaged")
    locate_runtime(fetched.append)
    assert [each.split()[-1] for each in fetched] == ["npm", "pip", "npm"]


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("import sys; open(sys.argv[1], 'w').write('other')", "does not have the SHA-256"),
        ("import sys; sys.exit('npm error code ENOTFOUND')", "npm failed: npm error code ENOTFOUND. "),
    ],
)
def test_a_failed_or_wrong_download_is_not_kept(tools, script, reason):
    tools(script)
    with pytest.raises(CatconvError, match=reason):
        locate_runtime()
    assert not Path("cache").exists()


def test_without_npm_the_message_says_what_to_do(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    outcome = cli("site", "-o", "site")
    assert re.search("npm is not installed.*`npm pack pyodide@.* --ignore-scripts`.* --runtime", outcome.err)
    assert (outcome.status, Path("site").exists()) == (2, False)


def test_a_given_runtime_must_have_the_pinned_files(cli):
    assert f"is no folder with {PYODIDE.name}" in cli("site", "-o", "site", "--runtime", ".").err
    Path(PYODIDE.name).write_text("other")
    assert "is not the file that catconv expects" in cli("site", "-o", "site", "--runtime", ".").err


def test_the_manual_gives_the_commands_of_the_pinned_versions():
    page = (Path(__file__).parents[2] / "docs/site.md").read_text(encoding="utf-8")
    assert f"npm {PYODIDE.arguments}\npip {RPDS.arguments}\n" in page

from pathlib import Path

import pytest

from catconv import sync
from catconv.errors import CatconvError
from tests.distribution.games import FIRST, SECOND, commit, git, held

ENDINGS = {"LF": 0, "CRLF": -1, "mixed": 1}


def with_crlf(files, count):
    return {name: content.replace(b"\n", b"\r\n", count) for name, content in files.items()}


@pytest.mark.parametrize("autocrlf", ["true", "false"])
@pytest.mark.parametrize("endings", ENDINGS)
def test_a_synced_folder_survives_a_commit_and_a_clone(endings, autocrlf, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commit(Path("source"), with_crlf(FIRST, ENDINGS[endings]))
    sync("source", "event", ref="main")
    for command in "init", "add --all", "commit -m Freeze":
        git("event", "-c", "core.autocrlf=true", *command.split())
    git(".", "-c", f"core.autocrlf={autocrlf}", "clone", "event", "clone")

    report = sync("clone", locked=True)
    assert (report.changes, report.edited) == ([], [])
    report = sync("clone")
    assert (report.changes, report.edited) == ([], [])

    commit(Path("source"), SECOND)
    assert sync("clone").edited == []
    assert sorted(held(Path("clone"))) == ["Elves.cat", "Game.gst", "Orks.cat", "Tau.cat"]
    assert Path("clone/Orks.cat").read_bytes() == SECOND["Orks.cat"]


def test_an_edit_is_still_one_with_other_line_ends(tmp_path):
    commit(tmp_path / "source", FIRST)
    sync(tmp_path / "source", tmp_path / "data")
    (tmp_path / "data/Orks.cat").write_bytes(with_crlf(FIRST, -1)["Orks.cat"].replace(b"None", b"Mine"))
    with pytest.raises(CatconvError, match=r"differs from its lock in 'Orks\.cat'"):
        sync(tmp_path / "data", locked=True)

import shlex
from pathlib import Path

import pytest
import yaml

from tests.lint.xml_game import broken_link, commit, write_xml_game

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("id", "status"), [("catconv-lint", 1), ("catconv-fix", 0)])
def test_a_hooks_command_line_runs(cli, tmp_path, monkeypatch, id, status):
    (hook,) = (hook for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes()) if hook["id"] == id)
    commit(write_xml_game(tmp_path, broken_link("Axe")))
    monkeypatch.chdir(tmp_path)
    assert cli(*shlex.split(hook["entry"])[1:], *hook["args"]).status == status

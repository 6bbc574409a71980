import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.lint.xml_game import broken_link, commit, write_xml_game

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())


def run_action(checkout, **inputs):
    """The action's last step, as a runner starts it."""
    step = ACTION["runs"]["steps"][-1]
    given = {f"${{{{ inputs.{name} }}}}": inputs.get(name, spec["default"]) for name, spec in ACTION["inputs"].items()}
    variables = {name: given[value] for name, value in step["env"].items() if value in given}
    env = {**os.environ, **variables, "PYTHON": sys.executable}
    return subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], cwd=checkout, env=env, capture_output=True)


@pytest.mark.skipif(sys.platform == "win32", reason="the bash on the path may be that of WSL")
def test_the_action_fetches_the_base_and_annotates_only_what_is_new(tmp_path):
    origin, checkout = tmp_path / "origin", tmp_path / "checkout"
    commit(write_xml_game(origin / "my data", broken_link("Axe")).parent)
    subprocess.run(["git", "-C", origin, "branch", "base"], check=True)
    commit(write_xml_game(origin / "my data", broken_link("Axe"), broken_link("Bow", "bow"), revision=2).parent)
    subprocess.run(["git", "clone", "-q", "--depth=1", origin.as_uri(), checkout], check=True)
    ended = run_action(checkout, path="my data", since="base", engine="false", output="report.txt")
    assert (ended.returncode, ended.stdout) == (1, b"")
    assert (checkout / "report.txt").read_text().splitlines() == [
        "::error file=my data/Orcs.cat,line=4,title=dangling-link::"
        "my data/Orcs.cat:4: Bow: links to bow, which does not exist",
        "2 files checked: 1 error; 1 known already",
    ]


@pytest.mark.parametrize(("id", "status"), [("catconv-lint", 1), ("catconv-fix", 0)])
def test_a_hooks_command_line_runs(cli, tmp_path, monkeypatch, id, status):
    (hook,) = (hook for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes()) if hook["id"] == id)
    commit(write_xml_game(tmp_path, broken_link("Axe")))
    monkeypatch.chdir(tmp_path)
    assert cli(*shlex.split(hook["entry"])[1:], *hook["args"]).status == status

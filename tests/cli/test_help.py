"""The first screen: every command under its users, whole, and without the cost of setting them up."""

import subprocess
import sys

import pytest

from catconv.cli.commands import SUMMARIES

LOADED = """
import sys
from catconv.cli.app import run
from catconv.cli.commands import COMMANDS
run(sys.argv[1:])
print("loaded:", *(name for name in COMMANDS if f"catconv.cli.{name}" in sys.modules))
"""


def test_commands_are_grouped_by_who_uses_them(cli):
    sections = {}
    for section in cli("--help").out.split("\n\n"):
        heading, *rows = section.splitlines()
        if heading.startswith("For "):
            sections[heading] = [row.split()[0] for row in rows]
    assert sections == {
        "For organisers and players:": ["validate", "sync", "games", "site"],
        "For players:": ["points", "options", "cards", "odds", "roll", "convert", "units"],
        "For maintainers of data:": ["lint", "diff", "review", "merge", "prices", "publish"],
        "For designers of games:": ["build"],
    }


def test_each_summary_has_one_line_in_eighty_columns(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    lines = cli("--help").out.splitlines()
    for name, summary in SUMMARIES.items():
        assert f"  {name:8}  {summary}" in lines


def test_a_narrow_terminal_wraps_a_summary(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "52")
    assert "  lint      Find broken links and rules that\n            cannot work.\n" in cli("--help").out


@pytest.mark.parametrize(
    ("arguments", "loaded"), [(["--help"], "loaded:"), (["--version"], "loaded:"), (["games"], "loaded: games")]
)
def test_only_the_command_that_is_run_is_set_up(arguments, loaded):
    result = subprocess.run([sys.executable, "-c", LOADED, *arguments], capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == loaded


def test_a_mistyped_command_is_refused(cli):
    outcome = cli("validat")
    assert outcome.status == 2
    assert "No such command 'validat'" in outcome.err

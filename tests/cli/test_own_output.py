"""A report that the shell sends into the folder of lists is not taken for one of them."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish"


@pytest.mark.parametrize("command", ["points", "cards"])
def test_output_redirected_among_the_lists_is_no_list(tmp_path, command):
    shutil.copy(SKIRMISH / "legal.ros", tmp_path)
    line = [sys.executable, "-m", "catconv", command, tmp_path, "--data", SKIRMISH / "data"]
    with (tmp_path / "report.txt").open("wb") as report:
        ended = subprocess.run(line, stdout=report, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert b"Captain" in (tmp_path / "report.txt").read_bytes()

"""`make demo` is the first thing that a new user sees."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.shared import lacking

ROOT = Path(__file__).parents[1]
TWO_SCREENS = 60


def test_the_demo_shows_a_verdict_a_lint_finding_a_diff_and_a_card_in_two_screens():
    if not shutil.which("make"):
        lacking("make is not installed")
    # The set-up is left out, since the tests already run in an installation.
    command = ["make", "--silent", "--old-file=.venv/installed", "demo", f"BIN={Path(sys.executable).parent}"]
    shown = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True).stdout

    assert "illegal, 405 of 350 pts" in shown
    assert "links to sling, which does not exist [dangling-link]" in shown
    assert "Warden Squad: 60 → 70 pts" in shown
    assert "Sabre   Melee  4        1" in shown
    assert len(shown.splitlines()) <= TWO_SCREENS
    assert str(ROOT) not in shown

"""The list in the maintainers' guide fails before the real fix that it is about, and passes after it."""

import re
import shutil
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "maintainers.md"
BLOCK = re.compile(r"^```(?:yaml|text)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def test_the_gun_drone_fails_before_its_fix_and_passes_after(cli, unpacked, tmp_path, monkeypatch):
    section = GUIDE.read_text(encoding="utf-8").partition("### A real fix")[2]
    army, before, after, *_ = BLOCK.findall(section)
    fix = unpacked("cases/lint/history.zip") / "82e6534"
    monkeypatch.chdir(tmp_path)
    Path("tests").mkdir()
    Path("tests/gun-drone.yaml").write_text(army, encoding="utf-8")
    command = ("validate", "tests/gun-drone.yaml", "--data", ".", "--expect")

    shutil.copytree(fix / "before", tmp_path, dirs_exist_ok=True)
    assert cli(*command)[:2] == (1, before)

    shutil.copytree(fix / "after", tmp_path, dirs_exist_ok=True)
    assert cli(*command)[:2] == (0, after)

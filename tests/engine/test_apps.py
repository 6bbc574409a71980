import inspect
import re
from pathlib import Path

from catconv.engine.apps import App

MANUAL = Path(__file__).parents[2] / "docs" / "engine.md"


def test_the_manual_has_a_row_for_every_difference_between_the_apps():
    row_of_flag = dict(re.findall(r"(\w+): bool = True  # (.+)", inspect.getsource(App)))
    assert list(row_of_flag) == list(App._fields[1:])

    section = MANUAL.read_text(encoding="utf-8").split("## Where the apps differ")[1]
    rows = re.findall(r"^\| ([^|]+) \| [^|]+ \| [^|]+ \|$", section, re.MULTILINE)
    assert rows == list(row_of_flag.values())

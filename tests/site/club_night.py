"""An event for the page's tests: Club Night, on the Skirmish game with a second faction."""

import shutil
from pathlib import Path

FIXTURES = Path(__file__).parents[2] / "fixtures"
LISTS = FIXTURES / "events" / "club-night" / "lists"
FORM = FIXTURES / "events" / "team-cup" / "form.csv"
EXPORT = FIXTURES / "skirmish" / "illegal.ros"

LEGAL = "+ FACTION KEYWORD: Wardens\n\n1x Captain (60 pts): Sabre\n5x Warden Squad (50 pts)\n"
WITH_STRIDER = LEGAL + "1x Strider (110 pts)\n"
RAIDERS = "+ FACTION KEYWORD: Raiders\n\n1x Chief (60 pts): Sabre\n5x Raider Squad (50 pts)\n"

_EVENT = """\
rulebook: 1
name: Club Night
data: data
limit: {limit}
rules:
  - {{id: CN-2, says: Support units stay at home, each: unit, lacks: Support}}
"""
_RENAMED = {"Warden": "Raider", "warden": "raider", "Captain": "Chief", "captain": "chief", "Strider": "Buggy"}


def write_event(folder, limit=300):
    """Write the event and its data in a folder, and return the event's file."""
    shutil.copytree(FIXTURES / "skirmish" / "data", folder / "data", dirs_exist_ok=True)
    catalogue = (folder / "data" / "wardens.cat").read_text(encoding="utf-8")
    for old, new in _RENAMED.items():
        catalogue = catalogue.replace(old, new)
    (folder / "data" / "raiders.cat").write_text(catalogue, encoding="utf-8")
    (folder / "event.yaml").write_text(_EVENT.format(limit=limit), encoding="utf-8")
    return folder / "event.yaml"

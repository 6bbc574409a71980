"""An event on the example game, written into a folder."""

import shutil
from pathlib import Path

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"
DATA = FIXTURES / "skirmish" / "data"
NO_SUPPORT = "rules: [{id: E-1, says: No support, each: unit, lacks: Support}]\n"


def write_list(path, *further, name="Patrol", limit=None):
    """A legal army of 110 points, and further units from line 7 on. A Strider costs 110."""
    lines = ["game: Skirmish", f"name: {name}", "faction: Wardens", "army:", "  - Captain", "  - Warden Squad"]
    lines += [f"  - {unit}" for unit in further] + ([f"limit: {limit}"] if limit else [])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def write_event(folder, text, data="data"):
    """`data` is on line 1, and `text` starts on line 2."""
    if data == "data" and not (folder / data).exists():
        shutil.copytree(DATA, folder / data)
    (folder / "event.yaml").write_text(f"data: {data}\n{text}", encoding="utf-8")
    return folder / "event.yaml"


def messages(report, severity):
    return [finding.message for finding in report.findings if finding.severity == severity]

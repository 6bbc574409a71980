"""Damaged copies of the fixtures, through every command that reads them. The only outcomes are a result or an error.

`make fuzz` raises FUZZ_ROUNDS. A failure names its round, which FUZZ_START=round FUZZ_ROUNDS=1 runs alone.
"""

import os
import random
import shutil
from pathlib import Path

import pytest

import catconv
from tests.fuzz.mutations import mutated

ROOT = Path(__file__).parents[2]
START = int(os.environ.get("FUZZ_START", "0"))
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "12"))

ON_DATA = "--data skirmish/data"
ROSTER_USES = [
    f"validate {{}} {ON_DATA} --explain",
    f"points {{}} {ON_DATA}",
    "cards {}",
    f"convert {{}} out.txt {ON_DATA}",
]
LIST_USES = [f"validate {{}} {ON_DATA} --format json", f"cards {{}} {ON_DATA}", f"convert {{}} out.ros {ON_DATA}"]
DATA_USES = [
    "validate skirmish/illegal.ros --data {folder} --explain",
    "cards skirmish/legal.ros --data {folder} -o out.html",
    "lint {folder}",
    "units {folder}",
    "diff whole/{} {}",
    "merge whole/{} whole/{} {} -o out.cat",
    "convert {} out.yaml",
]
USES = {
    "skirmish/illegal.ros": ROSTER_USES,
    "roster.rosz": ROSTER_USES,
    "roster.json": ROSTER_USES,
    "roster.yaml": ROSTER_USES,
    "roster.txt": LIST_USES,
    "list.yaml": LIST_USES,
    "lists/drop-troopers.yaml": ["validate {} --explain", "cards {}", "convert {} out.ros"],
    "skirmish/data/wardens.cat": DATA_USES,
    "skirmish/data/skirmish.gst": DATA_USES,
    "json/wardens.json": DATA_USES,
    "book.yaml": ["validate lists/my-game.yaml --rules {}", "build {} -o built", "lint whole/built --rules {}"],
    "events/house-rules.yaml": [f"validate skirmish/legal.ros {ON_DATA} --rules {{}}"],
}


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = shutil.copytree(ROOT / "fixtures", tmp_path_factory.mktemp("fuzz") / "files")
    roster, data = folder / "skirmish" / "illegal.ros", folder / "skirmish" / "data"
    for name, form in {
        "roster.rosz": None,
        "roster.json": "newrecruit",
        "roster.yaml": None,
        "roster.txt": None,
    }.items():
        catconv.convert(roster, folder / name, to=form, data=data)
    catconv.convert(roster, folder / "list.yaml", to="list", data=data)
    catconv.convert(data, folder / "json", to="newrecruit")
    shutil.copy(ROOT / "catalogues" / "starter.yaml", folder / "book.yaml")
    catconv.build(folder / "book.yaml", folder / "built")
    # The pack is for another game, and a rule that names what this one lacks gives no verdict.
    pack = folder / "events" / "house-rules.yaml"
    pack.write_bytes(pack.read_bytes().replace(b"lacks: Epic Hero", b"lacks: Support"))
    return folder


@pytest.mark.parametrize("name", USES)
def test_a_damaged_file_gives_a_result_or_a_clear_error(name, originals, cli, tmp_path, monkeypatch):
    shutil.copytree(originals, tmp_path / "whole")
    shutil.copytree(originals, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    commands = [use.replace("{folder}", Path(name).parent.as_posix()).replace("{}", name).split() for use in USES[name]]
    assert [command for command in commands if cli(*command).status == 2] == []
    for round in range(START, START + ROUNDS):
        Path(name).write_bytes(mutated((originals / name).read_bytes(), random.Random(f"{name} {round}")))
        for command in commands:
            try:
                outcome = cli(*command)
            except Exception as error:
                raise AssertionError(f"round {round}: catconv {' '.join(command)}") from error
            assert outcome.status < 2 or outcome.out + outcome.err, f"round {round}: status 2 and no reason"

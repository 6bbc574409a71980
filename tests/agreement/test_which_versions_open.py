"""Every kind of stored file opens in each version so far, and is refused in the same words in the next."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest
from jsonschema import Draft202012Validator

from catconv.bundled import SCHEMAS
from catconv.formats.stored import schema

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish"
DATA = SKIRMISH / "data"


class Case(NamedTuple):
    """A file in which `VERSION` stands for its version, and a command that reads it in the current folder."""

    noun: str
    file: str
    text: str
    command: list[object]
    newest: int = 1


CASES = [
    Case(
        "a normalized file",
        "a.json",
        '{"formatVersion": VERSION, "catalogue": {"id": "c1", "name": "C"}}',
        ["convert", "a.json", "a.cat"],
    ),
    Case(
        "a rulebook",
        "rules.yaml",
        "rulebook: VERSION\nname: House rules\nrules: []\n",
        ["validate", SKIRMISH / "legal.ros", "--data", DATA, "--rules", "rules.yaml"],
        newest=2,
    ),
    Case("a list", "a.yaml", "formatVersion: VERSION\narmy: [Nobody]\n", ["validate", "a.yaml", "--data", DATA]),
    Case("a list", "a.txt", "+ FORMAT: catconv VERSION\n\n1x Nobody (5 pts)\n", ["validate", "a.txt", "--data", DATA]),
    Case(
        "a baseline",
        "known.json",
        '{"formatVersion": VERSION, "findings": []}',
        ["lint", DATA, "--baseline", "known.json"],
    ),
    Case("a configuration", "catconv.toml", "version = VERSION\n", ["lint", DATA, "--config", "catconv.toml"]),
    Case(
        "a lock",
        "catconv.lock",
        '{"formatVersion": VERSION, "source": "elsewhere", "files": {}}',
        ["sync", ".", "--locked"],
    ),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.file)
def test_each_version_opens_and_the_next_is_refused(case, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(case.file).write_text(case.text.replace("VERSION", str(case.newest + 1)))
    outcome = cli(*case.command)
    assert outcome.status == 2
    too_new = f"is {case.noun} of format version {case.newest + 1}"
    assert f"{too_new}, and this catconv reads up to {case.newest}; upgrade catconv" in outcome.out + outcome.err

    for version in range(1, case.newest + 1):
        Path(case.file).write_text(case.text.replace("VERSION", str(version)))
        assert cli(*case.command).status in (0, 1)


@pytest.mark.parametrize(
    "stored",
    [schema.ARMY_LIST, schema.BASELINE, schema.CONFIG, schema.LOCK, schema.RULEBOOK],
    ids=lambda stored: stored.schema,
)
def test_each_schema_allows_the_version_that_is_written(stored):
    published = json.loads((SCHEMAS / stored.schema).read_bytes())
    Draft202012Validator.check_schema(published)
    version = Draft202012Validator(published["properties"][stored.version_key])
    assert version.is_valid(stored.version)

"""Whatever reads a file that people type gives the same result, in whichever encoding it was saved."""

import re
from pathlib import Path

import pytest

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish"
NAME = "Légion – “Zoë”"

pytestmark = pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])

RULEBOOK = f"""\
rulebook: 1
name: House rules
rules:
  - id: no-units
    says: {NAME} brings nothing
    count: unit
    at most: 0
"""
CATALOGUE = f"""\
<catalogue id="c1" name="C" revision="1" battleScribeVersion="2.03" gameSystemId="g1"
  xmlns="http://www.battlescribe.net/schema/catalogueSchema">
  <selectionEntries><selectionEntry id="e1" name="{NAME}" type="modle"/></selectionEntries>
</catalogue>
"""


def saved(path, text, encoding):
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize("form", ["yaml", "text"])
def test_a_list(form, encoding, cli, tmp_path):
    data = SKIRMISH / "data"
    roster = (SKIRMISH / "legal.ros").read_text(encoding="utf-8")
    renamed = saved(tmp_path / "army.ros", re.sub(r' name="[^"]*"', f' name="{NAME}"', roster, count=1), "utf-8")
    army = tmp_path / {"yaml": "army.yaml", "text": "army.txt"}[form]
    assert cli("convert", renamed, army, "--data", data, "--to", {"yaml": "list", "text": "text"}[form]).status == 0

    saved(army, army.read_text(encoding="utf-8"), encoding)
    outcome = cli("validate", army, "--data", data)
    assert outcome.status == 0
    assert NAME in outcome.out


def test_a_rulebook(encoding, cli, tmp_path):
    rules = saved(tmp_path / "rules.yaml", RULEBOOK, encoding)
    outcome = cli("validate", SKIRMISH / "legal.ros", "--data", SKIRMISH / "data", "--rules", rules)
    assert f"{NAME} brings nothing" in outcome.out


def test_a_style_sheet(encoding, cli, tmp_path):
    sheet = saved(tmp_path / "mine.css", 'h2::before { content: "• "; }', encoding)
    outcome = cli("cards", SKIRMISH / "legal.ros", "--template", sheet, "--format", "html")
    assert 'content: "• "' in outcome.out


def test_a_configuration(encoding, cli, tmp_path):
    saved(tmp_path / "a.cat", CATALOGUE, "utf-8")
    assert "modle" in cli("lint", tmp_path, "--select", "unknown-value").out

    saved(tmp_path / "catconv.toml", f'[lint.ignore-entries]\n"{NAME}" = ["unknown-value"]\n', encoding)
    outcome = cli("lint", tmp_path, "--select", "unknown-value")
    assert (outcome.status, "modle" in outcome.out) == (0, False)


def test_a_data_file_that_states_its_encoding(encoding, cli, tmp_path):
    declaration = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\n'
    saved(tmp_path / "a.xml", declaration + CATALOGUE, encoding)
    assert NAME in cli("lint", tmp_path, "--select", "unknown-value").out

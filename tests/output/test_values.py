import json
from fractions import Fraction
from pathlib import Path

import jsonschema
import pytest

from catconv.bundled import SCHEMAS
from catconv.exact import parse_number, spelled
from catconv.findings import Finding, Severity
from catconv.output.values import as_csv, as_json, one_line

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.mark.parametrize(
    ("value", "text"),
    [(5, "5"), (Fraction(3, 10), "0.3"), (Fraction(-1, 3), "-0.333333"), (Fraction(1, 1024), "0.0009765625")],
)
def test_a_number_is_exact_or_rounded_to_six_places(value, text):
    assert spelled(value) == text
    assert as_json(value) == f"{text}\n".encode()


@pytest.mark.parametrize(
    ("text", "value"), [("5.0", 5), (" -1.5E2 ", -150), ("1e999999", None), ("NaN", None), ("1/3", None), ("", None)]
)
def test_only_a_decimal_of_a_sane_size_is_a_number(text, value):
    assert parse_number(text) == value


def test_json_takes_a_huge_number_and_a_file_name_that_is_not_unicode():
    written = json.loads(as_json({"pts": 10**30, "findings": (Finding("a", Severity.NOTE, "b", "Jos\udce9.ros"),)}))
    assert (written["pts"], written["findings"][0]["file"]) == (10**30, "Jos?.ros")


def test_a_cell_that_starts_like_a_formula_stays_text_and_a_negative_number_a_number():
    assert as_csv(["a"], [["=1+1", " @x", -5, "é"]]) == "\ufeffa\r\n'=1+1,' @x,-5,é\r\n".encode()


def test_control_characters_are_shown_and_not_obeyed():
    assert one_line("a\x1b[2J\nb\u202e") == "a\\x1b[2J b\\u202e"


@pytest.mark.parametrize(
    "command",
    [
        ["validate", "events/club-night/lists", "missing.ros", "--rules", "events/club-night/event.yaml", "--explain"],
        ["points", "skirmish/legal.ros", "--data", "skirmish/data", "--explain"],
        ["lint", "faulty"],
    ],
    ids=lambda command: command[0],
)
def test_reports_are_valid_against_their_schema(cli, monkeypatch, command):
    monkeypatch.chdir(FIXTURES)
    jsonschema.validate(
        cli(*command, "--format", "json").json, json.loads((SCHEMAS / "report.schema.json").read_bytes())
    )


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("\t=1", "' =1"),
        ("\xa0=1", "'\xa0=1"),
        ("a;=1+1", "a;'=1+1"),
        ("Pistol; -1 AP", "Pistol; -1 AP"),
        ("a\n=1", "a =1"),
        ("\x1b[31ma", "\\x1b[31ma"),
    ],
)
def test_no_part_of_a_cell_is_a_formula_or_a_terminal_escape(text, cell):
    assert as_csv(["a"], [[text]]).decode() == f"\ufeffa\r\n{cell}\r\n"

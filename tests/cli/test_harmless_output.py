"""No name can start a CI command or a terminal escape, in any output of any command."""

import csv
import json
import os
import re
from pathlib import Path

import pytest
from lxml import etree

from catconv.cli.commands import COMMANDS
from catconv.output.commands import without_commands

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish"
NAME = "::error::a ##[error]b ##vso[task.complete]c ##teamcity[message]d \x9b2J\u202e\n::warning::e"
# Windows allows fewer signs in the name of a file.
FILE = "##vso[task.complete]" if os.name == "nt" else NAME + "\x1b[2J\r::notice::f"
OBEYED = re.compile(r"(?im)^[\s\ufeff]*::|##\w*\[|[\x1b\x9b\u202e]")
OWN_ANNOTATION = re.compile(r"(?m)^::(?:error|warning|notice) (?:file|title)=")
FINDINGS = ("text", "json", "csv", "github", "sarif", "junit")
PLAIN = ("text", "json")
# For each command, its arguments and the formats in which to run them.
RUNS = {
    "validate": [("ROSTER LIST ABSENT --data DATA --explain", FINDINGS)],
    "points": [("ROSTER LIST ABSENT --data DATA --explain", PLAIN)],
    "options": [("ROSTER --data DATA", PLAIN), ("ROSTER --data DATA --unit Strider", PLAIN)],
    "odds": [
        ("--attacker-list SQUAD --attacker Breeder --weapon Unarmed --target Trooper", PLAIN),
        ("--attacker-list SQUAD --attacker Breeder --show", PLAIN),
    ],
    "cards": [("ROSTER --data DATA", ("text", "json", "markdown", "html")), ("LIST --data DATA", PLAIN)],
    "convert": [
        ("ROSTER NEW --to normalized", PLAIN),
        *(
            (f"ROSTER - --data DATA --force --to {form}", ())
            for form in ("xml", "newrecruit", "normalized", "text", "list")
        ),
    ],
    "units": [("DATA", ("text", "json", "csv"))],
    "prices": [("DATA SHEET", PLAIN)],
    "lint": [("DATA", FINDINGS)],
    "diff": [("PLAIN DATA --all", ("text", "json", "markdown"))],
    "review": [("DATA --lists ROSTER", ())],
    "merge": [("BASE OURS THEIRS -o NEW", PLAIN)],
    "build": [("drop-troopers -o NEW", ())],
    "roll": [("drop-troopers -o NEW", ())],
    "sync": [("DATA NEW", PLAIN)],
    "games": [("", PLAIN), ("--remove GAME", PLAIN)],
    "publish": [("DATA -o NEW --url https://example.org/data/", PLAIN)],
    "site": [("--data DATA -o NEW", ())],
}


def renamed(source, target, name):
    """Copy a file with `name` before every name and text in it."""
    tree = etree.parse(source)
    for element in tree.iter(etree.Element):
        if element.get("name"):
            element.set("name", f"{name} {element.get('name')}")
        if element.text and element.text.strip():
            element.text = f"{name} {element.text}"
    Path(target).parent.mkdir(exist_ok=True)
    tree.write(target, encoding="utf-8", xml_declaration=True)
    return target


@pytest.fixture
def files(tmp_path, monkeypatch):
    """What each word in capitals of `RUNS` stands for."""
    monkeypatch.chdir(tmp_path)
    catalogue = SKIRMISH / "data" / "wardens.cat"
    renamed(SKIRMISH / "data" / "skirmish.gst", f"{FILE}/skirmish.gst", NAME)
    Path(FILE, f"{FILE} damaged.cat").write_text("<catalogue")
    Path(f"{FILE}.yaml").write_text(json.dumps({"name": NAME, "faction": f"{NAME} Wardens", "army": [NAME]}))
    with Path(f"{FILE}.csv").open("w", encoding="utf-8", newline="") as sheet:
        csv.writer(sheet).writerows([["name", f"{NAME} pts"], [f"{NAME} Strider", 1], [NAME, 1]])
    squad = {"game": "drop-troopers", "army": [f'Breeder "{NAME}"', NAME]}
    Path(f"{FILE} squad.yaml").write_text(json.dumps(squad))
    return {
        "SQUAD": f"{FILE} squad.yaml",
        "DATA": FILE,
        "SHEET": f"{FILE}.csv",
        "PLAIN": SKIRMISH / "data",
        "ROSTER": renamed(SKIRMISH / "illegal.ros", f"{FILE}.ros", NAME),
        "LIST": f"{FILE}.yaml",
        "ABSENT": f"{FILE} absent",
        "NEW": f"{FILE} new",
        "GAME": "##vso[task.complete]",
        "BASE": catalogue,
        "OURS": renamed(catalogue, f"{FILE}/wardens.cat", NAME),
        "THEIRS": renamed(catalogue, f"{FILE}.cat", NAME + "other"),
    }


def every_run():
    for command in COMMANDS:
        for arguments, forms in RUNS[command]:
            for form in forms or [None]:
                yield f"{command} {arguments} --format {form}" if form else f"{command} {arguments}"


def obeyed_in(outcome):
    return OBEYED.findall(OWN_ANNOTATION.sub("", outcome.out) + outcome.err)


@pytest.mark.parametrize("line", list(every_run()))
def test_no_name_is_obeyed_in_any_output(cli, files, small_site, line):
    if not line.startswith("lint"):
        Path(FILE, f"{FILE} damaged.cat").unlink()
    if line.startswith("games"):
        cli("sync", files["DATA"], Path(os.environ["CATCONV_HOME"], files["GAME"]))
    outcome = cli(*(files.get(word, word) for word in line.split()))
    assert "Usage:" not in outcome.err
    assert "task.complete" in outcome.out or "write it to a file" in outcome.err
    assert obeyed_in(outcome) == []


@pytest.mark.parametrize("command", [*COMMANDS, FILE])
@pytest.mark.parametrize("arguments", [[FILE], [FILE] * 5, [f"--{FILE}"], [FILE, "--format", FILE]])
def test_no_wrong_argument_is_obeyed(cli, tmp_path, monkeypatch, command, arguments):
    monkeypatch.chdir(tmp_path)
    outcome = cli(command, *arguments)
    assert outcome.status == 2
    assert obeyed_in(outcome) == []


def test_json_and_xml_still_hold_the_name_as_it_is(cli, files):
    name = etree.parse(files["ROSTER"]).getroot().get("name")
    assert cli("points", files["ROSTER"], "--format", "json").json["rosters"][0]["name"] == name
    assert cli("convert", files["ROSTER"], "-", "--to", "newrecruit").json["roster"]["name"] == name
    assert etree.fromstring(cli("convert", files["ROSTER"], "-", "--to", "xml").out.encode()).get("name") == name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\n  ::error::b", "a\n  : :error::b"),
        (":::a", ": ::a"),
        ("a ###VSO[b] ##teamcity[c] ##[d]", "a ### VSO[b] ## teamcity[c] ## [d]"),
        ("## Units\nSquad #1 a::b #[c]", "## Units\nSquad #1 a::b #[c]"),
    ],
)
def test_only_what_would_be_a_command_is_broken_up(text, expected):
    assert without_commands(text) == expected

"""The schemas of `units`, `cards` and `diff`, held to real output in both directions.

The published schemas allow further keys, so that a program which validates by one survives a later release. Here they
are closed: the output may have no key that its schema lacks, and the samples must show every key that it has.
"""

import json
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from catconv.bundled import SCHEMAS, bundled_games
from catconv.changes.model import ChangeKind
from catconv.findings import Severity, Verdict
from tests.builders import catalogue, entry, model, modifier, profile, system, when, write_game
from tests.exports.joined import led_army, saved_leader, saved_squad
from tests.exports.samples import export
from tests.shared import shared

FIXTURES = Path(__file__).parents[2] / "fixtures"
SKIRMISH = FIXTURES / "skirmish"
COMMANDS = ["units", "cards", "diff"]


def schema_of(command):
    return json.loads((SCHEMAS / f"{command}.schema.json").read_bytes())


def records_of(schema):
    """The parts of a schema that describe an object with fixed keys."""
    return [part for part in (schema, *schema["$defs"].values()) if "properties" in part]


def closed(schema):
    for record in records_of(schema):
        record["additionalProperties"] = False
    return schema


def objects_in(value, part, schema):
    """Yield each object with fixed keys in a value, with the title of its type."""
    for inner in part.get("allOf", ()):
        yield from objects_in(value, inner, schema)
    if "$ref" in part:
        yield from objects_in(value, schema["$defs"][part["$ref"].removeprefix("#/$defs/")], schema)
    if "items" in part:
        for item in value or ():
            yield from objects_in(item, part["items"], schema)
    if "properties" in part:
        yield part["title"], value
        for key, item in value.items():
            yield from objects_in(item, part["properties"][key], schema)


def faults(command, outputs):
    """Where the outputs break the closed schema."""
    validator = Draft202012Validator(closed(schema_of(command)))
    found = []
    for output in outputs:
        found += [f"{error.json_path}: {error.message}" for error in validator.iter_errors(output)]
    return found


def unshown(command, outputs):
    """What the schema says and no output bears out: a key, a null, or that a key may be absent."""
    schema = schema_of(command)
    claims = set()
    for record in records_of(schema):
        for key, part in record["properties"].items():
            claims.add((record["title"], key, "has a value"))
            if "null" in part.get("type", ()):
                claims.add((record["title"], key, "is null"))
            if key not in record["required"]:
                claims.add((record["title"], key, "is absent"))
    keys = {record["title"]: record["properties"] for record in records_of(schema)}
    for output in outputs:
        for title, found in objects_in(output, schema, schema):
            for key in keys[title]:
                claims.discard((title, key, state_of(key, found)))
    return sorted(claims)


def state_of(key, found):
    if key not in found:
        return "is absent"
    if found[key] is None:
        return "is null"
    if found[key] in ([], {}):
        return "is empty"
    return "has a value"


@pytest.fixture
def output(cli):
    return lambda *arguments: cli(*arguments, "--format", "json").json


@pytest.fixture
def cards_of_folder(cli, tmp_path_factory):
    def print_cards(folder, *options):
        target = tmp_path_factory.mktemp("cards")
        cli("cards", folder, *options, "--format", "json", "--jobs", 1, "-o", target)
        printed = [json.loads(path.read_bytes()) for path in target.iterdir()]
        assert len(printed) > 1
        return printed

    return print_cards


def edited_skirmish(folder, *replacements):
    shutil.copytree(SKIRMISH / "data", folder)
    text = (folder / "wardens.cat").read_text(encoding="utf-8")
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    (folder / "wardens.cat").write_text(text, encoding="utf-8")
    return folder


def test_the_schema_of_units_is_what_units_writes(output, unpacked, folder, tmp_path):
    needs_a_captain = modifier("set", "hidden", "true", when("lessThan", 1, "Captain", scope="force"))
    doctrine = entry("Doctrine", profile("Ambush", type="Ability", Effect="Deploy last."), needs_a_captain, pts=10)
    with_a_doctrine = write_game(folder, system(), catalogue("Guard", model("Captain"), doctrine))
    with_an_allowance = tmp_path / "rulebook.yaml"
    with_an_allowance.write_text(
        "rulebook: 2\nname: Raid\n"
        "units: {Troops: {Guard: {price: 5, options: [{choose: Flag, at most: 1 per 500 points}]}}}\n"
        "equipment: {Gear: {Flag: {price: 1}}}\n"
    )
    games = [with_a_doctrine, with_an_allowance, SKIRMISH / "data", *bundled_games()]
    outputs = [output("units", game) for game in games]
    outputs.append(output("units", unpacked("rosters/data/wh40k-killteam.tar.xz") / "killteam21-kommandos"))
    leaders = unpacked("catalogues/wh40k-11e-leaders.zip")
    names = ["--name=Overlord", "--name=Conqueror", "--name=Deathmarks"]
    outputs.append(output("units", leaders, "--catalogue", "Necrons", *names))

    assert faults("units", outputs) == []
    assert unshown("units", outputs) == []


def test_the_schema_of_cards_is_what_cards_writes(output, cards_of_folder, unpacked, tmp_path):
    exports = shared("rosters/exports")
    custodes = unpacked("rosters/data/wh40k-11e.tar.xz") / "40k11-custodes-435"
    event = FIXTURES / "events/club-night"
    misspelt = tmp_path / "misspelt.txt"
    misspelt.write_bytes((event / "lists/border-watch.txt").read_bytes().replace(b"Captain", b"Dragon"))
    joined = tmp_path / "joined.json"
    joined.write_bytes(export(saved_leader("Captain", "a"), saved_squad("a")))
    led, led_data = led_army(tmp_path / "led")
    outputs = [
        output("cards", joined),
        output("cards", led, "--data", led_data),
        output("cards", exports / "40k10-necrons-1205.rosz", "--phases"),
        output("cards", SKIRMISH / "legal.ros"),
        output("cards", SKIRMISH / "illegal.ros", "--data", SKIRMISH / "data"),
        output("cards", misspelt, "--rules", event / "event.yaml"),
        output("cards", FIXTURES / "lists/illegal/sj-wargame.yaml"),
        output("cards", FIXTURES / "lists/drop-troopers.yaml"),
        output("cards", exports / "40k11-custodes-435-json.json", "--data", custodes),
        output("cards", exports / "40k9-child-force-1345.ros"),
        output("cards", exports / "aos4-stormcast-290.json"),
        output("cards", exports / "aos4-khorne-1980.rosz", "--phases"),
        output("cards", exports / "middle-earth-mordor-749.rosz"),
        *cards_of_folder(SKIRMISH),
        *cards_of_folder(event / "lists", "--rules", event / "event.yaml"),
    ]

    assert faults("cards", outputs) == []
    # A finding may lack a file, though no list is known that gives such a one.
    assert unshown("cards", outputs) == [("Finding", "file", "is null")]


def test_the_schema_of_diff_is_what_diff_writes(output, unpacked, tmp_path):
    data = SKIRMISH / "data"
    dearer = edited_skirmish(tmp_path / "dearer", ('value="95"', 'value="125"'))
    resized = edited_skirmish(
        tmp_path / "resized",
        ('value="5" shared="true" id="warden-min"', 'value="11" shared="true" id="warden-min"'),
        ('value="10" shared="true" id="warden-max"', 'value="12" shared="true" id="warden-max"'),
    )
    no_faction = shutil.copytree(data, tmp_path / "no-faction", ignore=shutil.ignore_patterns("*.cat"))
    exports = shared("rosters/exports")
    outputs = [
        output("diff", data, data),
        output("diff", data, resized, "--rosters", FIXTURES / "events/club-night/lists"),
        output("diff", data, no_faction, "--rosters", SKIRMISH),
        output("diff", no_faction, data, "--rosters", SKIRMISH),
        output("diff", data, dearer, "--rosters", SKIRMISH),
        output("diff", SKIRMISH / "legal.ros", SKIRMISH / "illegal.ros", "--data", data),
        output("diff", exports / "40k10-orks-420.json", exports / "40k10-orks-995.json"),
    ]
    commits = unpacked("catalogues/cases/diff.tar.xz")
    for commit in "wh40k-11e-ultramarines-cd90561", "the-9th-age-makhar-e35f702", "mordheim-sons-of-hashut-4bc349c":
        outputs.append(output("diff", commits / commit / "old", commits / commit / "new"))

    assert faults("diff", outputs) == []
    # These findings are written like any other, but no sample has one without a file, or with a written rule.
    assert unshown("diff", outputs) == [("NewFinding", "file", "is null"), ("NewFinding", "rule", "has a value")]


def test_a_further_key_passes_the_published_schema_but_not_these_tests(output):
    changed = output("diff", SKIRMISH / "legal.ros", SKIRMISH / "illegal.ros")
    changed["changes"][0]["later"] = 1

    assert Draft202012Validator(schema_of("diff")).is_valid(changed)
    assert faults("diff", [changed]) == ["$.changes[0]: Additional properties are not allowed ('later' was unexpected)"]
    assert ("DiffOutput", "rosters", "has a value") in unshown("diff", [{"changes": []}])


@pytest.mark.parametrize("command", COMMANDS)
def test_every_type_is_named_and_open_and_every_key_described(command):
    schema = schema_of(command)
    Draft202012Validator.check_schema(schema)
    assert [part["title"] for part in schema["$defs"].values()] == list(schema["$defs"])
    for record in records_of(schema):
        assert "additionalProperties" not in record
        for key, part in record["properties"].items():
            assert part["description"], key
            # An object with fixed keys goes in `$defs`, where it gets a name and is closed by these tests.
            assert "properties" not in part.get("items", part), key


def test_a_name_stands_for_one_type_in_all_three_schemas():
    types = {}
    for command in COMMANDS:
        for name, part in schema_of(command)["$defs"].items():
            assert types.setdefault(name, part) == part


@pytest.mark.parametrize(("command", "kinds"), [("cards", Verdict), ("cards", Severity), ("diff", ChangeKind)])
def test_a_schema_has_every_value_of_a_kind(command, kinds):
    assert schema_of(command)["$defs"][kinds.__name__]["enum"] == list(kinds)

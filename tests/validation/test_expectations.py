"""Lists as tests: `expect` in a typed list, and `validate --expect`."""

import csv
import io
import shutil
from pathlib import Path

import pytest
from lxml import etree

import catconv

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish"
DATA = SKIRMISH / "data"
LEGAL = "[Captain, Warden Squad]"
FOUR_SQUADS = "[Captain, 4x Warden Squad]"
NO_LEADER = "[Warden Squad]"
MISSPELT = "[Captain, Warden Squad, Zzz]"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def typed(army, expect=None, file="army.yaml"):
    text = f"faction: Wardens\narmy: {army}\n"
    if expect is not None:
        text += f"expect: {expect}\n"
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(text, encoding="utf-8")
    return file


def errors(report):
    return [(finding.message, finding.line) for finding in report.findings if finding.severity == "error"]


@pytest.fixture
def run_two(cli):
    """Run a test that passes and one that fails, both on illegal lists."""
    typed(FOUR_SQUADS, "{errors: [squad-max]}", "lists/passes.yaml")
    typed(FOUR_SQUADS, "{errors: [squad-max], points: 240}", "lists/wrong.yaml")
    return lambda *flags: cli("validate", "lists", "--data", DATA, "--expect", *flags)


@pytest.mark.parametrize(
    ("army", "expect"),
    [
        (LEGAL, None),
        (LEGAL, ""),
        (LEGAL, "{verdict: legal, points: 110}"),
        (FOUR_SQUADS, "{verdict: illegal, points: 260, errors: [squad-max]}"),
        (FOUR_SQUADS, "{errors: [max-selections]}"),
        (FOUR_SQUADS, "{Verdict: Illegal, Points: 260 pts, Errors: Squad-Max}"),
        (NO_LEADER, "{points: 50}"),
        (MISSPELT, "{verdict: unclear}"),
        (MISSPELT, "{errors: [unknown-name]}"),
    ],
)
def test_a_list_that_is_as_it_expects_passes_without_an_error(cli, army, expect):
    (report,) = catconv.validate(typed(army, expect), data=DATA, expect=True)
    assert (report.as_expected, errors(report)) == (True, [])
    assert cli("validate", "army.yaml", "--data", DATA, "--expect").status == 0


@pytest.mark.parametrize(
    ("army", "expect", "message"),
    [
        (NO_LEADER, "{}", "expected legal, found illegal"),
        (NO_LEADER, "{errors: []}", "expected legal, found illegal"),
        (LEGAL, "{verdict: illegal}", "expected illegal, found legal"),
        (LEGAL, "{verdict: none}", "expected no verdict, found legal"),
        (MISSPELT, "{verdict: illegal}", "expected illegal, found unclear"),
        (LEGAL, "{points: 0}", "expected 0 pts, found 110"),
        (LEGAL, "{points: 2.000}", "expected 2000 pts, found 110"),
        (LEGAL, "{errors: [1.10, b]}", "expected the errors '1.10', 'b', found no error"),
        (MISSPELT, "{points: 110}", "expected the whole list to be read, found 'unknown-name'"),
        (
            NO_LEADER,
            "{verdict: illegal, points: 40, errors: [squad-max]}",
            "expected 40 pts, found 50; expected the error 'squad-max', found 'leader-min' (min-selections)",
        ),
    ],
)
def test_a_list_that_is_not_says_what_was_expected_and_found(cli, army, expect, message):
    (report,) = catconv.validate(typed(army, expect), data=DATA, expect=True)
    assert (report.as_expected, errors(report)[0]) == (False, (message, 3))
    assert cli("validate", "army.yaml", "--data", DATA, "--expect").status == 1


@pytest.mark.parametrize("expect", ["{verdict: illegal}", "{verdct: illegal}", "nonsense"])
def test_without_the_flag_it_is_ignored(cli, expect):
    assert cli("validate", typed(LEGAL, expect), "--data", DATA).status == 0
    result = cli("validate", typed(NO_LEADER, expect), "--data", DATA, "--format", "json")
    assert result.status == 1
    assert "as_expected" not in result.json["rosters"][0]


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("{eror: [a]}", "expect.eror: unknown key 'eror'; did you mean 'errors'?"),
        ("{verdict: ilegal}", "expect.verdict: 'ilegal' is not allowed; did you mean 'illegal'?"),
        ("{points: many}", "expect.points: 'many' is not a number"),
        ("{errors: [[a]]}", "expect.errors[0]: must be text or a number, not a list"),
        ("illegal", "expect: must be a mapping or empty, not 'illegal'"),
    ],
)
def test_a_mistake_in_it_is_refused_with_its_line(cli, expect, message):
    result = cli("validate", typed(LEGAL, expect), "--data", DATA, "--expect")
    assert result.status == 2
    assert f"error: {message} [line 3]" in result.out


def test_a_list_without_data_passes_only_if_it_expects_no_verdict(cli):
    assert cli("validate", typed(NO_LEADER, "{errors: [missing-data]}"), "--expect").status == 2
    result = cli("validate", typed(NO_LEADER, "{verdict: none}"), "--expect", "--format", "junit")
    assert result.status == 0
    assert etree.fromstring(result.out.encode()).get("errors") == "0"


def test_exports_expect_to_be_legal_in_any_number_of_processes():
    typed(FOUR_SQUADS, "{verdict: illegal}", "lists/a.yaml")
    shutil.copy(SKIRMISH / "illegal.ros", "lists")
    shutil.copy(SKIRMISH / "legal.ros", "lists")
    reports = catconv.validate("lists", data=DATA, expect=True, jobs=2)
    assert [(report.legal, report.as_expected) for report in reports] == [(False, True), (False, False), (True, True)]


def test_a_waived_error_is_not_there():
    waiver = "{list: army.yaml, finding: squad-max, reason: agreed}"
    Path("event.yaml").write_text(f"name: Cup\nwaivers:\n  - {waiver}\n", encoding="utf-8")
    (report,) = catconv.validate(typed(FOUR_SQUADS, "{errors: squad-max}"), data=DATA, rules="event.yaml", expect=True)
    assert errors(report) == [("expected the error 'squad-max', found it waived", 3)]


def test_explain_names_an_expected_error_too(run_two):
    out = run_two("--explain").out
    assert out.count("id: squad-max, code: max-selections") == 2
    assert "code: not-as-expected" not in out


def test_json_keeps_the_verdict(run_two):
    passes, wrong = run_two("--format", "json").json["rosters"]
    assert (passes["legal"], passes["as_expected"], passes["expect"]) == (False, True, {"errors": ["squad-max"]})
    assert wrong["as_expected"] is False


def test_junit_fails_only_the_list_that_differs(run_two):
    passes, wrong = etree.fromstring(run_two("--format", "junit").out.encode()).iter("testcase")
    assert passes.find("failure") is None
    assert wrong.find("failure").get("message") == "expected 240 pts, found 260"


def test_github_marks_only_the_line_of_expect(run_two):
    lines = run_two("--format", "github").out.splitlines()
    assert lines[:2] == [
        "::error file=lists/wrong.yaml,line=3,title=not-as-expected::lists/wrong.yaml:3: expected 240 pts, found 260",
        "::notice file=lists/passes.yaml,title=verdict::lists/passes.yaml: illegal (as expected)",
    ]
    assert not any(line.startswith("::error") for line in lines[2:])


def test_sarif_and_csv_have_one_error(run_two):
    results = run_two("--format", "sarif").json["runs"][0]["results"]
    assert [result["ruleId"] for result in results if result["level"] == "error"] == ["not-as-expected"]
    rows = csv.DictReader(io.StringIO(run_two("--format", "csv").out))
    assert [(row["code"], row["line"]) for row in rows if row["severity"] == "error"] == [("not-as-expected", "3")]


def test_the_tables_say_which_lists_are_as_expected(run_two):
    result = run_two("--table", "t.csv", "--table", "t.md", "--table", "t.html")
    assert result.out.endswith("2 lists: 2 illegal; 1 as expected, 1 not as expected\n")
    rows = csv.DictReader(io.StringIO(Path("t.csv").read_text(encoding="utf-8-sig")))
    cells = [(row["as expected"], row["first problem"]) for row in rows]
    assert cells == [("yes", ""), ("no", "expected 240 pts, found 260")]
    assert "| illegal (not as expected) | expected 240 pts, found 260 |" in Path("t.md").read_text(encoding="utf-8")
    assert "<b>1 as expected, 1 not as expected</b>" in Path("t.html").read_text(encoding="utf-8")


def test_convert_keeps_it_in_a_list(cli):
    typed(FOUR_SQUADS, "{verdict: illegal, points: 260, errors: [squad-max]}  # From a report")
    assert cli("convert", "army.yaml", "army.yaml", "--to", "list", "--data", DATA).status == 0
    written = Path("army.yaml").read_text(encoding="utf-8")
    assert "  verdict: illegal\n  points: 260\n  errors: [squad-max]" in written
    assert "# From a report" in written


def test_convert_does_not_lose_it_in_silence(cli):
    before = Path(typed(LEGAL, "{points: 110}")).read_bytes()
    copied = cli("convert", "army.yaml", "army.ros", "--data", DATA)
    assert "`expect` stays in the YAML list alone" in copied.out + copied.err
    in_place = cli("convert", "army.yaml", "army.yaml", "--to", "text", "--data", DATA)
    assert in_place.status == 2
    assert "has an `expect`, which would be lost" in in_place.out + in_place.err
    assert Path("army.yaml").read_bytes() == before

import csv
import io
import shutil
import subprocess
import sys

import pytest
from lxml import etree

from catconv.errors import WHAT_TO_SEND
from catconv.validation.run import validate
from catconv.validation.table import write_table
from tests.cards.test_in_chromium import OVERFLOWING, PHONE
from tests.validation.event_folders import DATA, NO_SUPPORT, write_event, write_list

FORMS = ("text", "json", "csv", "github", "sarif", "junit")
WAIVERS = """\
waivers:
  - {list: b.yaml, finding: E-1, reason: agreed in advance}
  - {list: nobody.yaml, finding: E-1, reason: withdrew}
"""
TABLE = [
    ["list", "faction", "points", "verdict", "first problem"],
    ["a.yaml", "Wardens", "110", "legal", ""],
    [
        "b.yaml",
        "Wardens",
        "220",
        "legal",
        "waived (agreed in advance): Patrol › Strider: Strider not allowed. No support",
    ],
    ["c.yaml", "Wardens", "220", "illegal", "Patrol › Strider: Strider not allowed. No support"],
    ["d.pdf", "", "", "no verdict", f"is a PDF, not a list; {WHAT_TO_SEND}"],
]


@pytest.fixture
def event(tmp_path):
    """The arguments for a folder with one list of each kind of verdict."""
    folder = write_list(tmp_path / "lists/a.yaml").parent
    write_list(folder / "b.yaml", "Strider")
    write_list(folder / "c.yaml", "Strider")
    (folder / "d.pdf").write_text("%PDF-1.4")
    return "validate", folder, "--rules", write_event(folder, "name: Open\n" + NO_SUPPORT + WAIVERS)


def rows_of(content):
    return list(csv.reader(io.StringIO(content.removeprefix("\ufeff"), newline="")))


def catconv(*arguments, before="", **options):
    program = f"{before}\nfrom catconv.cli.app import main; main()"
    return subprocess.run([sys.executable, "-c", program, *map(str, arguments)], check=False, **options)


def test_batch_ends_with_one_table(cli, event):
    outcome = cli(*event)
    *_, header, _, a, b, c, d, _, summary = outcome.out.splitlines()
    assert header.split() == ["List", "Faction", "Points", "Verdict", "First", "problem"]
    assert [line.split() for line in (a, b, c, d)] == [" ".join(row).split() for row in TABLE[1:]]
    assert summary.partition(";")[0] == "4 lists: 2 legal (1 by waiver), 1 illegal, 1 with no verdict"
    assert outcome.status == 2


def test_last_line_points_to_a_misspelt_rule_and_a_waiver_for_no_list(cli, event):
    assert cli(*event).out.endswith("no verdict; see the 1 warning about the rules and waivers above\n")
    write_event(event[1], NO_SUPPORT.replace("Support", "Suport") + WAIVERS)
    assert cli(*event).out.endswith("4 with no verdict; see the 2 warnings about the rules and waivers above\n")


def test_folder_of_one_list_has_a_table_and_a_single_file_has_none(cli, tmp_path):
    army = write_list(tmp_path / "a.yaml")
    assert cli("validate", tmp_path, "--data", DATA).out.endswith("\n1 list: 1 legal\n")
    assert cli("validate", army, "--data", DATA).out == f"{army}: legal, 110 pts - Patrol, Wardens\nJudged on {DATA}\n"


def test_table_as_csv_is_the_same_from_the_command_and_the_library(cli, event, tmp_path):
    cli(*event, "--format", "json", "--table", tmp_path / "out/command.csv")
    write_table(validate(event[1], rules=event[3]), tmp_path / "library.CSV")
    expected = [[*row, data] for row, data in zip(TABLE, ["data", "Skirmish", "Skirmish", "Skirmish", ""], strict=True)]
    assert rows_of((tmp_path / "out/command.csv").read_text(encoding="utf-8")) == expected
    assert rows_of((tmp_path / "library.CSV").read_text(encoding="utf-8")) == expected


def test_findings_as_csv_have_one_header_and_a_row_each(cli, event):
    codes = [row[3] for row in rows_of(cli(*event, "--format", "csv").out)]
    assert codes == ["code", "", "broken-rule", "broken-rule", "unreadable", "unused-waiver"]


@pytest.mark.parametrize("form", FORMS)
def test_every_format_gives_the_reason_of_a_waiver_and_names_an_unused_one(cli, event, form):
    for name in "c.yaml", "d.pdf":
        (event[1] / name).unlink()
    outcome = cli(*event, "--format", form)
    assert outcome.status == 0
    assert "No support (waived: agreed in advance)" in outcome.out
    assert outcome.out.count("the waiver for nobody.yaml is not used") == 1


def test_json_marks_what_was_waived(cli, event):
    report = cli(*event, "--format", "json").json
    assert [finding.get("waived") for each in report["rosters"] for finding in each["findings"]] == [
        "agreed in advance",
        None,
        None,
    ]
    assert (report["event"]["name"], report["event"]["findings"][0]["line"]) == ("Open", 6)


def test_rule_that_names_what_the_game_lacks_gives_no_list_a_verdict(cli, event):
    write_event(event[1], "rules: [{id: E-1, says: Banned, lacks: Dragon}]\n")
    outcome = cli(*event)
    assert outcome.status == 2
    assert outcome.out.endswith("4 lists: 4 with no verdict\n")


def test_junit_fails_the_list_for_an_error_that_lies_in_the_rules(cli, event):
    write_event(event[1], "cost: Gold\n" + NO_SUPPORT)
    report = etree.fromstring(cli(*event, "--format", "junit").out.encode())
    assert len(report.xpath("//testcase")) == len(report.xpath("//testcase[failure or error]")) == 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_earlier_reports_are_not_taken_for_lists(cli, event, encoding):
    folder = event[1]
    first = cli(*event, "--table", folder / "table.csv", "--table", folder / "page.html").out
    for form in FORMS:
        report = cli(*event, "--format", form).out.removeprefix("\ufeff")
        (folder / f"report-{form}").write_text(report, encoding=encoding)
    assert cli(*event, "--table", folder / "table.csv").out == first


def test_list_with_a_verdict_pasted_on_top_is_still_a_list(cli, event):
    (event[1] / "e.txt").write_text("e.txt: legal, 110 pts - Wardens\n\n1x Captain (60 pts)\n")
    assert cli(*event).out.splitlines()[-1].startswith("5 lists")


def test_output_redirected_into_the_folder_is_not_taken_for_a_list(event):
    with (event[1] / "report.txt").open("wb") as report:
        catconv(*event, stdout=report)
    assert (event[1] / "report.txt").read_bytes().splitlines()[-1].startswith(b"4 lists")


def test_table_needs_a_known_extension_and_never_replaces_a_list(cli, event):
    refused = cli(*event, "--table", event[1] / "a.yaml")
    assert (refused.status, refused.out, "must end in .csv, .md or .html" in refused.err) == (2, "", True)
    entry = write_list(event[1] / "e.html")
    assert "is an input of this run" in cli(*event, "--table", entry).err
    assert entry.read_text().startswith("game:")


def test_name_of_a_list_is_no_formula_in_a_spreadsheet(cli, tmp_path):
    write_list(tmp_path / "lists/=1+1.yaml")
    cli("validate", tmp_path / "lists", "--data", DATA, "--table", tmp_path / "table.csv")
    assert rows_of((tmp_path / "table.csv").read_text(encoding="utf-8"))[1][0] == "'=1+1.yaml"


def test_single_roster_imports_neither_the_grid_nor_jinja(event):
    before = "import atexit, sys; atexit.register(lambda: print({'catconv.output.grid', 'jinja2'} & set(sys.modules)))"
    run = catconv("validate", event[1] / "a.yaml", *event[2:], before=before, capture_output=True)
    assert (run.returncode, run.stdout.splitlines()[-1]) == (0, b"set()")


def test_page_shows_users_text_as_text_loads_nothing_and_fits_a_phone(browser, cli, event, tmp_path):
    markup = "<img src=x.png><script>document.title = 1</script>"
    write_list(event[1] / f"{'long' * 20}.yaml", markup, name=markup + "W" * 80)
    cli(*event, "--table", tmp_path / "page.html")
    requests = []
    with browser.new_page(viewport={"width": PHONE, "height": 700}) as page:
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "page.html").as_uri())
        assert (page.title(), len(requests), page.locator("img, script").count()) == ("Open", 1, 0)
        assert page.evaluate(OVERFLOWING) == []
        cells = page.locator("tbody tr").nth(2).locator("th, td").all_inner_texts()
        assert cells == ["c.yaml", "Wardens", "220", "✕illegal", TABLE[3][-1]]
        page.get_by_role("link", name="b.yaml").click()
        assert "Reason: agreed in advance" in page.locator(":target").inner_text()
        assert markup in page.locator("section").last.inner_text()


def test_table_that_cannot_be_written_costs_neither_the_report_nor_the_other_table(cli, tmp_path):
    army = write_list(tmp_path / "a.yaml")
    (tmp_path / "page.html").mkdir()
    outcome = cli(
        "validate", army, "--data", DATA, "--table", tmp_path / "page.html", "--table", tmp_path / "table.csv"
    )
    assert (outcome.status, outcome.err) == (
        2,
        f"catconv: {tmp_path / 'page.html'}: cannot be written: Is a directory\n",
    )
    assert outcome.out.startswith(f"{army}: legal")
    assert rows_of((tmp_path / "table.csv").read_text(encoding="utf-8"))[1][3] == "legal"


@pytest.fixture
def unclear(tmp_path):
    """The arguments for a folder with a list whose last line is not understood."""
    return "validate", write_list(tmp_path / "lists/a.yaml", "Dragon").parent, "--data", DATA


def test_list_that_was_not_read_whole_needs_a_look_in_the_terminal_the_table_and_the_page(cli, unclear, tmp_path):
    lines = cli(*unclear, "--table", tmp_path / "table.csv", "--table", tmp_path / "page.html").out.splitlines()
    assert lines[0].endswith("a.yaml: needs a look, 110 pts - Patrol, Wardens")
    assert lines[-3].startswith("a.yaml  Wardens  110     needs a look  ")
    assert lines[-1] == "1 list: 1 needs a look"
    assert rows_of((tmp_path / "table.csv").read_text(encoding="utf-8"))[1][3] == "needs a look"
    assert "?</i>needs a look</span></td>" in (tmp_path / "page.html").read_text(encoding="utf-8")
    write_list(unclear[1] / "b.yaml", "Dragon")
    assert cli(*unclear).out.endswith("\n2 lists: 2 need a look\n")


def test_formats_for_programs_give_the_verdict_and_the_data(cli, unclear):
    (report,) = cli(*unclear, "--format", "json").json["rosters"]
    assert (report["verdict"], report["data"]) == ("unclear", {"folder": str(DATA), "commit": None, "date": None})
    assert [row[-2:] for row in rows_of(cli(*unclear, "--format", "csv").out)] == [
        ["verdict", "data"],
        ["needs a look", str(DATA)],
    ]
    (artifact,) = cli(*unclear, "--format", "sarif").json["runs"][0]["artifacts"]
    assert artifact["properties"] == {"verdict": "unclear", "data": str(DATA)}
    junit = etree.fromstring(cli(*unclear, "--format", "junit").out.encode())
    assert junit.xpath("//property/@value") == ["unclear", str(DATA)]
    assert junit.xpath("//failure/@message")[0].startswith("needs a look: ")
    assert cli(*unclear, "--format", "github").out.endswith(f"\nJudged on {DATA}\n")


def test_csv_and_github_give_the_verdict_on_a_list_without_findings(cli, tmp_path):
    army = write_list(tmp_path / "a.yaml")
    arguments = "validate", army, "--data", DATA, "--format"
    assert rows_of(cli(*arguments, "csv").out)[1:] == [[str(army), "", "", "", "", "", "", "legal", str(DATA)]]
    assert cli(*arguments, "github").out.endswith(f"/a.yaml: legal\nJudged on {DATA}\n")


@pytest.mark.parametrize(("command", "verb"), [("validate", "Judged"), ("points", "Priced")])
def test_data_is_named_once_after_the_lists_that_share_it(cli, tmp_path, command, verb):
    for name in "reds", "blues":
        shutil.copytree(DATA, tmp_path / name)
    lists = [write_list(tmp_path / name) for name in ("reds/a.yaml", "reds/b.yaml", "blues/c.yaml")]
    lines = cli(command, *lists).out.splitlines()
    assert [line.partition(": ")[0] for line in lines if str(tmp_path) in line] == [
        str(lists[0]),
        str(lists[1]),
        f"{verb} on {tmp_path / 'reds'}",
        str(lists[2]),
        f"{verb} on {tmp_path / 'blues'}",
    ]

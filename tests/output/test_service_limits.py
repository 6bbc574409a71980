"""Reports for services that show only so many findings."""

import json

from catconv.findings import Finding, Severity
from catconv.output.findings import render_findings


def notes_then_an_error(count):
    notes = [Finding("tidy", Severity.NOTE, "untidy", "a.cat", line) for line in range(1, count + 1)]
    return [*notes, Finding("link", Severity.ERROR, "broken", "z.cat", 7)]


def test_annotations_name_their_place_and_count_those_past_the_tenth():
    assert b"Not shown" not in render_findings(notes_then_an_error(10), "github", command="lint")
    lines = render_findings(notes_then_an_error(12), "github", command="lint").decode().splitlines()
    assert lines[0] == "::error file=z.cat,line=7,title=link::z.cat:7: broken"
    assert lines[10].endswith("a.cat:10: untidy%0ANot shown as annotations: 2 notes more. The step's log has them all.")
    assert lines[12:] == [
        "::notice file=a.cat,line=12,title=tidy::a.cat:12: untidy",
        "Not shown as annotations, as GitHub keeps 10 of each level: 2 notes",
    ]


def test_the_annotations_of_all_lists_are_counted_together(cli, tmp_path):
    for number in range(11):
        (tmp_path / f"{number}.yaml").write_text("game: skirmish\nfaction: Wardens\narmy: [Captain]\n")
    out = cli("validate", tmp_path, "--data", "fixtures/skirmish", "--format", "github").out
    assert out.startswith("::error")
    assert "Not shown as annotations, as GitHub keeps 10 of each level: " in out


def test_sarif_keeps_the_gravest_five_thousand_and_counts_the_rest():
    (whole,) = json.loads(render_findings(notes_then_an_error(4999), "sarif", command="lint"))["runs"]
    assert len(whole["results"]) == 5000 and "invocations" not in whole
    (run,) = json.loads(render_findings(notes_then_an_error(5002), "sarif", command="lint"))["runs"]
    assert (len(run["results"]), run["results"][0]["level"]) == (5000, "error")
    assert "3 notes" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]

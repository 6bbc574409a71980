"""Waivers by player, for every list, and for every error of a rule."""

import json

import pytest

from catconv.errors import CatconvError
from catconv.submissions.context import Settings
from catconv.submissions.model import Sender, Submission
from catconv.validation.events.batch import prepare_batch
from catconv.validation.run import judge_batch, validate
from tests.validation.event_folders import NO_SUPPORT, messages, write_event, write_list

PASTED = "+++++++++++++++\n+ PLAYER NAME: {}\n+ FACTION KEYWORD: Wardens\n+++++++++++++++\n\n"
PASTED += "1x Captain (60 pts)\n5x Warden Squad (50 pts)\n1x Strider (110 pts)\n"


def event_with(folder, *waivers, rules=NO_SUPPORT):
    filled = [{"reason": "agreed", **waiver} for waiver in waivers]
    return write_event(folder, f"{rules}waivers: {json.dumps(filled)}\n")


def judged(folder, *waivers, rules=NO_SUPPORT):
    return validate(folder / "lists", rules=event_with(folder, *waivers, rules=rules))


def write_pasted(folder, file, player):
    (folder / "lists").mkdir(exist_ok=True)
    (folder / "lists" / file).write_text(PASTED.format(player))


@pytest.mark.parametrize("name", ["Anna Berg", "anna  BERG "])
def test_waiver_finds_the_player_in_a_header(tmp_path, name):
    write_pasted(tmp_path, "1.txt", "Anna Berg")
    write_pasted(tmp_path, "2.txt", "Ben")
    assert [report.legal for report in judged(tmp_path, {"list": name, "finding": "E-1"})] == [True, False]


def test_player_cannot_take_the_waiver_of_a_file_by_its_name(tmp_path):
    write_pasted(tmp_path, "anna.txt", "A. Berg")
    write_pasted(tmp_path, "ben.txt", "Anna")
    assert [report.legal for report in judged(tmp_path, {"list": "Anna", "finding": "E-1"})] == [True, False]
    [alone] = validate(tmp_path / "lists/ben.txt", rules=tmp_path / "event.yaml")
    assert alone.legal is False


def test_player_whom_two_files_claim_gets_no_waiver(tmp_path):
    write_pasted(tmp_path, "1.txt", "Anna")
    write_pasted(tmp_path, "2.txt", "anna")
    reports = judged(tmp_path, {"list": "Anna", "finding": "E-1"})
    assert [report.legal for report in reports] == [False, False]
    assert reports[0].event.findings[0].message.endswith("2.txt; give the file's name")


def test_misspelt_player_gets_the_nearest(tmp_path):
    write_pasted(tmp_path, "1.txt", "Anna Berg")
    [report] = judged(tmp_path, {"list": "Ana Berg", "finding": "E-1"})
    assert report.event.findings[0].message.endswith("no list has that name; did you mean 'Anna Berg'?")


def test_replaced_list_does_not_complain_of_its_players_waiver(tmp_path):
    first = write_list(tmp_path / "a.yaml").read_bytes()
    last = write_list(tmp_path / "a.yaml", "Strider").read_bytes()
    rows = [
        Submission(first, "form/row 2", sender=Sender("Anna", row=2, replaced_by="form/row 3")),
        Submission(last, "form/row 3", sender=Sender("ANNA", row=3)),
    ]
    event = event_with(tmp_path, {"list": "anna", "finding": "E-1"})
    old, new = judge_batch(prepare_batch(rows, Settings(rules=[event])))
    assert (old.findings, new.legal, list(new.waived.values())) == ((), True, ["agreed"])


@pytest.mark.parametrize("key", ["rule", "finding"])
def test_waiver_for_every_list_passes_all_errors_of_a_rule_and_no_other(tmp_path, key):
    write_list(tmp_path / "lists/a.yaml")
    write_list(tmp_path / "lists/b.yaml", "Strider", "Strider")
    write_list(tmp_path / "lists/c.yaml", "Strider", limit=200)
    reports = judged(tmp_path, {"list": "*", key: "E-1"})
    assert [(report.legal, len(report.waived)) for report in reports] == [(True, 0), (True, 2), (False, 1)]
    assert (reports[0].findings, reports[0].event.findings) == ((), ())


def test_rule_waives_every_error_of_one_list(tmp_path):
    write_list(tmp_path / "lists/a.yaml", "Strider", "Strider")
    write_list(tmp_path / "lists/b.yaml", "Strider")
    assert [report.legal for report in judged(tmp_path, {"list": "a", "rule": "e-1"})] == [True, False]


def test_lists_own_waiver_gives_the_reason_and_neither_is_unused(tmp_path):
    write_list(tmp_path / "lists/a.yaml", "Strider")
    [report] = judged(tmp_path, {"list": "*", "rule": "E-1"}, {"list": "a", "finding": "E-1", "reason": "own"})
    assert (list(report.waived.values()), len(report.findings), report.event.findings) == (["own"], 1, ())


@pytest.mark.parametrize("form", ["text", "json", "csv", "github", "sarif"])
def test_unused_waiver_for_every_list_is_reported_once(cli, tmp_path, form):
    write_list(tmp_path / "lists/a.yaml", "Strider")
    write_list(tmp_path / "lists/b.yaml")
    event = event_with(tmp_path, {"list": "*", "rule": "E-11"})
    out = cli("validate", tmp_path / "lists", "--rules", event, "--format", form).out
    assert out.count("the waiver for every list is not used: no list has an error 'E-11'; did you mean 'E-1'?") == 1


def test_python_gives_every_report_the_unused_waivers(tmp_path):
    write_list(tmp_path / "lists/a.yaml")
    write_list(tmp_path / "lists/b.yaml")
    assert [len(report.event.findings) for report in judged(tmp_path, {"list": "*", "rule": "E-1"})] == [1, 1]


@pytest.mark.parametrize("finding", ["unknown-name", None])
def test_waiver_for_every_list_never_passes_an_unread_line(tmp_path, finding):
    write_list(tmp_path / "lists/a.yaml", "Zeppelin")
    [error] = messages(judged(tmp_path)[0], "error")
    [report] = judged(tmp_path, {"list": "*", "finding": finding or error})
    assert (report.verdict, report.waived, report.findings[-1].code) == ("unclear", {}, "unused-waiver")


def test_waiver_for_every_list_does_not_pass_the_points_of_a_waived_line(tmp_path):
    write_list(tmp_path / "lists/a.yaml", "Zeppelin", "Strider", limit=300)
    error = messages(judged(tmp_path)[0], "error")[0]
    own = {"list": "a", "finding": error, "points": 100}
    [report] = judged(tmp_path, own, {"list": "*", "rule": "E-1"}, {"list": "*", "finding": "waived-points"})
    assert messages(report, "error") == ["Roster: 320 pts with the 100 of what was waived, 20 over the limit of 300"]


def test_batch_with_a_waiver_for_every_list_still_streams(tmp_path):
    write_list(tmp_path / "lists/a.yaml", "Strider")
    later = write_list(tmp_path / "lists/b.yaml")
    event = event_with(tmp_path, {"list": "*", "rule": "E-1"})
    reports = judge_batch(prepare_batch([tmp_path / "lists"], Settings(rules=[event])))
    assert next(reports).legal is True
    write_list(later, "Warden Squad")
    assert next(reports).costs == {"pts": 160}


@pytest.mark.parametrize(
    ("waiver", "reason"),
    [
        ({"list": "a"}, "needs `finding` or `rule`"),
        ({"rule": "E-1"}, "needs `list` or `team`"),
        ({"list": "a", "rule": "E-1", "finding": "x"}, "not both"),
        ({"list": "*", "finding": "x", "points": 0}, "`points` is for one error of one list"),
        ({"list": "a", "rule": "E-1", "line": 3}, "`line` is for one error of one list"),
    ],
)
def test_waiver_that_cannot_be_meant_is_refused(tmp_path, waiver, reason):
    write_list(tmp_path / "lists/a.yaml")
    with pytest.raises(CatconvError, match=reason):
        judged(tmp_path, waiver)


def test_star_without_quotes_is_told_to_have_them(tmp_path):
    army = write_list(tmp_path / "a.yaml")
    with pytest.raises(CatconvError, match="needs quotes"):
        validate(army, rules=write_event(tmp_path, "waivers: [{list: *, rule: E-1, reason: Withdrawn}]"))

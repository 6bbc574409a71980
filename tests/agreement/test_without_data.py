"""`validate`, `points`, `cards` and `convert` take one submission in the same way, with its data and without."""

import io
import shutil
import sys
from pathlib import Path

import pytest

import catconv
from catconv.formats import limits
from catconv.submissions.context import Context, Settings
from catconv.submissions.model import Submission
from catconv.validation.run import judge
from tests.builders import system, write_game

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish"
DATA = SKIRMISH / "data"
TYPED = "game: Skirmish\nfaction: Wardens\nlimit: 500\narmy: [Captain, Warden Squad]\n"
COMMANDS = {"validate": [], "points": [], "cards": [], "convert": ["-", "--to", "text"]}


@pytest.fixture
def export(tmp_path):
    """An export far from its data. It says that it costs 335 points, and the data makes it 345."""
    text = (SKIRMISH / "legal.ros").read_text(encoding="utf-8")
    text = text.replace('value="345"', 'value="335"').replace('value="110"', 'value="100"')
    (tmp_path / "army.ros").write_text(text, encoding="utf-8")
    return tmp_path / "army.ros"


@pytest.fixture
def typed(tmp_path):
    (tmp_path / "army.yaml").write_text(TYPED)
    return tmp_path / "army.yaml"


@pytest.fixture
def each_command(cli):
    """Run the four commands on one roster, and give the status and all the output of each."""

    def run(roster, *flags):
        outcomes = [cli(command, roster, *more, *flags) for command, more in COMMANDS.items()]
        return [outcome.status for outcome in outcomes], [outcome.out + outcome.err for outcome in outcomes]

    return run


@pytest.mark.parametrize("is_named", [True, False])
def test_with_data_each_command_recomputes(each_command, export, is_named):
    if not is_named:
        shutil.copytree(DATA, export.parent, dirs_exist_ok=True)
    statuses, outputs = each_command(export, *(["--data", DATA] if is_named else []))
    assert statuses == [0, 0, 0, 0]
    assert ["the export says 335 pts, but the data gives 345" in output for output in outputs] == [True] * 4


@pytest.mark.parametrize("has_house_rules", [False, True])
def test_without_data_an_export_gets_its_own_figures_and_no_verdict(each_command, export, has_house_rules):
    rules = export.with_name("rules.yaml")
    rules.write_text("rules: [{id: E-1, says: No support, each: unit, lacks: Support}]\n")
    statuses, (verdict, *others) = each_command(export, *(["--rules", rules] if has_house_rules else []))
    assert statuses == [2, 0, 0, 0]
    assert "no verdict" in verdict
    assert [("335" in output, "345" in output) for output in others] == [(True, False)] * 3


def test_without_data_a_typed_list_is_refused_by_each(each_command, typed):
    statuses, outputs = each_command(typed)
    assert statuses == [2, 2, 2, 2]
    assert ["name its folder with --data" in output for output in outputs] == [True] * 4


def test_named_data_that_lacks_the_game_is_refused_by_each(each_command, export, tmp_path):
    statuses, outputs = each_command(export, "--data", write_game(tmp_path / "other", system()))
    assert statuses == [2, 2, 2, 2]
    assert ["needs the data of 'Skirmish'" in output for output in outputs] == [True] * 4


def test_without_data_too_many_selections_are_refused_by_each(each_command, export, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SELECTIONS", 3)
    statuses, outputs = each_command(export)
    assert statuses == [2, 2, 2, 2]
    assert ["selections" in output for output in outputs] == [True] * 4


def test_an_events_limit_holds_for_each_but_is_not_written_into_a_converted_list(typed, tmp_path):
    event = tmp_path / "event.yaml"
    event.write_text(f"data: {DATA.as_posix()}\nlimit: 200\n")
    assert catconv.validate(typed, rules=event)[0].limits == {"pts": 200}
    assert catconv.points(typed, rules=event)[0].limits == {"pts": 200}
    assert catconv.roster_cards(typed, rules=event).limits == {"pts": 200}
    catconv.convert(typed, tmp_path / "new.yaml", to="list", rules=[event])
    assert "limit: 500" in (tmp_path / "new.yaml").read_text()


@pytest.mark.parametrize("command", COMMANDS)
def test_each_reads_standard_input(cli, monkeypatch, command):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TYPED.encode())))
    outcome = cli(command, "-", *COMMANDS[command], "--data", DATA)
    assert (outcome.status, "110" in outcome.out) == (0, True)


def test_a_submission_needs_no_file():
    report = judge(Submission(TYPED.encode(), "row 7"), Context(Settings(DATA)))
    assert (report.file, report.legal, report.costs) == ("row 7", True, {"pts": 110})

"""Each list has a budget of work. Past it the list needs a look, and the batch goes on."""

from pathlib import Path

import pytest

import catconv
from catconv import budget
from catconv.budget import OutOfWorkError, budget_of_a_list, spend
from catconv.findings import Bearing
from catconv.submissions.context import Context, Settings
from catconv.validation.run import judge_entrant

DATA = Path(__file__).parents[2] / "fixtures/skirmish/data"
TYPED = "faction: Wardens\narmy:\n  - Captain: [Sabre]\n  - Warden Squad\n"
PASTED = """+ FACTION KEYWORD: Wardens

Captain (60 pts)
• 1x Sabre

Warden Squad (45 pts)
• 5x Warden
  ◦ 5x Carbine
"""


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(budget, "MAX_STEPS", 30_000)


def saved(folder, name, text):
    path = folder / name
    path.write_text(text, encoding="utf-8")
    return path


def steps_of(path, context):
    with budget_of_a_list(str(path)) as taken:
        judge_entrant(str(path), context)
    return taken.steps


def test_the_last_step_of_the_budget_may_be_taken_and_no_more(small_budget):
    with budget_of_a_list("a.txt"):
        spend(29_999, line=7)
        spend(1)
        with pytest.raises(OutOfWorkError, match=r"a\.txt:7: .* 30,000 steps"):
            spend(1)


def test_nothing_is_counted_outside_a_list(small_budget):
    with budget_of_a_list("a.txt") as taken:
        spend(5)
    spend(1_000_000)

    assert taken.steps == 5


def test_a_list_past_the_budget_needs_a_look_and_the_batch_goes_on(tmp_path, small_budget):
    slow = saved(tmp_path, "slow.yaml", TYPED + "  - 9000x Warden Squad\n  - Warden Squad\n")
    fine = saved(tmp_path, "fine.yaml", TYPED)

    first, second = catconv.validate([slow, fine], data=DATA)

    assert (first.verdict, first.failed, second.verdict) == ("unclear", False, "legal")
    assert [(each.code, each.line, each.bearing) for each in first.findings] == [("too-much-work", 5, Bearing.UNREAD)]


@pytest.mark.parametrize(
    "more",
    [
        "• 2x Warden\n  ◦ 1x Carbine\n  ◦ 1x Grenade launcher\n" * 150,
        "Warden Squad (45 pts)\n" * 500,
        "".join(f"Stranger {number} (5 pts)\n" for number in range(500)),
        "".join(f"• 1x Thing {number}\n" for number in range(500)),
        "Warden Squad (45 pts): " + "a, " * 1000 + "\n",
    ],
    ids=["model-lines", "units", "unknown-units", "unknown-options", "long-line"],
)
def test_every_kind_of_work_draws_on_the_budget(tmp_path, small_budget, more):
    fine, slow = saved(tmp_path, "fine.txt", PASTED), saved(tmp_path, "slow.txt", PASTED + more)

    first, second = catconv.validate([fine, slow], data=DATA)

    assert first.verdict == "legal"
    assert (second.verdict, [finding.code for finding in second.findings]) == ("unclear", ["too-much-work"])


def test_wherever_the_work_runs_out_there_is_one_finding_and_the_next_list_is_unharmed(tmp_path, monkeypatch):
    path = saved(tmp_path, "a.txt", PASTED)
    needed = steps_of(path, Context(Settings(DATA)))
    for allowed in (*range(0, needed, needed // 30), needed - 1):
        context = Context(Settings(DATA))
        monkeypatch.setattr(budget, "MAX_STEPS", allowed)
        report = judge_entrant(str(path), context)
        assert (report.verdict, [finding.code for finding in report.findings]) == ("unclear", ["too-much-work"])

        monkeypatch.setattr(budget, "MAX_STEPS", needed)
        assert judge_entrant(str(path), context).verdict == "legal"


def test_the_steps_of_a_list_do_not_depend_on_the_lists_before_it(tmp_path):
    path = saved(tmp_path, "a.txt", PASTED + "  ◦ 1x Grenade lancher\n  ◦ 1x Zzz\n")
    context = Context(Settings(DATA))

    assert steps_of(path, context) == steps_of(path, context) > 0


def test_it_cannot_be_waived(tmp_path, small_budget):
    slow = saved(tmp_path, "slow.yaml", TYPED + "  - 9000x Warden Squad\n")
    (message,) = [finding.message for finding in catconv.validate(slow, data=DATA)[0].findings]
    waiver = f'  - {{list: slow.yaml, finding: "{message}", reason: trusted, points: 0}}\n'
    event = saved(tmp_path, "event.yaml", "rulebook: 1\nname: Cup\nwaivers:\n" + waiver)

    (report,) = catconv.validate(slow, data=DATA, rules=event)

    assert (report.verdict, report.waived) == ("unclear", {})


def test_such_a_list_is_not_converted(tmp_path, small_budget):
    slow = saved(tmp_path, "slow.yaml", TYPED + "  - 9000x Warden Squad\n")

    with pytest.raises(catconv.CatconvError, match=r"slow\.yaml:5: .* steps of work"):
        catconv.convert(slow, tmp_path / "slow.ros", data=DATA)
    assert not (tmp_path / "slow.ros").exists()


def test_more_items_on_one_line_than_a_roster_may_have_are_refused_unread(tmp_path):
    path = saved(tmp_path, "long.yaml", "faction: Wardens\narmy: [" + "a," * 100_001 + "]\n")

    (report,) = catconv.validate(path, data=DATA)

    assert [finding.message for finding in report.findings] == [
        "has more items than the limit of 100,000 selections in a roster"
    ]

import pytest

from catconv.lint.run import lint_paths
from tests.builders import (
    at_least,
    at_most,
    catalogue,
    category,
    entry,
    group,
    in_shared,
    link,
    model,
    modifier,
    system,
    unit,
    when,
    write_game,
)


def required(name, *children):
    return entry(name, at_least(1), at_most(1), *children)


def forbidden_if(*conditions):
    return modifier("set", "max", 0, *conditions)


CLASH = required("Axe", forbidden_if(when("atLeast", 1, "Club"))), required("Club")


@pytest.fixture
def codes(linted):
    return lambda *children: [code for code, _ in linted(system(category("Brave")), catalogue("Orcs", *children))]


def test_one_required_weapon_that_forbids_the_other_is_explained(tmp_path):
    (finding,) = lint_paths(write_game(tmp_path, system(), catalogue("Orcs", unit("Mob", *CLASH)))).findings
    assert (finding.code, finding.id) == ("never-legal", "Mob")
    assert finding.message == "Mob: can never be legal; it starts with a fault in 'Axe'"
    assert [line.partition(" (")[0] for line in finding.explanation] == [
        "every choice breaks one of these:",
        "- Axe: 1 selected, at most 0",
        "- Axe: 0 selected, at least 1",
        "- Club: 0 selected, at least 1",
        "- Club: 2 selected, at most 1",
    ]


@pytest.mark.parametrize(
    "inside",
    [
        [model("Boss", at_least(1), at_most(1), *CLASH)],
        [group("Arms", at_least(1), entry("Axe", hidden=True))],
        [
            model(
                "Boy",
                at_least(3),
                at_most(3),
                required("Axe", at_most(2, scope="Mob", id="two", includeChildSelections=True)),
            )
        ],
        [required("Axe"), modifier("add", "error", "No axes", when("atLeast", 1, "Axe", scope="self"))],
        [
            *(
                group(f"G{n}", at_least(1), entry(f"A{n}"), entry(f"B{n}"), defaultSelectionEntryId="none")
                for n in range(12)
            ),
            *CLASH,
        ],
    ],
    ids=["in a model", "every option hidden", "across models", "an error message", "among many open choices"],
)
def test_a_unit_that_no_choice_repairs_is_found(codes, inside):
    assert codes(unit("Mob", *inside)) == ["never-legal"]


def allowed_if(*conditions):
    return entry("Axe", at_least(1), at_most(0), modifier("set", "max", 1, *conditions))


@pytest.mark.parametrize(
    "inside",
    [
        [group("Arms", at_least(1), entry("Axe"), entry("Bow"), defaultSelectionEntryId="none")],
        [allowed_if(when("atLeast", 1, "Boss", scope="force"))],
        [allowed_if(when("instanceOf", 1, "Orcs", scope="ancestor"), when("atLeast", 2, "any", scope="roster"))],
        [allowed_if(when("atLeast", 1, "Belt")), entry("Belt")],
        [allowed_if(when("atLeast", 3, "model")), model("Boy", at_least(1))],
        [
            allowed_if(when("atLeast", 1, "Ring", includeChildSelections=True)),
            entry("Bag", entry("Box", entry("Ring"))),
        ],
        [
            allowed_if(when("instanceOf", 1, "Brave")),
            entry("Flag", modifier("add", "category", "Brave", scope="parent")),
        ],
        [required("Axe", forbidden_if(when("atLeast", 1, "Club"))), entry("Club", defaultAmount=1)],
        [model("Boy", *CLASH, defaultAmount=1)],
        [required("Axe", forbidden_if(), modifier("set", "hidden", "true", when("atLeast", 1, "Fist"))), entry("Fist")],
        [
            entry("Axe", at_least(1), at_most(0, id="none")),
            entry("Belt", modifier("set", "none", 1, scope="parent", affects="entries")),
        ],
    ],
    ids=[
        "a choice to make",
        "a leader",
        "another unit",
        "an option",
        "more models",
        "an option deep down",
        "a category that is handed out",
        "dropping a default",
        "dropping the model",
        "hiding the requirement",
        "a scoped modifier of an option",
    ],
)
def test_a_unit_that_something_repairs_is_sound(codes, inside):
    assert codes(unit("Mob", *inside), unit("Boss")) == []


def test_a_unit_that_is_always_hidden_is_not_judged(codes):
    assert codes(unit("Mob", *CLASH, hidden=True)) == []


def test_a_unit_that_needs_another_in_the_army_is_sound(codes):
    bodyguard = unit("Guard", at_most(0, scope="force"), modifier("set", "max", 1, when("atLeast", 1, "Boss", "force")))
    assert codes(bodyguard, unit("Boss")) == []


def test_a_fault_that_needs_no_engine_is_reported_once(codes):
    assert codes(unit("Mob", group("Arms", at_most(1), required("Axe"), required("Club")))) == ["impossible-group"]


def test_units_with_one_cause_share_a_finding(tmp_path):
    boss = in_shared(model("Boss", at_least(1), at_most(1), *CLASH))
    orcs = catalogue("Orcs", unit("Mob", link("Boss")), unit("Riders", link("Boss", id="again")), boss)
    (finding,) = lint_paths(write_game(tmp_path, system(), orcs)).findings
    assert (finding.id, finding.explanation[-1]) == ("Mob", "the same holds for 'Riders'")


def test_a_search_without_end_says_nothing(codes):
    assert codes(unit("Mob", allowed_if(when("atLeast", 100_000, "model")), model("Boy"))) == []


def test_no_engine_leaves_the_check_out(linted):
    assert linted(system(), catalogue("Orcs", unit("Mob", *CLASH)), engine=False) == []

import pytest

import catconv
from tests.builders import (
    Element,
    at_least,
    at_most,
    catalogue,
    category,
    cost,
    entry,
    force,
    group,
    in_shared,
    link,
    model,
    modifier,
    named,
    of_category,
    query,
    rule,
    system,
    unit,
    when,
    write_game,
)


def hide(*conditions):
    return modifier("set", "hidden", "true", *conditions)


def show(*conditions):
    return modifier("set", "hidden", "false", *conditions)


def has(id, scope="force"):
    return when("atLeast", 1, id, scope=scope, includeChildSelections=True)


def lacks(id, scope="force", **attributes):
    return when("lessThan", 1, id, scope=scope, includeChildSelections=True, **attributes)


def not_faction(name):
    return when("notInstanceOf", 1, name, scope="primary-catalogue")


def either(*conditions):
    return Element("conditionGroup", *conditions, type="or")


NO_CAMPAIGN = lacks("Campaign", scope="roster", field="forces")
PLAN = entry(
    "Plan",
    group(
        "Plans",
        at_least(1),
        entry("Raid"),
        entry("Siege"),
        entry("Voyage", hide(not_faction("South"))),
        entry("Saga", hide(NO_CAMPAIGN)),
    ),
)


@pytest.fixture
def game(tmp_path):
    def write(*north):
        forces = force("Army"), force("Campaign", cost(1, "mark"))
        rules = system(*forces, named("costType", "mark"), category("Hero"), PLAN)
        return write_game(tmp_path, rules, catalogue("North", *north), catalogue("South"))

    return write


def conditions(options):
    found = {}
    for option in options:
        found |= {option.name: option.when, **conditions(option.options)}
    return found


def conditions_of_captain(game, *children):
    (captain,) = catconv.list_units(game(model("Captain", *children, pts=50))).units
    return conditions(captain.options)


@pytest.mark.parametrize(
    ("logic", "text"),
    [
        ([], None),
        ([hide(lacks("Raid"))], "the force has Raid"),
        ([hide(lacks("Raid"), NO_CAMPAIGN)], "the force has Raid"),
        ([hide(lacks("Raid"), lacks("Siege"), lacks("Voyage"))], "the force has Raid or the force has Siege"),
        ([hide(either(lacks("Raid"), has("Siege")))], "the force has Raid and the force has no Siege"),
        ([hide(lacks("Raid")), hide(lacks("Raid"), lacks("Siege"))], "the force has Raid"),
        ([hide(lacks("Shield", scope="parent"))], "Captain has Shield"),
        ([hide(when("lessThan", 2, "Shield"))], "Captain has at least 2× Shield"),
        (
            [hide(when("lessThan", 2000, "any", "roster", field="limit::pts"))],
            "the roster's limit is at least 2000 pts",
        ),
    ],
)
def test_an_option_says_which_armies_see_it(game, logic, text):
    found = conditions_of_captain(game, entry("Shield"), entry("Relic", *logic, pts=10))
    assert found == {"Shield": None, "Relic": text}


@pytest.mark.parametrize(
    "logic",
    [
        hide(NO_CAMPAIGN),
        hide(not_faction("South")),
        hide(lacks("Voyage")),
        hide(lacks("Saga")),
        hide(lacks("Relic")),
        hide(lacks("Withdrawn")),
        hide(when("lessThan", 1, "any", scope="roster", field="mark")),
        hide(when("notInstanceOf", 1, "Hero", scope="ancestor")),
        hide(has("Captain")),
        hide(either(lacks("Raid"), has("Raid"))),
    ],
)
def test_what_no_army_of_the_faction_and_force_can_see_stays_out(game, logic):
    assert conditions_of_captain(game, group("Relics", entry("Relic", logic, pts=10))) == {}


def test_a_marker_that_gives_nothing_stays_out(game):
    assert conditions_of_captain(game, entry("Is raiding", show(has("Raid")), hidden=True)) == {}


def test_what_lies_in_a_group_does_not_repeat_its_condition(game):
    relics = group("Relics", show(has("Raid")), entry("Relic", pts=10), hidden=True)
    assert conditions_of_captain(game, relics) == {"Relics": "the force has Raid", "Relic": None}


def test_a_category_that_a_modifier_or_an_option_gives_is_followed(game):
    relic = entry("Relic", hide(when("notInstanceOf", 1, "Hero", scope="ancestor")), pts=10)
    by_plan = modifier("add", "category", "Hero", has("Siege"))
    assert conditions_of_captain(game, by_plan, relic) == {"Relic": "the force has Siege"}
    medal = entry("Medal", modifier("add", "category", "Hero", scope="root-entry"))
    assert conditions_of_captain(game, medal, relic) == {"Medal": None, "Relic": "the unit is Hero"}


def test_a_conditional_option_does_not_empty_a_shared_entry_that_is_in_view(game):
    kit = in_shared(entry("Kit", entry("Rope", pts=1)))
    captain = model("Captain", group("Rare", hide(lacks("Raid")), link("Kit", id="rare")), link("Kit"), pts=50)
    (listed,) = catconv.list_units(game(captain, kit)).units
    assert [inner.name for inner in listed.options[-1].options] == ["Rope"]


@pytest.mark.parametrize("flags", [["--details"], ["--format", "csv"]])
def test_the_table_and_the_csv_have_only_what_is_in_view(cli, game, flags):
    data = game(model("Captain", entry("Shield"), group("Relics", entry("Relic", hide(lacks("Raid")), pts=10)), pts=50))
    text = cli("units", data, *flags).out
    assert "Shield" in text
    assert "Relic" not in text


def test_a_setting_that_differs_is_listed_for_each_faction(game):
    found = [(each.catalogue, list(conditions(each.options))) for each in catconv.list_units(game()).settings]
    assert found == [("North", ["Plans", "Raid", "Siege"]), ("South", ["Plans", "Raid", "Siege", "Voyage"])]


def test_a_setting_that_is_the_same_for_all_is_listed_once(tmp_path):
    size = entry("Size", group("Sizes", at_least(1), entry("Small"), entry("Large")))
    data = write_game(tmp_path, system(size), catalogue("North"), catalogue("South"))
    (setting,) = catconv.list_units(data).settings
    assert (setting.catalogue, setting.offered_by) == ("Game", ("North", "South"))


def test_switches_notes_and_the_settings_of_other_forces_stay_out(cli, game):
    creed = entry("Creed", entry("Zeal", rule("Zeal", "Charge again.")), hide(lacks("Raid")))
    diary = entry("Diary", entry("Page", rule("Page", "Write.")), hide(NO_CAMPAIGN))
    data = game(entry("Read me"), entry("Switches", entry("Show old units")), diary, creed)
    settings = cli("units", data, "--catalogue", "North", "--format", "json").json["settings"]
    assert [(each["name"], each["when"]) for each in settings] == [("Plan", None), ("Creed", "the force has Raid")]


def test_copies_has_each_copy_at_which_the_price_changes(cli, game):
    dearer = modifier("increment", "pts", 15, when("atLeast", 3, "Squad", scope="force"))
    squad = unit("Squad", model("Soldier", at_least(2), at_most(3), pts=10), dearer)
    captain, squad = cli("units", game(squad, model("Captain", pts=50)), "--format", "json").json["units"]
    sizes = [{"models": 2, "costs": {"pts": 35}}, {"models": 3, "costs": {"pts": 45}}]
    assert (captain["copies"], squad["copies"]) == ([], [{"from": 3, "sizes": sizes}])


def test_joins_has_the_units_that_an_association_allows(cli, game):
    with_wings = Element(
        "conditionGroup",
        when("instanceOf", 1, "Flyers", scope="self"),
        when("atLeast", 1, "Wings", scope="self", queryFromSelf=True),
        type="and",
    )
    allowed = either(when("instanceOf", 1, "Hero", scope="self"), with_wings)
    leading = query("association", "force", allowed, id="leads", name="Leading", childId="any", action="group")
    units = [
        model("Captain", leading, entry("Wings"), pts=50),
        model("Guards", of_category("Hero"), pts=10),
        model("Sailors", of_category("Hero"), hide(not_faction("South")), pts=10),
        model("Flyers", pts=10),
        model("Tank", pts=10),
    ]
    captain, flyers, *_ = cli("units", game(*units), "--format", "json").json["units"]
    assert flyers["joins"] == []
    assert captain["joins"] == [
        {"name": "Guards", "id": "Guards", "as": "Leading", "when": None},
        {"name": "Flyers", "id": "Flyers", "as": "Leading", "when": "Captain has Wings"},
    ]


def test_an_export_of_megabytes_is_whole_and_starts_no_command(cli, game):
    text = "é" * 400_000 + "##[error]"
    data = game(*(model(f"Unit {number}", rule(f"Rule {number}", text), pts=5) for number in range(3)))
    result = cli("units", data, "--format", "json")
    assert "##[" not in result.out
    assert [listed["rules"][0]["text"] for listed in result.json["units"]] == [text] * 3


def costs_of_relic(game, *children):
    (captain,) = catconv.list_units(game(model("Captain", *children, pts=50))).units
    (option,) = captain.options
    return (option.options[0] if option.options else option).costs


@pytest.mark.parametrize(
    ("logic", "points"),
    [
        ([modifier("set", "pts", 15, has("Raid"))], 15),
        ([modifier("set", "pts", 15, has("Raid", scope="roster"))], 15),
        ([modifier("set", "pts", 0, lacks("Raid"))], 10),
        ([modifier("set", "pts", 15, has("Siege"))], 10),
        ([modifier("set", "pts", 15, has("Raid"), has("Siege"))], 10),
        ([modifier("increment", "pts", 5, either(has("Siege"), has("Raid"))), modifier("increment", "pts", 1)], 16),
    ],
)
def test_an_option_costs_what_it_does_when_its_condition_holds(game, logic, points):
    assert costs_of_relic(game, entry("Relic", hide(lacks("Raid")), *logic, pts=10)) == {"pts": points}


def test_the_condition_of_a_group_holds_for_the_costs_in_it(game):
    relic = entry("Relic", modifier("set", "pts", 15, has("Raid")), pts=10)
    assert costs_of_relic(game, group("Relics", hide(lacks("Raid")), relic)) == {"pts": 15}


def test_the_force_that_is_sorted_first_gives_the_options_and_the_price(tmp_path):
    def only_in(name):
        return hide(lacks(name, scope="roster", field="forces"))

    forces = force("Past", sortIndex=21), force("Campaign"), force("Current", sortIndex=1)
    relics = [entry(f"{name} relic", only_in(name), pts=10) for name in ("Past", "Campaign", "Current")]
    dearer = modifier("set", "pts", 60, when("atLeast", 1, "Current", scope="roster", field="forces"))
    data = write_game(tmp_path, system(*forces), catalogue("North", model("Captain", *relics, dearer, pts=50)))
    (captain,) = catconv.list_units(data).units
    assert conditions(captain.options) == {"Current relic": None}
    assert captain.costs == {"pts": 60}

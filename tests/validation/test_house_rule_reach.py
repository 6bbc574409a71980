"""House rules find what they name, and the report says what each of them touched."""

import pytest

from catconv import CatconvError, validate
from tests.builders import (
    catalogue,
    category,
    entry,
    group,
    model,
    modifier,
    named,
    of_category,
    profile,
    system,
    unit,
    write_game,
)

LISTS = {
    "plain": "[Captain]",
    "armed": "[Doctrine: [Siege], Captain: [Crown, Drake], Tank, Tank, Old Tank (Legends)]",
    "allied": "[Captain, Strider]",
}


@pytest.fixture
def event(tmp_path):
    """Write a game and three lists, and return a function that writes an event with some rules."""
    keywords = ["Unit", "Faction: Guard", "Faction: Walkers", "WIZARD (2)", "Royal"]
    stats = named("profileType", "Unit", characteristicTypes=[{"id": key, "name": key} for key in ("T", "Fuel")])
    guard = of_category("Faction: Guard")
    crown = entry("Crown", modifier("add", "category", "Royal"))
    drake = model("Drake", profile("Drake", T="(+3)"))
    cannon = profile("Cannon - shell", type="Ranged Weapons", Range=48)
    own = catalogue(
        "Empire - Guard - Blue Legion",
        entry("Doctrine", entry("Siege"), entry("Raid"), pts=10),
        model(
            "Captain", guard, of_category("WIZARD (2)"), profile("Captain", T=4), group("Relics", crown), drake, pts=50
        ),
        unit("Tank", guard, cannon, profile("Tank", T=6), pts=100),
        unit("Old Tank (Legends)", guard, pts=80),
        named("catalogueLink", "Walkers", targetId="Empire - Iron Walkers - Library", importRootEntries=True),
    )
    strider = unit("Strider", of_category("Faction: Walkers"), pts=70)
    allies = catalogue("Empire - Iron Walkers - Library", strider, library=True)
    write_game(tmp_path / "data", system(stats, *map(category, keywords)), own, allies)
    (tmp_path / "lists").mkdir()
    for name, items in LISTS.items():
        (tmp_path / "lists" / f"{name}.yaml").write_text(f"faction: Blue Legion\narmy: {items}\n", encoding="utf-8")

    def write(*rules):
        lines = [f"  - {{id: H-{number}, says: So, {rule}}}\n" for number, rule in enumerate(rules, 1)]
        (tmp_path / "event.yaml").write_text("data: data\nlimit: 1000\nRules:\n" + "".join(lines), encoding="utf-8")
        return tmp_path / "event.yaml"

    return write


@pytest.mark.parametrize(
    ("rule", "illegal"),
    [
        ("Each Name: Unit, COUNT: UNITS, At Most: 1", "armed"),
        ("each: Tank, count: Tank, in: Army, at most: 1", "armed"),
        ("each: UNIT, points: Any, at most: 9%", "armed"),
        ("each: MODEL, stat: t, at most: 6", "armed"),
        ("each: MODEL, stat: t, at most: 7", ""),
        ("stat: T, at most: 5", "armed"),
        ("lacks: blue legion", "allied armed plain"),
        ("each: unit, lacks: Empire - Guard - Blue Legion", "allied armed plain"),
        ("lacks: Walkers", "allied"),
        ("each: unit, lacks: Empire - Iron Walkers", "allied"),
        ("not: Iron Walkers", "allied"),
        ("army: {not: Iron Walkers}", ""),
        ("lacks: {is: unit, not: Blue Legion}", "allied"),
        ("each: Blue Legion, has: Tank", "allied plain"),
        ("count: Wizards, at most: 0", "allied armed plain"),
        ("lacks: Royal", "armed"),
        ("lacks: Legends", "armed"),
        ("lacks: Relics", "armed"),
        ("lacks: Siege", "armed"),
        ("each: unit, lacks: Siege", "armed"),
        ("each: unit, lacks: Raid", ""),
        ("when: Siege, count: unit, at most: 1", "armed"),
        ("each: unit, not: Cannons", "armed"),
        ("count: Cannon, at most: 2", ""),
    ],
)
def test_a_rule_is_broken_by_just_the_lists_that_have_what_it_names(event, tmp_path, rule, illegal):
    reports = validate(tmp_path / "lists", rules=event(rule))
    verdicts = {name: report.legal for name, report in zip(sorted(LISTS), reports, strict=True)}
    assert verdicts == {name: name not in illegal.split() for name in LISTS}


@pytest.mark.parametrize(
    ("rule", "reason"),
    [("each: unit, count: unit, at most: 2", "write `each name`"), ("lacks: Tank, Lacks: Crown", "is given twice")],
)
def test_a_rule_that_cannot_work_as_written_is_refused(event, tmp_path, rule, reason):
    with pytest.raises(CatconvError, match=reason):
        validate(tmp_path / "lists", rules=event(rule))


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_the_report_counts_what_each_rule_touched(event, tmp_path, cli, jobs):
    rules = event(
        "each: unit, lacks: Tank", "lacks: Strider", "when: Raid, lacks: Tank", "each: unit, stat: Fuel, at most: 1"
    )
    text = cli("validate", tmp_path / "lists", "--rules", rules, "--jobs", jobs).out
    assert (
        "House rules:\n"
        "  H-1 (So): applied to 3 lists (7 units), broken by 1 list (2 units)\n"
        "  H-2 (So): applied to 3 lists (7 units), broken by 1 list (1 unit)\n"
        "  H-3 (So): applied to nothing\n"
        "  H-4 (So): applied to nothing\n"
    ) in text
    assert text.endswith("see the 2 warnings about the rules and waivers above\n")

    report = cli("validate", tmp_path / "lists", "--rules", rules, "--jobs", jobs, "--format", "json").json
    first = report["house_rules"][0]
    assert (first["applied_to"], first["broken_by"]) == ({"lists": 3, "units": 7}, {"lists": 1, "units": 2})
    warnings = [(each["code"], each["rule"], each["line"]) for each in report["event"]["findings"]]
    assert warnings == [("unused-rule", "H-3", 6), ("unused-rule", "H-4", 7)]


@pytest.mark.parametrize("form", ["text", "json", "csv", "github"])
def test_a_name_that_the_game_lacks_is_said_once_for_the_batch(event, tmp_path, cli, form):
    outcome = cli("validate", tmp_path / "lists", "--rules", event("lacks: Tnak"), "--format", form)
    assert outcome.status == 2
    assert outcome.out.count("Tnak") == 1
    assert outcome.out.count("not judged until the house rules are corrected") == 2


def test_a_stat_that_the_game_lacks_is_answered_with_those_that_it_has(event, tmp_path):
    reports = validate(tmp_path / "lists", rules=event("each: model, stat: Toughness, at most: 5"))
    assert [report.legal for report in reports] == [None, None, None]
    assert reports[0].findings[0].message.endswith("its stats are T, Fuel")

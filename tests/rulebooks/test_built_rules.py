"""How written rules stand in built files: as plain limits, or else out of sight until they are broken."""

import sys
from collections import defaultdict

import pytest
from lxml import etree

from catconv.bundled import GAMES
from catconv.engine.logic.modifiers import is_hidden
from catconv.findings import errors_in
from catconv.rulebooks.build import build, plan_build
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, by_the_apps, judged
from tests.rulebooks.conftest import BASE
from tests.rulebooks.many_rules import many_rules

APPS = ["newrecruit", "battlescribe"]


def roots_in(folder):
    return [etree.parse(file).getroot() for file in [*folder.glob("*.gst"), *folder.glob("*.cat")]]


def holders_of(folder, comment):
    """The tag and name of each element that has a constraint whose comment starts so."""
    found = []
    for root in roots_in(folder):
        for constraint in root.iter("{*}constraint"):
            if constraint.findtext("{*}comment", "").startswith(comment):
                holder = constraint.getparent().getparent()
                found.append(f"{constraint.get('type')} on {etree.QName(holder).localname} {holder.get('name')}")
    return found


def invalid_scopes(folder):
    """The queries whose scope is an entry, a group or a link that is not on any way up from them."""
    roots = roots_in(folder)
    links = defaultdict(list)
    options = set()
    for root in roots:
        for option in root.iter("{*}selectionEntry", "{*}selectionEntryGroup", "{*}entryLink"):
            options.add(option.get("id"))
            if option.get("targetId"):
                links[option.get("targetId")].append(option)

    def ids_above(element):
        ids = set()
        for each in element, *element.iterancestors():
            ids.add(each.get("id"))
            for link in links.get(each.get("id"), ()):
                ids |= ids_above(link)
        return ids

    queries = [query for root in roots for query in root.iterfind(".//*[@scope]") if query.get("scope") in options]
    return [etree.tostring(query) for query in queries if query.get("scope") not in ids_above(query)]


def notices_in_view(roster):
    names = []
    for selection in roster.below():
        for option in selection.offer.options:
            if option.entry.is_group and not option.members and not is_hidden(selection.group(option)):
                names.append(option.entry.name)
    return names


def on_built_files(path, folder, items, app=None):
    report, built = by_the_apps(folder, judged(load_rulebook(path), army(items)).roster, app)
    return errors_in(report.findings), built.roster


@pytest.mark.parametrize("app", APPS)
@pytest.mark.parametrize(
    ("rule", "holders", "keeping", "breaking"),
    [
        ("count: Gun, at most: 1", ["max on selectionEntry Gun"], "Gang: [Gun]", "2x Gang: [Gun]"),
        ("count: Gear, at most: 1", ["max on categoryEntry Gear"], "Chief: [Flag]", "Chief: [Boots], Gang: [Flag]"),
        ("has: Chief", ["min on categoryEntry Chief"], "Chief, Gang", "Gang"),
        ("each: force, points: Gang, at most: 13", ["max on selectionEntry Gang"], "Gang: [Gun]", "Gang: [2x Gun]"),
        ("each: Gang, has: Flag", ["min on entryLink Flag"], "Chief, Gang: [Flag]", "Chief: [Flag], Gang"),
        ("each: Chief, has: Gear", ["min on selectionEntryGroup Gear"], "Chief: [Boots]", "Chief"),
        ("each: {is: Gang, has: Gun}, lacks: Flag", ["max on entryLink Flag"], "Gang: [Flag]", "Gang: [Gun, Flag]"),
        (
            "each: Gang, count: Gun, at most: 1 per 3",
            ["max on selectionEntry Gun"],
            "Gang: [3x Thug, Gun]",
            "Gang: [Gun]",
        ),
        ("each: Gun, army: {has: Chief}", ["max on selectionEntry Gun"], "Chief, Gang: [Gun]", "Gang: [Gun]"),
        (
            "each: Chief, printed points: Gear, at most: 5",
            ["max on selectionEntryGroup Gear"],
            "Chief: [Boots]",
            "Chief: [Flag]",
        ),
        (
            "each: Gang, count: [Gun, Flag], at most: 2",
            ["max on selectionEntry Gun", "max on selectionEntry Flag"],
            "Gang: [Gun, Flag]",
            "Gang: [2x Gun, Flag]",
        ),
        # What is left for the Flag is below 0, which the apps read as no limit.
        (
            "each: Gang, count: [Gun, Flag], at most: 1",
            ["max on selectionEntry Gun", "max on selectionEntry Flag"],
            "Gang: [Flag]",
            "Gang: [2x Gun]",
        ),
    ],
)
def test_a_rule_is_a_plain_limit_on_what_it_counts(write, tmp_path, rule, holders, keeping, breaking, app):
    path, data = write(f"rules: [{{id: R, says: So it is, {rule}}}]"), tmp_path / "data"
    assert build(path, data).findings == ()
    assert sorted(holders_of(data, "Limit of the rulebook [R]")) == sorted(holders)
    assert holders_of(data, "Notice") == invalid_scopes(data) == []
    assert on_built_files(path, data, keeping, app)[0] == []
    assert {error.rule for error in on_built_files(path, data, breaking, app)[0]} == {"R"}


def test_a_finding_on_the_built_files_gives_the_numbers_and_the_rule(write, tmp_path):
    path = write("rules: [{id: R, says: Guns are rare, each: Gang, count: Gun, at most: 1}]")
    build(path, tmp_path / "data")
    (error,), _ = on_built_files(path, tmp_path / "data", "Gang: [2x Gun]")
    assert (error.rule, error.message) == ("R", "Army › Gang: 2× Gun, at most 1 allowed. Guns are rare")


def test_a_minimum_adds_nothing_to_a_list_that_breaks_it(cli, write, tmp_path):
    build(write("rules: [{id: R, says: Fly the flag, each: Gang, has: Flag}]"), tmp_path / "data")
    (tmp_path / "list.yaml").write_text(army("Gang"))
    (report,) = cli("validate", tmp_path / "list.yaml", "--data", tmp_path / "data", "--format", "json").json["rosters"]
    assert (report["legal"], report["costs"]) == (False, {"pts": 10})


@pytest.mark.parametrize("app", APPS)
def test_a_limit_on_a_shared_line_binds_only_the_units_of_its_rule(write, tmp_path, app):
    shared = BASE.replace("options: [Gear]", "options: [Kit]").replace("options: [Flag]", "options: [Kit]")
    more = "option sets: {Kit: [{choose: Gear, at most: 2}]}\nrules: [{id: R, says: So, each: Gang, lacks: Boots}]"
    path, data = write(more, shared), tmp_path / "data"
    build(path, data)
    assert on_built_files(path, data, "Chief: [Boots], Gang: [Flag]", app)[0] == []
    assert [error.rule for error in on_built_files(path, data, "Gang: [Boots]", app)[0]] == ["R"]


@pytest.mark.parametrize("app", APPS)
def test_so_many_models_may_pick_by_a_limit_on_their_picks(write, tmp_path, app):
    path, data = write(base=BASE.replace("replaces: Knife", "models: 1 per 3")), tmp_path / "data"
    build(path, data)
    assert holders_of(data, "Notice") == []
    assert on_built_files(path, data, "Gang: [6x Thug, 2x Gun]", app)[0] == []
    assert len(on_built_files(path, data, "Gang: [5x Thug, 2x Gun]", app)[0]) == 1


@pytest.mark.parametrize("app", APPS)
def test_what_no_limit_can_say_is_out_of_sight_until_it_is_broken(write, tmp_path, app):
    path = write("rules: [{id: R, says: Travel light, each: Gang, weights: {Gun: 2, Flag: 3}, at most: 4}]")
    build(path, tmp_path / "data")
    for items in "Gang", "Gang: [2x Gun]", "Gang: [Flag]":
        errors, roster = on_built_files(path, tmp_path / "data", items, app)
        assert errors == notices_in_view(roster) == []
    (error,), roster = on_built_files(path, tmp_path / "data", "Gang: [Gun, Flag]", app)
    assert (error.rule, error.message) == ("R", "Army › Gang: Travel light")
    assert notices_in_view(roster) == ["Breaks rule R: Travel light"]


@pytest.mark.parametrize(("game", "most"), [("sj-wargame", 15), ("starship-troopers", 15), ("drop-troopers", 20)])
def test_a_bundled_game_has_few_notices_and_no_scope_that_the_editor_refuses(game, most):
    assert invalid_scopes(GAMES / game) == []
    assert 0 < len(holders_of(GAMES / game, "Notice")) <= most


@pytest.mark.parametrize(
    "more",
    [
        "changes: [{of: {is: Chief, stat: Move, at least: 7}, price: +5}]",
        "rules: [{id: R, says: Few are fast, count: {is: model, stat: Move, at least: 7}, at most: 1}]",
    ],
)
def test_a_link_that_asks_for_its_own_stat_names_itself(write, tmp_path, more):
    build(write(more), tmp_path / "data")
    assert invalid_scopes(tmp_path / "data") == []


def calls_to_build(folder, size):
    """The number of function calls, of Python and of C, that compiling a book of so many units and rules takes."""
    (folder / "book.yaml").write_text(many_rules(size), encoding="utf-8")
    rulebook = load_rulebook(folder / "book.yaml")
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        plan = plan_build(rulebook, folder / "data")
    finally:
        sys.setprofile(None)
    assert plan.losses == []
    return calls


def test_five_times_the_units_and_rules_take_five_times_the_work(tmp_path):
    small, large = calls_to_build(tmp_path, 36), calls_to_build(tmp_path, 180)
    assert large < 5.2 * small


def test_an_option_goes_where_the_book_puts_it_though_its_rule_is_kept_only_by_a_later_line(cli, write, tmp_path):
    lines = "options: [{name: Spoils, choose: Gun, at most: 2}, {name: Spare, choose: Gun}, Gear]"
    rule = "rules: [{id: R, says: Spoils go with a flag, each: {is: Chief, lacks: Flag}, lacks: Spoils}]"
    build(write(rule, BASE.replace("options: [Gear]", lines)), tmp_path / "data")
    (tmp_path / "list.yaml").write_text(army("Chief: [2x Gun, Flag]"))
    assert cli("validate", tmp_path / "list.yaml", "--data", tmp_path / "data").status == 0


@pytest.mark.parametrize(("items", "rules"), [("Gang: [Gun]", []), ("Gang: [2x Gun]", ["R"])])
def test_a_roster_that_lists_a_notice_or_a_marker_of_earlier_files_keeps_its_verdict(
    cli, write, tmp_path, items, rules
):
    path = write("rules: [{id: R, says: One gun, count: Gun, at most: 1}]")
    build(path, tmp_path / "data")
    (tmp_path / "list.yaml").write_text(army(items))
    cli("convert", tmp_path / "list.yaml", tmp_path / "list.ros", "--rules", path)
    gone = '<category id="1" name="fix for R (One gun)" entryId="0a1b-2c3d-4e5f-6a7b" primary="false"/>'
    saved = (tmp_path / "list.ros").read_text(encoding="utf-8")
    assert "<categories>" in saved
    (tmp_path / "list.ros").write_text(saved.replace("<categories>", f"<categories>{gone}"), encoding="utf-8")
    (report,) = cli("validate", tmp_path / "list.ros", "--data", tmp_path / "data", "--format", "json").json["rosters"]
    assert [finding["rule"] for finding in report["findings"] if finding["severity"] == "error"] == rules


@pytest.mark.parametrize(
    ("talents", "is_broken"),
    [
        ("Suggestion, Ego War, Tremor", False),
        ("Ego War, Conceal, Id Sending, Warning: [Enhanced]", False),
        ("Rupture: [Enhanced], Tremor, Conceal, Id Sending", False),
        ("Rupture: [Enhanced], Warning: [Enhanced], Conceal, Id Sending", True),
        ("Suggestion, Ego War, Shield!", True),
    ],
)
def test_the_notice_of_an_allowance_shows_just_while_it_is_broken(talents, is_broken):
    text = army(f"Brain Bug: [{talents}]", "Arachnids", 2000)
    roster = judged(load_rulebook("starship-troopers"), text).roster
    report, built = by_the_apps(GAMES / "starship-troopers", roster)
    assert ("ST-24" in [finding.rule for finding in report.findings]) == is_broken
    assert any("ST-24" in name for name in notices_in_view(built.roster)) == is_broken

"""`--apply` changes the values that give a sheet's prices, and no price besides."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

import catconv
from catconv.formats.files.archives import zipped
from catconv.prices.report import as_prices_text
from catconv.sources import journal
from tests.builders import (
    Element,
    at_least,
    at_most,
    catalogue,
    cost,
    entry,
    for_every,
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

SKIRMISH = Path(__file__).parents[2] / "fixtures/skirmish/data"
IMPORTS = Element("catalogueLink", id="to-hire", targetId="For Hire", importRootEntries=True)
IN_THE_SOUTH = when("instanceOf", 1, "South", scope="primary-catalogue")


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def apply(data, tmp_path):
    def apply(*rows, header="name,models,copy,pts", to=data):
        sheet = tmp_path / "prices.csv"
        sheet.write_text("\n".join([header, *rows]), encoding="utf-8")
        return catconv.check_prices(to, sheet, apply=True)

    return apply


def north(data, *entries):
    write_game(data, system(), catalogue("North", *entries))


def allies(data, ogre):
    hired = catalogue("For Hire", ogre, library=True)
    write_game(data, system(), catalogue("North", IMPORTS), catalogue("South", IMPORTS), hired)


def soldiers(pts=10, least=2, most=4):
    return model("Soldier", at_least(least), at_most(most), pts=pts)


def with_at_least(models):
    return when("atLeast", models, "model", scope="self")


def moved(report):
    return sorted((change.old, change.new) for change in report.applied)


def sizes(data, name, faction="North"):
    [found] = catconv.list_units(data, catalogues=faction, names=name).units
    return {models: costs.get("pts", 0) for models, costs in found.sizes.items()}


def why(report):
    return [finding.message.partition("; ")[2] for finding in report.findings]


def line_of(data, text):
    """The line on which the first object opens that has this text on its second."""
    lines = (data / "North.json").read_text().splitlines()
    return next(number for number, line in enumerate(lines) if text in line)


def test_a_price_for_each_model_changes_and_the_other_sizes_follow(data, apply):
    north(data, unit("Squad", soldiers(), pts=0))
    assert moved(apply("Squad,3,,36")) == [(10, 12)]
    assert sizes(data, "Squad") == {2: 24, 3: 36, 4: 48}


def test_the_unit_and_its_models_both_change_when_the_rows_need_it(data, apply):
    north(data, unit("Squad", soldiers(), pts=30))
    assert moved(apply("Squad,2,,45", "Squad,4,,69")) == [(10, 12), (30, 21)]


def test_a_price_that_is_set_by_size_changes_alone(data, apply):
    north(data, unit("Squad", soldiers(0), modifier("set", "pts", 90, with_at_least(3)), pts=50))
    assert moved(apply("Squad,4,,95")) == [(90, 95)]
    assert sizes(data, "Squad") == {2: 50, 3: 95, 4: 95}


def test_a_repeated_increment_counts_as_often_as_it_applies(data, apply):
    north(data, unit("Squad", soldiers(0), modifier("increment", "pts", 5, for_every(1, "model", "self")), pts=10))
    assert moved(apply("Squad,2,,24", "Squad,4,,38")) == [(5, 7)]


def test_a_factor_stays_and_the_cost_under_it_changes(data, apply):
    north(data, unit("Squad", soldiers(0), modifier("multiply", "pts", 2, with_at_least(4)), pts=50))
    assert moved(apply("Squad,4,,120")) == [(50, 60)]


def test_what_later_copies_add_may_become_nothing(data, apply):
    north(data, model("Tank", modifier("increment", "pts", 10, when("atLeast", 3, "Tank", scope="force")), pts=100))
    assert moved(apply("Tank,,1,115", "Tank,,3,115")) == [(10, 0), (100, 115)]


def test_a_row_for_a_later_copy_leaves_the_first_alone(data, apply):
    north(data, model("Tank", modifier("increment", "pts", 10, when("atLeast", 3, "Tank", scope="force")), pts=100))
    assert moved(apply("Tank,,3,120")) == [(10, 20)]


def test_the_cost_on_a_link_changes_and_not_that_of_its_target(data, apply):
    north(data, in_shared(model("Tank", pts=100)), link("Tank", cost(80)))
    assert moved(apply("Tank,,,85")) == [(80, 85)]


def test_models_of_one_cost_change_together_and_wargear_never(data, apply):
    rifle = entry("Rifle", at_least(1), at_most(1), pts=10)
    kinds = [model("Soldier", rifle, pts=10), model("Gunner", pts=10), model("Medic", pts=25)]
    north(data, unit("Squad", group("Models", at_least(2), at_most(2), *kinds, defaultSelectionEntryId="Soldier")))
    assert moved(apply("Squad,2,,44")) == [(10, 12), (10, 12)]
    [models] = catconv.list_units(data).units[0].options
    assert {option.name: option.costs["pts"] for option in models.options} == {"Soldier": 12, "Gunner": 12, "Medic": 25}
    assert models.options[0].options[0].costs == {"pts": 10}


def test_a_unit_whose_wargear_has_its_whole_price_is_left(data, apply):
    north(data, model("Tank", entry("Gun", at_least(1), at_most(1), pts=40)))
    line = line_of(data, '"id": "Tank"')
    assert why(apply("Tank,,,45")) == [
        f"the unit and its models have no cost in pts; add one of 5 to the entry at North.json:{line}"
    ]


@pytest.mark.parametrize(("pts", "expected"), [(0, [(80, 70)]), (5, [])])
def test_an_upgrade_named_like_the_unit_carries_its_price_if_nothing_else_does(data, apply, pts, expected):
    north(data, unit("Raiders", entry("10 Raiders", at_least(1), at_most(1), pts=80), pts=pts))
    assert moved(apply("Raiders,,,70")) == expected


def test_rows_that_no_price_for_each_model_gives_are_left_and_others_applied(data, apply):
    north(data, unit("Squad", soldiers(), pts=0), model("Tank", pts=100))
    report = apply("Squad,2,,22", "Squad,3,,35", "Squad,4,,44", "Tank,,,90")
    assert moved(report) == [(100, 90)]
    assert [finding.line for finding in report.findings] == [2, 3, 4]


def test_a_finding_names_the_row_that_is_out_of_line(data, apply):
    north(data, unit("Squad", soldiers(), pts=0))
    report = apply("Squad,2,,22", "Squad,3,,33", "Squad,4,,46")
    assert "also prices 4 models, for which line 4 says 46" in why(report)[0]
    assert "add a modifier that increments pts by 2 for 4 models" in why(report)[0]


def test_the_rows_of_a_unit_that_can_be_met_are_though_another_cannot(data, apply):
    north(data, unit("Squad", soldiers(0), modifier("set", "pts", 90, with_at_least(3)), pts=50))
    report = apply("Squad,2,,55", "Squad,3,,90", "Squad,4,,100")
    assert moved(report) == [(50, 55)]
    [reason] = why(report)
    assert "also prices 3 models, for which line 3 says 90" in reason
    assert "add a modifier that increments pts by 10 for 4 models to the entry at North.json:" in reason


@pytest.mark.parametrize("row", ["Squad,3,,29", "Squad,2,,19"])
def test_no_cost_becomes_negative_and_no_size_a_fraction(data, apply, row):
    north(data, unit("Squad", soldiers(), pts=0))
    report = apply(row)
    assert moved(report) == []
    assert "add a modifier that decrements pts by 1" in why(report)[0]


def test_a_negative_price_is_written_only_where_the_data_has_one(data, apply):
    north(data, model("Hero", pts=50), model("Coward", pts=-5))
    report = apply("Hero,,,-10", "Coward,,,-10")
    assert moved(report) == [(-5, -10)]
    assert [(finding.line, finding.message) for finding in report.findings] == [
        (2, "Hero: in the column 'pts', '-10' is negative, and the data's price of 50 is not")
    ]


def test_equal_changes_on_one_line_are_each_counted(data, apply):
    north(data, model("Hero", pts=50), model("Sage", pts=50))
    [file] = data.glob("North.*")
    file.write_bytes(file.read_bytes().replace(b"\n", b" "))
    assert f"{file}: 2 values changed" in as_prices_text(apply("Hero,,,60", "Sage,,,60"))


def test_a_shared_model_changes_only_if_the_sheet_asks_it_of_all(data, apply):
    one = (at_least(1), at_most(1))
    guards = [unit(name, link("Guard", *one, id=f"in-{name}")) for name in ("Watch", "Escort")]
    north(data, in_shared(model("Guard", pts=20)), *guards)
    assert "is shared with Escort of North" in why(apply("Watch,,,25"))[0]
    assert moved(apply("Watch,,,25", "Escort,,,30")) == []
    report = apply("Watch,,,25", "Escort,,,25")
    assert sorted((change.name, change.new) for change in report.applied) == [("Escort", 25), ("Watch", 25)]


@pytest.mark.parametrize(("override", "expected"), [([], []), ([cost(30)], [(30, 35)])])
def test_a_unit_that_is_an_option_of_another_stays_unless_that_has_its_own_cost(data, apply, override, expected):
    ride = link("Cart", at_most(1), *override, id="ride")
    north(data, in_shared(model("Cart", pts=30)), link("Cart"), model("Captain", ride, pts=60))
    assert moved(apply("Cart,1,,35")) == expected


def test_a_faction_with_the_same_prices_follows(data, apply):
    allies(data, model("Ogre", pts=50))
    apply("North,Ogre,55", header="catalogue,name,pts")
    assert sizes(data, "Ogre", "South") == {1: 55}


@pytest.mark.parametrize(
    ("rule", "row", "expected"),
    [
        (("set", "pts", 60), "South,Ogre,65", [(60, 65)]),
        (("set", "pts", 60), "North,Ogre,55", [(50, 55)]),
        (("increment", "pts", 10), "South,Ogre,65", [(10, 15)]),
        (("increment", "pts", 10), "North,Ogre,55", [(10, 5), (50, 55)]),
        (("multiply", "pts", 2), "North,Ogre,55", []),
    ],
)
def test_a_faction_with_other_prices_keeps_them(data, apply, rule, row, expected):
    allies(data, model("Ogre", modifier(*rule, IN_THE_SOUTH), pts=50))
    assert moved(apply(row, header="catalogue,name,pts")) == expected


def test_nothing_is_written_for_a_unit_whose_rows_disagree(data, apply):
    north(data, unit("Squad", soldiers(0), modifier("set", "pts", 90, with_at_least(3)), pts=50))
    assert moved(apply("Squad,2,,55", "Squad,2,,60", "Squad,4,,95")) == []


def test_a_change_that_the_engine_does_not_bear_out_is_not_made(data, apply):
    north(data, model("Tank", modifier("ceil", "pts", 105), pts=100), model("Cart", pts=30))
    report = apply("Tank,,,110", "Cart,,,35")
    assert moved(report) == [(30, 35)]
    assert "would put this unit at a price that the sheet does not give" in why(report)[0]


def test_only_the_value_and_the_revision_change_and_only_once(data, apply):
    shutil.copytree(SKIRMISH, data)
    file = data / "wardens.cat"
    file.write_bytes(file.read_bytes().replace(b'value="110"', b"value = '110.0'").replace(b"\n", b"\r\n"))
    before = file.read_bytes()
    assert moved(apply("Strider,,,100")) == [(110, 100)]
    after = file.read_bytes()
    revision = int(catconv.load(SKIRMISH / "wardens.cat").root.get("revision"))
    raised = before.replace(b' revision="%d"' % revision, b' revision="%d"' % (revision + 1), 1)
    assert after == raised.replace(b"'110.0'", b"'100.0'")
    assert (moved(apply("Strider,,,100")), file.read_bytes()) == ([], after)


def test_a_file_of_an_old_version_keeps_its_old_words(data, apply):
    shutil.copytree(SKIRMISH, data)
    file = data / "wardens.cat"
    old = re.sub(rb"(<cost [^>]*)typeId", rb"\1costTypeId", file.read_bytes())
    file.write_bytes(old.replace(b'battleScribeVersion="2.03"', b'battleScribeVersion="2.01"'))
    assert moved(apply("Strider,,,100")) == [(110, 100)]
    assert file.read_bytes().count(b"costTypeId") == old.count(b"costTypeId") > 0


def test_a_file_of_one_line_has_the_right_one_of_its_equal_costs_changed(data, apply):
    north(data, model("Tank", pts=100), model('Gun {"big"}', pts=100), model("Cart", pts=100))
    file = data / "North.json"
    file.write_text(json.dumps(json.loads(file.read_text())))
    apply("Cart,,,7.5")
    entries = json.loads(file.read_text())["catalogue"]["selectionEntries"]
    assert [each["costs"][0]["value"] for each in entries] == [100, 100, 7.5]


def test_an_archive_is_changed_in_place(tmp_path, apply):
    archive = tmp_path / "game.zip"
    files = {f"main/{path.name}": path.read_bytes() for path in SKIRMISH.iterdir()}
    archive.write_bytes(zipped({**files, "main/notes.txt": b"Bring dice."}))
    apply("Strider,,,100", to=archive)
    assert sizes(archive, "Strider", "Wardens") == {1: 100}
    with zipfile.ZipFile(archive) as changed:
        assert changed.read("main/notes.txt") == b"Bring dice."


def test_files_in_several_folders_all_change_or_none(data, apply, monkeypatch):
    north(data, model("Tank", pts=100))
    write_game(data / "more", catalogue("South", model("Cart", pts=30)))
    rename = journal._rename
    renamed = []

    def fail_the_second(source, target):
        renamed.append(target)
        if len(renamed) == 2:
            raise catconv.CatconvError("cannot be replaced", str(target))
        rename(source, target)

    for order in ("Tank,,,90", "Cart,,,35"), ("Cart,,,35", "Tank,,,90"):
        renamed.clear()
        with monkeypatch.context() as patch, pytest.raises(catconv.CatconvError):
            patch.setattr(journal, "_rename", fail_the_second)
            apply(*order)
        assert (sizes(data, "Tank"), sizes(data, "Cart", "South")) == ({1: 100}, {1: 30})
    assert moved(apply("Tank,,,90", "Cart,,,35")) == [(30, 35), (100, 90)]

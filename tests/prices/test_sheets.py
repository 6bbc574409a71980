"""A sheet's rows are held against the data, however a spreadsheet saved them."""

import openpyxl
import pytest

import catconv
from catconv.formats import limits
from tests.builders import (
    Element,
    at_least,
    at_most,
    catalogue,
    cost,
    model,
    modifier,
    system,
    unit,
    when,
    write_game,
)


@pytest.fixture
def data(tmp_path):
    soldier = model("Soldier", at_least(2), at_most(4), pts=10)
    discount = modifier("set", "pts", 40, when("instanceOf", 1, "South", scope="primary-catalogue"))
    surcharge = modifier("increment", "pts", 5, when("atLeast", 3, "Tank", scope="force"))
    imports = Element("catalogueLink", id="to-hire", targetId="For Hire", importRootEntries=True)
    north = [unit("Squad", soldier), model("Tank", surcharge, cost(3, "PL"), pts=100), model("Héros", pts=1125)]
    twins = [model("Scout", id="scout-a", pts=5), model("Scout", id="scout-b", pts=6)]
    return write_game(
        tmp_path / "data",
        system(Element("costType", id="PL", name=" PL")),
        catalogue("North", *north, *twins, imports),
        catalogue("South", model("=Żmija;-x ##[y]", pts=1.125), model("-Squad", pts=-5), imports),
        catalogue("For Hire", model("Ogre", discount, pts=50), library=True),
    )


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "prices.csv"


@pytest.fixture
def check(data, sheet):
    def check(content):
        sheet.write_bytes(content.encode() if isinstance(content, str) else content)
        return catconv.check_prices(data, sheet)

    return check


def said(report):
    return [(finding.line, finding.message) for finding in report.findings]


def asked(report):
    return [(price.name, price.models, price.cost, price.new) for price in report.prices]


def test_only_a_row_whose_price_differs_has_an_error(check):
    report = check("name,models,pts\nSquad,2,20\nSquad,3,33\n")
    assert said(report) == [(3, "Squad, 3 models: 30 pts in the data, 33 in the sheet")]


@pytest.mark.parametrize(
    "content",
    [
        "name;models;pts\r\nHéros;1;7,5\r\n".encode("utf-8-sig"),
        "name\tmodels\tpts\r\nHéros\t1\t7.5\r\n".encode("utf-16"),
        "sep=;\r\nname;models;pts\r\nHéros;1;7,5\r\n".encode("cp1252"),
        'Unit, January;;\n;;\n\n UNIT ;Models;PTS\n;;\nHÉROS\xa0;1.0;"7,50 pts"\n',
        'pts,notes,name\r"7,5",,He\u0301ros\r',
        "name,pts\nname,pts\nHéros,'7.5 points\n",
        "```csv\nname,pts\nHéros,7.5\n\u200b\n```\n",
    ],
)
def test_a_sheet_is_read_as_spreadsheets_save_it(check, content):
    report = check(content)
    assert asked(report) == [("Héros", 1, "pts", 7.5)]
    assert report.rows == 1


def test_a_line_is_that_of_the_file_after_a_cell_of_several_lines(check):
    report = check('name,pts,notes\nTank,100,"one\ntwo"\n\nOgre,1,\n')
    assert said(report) == [(5, "Ogre: 50 pts in the data, 1 in the sheet")]


def test_a_workbook_is_read_from_its_one_sheet_of_units(data, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    table = book.create_sheet("New")
    for row in ["Spring"], ["name", "models", "pts"], ["Squad", 2, 25 * 1.1]:
        table.append(row)
    book.save(tmp_path / "prices.xlsx")
    report = catconv.check_prices(data, tmp_path / "prices.xlsx")
    assert said(report) == [(3, "Squad, 2 models: 20 pts in the data, 27.5 in the sheet")]

    book.create_sheet("Old").append(["name", "pts"])
    book.save(tmp_path / "prices.xlsx")
    with pytest.raises(catconv.CatconvError, match=r"several sheets of units \('New', 'Old'\)"):
        catconv.check_prices(data, tmp_path / "prices.xlsx")


@pytest.mark.parametrize("flags", [[], ["--details"], ["--catalogue", "North", "--catalogue", "South"]])
def test_what_units_writes_is_a_sheet_with_no_fault(cli, data, check, flags):
    report = check(cli("units", data, "--format", "csv", *flags).out)
    assert said(report) == []
    assert {"=Żmija;-x ##[y]", "-Squad", "Scout", "Ogre"} < {price.name for price in report.prices}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Tanks,,,,,1", "no unit is called 'Tanks'; did you mean 'Tank'?"),
        ("Heros,,,,,1", "no unit is called 'Heros'; did you mean 'Héros'?"),
        (",,,,,1", "the row names no unit"),
        ("Tank,,,South,,1", "no unit of South is called 'Tank'"),
        ("Tank,,,Nort,,1", "Tank: no catalogue is called 'Nort'; did you mean 'North'?"),
        ("Scout,,,,,1", "2 units are called 'Scout'; say which in a column `id`: scout-a, scout-b"),
        ("Tank,,,,scout-a,1", "no unit called 'Tank' has the id 'scout-a', only Tank"),
        ("Squad,,,,,1", "Squad has 2-4 models; say which in a column `models`"),
        ("Squad,5,,,,1", "Squad has 2-4 models, not 5"),
        ("Squad,2-4,,,,1", "Squad: in the column 'models', '2-4' is no whole number"),
        ("Tank,,0,,,1", "Tank: `copy` is 0, and must be from 1 to 30"),
        ("Tank,,31,,,1", "Tank: `copy` is 31, and must be from 1 to 30"),
        ("Tank,,,,,#REF!", "Tank: in the column 'pts', '#REF!' is not a number"),
        ("Tank,,,,,pts", "Tank: in the column 'pts', 'pts' is not a number"),
        ("Tank,,,,,3 PL", "Tank: in the column 'pts', '3 PL' is not a number"),
        ("Tank,,,,,7,5", "Tank: in the column 'pts', the price may be '7,5', as the row is a cell too long; quote it"),
    ],
)
def test_a_row_that_does_not_fit_says_why_and_asks_for_nothing(check, row, message):
    report = check(f"name,models,copy,catalogue,id,pts\n{row}\n")
    assert said(report) == [(2, message)]
    assert report.prices == []


def test_what_units_writes_for_a_game_without_prices_is_a_sheet_too(cli, tmp_path, sheet):
    free = write_game(tmp_path / "free", system(), catalogue("North", model("Scout")))
    sheet.write_text(cli("units", free, "--format", "csv").out, encoding="utf-8")
    assert cli("prices", free, sheet).out == "1 row: 1 with no price\n"


def test_an_id_tells_units_of_one_name_apart(check):
    assert said(check("name,id,pts\nScout,scout-a,5\nScout,scout-b,6\n")) == []


def test_a_faction_has_its_own_price_and_a_library_that_of_plain_units(check):
    report = check("catalogue,name,pts\nsouth,Ogre,40\nNorth,Ogre,50\nFor Hire,Ogre,50\n,Ogre,50\n")
    assert said(report) == []


def test_a_copy_is_priced_as_the_last_of_so_many(check):
    assert said(check("name,copy,pts\nTank,,100\nTank,2,100\nTank,3,105\nTank,30,105\n")) == []


def test_an_empty_price_is_not_checked_and_a_cost_that_the_unit_lacks_is_zero(check):
    report = check("name,pts,pl\nTank,,3 PL\nOgre,,0\nHéros,,2 pts\n")
    assert asked(report) == [("Tank", 1, "PL", 3), ("Ogre", 1, "PL", 0)]
    assert said(report) == [(4, "Héros: in the column 'pl', '2 pts' is not a number")]


def test_a_price_that_reads_in_two_ways_is_taken_only_if_one_is_the_datas(check):
    assert said(check("name;pts\nHéros;1.125\n")) == []
    assert asked(check("name;pts\nHéros;1.250\n")) == [("Héros", 1, "pts", 1250)]
    report = check("name;pts\nHéros;1.135\n")
    assert "can be read in two ways" in report.findings[0].message
    assert report.prices == []


def test_rows_that_contradict_each_other_name_each_other(check):
    report = check("name,catalogue,pts\nTank,,90\nTank,North,95\n")
    assert said(report) == [
        (2, "Tank: 100 pts in the data, 90 in the sheet; line 3 says 95"),
        (3, "Tank: 100 pts in the data, 95 in the sheet; line 2 says 90"),
    ]


def test_a_misspelt_heading_gets_a_warning(check):
    report = check("name,pts,catalog,notes\nTank,100,North,new\n")
    assert said(report) == [(1, "the column 'catalog' is ignored; did you mean 'catalogue'?")]
    assert report.findings[0].severity == "warning"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "has no column `name` or `unit`"),
        ("models,pts\n1,100\n", "has no column `name` or `unit`"),
        ("name,price\nTank,100\n", ":1: has no column of prices; its heading must be 'pts' or 'PL'"),
        ("name,pts,Pts\nTank,100,90\n", ":1: has two columns called 'Pts'"),
        ("name,pts,pts\nTank,100,90\n", ":1: has two columns called 'pts'"),
        ('name,pts,notes\nTank,100,"new\nOgre,1\n', ":2: has a quotation mark in this row that is never closed"),
    ],
)
def test_a_sheet_that_cannot_be_read_is_refused(cli, data, sheet, content, reason):
    sheet.write_text(content)
    outcome = cli("prices", data, sheet)
    assert outcome.status == 2
    assert reason in outcome.err


def test_a_sheet_of_too_many_rows_is_refused(check, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PRICE_ROWS", 2)
    assert check("name,pts\n" + "Tank,100\n" * 2).rows == 2
    with pytest.raises(catconv.CatconvError, match="limit of 2 rows"):
        check("name,pts\n" + "Tank,100\n" * 3)


def test_a_sheet_of_too_many_columns_is_refused(check):
    assert check("name,pts" + "," * 16_382).findings == []
    with pytest.raises(catconv.CatconvError, match="limit of 16,384 columns"):
        check("name,pts" + "," * 16_383)


def test_data_with_a_file_that_cannot_be_read_is_refused(data, check):
    (data / "East.cat").write_text("<catalogue")
    with pytest.raises(catconv.CatconvError, match=r"East\.cat"):
        check("name,pts\nTank,100\n")


@pytest.mark.parametrize(
    ("prices", "row"),
    [
        ((24, 36, 48), "2-4   Squad  2-4     10 pts a model  12 pts a model  +2"),
        ((24, 36, 40), "2-3   Squad  2-3     10 pts a model  12 pts a model  +2"),
        ((24, 35, 48), "2     Squad  2       20 pts  24 pts  +4"),
    ],
)
def test_sizes_at_one_price_for_each_model_share_a_row_of_the_text(cli, data, sheet, prices, row):
    sheet.write_text("name,models,pts\nSquad,2,{}\nSquad,3,{}\nSquad,4,{}\n".format(*prices))
    assert cli("prices", data, sheet).out.splitlines()[2] == row


def test_the_text_has_what_was_applied_and_under_each_error_its_reason(cli, data, sheet, monkeypatch):
    monkeypatch.chdir(sheet.parent)
    sheet.write_text("name,models,pts\nSquad,2,22\nSquad,2,20\nHéros,1,90\n", encoding="utf-8")
    lines = cli("prices", data.name, sheet.name, "--apply").out.replace("\\", "/").splitlines()
    assert lines[2:] == [
        "4     Héros  1       1125 pts  90 pts  -1035",
        "",
        "data/North.json: 1 value changed",
        "",
        "prices.csv:2: error: Squad, 2 models: 20 pts in the data, 22 in the sheet [contradiction]",
        "    line 3 says 20",
        "",
        "3 rows: 1 as in the data, 1 applied, 1 with an error",
    ]


def test_the_text_has_a_table_of_the_differences_and_then_the_other_errors(cli, data, sheet, monkeypatch):
    monkeypatch.chdir(sheet.parent)
    sheet.write_text("name,models,pts\nSquad,2,20\nSquad,3,35\nSquad,4,35\nOgre,1,\nTang,1,5\n")
    outcome = cli("prices", data, sheet.name)
    assert outcome.status == 1
    assert outcome.out.splitlines() == [
        "Line  Unit   Models  Data    Sheet   Change",
        "----  -----  ------  ------  ------  ------",
        "3     Squad  3       30 pts  35 pts  +5",
        "4            4       40 pts  35 pts  -5",
        "",
        "prices.csv:6: error: no unit is called 'Tang'; did you mean 'Tank'? [unknown-unit]",
        "",
        "5 rows: 1 as in the data, 3 with an error, 1 with no price",
    ]

"""A small file that is past a limit is refused by name, and the rest of its batch is judged."""

import os
import re
import shutil
from pathlib import Path

import pytest

import catconv
from catconv import exact
from catconv.errors import CatconvError, LimitError
from catconv.formats import limits
from catconv.formats.files.archives import zipped
from catconv.formats.reader import parse_document, read_file

SYSTEM = """<gameSystem id="g" name="Skirmish" revision="1" battleScribeVersion="2.03">
<costTypes><costType id="pts" name="pts"/></costTypes>
<forceEntries><forceEntry id="band" name="Band"/></forceEntries></gameSystem>"""
FORCE = '<force id="f" name="Band" entryId="band" catalogueId="c" catalogueName="{}">{}</force>'
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs pipes, devices and links")


def catalogue(name="Wardens", cost="10", inside=""):
    return f"""<catalogue id="c" name="{name}" revision="1" battleScribeVersion="2.03" gameSystemId="g">
    <selectionEntries><selectionEntry id="guard" name="Guard" type="unit">{inside}
    <costs><cost name="pts" typeId="pts" value="{cost}"/></costs></selectionEntry></selectionEntries></catalogue>"""


def export(number=1, forces=1, faction="Wardens"):
    guard = f'<selections><selection id="s" name="Guard" entryId="guard" number="{number}"/></selections>'
    inside = FORCE.format(faction, guard) * forces
    return f'<roster id="r" name="R" battleScribeVersion="2.03" gameSystemId="g"><forces>{inside}</forces></roster>'


def save(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def messages(name, data="data"):
    (report,) = catconv.validate([name], data=data)
    return [finding.message for finding in report.findings]


@pytest.fixture(autouse=True)
def _game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("data/skirmish.gst", SYSTEM)
    save("data/wardens.cat", catalogue())


def test_the_table_of_the_manual_has_the_limits_of_the_code():
    page = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    table = re.search(r"## Limits\n[^|]*((?:\|.*\n)+)", page)[1]
    units = {"": 1, " MiB": 1 << 20, " GiB": 1 << 30}
    stated = []
    for digits, unit in re.findall(r"(\d+(?:,\d{3})*)( [MG]iB)?", table.replace("2 in an exponent", "")):
        stated.append(int(digits.replace(",", "")) * units[unit])
    in_code = [value for name, value in vars(limits).items() if name.startswith("MAX_")]
    assert sorted(stated) == sorted([*in_code, exact.MAX_DIGITS])


@pytest.mark.parametrize(
    ("start", "part", "times", "limit"),
    [
        (b"<roster>", b"<a/>", 1_000_001, "1,000,000 elements"),
        (b"<roster>", b'<a b="" c="" d=""/>', 700_000, "2,000,000 attributes"),
        (b'{"roster":{"a":[', b"{},", 1_000_001, "1,000,000 elements"),
        (b'{"roster":{"a":[', b"1,", 2_000_001, "2,000,000 attributes or values"),
        (b"formatVersion: 1\nroster:\n", b"- 1\n", 1_000_001, "1,000,000 elements"),
    ],
)
def test_a_file_of_very_many_parts_is_refused_unparsed(start, part, times, limit):
    with pytest.raises(LimitError, match=limit):
        parse_document(start + part * times, "army.ros")


def test_a_small_zip_of_a_large_file_is_refused_unpacked():
    assert parse_document(zipped({"a.ros": b"<roster/>".ljust(4 << 20)}), "a.rosz").kind == "roster"
    with pytest.raises(LimitError, match="100 times its packed size"):
        parse_document(zipped({"a.ros": b"<roster/>".ljust(5 << 20)}), "a.rosz")


def test_an_export_may_have_a_thousand_forces():
    assert messages(save("a.ros", export(forces=1000))) == []
    assert messages(save("a.ros", export(forces=1001))) == ["has more than the limit of 1,000 forces"]


@pytest.mark.parametrize("data", ["data", None])
def test_a_huge_number_is_refused_with_or_without_data(data):
    refusal = "has more of 'Guard' than the limit of 100,000 for one count"
    assert refusal not in messages(save("lists/a.ros", export(100_000)), data)
    assert messages(save("lists/a.ros", export(100_001)), data) == [refusal]


@pytest.mark.parametrize(
    ("item", "limit"),
    [
        ("Guard: [100001x Rifle]", "has a count past the limit of 100,000"),
        ("Guard x" + "9" * 30, "has a count past the limit of 100,000"),
        ("1001x Band", "the roster has more than the limit of 1,000 forces"),
    ],
)
def test_a_huge_count_in_a_list_is_refused(item, limit):
    assert messages(save("a.yaml", f"faction: Wardens\narmy:\n  - {item}\n")) == [limit]


def test_a_cost_of_too_many_digits_is_not_taken_for_nothing():
    save("data/wardens.cat", catalogue(cost="1e999"))
    (message,) = messages(save("a.ros", export()))
    assert "wardens.cat:3: has a value past the limit of 40 digits" in message
    assert messages(save("a.yaml", "faction: Wardens\narmy: [Guard]\n")) == [message]


@pytest.mark.parametrize(
    ("amount", "limit"),
    [
        (1_000_000_000, "the roster has more than the limit of 100,000 selections"),
        (2_000, "starts with more than the limit of 2,000 selections"),
    ],
)
def test_a_huge_default_amount_is_refused_by_units(amount, limit):
    knife = '<selectionEntries><selectionEntry id="k" name="Knife" type="upgrade"/></selectionEntries>'
    model = f'<selectionEntry id="m" name="Man" type="model" defaultAmount="{amount}">{knife}</selectionEntry>'
    save("data/wardens.cat", catalogue(inside=f"<selectionEntries>{model}</selectionEntries>"))
    (error,) = catconv.list_units("data").errors
    assert error.reason == f"Guard: {limit}"


@posix_only
def test_what_is_no_file_gets_a_row_and_the_rest_is_judged(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PIPE_SECONDS", 0)
    save("lists/a.ros", export())
    os.mkfifo("lists/pipe.ros")
    for name, target in {"loop.ros": "loop.ros", "zero.ros": "/dev/zero", "here": ".", "up": ".."}.items():
        Path("lists", name).symlink_to(target)
    reports = catconv.validate(["lists"], rules=save("event.yaml", "rulebook: 1\nname: Open\ndata: data\n"))
    verdicts = [(Path(report.file).name, report.legal) for report in reports]
    assert verdicts == [("a.ros", True), ("loop.ros", None), ("pipe.ros", None), ("zero.ros", None), ("up", None)]


@posix_only
def test_a_device_is_refused_but_the_null_device_is_empty():
    assert read_file(os.devnull) == b""
    with pytest.raises(CatconvError, match="is a device"):
        read_file("/dev/zero")


def test_a_faction_with_the_id_of_another_is_named_by_every_command():
    save("data/wildlings.cat", catalogue("Wildlings"))
    clash = "'Wildlings' has the same id as 'Wardens' (wardens.cat), which counts instead; give each its own id"
    assert [error.reason for error in catconv.list_units("data").errors] == [clash]
    assert "wildlings.cat" in catconv.sync("data", "synced").files

    lists = {
        "hidden.ros": export(faction="Wildlings"),
        "hidden.yaml": "faction: Wildlings\narmy: [Guard]\n",
        "hidden.txt": "+ FACTION KEYWORD: Wildlings\n\n1x Guard (10 pts)\n",
        "other.ros": export(),
    }
    reports = catconv.validate([save(name, text) for name, text in lists.items()], data="data")
    assert [report.legal for report in reports] == [None, None, None, True]
    for report in reports:
        assert any(clash in finding.message for finding in report.findings)


def test_a_copy_of_a_faction_is_left_out_in_silence():
    shutil.copy("data/wardens.cat", "data/wardens (1).cat")
    assert catconv.list_units("data").errors == []

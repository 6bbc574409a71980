import io
import json
import sys
import zipfile

import pytest

from catconv.conversion.run import convert
from catconv.errors import CatconvError
from catconv.formats.document import Form
from catconv.formats.reader import load
from catconv.sources.storage import save
from tests import builders
from tests.formats.samples import CATALOGUE, NEW_RECRUIT, archive, changed_lines, xml

SYSTEM = xml("", "gameSystem")
LIST = "army:\n  - Army:\n      - Scout\n"


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def game(folder, price):
    return builders.write_game(
        folder, builders.system(), builders.catalogue("Wardens", builders.unit("Scout", pts=price))
    )


@pytest.mark.parametrize(
    ("arguments", "start", "form"),
    [
        (["b.cat"], b"<?xml", Form.XML),
        (["b.CATZ"], b"PK", Form.XML),
        (["b.json"], b'{\n  "formatVersion": 1', Form.NORMALIZED),
        (["b.yml"], b"formatVersion: 1", Form.NORMALIZED),
        (["b.json", "--to", "newrecruit"], b'{\n  "catalogue"', Form.NEW_RECRUIT),
        (["b.data", "--to", "xml"], b"<?xml", Form.XML),
    ],
)
def test_the_name_decides_the_form_unless_one_is_given(arguments, start, form, files, cli, tmp_path):
    files({"a.json": NEW_RECRUIT})
    assert cli("convert", "a.json", *arguments) == (0, f"Wrote {arguments[0]}\n", "")
    assert (tmp_path / arguments[0]).read_bytes().startswith(start)
    assert load(arguments[0]).form is form


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a.cat", "b.data"], "b.data: has a name that stands for no form"),
        (["a.cat", "b.txt"], "a.cat: is not a roster"),
        (["a.cat", "b.cat", "--data", "."], "a.cat: is not a roster"),
        (["a.cat", "b.gstz"], "b.gstz: is a name for a game system, but a.cat is a catalogue"),
        (["a.cat", "-"], "say with --to"),
        (["a.cat", "b", "--to", "xml", "--yaml"], "--yaml is only for"),
        (["gone.cat", "b.json"], "gone.cat: cannot be read"),
        ([".", "b.json"], "b.json: names one file"),
        ([".", "b", "--to", "text"], "has no roster to convert"),
        (["a.cat", "a.cat/b.json"], "cannot be written"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(arguments, cause, files, cli, tmp_path):
    files({"a.cat": CATALOGUE})
    outcome = cli("convert", *arguments)
    assert (outcome.status, names_in(tmp_path)) == (2, ["a.cat"])
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        (["--to", "normalized"], ["Game.json", "old/A.v2.json"]),
        (["--yaml"], ["Game.yaml", "old/A.v2.yaml"]),
        (["--zip"], ["Game.gstz", "old/A.v2.catz"]),
        (["--no-zip"], ["Game.gst", "old/A.v2.cat"]),
        (["--to", "xml"], ["Game.gst", "old/A.v2.catz"]),
        ([], ["Game.gst", "old/A.v2.catz"]),
    ],
)
def test_a_folder_keeps_its_names_up_to_the_extension(flags, names, files, cli, tmp_path):
    files(
        {
            "in/Game.gst": SYSTEM,
            "in/old/A.v2.catz": archive({"a": CATALOGUE}),
            "in/README.md": "Hi",
            "in/.git/b.cat": "",
        }
    )
    assert cli("convert", "in", "out", *flags).status == 0
    assert names_in(tmp_path / "out") == names


def test_a_broken_file_is_named_and_the_rest_are_converted(files, cli, tmp_path):
    files({"in/a.cat": CATALOGUE[:-40], "in/b.cat": "", "in/c.cat": CATALOGUE})
    outcome = cli("convert", "in", "out", "--to", "normalized", "--format", "json")
    assert (outcome.status, names_in(tmp_path / "out")) == (2, ["c.json"])
    assert [bool(each["error"]) for each in outcome.json["files"]] == [True, True, False]
    assert "b.cat: is empty" in outcome.err


def test_of_two_copies_with_one_name_the_newer_is_converted_and_unlike_files_both(files, cli, tmp_path):
    newer = archive({"A.cat": CATALOGUE.replace('revision="3"', 'revision="4"')})
    files({"in/A.cat": CATALOGUE, "in/A.catz": newer, "in/B.cat": CATALOGUE, "in/B.gst": SYSTEM})
    outcome = cli("convert", "in", "out", "--to", "normalized")
    assert names_in(tmp_path / "out") == ["A.json", "B.cat.json", "B.gst.json"]
    assert load("out/A.json").root.get("revision") == "4"
    assert "A.cat: note: was left out for A.catz" in outcome.out


def test_a_target_inside_the_source_is_not_converted_again(files, cli, tmp_path):
    files({"a.cat": CATALOGUE})
    for _ in range(2):
        cli("convert", ".", "json", "--to", "normalized")
    assert names_in(tmp_path) == ["a.cat", "json/a.json"]


def test_an_archive_goes_to_a_folder_or_to_another_archive(files, cli, tmp_path):
    files({"in.zip": archive({"repo-main/a.cat": CATALOGUE, "repo-main/g.gst": SYSTEM})})
    for target in "out", "out.zip":
        assert cli("convert", "in.zip", target, "--to", "newrecruit").status == 0
    assert names_in(tmp_path / "out") == zipfile.ZipFile("out.zip").namelist() == ["a.json", "g.json"]
    assert cli("convert", "out", "out.bsr").status == 0
    assert zipfile.ZipFile("out.bsr").namelist() == ["index.xml", "g.gst", "a.cat"]


def test_a_member_is_never_written_outside_the_target(files, cli, tmp_path):
    files({"in.zip": archive({"../a.cat": CATALOGUE, "g.gst": SYSTEM})})
    assert cli("convert", "in.zip", "out").status == 2
    assert names_in(tmp_path) == ["in.zip", "out/g.gst"]


def test_a_file_goes_into_a_folder_under_its_own_name(files, cli, tmp_path):
    files({"a.cat": CATALOGUE})
    cli("convert", "a.cat", "out/", "--to", "normalized")
    assert names_in(tmp_path / "out") == ["a.json"]


def test_standard_input_goes_to_standard_output(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(archive({"a.cat": CATALOGUE}))))
    assert cli("convert", "-", "-", "--to", "xml") == (0, CATALOGUE, "")


def test_a_folder_edited_as_json_changes_one_line_of_the_repository(files, cli, tmp_path):
    files({"repo/a.cat": CATALOGUE, "repo/g.gst": SYSTEM})
    cli("convert", "repo", "json", "--to", "normalized")
    files({"json/a.json": (tmp_path / "json/a.json").read_bytes().replace(b'"value": 20', b'"value": 25')})
    cli("convert", "json", "repo", "--to", "xml")
    assert (tmp_path / "repo/a.cat").read_bytes() == CATALOGUE.replace("20.0", "25.0").encode()
    assert (tmp_path / "repo/g.gst").read_bytes() == SYSTEM.encode()


def test_a_typed_list_becomes_a_roster_from_a_file_a_folder_or_standard_input(files, cli, tmp_path, monkeypatch):
    game(tmp_path / "data", 20)
    files({"lists/a.yaml": LIST})
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LIST.encode())))
    for arguments in ["lists/a.yaml", "out/b.ros"], ["lists", "out"], ["-", "out/c.rosz"]:
        assert cli("convert", *arguments, "--data", "data").status == 0
    for name in "a.ros", "b.ros", "c.rosz":
        assert [each.get("name") for each in load(f"out/{name}").root.descendants("selection")] == ["Scout"]


def test_a_roster_is_rebuilt_on_new_data_and_the_change_is_reported(files, cli, tmp_path):
    files({"a.yaml": LIST})
    convert("a.yaml", "old.ros", data=game(tmp_path / "old", 20))
    outcome = cli("convert", "old.ros", "new.json", "--data", game(tmp_path / "new", 25))
    assert (outcome.status, "Scout" in outcome.out) == (0, True)
    assert json.loads((tmp_path / "new.json").read_bytes())["roster"]["costs"][0]["value"] == 25


def test_a_roster_past_the_limit_on_selections_is_refused(files, cli):
    files(
        {"a.ros": xml(f"<forces><force><selections>{'<selection/>' * 100_001}</selections></force></forces>", "roster")}
    )
    assert cli("convert", "a.ros", "a.json") == (
        2,
        "",
        "catconv: a.ros: has more than the limit of 100,000 selections\n",
    )


def test_a_program_gets_an_error_for_a_form_that_does_not_exist():
    with pytest.raises(CatconvError, match="no form 'csv'"):
        convert("a", "b", to="csv")


def test_load_edit_and_save_change_only_the_prices(files, tmp_path):
    files({"a.cat": CATALOGUE})
    document = load("a.cat")
    for cost in document.root.descendants("cost"):
        cost.set("value", float(cost.get("value")) * 11 / 10)
    save(document)
    assert changed_lines(CATALOGUE, (tmp_path / "a.cat").read_text(encoding="utf-8")) == [
        '<cost name="pts" typeId="pts" value="55.0"/>',
        '<cost name="pts" typeId="pts" value="22.0"/>',
    ]


@pytest.mark.parametrize("arguments", [("edited", "repo"), ("edited/a.json", "repo"), ("edited/a.json", "repo/{}")])
@pytest.mark.parametrize(
    ("name", "content"), [("a.cat", CATALOGUE), ("a.json", NEW_RECRUIT)], ids=["xml", "newrecruit"]
)
def test_a_repository_keeps_its_form_when_edited_files_come_back(name, content, arguments, files, cli, tmp_path):
    files({f"repo/{name}": content})
    before = (tmp_path / "repo" / name).read_bytes()
    convert("repo", "edited", to="normalized")
    edited = load("edited/a.json")
    edited.root.set("name", "Renamed")
    save(edited)
    assert cli("convert", *(argument.format(name) for argument in arguments)).status == 0
    assert names_in(tmp_path / "repo") == [name]
    after = (tmp_path / "repo" / name).read_bytes()
    assert [b"Renamed" in line for line in set(after.splitlines()) - set(before.splitlines())] == [True]


def test_another_catalogue_with_the_same_stem_is_not_replaced(files, tmp_path):
    files({"new/a.json": NEW_RECRUIT, "repo/a.cat": xml("").replace('id="c1"', 'id="other"')})
    convert("new", "repo")
    assert names_in(tmp_path / "repo") == ["a.cat", "a.json"]


@pytest.mark.parametrize("content", [CATALOGUE, NEW_RECRUIT], ids=["xml", "newrecruit"])
def test_a_price_that_is_no_number_is_refused(content, files):
    files({"a": content})
    with pytest.raises(CatconvError, match="nan is not a number"):
        load("a").root.set("value", float("nan"))

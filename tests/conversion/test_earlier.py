"""What `save` and `merge` keep of the earlier form that they write over."""

import zipfile
from pathlib import Path

import pytest

import catconv
from tests.formats.samples import CATALOGUE, archive, xml

OGRE = '<selectionEntries><selectionEntry id="gone" name="Ogre"><!-- Ask Ana --></selectionEntry>'
WITH_OGRE = CATALOGUE.replace("<selectionEntries>", OGRE, 1)


def priced(points):
    return CATALOGUE.replace('"20.0"', f'"{points}.0"')


def text(name):
    return Path(name).read_text(encoding="utf-8")


def save(target, **options):
    catconv.save(catconv.load("theirs.cat"), target, **options)


def merge(target, **options):
    return catconv.merge("base.cat", "ours.cat", "theirs.cat", output=target, **options)


@pytest.fixture(autouse=True)
def _three_copies(files):
    files({"base.cat": CATALOGUE, "ours.cat": CATALOGUE, "theirs.cat": priced(25)})


@pytest.mark.parametrize("write", [save, merge])
def test_a_comment_that_only_the_target_has_goes_only_by_force(write, files):
    files({"out.cat": WITH_OGRE})
    with pytest.raises(catconv.CatconvError, match="has the comment 'Ask Ana'"):
        write("out.cat")
    assert text("out.cat") == WITH_OGRE
    write("out.cat", force=True)
    assert "Ogre" not in text("out.cat")


def test_a_comment_goes_with_the_element_that_a_program_removed(files):
    files({"a.cat": WITH_OGRE, "out.cat": WITH_OGRE})
    document = catconv.load("a.cat")
    document.root.children("selectionEntries")[0].remove()
    catconv.save(document, "out.cat")
    assert "Ask Ana" not in text("out.cat")


@pytest.mark.parametrize("write", [save, merge])
def test_a_zipped_target_keeps_its_other_members(write, files):
    files({"out.catz": archive({"out.cat": CATALOGUE, "Rules.pdf": "%PDF-"})})
    write("out.catz")
    with zipfile.ZipFile("out.catz") as opened:
        assert opened.read("Rules.pdf") == b"%PDF-"
        assert b'"25.0"' in opened.read("out.cat")


def test_a_document_knows_its_file_from_another_working_folder(files, monkeypatch):
    files({"data/a.cat": CATALOGUE})
    document = catconv.load("data/a.cat")
    document.root.set("name", "Renamed")
    monkeypatch.chdir("data")
    catconv.save(document)
    assert "Renamed" in text("a.cat")
    Path("a.cat").write_text(priced(30), encoding="utf-8")
    with pytest.raises(catconv.CatconvError, match="has changed since it was read"):
        catconv.save(document, "a.cat")


@pytest.mark.parametrize(("name", "start"), [("out.json", b"{"), ("OUT.YAML", b"format"), ("out.zip", b"PK")])
def test_a_merge_has_the_form_that_its_name_stands_for(name, start):
    for _ in range(2):
        merge(name)
    assert Path(name).read_bytes().startswith(start)
    assert 25 in [float(cost.get("value")) for cost in catconv.load(name).root.descendants("cost")]


def test_conflicts_are_marked_in_the_form_of_the_output(files):
    files({"ours.cat": priced(30)})
    assert not merge("out.json").clean
    marked = text("out.json")
    assert (marked[0], marked.count("<<<<<<<"), "30" in marked, "25" in marked) == ("{", 1, True, True)


def test_our_json_stays_json_when_their_yaml_has_the_only_change():
    for source, target in ("base.cat", "base.json"), ("base.cat", "ours.json"), ("theirs.cat", "theirs.yaml"):
        catconv.convert(source, target)
    catconv.merge("base.json", "ours.json", "theirs.yaml")
    assert text("ours.json").startswith("{")


def test_a_saved_roster_does_not_drop_the_comments_of_its_typed_list(files):
    typed = "name: Raid\narmy:\n  - Scout  # Painted\n"
    files({"raid.yaml": typed, "raid.ros": xml("", "roster")})
    export = catconv.load("raid.ros")
    export.root.set("name", "Raid")
    with pytest.raises(catconv.CatconvError, match="has the comment '# Painted'"):
        catconv.save(export, "raid.yaml")
    assert text("raid.yaml") == typed

import json
import os
import zipfile

import pytest

from catconv.errors import CatconvError
from catconv.formats.document import Form
from catconv.formats.files.atomic import write_atomically
from catconv.formats.reader import read_document
from catconv.formats.writer import file_content, serialize
from catconv.sources.storage import save
from tests.formats.samples import CATALOGUE, NEW_RECRUIT, archive, changed_lines, normalized_of, parsed, xml

STYLES = {
    "BattleScribe": CATALOGUE,
    "CRLF": CATALOGUE.replace("\n", "\r\n"),
    "CRLF in text only": CATALOGUE.replace(".\nThen", ".\r\nThen"),
    "tabs": CATALOGUE.replace("  ", "\t"),
    "no declaration": CATALOGUE.partition("\n")[2] + "\n\n\n",
    "space before the slash": CATALOGUE.replace("/>", " />"),
    "namespace first": CATALOGUE.replace(' xmlns="', ' xmlns:xsi="urn:x" xsi:hint="y" xmlns="').replace(
        'Schema">', 'Schema" type="catalogue">'
    ),
    "mixed escapes": CATALOGUE.replace("Scout", "Scout's &#233;").replace("6&quot;", '6"'),
    "both empty elements": CATALOGUE.replace('"20.0"/>', '"20.0"></cost>'),
    "comments": CATALOGUE.replace("<catalogue", "<!-- top -->\n<catalogue").replace("<rules>", "<rules> <!-- a's -->")
    + "\n<!-- end -->\n",
    "CDATA": CATALOGUE.replace("&lt;HOLD&gt;", "<![CDATA[<HOLD>]]>"),
    "by hand": CATALOGUE.replace('id="e2" ', "id='e2'\n   ").replace("      <costs>", "\n   <costs>"),
    "unknown elements": CATALOGUE.replace("<rules>", '<lore by="me">Old<b/></lore><x:y xmlns:x="urn:x"/><rules>'),
}
JSON_STYLES = {
    "New Recruit": NEW_RECRUIT,
    "four spaces, ASCII": json.dumps(json.loads(NEW_RECRUIT), indent=4) + "\n",
    "tabs, CRLF": json.dumps(json.loads(NEW_RECRUIT), indent="\t", ensure_ascii=False).replace("\n", "\r\n"),
    "by hand": NEW_RECRUIT.replace('"page": 9', '"page" : 9.50').replace("http://", "http:\\/\\/"),
}


def set_first_cost(document, value):
    next(document.root.descendants("cost")).set("value", value)
    return document


@pytest.mark.parametrize("text", [*STYLES.values(), *JSON_STYLES.values()], ids=[*STYLES, *JSON_STYLES])
class TestEveryStyle:
    def test_comes_back_byte_for_byte(self, text):
        assert serialize(parsed(text)).decode() == text

    def test_has_one_change_for_one_edit(self, text):
        assert serialize(set_first_cost(parsed(text), 55)).decode() == text.replace('"50.0"', '"55.0"').replace(
            ": 50\r", ": 55\r"
        ).replace(": 50\n", ": 55\n")

    def test_has_one_changed_line_for_a_cost_changed_in_the_normalized_form(self, text):
        normalized = normalized_of(parsed(text))
        normalized["catalogue"]["selectionEntries"][0]["costs"][0]["value"] = 55
        original = parsed(text)
        written = file_content(parsed(json.dumps(normalized)), "a", original.form, original).decode()
        (line,) = changed_lines(text, written)
        assert '"55.0"' in line or line == '"value": 55'


@pytest.mark.parametrize("text", [xml('<rules><rule id="a"/></rules>'), '{"catalogue":{"rules":[{"id":"a"}]}}'])
def test_a_file_on_one_line_stays_on_one(text):
    document = parsed(text)
    document.root.append("rules", {"id": "b"})
    assert serialize(document).decode() == text.replace('"a"/>', '"a"/><rule id="b"/>').replace(
        '"a"}', '"a"},{"id":"b"}'
    )


def test_a_new_element_takes_the_files_habits():
    text = STYLES["tabs"].replace("/>", " />").replace("&apos;", "'").replace("\n", "\r\n")
    document = parsed(text)
    document.root.children("selectionEntries")[1].append("costs", {"name": "King's", "value": 2})
    added = '\t\t\t\t<cost name="King\'s" value="2.0" />\r\n'
    assert serialize(document).decode() == text.replace('"20.0" />\r\n', '"20.0" />\r\n' + added)


def test_entries_added_removed_and_moved_in_the_normalized_form_reach_the_file(tmp_path):
    path = tmp_path / "a.cat"
    path.write_text(STYLES["comments"], encoding="utf-8")
    normalized = normalized_of(read_document(path))
    guard, scout = normalized["catalogue"]["selectionEntries"]
    del guard["modifiers"]
    guard["rules"][0]["description"] = "Stand."
    normalized["catalogue"]["selectionEntries"] = [scout, {**scout, "id": "e3", "hidden": True}, guard]
    save(parsed(json.dumps(normalized)), path)
    assert normalized_of(read_document(path)) == normalized
    assert "<rules> <!-- a's -->" in path.read_text(encoding="utf-8")


def test_writing_over_another_document_takes_only_its_habits(tmp_path):
    path = tmp_path / "a.cat"
    other = STYLES["comments"].replace('id="c1"', 'id="other"').replace("  ", "\t").replace("\n", "\r\n")
    path.write_bytes(other.encode("utf-8-sig"))
    save(parsed(CATALOGUE), path, force=True)
    assert path.read_bytes() == (CATALOGUE + "\n").replace("  ", "\t").replace("\n", "\r\n").encode("utf-8-sig")


def test_comments_of_the_source_survive_writing_over_an_older_copy(tmp_path):
    (tmp_path / "a.cat").write_text(CATALOGUE, encoding="utf-8")
    save(parsed(STYLES["comments"]), tmp_path / "a.cat")
    assert (tmp_path / "a.cat").read_bytes().count(b"<!--") == 3


def test_a_character_outside_the_files_encoding_becomes_a_reference():
    document = parsed(CATALOGUE.replace("UTF-8", "windows-1252").encode("cp1252"))
    document.root.set("name", "é Я")
    assert b'name="\xe9 &#1071;"' in serialize(document)


def test_new_recruit_json_types_a_value_by_its_look_unless_that_would_change_it():
    rule = '<rule id="007" name="12" page="1e5" hidden="true" sortIndex="-0"><description>5</description></rule>'
    written = json.loads(file_content(parsed(xml(f"<rules>{rule}</rules>")), "a.json", Form.NEW_RECRUIT))
    assert written["catalogue"]["rules"] == [
        {"description": "5", "id": "007", "name": 12, "page": "1e5", "hidden": True, "sortIndex": "-0"}
    ]


@pytest.mark.parametrize(("name", "member"), [("b.catz", "b.cat"), ("b.CATZ", "b.cat"), ("b.cat.zip", "b.cat")])
def test_a_zipped_name_gives_a_zip_with_one_member(name, member, tmp_path):
    save(parsed(CATALOGUE), tmp_path / name)
    assert zipfile.Path(tmp_path / name, member).read_bytes() == CATALOGUE.encode()


def test_a_zip_with_a_plain_name_is_still_a_zip_when_it_is_saved(tmp_path):
    (tmp_path / "a.cat").write_bytes(archive({"inner.cat": CATALOGUE}))
    save(read_document(tmp_path / "a.cat"), tmp_path / "a.cat")
    assert zipfile.ZipFile(tmp_path / "a.cat").namelist() == ["inner.cat"]


def test_output_that_could_not_be_read_back_replaces_nothing(tmp_path):
    (tmp_path / "a.cat").write_text("earlier work")
    document = parsed(CATALOGUE)
    node = document.root
    for _ in range(100):
        node = node.append("selectionEntries", {})
    with pytest.raises(CatconvError, match=r"could not be read back.*200 levels"):
        save(document, tmp_path / "a.cat")
    assert (tmp_path / "a.cat").read_text() == "earlier work"


@pytest.mark.parametrize(
    ("failure", "raised"), [(OSError(28, "No space"), CatconvError), (KeyboardInterrupt, KeyboardInterrupt)]
)
def test_a_failed_write_leaves_the_old_file_and_no_other(failure, raised, tmp_path, monkeypatch):
    def fail(_):
        raise failure

    (tmp_path / "a").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        write_atomically(tmp_path / "a", b"new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "old")]


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_link_is_written_through_and_the_mode_is_kept(tmp_path):
    (tmp_path / "a").touch(0o600)
    (tmp_path / "link").symlink_to("a")
    write_atomically(tmp_path / "link", b"new")
    assert ((tmp_path / "a").read_bytes(), (tmp_path / "a").stat().st_mode & 0o777) == (b"new", 0o600)

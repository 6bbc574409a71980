import io
import os
import subprocess
import sys
import zipfile

import pytest

from catconv.errors import CatconvError, LimitError, NotADocumentError
from catconv.formats import limits
from catconv.formats.files import archives
from catconv.formats.header import Header, read_header
from catconv.formats.reader import read_document, read_file, read_stream
from catconv.formats.writer import file_content, serialize
from tests.formats.samples import CATALOGUE, NEW_RECRUIT, archive, parsed, xml

SAVED = {
    "byte-order mark": CATALOGUE.encode("utf-8-sig"),
    "CRLF": CATALOGUE.replace("\n", "\r\n").encode(),
    "CR": CATALOGUE.replace("\n", "\r").encode(),
    "UTF-16": CATALOGUE.replace("UTF-8", "UTF-16").encode("utf-16"),
    "UTF-16 that still says UTF-8": CATALOGUE.encode("utf-16"),
    "big-endian UTF-16": ("\ufeff" + CATALOGUE).encode("utf-16-be"),
    "UTF-16 without a mark": CATALOGUE.encode("utf-16-be"),
    "UTF-8 that says UTF-16": CATALOGUE.replace("UTF-8", "utf-16").encode(),
    "Windows-1252": CATALOGUE.replace("UTF-8", "windows-1252").encode("cp1252"),
    "blank lines on top": ("\n\n" + CATALOGUE).encode(),
    "JSON with a mark": NEW_RECRUIT.encode("utf-8-sig"),
    "JSON in UTF-16": NEW_RECRUIT.encode("utf-16"),
    "JSON with CRLF": NEW_RECRUIT.replace("\n", "\r\n").encode(),
}
ZIPPED = {
    "any name": archive({"whatever": CATALOGUE}),
    "litter": archive({"__MACOSX/a/._a.cat": "\0", "a/": "", "a/.DS_Store": "\0", "a/a.cat": CATALOGUE}),
    "a note beside it": archive({"README.md": "Hello", "a.cat": CATALOGUE}),
    "twice": archive({"a.catz": archive({"a.cat": CATALOGUE})}),
}
LEGION = Header("catalogue", "c1", "Légion", 3, "g1", library=False, version="2.03")


@pytest.mark.parametrize("how", [*SAVED, *ZIPPED])
def test_a_file_reads_the_same_however_it_was_saved(how, tmp_path):
    path = tmp_path / "Армия.TXT"
    path.write_bytes((SAVED | ZIPPED)[how])
    root = read_document(path).root
    assert (root.get("name"), len(root.children("selectionEntries"))) == ("Légion", 2)
    assert read_header(path) == read_header(path.read_bytes()) == LEGION


@pytest.mark.parametrize("how", SAVED)
def test_a_file_is_written_back_as_it_was_saved(how):
    assert serialize(parsed(SAVED[how])) == SAVED[how]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "a.cat: is empty"),
        (b"\xef\xbb\xbf \n", "is empty"),
        (f"```json\n{NEW_RECRUIT}\n```".encode(), "a.cat:2: has other text above its XML or JSON"),
        (f"Hi,\n\n{CATALOGUE}".encode(), "a.cat:3: has other text above"),
        (b"%PDF-1.7", "is a PDF"),
        (b"\x89PNG\r\n", "is a picture"),
        (b"\x01\x02\x03\x04\0", "is a binary file"),
        (b"<!DOCTYPE html><html><body>Sign in", "is a web page"),
        (b'<?xml version="1.0"?><svg/>', "is XML, but not a roster"),
        (b'<?xml version="1.0" encoding="klingon"?><roster/>', "unknown encoding klingon"),
        (CATALOGUE.replace("Légion", "Легион").encode("cp1251"), "a.cat:2: is not in the encoding that it declares"),
        (CATALOGUE.encode("cp1252"), "a.cat:2: is not in the encoding that it declares; save it as UTF-8"),
        (NEW_RECRUIT.encode("cp1252"), "is not UTF-8, as JSON must be"),
        (CATALOGUE.replace('id="e2"', "id=e2").encode(), "a.cat:19: is not well-formed XML"),
        (CATALOGUE[:90].encode(), "a.cat:2: is not well-formed XML"),
        (CATALOGUE.replace("  <selectionE", "<<<<<<< HEAD\n<selectionE", 1).encode(), "a.cat:3: has git conflict"),
        (NEW_RECRUIT.replace('"Guard",', '"Guard"').encode(), "a.cat:14: is not valid JSON"),
        (archive({"a.cat": CATALOGUE})[:-30], "damaged or incomplete zip"),
        (archive({"a.cat": CATALOGUE}, zipfile.ZIP_STORED).replace(b"Scout", b"Snout"), "damaged in its zip"),
        (archive({"a.cat": CATALOGUE}, zipfile.ZIP_BZIP2), "other than deflate"),
        (archive({"a.cat": CATALOGUE, "b.cat": CATALOGUE}), "zip archive of 2 files"),
        (archive({"[Content_Types].xml": ""}), "is an office document"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(content, cause):
    with pytest.raises(CatconvError, match=cause) as raised:
        parsed(content)
    assert raised.value.file == "a.cat"
    assert not isinstance(raised.value, NotADocumentError)


@pytest.mark.parametrize(
    "text", ["RIFFRAFF (500 pts)", "<CLAN> Boyz", "game: x\ncatalogue: Orks", '{"name": "x"}', "[1]"]
)
def test_other_text_is_left_for_the_readers_of_lists(text):
    with pytest.raises(NotADocumentError):
        parsed(text)
    assert read_header(text.encode()) is None


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CatconvError, match=r"gone\.cat: cannot be read"):
        read_document(tmp_path / "gone.cat")


@pytest.mark.parametrize("name", ["a.cat", "a.json", "a.yaml"])
def test_a_header_is_read_without_parsing_the_rest(name):
    entries = '<selectionEntry id="x" name="Filler"/>' * 400
    content = file_content(parsed(CATALOGUE.replace("<selectionEntries>", "<selectionEntries>" + entries)), name)
    middle = len(content) // 2
    assert read_header(content[:middle] + b'\n<"\x01' + content[middle:]) == LEGION


def test_the_header_of_json_on_one_line_is_the_roots_own():
    text = '{"gameSystem":{"costTypes":[{"id":"pts","name":"pts"}],"id":7,"name":"G","revision":"2"}}'
    assert read_header(text.encode()) == Header("gameSystem", "7", "G", 2, "7", library=False, version="")


def test_line_breaks_and_tabs_in_attributes_are_kept():
    document = parsed(xml("<rules><rule id='a\r\n  b' name=\"c>\td\n\"/></rules>"))
    assert document.root.children("rules")[0].attributes() == {"id": "a\n  b", "name": "c>\td\n"}


def test_a_tag_quoted_in_text_is_left_alone():
    document = parsed(xml('<readme><![CDATA[<a b="x\ny">]]></readme>'))
    assert document.root.text("readme") == '<a b="x\ny">'


@pytest.mark.parametrize("padding", [0, 70_000])
def test_lines_are_true_after_broken_tags_and_in_long_files(padding):
    rules = '\n<rule id="a" name="x\n\ny"/>\n<!-- <rule/> -->\n<rule\n id="b"/>' + "\n" * padding + '\n<rule id="c"/>'
    root = parsed("\n" + xml(f"<rules>{rules}</rules>")).root
    root.append("publications", {"id": "new"})
    assert [rule.line for rule in root.children("rules")] == [3, 7, 9 + padding]


def test_lines_of_json_are_true_after_an_edit():
    first, second = parsed(NEW_RECRUIT).root.children("selectionEntries")
    first.children("costs")[0].remove()
    assert (first.line, second.line, first.append("costs", {}).line) == (4, 16, None)


NESTED = {
    "XML": lambda levels: "<roster>" + "<a>" * (levels - 1) + "</a>" * (levels - 1) + "</roster>",
    "JSON": lambda levels: '{"roster": {"a": ' + "[" * (levels - 2) + "1" + "]" * (levels - 2) + "}}",
}


@pytest.mark.parametrize("form", NESTED)
def test_two_hundred_levels_are_read_and_no_more(form):
    assert parsed(NESTED[form](200)).kind == "roster"
    for levels in 201, 50_000:
        with pytest.raises(LimitError, match="200 levels"):
            parsed(NESTED[form](levels))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("doctype", ['[<!ENTITY e "x">]', '[<!-- ]> --><!ENTITY e SYSTEM "b.txt">]', 'SYSTEM "b.dtd"'])
def test_entities_are_refused(doctype, encoding):
    with pytest.raises(LimitError, match="DOCTYPE"):
        parsed(f"<!DOCTYPE catalogue {doctype}>{xml('<readme>&e;</readme>')}".encode(encoding))


def test_the_file_that_a_doctype_names_is_not_read(tmp_path):
    other = tmp_path / "other.dtd"
    other.write_text("This is no DTD, and reading it would be an error.")
    assert parsed(f'<!DOCTYPE catalogue SYSTEM "{other.as_uri()}">' + xml("")).root.get("name") == "C"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")
def test_a_named_pipe_in_a_doctype_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "a.cat").write_text(f'<!DOCTYPE catalogue SYSTEM "{tmp_path / "pipe"}">' + xml(""))
    # Opening the pipe would never end, so it is another process that tries.
    command = [sys.executable, "-m", "catconv", "convert", tmp_path, tmp_path / "out"]
    assert subprocess.run(command, capture_output=True, timeout=60, check=False).returncode == 0


def test_an_entity_in_an_attribute_is_refused():
    with pytest.raises(LimitError, match="uses entities from a DOCTYPE"):
        parsed('<!DOCTYPE catalogue SYSTEM "b.dtd">' + xml('<rules><rule id="r" name="Old &e;"/></rules>'))


def test_a_doctype_without_entities_is_harmless():
    assert parsed("<!DOCTYPE catalogue>" + xml("<readme>a</readme>")).root.text("readme") == "a"


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.ros").open("wb") as stream:
        stream.truncate((256 << 20) + 1)
    with pytest.raises(LimitError, match="256 MiB"):
        read_file(tmp_path / "big.ros")


def test_a_pipe_and_a_member_have_the_limit_of_a_file(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 100)
    with pytest.raises(LimitError, match="one file"):
        read_stream(io.BytesIO(b" " * 101), "-")
    with pytest.raises(LimitError, match="one file"):
        archives.members(archive({"a": " " * 101}), "a.zip")[0].read()


def test_an_archive_has_limits_of_its_own(monkeypatch):
    with pytest.raises(LimitError, match="10,000 members"):
        archives.members(archive(dict.fromkeys(map(str, range(10_001)), ""), zipfile.ZIP_STORED), "a.zip")
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", 100)
    with pytest.raises(LimitError, match="one archive"):
        archives.members(archive({"a": " " * 60, "b": " " * 60}), "a.zip")


def test_a_new_archive_records_no_time():
    (info,) = zipfile.ZipFile(io.BytesIO(archives.zipped({"Légion.cat": b"x"}))).infolist()
    assert (info.filename, info.date_time) == ("Légion.cat", (1980, 1, 1, 0, 0, 0))


def test_a_container_of_the_wrong_shape_is_an_error_and_not_an_empty_one():
    root = parsed('{"roster": {"forces": {"id": "f"}, "repeats": 2}}').root
    assert root.children("repeats") == []
    with pytest.raises(CatconvError, match="'forces' must be a list of objects"):
        root.children("forces")

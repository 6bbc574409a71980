import random
from pathlib import Path

import pytest

from catconv.errors import CatconvError, LimitError
from catconv.formats.reader import text_of, unzipped
from tests.formats.libraries.readings import Refusal, browser_xml, native_xml
from tests.fuzz.mutations import mutated
from tests.shared import shared

FIXTURES = sorted(
    path for path in (Path(__file__).parents[3] / "fixtures").rglob("*") if path.suffix in (".gst", ".cat", ".ros")
)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_a_fixture_is_the_tree_that_lxml_builds(path):
    assert browser_xml(path.read_bytes()) == native_xml(path.read_bytes())


@pytest.mark.parametrize("name", ["40k10-daemons-1975.rosz", "40k8-tyranids-1138-v201.ros", "40k9-guard-2000.ros"])
def test_a_real_export_is_the_tree_that_lxml_builds(name):
    content, _ = unzipped(shared(f"rosters/exports/{name}").read_bytes(), name)
    text = text_of(content, name).text
    tree = browser_xml(text)
    assert len(tree) > 500
    assert tree == native_xml(text)


@pytest.mark.parametrize("name", ["Warhammer 40,000.gst", "Orks.cat", "Imperium - Space Marines.cat"])
def test_real_data_is_the_tree_that_lxml_builds(unpacked, name):
    (path,) = unpacked("catalogues/wh40k-10e.zip").rglob(name)
    tree = browser_xml(path.read_bytes())
    assert len(tree) > 500
    assert tree == native_xml(path.read_bytes())


@pytest.mark.parametrize(
    "text",
    [
        b"<a>\n  <b> </b>\n  <c>x\r\ny</c>\n</a>",
        b"\n\n<?xml version='1.0'?>\n<!-- top -->\n<a\n  b='1\n2\t3'>\n<c/><?do this?></a>",
        b"<a>one<b/> <c/> two <!-- c --> </a>",
        b"<a>\n<![CDATA[<b>&x;]]>\n</a>",
        b"<a> &amp; &#233;&#x1F600;</a>",
        b"<a xml:space='preserve'> <b> <c/> </b> </a>",
        b"<p:a xmlns:p='urn:p' xmlns='urn:d' p:b='1'><c xmlns=''/><d/></p:a>",
        b"<a><description>battle\x1afield&#x1A;</description></a>",
        b"<!DOCTYPE a SYSTEM 'none.dtd'><a><!-- &x; --></a>",
        b"<!DOCTYPE a [<!ATTLIST a b CDATA 'default'>]><a/>",
        b"<?xml version='1.0' encoding='windows-1252'?><a b='\xc3\xa9'/>",
        pytest.param(b"<a>" + b"<b/>\n\n\n" * 23_000 + b"</a>", id="past the lines that libxml2 counts"),
        pytest.param(b"<a>" * 200 + b"</a>" * 200, id="as deep as is allowed"),
    ],
)
def test_unusual_xml_is_the_tree_that_lxml_builds(text):
    tree = browser_xml(text)
    assert not isinstance(tree, Refusal)
    assert tree == native_xml(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (b"<a>" * 201 + b"</a>" * 201, "is nested deeper than the limit of 200 levels"),
        (b"<a>" * 100_000, "is nested deeper than the limit of 200 levels"),
        (b"<a>" + b"<b/>" * 1_000_000 + b"</a>", "has more than the limit of 1,000,000 elements in one file"),
        (b"<!DOCTYPE a [<!ENTITY x 'y'>]><a>&x;</a>", "has a DOCTYPE that declares entities, which is refused"),
        (b"<!DOCTYPE a SYSTEM 'none.dtd'><a>&x;</a>", "uses entities from a DOCTYPE, which is refused"),
        (b"<!DOCTYPE a SYSTEM 'none.dtd'><a b='&x;'/>", "uses entities from a DOCTYPE, which is refused"),
    ],
    ids=range(6),
)
def test_the_limits_are_those_of_lxml(text, reason):
    refusal = browser_xml(text)
    assert (refusal.kind, refusal.reason) == (LimitError, reason)
    assert refusal == native_xml(text)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (b"<b></a>", "Opening and ending tag mismatch: b and a"),
        (b"<b>", "Premature end of data in tag b"),
        (b"<b", "Couldn't find end of Start Tag b"),
        (b"<b c", "Specification mandates value for attribute c"),
        (b"<b c=1/></a>", "AttValue: \" or ' expected"),
        (b"<b c='1", "AttValue: ' expected"),
        (b"<b c='1'd='2'/></a>", "attributes construct error"),
        (b"<b c='1' c='2'/></a>", "Attribute c redefined"),
        (b"<b c='<'/></a>", "Unescaped '<' not allowed in attributes values"),
        (b"<b c='Salt & Powder'/></a>", "xmlParseEntityRef: no name"),
        (b"R&D </a>", "EntityRef: expecting ';'"),
        (b"&nbsp;</a>", "Entity 'nbsp' not defined"),
        (b"&#1;</a>", "xmlParseCharRef: invalid xmlChar value 1"),
        (b"\x01</a>", "PCDATA invalid Char value 1"),
        (b"1 < 2</a>", "StartTag: invalid element name"),
        (b"</a", "expected '>'"),
        (b"</a>x", "Extra content at the end of the document"),
        (b"<!-- x", "Comment not terminated"),
    ],
)
def test_a_fault_is_told_in_the_words_of_lxml(damage, cause):
    assert browser_xml(b"<a>\n" + damage) == Refusal(CatconvError, 2, f"is not well-formed XML at line 2: {cause}")


def test_bytes_of_another_encoding_are_refused_on_their_line():
    text = b"<a>\n<b name='Ma\xeetre'/></a>"
    reason = "is not in the encoding that it declares; save it as UTF-8"
    assert browser_xml(text) == native_xml(text) == Refusal(CatconvError, 2, reason)


def test_a_damaged_file_is_read_or_refused_as_by_lxml():
    dice = random.Random(1)
    small = [path.read_bytes() for path in FIXTURES if path.stat().st_size < 15_000]
    refusals = []
    for _ in range(600):
        text = mutated(dice.choice(small), dice)
        native, browser = native_xml(text), browser_xml(text)
        if isinstance(native, Refusal):
            assert isinstance(browser, Refusal), text
            refusals.append((native, browser))
        else:
            assert browser == native, text
    # The words differ for a fault in the declaration, and for a name with a stray colon or a stray byte.
    assert len(refusals) > 300
    assert sum(native.line == browser.line for native, browser in refusals) > 0.98 * len(refusals)
    assert sum(native == browser for native, browser in refusals) > 0.85 * len(refusals)

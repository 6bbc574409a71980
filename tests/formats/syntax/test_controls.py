"""A stray control character in a rule's text is read past, kept and reported. Any other damage is still refused."""

import pytest

import catconv
from catconv.errors import CatconvError
from catconv.formats.document import Form
from catconv.formats.reader import parse_document
from catconv.formats.writer import file_content, serialize

GAME = b"""<gameSystem xmlns="http://www.battlescribe.net/schema/gameSystemSchema" id="g" name="Game" revision="1"
 battleScribeVersion="2.03"><forceEntries><forceEntry id="f" name="Army"/></forceEntries></gameSystem>"""
XML = b"""<catalogue xmlns="http://www.battlescribe.net/schema/catalogueSchema" id="c" name="Wardens" revision="1" \
battleScribeVersion="2.03" gameSystemId="g">
  <selectionEntries>
    <selectionEntry id="u" name="Scout" type="unit">
      <rules>
        <rule id="r" name="Ambush">
          <description>%b</description>
        </rule>
      </rules>
    </selectionEntry>
  </selectionEntries>
</catalogue>"""
JSON = b"""{"catalogue": {"id": "c", "name": "Wardens", "revision": 1, "battleScribeVersion": "2.03",
"gameSystemId": "g", "xmlns": "http://www.battlescribe.net/schema/catalogueSchema",
"selectionEntries": [{"id": "u", "name": "Scout", "type": "unit",
"rules": [{"id": "r",
"name": "Ambush",
"description": "%b"}]}]}}"""
STRAYS = pytest.mark.parametrize(
    "content",
    [
        XML % b"battle\x1aeld",
        XML % b"battle&#x1A;eld",
        XML % b"battle&#26;eld",
        XML % b"<![CDATA[battle\x1aeld]]>",
        JSON % b"battle\x1aeld",
        JSON % rb"battle\u001Aeld",
    ],
    ids=["raw", "hexadecimal", "decimal", "cdata", "json", "json-escape"],
)


def description(content):
    (rule,) = parse_document(content, "a").root.descendants("rule")
    return rule.text("description")


def game_folder(tmp_path, content):
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / "game.gst").write_bytes(GAME)
    (folder / ("wardens.cat" if content.startswith(b"<") else "wardens.json")).write_bytes(content)
    return folder


@STRAYS
def test_the_text_is_read_with_its_control_character(content):
    assert description(content) == "battle\x1aeld"


@STRAYS
def test_an_edit_elsewhere_keeps_its_spelling(content):
    document = parse_document(content, "a")
    document.root.set("name", "Guards")

    assert serialize(document) == content.replace(b"Wardens", b"Guards")


@pytest.mark.parametrize(
    ("name", "form"), [("a.json", Form.NEW_RECRUIT), ("a.json", Form.NORMALIZED), ("a.yaml", Form.NORMALIZED)]
)
def test_it_survives_a_conversion(name, form):
    converted = file_content(parse_document(XML % b"battle\x1aeld", "a.cat"), name, form)

    assert description(converted) == "battle\x1aeld"


def test_what_only_looks_like_one_is_plain_text():
    assert description(XML % b"\x02<![CDATA[&#x1A;]]>&amp;#26;") == "\x02&#x1A;&#26;"
    assert description(JSON % b"\x02\\\\b") == "\x02\\b"


@pytest.mark.parametrize(
    "content",
    [
        (XML % b"fine").replace(b"Scout", b"Sc\x1aout"),
        (XML % b"fine").replace(b"<rules>", b"<rules>\x1a"),
        (XML % b"battle\x1aeld").replace(b"</rules>", b""),
        XML % (b"\x1a" * 9),
        (JSON % b"fine").replace(b"Scout", b"Sc\x1aout"),
        (JSON % b"battle\x1aeld")[:-1],
    ],
    ids=["name", "between-elements", "unclosed", "run", "json-name", "json-cut"],
)
def test_other_damage_is_refused(content):
    with pytest.raises(CatconvError, match=r"not well-formed XML|not valid JSON"):
        parse_document(content, "a")


@STRAYS
def test_lint_reports_it_with_its_line(tmp_path, content):
    findings = catconv.lint_paths(game_folder(tmp_path, content), select=["malformed-file"]).findings

    assert [(finding.severity, finding.line, finding.message) for finding in findings] == [
        ("error", 6, "has the control character U+001A in a text; remove it")
    ]


@STRAYS
def test_a_list_that_has_the_rule_is_judged_and_saved(tmp_path, content):
    data = game_folder(tmp_path, content)
    army = tmp_path / "army.yaml"
    army.write_text("army: [Scout]")

    catconv.convert(army, tmp_path / "army.ros", data=data)

    assert [report.legal for report in catconv.validate([army, tmp_path / "army.ros"], data=data)] == [True, True]
    assert description((tmp_path / "army.ros").read_bytes()) == "battle␚eld"


def test_it_is_not_published(tmp_path):
    with pytest.raises(CatconvError, match=r"wardens\.cat:6: has the control character U\+001A"):
        catconv.publish(
            game_folder(tmp_path, XML % b"battle\x1aeld"), tmp_path / "site", url="https://example.org/game"
        )

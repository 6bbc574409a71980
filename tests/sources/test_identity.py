import zlib
from pathlib import Path

import pytest

from catconv.sources.identity import FileKind, identify

FIXTURES = Path(__file__).parents[2] / "fixtures"
SKIRMISH = FIXTURES / "skirmish"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Captain (60 points)", FileKind.LIST),
        ("# Raid\n\n**Captain** [60 pts]: Épée", FileKind.LIST),
        ("Captain\N{NO-BREAK SPACE}(1,060\N{NO-BREAK SPACE}pts)", FileKind.LIST),
        ("Captain - 60 pts\r\nStrider - 110 pts\r\n", FileKind.LIST),
        ("Captain\n5x Warden", FileKind.LIST),
        ("<b>Raid</b>\nCaptain (60 pts)", FileKind.LIST),
        ("raid.txt: legal, 60 pts\n\nCaptain (60 pts)", FileKind.LIST),
        (f"Raid\n{'=' * 40}\nLegal\n\nCaptain (60 pts)", FileKind.LIST),
        ("```yaml\narmy:\n  - Captain\n```", FileKind.LIST),
        ('{"army": ["Captain"]}', FileKind.LIST),
        ("rulebook: 1\nname: Open", FileKind.RULES),
        ("name: Open\nlimit: 500", FileKind.RULES),
        ("units:\n  Scout: {cost: 5}", FileKind.RULES),
        ('<roster id="a"/>', FileKind.EXPORT),
        ('{"roster": {"id": "a"', FileKind.DAMAGED),
        ('Here it is:\n<roster id="a"/>', FileKind.DAMAGED),
        ("list;faction;points;verdict\n", FileKind.REPORT),
        ("Bring dice.", FileKind.OTHER),
        ("<!DOCTYPE html><p>Club night", FileKind.OTHER),
        (" \n", FileKind.EMPTY),
    ],
)
def test_the_content_says_what_a_file_is(text, kind, encoding):
    assert identify(text.encode(encoding)).kind is kind


def test_a_file_with_conflict_markers_is_still_its_document():
    lines = ["<<<<<<< ours", '<catalogue id="a" revision="3">', "=======", '<catalogue id="a" revision="4">']
    marked = "\n".join([*lines, ">>>>>>> theirs", "</catalogue>"])
    assert identify(marked.encode())[:4] == (FileKind.CATALOGUE, "a", "", 3)


@pytest.mark.parametrize("suffix", ["txt", "md", "json", "html", "pdf"])
@pytest.mark.parametrize(
    "arguments",
    [
        [SKIRMISH / "legal.ros", "--data", SKIRMISH / "data"],
        [SKIRMISH / "illegal.ros", "--data", SKIRMISH / "data"],
        [SKIRMISH / "legal.ros"],
        ["empty.ros"],
        ["unclear.txt", "--data", SKIRMISH / "data"],
    ],
    ids=["legal", "illegal", "recorded", "empty", "unclear"],
)
def test_cards_of_every_format_are_known(cli, tmp_path, monkeypatch, arguments, suffix):
    monkeypatch.chdir(tmp_path)
    Path("empty.ros").write_text('<roster id="a" name="Raid"/>')
    Path("unclear.txt").write_text("+ FACTION KEYWORD: Wardens\n\nCaptain (60 pts)\nDragon (60 pts)\n")
    assert cli("cards", *arguments, "-o", f"cards.{suffix}").status < 2
    assert identify(Path(f"cards.{suffix}").read_bytes()).kind is FileKind.CARDS


@pytest.mark.parametrize("form", ["text", "json", "csv", "github", "sarif", "junit"])
def test_a_report_of_every_format_is_known(cli, form):
    rosters = SKIRMISH / "illegal.ros", SKIRMISH / "legal.ros"
    report = cli("validate", *rosters, "--data", SKIRMISH / "data", "--format", form).out
    assert identify(report.encode()).kind is FileKind.REPORT


@pytest.mark.parametrize("name", ["table.csv", "table.html"])
def test_a_table_of_verdicts_is_a_report(cli, tmp_path, name):
    cli("validate", SKIRMISH / "illegal.ros", "--data", SKIRMISH / "data", "--table", tmp_path / name)
    assert identify((tmp_path / name).read_bytes()).kind is FileKind.REPORT


def test_a_file_of_stray_conflict_markers_is_read_in_one_pass():
    assert identify(b"<<<<<<< ours\n" * 20_000 + b"=======\n" * 20_000).kind is FileKind.OTHER


@pytest.mark.parametrize(
    ("producer", "anchor", "appended", "kind"),
    [
        (b"WeasyPrint 70.0", b"card-1", b"", FileKind.CARDS),
        (b"WeasyPrint 70.0", b"contents", b"", FileKind.OTHER),
        (b"Writer", b"card-1", b"", FileKind.OTHER),
        (b"WeasyPrint 70.0", b"card-1", b"(A note)\n%%EOF\n", FileKind.OTHER),
    ],
)
def test_a_pdf_of_cards_without_the_mark_is_known_by_its_anchors(producer, anchor, appended, kind):
    objects = b"/Producer (%b) /Dests <</Names [(card-0) [6 0 R] (%b) [6 0 R]]>>" % (producer, anchor)
    pdf = b"%PDF-1.7\n<</Type /ObjStm/N 2>>\nstream\n" + zlib.compress(objects) + b"\nendstream\n%%EOF\n"
    assert identify(pdf + appended).kind is kind

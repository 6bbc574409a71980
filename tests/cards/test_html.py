import re
import sys

import lxml.html
import pytest

from catconv.cards.layout import Design
from catconv.cards.writers.html import as_html
from catconv.cards.writers.pdf import as_pdf
from catconv.errors import CatconvError
from tests.builders import profile, rule
from tests.exports.samples import deck, real_deck, saved_model
from tests.shared import lacking


def army(name="Vex"):
    drill = rule("Drill", "<CLAN> ^^**Infantry**^^ march.\nAt once.")
    return deck(saved_model("Scout", profile("Scout", Move=5, Wounds="*"), drill, customName=name))


def with_template(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return as_html(army("<b>Vex</b>"), Design(template=path))


def test_markup_is_rendered_in_rules_and_not_in_the_players_own_words():
    html = as_html(army("**Vex** {{ 7*7 }} &amp;"), Design())
    assert '&lt;CLAN&gt; <b><span class="keyword">Infantry</span></b> march.<br>At once.' in html
    assert lxml.html.fromstring(html).xpath("//h3/text()") == ["**Vex** {{ 7*7 }} &amp;"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_style_sheet_comes_after_ours_and_cannot_end_its_element(tmp_path, encoding):
    html = with_template(tmp_path / "mine.CSS", 'h3::after { content: "» {{ x }}</style><p>" }'.encode(encoding))
    (style,) = lxml.html.fromstring(html).xpath("//style/text()")
    assert style.rstrip().endswith('\nh3::after { content: "» {{ x }}<\\/style><p>" }')


def test_a_users_template_is_escaped_too(tmp_path):
    html = with_template(tmp_path / "mine.html", "{% for face in units %}<p>{{ face.card.name }}{% endfor %}")
    assert html == "<p>&lt;b&gt;Vex&lt;/b&gt;"


def test_a_users_template_may_replace_one_block_of_ours(tmp_path):
    html = with_template(tmp_path / "mine.j2", '{% extends "cards.html" %}{% block summary %}Club night{% endblock %}')
    assert "Club night" in html and 'class="summary"' not in html and 'class="card"' in html


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("\n{% for %}", "mine.j2:2: the template cannot be read"),
        ("\n\n{{ untis }}", "mine.j2:3: the template failed: 'untis' is undefined"),
        ("", "mine.j2: is empty"),
        ("{{ 1 / 0 }}", "mine.j2:1: the template failed"),
        ("{{ deck.__class__.__name__ }}", "unsafe"),
        ("{{ design.template.read_text() }}", "mine.j2:1: the template failed"),
    ],
)
def test_a_fault_in_a_template_names_its_line(tmp_path, source, said):
    with pytest.raises(CatconvError, match=re.escape(said)):
        with_template(tmp_path / "mine.j2", source)


def test_without_weasyprint_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    with pytest.raises(CatconvError, match=re.escape("needs the extra `pdf`: pip install weasyprint")):
        as_pdf("<p>")


@pytest.fixture
def weasyprint():
    try:
        import weasyprint
    except OSError:
        lacking("no Pango, which WeasyPrint needs (apt install libpango-1.0-0 libpangoft2-1.0-0)")
    return weasyprint


def test_a_pdf_takes_in_no_file_that_a_template_names(weasyprint, tmp_path):
    (tmp_path / "note.txt").write_text("private")
    html = f'<link rel="attachment" href="{(tmp_path / "note.txt").as_uri()}">'
    assert len(as_pdf(html)) == len(as_pdf("")) < len(weasyprint.HTML(string=html).write_pdf())


def test_a_2000_point_list_prints_on_six_pages_with_every_card_whole(weasyprint):
    orks = real_deck("40k10-orks.json")
    pages = weasyprint.HTML(string=as_html(orks, Design(paper="letter"))).render().pages
    assert len(pages) <= 6
    assert (pages[0].width, pages[0].height) == (816, 1056)
    # WeasyPrint notes an anchor on each page that has a part of its element.
    anchors = [name for page in pages for name in page.anchors]
    assert len(anchors) == len(set(anchors)) == 15

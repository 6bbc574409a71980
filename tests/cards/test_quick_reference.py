import json
from pathlib import Path

import jsonschema
import lxml.html
import pytest

from catconv import roster_cards, write_cards
from catconv.bundled import GAMES, SCHEMAS, bundled_games
from catconv.cards.layout import Design
from catconv.cards.writers.html import as_html
from catconv.errors import CatconvError
from catconv.rulebooks.model.reference import needed_sections
from catconv.rulebooks.rulebook import load_rulebook
from tests.cards.test_html import weasyprint  # noqa: F401

LISTS = Path(__file__).parents[2] / "fixtures/lists"
GAME = """\
name: Raid
units:
  Troops:
    Scout: {price: 5}
    Glider: {price: 9}
quick reference:
"""
REFERENCE = """\
  The turn:
    - Take **turns**.
    - steps: [Move, Shoot: Roll a die.]
    - terms: {Cover: +1 to saves.}
    - table: [[Range, Roll], [Short, +1], [Long, 4+]]
    - {text: Gliders go last., when: {has: Glider}}
  Flight:
    when: {has: Glider}
    parts: [Fly straight.]
"""


@pytest.fixture
def raid(tmp_path):
    """Write a game with this reference, and a list of one unit. Return the arguments of `cards`."""

    def write(reference=REFERENCE, unit="Scout"):
        (tmp_path / "raid.yaml").write_text(GAME + reference, encoding="utf-8")
        (tmp_path / "list.yaml").write_text(f"game: Raid\narmy: [{unit}]\n", encoding="utf-8")
        return "cards", tmp_path / "list.yaml", "--rules", tmp_path / "raid.yaml"

    return write


def deck_with_whole_reference(game):
    """More than any one army needs: every part, whatever its condition."""
    everything = needed_sections(load_rulebook(game).book.quick_reference, lambda _: True, lambda _: 0)
    return roster_cards(LISTS / f"{game}.yaml")._replace(cards=(), forces=(), quick_reference=everything)


def titles(outcome):
    return [section["title"] for section in outcome.json["quick_reference"]]


def test_json_has_each_kind_of_part_and_fits_its_schema(cli, raid):
    output = cli(*raid(), "--format", "json").json
    jsonschema.validate(output, json.loads((SCHEMAS / "cards.schema.json").read_bytes()))
    parts = [
        {"kind": "text", "lines": [{"label": "", "text": "Take **turns**."}]},
        {"kind": "steps", "lines": [{"label": "", "text": "Move"}, {"label": "Shoot", "text": "Roll a die."}]},
        {"kind": "terms", "lines": [{"label": "Cover", "text": "+1 to saves."}]},
        {"kind": "table", "header": ["Range", "Roll"], "rows": [["Short", "+1"], ["Long", "4+"]]},
    ]
    assert output["quick_reference"] == [{"title": "The turn", "parts": parts}]


def test_an_army_that_meets_when_gets_the_part_and_the_section(cli, raid):
    text = cli(*raid(unit="Glider")).out
    assert text.endswith("Gliders go last.\n\nFlight\n------\n\nFly straight.\n")


def test_the_terminal_numbers_steps_and_draws_tables(cli, raid):
    assert cli(*raid()).out.endswith(
        "The turn\n--------\n\nTake turns.\n\n1. Move\n2. Shoot: Roll a die.\n\nCover: +1 to saves.\n\n"
        "Range  Roll\n-----  ----\nShort  +1\nLong   4+\n"
    )


def test_markdown_ends_with_it(cli, raid):
    assert cli(*raid(), "--format", "markdown").out.endswith(
        "## Quick reference\n\n### The turn\n\nTake **turns**.\n\n1. Move\n2. **Shoot**: Roll a die.\n\n"
        "**Cover**: +1 to saves.\n\n| Range | Roll |\n| --- | --- |\n| Short | +1 |\n| Long | 4+ |\n"
    )


@pytest.mark.parametrize("form", ["text", "markdown", "html", "json"])
def test_a_flag_leaves_it_out(cli, raid, form):
    assert "The turn" in cli(*raid(), "--format", form).out
    assert "The turn" not in cli(*raid(), "--format", form, "--no-quick-reference").out


def test_python_can_leave_it_out(tmp_path):
    deck = roster_cards(LISTS / "drop-troopers.yaml")
    write_cards(deck, tmp_path / "with.md")
    write_cards(deck, tmp_path / "without.md", quick_reference=False)
    assert b"## Quick reference" in (tmp_path / "with.md").read_bytes()
    assert b"Quick reference" not in (tmp_path / "without.md").read_bytes()


def test_a_designers_text_stays_text(cli, raid):
    tag = '"<i>[a](b)|\\e[2J"'
    arguments = raid(f"  {tag}: [{tag}, terms: {{{tag}: {tag}}}, table: [[{tag}], [{tag}]]]\n")
    html = cli(*arguments, "--format", "html").out
    (page,) = lxml.html.fromstring(html).find_class("quick-reference")
    assert page.text_content().count("<i>[a](b)|") == 6
    markdown = cli(*arguments, "--format", "markdown").out
    assert markdown.count(r"\<i\>\[a\](b)\|") == 6
    assert "\x1b" not in html + markdown + cli(*arguments).out


def test_a_total_counts_every_model_with_its_wargear(cli, tmp_path):
    army = "[2x Space Orc, Trooper: [3x Battle Computer, Bionic Integration], Hover Cycle]"
    (tmp_path / "squad.yaml").write_text(f"game: drop-troopers\narmy: {army}\n")
    assert "Your squad's Initiative: 2\n" in cli("cards", tmp_path / "squad.yaml").out


def test_a_topic_longer_than_a_page_runs_on(weasyprint, cli, raid):  # noqa: F811
    lines = "".join(f"    - Rule {number}.\n" for number in range(300))
    html = cli(*raid(f"  Long:\n{lines}  Last: [The end.]\n"), "--format", "html").out
    pages = weasyprint.HTML(string=html).render().pages
    assert len(pages) in (3, 4) and pages[-1].bookmarks[-1][1] == "Last"


def test_a_factions_file_adds_to_a_section_for_its_own_armies(cli, raid, tmp_path):
    arguments = raid("  Morale: [Roll a die.]\ninclude: [elves.yaml]\nfactions: [Orcs]\n")
    (tmp_path / "elves.yaml").write_text("faction: Elves\nquick reference:\n  Morale: [Elves re-roll.]\n")
    for faction, ending in ("Elves", "Roll a die.\n\nElves re-roll.\n"), ("Orcs", "Roll a die.\n"):
        (tmp_path / "list.yaml").write_text(f"game: Raid\nfaction: {faction}\narmy: [Scout]\n")
        assert cli(*arguments).out.endswith(ending)


@pytest.mark.parametrize(
    ("part", "said"),
    [
        ("{text: Fly., when: {has: Glidr}}", "nothing is called 'Glidr'; did you mean 'Glider'?"),
        ("table: [[A, B], [Far, or near, 1]]", "first row has 2 cells, and this one has 3; put a cell with a comma"),
        ("table: [[A, B], [Far]]", "first row has 2 cells, and this one has 1"),
        ("{text: Fly., steps: [Land]}", "a part has exactly one of"),
        ("{when: Scout}", "a part has exactly one of"),
        ("totals: {Speed: Move}", "no profile has a stat 'Move'"),
        ("Warning: it is loud.", "put a text that holds `: ` in quotes"),
        ("step: [Land]", "unknown key 'step'; did you mean 'steps'?"),
    ],
)
def test_a_mistake_is_told_at_its_line(raid, part, said):
    book = raid(f"  The turn:\n    - Move.\n    - {part}\n")[-1]
    with pytest.raises(CatconvError) as raised:
        load_rulebook(book)
    assert said in raised.value.reason
    assert (raised.value.file, raised.value.line) == (str(book), 9)


def test_a_users_template_may_replace_its_block(cli, raid, tmp_path):
    block = "{% block quick_reference %}<p>{{ deck.quick_reference[0].title }}!</p>{% endblock %}"
    (tmp_path / "mine.j2").write_text('{% extends "cards.html" %}' + block)
    html = cli(*raid(), "--format", "html", "--template", tmp_path / "mine.j2").out
    assert "<p>The turn!</p>" in html and "Roll a die" not in html


@pytest.mark.parametrize("data", [(), ("--data", GAMES / "starship-troopers")])
def test_an_export_of_a_bundled_game_gets_what_its_army_needs(cli, tmp_path, data):
    assert cli("convert", LISTS / "starship-troopers.yaml", tmp_path / "army.ros").status == 0
    found = titles(cli("cards", tmp_path / "army.ros", *data, "--format", "json"))
    assert "Air phase" in found and "Tunnelling" not in found


def test_bugs_with_tunnels_and_no_wings_get_their_own_rules(cli, tmp_path):
    army = "[Priority Level 1, Arachnid Force: [Warrior Bug Unit, Tunnelling Marker]]"
    (tmp_path / "bugs.yaml").write_text(f"game: starship-troopers\nfaction: Arachnids\narmy: {army}\n")
    text = cli("cards", tmp_path / "bugs.yaml").out.partition("Quick reference")[2]
    assert "Tunnelling" in text and "Countercharge" in text
    assert "Air phase" not in text and "Beat Feet" not in text


@pytest.mark.parametrize("game", bundled_games())
@pytest.mark.parametrize(("paper", "size"), [("a4", "sheet"), ("letter", "small")])
def test_all_of_a_games_reference_is_the_one_last_page(weasyprint, game, paper, size):  # noqa: F811
    deck = deck_with_whole_reference(game)
    html = as_html(deck, Design(paper=paper, size=size))
    pages = weasyprint.HTML(string=html).render().pages
    headings = [[bookmark[1] for bookmark in page.bookmarks] for page in pages]
    assert headings[-1][0].endswith("Quick reference")
    assert headings[-1][1:] == [section.title for section in deck.quick_reference]

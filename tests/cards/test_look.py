"""The printed look: boxes, columns that line up, tags and keywords."""

import lxml.html
import pytest

from catconv.cards.layout import Design
from catconv.cards.page.emphasis import emphasised, run_in_lists
from catconv.cards.page.grid import line_up, stat_rows, tags_in
from catconv.cards.page.tables import make_tables
from catconv.cards.writers.html import as_html
from catconv.exports.recorded import Profile
from tests.builders import profile
from tests.exports.samples import deck, saved, saved_model


def table(**values):
    row = Profile(name="Thing", type="Kind", characteristics=tuple(values.items()))
    return make_tables({row: 1}, (), is_stat_line=False, width=200, copies=1)[0]


def test_a_table_without_a_range_leaves_that_column_empty():
    bow = table(Range='18"', Atk="2", Hit="3+", Dmg="D3", Ability="Blast, Heavy")
    axe = table(Atk="10", Hit="4+", Dmg="2")
    ranged, melee = line_up([bow, axe], room=40)
    assert [(grid.before, grid.figures, grid.after) for grid in (ranged, melee)] == [(0, 4, 0), (1, 3, 0)]
    assert ranged.shares == melee.shares


def test_tables_keep_their_own_columns_where_common_ones_do_not_fit():
    first = table(Accuracy="1", A="2", B="3")
    second = table(A="1", B="2", Strength="3")
    common, own = (line_up([first, second], room) for room in (40, 20))
    assert common[0].shares == common[1].shares
    assert own[0].shares != own[1].shares


def test_figures_get_boxes_and_words_stand_beside_them():
    (row,) = stat_rows(table(Type="Infantry (Heavy)", M="7", W="2"))
    assert [(box.label, box.value) for box in row.boxes] == [("M", "7"), ("W", "2")]
    assert row.facts == (("Type", "Infantry (Heavy)"),)


@pytest.mark.parametrize(
    ("cell", "tags"),
    [
        ("Heavy, Blast (3, 5), Anti-Fly 4+", ["Heavy", "Blast (3, 5)", "Anti-Fly 4+"]),
        ("If it charged, add 1.", []),
        ("-", []),
    ],
)
def test_short_phrases_are_tags_and_a_sentence_is_not(cell, tags):
    assert tags_in(cell) == tags


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("A BEAST RIDER has [LETHAL HITS] and ^^Fly^^ on a D6.", ["BEAST RIDER", "[LETHAL HITS]", "Fly"]),
        ("NEVER RETREATS.", []),
    ],
)
def test_capitals_among_other_words_are_keywords(text, keywords):
    assert [span.text for span in emphasised(text) if span.keyword] == keywords


def test_short_items_share_a_line_and_long_ones_keep_theirs():
    text = run_in_lists("Joins:\n- Scouts\n■ Guards\n- Any unit that has not moved in this turn or the last")
    assert text.replace("\N{NO-BREAK SPACE}", " ").splitlines() == [
        "Joins:",
        "• Scouts • Guards",
        "• Any unit that has not moved in this turn or the last",
    ]


def test_a_card_has_boxes_a_shield_for_its_save_and_tags():
    gun = saved("Gun", profile("Gun", type="Weapon", Range=12, Shots=2, Power=3, Notes="Heavy, Blast"))
    scout = saved_model("Scout", profile("Scout", Move=5, Save="4+", Wounds=2), gun)
    page = lxml.html.fromstring(as_html(deck(scout), Design()))
    assert [box.text_content() for box in page.find_class("stat")] == ["Move 5", "Save 4+", "Wounds 2"]
    assert [shield.text_content() for shield in page.find_class("shield")] == ["4+"]
    assert [tag.text_content() for tag in page.find_class("tag")] == ["Heavy", "Blast"]


@pytest.mark.parametrize(("room", "is_tight"), [(67, False), (35, True), (15, False)])
def test_boxes_are_tight_only_where_that_keeps_them_on_one_line(room, is_tight):
    (row,) = stat_rows(table(**dict.fromkeys("ABCDEFGHJKLNOP", "4")), room)
    assert row.is_tight is is_tight

"""The boxes for wounds that a screen shows."""

import pytest

from catconv.cards.layout import lay_out
from catconv.cards.page.ticks import box_groups
from tests.builders import profile
from tests.exports.samples import deck, saved, saved_model, saved_unit


def stats(name, **wounds):
    return profile(name, Move=6, Skill="3+", Armour="4+", **wounds)


def wounds_of(*units, tick=()):
    return lay_out(deck(*units), 100, tick).units[0].wounds


@pytest.mark.parametrize("stat", ["W", "Wounds", "wound", "Health", "HP", "Hull Points"])
def test_each_model_has_a_box_for_each_wound(stat):
    squad = saved_unit("Squad", stats("Squad", **{stat: 2}), saved_model("Trooper", number=3))
    assert wounds_of(squad) == (((stat, "☐☐ ☐☐ ☐☐"),),)


@pytest.mark.parametrize("written", [{"WS": 3}, {"W": "-"}, {"W": 0}, {"W": 61}, {"W": "D6"}, {"W": "4+"}])
def test_what_is_no_number_of_wounds_has_no_boxes(written):
    assert wounds_of(saved_model("Scout", stats("Scout", **written))) == ()


def test_stat_lines_that_are_written_on_the_unit_go_to_the_models_of_their_names():
    lines = stats("Raider", W=1), stats("Raid Boss", W=2)
    squad = saved_unit("Raiders", *lines, saved_model("Raid Boss"), saved_model("Raider w/ axe", number=4))
    assert wounds_of(squad) == ((("Raider W", "☐☐☐☐"), ("Raid Boss W", "☐☐")),)


def test_a_mount_has_the_wounds_that_it_adds():
    lord = saved_model("Lord", stats("Lord", W=2), saved("Dragon", stats("Dragon", W="(+3)"), type="mount"))
    assert wounds_of(lord) == ((("Lord W", "☐☐"), ("Dragon W", "☐☐☐")),)


def test_equal_units_have_a_row_each():
    scout = saved_model("Scout", stats("Scout", W=2))
    assert wounds_of(scout, scout) == ((("W", "☐☐"),), (("W", "☐☐"),))


def test_wounds_that_are_printed_have_no_second_row():
    assert wounds_of(saved_model("Scout", stats("Scout", W=2)), tick=["w"]) == ()
    drawn = profile("Wounds", type="Track", Left="☐☐")
    assert wounds_of(saved_model("Scout", stats("Scout", W=2), drawn)) == ()


@pytest.mark.parametrize(
    ("text", "groups"),
    [("☐☐ ☐☐", ["☐☐", "☐☐"]), ("☐ Hurt ☐ Dead", ["☐ Hurt", "☐ Dead"]), ("Aid ☐☐ Repair ☐", ["Aid ☐☐", "Repair ☐"])],
)
def test_boxes_stay_with_their_words(text, groups):
    assert [group.strip() for group in box_groups(text)] == groups

"""The text of a stat, read into its shape and parts."""

import pytest

from catconv.rulebooks.model.shapes import Shape, StatDice, shape_of


@pytest.mark.parametrize(
    ("shape", "texts"),
    [
        (Shape.NOTHING, ["-", "", "—"]),
        (Shape.FIGURE, ["4", "4+", '6"', "-1", "+2", "5*", "20 cm", "1.5"]),
        (Shape.DICE, ["D6", "2d6", "2xD6+1", "3xD6+D10", "D6 - 1", '2D6"']),
        (Shape.SPAN, ['12-48"', '12" – 48"', "1 to 3"]),
        (Shape.PAIR, ["4+/6+", "4/7", "-/-", "d3/d6+4", "3+ (5+)", "1/2/3"]),
        (Shape.RATING, ["PD (2)", "Hits/4", "Arc: F", 'Thrown 6"', "Air (Loiter, V/STOL)"]),
        (Shape.LIST, ["Heavy, Piercing/1"]),
        (Shape.CHOICE, ["2xD6+1 or D10"]),
        (Shape.WORDS, ["As user", "2x as user", "2x", "(" * 2000]),
    ],
)
def test_each_text_has_its_shape(shape, texts):
    assert [shape_of(text).shape for text in texts] == [shape] * len(texts)


def test_dice_know_their_count_sides_and_bonus():
    assert shape_of("d6").dice == StatDice(1, 6)
    assert shape_of("2D6-1").dice == StatDice(2, 6, -1)
    assert shape_of("3xD6+D10+2").dice == StatDice(3, 6, 2, ((1, 10),), is_separate=True)


@pytest.mark.parametrize(
    ("text", "path", "part"),
    [
        ("4+/6+", "2", "6+"),
        ("4+", "1", "4+"),
        ("4+", "2", None),
        ("As rider/5+", "2", "5+"),
        ('12-48"', "max", '48"'),
        ('24"', "max", '24"'),
        ('24"', "min", None),
        ("D6", "count", "1"),
        ("D6", "bonus", "0"),
        ("3xD6+D10", "bonus", "D10"),
        ("3xD6+D10", "die", "D6"),
        ("d3/d6+4", "2.bonus", "+4"),
        ('Air (Loiter, V/STOL), Jump/8"', "jump", '8"'),
        ("Transport (30, Size 2)", "Transport.Size", "2"),
    ],
)
def test_a_part_is_found_by_its_name(text, path, part):
    found = shape_of(text).at(path.split("."))
    assert (found and found.text) == part

import pytest

from catconv.lists.model import ListItem
from catconv.names import NameIndex, folded, singular


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("khârn's  axe", "Kharn’s Axe"),
        ("hunter-killer missile", "Hunter Killer Missile"),
        ("Workers and Warriors", "Workers & Warriors"),
        ("Guard with flamer", "Guard w/Flamer"),
        ("shield", "Shield!"),
    ],
)
def test_case_spacing_accents_and_punctuation_do_not_count(typed, name):
    assert folded(typed) == folded(name)


@pytest.mark.parametrize(
    ("one", "several"),
    [
        ("Firefry", "Firefries"),
        ("Zombie", "Zombies"),
        ("Torch", "Torches"),
        ("Axe", "Axes"),
        ("Wolf", "Wolves"),
        ("Glaive", "Glaives"),
        ("Boss", "Bosses"),
        ("Bonus", "Bonuses"),
        ("Guardsman", "Guardsmen"),
        ("Rider with Lance", "Riders with Lances"),
    ],
)
def test_a_plural_is_its_singular(one, several):
    assert singular(one) == singular(several)


def test_a_sign_tells_names_apart():
    assert folded("Sword +1") != folded("Sword -1")


def test_the_exact_name_comes_before_its_plural():
    index = NameIndex([("Scout Fliers", "unit"), ("Scout Flier", "model")])
    assert (index.find("scout flier"), index.find("scout fliers")) == (["model"], ["unit"])


@pytest.mark.parametrize(
    ("text", "item"),
    [
        ("3X  Guard", ListItem("Guard", 3)),
        ("3 × Guard “Old Boys”", ListItem("Guard", 3, custom_name="Old Boys")),
        ('Jump/12"', ListItem('Jump/12"')),
        ("2 Bolters", ListItem("2 Bolters")),
        ("1x 2x Bolter", ListItem("2x Bolter")),
    ],
)
def test_an_item_is_a_count_a_name_and_the_players_own_name(text, item):
    assert ListItem.parse(text) == item
    assert ListItem.parse(item.label) == item

import pytest

from catconv import CatconvError, roster_cards, write_cards
from catconv.cards.layout import lay_out
from catconv.palette import NAMED_COLOURS, faction_colour, read_colour, tint_of
from tests.builders import profile
from tests.exports.samples import deck, saved_model


@pytest.mark.parametrize(
    ("text", "colour"),
    [("Teal", "#0f5f63"), (" gray ", "#59626b"), ("#5B1A18", "#5b1a18"), ("5b1a18", "#5b1a18"), ("#036", "#003366")],
)
def test_a_colour_is_a_name_or_a_code(text, colour):
    assert read_colour(text) == colour


def test_a_pale_colour_is_darkened_until_white_can_be_read_on_it():
    assert read_colour("#767676") == "#767676"
    assert read_colour("#777777") == "#737373"


def test_white_can_be_read_on_every_named_colour():
    assert [name for name, code in NAMED_COLOURS.items() if read_colour(code) != code] == []


@pytest.mark.parametrize("text", ["", "red; } body { display: none", "#12345", "rgb(1,2,3)", "#123456\nx", 5])
def test_anything_else_is_refused_and_nothing_is_written(text, tmp_path):
    with pytest.raises(CatconvError, match="a colour is one of red, "):
        write_cards(deck(), tmp_path / "cards.html", colour=text)
    assert list(tmp_path.iterdir()) == []


def test_a_colour_word_in_the_name_of_a_faction_decides():
    assert faction_colour("Empire - Blood Guard") == "#a3201d"
    assert faction_colour("Grey Riders") == "#59626b"


def test_a_tint_is_nearly_white():
    assert tint_of("#000000") == "#e3e3e3"


def test_an_ability_has_the_colour_that_the_data_gives_it():
    rally = profile("Rally", type="Ability", Effect="Friends nearby stand firm until the battle ends.")
    rally["attributes"] = [{"name": "Color", "$text": "Purple"}]
    flee = profile("Flee", type="Ability", Effect="Friends nearby run away until the battle ends.")
    flee["attributes"] = [{"name": "Color", "$text": "red; display: none"}]
    (face,) = lay_out(deck(saved_model("Chief", rally, flee)), 100).units
    assert [paragraph.colour for paragraph in face.prose[0].paragraphs] == ["#622d7c", ""]


def list_of_a_book(tmp_path, colour):
    (tmp_path / "book.yaml").write_text(f"name: Raid\ncolour: {colour}\nunits:\n  Troops:\n    Scout: {{price: 5}}\n")
    (tmp_path / "list.yaml").write_text("army:\n  - Scout\n")
    return roster_cards(tmp_path / "list.yaml", rules=[tmp_path / "book.yaml"])


def test_a_rulebook_names_the_accent(tmp_path):
    assert list_of_a_book(tmp_path, "pink").accent == "#a12a67"


def test_a_rulebook_with_an_unknown_colour_is_refused_at_its_line(tmp_path):
    with pytest.raises(CatconvError, match=r"book.yaml:2: .*not 'purpel'; did you mean 'purple'"):
        list_of_a_book(tmp_path, "purpel")

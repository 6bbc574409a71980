import pytest
from hypothesis import given
from hypothesis import strategies as st

from catconv.output.markup import StyledText, spans, unmarked


def test_bold_and_keywords_nest_in_either_order():
    assert list(spans("a ^^**Hero**^^ or **^^Beast^^ unit**")) == [
        StyledText("a "),
        StyledText("Hero", bold=True, keyword=True),
        StyledText(" or "),
        StyledText("Beast", bold=True, keyword=True),
        StyledText(" unit", bold=True),
    ]


def test_a_stray_mark_is_dropped_and_does_not_turn_the_rest_inside_out():
    assert unmarked("This **Totem^^** hits each **^^Hero^^** near it") == "This Totem hits each HERO near it"
    assert unmarked("An **open end and ^^Hero^^") == "An open end and HERO"


def test_one_caret_beside_bold_closes_a_keyword():
    assert unmarked("**^^Endless Spells^** within 18") == "ENDLESS SPELLS within 18"


def test_italics_need_a_star_on_each_side_of_words():
    assert list(spans("Note: *place a token.*")) == [StyledText("Note: "), StyledText("place a token.", italic=True)]
    assert list(spans("***Fury:*** add 1")) == [StyledText("Fury:", bold=True, italic=True), StyledText(" add 1")]


@pytest.mark.parametrize("text", ["*", "**", "2+*", "7*7*2", "<CHAPTER> units", "*Squig: see 4+*x", "2^3"])
def test_what_only_looks_like_markup_is_text(text):
    assert list(spans(text)) == [StyledText(text)]


def test_line_breaks_stay_and_controls_do_not():
    assert unmarked("One\r\n\r\n- Two\x1b[2J") == "One\n- Two\\x1b[2J"


@given(st.lists(st.sampled_from(["**", "^^", "***", "a", "b ", ".", " "]), max_size=12))
def test_no_word_is_lost_and_no_mark_is_left(pieces):
    text = "x" + "".join(pieces)
    shown = "".join(span.text for span in spans(text))
    assert shown == text.strip().replace("*", "").replace("^", "")


def test_underlined_words_are_in_italics():
    assert list(spans("- <ins>Or:</ins> add 1")) == [
        StyledText("- "),
        StyledText("Or:", italic=True),
        StyledText(" add 1"),
    ]
    assert list(spans("**it <U>must</U>**")) == [
        StyledText("it ", bold=True),
        StyledText("must", bold=True, italic=True),
    ]


@pytest.mark.parametrize("text", ["<ins>open", "<ins>a</u>", '<ins class="a">b</ins>', "<script>a</script>", "<u></u>"])
def test_any_other_tag_stays_text(text):
    assert list(spans(text)) == [StyledText(text)]


def test_a_null_character_is_no_mark():
    assert list(spans("a\0b\0")) == [StyledText("a\\x00b\\x00")]

from fractions import Fraction

import pytest

from catconv.exact import parse_amount, parse_limit, unmistakably_spelled


@pytest.mark.parametrize(
    "text",
    ["2000", "2,000", "2.000", "2 000", "2\u00a0000", "2\u202f000", "2'000", "2000 pts", "2.000pts", "2,000 Points"],
)
def test_two_thousand_is_the_same_however_it_is_typed(text):
    assert (parse_amount(text), parse_limit(text)) == (2000, 2000)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2.5", "5/2"),
        ("2,5", "5/2"),
        ("0.125", "1/8"),
        ("0,500", "1/2"),
        ("1.125", "9/8"),
        ("1.995 pts", "1995"),
        ("1.250", "1250"),
        ("2000.000", "2000"),
        ("1.000,5", "2001/2"),
        ("1,000.5", "2001/2"),
        ("-1", "-1"),
    ],
)
def test_a_decimal_is_told_from_thousands(text, value):
    assert parse_amount(text) == Fraction(value)


@pytest.mark.parametrize("text", ["", "pts", "2 00", "1,000,00", "000", "2000 CP", "1/2"])
def test_other_text_is_no_amount(text):
    assert parse_amount(text) is None


def test_a_limit_with_two_readings_is_refused_with_both():
    with pytest.raises(ValueError, match=r"write 1995, or 1\.9950 for the decimal"):
        parse_limit("1.995")


def test_a_written_limit_has_one_reading():
    assert parse_limit(unmistakably_spelled(Fraction(9, 8)) + "pts") == Fraction(9, 8)

"""Amounts and stats in a rulebook, as designers type them."""

import json

import pytest

from catconv.errors import CatconvError
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, judged

STATS = ["+1", "2.10", "010", "1:30", "no", "1e3", "2.000", "true"]


def write_book(folder, chief, more=""):
    path = folder / "rulebook.yaml"
    path.write_text(f"name: Raid\n{more}\nunits:\n  Troops:\n    Chief: {chief}\n", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("price", "points"),
    [
        ("2,000", 2000),
        ("2.000", 2000),
        ("2 000 pts", 2000),
        ("2.000 pts per model", 2000),
        ("2.5", 2.5),
        ("1.125", 1.125),
    ],
)
def test_a_price_is_an_amount_as_people_type_it(tmp_path, price, points):
    book = load_rulebook(write_book(tmp_path, f"{{price: {price}}}"))
    assert judged(book, army("Chief")).points == points


def test_a_version_in_quotes_is_said_to_be_text(tmp_path):
    with pytest.raises(CatconvError, match="rulebook: must be a whole number, not the text '1'"):
        load_rulebook(write_book(tmp_path, "{price: 1}", 'rulebook: "1"'))


def test_a_factor_is_always_a_decimal(tmp_path):
    book = load_rulebook(write_book(tmp_path, "{price: 10}", "changes: [{of: Chief, price: {times: 1.500}}]"))
    assert judged(book, army("Chief")).points == 15


def test_a_bound_may_have_its_thousands_marked(tmp_path):
    book = load_rulebook(
        write_book(tmp_path, "{price: 1000}", "rules: [{id: A, says: Few, points: Chief, at most: 2.000}]")
    )
    assert [judged(book, army(chiefs)).rules for chiefs in ("2x Chief", "3x Chief")] == [set(), {"A"}]


def test_a_bound_with_two_readings_is_refused(tmp_path):
    with pytest.raises(CatconvError, match=r":2: the limit '1\.001' can be read in two ways"):
        load_rulebook(
            write_book(tmp_path, "{price: 1}", "rules: [{id: A, says: Many, points: Chief, at least: 1.001}]")
        )


@pytest.mark.parametrize(("step", "aim"), [("+1", "+2"), ("-1", "0"), ("-2", "-1")])
def test_a_stat_with_a_plus_sign_has_the_right_sign_after_a_change(tmp_path, step, aim):
    more = f"profiles: {{Fighter: [Aim]}}\nchanges: [{{of: Chief, stats: {{Aim: {step}}}}}]"
    book = load_rulebook(write_book(tmp_path, "{stats: [+1]}", more))
    assert judged(book, army("Chief")).stats("Chief") == {"Aim": aim}


def test_stats_keep_their_spelling_when_built_and_in_yaml_without_quotes(cli, tmp_path):
    book = write_book(tmp_path, f"{{stats: [{', '.join(STATS)}]}}", "profiles: {Fighter: [A, B, C, D, E, F, G, H]}")
    assert list(judged(load_rulebook(book), army("Chief")).stats("Chief").values()) == STATS

    cli("build", book, "-o", tmp_path / "built")
    (tmp_path / "yaml").mkdir()
    for built in (tmp_path / "built").glob("*.[gc][sa]t"):
        normalized = tmp_path / "yaml" / f"{built.name}.yaml"
        cli("convert", built, normalized)
        text = normalized.read_text(encoding="utf-8")
        for stat in STATS:
            text = text.replace(f"text: '{stat}'", f"text: {stat}")
        normalized.write_text(text, encoding="utf-8")
    (unit,) = json.loads(cli("units", tmp_path / "yaml", "--format", "json").out)["units"]
    assert list(unit["profiles"][0]["characteristics"].values()) == STATS

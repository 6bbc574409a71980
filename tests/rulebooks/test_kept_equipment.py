"""A model has its starting equipment, less just what its options replace: by the book and by the built files."""

import pytest

import catconv
from catconv.rulebooks.build import build
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, judged

BOOK = """\
rulebook: 2
name: Reef
units:
  Troops:
    Diver:
      price: 5
      equipment: [Knife]
      options: [{choose: Gun, replaces: Knife, at most: 2}, Belt]
    Hunter:
      price: 5
      equipment: [Knife]
      options: [{choose: Gun, replaces: Knife}, {choose: Net, replaces: Knife}, Belt]
    Cook:
      price: 5
      equipment: [Knife, Fork]
      options: [{choose: Gun, replaces: Cutlery, at most: 2}]
    Juggler: {price: 5, equipment: [3x Knife], options: [{choose: Gun, replaces: Knife}]}
    Shoal: {model: Fish, size: 2, price: 1, equipment: [Knife], options: [{choose: Net, replaces: all Knife}]}
equipment:
  Cutlery: {Knife: {}, Fork: {}}
  Arms: {Gun: {price: 3}, Net: {price: 2}, Belt: {price: 1, equipment: [Knife]}}
"""


@pytest.mark.parametrize(
    ("items", "is_legal"),
    [
        ("Diver: [Gun]", True),
        ("Diver: [Gun, Knife]", False),
        ("Diver: [0x Knife]", False),
        ("Diver: [Belt, 2x Gun]", True),
        ("Diver: [Belt, 2x Gun, Knife]", False),
        ("Hunter: [Belt, Gun, Net]", True),
        ("Hunter: [Belt, Gun, Net, Knife]", False),
        ("Cook: [2x Gun]", True),
        ("Cook: [2x Gun, Knife]", False),
        ("Shoal: [Net]", True),
        ("Shoal: [Net, Fish: [Knife], Fish]", False),
    ],
)
def test_equipment_is_neither_left_out_nor_kept_once_replaced(tmp_path, items, is_legal):
    book, path = tmp_path / "book.yaml", tmp_path / "list.yaml"
    book.write_text(BOOK, encoding="utf-8")
    path.write_text(army(items), encoding="utf-8")
    build(book, tmp_path / "built")
    (by_the_book,) = catconv.validate(path, rules=book)
    (by_the_files,) = catconv.validate(path, data=tmp_path / "built")
    assert (by_the_book.legal, by_the_files.legal) == (is_legal, is_legal)


@pytest.mark.parametrize(
    ("items", "message"),
    [
        ("Diver: [Gun, Knife]", "Diver: Knife not allowed; it is replaced by Gun"),
        ("Hunter: [Belt, Gun, Net, Knife]", "Hunter: Knife not allowed; it is replaced by Gun, Net"),
        ("Shoal: [Net, Fish: [Knife], Fish]", "Fish: Knife not allowed; it is replaced by Net"),
        ("Diver: [0x Knife]", "Diver: no Knife; it is starting equipment, and nothing taken replaces it"),
        ("Juggler: [Gun, 3x Knife]", "Juggler: 3 Knife, at most 2 allowed; it starts with 3, less 1 replaced by Gun"),
        ("Juggler: [Gun, 0x Knife]", "Juggler: 0 Knife, at least 2 needed; it starts with 3, less 1 replaced by Gun"),
    ],
)
def test_the_message_names_the_option_that_replaced_the_equipment(tmp_path, items, message):
    book = tmp_path / "book.yaml"
    book.write_text(BOOK, encoding="utf-8")
    (found,) = judged(load_rulebook(book), army(items)).messages
    assert found.endswith(message)


def test_equipment_that_is_replaced_in_too_many_ways_to_list_is_never_called_legal(tmp_path):
    book, path = tmp_path / "book.yaml", tmp_path / "list.yaml"
    lines = ", ".join(f"{{choose: {name}, replaces: Knife, at most: 40}}" for name in ("Gun", "Net", "Fork"))
    hoarder = f"    Hoarder: {{price: 5, equipment: [40x Knife], options: [{lines}, Belt]}}\n"
    book.write_text(BOOK.replace("    Shoal:", f"{hoarder}    Shoal:"), encoding="utf-8")
    path.write_text(army("Hoarder: [Belt, 39x Gun, Net, Fork, Knife]"), encoding="utf-8")
    build(book, tmp_path / "built")
    (report,) = catconv.validate(path, data=tmp_path / "built")
    assert not report.legal
    assert any("the limit on Knife" in finding.message for finding in report.findings)

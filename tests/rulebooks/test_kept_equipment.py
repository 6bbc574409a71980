"""A model has its starting equipment, less just what its options replace: by the book and by the built files."""

import pytest

import catconv
from catconv.rulebooks.build import build
from tests.rulebooks.books import army

BOOK = """\
rulebook: 2
name: Reef
units:
  Troops:
    Diver:
      price: 5
      equipment: [Knife]
      options: [{choose: Gun, replaces: Knife, at most: 2}, Belt]
    Shoal: {model: Fish, size: 2, price: 1, equipment: [Knife], options: [{choose: Net, replaces: all Knife}]}
equipment:
  Arms: {Knife: {}, Gun: {price: 3}, Net: {price: 2}, Belt: {price: 1, equipment: [Knife]}}
"""


@pytest.mark.parametrize(
    ("items", "is_legal"),
    [
        ("Diver: [Gun]", True),
        ("Diver: [Gun, Knife]", False),
        ("Diver: [0x Knife]", False),
        ("Diver: [Belt, 2x Gun]", True),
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

"""The words whose meaning depends on a rulebook's version."""

from pathlib import Path

import pytest

from catconv.errors import CatconvError
from catconv.rulebooks.build import build
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, by_the_apps, judged

FROZEN = Path(__file__).parent / "frozen/version-1-words.yaml"
ARMOURED = """\
rulebook: 2
name: Armoured
profiles: {Soldier: [Move, Save]}
units:
  Troops:
    Knight:
      stats: [6, 5+]
      equipment: [Shield, 2x Boot]
      options: [{choose: Axe, replaces: Shield}, {choose: Axe, replaces: Boot}]
    Squire: {stats: [6, 5+], options: [Kit]}
    Wall: {model: Guard, size: 2, stats: [6, 5+], equipment: [Shield]}
equipment:
  Gear:
    Shield: {gives: {Save: -1}}
    Boot: {gives: {Move: +1}}
    Axe: {}
    Kit: {equipment: [Shield]}
"""


def frozen_as(first_line, tmp_path):
    path = tmp_path / "rulebook.yaml"
    path.write_text(FROZEN.read_text(encoding="utf-8").replace("rulebook: 1", first_line), encoding="utf-8")
    return load_rulebook(path)


@pytest.mark.parametrize(("first_line", "armour"), [("rulebook: 1", "3"), ("", "3"), ("rulebook: 2", "4")])
def test_starting_equipment_gives_only_from_version_2(tmp_path, first_line, armour):
    assert judged(frozen_as(first_line, tmp_path), army("Guard")).stats("Guard")["Armour"] == armour


@pytest.mark.parametrize(
    ("items", "name", "stats"),
    [
        ("Knight", "Knight", {"Move": "8", "Save": "4+"}),
        ("Knight: [Axe]", "Knight", {"Move": "8", "Save": "5+"}),
        ("Squire", "Squire", {"Move": "6", "Save": "5+"}),
        ("Squire: [Kit]", "Squire", {"Move": "6", "Save": "4+"}),
        ("Wall", "Guard", {"Move": "6", "Save": "4+"}),
    ],
)
def test_starting_equipment_gives_for_as_long_as_it_is_carried(write, tmp_path, items, name, stats):
    path = write(base=ARMOURED)
    verdict = judged(load_rulebook(path), army(items))
    assert verdict.stats(name) == stats
    assert build(path, tmp_path / "data").findings == ()
    assert by_the_apps(tmp_path / "data", verdict.roster)[1].stats(name) == stats


def test_an_included_file_cannot_be_of_a_later_version_than_the_first(book):
    with pytest.raises(CatconvError, match=r"this is of version 2, so rulebook\.yaml must say so too"):
        book("rulebook: 2")

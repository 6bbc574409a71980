from textwrap import dedent

import pytest

from catconv.rulebooks.rulebook import load_rulebook

BASE = """\
name: Raid
profiles:
  Soldier: [Move, Save]
units:
  Leaders:
    Chief:
      price: 20
      stats: [6, 4+]
      equipment: [2x Knife]
      options: [Gear]
  Troops:
    Gang:
      model: Thug
      size: 2-6
      price: 5
      stats: [5, 6+]
      equipment: [Knife]
      options: [Flag]
      model options:
        - {choose: Gun, replaces: Knife}
equipment:
  Arms:
    Knife: {}
    Gun: {price: 3}
  Gear:
    Flag: {price: 10}
    Boots: {price: 2, gives: {Move: +1}}
"""


@pytest.fixture
def write(tmp_path):
    """Write a small game whose rulebook includes `more.yaml`, and any other files. Gives the main file."""

    def written(more="", base=BASE, **others):
        files = {"more": more, **others} if more else others
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(dedent(text), encoding="utf-8")
        path = tmp_path / "rulebook.yaml"
        path.write_text(dedent(base) + f"include: [{', '.join(f'{name}.yaml' for name in files)}]\n", encoding="utf-8")
        return path

    return written


@pytest.fixture
def book(write):
    return lambda *arguments, **files: load_rulebook(write(*arguments, **files))

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_every_file_and_folder_that_the_page_names_exists():
    named = re.findall(r"`([\w-]+/[\w./-]*)`", PAGE)
    assert "engine/defaults.py" in named
    assert [path for path in named if not (ROOT / path).exists() and not (ROOT / "catconv" / path).exists()] == []


def test_the_tree_has_every_folder():
    folders = [package.parent.name for package in (ROOT / "catconv").glob("*/__init__.py")]
    assert "engine" in folders
    assert [folder for folder in folders if f"\n  {folder}/ " not in PAGE] == []

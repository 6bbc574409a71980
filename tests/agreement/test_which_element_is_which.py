"""`diff`, `merge`, writing over a file and `lint --fix` take the same element of one revision for that of another."""

import re

import pytest

import catconv
from catconv.formats.reader import read_document
from catconv.sources.storage import save
from tests.lint.xml_game import catalogue_text, units, write_xml_game


def surcharge(points, models, remark=""):
    condition = f'<condition type="atLeast" value="{models}" field="selections" scope="self" childId="model"/>'
    inside = f"{remark}<conditions>{condition}</conditions>"
    return f'<modifier type="increment" field="pts" value="{points}">{inside}</modifier>'


@pytest.fixture
def revision(tmp_path):
    def save(name, *modifiers):
        mob = '<selectionEntry id="mob" name="Mob" type="unit">', "<modifiers>", *modifiers, "</modifiers>"
        path = tmp_path / f"{name}.cat"
        path.write_text(catalogue_text(*units(*mob, "</selectionEntry>")))
        return path

    return save


@pytest.fixture
def old(revision):
    return revision("old", surcharge(80, models=5), surcharge(160, models=10))


@pytest.fixture
def new(revision):
    """The two modifiers have swapped places, and both have new values. Only their conditions tell them apart."""
    return revision("new", surcharge(150, models=10), surcharge(75, models=5))


@pytest.fixture
def remarked(revision):
    """The old revision, with an XML comment that shows where the modifier for five models goes."""
    return revision("remarked", surcharge(80, models=5, remark="<!--small-->"), surcharge(160, models=10))


def value_with_the_remark(path):
    return re.search(r'value="(\d+)">\s*<!--small-->', path.read_text())[1]


def test_diff_knows_a_modifier_by_its_conditions(old, new):
    assert [(change.old, change.new) for change in catconv.diff(old, new).changes] == [(80, 75), (160, 150)]


def test_so_does_merge(old, remarked, new):
    assert catconv.merge(old, remarked, new).conflicts == []
    assert value_with_the_remark(remarked) == "75"


def test_so_does_writing_over_a_file(remarked, new):
    save(read_document(new), remarked)
    assert value_with_the_remark(remarked) == "75"


def test_diff_finds_a_fix_at_the_element_that_lint_named(tmp_path):
    twins = '<selectionEntry id="a" name="Mob " type="unit"/><selectionEntry id="b" name="Mob " type="unit"/>'
    before = write_xml_game(tmp_path / "before", *units(twins))
    after = write_xml_game(tmp_path / "after", *units(twins))
    (after / "catconv.toml").write_text('[lint]\nselect-entries = ["b"]')

    assert [finding.id for finding in catconv.lint_paths(after, fix=True).fixed] == ["b"]
    assert [(change.id, change.old, change.new) for change in catconv.diff(before, after).changes] == [
        ("b", "Mob ", "Mob")
    ]
